/**
 * How a stored file of version 1 becomes one of version 2. Files are upgraded as they are read and
 * stay as they are on disk. A field that version 1 lacks gets a value that claims nothing.
 */
import { z } from "zod";
import { withDurations } from "./call-durations.js";
import { ENTRY } from "./history.js";
import { PLAN } from "./plan.js";
import { RECORD } from "./record.js";
import { DURATIONS } from "./durations.js";

/** A file as parsed, before any schema has checked it: it may be damaged. */
type Stored = Record<string, unknown>;

/** By format. A format that is still at version 1 has none. */
export const FROM_VERSION_1: Record<string, (old: Stored) => Stored> = {
  [DURATIONS.format]: (old) => ({ ...old, places: {} }),
  [ENTRY.format]: entryFromVersion1,
  [PLAN.format]: planFromVersion1,
  [RECORD.format]: recordFromVersion1,
};

function entryFromVersion1(old: Stored): Stored {
  return { ...old, score: null, suiteScore: null, undecided: null, otherScores: {} };
}

function planFromVersion1(old: Stored): Stored {
  const browser = old.environment === "kernel" ? "kernel" : "chromium";
  return {
    ...old,
    browser,
    waves: wavesOfVersion1(old),
    chosen: { failedIn: null, sampleOf: null },
    fingerprint: null,
  };
}

function recordFromVersion1(old: Stored): Stored {
  return {
    ...old,
    scoreName: null,
    checks: [],
    withheldFields: withheldInVersion1(old),
    ...withDurations(old),
  };
}

/** Version 1 has each as `<field>: <reason>`. */
function withheldInVersion1({ withheld }: Stored): string[] {
  const entries = z.array(z.string()).safeParse(withheld).data ?? [];
  return [...new Set(entries.flatMap((entry) => entry.split(": ", 1)))];
}

const version1Wave = z.object({
  wave: z.number(),
  attempts: z.number().max(10_000),
  tasks: z.array(z.object({ id: z.string() })),
});

/** A plan of version 1 describes one wave. One of a later wave does not say how the first was placed. */
function wavesOfVersion1(old: Stored): Stored[] {
  const { wave: number, createdAt, slots, maxParallel, shards } = old;
  const own = { number, createdAt, slots, maxParallel, shards };
  const { data } = version1Wave.safeParse(old);
  if (!data || data.wave === 1) return [own];
  const blocks = Array.from({ length: data.attempts }).flatMap((_, index) =>
    data.tasks.map(({ id }) => ({ task: id, attempt: index + 1 })),
  );
  const whole = { index: 1, estimatedSeconds: 0, maxCostUsd: null, blocks };
  return [{ ...own, number: 1, shards: [whole] }, own];
}
