/** Lists the screenshots that a trial left. A task can write here, so every file is checked. */
import { MAX_PICTURE_BYTES_PER_TRIAL, PICTURE_DIR, PICTURE_LOG } from "../../formats/pictures.js";
import { readPicture } from "../../formats/pictures.js";
import type { Step } from "../../formats/record.js";
import { foldersIn, readLog } from "./trial-dir.js";

/**
 * File names by the id in the picture log. `ids` are those of the steps, in order, and null stands
 * for the end of the trial. The latest pictures are kept.
 */
export function listPictures(logDirs: string[], ids: string[]): Map<string | null, string> {
  const lines = foldersIn(logDirs, PICTURE_DIR).flatMap((dir) =>
    (readLog<{ call?: unknown; file?: unknown }>([dir], PICTURE_LOG) ?? []).map((line) => ({
      ...line,
      dir,
    })),
  );
  const taken = new Map(lines.map((line) => [line.call, line]));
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
