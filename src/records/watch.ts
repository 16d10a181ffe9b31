/** Follows a run that may still be going, and reads again only what has changed. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { TrialSummary } from "../formats/record.js";
import { runFolder } from "./layout.js";
import type { OpenedRun } from "./run.js";
import { loadRun, readSummary } from "./store.js";

function fileStamp(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

/** Stored files are put in place whole, which their folder shows, so none of them is looked at. */
export function folderStamp(dir: string): string {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return "";
  const entries = readdirSync(dir, { withFileTypes: true });
  const below = entries.filter((entry) => entry.isDirectory());
  const stamps = below.map(({ name }) => folderStamp(join(dir, name)));
  return [fileStamp(dir), entries.length, ...stamps].join();
}

/** Changes whenever the run's results do. */
export function runStamp(dir: string): string {
  const { plan, judgements, records } = runFolder(dir);
  return [fileStamp(plan), fileStamp(judgements), folderStamp(records)].join();
}

/** Gives a function that loads the run. Each call reads only the records that are new since the last. */
export function runLoader(dir: string): () => OpenedRun {
  const known = new Map<string, { stamp: string; summary: TrialSummary }>();
  const summaryOf = (path: string): TrialSummary => {
    const stamp = fileStamp(path);
    if (known.get(path)?.stamp !== stamp) known.set(path, { stamp, summary: readSummary(path) });
    return known.get(path)!.summary;
  };
  return () => loadRun(dir, undefined, summaryOf);
}
