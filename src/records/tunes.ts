/** A search on disk: a folder of runs/ with its state and its patches, beside the runs of its rounds. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { readStored } from "../formats/stored.js";
import { TUNE, tuneSchema, type Round, type Tune } from "../formats/tune.js";
import { pathsIn, writeJson } from "../util/files.js";
import { isRunFolder } from "./find.js";
import { runsDir } from "./layout.js";
import type { Run } from "./run.js";
import { loadRun } from "./store.js";

export const stateFile = (dir: string): string => join(dir, "tune.json");
export const digestFile = (dir: string): string => join(dir, "digest.md");
export const patchFile = (dir: string, candidate: string): string =>
  join(dir, `${candidate}.patch`);

/** The newest first, as ids sort by time. */
export function tuneFolders(root: string): string[] {
  return pathsIn(runsDir(root))
    .filter((dir) => existsSync(stateFile(dir)))
    .reverse();
}

export function readTune(dir: string): Tune {
  return readStored(stateFile(dir), tuneSchema, TUNE);
}

export function writeTune(dir: string, tune: Tune): void {
  writeJson(stateFile(dir), tune);
}

export function roundFolder(dir: string, { runId }: Round): string {
  return join(dirname(dir), runId);
}

export interface OpenedRound extends Round {
  /** Null until it is planned. */
  run: Run | null;
}

/** A round that is done must still have its run, or its candidates would be ranked on nothing. */
export function openRound(dir: string, round: Round): OpenedRound {
  const folder = roundFolder(dir, round);
  return { ...round, run: round.state === "done" || isRunFolder(folder) ? loadRun(folder) : null };
}
