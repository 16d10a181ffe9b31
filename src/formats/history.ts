/** What a run leaves behind for later runs to be compared with: its scores and times, and no secret. */
import * as z from "zod";

export const ENTRY = { format: "kernel-benchmarks/history-entry", version: 3 } as const;

const figure = z.number().nullable();
const difference = z.object({ estimate: figure, low: figure, high: figure });
const positive = z.number().positive().nullable();
const ratio = z.object({ estimate: positive, low: positive, high: positive });

/** An arm's graded trials of one task. */
const cell = z.object({
  arm: z.string(),
  /** Null where only totals were recorded: the cell then stands for all of the run's tasks. */
  task: z.string().nullable(),
  site: z.string().nullable(),
  /** A success is 1. */
  scores: z.array(z.number()),
  /** Further trials, which lack only the judge's verdict. */
  undecided: z.number().int().min(0).max(1e6),
  /** The agent's time in each success. */
  seconds: z.array(z.number().positive()),
});
export type Cell = z.infer<typeof cell>;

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
  cells: z.array(cell),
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
  /** A person made this run the accepted level. */
  accepted: z.boolean(),
  /** Its agent times include the start of MCP servers, as in earlier releases. No cell has those. */
  timedServerStart: z.literal(true).optional(),
  /** The hash covers the task ids, the suite and its arguments. */
  tasks: z.object({ count: z.number(), hash: z.string() }),
  /** Empty for a run that died without a plan. */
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
      /** A hash of each of them, by its name in an arm's file. Null when not recorded. */
      settings: z.record(z.string(), z.string()).nullable(),
      /** Its trials. Null when not recorded. */
      planned: z.number().nullable(),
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
