/** Opens a raw Harbor trial directory. Nothing here is redacted yet. */
import { closeSync, lstatSync, openSync, readdirSync, readSync } from "node:fs";
import { basename, sep } from "node:path";
import type { z } from "zod";
import { faultOf } from "../../util/errors.js";
import { readStored } from "../../formats/stored.js";
import { MIB, readJson } from "../../util/files.js";
import { resultSchema, type HarborResult } from "./result.js";
import { readJsonLines } from "../../formats/logs.js";
import {
  BROWSER_SIDECAR_FILE,
  browserSidecarSchema,
  TRIAL_SIDECAR,
} from "../../formats/sidecar.js";
import { TRIAL_SIDECAR_FILE, trialSidecarSchema } from "../../formats/sidecar.js";
import type { BrowserSidecar, TrialSidecar } from "../../formats/sidecar.js";

export const RESULT_FILE = "result.json";

/** The largest result, trajectory or log that is read. Real ones are under 5 MiB. */
export const MAX_OUTPUT_BYTES = 64 * MIB;

export interface TrialDir {
  path: string;
  result: HarborResult | null;
  sidecar: TrialSidecar | null;
  browser: BrowserSidecar | null;
  /** The names of all that it holds. */
  entries: string[];
  /** Those of the three files that are there and cannot be used. */
  damaged: { file: string; reason: string }[];
}

export function openTrialDir(path: string): TrialDir {
  const damaged: TrialDir["damaged"] = [];
  // One listing costs less than asking for each file that may be there.
  const entries = entriesOf(path, damaged);
  const read = <T>(file: string, parse: (path: string) => T): T | null => {
    if (!entries.includes(file)) return null;
    const full = path + sep + file;
    try {
      return parse(full);
    } catch (error) {
      damaged.push({ file, reason: faultOf(error, "brief") });
      return null;
    }
  };
  return {
    path,
    result: read(RESULT_FILE, (file) => readRaw(file, resultSchema)),
    sidecar: read(TRIAL_SIDECAR_FILE, (file) =>
      readStored(file, trialSidecarSchema, TRIAL_SIDECAR),
    ),
    browser: read(BROWSER_SIDECAR_FILE, (file) => readRaw(file, browserSidecarSchema)),
    entries,
    damaged,
  };
}

function entriesOf(path: string, damaged: TrialDir["damaged"]): string[] {
  try {
    return readdirSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const isNoFolder = code === "ENOTDIR" || code === "ENOENT";
    if (!isNoFolder) damaged.push({ file: ".", reason: `cannot be read (${code}).` });
    return [];
  }
}

/** Its errors quote no value: a raw file holds secrets, and half of one cannot be recognised. */
export function readRaw<S extends z.ZodType>(path: string, schema: S): z.output<S> {
  const parsed = schema.safeParse(parseFile(path));
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join(".") || "the top level";
  throw new Error(`is not what Harbor writes: ${field} is missing or of the wrong type.`);
}

/** Most of Harbor's files fit, and then cost one read and no question about their size. */
const SMALL_FILE = Buffer.allocUnsafe(MIB / 4);

/** Harbor's own files need none of `readJson`'s care, which costs as much as parsing them. */
function parseFile(path: string): unknown {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const size = readSync(file, SMALL_FILE, 0, SMALL_FILE.length, 0);
    if (size < SMALL_FILE.length) return JSON.parse(SMALL_FILE.toString("utf8", 0, size));
  } catch {
    // Read again below, for a byte-order mark or a proper message.
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return readJson(path, MAX_OUTPUT_BYTES);
}

/** The trial's `agent` or `verifier` folders in the order they were written: each step's, its own. */
export function logDirs(trial: TrialDir, name: "agent" | "verifier"): string[] {
  const ran = (trial.result?.step_results ?? []).map((step) => step.step_name);
  const steps = trial.entries.includes("steps") ? listedIn([trial.path], "steps") : [];
  steps.sort((a, b) => ran.indexOf(basename(a)) - ran.indexOf(basename(b)));
  return foldersIn(trial.entries.includes(name) ? [...steps, trial.path] : steps, name);
}

/** A task can leave a link or a pipe in its logs; following one would read the host's files. */
export function isPlainFile(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The file of that name in each of `dirs` that has one. */
export function filesIn(dirs: string[], name: string): string[] {
  return dirs.map((dir) => dir + sep + name).filter(isPlainFile);
}

export function foldersIn(dirs: string[], name: string): string[] {
  return dirs
    .map((dir) => dir + sep + name)
    .filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory());
}

/** The paths of all that those folders hold. */
export function listedIn(dirs: string[], name: string): string[] {
  return foldersIn(dirs, name).flatMap((dir) => readdirSync(dir).map((entry) => dir + sep + entry));
}

/** The lines of the JSON-lines log of that name, or null when none of `dirs` has it. */
export function readLog<Line>(dirs: string[], name: string): Line[] | null {
  const paths = filesIn(dirs, name);
  return paths.length > 0 ? paths.flatMap((path) => readLogFile<Line>(path)) : null;
}

export function readLogFile<Line>(path: string): Line[] {
  const stats = lstatSync(path);
  if (!stats.isFile()) throw new Error("the log is not a plain file.");
  if (stats.size > MAX_OUTPUT_BYTES) {
    throw new Error(`the log is over the limit of ${MAX_OUTPUT_BYTES / MIB} MiB.`);
  }
  return readJsonLines<Line>(path);
}
