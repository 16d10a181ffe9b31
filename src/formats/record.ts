/** The record: the redacted result of one try of one trial. These fields are its allow-list. */
import * as z from "zod";
import type { CheckResult } from "./checks.js";

export const RECORD = { format: "kernel-benchmarks/record", version: 3 } as const;

/** An ISO 8601 instant in UTC. */
const instant = z.string();
/** An unknown figure is null, never 0. */
const figure = z.number().nullable();
/** `input` includes `cached`. */
const tokens = z.object({ input: figure, cached: figure, output: figure });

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

/** The parts of a try, other than its agent, that may use a paid service. */
export const PAID_PARTS = ["browser", "verifier"] as const;

/** Which log saw a call. `model` is one that only the agent's own log or the model log saw. */
const via = z.enum(["mcp", "page", "model"]);

const toolTally = z.object({
  via,
  calls: z.number(),
  failed: z.number(),
  /** Calls with the arguments and the result of an earlier one. Earlier releases did not count them. */
  repeated: z.number().optional(),
  /** Of each call whose time is known. */
  durationsMs: z.array(z.number()),
  /** The length of each result's text, where it is known. */
  resultChars: z.array(z.number()),
});

/** `all text` stands for every field. */
const withheldField = z.object({ field: z.string(), reason: z.string() });
export type WithheldField = z.infer<typeof withheldField>;

export const checkResultSchema = z.object({
  check: z.string(),
  ok: z.boolean(),
  wanted: z.string(),
  saw: z.string(),
  threw: z.boolean().optional(),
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
  /** Set on a record of an earlier release, whose `agentSeconds` include the start of MCP servers. */
  timedServerStart: z.literal(true).optional(),
  timeLimitSeconds: figure,
  timedOut: z.boolean(),
  /** The agent's model cost. */
  costUsd: figure,
  /** Where that is unknown: what its priced requests cost, and so the least that it can be. */
  partialCostUsd: z.number().optional(),
  tokens,
  browser: z.object({ seconds: figure, costUsd: figure }),
  /** What else it used that is paid for, and reported no cost. */
  unpriced: z.array(z.enum(PAID_PARTS)).optional(),
  /** Null when the trial has no log of calls. */
  calls: z
    .object({
      /** A page's tool that ran inside another call does not add to it. */
      total: z.number(),
      /** By the name that `toolName` gives. */
      byTool: z.record(z.string(), toolTally),
      /** Calls that had no answer when the trial ended. */
      pending: z.number(),
      /** When the last call returned. */
      lastReturnedAt: instant.nullable(),
      /** Set when the agent's own log shows calls to a server that the call log lacks. */
      unlogged: z.number().optional(),
    })
    .nullable(),
  /** Every tool that was on offer at some time, as far as the logs show, named as in `byTool`. */
  offeredTools: z.record(
    z.string(),
    /** The size is that of the name, description and input schema together, as JSON. */
    z.object({ via, definitionChars: figure }),
  ),
  /** Tools that a server has and the arm's `[tools]` kept from the agent. */
  hiddenTools: z.array(z.string()),
  /** Null when the trial has no log of page tools. */
  pageTools: z
    .object({
      /** How often they were lost and registered again. */
      reregistrations: z.number(),
      /** Why some calls could not be observed; `byTool` is then incomplete. */
      unobserved: z.string().nullable(),
    })
    .nullable(),
  /** Fields whose text was dropped. Scores are never withheld. */
  withheldFields: z.array(withheldField),
});
export type TrialSummary = z.infer<typeof summarySchema>;

/** The file name of the page's screenshot after a step. */
const picture = z.string().optional();

const callStep = z.object({
  kind: z.literal("call"),
  via,
  /** The MCP server, or the namespace of a page's tool. Empty for a tool of the agent's own. */
  server: z.string(),
  tool: z.string(),
  /** JSON text. */
  arguments: z.string(),
  /** Null while unanswered. */
  result: z.string().nullable(),
  /** Null while unanswered, and where the log does not say. */
  ok: z.boolean().nullable(),
  startedAt: instant.nullable(),
  durationMs: figure,
  picture,
});
export type CallStep = z.infer<typeof callStep>;

/** A message to or from the model. The calls that it asked for are the steps after it. */
const turnStep = z.object({
  kind: z.literal("turn"),
  /** `system`, `user` or `agent`. */
  source: z.string(),
  at: instant.nullable(),
  message: z.string(),
  /** What the agent was shown next, other than the result of a call. */
  observation: z.string().optional(),
  tokens,
  costUsd: figure,
  picture,
});
export type TurnStep = z.infer<typeof turnStep>;
export type Step = TurnStep | CallStep;

/** Kernel's video of a trial's browser. */
export const videoSchema = z.object({
  /** Anyone who has it can watch. A record holds it only if the run shares its pictures. */
  url: z.string().nullable(),
  /** Why there is no video, or why it may be lost. Null when Kernel has stored it. */
  problem: z.string().nullable(),
});
export type Video = z.infer<typeof videoSchema>;

/** The long text of a trial, read only when it is shown, judged or published. */
const detailSchema = z.object({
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
  /**
   * The trial's steps in time order, from every log: calls to the model, which are turns, and calls
   * of tools. One that two logs saw is here once.
   */
  calls: z.array(z.discriminatedUnion("kind", [turnStep, callStep])),
  /** What the agent handed in as its answer file. */
  answer: z.string().nullable(),
  /** The verifier's JSON files that the suite and toolset declare, by file name. */
  notes: z.record(z.string(), z.unknown()),
  /** The page at the end of the trial. */
  lastPicture: picture,
  /** The end of each MCP server's stderr. */
  serverLogs: z.array(z.object({ server: z.string(), stderr: z.string() })),
  /** Set when the arm asked for one, and its browser was Kernel's. */
  video: videoSchema.optional(),
});
export type TrialDetail = z.infer<typeof detailSchema>;

export const recordSchema = summarySchema.extend({ detail: detailSchema });
export type TrialRecord = z.infer<typeof recordSchema>;
