/** Lists the screenshots that a trial left. A task can write here, so every file is checked. */
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { readJsonLines } from "../../formats/logs.js";
import { MAX_PICTURE_BYTES_PER_TRIAL, PICTURE_DIR, PICTURE_LOG } from "../../formats/pictures.js";
import { readPicture } from "../../formats/pictures.js";
import type { TrialDetail } from "../../formats/record.js";
import { isOwn, MAX_OUTPUT_BYTES } from "./trial-dir.js";

/** `callIds` are the call log's ids, in the order of `detail.calls`. The latest pictures are kept. */
export function listPictures(logDirs: string[], callIds: unknown[]): TrialDetail["pictures"] {
  const taken = new Map(logDirs.flatMap((dir) => takenIn(join(dir, PICTURE_DIR))));
  const moments = [...callIds.map((id, call) => ({ id, call })), { id: null, call: null }];
  const sizes = new Map<string, number | undefined>();
  const kept: TrialDetail["pictures"] = [];
  let bytes = 0;
  for (const { id, call } of moments.reverse()) {
    const { dir, file } = taken.get(id) ?? {};
    if (!dir || typeof file !== "string") continue;
    if (!sizes.has(file)) {
      sizes.set(file, readPicture(dir, file)?.data.length);
      bytes += sizes.get(file) ?? 0;
    }
    if (bytes > MAX_PICTURE_BYTES_PER_TRIAL) break;
    if (sizes.get(file)) kept.push({ call, file });
  }
  return kept.reverse();
}

function takenIn(dir: string): [unknown, { dir: string; file: unknown }][] {
  const log = join(dir, PICTURE_LOG);
  if (!isOwn(dir, "folder") || !isOwn(log, "file")) return [];
  if (lstatSync(log).size > MAX_OUTPUT_BYTES) throw new Error("the log is too large.");
  const lines = readJsonLines<{ call?: unknown; file?: unknown }>(log);
  return lines.map(({ call, file }) => [call, { dir, file }]);
}
