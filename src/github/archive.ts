/** Unpacks an artifact. Any job of the workflow run could have written it, so it is not trusted. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync, type UnzipFileInfo, type Unzipped } from "fflate";
import { isAttachment } from "../records/attachments.js";
import { BenchError } from "../util/errors.js";
import { MIB } from "../util/files.js";

const MAX_UNPACKED_BYTES = 2048 * MIB;
/** No part is empty or starts with a dot, so the path is relative and never climbs. */
const PLAIN_PATH = /^(?:\w[^/\\:\0]*\/)*\w[^/\\:\0]*$/;

/**
 * Writes the archive's JSON files and pictures below the new folder `dir`, as plain files, so no
 * link is made. A failure's message reads on from the artifact's name.
 */
export function unpack(archive: Uint8Array, dir: string): void {
  let bytes = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!name.endsWith(".json") && !isAttachment(name)) return false;
    if (!PLAIN_PATH.test(name)) throw new BenchError("holds a path that could leave its folder.");
    bytes += originalSize;
    if (bytes <= MAX_UNPACKED_BYTES) return true;
    throw new BenchError(`unpacks to over ${MAX_UNPACKED_BYTES / MIB} MiB.`);
  };
  let files: Unzipped;
  try {
    files = unzipSync(archive, { filter });
  } catch (error) {
    throw error instanceof BenchError ? error : new BenchError("cannot be unpacked.");
  }
  mkdirSync(dir);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
}
