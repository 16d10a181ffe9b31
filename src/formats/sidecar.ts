/** Files that we add to a raw Harbor trial directory. Like all of it, they never leave the runner. */
import * as z from "zod";
import { INFRA_KINDS, PAID_PARTS, summarySchema, videoSchema } from "./record.js";

export const TRIAL_SIDECAR_FILE = "bench-trial.json";
export const TRIAL_SIDECAR = { format: "kernel-benchmarks/trial", version: 1 } as const;

/** Written before the trial starts, so that a killed trial can still be accounted for. */
export const trialSidecarSchema = z.object({
  format: z.literal(TRIAL_SIDECAR.format),
  version: z.literal(TRIAL_SIDECAR.version),
  runId: z.string(),
  planId: z.string(),
  shard: z.string(),
  suite: z.string(),
  arm: z.string(),
  task: z.string(),
  attempt: z.number().int(),
  site: z.string().nullable(),
  agent: summarySchema.shape.agent,
  configHash: z.string(),
  /** The name of the task's default score, where it has one of its own. */
  score: z.string().optional(),
  timeLimitSeconds: z.number(),
  startedAt: z.string(),
  /** Added as the agent starts: all that shows it, if a kill takes the result and the logs. */
  agentStartedAt: z.string().optional(),
  goal: z.string(),
  facts: z.array(z.string()),
  /** Verifier files that the record keeps. */
  notes: z.array(z.string()),
  /** Values made for this trial, such as a mailbox password. */
  secrets: z.array(z.string()),
  /** The parts that were given the key of a service. */
  keyed: z.array(z.enum(PAID_PARTS)).optional(),
  /** Set when the runner saw the trial fail in a way that Harbor's result cannot show. */
  fault: z.object({ type: z.string(), message: z.string(), kind: z.enum(INFRA_KINDS) }).optional(),
});
export type TrialSidecar = z.infer<typeof trialSidecarSchema>;

export const BROWSER_SIDECAR_FILE = "bench-browser.json";

/** Written by our Harbor environments when the browser is created, and again when it is deleted. */
export const browserSidecarSchema = z.object({
  version: z.literal(1),
  seconds: z.number().nullable(),
  costUsd: z.number().nullable(),
  /** The browser went away before the trial ended. */
  lost: z.boolean(),
  /** Its session id and connection URLs. */
  secrets: z.array(z.string()),
  /** Kernel has confirmed that it is gone, so that no token of it opens its VM any longer. */
  deleted: z.boolean().optional(),
  video: videoSchema.nullish(),
  /** What the user should hear of once, however many trials say it. It quotes no output. */
  warning: z.string().nullish(),
});
export type BrowserSidecar = z.infer<typeof browserSidecarSchema>;
