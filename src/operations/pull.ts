/** `bench pull`: brings a workflow run's records to this machine, as a run's folder. */
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildReport } from "../analysis/compare/model.js";
import { runIdIn } from "../formats/artifact-names.js";
import { openRunFolder, readPlan, type StoredRun } from "../records/store.js";
import { runFolder, runLayout } from "../records/layout.js";
import { BenchError, InputError } from "../util/errors.js";
import { shown } from "../util/files.js";
import { groupBy } from "../util/group.js";
import type { Host } from "../util/host.js";
import { trendOf } from "../results/history.js";
import { writeReports } from "../results/reports.js";
import { workflowRunAt } from "../github/address.js";
import { GitHubRun, type Artifact } from "../github/workflow-run.js";
import { unpack } from "../github/archive.js";
import { downloadRun, type Downloaded } from "../records/artifacts.js";
import { mergeRun } from "../records/copies.js";

export interface PullRequest {
  url: string;
  /** A run id or a benchmark's name, where the workflow run holds several. */
  run?: string;
  /** Default: `runs/<id>`. */
  out?: string;
}

export interface Pulled extends StoredRun {
  /** False when records may be lacking. A warning has said why. */
  whole: boolean;
}

/** One benchmark run among the workflow run's artifacts. */
interface UploadedRun {
  runId: string;
  artifacts: Artifact[];
  fetch(options?: { planOnly: boolean }): Promise<Downloaded>;
}

/** Pulling again adds what is new. It keeps the trials and verdicts that were added here. */
export async function pullRun(host: Host, request: PullRequest): Promise<Pulled> {
  const address = workflowRunAt(host.env, request.url);
  const github = new GitHubRun(host.env, address);
  const isFinished = await github.isFinished();
  const temp = mkdtempSync(join(tmpdir(), "bench-pull-"));
  try {
    const download = async (artifact: Artifact, dir: string): Promise<void> =>
      unpack(await github.archive(artifact), dir);
    const runs = [...groupBy(await github.artifacts(), ({ name }) => runIdIn(name) ?? "")]
      .filter(([runId]) => runId !== "")
      .map(([runId, artifacts]): UploadedRun => ({
        runId,
        artifacts,
        fetch: (options) =>
          downloadRun({ runId, artifacts, download }, mkdtempSync(join(temp, "run-")), options),
      }));
    if (runs.length === 0) {
      throw new BenchError(
        `Run ${address.id} of ${address.repository} has no artifact of a benchmark. ` +
          (isFinished
            ? "It planned no trials, or its artifacts have expired or been deleted."
            : "It is still going: try again later."),
      );
    }
    const uploaded = await choose(runs, request.run?.trim(), address.artifactId);
    const { runId } = uploaded;
    const dir = request.out ? resolve(host.cwd, request.out) : runLayout(host.cwd, runId).dir;
    refuseOtherFolder(dir, runId);
    const copy = await uploaded.fetch();
    const lost = copy.faults.map(({ source, reason }) => `Artifact ${source} ${reason}`);
    if (!copy.plan) throw new BenchError(whyNoPlan(uploaded, lost));
    await mergeRun(copy.dir, dir);
    // The workflow's history stands in for the one on this machine, which has other runs.
    const { history } = runFolder(copy.dir);
    if (existsSync(history)) cpSync(history, runFolder(dir).history, { recursive: true });

    const stored = openRunFolder(dir);
    await writeReports(dir, stored.run, buildReport(stored.run), trendOf(host, stored));
    const warnings = [
      ...lost,
      ...stored.run.problems.map(({ source, reason }) => `${source}: ${reason}`),
      ...(isFinished ? [] : ["The workflow run is still going. Pull it again when it has ended."]),
    ];
    for (const warning of warnings) host.log.warn(warning);
    return { ...stored, whole: warnings.length === 0 };
  } finally {
    rmSync(temp, { recursive: true, force: true });
  }
}

async function choose(
  runs: UploadedRun[],
  wanted: string | undefined,
  artifactId: number | undefined,
): Promise<UploadedRun> {
  const linked = runs.find((run) => run.artifacts.some(({ id }) => id === artifactId));
  const only = wanted
    ? runs.find(({ runId }) => runId === wanted)
    : (linked ?? (runs.length === 1 ? runs[0] : undefined));
  if (only) return only;
  const named = await Promise.all(
    runs.map(async (run) => ({
      run,
      benchmark: (await run.fetch({ planOnly: true })).plan?.benchmark.name,
    })),
  );
  const matches = named.filter(({ benchmark }) => wanted && benchmark === wanted);
  if (matches.length === 1) return matches[0]!.run;
  const lines = named.map(
    ({ run, benchmark }) => `\n  --run ${run.runId}  (${benchmark ?? "its plan is gone"})`,
  );
  const fault =
    wanted && matches.length === 0
      ? `--run ${wanted}: the workflow run has no such run or benchmark.`
      : `The workflow run holds ${runs.length} benchmark runs.`;
  throw new InputError(`${fault} Choose one:${lines.sort().join("")}`);
}

function refuseOtherFolder(dir: string, runId: string): void {
  const stats = statSync(dir, { throwIfNoEntry: false });
  if (!stats || (stats.isDirectory() && readdirSync(dir).length === 0)) return;
  const file = runFolder(dir).plan;
  if (existsSync(file) && readPlan(file).runId === runId) return;
  throw new InputError(
    `${shown(dir)}: holds something other than run ${runId}. Name a new or empty folder with --out.`,
  );
}

function whyNoPlan({ runId, artifacts }: UploadedRun, lost: string[]): string {
  if (artifacts.every(({ expired }) => expired)) {
    const days = artifacts.flatMap((one) => one.expires_at?.slice(0, 10) ?? []);
    const when = days.length > 0 ? ` on ${days.sort().at(-1)}` : "";
    return (
      `The artifacts of run ${runId} expired${when}, and GitHub has deleted them. ` +
      "To keep later runs longer, raise the repository's artifact retention."
    );
  }
  return [
    `Run ${runId} has no usable plan, and its records cannot be read without one.`,
    ...(lost.length > 0 ? lost : ["The plan has expired or been deleted."]),
  ].join("\n");
}
