/** The plan: a spec that is fixed when the run starts, and its waves so far. It holds no secret. */
import * as z from "zod";
import { gateSchema } from "./gate.js";
import { scoringSchema } from "./scoring.js";
import { runRequestSchema } from "./request.js";

export const PLAN = { format: "kernel-benchmarks/plan", version: 3 } as const;

/** Among an arm's refs, that of the repository which its agent comes from. */
export const AGENT_REF = "agent_kwargs.ref";

const table = z.record(z.string(), z.unknown());

/** An arm's `[tools]`, without the keys that say nothing. Names are globs. */
const toolRules = z.object({
  only: z.array(z.string()).optional(),
  hide: z.array(z.string()).optional(),
  describe: z.record(z.string(), z.string()).optional(),
});
export type ToolRules = z.infer<typeof toolRules>;

const commit = z.string().regex(/^[0-9a-f]{40}$/);

/** The commit of the project that an arm's own sources are taken from. */
const armVersion = z.object({
  commit,
  /** By task, the site that it serves, with its folder from the repository's top. */
  sites: z.record(z.string(), z.object({ folder: z.string(), command: z.string().optional() })),
});
export type ArmVersion = z.infer<typeof armVersion>;

const arm = z.object({
  name: z.string(),
  /** The arm file that it was made from, and its value of each key that the run varied. */
  origin: z.object({ arm: z.string(), varied: table }),
  /** A Harbor agent's name, an import path, or one of ours. */
  agent: z.string(),
  model: z.string().nullable(),
  agentVersion: z.string().nullable(),
  agentKwargs: table,
  /** Names of further host variables that the agent needs. */
  agentEnv: z.array(z.string()),
  /** The model's endpoint, where it is not the provider's, and the variable with its key. */
  baseUrl: z.string().optional(),
  apiKeyEnv: z.string().optional(),
  /** Added to every task's prompt. */
  instruction: z.string().optional(),
  disableWebSearch: z.boolean(),
  /** The most requests to its model that a trial's agent may make. */
  maxSteps: z.number().int().optional(),
  toolset: z.string().nullable(),
  /** With each git ref replaced by its commit id. */
  toolsetArgs: table,
  /** `arg` is a key of the toolset's args, or `AGENT_REF`. */
  refs: z.array(
    z.object({ arg: z.string(), repository: z.string(), ref: z.string(), commit: z.string() }),
  ),
  browser: table,
  /** Bash that provides a trial's browser, outside its sandbox, and the variables that it gets. */
  browserCommand: z.string().optional(),
  browserEnv: z.array(z.string()).optional(),
  /** Asks Kernel for a video of each trial. */
  video: z.literal(true).optional(),
  /** Pages may register WebMCP tools, and the toolset offers them. */
  webmcp: z.literal(true).optional(),
  tools: toolRules.optional(),
  version: armVersion.optional(),
  configurator: z.string().nullable(),
  configuratorArgs: table,
  /** Covers all of the above but the name, origin and refs, where trials run, and the arm's files. */
  configHash: z.string(),
});
export type PlannedArm = z.infer<typeof arm>;

const task = z.object({
  id: z.string(),
  site: z.string().nullable(),
  split: z.string().optional(),
  /** The name of the score that its verifier gives, where that is not the suite's. */
  score: z.string().optional(),
  /** The tools whose calls its checks expect, as `TaskInfo` has them. */
  expectedTools: z.array(z.string()).optional(),
  timeLimitSeconds: z.number(),
  /** One trial, set-up included. */
  estimatedSeconds: z.number(),
});
export type PlannedTask = z.infer<typeof task>;

/** One task's browser under one arm: the arm's settings with the configurator's answer on top. */
const taskSettings = z.object({
  browser: table,
  steering: z.string().nullable(),
  provenance: table,
  /** A shard refuses to run a task whose instruction has changed since it was planned. */
  instructionHash: z.string().optional(),
});
export type TaskSettings = z.infer<typeof taskSettings>;

/** `attempt` counts from 1. `arms` is set for a block of an earlier wave: those left to run. */
const block = z.object({
  task: z.string(),
  attempt: z.number().int(),
  arms: z.array(z.string()).optional(),
});
export type Block = z.infer<typeof block>;

