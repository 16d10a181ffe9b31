/** What a gate was asked, and what its replays showed. Both are stored in its run's plan. */
import * as z from "zod";

const commit = z.string().regex(/^[0-9a-f]{40}$/);
const names = z.array(z.string());

/** What a version has of its own. */
export const PARTS = ["agent", "server", "site", "prompt", "tools"] as const;
export type Part = (typeof PARTS)[number];

/** What the free steps settle. */
export const scopeSchema = z.object({
  base: commit,
  head: commit,
  /** Set when the commits are not the project's: the ref that takes them, and where they are. */
  refArg: z.string().optional(),
  repository: z.string().optional(),
  /** The arm's repositories for which the project's stands in. */
  aliases: names.optional(),
  /** The commit that gives the tasks, when the working folder is not at it. */
  tasksAt: commit.optional(),
  differs: z.array(z.enum(PARTS)).optional(),
  /** The tasks whose served site differs. */
  siteTasks: names.optional(),
  /** A hash of what head gives a trial, which other commits may share. */
  headHash: z.string().optional(),
  /** Why trials would not test the change, and what they leave untested. */
  obstacles: names.optional(),
  notes: names.optional(),
  /** Empty when there is nothing to run. */
  tasks: names,
  /** Null when the toolset cannot tell which tools changed. */
  tools: names.nullable(),
  /** Changed sites that have no task. */
  uncovered: names,
  /** Changed tools that no task is offered. */
  unoffered: names.optional(),
  problems: names,
  /** Head is a snapshot of a working tree with uncommitted edits. */
  uncommitted: z.boolean().optional(),
});
export type Scope = z.infer<typeof scopeSchema>;

/** One base trial's calls, played twice under base and twice under head. Its text is redacted. */
const taskReplay = z.object({
  task: z.string(),
  /** The id of the record whose calls were played. */
  source: z.string(),
  /** Why nothing could be compared. */
  fault: z.string().nullable(),
  calls: z.number(),
  /** The calls that every play made. */
  compared: z.number(),
  /** Of its browsers. */
  costUsd: z.number(),
  differences: z.array(
    z.object({
      /** The place of the direct call, from 1. */
      call: z.number(),
      /** The tool that differs: the call's own, or one that it called. */
      tool: z.string(),
      arguments: z.string(),
      /**
       * In every play: head fails where base worked, returns nothing where base returned data, works
       * where base failed, returns other data, does not offer the tool, or no longer returns the
       * task's expected answer from any call.
       */
      kind: z.enum(["error", "empty", "mended", "differs", "withdrawn", "lost"]),
      /** Why an error or an empty result is no fault of head's. */
      excuse: z.string().nullable(),
      isRegression: z.boolean(),
      /** A few lines of redacted text, each starting with `-` for base or `+` for head. */
      diff: names,
    }),
  ),
  skipped: z.array(z.object({ call: z.number(), tool: z.string(), reason: z.string() })),
});
export type TaskReplay = z.infer<typeof taskReplay>;

export const gateSchema = z.object({
  scope: scopeSchema,
  /** The slowdown that does not block, as a fraction. Null for the default. */
  margin: z.number().nullable(),
  /** Attempts at each task in the first wave. Null for a gate of version 2 that had one wave. */
  firstWave: z.number().int().nullable(),
  /** A hash of the request, by which the same command finds the gate it left unfinished. */
  requestHash: z.string(),
  /** Set by `--replay false`. */
  skipsReplays: z.literal(true).optional(),
  /** Set by `--replay true`. */
  replaysSignedIn: z.literal(true).optional(),
  /** The tasks that are signed in to a live site, where a click made without looking can do harm. */
  signedInTasks: names.optional(),
  /** One for each task. One that has a fault is still owed, and gives way to the next. */
  replays: z.array(taskReplay),
});
export type Gate = z.infer<typeof gateSchema>;
