/** Lists the screenshots that a trial left. A task can write here, so every file is checked. */
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { readJsonLines } from "../../formats/logs.js";
import { MAX_PICTURE_BYTES_PER_TRIAL, PICTURE_DIR, PICTURE_LOG } from "../../formats/pictures.js";
import { readPicture } from "../../formats/pictures.js";
import type { Step } from "../../formats/record.js";
import { isOwn, MAX_OUTPUT_BYTES } from "./trial-dir.js";

/**
 * File names by the id in the picture log. `ids` are those of the steps, in order, and null stands
 * for the end of the trial. The latest pictures are kept.
 */
export function listPictures(logDirs: string[], ids: string[]): Map<string | null, string> {
  const taken = new Map(logDirs.flatMap((dir) => takenIn(join(dir, PICTURE_DIR))));
  const sizes = new Map<string, number | undefined>();
  const kept = new Map<string | null, string>();
  let bytes = 0;
  for (const id of [...ids, null].reverse()) {
    const { dir, file } = taken.get(id) ?? {};
    if (!dir || typeof file !== "string") continue;
    if (!sizes.has(file)) {
      sizes.set(file, readPicture(dir, file)?.data.length);
      bytes += sizes.get(file) ?? 0;
    }
    if (bytes > MAX_PICTURE_BYTES_PER_TRIAL) break;
    if (sizes.get(file)) kept.set(id, file);
  }
  return kept;
}

/** Steps come with the id of their picture in `picture`, and leave with its file name, if it was kept. */
export function withPictures(steps: Step[], files: Map<string | null, string>): Step[] {
  return steps.map(({ picture: id, ...step }) => {
    const picture = id === undefined ? undefined : files.get(id);
    return picture ? { ...step, picture } : step;
  });
}

function takenIn(dir: string): [unknown, { dir: string; file: unknown }][] {
  const log = join(dir, PICTURE_LOG);
  if (!isOwn(dir, "folder") || !isOwn(log, "file")) return [];
  if (lstatSync(log).size > MAX_OUTPUT_BYTES) throw new Error("the log is too large.");
  const lines = readJsonLines<{ call?: unknown; file?: unknown }>(log);
  return lines.map(({ call, file }) => [call, { dir, file }]);
}
