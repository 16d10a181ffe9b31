/** Opens a raw Harbor trial directory. Nothing here is redacted yet. */
import { closeSync, lstatSync, openSync, readdirSync, readSync } from "node:fs";
import { sep } from "node:path";
import type { z } from "zod";
import { faultOf } from "../../util/errors.js";
import { readStored } from "../../formats/stored.js";
import { MIB, readJson } from "../../util/files.js";
import { resultSchema, type HarborResult } from "./result.js";
import {
  BROWSER_SIDECAR_FILE,
  browserSidecarSchema,
  type BrowserSidecar,
} from "../../formats/sidecar.js";
import { TRIAL_SIDECAR, TRIAL_SIDECAR_FILE, trialSidecarSchema } from "../../formats/sidecar.js";
import type { TrialSidecar } from "../../formats/sidecar.js";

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
  if (!trial.entries.includes(name) && !trial.entries.includes("steps")) return [];
  const steps = trial.path + sep + "steps";
  const ran = (trial.result?.step_results ?? []).map((step) => step.step_name);
  const parents = (
    trial.entries.includes("steps") && isOwn(steps, "folder") ? readdirSync(steps) : []
  )
    .sort((a, b) => ran.indexOf(a) - ran.indexOf(b))
    .map((step) => steps + sep + step);
  if (trial.entries.includes(name)) parents.push(trial.path);
  return parents.map((dir) => dir + sep + name).filter((d) => isOwn(d, "folder"));
}

/** A task can leave a link or a pipe in its logs; following one would read the host's files. */
export function isOwn(path: string, kind: "file" | "folder"): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return (kind === "file" ? stats?.isFile() : stats?.isDirectory()) ?? false;
}