const shard = z.object({
  /** Counts from 1. */
  index: z.number().int(),
  estimatedSeconds: z.number(),
  /** Its share of the cost cap. */
  maxCostUsd: z.number().nullable(),
  /** In starting order. */
  blocks: z.array(block),
});
export type Shard = z.infer<typeof shard>;

/** A list of blocks, placed on shards. */
const wave = z.object({
  /** Counts from 1, and names its shards. A workflow that is run again may plan a number twice. */
  number: z.number().int(),
  createdAt: z.string(),
  /** Trials at once in one shard. */
  slots: z.number().int(),
  maxParallel: z.number().int(),
  shards: z.array(shard),
});
export type Wave = z.infer<typeof wave>;

const limits = z.object({
  /** Trials at once per arm, in each shard. */
  concurrency: z.number().int(),
  maxBrowsers: z.number().int(),
  deadlineMinutes: z.number().nullable(),
  maxCostUsd: z.number().nullable(),
  /** Further tries after an infra error. */
  retries: z.number().int(),
  /** Browser creates per minute over the whole run. */
  createsPerMinute: z.number(),
});
export type Limits = z.infer<typeof limits>;

const images = z.object({
  /** Supplies Node to every task image, and is the base of those that name no other. */
  base: z.string(),
  /** A repository to push task images to, so that trials pull instead of building. */
  registry: z.string().nullable(),
});
export type Images = z.infer<typeof images>;

/** All that plugins put into the tasks. It is the same on any day and any machine. */
const fingerprint = z.object({
  /** A hash by arm, task and part. It is empty for a part that is made differently each time. */
  tasks: z.record(z.string(), z.record(z.string(), z.record(z.string(), z.string()))),
  /** By task, a hash of what its suite alone made. Version 2 has none. */
  suite: z.record(z.string(), z.string()).optional(),
  /** A hash of each file and setting in those parts: one that is not here can be named as changed. */
  pieces: z.array(z.string()),
  /** Our own bundled programs. A run may go on under others, and its report then says so. */
  programs: z.string(),
});
export type Fingerprint = z.infer<typeof fingerprint>;

/** What narrowed the tasks, other than their names. */
const chosen = z.object({
  /** The id of the run in which they failed. */
  failedIn: z.string().nullable(),
  /** How many tasks they are a sample of. */
  sampleOf: z.number().int().nullable(),
});

/** All that could differ between shards, settled once. */
const spec = z.object({
  runId: z.string(),
  /** A hash of the run id and all that can change a result. Records carry it. */
  id: z.string(),
  createdAt: z.string(),
  date: z.string(),
  /** What the user asked for. Null for a run of version 1 or 2, which did not keep it. */
  request: runRequestSchema.nullable(),
  benchmark: z.object({
    name: z.string(),
    description: z.string(),
    suite: z.string(),
    suiteArgs: table,
    /** The commit whose tasks and plugins are used, when they are not the working folder's. */
    commit: commit.optional(),
  }),
  environment: z.string(),
  browser: z.string(),
  images,
  scoring: scoringSchema,
  redaction: z.enum(["default", "strict"]),
  /** Private ones stay on the machine that took them. */
  screenshots: z.enum(["off", "private", "shared"]),
  /** Names of the host variables that the run uses. Their values are masked everywhere. */
  secretNames: z.array(z.string()),
  arms: z.array(arm),
  comparisons: z.array(z.object({ baseline: z.string(), treatment: z.string() })),
  tasks: z.array(task),
  chosen,
  skipped: z.array(z.object({ id: z.string(), reason: z.string() })),
  /** By arm, then task. */
  settings: z.record(z.string(), z.record(z.string(), taskSettings)),
  /** What the cost cap counts for the configurators that gave those settings. */
  configuratorsUsd: z.number().optional(),
  /** Null where none was taken: the run is then held to its instructions alone. */
  fingerprint: fingerprint.nullable(),
});
export type Spec = z.infer<typeof spec>;

export const planSchema = z.object({
  format: z.literal(PLAN.format),
  version: z.literal(PLAN.version),
  ...spec.shape,
  /** Those in force: a resume may change them. */
  limits,
  /** Only ever appended. The planned trials are the union of their blocks. */
  waves: z.array(wave).min(1),
  /** Set when the run is a gate's. */
  gate: gateSchema.optional(),
});
export type Plan = z.infer<typeof planSchema>;
