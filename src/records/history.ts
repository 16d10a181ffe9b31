/** A folder of entries, as `<benchmark>/<run id>.json`. Runs never write to the same file. */
import { basename, join } from "node:path";
import { faultOf, InputError } from "../util/errors.js";
import { readStored } from "../formats/stored.js";
import { pathsIn, writeJson } from "../util/files.js";
import { ENTRY, entrySchema, type HistoryEntry } from "../formats/history.js";
import { runsDir } from "./layout.js";

/** Where `bench run` leaves its entries. */
export function localHistoryDir(cwd: string): string {
  return join(runsDir(cwd), "history");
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
  const entries = new Map<string, HistoryEntry>();
  const unreadable: string[] = [];
  for (const path of entryFiles(join(dir, fileName(benchmark)))) {
    const name = basename(path);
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
  const folders = pathsIn(dir).filter((folder) => entryFiles(folder).length > 0);
  return folders.map((folder) => basename(folder)).filter((name) => PLAIN.test(name));
}

function entryFiles(folder: string): string[] {
  return pathsIn(folder).filter((path) => path.endsWith(".json") && PLAIN.test(basename(path)));
}

const PLAIN = /^[^./\\][^/\\]*$/;

function fileName(name: string): string {
  if (PLAIN.test(name)) return name;
  throw new InputError(`"${name}" cannot name a history file. Use no slash and no leading dot.`);
}
