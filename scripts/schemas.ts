/** Writes schemas/*.json from the zod schemas that check the files: `npx tsx scripts/schemas.ts`. */
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { benchmarkFile, partialArmFile } from "../src/catalog/files.js";
import { writeJson } from "../src/util/files.js";
import { taskFileSchema } from "../src/tasks/file/schema.js";

const SOURCES = { arm: partialArmFile, benchmark: benchmarkFile, tasks: taskFileSchema };

/** By file name. Draft 7 is the newest that TOML editors understand. */
export function jsonSchemas(): Record<string, object> {
  const entries = Object.entries(SOURCES).map(([kind, source]): [string, object] => {
    const schema = z.toJSONSchema(source, { io: "input", target: "draft-7" });
    return [`${kind}.json`, { title: `Kernel Benchmarks ${kind} file`, ...schema }];
  });
  return Object.fromEntries(entries);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, schema] of Object.entries(jsonSchemas())) {
    writeJson(fileURLToPath(new URL(`../schemas/${name}`, import.meta.url)), schema);
  }
}
