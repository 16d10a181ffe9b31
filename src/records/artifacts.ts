/** Puts a run's folder together from a workflow run's artifacts, for the Action and `bench pull`. */
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import pMap from "p-map";
import {
  lostRecordsNames,
  parseRecordsName,
  parseRunName,
  planArtifacts,
} from "../formats/artifact-names.js";
import type { Plan } from "../formats/plan.js";
import { BenchError, faultOf } from "../util/errors.js";
import { writeJson } from "../util/files.js";
import { order } from "../util/hash.js";
import { mergePlans } from "./copies.js";
import { runFolder } from "./layout.js";
import type { Problem } from "./run.js";
import { readPlan } from "./store.js";

const DOWNLOADS_AT_ONCE = 8;

export interface ArtifactSource<A extends { name: string }> {
  runId: string;
  /** Those of other runs are ignored. */
  artifacts: A[];
  /** Unpacks one as the new folder `dir`. */
  download(artifact: A, dir: string): Promise<void>;
}

export interface Downloaded {
  /** A copy of the run, for `mergeRun`. */
  dir: string;
  /** Undefined when no artifact has a usable plan. */
  plan?: Plan;
  /** The artifacts that could not be used, by name. `error` is what their download threw. */
  faults: (Problem & { error?: unknown })[];
}

interface Opened<A> {
  artifact: A;
  dir: string;
  plan: Plan;
}

/** Takes the newest plan, the newest run folder and every checkpoint. `temp` is an empty folder. */
export async function downloadRun<A extends { name: string }>(
  { runId, artifacts, download }: ArtifactSource<A>,
  temp: string,
  { planOnly = false } = {},
): Promise<Downloaded> {
  const faults: Downloaded["faults"] = [];
  const open = async <T>(artifact: A, read: (dir: string) => T): Promise<T | undefined> => {
    const dir = join(temp, String(artifacts.findIndex(({ name }) => name === artifact.name)));
    try {
      await download(artifact, dir);
      return read(dir);
    } catch (error) {
      faults.push({ source: artifact.name, kind: "damaged", reason: faultOf(error), error });
      return undefined;
    }
  };
  const firstWithPlan = async (all: A[]): Promise<Opened<A> | undefined> => {
    for (const artifact of all) {
      const opened = await open(artifact, (dir) => ({ artifact, dir, plan: planIn(dir, runId) }));
      if (opened) return opened;
    }
    return undefined;
  };

  const attemptOf = ({ name }: A): number => parseRunName(runId, name) ?? 0;
  const folders = artifacts.filter(attemptOf).sort((a, b) => attemptOf(b) - attemptOf(a));
  const newest = await firstWithPlan(planArtifacts(artifacts, runId));
  const folder = planOnly && newest ? undefined : await firstWithPlan(folders);
  const copy = folder ?? newest;
  if (!copy) return { dir: temp, faults };
  const { dir, records, plan: planFile } = runFolder(copy.dir);
  const plan = mergePlans(newest?.plan ?? copy.plan, copy.plan);
  writeJson(planFile, plan);
  if (planOnly) return { dir, plan, faults };

  mkdirSync(records, { recursive: true });
  // A run folder has each checkpoint that its job saw, under the artifact's name.
  const isLacking = (name: string): boolean => !existsSync(join(records, name));
  const checkpoints = [...new Map(artifacts.map((one) => [one.name, one])).values()].filter(
    ({ name }) => parseRecordsName(runId, name) && isLacking(name),
  );
  const add = (one: A): Promise<void> => open(one, (at) => renameSync(at, join(records, one.name)));
  await pMap(checkpoints, add, { concurrency: DOWNLOADS_AT_ONCE });
  for (const source of lostRecordsNames(runId, artifacts).filter(isLacking)) {
    faults.push({ source, kind: "missing", reason: "has expired or been deleted." });
  }
  // A plan that is gone costs nothing when a run folder that was uploaded after it has it.
  const folderAttempt = folder ? attemptOf(folder.artifact) : 0;
  const covered = planArtifacts(artifacts, runId).filter(({ attempt }) => attempt <= folderAttempt);
  const lost = faults.filter(({ source }) => !covered.some(({ name }) => name === source));
  return { dir, plan, faults: lost.sort((a, b) => order(a.source, b.source)) };
}

function planIn(dir: string, runId: string): Plan {
  const plan = readPlan(runFolder(dir).plan);
  if (plan.runId === runId) return plan;
  throw new BenchError(`holds the plan of run ${plan.runId}.`);
}
