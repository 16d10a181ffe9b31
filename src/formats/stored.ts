/** The one way in for files that we stored, whichever release wrote them. */
import type { z } from "zod";
import { faultyFile, MIB, readJson, shown } from "../util/files.js";
import { isTable } from "../util/hash.js";
import { validate } from "../util/validate.js";
import { migrate } from "./migrations/index.js";

/** An older file is upgraded. One from a later release is refused by name, never half read. */
export function readStored<S extends z.ZodType>(
  path: string,
  schema: S,
  { format, version }: { format: string; version: number },
): z.output<S> {
  const value = readJson(path, 256 * MIB);
  if (!isTable(value) || value.format !== format) {
    throw faultyFile(path, `is not a ${format} file.`, "Check the path.");
  }
  if (typeof value.version === "number" && value.version > version) {
    const what = `has format version ${value.version}, and this release reads up to ${version}.`;
    throw faultyFile(path, what, "Upgrade Kernel Benchmarks.");
  }
  const source = shown(path);
  return validate(schema, migrate(value, { format, version }, source), source);
}
