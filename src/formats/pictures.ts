/** Screenshots as files. Each is named by its content, so a name stands for those bytes alone. */
import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** In the agent's folder for the pictures of calls, and in the verifier's for the last one. */
export const PICTURE_DIR = "screenshots";
export const PICTURE_LOG = "index.jsonl";
export const PICTURE_NAME = /^[0-9a-f]{24}\.jpg$/;
export const PICTURE_TYPE = "image/jpeg";

/** Past this a trial's earliest pictures are dropped: the end says most about a failure. */
export const MAX_PICTURE_BYTES_PER_TRIAL = 5 * 1024 * 1024;
/** The longest that a page gets to be drawn. One that shows a dialog never is. */
export const PICTURE_SECONDS = 10;

/** `call` is an id of the call log, or null for the end of the trial. */
export type PictureLine = { call: string | null } & ({ file: string } | { error: string });

export interface Jpeg {
  data: Buffer;
  width: number;
  height: number;
}

export function pictureName(data: Buffer): string {
  return `${createHash("sha256").update(data).digest("hex").slice(0, 24)}.jpg`;
}

/** Null unless `dir` holds a plain file of that name, which is the picture that the name stands for. */
export function readPicture(dir: string, name: string): Jpeg | null {
  if (!PICTURE_NAME.test(name)) return null;
  const path = join(dir, name);
  try {
    const stats = lstatSync(path);
    if (!stats.isFile() || stats.size > MAX_PICTURE_BYTES_PER_TRIAL) return null;
    const data = readFileSync(path);
    return pictureName(data) === name ? asJpeg(data) : null;
  } catch {
    return null;
  }
}

/** The markers that start a baseline, an extended and a progressive frame (ITU-T T.81, table B.1). */
const FRAMES = [0xffc0, 0xffc1, 0xffc2];

function asJpeg(data: Buffer): Jpeg | null {
  if (data.readUInt16BE(0) !== 0xffd8 || data.readUInt16BE(data.length - 2) !== 0xffd9) return null;
  for (let at = 2; data[at] === 0xff; at += 2 + data.readUInt16BE(at + 2)) {
    if (!FRAMES.includes(data.readUInt16BE(at))) continue;
    const [height, width] = [data.readUInt16BE(at + 5), data.readUInt16BE(at + 7)];
    return width > 0 && height > 0 ? { data, width, height } : null;
  }
  return null;
}
