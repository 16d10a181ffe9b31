/** Valid records, plans and runs with plain defaults. No test runner is needed to use them. */
import { PLAN, type Block, type Plan, type PlannedArm, type Wave } from "../../src/formats/plan.js";
import type { Run, Trial } from "../../src/records/run.js";
import { RECORD, type TrialDetail, type TrialRecord } from "../../src/formats/record.js";
import type { CallStep, TurnStep } from "../../src/formats/record.js";
import type { ToolTallies } from "../../src/formats/calls.js";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { attemptsByTask } from "../../src/formats/waves.js";

export function aDetail(fields: Partial<TrialDetail> = {}): TrialDetail {
  const empty = { facts: [], phases: [], calls: [], answer: null, notes: {}, serverLogs: [] };
  return { goal: "Find the cheapest lamp.", ...empty, ...fields };
}

export function aTurn(fields: Partial<TurnStep> = {}): TurnStep {
  const unknown = { tokens: { input: null, cached: null, output: null }, costUsd: null };
  return { kind: "turn", source: "agent", at: null, message: "", ...unknown, ...fields };
}

/** An MCP call that worked. */
export function aCall(fields: Partial<CallStep> = {}): CallStep {
  return {
    ...{ kind: "call", via: "mcp", server: "web", tool: "look", arguments: "{}" },
    ...{ result: "Done.", ok: true, startedAt: "2026-01-05T10:00:30.000Z", durationMs: 100 },
    ...fields,
  };
}

export function aTally(fields: Partial<ToolTallies[string]> = {}): ToolTallies[string] {
  return { via: "mcp", calls: 1, failed: 0, durationsMs: [], resultChars: [], ...fields };
}

/** The summary of a trial whose page offered `name`, with so many calls of it. */
export function aPageTool(name: string, calls = 0, failed = 0) {
  const byTool = calls > 0 ? { [name]: aTally({ via: "page", calls, failed }) } : {};
  return {
    calls: { total: Math.max(1, calls), byTool, pending: 0, lastReturnedAt: null },
    offeredTools: { [name]: { via: "page", definitionChars: null } },
    pageTools: { reregistrations: 0, unobserved: null },
  } satisfies Partial<TrialRecord>;
}

/** Graded with score 1, unless `score` or `status` says otherwise. */
export function aRecord(fields: Partial<TrialRecord> = {}): TrialRecord {
  const { arm = "base", task = "task-1", attempt = 1, status = "graded" } = fields;
  const score = status === "graded" ? (fields.score ?? 1) : null;
  const outage = { type: "RuntimeError", message: "No browser", kind: "environment" as const };
  return {
    ...RECORD,
    id: `${task}__${arm}-${attempt}`,
    runId: "run-1",
    planId: "plan-1",
    arm,
    task,
    attempt,
    site: null,
    status,
    score,
    scoreName: null,
    rewards: score === null ? {} : { reward: score },
    checks: [],
    error: status === "infra" ? outage : null,
    agent: { name: "codex", version: "1.0.0", model: "model-1" },
    configHash: "0123abcd",
    startedAt: "2026-01-05T10:00:00.000Z",
    finishedAt: "2026-01-05T10:01:30.000Z",
    agentStartedAt: status === "infra" ? null : "2026-01-05T10:00:20.000Z",
    agentSeconds: status === "infra" ? null : 60,
    timeLimitSeconds: 900,
    timedOut: false,
    costUsd: status === "infra" ? null : 0.05,
    tokens: { input: null, cached: null, output: null },
    browser: { seconds: null, costUsd: null },
    calls: null,
    offeredTools: {},
    hiddenTools: [],
    pageTools: null,
    withheldFields: [],
    detail: aDetail(),
    ...fields,
  };
}

