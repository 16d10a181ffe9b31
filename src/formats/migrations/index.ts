/**
 * The only code that knows old shapes. A file is migrated as it is read, one version at a time,
 * and stays as it is on disk. A field that an old version lacks gets a value that claims nothing.
 */
import * as z from "zod";
import { DURATIONS } from "../durations.js";
import { ENTRY } from "../history.js";
import { JUDGEMENTS } from "../judgements.js";
import { PLAN } from "../plan.js";
import { RECORD } from "../record.js";
import { entryFromVersion1, entryFromVersion2 } from "./history.js";
import { migration, type Migration, type Stored } from "./migration.js";
import { planFromVersion1, planFromVersion2 } from "./plan.js";
import { recordFromVersion1, recordFromVersion2 } from "./record.js";

const durationsFromVersion1 = migration(1, z.looseObject({}), (old) => ({ ...old, places: {} }));

const UNCOUNTED = { inputTokens: 0, outputTokens: 0, costUsd: null };

const judgementsVersion1 = z.looseObject({
  usage: z.looseObject({}).optional(),
  contradictions: z.record(z.string(), z.looseObject({})),
});

const judgementsFromVersion1 = migration(1, judgementsVersion1, (old) => ({
  ...old,
  charges: { earlier: old.usage ?? UNCOUNTED },
  contradictions: Object.fromEntries(
    Object.entries(old.contradictions).map(([task, one]) => [task, { ...one, task, trials: [] }]),
  ),
}));

/** By format, oldest first. A format skips the versions in which it did not change. */
const MIGRATIONS: Record<string, Migration[]> = {
  [DURATIONS.format]: [durationsFromVersion1],
  [ENTRY.format]: [entryFromVersion1, entryFromVersion2],
  [JUDGEMENTS.format]: [judgementsFromVersion1],
  [PLAN.format]: [planFromVersion1, planFromVersion2],
  [RECORD.format]: [recordFromVersion1, recordFromVersion2],
};

/** The file in the current version. One of a version that never existed is left for its schema to refuse. */
export function migrate(
  file: Stored,
  current: { format: string; version: number },
  source: string,
): Stored {
  const chain = MIGRATIONS[current.format] ?? [];
  const first = chain.findIndex(({ from }) => from === file.version);
  if (first === -1) return file;
  const migrated = chain.slice(first).reduce((old, step) => step.apply(old, source), file);
  return { ...migrated, version: current.version };
}
