/** The record: the redacted result of one try of one trial. These fields are its allow-list. */
import { z } from "zod";
import type { CheckResult } from "./checks.js";

export const RECORD = { format: "kernel-benchmarks/record", version: 3 } as const;

/** An ISO 8601 instant in UTC. */
const instant = z.string();
/** An unknown figure is null, never 0. */
const figure = z.number().nullable();

export const INFRA_KINDS = [
  /** The browser or container did not come up, a host-side hook failed, or offered tools were lost. */
  "environment",
  /** The agent's installation, the task's set-up or an MCP server failed before the agent ran. */
  "setup",
  "browser_lost",
  /** Kernel or the model provider refused the key or the model. */
  "auth",
  /** An account has run out of credit or usage. */
  "quota",
  /** The model provider was down, overloaded or rate-limiting. */
  "provider",
  /** The trial was stopped from outside, or its process died. */
  "cancelled",
  /** The trial outlived its own deadline. */
  "hung",
  /** The suite's `classify` said so. */
  "suite",
] as const;
export type InfraKind = (typeof INFRA_KINDS)[number];

const toolTally = z.record(
  z.string(),
  z.object({
    calls: z.number(),
    failed: z.number(),
    /** Of each call whose time is known. */
    durationsMs: z.array(z.number()).optional(),
    /** The length of each result's text, before redaction cut it. */
    resultChars: z.array(z.number()).optional(),
  }),
);

export const checkResultSchema = z.object({
  check: z.string(),
  ok: z.boolean(),
  wanted: z.string(),
  saw: z.string(),
}) satisfies z.ZodType<CheckResult>;

/** All that tables, statistics and the gate need. Small enough to hold 100,000 in memory. */
export const summarySchema = z.object({
  format: z.literal(RECORD.format),
  version: z.literal(RECORD.version),
  /** Harbor's trial name. A retry is another record, with another id. */
  id: z.string(),
  /** Both null for a trial read from a bare job directory. */
  runId: z.string().nullable(),
  planId: z.string().nullable(),
  arm: z.string(),
  task: z.string(),
  /** Counts from 1. */
  attempt: z.number().int(),
  site: z.string().nullable(),
  status: z.enum(["graded", "infra", "ungraded"]),
  /** The task's default score. Null unless graded. */
  score: figure,
  /** Its name, where the task has one of its own. Null for the suite's primary score. */
  scoreName: z.string().nullable(),
  rewards: z.record(z.string(), z.number()),
  /** What the verifier checked, in its order. */
  checks: z.array(checkResultSchema),
  /** A graded trial may have one too, such as a timeout. `kind` is set when the status is infra. */
  error: z
    .object({ type: z.string(), message: z.string(), kind: z.enum(INFRA_KINDS).nullable() })
    .nullable(),
  agent: z.object({
    name: z.string(),
    version: z.string().nullable(),
    model: z.string().nullable(),
  }),
  configHash: z.string(),
  startedAt: instant.nullable(),
  finishedAt: instant.nullable(),
  /** Null when the agent never started. */
  agentStartedAt: instant.nullable(),
  /** Excludes set-up and verification. */
  agentSeconds: figure,
  timeLimitSeconds: figure,
  timedOut: z.boolean(),
  /** The agent's model cost. */
  costUsd: figure,
  /** `input` includes `cached`. */
  tokens: z.object({ input: figure, cached: figure, output: figure }),
  browser: z.object({ seconds: figure, costUsd: figure }),
  /** From the call log. Null when the trial has none. */
  calls: z
    .object({
      total: z.number(),
      byTool: toolTally,
      /** Calls that had no answer when the trial ended. */
      pending: z.number(),
      /** When the last call returned. */
      lastReturnedAt: instant.nullable(),
    })
    .nullable(),
  /** Nested calls, by `<namespace>/<tool>`. Null with no log of them. Read it through calls.ts. */
  siteTools: z
    .object({
      registered: z.array(z.string()),
      /** How often they were lost and registered again. */
      reregistrations: z.number(),
      byTool: toolTally,
      /** Why some invocations could not be observed; `byTool` is then incomplete. */
      unobserved: z.string().nullable(),
    })
    .nullable(),
  /** Fields whose text was dropped, each with the reason. Scores are never withheld. */
  withheld: z.array(z.string()),
  /** The same fields by name alone, each once. `all text` stands for every one. */
  withheldFields: z.array(z.string()),
});
export type TrialSummary = z.infer<typeof summarySchema>;

const toolCall = z.object({
  /** The MCP server, or the namespace of a nested call's tool. */
  server: z.string(),
  tool: z.string(),
  /** JSON text. */
  arguments: z.string(),
  result: z.string().nullable(),
  /** Null while unanswered. */
  ok: z.boolean().nullable(),
  startedAt: instant,
  durationMs: figure,
});
export type ToolCall = z.infer<typeof toolCall>;

const turn = z.object({
  source: z.string(),
  at: instant.nullable(),
  message: z.string(),
  /** As the agent saw them. Counts and timing come from `calls`, never from these. */
  toolCalls: z.array(
    z.object({ name: z.string(), arguments: z.string(), result: z.string().nullable() }),
  ),
  tokens: z.object({ input: figure, cached: figure, output: figure }),
  costUsd: figure,
});
export type Turn = z.infer<typeof turn>;

/** Kernel's video of a trial's browser. */
export const videoSchema = z.object({
  /** Anyone who has it can watch. A record holds it only if the run shares its pictures. */
  url: z.string().nullable(),
  /** Why there is no video, or why it may be lost. Null when Kernel has stored it. */
  problem: z.string().nullable(),
});
export type Video = z.infer<typeof videoSchema>;

/** The long text of a trial, read only when it is shown, judged or published. */
export const detailSchema = z.object({
  /** What the task asked, without the toolset's instructions or site guidance. */
  goal: z.string().nullable(),
  /** What a right answer must hold. */
  facts: z.array(z.string()),
  phases: z.array(
    z.object({
      name: z.enum(["environment_setup", "agent_setup", "step_setup", "agent", "verifier"]),
      startedAt: instant,
      finishedAt: instant.nullable(),
    }),
  ),
  trajectory: z.array(turn),
  calls: z.array(toolCall),
  siteToolCalls: z.array(toolCall),
  /** The verifier's JSON files that the suite and toolset declare, by file name. */
  notes: z.record(z.string(), z.unknown()),
  /** The names of its screenshots, in order. `call` is a place in `calls`, or null for the end. */
  pictures: z.array(z.object({ call: z.number().int().nullable(), file: z.string() })).default([]),
  /** The end of each MCP server's stderr. */
  serverLogs: z.array(z.object({ server: z.string(), stderr: z.string() })).default([]),
  /** Set when the arm asked for one, and its browser was Kernel's. */
  video: videoSchema.optional(),
});
export type TrialDetail = z.infer<typeof detailSchema>;

export const recordSchema = summarySchema.extend({ detail: detailSchema });
export type TrialRecord = z.infer<typeof recordSchema>;