export function anArm(name: string, fields: Partial<PlannedArm> = {}): PlannedArm {
  return {
    name,
    origin: { arm: name, varied: {} },
    agent: "codex",
    model: "model-1",
    agentVersion: "1.0.0",
    agentKwargs: {},
    agentEnv: [],
    disableWebSearch: false,
    toolset: "playwright-mcp",
    toolsetArgs: {},
    refs: [],
    browser: {},
    configurator: null,
    configuratorArgs: {},
    configHash: "0123abcd",
    ...fields,
  };
}

/** A first wave with these blocks on each shard. */
export function aWave(shards: Block[][], fields: Partial<Wave> = {}): Wave {
  return {
    number: 1,
    createdAt: "2026-01-05T09:59:00.000Z",
    slots: 2,
    maxParallel: 1,
    shards: shards.map((blocks, index) => ({
      index: index + 1,
      estimatedSeconds: 900,
      maxCostUsd: null,
      blocks,
    })),
    ...fields,
  };
}

/** A one-shard plan of every arm, task and attempt that `records` mention. */
export function aPlan(records: TrialRecord[] = [aRecord()], fields: Partial<Plan> = {}): Plan {
  const arms = [...new Set(records.map((record) => record.arm))];
  const sites = new Map(records.map((record) => [record.task, record.site]));
  const attempts = records.reduce((most, record) => Math.max(most, record.attempt), 1);
  const tasks = [...sites].map(([id, site]) => ({
    id,
    site,
    timeLimitSeconds: 900,
    estimatedSeconds: 900,
  }));
  const blocks = tasks.flatMap(({ id }) =>
    Array.from({ length: attempts }, (_, index) => ({ task: id, attempt: index + 1 })),
  );
  return {
    ...PLAN,
    runId: "run-1",
    id: "plan-1",
    createdAt: "2026-01-05T09:59:00.000Z",
    date: "2026-01-05",
    request: {},
    benchmark: { name: "example", description: "", suite: "example", suiteArgs: {} },
    environment: "local",
    browser: fields.environment === "kernel" ? "kernel" : "chromium",
    images: { base: "node:22-bookworm-slim", registry: null },
    scoring: DEFAULT_SCORING,
    redaction: "default",
    screenshots: "off",
    secretNames: [],
    arms: arms.map((name) => anArm(name)),
    comparisons: arms.slice(1).map((treatment) => ({ baseline: arms[0]!, treatment })),
    tasks,
    chosen: { failedIn: null, sampleOf: null },
    fingerprint: null,
    skipped: [],
    settings: {},
    limits: {
      concurrency: 1,
      maxBrowsers: arms.length,
      deadlineMinutes: null,
      maxCostUsd: null,
      retries: 2,
      createsPerMinute: 10,
    },
    waves: [aWave([blocks], { slots: arms.length })],
    ...fields,
  };
}

/** A run with one trial per record. A planned trial with no record is "not run". */
export function aRun(records: TrialRecord[], fields: Partial<Run> = {}): Run {
  const plan = fields.plan ?? aPlan(records);
  const byTrial = new Map(records.map((r) => [`${r.arm}/${r.task}/${r.attempt}`, r]));
  const byId = new Map(records.map((record) => [record.id, record]));
  const arms = plan.arms.map((arm) => arm.name);
  const attempts = attemptsByTask(plan.waves);
  const trials = plan.tasks.flatMap(({ id: task, site }) =>
    Array.from({ length: attempts.get(task) ?? 0 }, (_, index) => index + 1).flatMap((attempt) =>
      arms.map((arm): Trial => {
        const record = byTrial.get(`${arm}/${task}/${attempt}`) ?? null;
        return {
          arm,
          task,
          attempt,
          site,
          status: record?.status ?? "not_run",
          record,
          retried: [],
        };
      }),
    ),
  );
  return {
    plan,
    arms,
    comparisons: plan.comparisons,
    scoring: plan.scoring,
    trials,
    problems: [],
    outcomes: [],
    judgements: null,
    detail: (id) => byId.get(id)?.detail ?? null,
    pictures: () => [],
    ...fields,
  };
}
