/** A folder of entries, as `<benchmark>/<run id>.json`. Runs never write to the same file. */
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { faultOf, InputError } from "../util/errors.js";
import { readStored } from "../formats/stored.js";
import { writeJson } from "../util/files.js";
import { order } from "../util/hash.js";
import { ENTRY, entrySchema, type HistoryEntry } from "../formats/history.js";

/** Where `bench run` leaves its entries. */
export function localHistoryDir(cwd: string): string {
  return resolve(cwd, "runs", "history");
}

/** A resumed run replaces its own entry. */
export function writeEntry(dir: string, entry: HistoryEntry): void {
  writeJson(join(dir, fileName(entry.benchmark), `${fileName(entry.runId)}.json`), entry);
}

/** `unreadable` has a message for each file that is damaged, or from a later release. */
export function readEntries(
  dir: string,
  benchmark: string,
): { entries: HistoryEntry[]; unreadable: string[] } {
  const folder = join(dir, fileName(benchmark));
  const entries = new Map<string, HistoryEntry>();
  const unreadable: string[] = [];
  for (const name of entryNames(folder)) {
    const path = join(folder, name);
    try {
      const entry = readStored(path, entrySchema, ENTRY);
      if (entry.benchmark === benchmark) entries.set(entry.runId, entry);
      else unreadable.push(`${benchmark}/${name}: belongs to the benchmark "${entry.benchmark}".`);
    } catch (error) {
      unreadable.push(`${benchmark}/${name}: ${faultOf(error)}`);
    }
  }
  return { entries: [...entries.values()], unreadable };
}

export function benchmarksWithHistory(dir: string): string[] {
  return namesIn(dir).filter((name) => PLAIN.test(name) && entryNames(join(dir, name)).length > 0);
}

function entryNames(folder: string): string[] {
  return namesIn(folder).filter((name) => name.endsWith(".json") && !name.startsWith("."));
}

function namesIn(dir: string): string[] {
  const isFolder = statSync(dir, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? readdirSync(dir).sort(order) : [];
}

const PLAIN = /^[^./\\][^/\\]*$/;

function fileName(name: string): string {
  if (PLAIN.test(name)) return name;
  throw new InputError(`"${name}" cannot name a history file. Use no slash and no leading dot.`);
}
