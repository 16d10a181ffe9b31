/** What a run leaves behind for later runs to be compared with: a few kilobytes, and no secret. */
import { z } from "zod";

export const ENTRY = { format: "kernel-benchmarks/history-entry", version: 2 } as const;

const figure = z.number().nullable();
const difference = z.object({ estimate: figure, low: figure, high: figure });
const positive = z.number().positive().nullable();
const ratio = z.object({ estimate: positive, low: positive, high: positive });

/** All that depends on which score decides. */
const results = z.object({
  comparisons: z.array(
    z.object({
      baseline: z.string(),
      treatment: z.string(),
      pairedTasks: z.number(),
      successDiff: difference,
      /** Null without partial credit. */
      scoreDiff: difference.nullable(),
      speedup: ratio,
      timeToSuccess: ratio,
    }),
  ),
  /** Tasks that every arm failed. */
  allFailed: z.array(z.string()),
  /** Tasks that no arm earned credit on and some arm has no score for. Null when not recorded. */
  undecided: z.array(z.string()).nullable(),
});
export type EntryResults = z.infer<typeof results>;

export const entrySchema = z.object({
  format: z.literal(ENTRY.format),
  version: z.literal(ENTRY.version),
  runId: z.string(),
  benchmark: z.string(),
  createdAt: z.iso.datetime(),
  /** Where the run can be seen, such as its workflow run. */
  url: z.string().nullable(),
  complete: z.boolean(),
  /** The hash covers the task ids, the suite and its arguments. */
  tasks: z.object({ count: z.number(), hash: z.string() }),
  arms: z.array(
    z.object({
      name: z.string(),
      /** Name and version. */
      agent: z.string(),
      model: z.string().nullable(),
      /** Commit ids, by toolset argument. */
      refs: z.record(z.string(), z.string()),
      /** Covers the arm's other settings. */
      settingsHash: z.string(),
      graded: z.number(),
      success: z.number(),
      medianAgentSeconds: figure,
      costUsd: figure,
    }),
  ),
  /** The name of the score behind the figures. Null when not recorded: it is then the suite's. */
  score: z.string().nullable(),
  /** The name of the suite's primary score. */
  suiteScore: z.string().nullable(),
  ...results.shape,
  /** The same under the run's other scores, by name. */
  otherScores: z.record(z.string(), results),
});
export type HistoryEntry = z.infer<typeof entrySchema>;
