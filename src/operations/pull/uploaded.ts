/** One benchmark run among a workflow run's artifacts: its plans, checkpoints and run folders. */
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import pMap from "p-map";
import {
  lostRecordsNames,
  parseRecordsName,
  parseRunName,
  planArtifacts,
} from "../../formats/artifact-names.js";
import type { Plan } from "../../formats/plan.js";
import { waveOf } from "../../formats/waves.js";
import { readPlan } from "../../records/store.js";
import { runFolder } from "../../records/layout.js";
import { BenchError, faultOf } from "../../util/errors.js";
import { unpack } from "../../github/archive.js";
import type { Artifact, GitHubRun } from "../../github/workflow-run.js";

const DOWNLOADS_AT_ONCE = 8;

interface Source {
  github: GitHubRun;
  runId: string;
  artifacts: Artifact[];
  /** A scratch folder, which the caller removes. */
  temp: string;
}

/** An artifact that holds a plan, unpacked. */
interface Opened {
  dir: string;
  plan: Plan;
}

/** Of two plans of one run, the one whose last wave is the newer. */
export function laterPlan(a: Plan, b: Plan): Plan {
  return Date.parse(waveOf(b).createdAt) > Date.parse(waveOf(a).createdAt) ? b : a;
}

export class UploadedRun {
  readonly runId: string;
  /** By artifact name, why it could not be used. */
  private readonly faults = new Map<string, string>();
  private latestPlan?: Promise<Opened | undefined>;
  private latestFolder?: Promise<Opened | undefined>;

  constructor(private readonly source: Source) {
    this.runId = source.runId;
  }

  holds(artifactId: number | undefined): boolean {
    return this.source.artifacts.some(({ id }) => id === artifactId);
  }

  async plan(): Promise<Plan | undefined> {
    return ((await this.openPlan()) ?? (await this.openFolder()))?.plan;
  }

  /** Merges every wave and attempt in the folder `staged`. `lost` has a line for each gap. */
  async download(): Promise<{ plan: Plan; staged: string; lost: string[] }> {
    const { runId, artifacts, temp } = this.source;
    const [planned, folder] = await Promise.all([this.openPlan(), this.openFolder()]);
    const plans = [planned, folder].flatMap((opened) => opened?.plan ?? []);
    if (plans.length === 0) throw new BenchError(this.whyNoPlan());
    const staged = folder?.dir ?? join(temp, "run");
    const { records } = runFolder(staged);
    mkdirSync(records, { recursive: true });
    // The last job's folder has each checkpoint that it saw, under the artifact's name.
    const isLacking = (name: string): boolean => !existsSync(join(records, name));
    const checkpoints = artifacts.filter(({ name }) => parseRecordsName(runId, name));
    const add = async (artifact: Artifact): Promise<void> => {
      const dir = isLacking(artifact.name) && (await this.open(artifact, (dir) => dir));
      if (dir && isLacking(artifact.name)) renameSync(dir, join(records, artifact.name));
    };
    await pMap(checkpoints, add, { concurrency: DOWNLOADS_AT_ONCE });
    for (const name of lostRecordsNames(runId, artifacts).filter(isLacking)) {
      this.faults.set(name, "has expired or been deleted.");
    }
    // A plan that is gone costs nothing when the last job's folder has it.
    if (folder) for (const { name } of planArtifacts(artifacts, runId)) this.faults.delete(name);
    return { plan: plans.reduce(laterPlan), staged, lost: this.faultLines() };
  }

  private openPlan(): Promise<Opened | undefined> {
    return (this.latestPlan ??= this.firstUsable(planArtifacts(this.source.artifacts, this.runId)));
  }

  private openFolder(): Promise<Opened | undefined> {
    const attempt = ({ name }: Artifact): number => parseRunName(this.runId, name) ?? 0;
    const folders = this.source.artifacts.filter(attempt).sort((a, b) => attempt(b) - attempt(a));
    return (this.latestFolder ??= this.firstUsable(folders));
  }

  private async firstUsable(candidates: Artifact[]): Promise<Opened | undefined> {
    for (const artifact of candidates) {
      const opened = await this.open(artifact, (dir) => {
        const plan = readPlan(runFolder(dir).plan);
        if (plan.runId === this.runId) return { dir, plan };
        throw new BenchError(`holds the plan of run ${plan.runId}.`);
      });
      if (opened) return opened;
    }
    return undefined;
  }

  private async open<T>(artifact: Artifact, read: (dir: string) => T): Promise<T | undefined> {
    const dir = join(this.source.temp, String(artifact.id));
    try {
      unpack(await this.source.github.archive(artifact), dir);
      return read(dir);
    } catch (error) {
      if (!(error instanceof BenchError)) throw error;
      this.faults.set(artifact.name, faultOf(error));
      return undefined;
    }
  }

  private faultLines(): string[] {
    return [...this.faults].map(([name, fault]) => `Artifact ${name} ${fault}`).sort();
  }

  private whyNoPlan(): string {
    const { artifacts } = this.source;
    if (artifacts.every(({ expired }) => expired)) {
      const day = artifacts
        .flatMap((one) => one.expires_at?.slice(0, 10) ?? [])
        .sort()
        .at(-1);
      return (
        `The artifacts of run ${this.runId} expired${day ? ` on ${day}` : ""}, and GitHub has ` +
        "deleted them. To keep later runs longer, raise the repository's artifact retention."
      );
    }
    return [
      `Run ${this.runId} has no usable plan, and its records cannot be read without one.`,
      ...(this.faults.size > 0 ? this.faultLines() : ["The plan has expired or been deleted."]),
    ].join("\n");
  }
}
