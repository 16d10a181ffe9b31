/** A trial as a tree of Braintrust spans. Pure, and built from records alone. */
import type { Picture } from "../../records/attachments.js";
import { isSuccess, triesOf, type Run, type Trial } from "../../records/run.js";
import type { TrialSummary } from "../../formats/record.js";
import { clip } from "../../util/format.js";
import { trialModel, type TrialCall, type TrialModel, type TrialTurn } from "../trial.js";
import { sum } from "../../stats/summary.js";

/** A record keeps far more of a result than a row needs to show. */
const MAX_TEXT_LENGTH = 20_000;

export interface Span {
  /** Unique within the trial, and the same each time it is published. */
  key: string;
  name: string;
  type: "eval" | "task" | "llm" | "tool";
  /** Seconds since the epoch. */
  start: number;
  end: number;
  event: {
    input?: unknown;
    output?: unknown;
    expected?: unknown;
    error?: string;
    scores?: Record<string, number>;
    metrics?: Record<string, number>;
    metadata?: Record<string, unknown>;
    tags?: string[];
  };
  /** The page when the span ended. */
  picture?: Picture;
  children: Span[];
}

/** What each trial's row says of the whole run. */
export interface Whole {
  isComplete: boolean;
  /** Rewards that leave 0 to 1 in some trial, such as counts. They are scores in none. */
  unscored: Set<string>;
}

export function wholeOf({ trials }: Run): Whole {
  const rewards = trials.flatMap(({ status, record }) =>
    record && status !== "infra" ? Object.entries(record.rewards) : [],
  );
  return {
    isComplete: trials.every(({ status }) => status === "graded"),
    unscored: new Set(rewards.filter(([, value]) => value < 0 || value > 1).map(([name]) => name)),
  };
}

export function spansOf(run: Run, trial: Trial, { isComplete, unscored }: Whole): Span {
  const { arm, task, attempt, site, status, record } = trial;
  const model = trialModel(run, trial);
  const start = secondsOf(record?.startedAt ?? run.plan?.createdAt) ?? 0;
  const end = secondsOf(record?.finishedAt) ?? start;
  const refs = run.plan?.arms.find(({ name }) => name === arm)?.refs ?? [];
  return {
    key: "trial",
    name: `${task} (${arm}, attempt ${attempt})`,
    type: "eval",
    start,
    end,
    event: {
      // Rows line up across experiments by equal input, and a goal may hold the day's date.
      input: { task },
      output: { status, score: record?.score ?? null, notes: model.notes },
      ...(model.facts.length > 0 && { expected: { facts: model.facts } }),
      ...(record?.error && { error: `${record.error.type}: ${record.error.message}` }),
      ...(record?.status === "graded" && { scores: scoresOf(record, unscored) }),
      metrics: record ? metricsOf(record) : {},
      metadata: {
        ...{ arm, task, site, attempt, status, goal: model.goal, run_complete: isComplete },
        commits: Object.fromEntries(refs.map((ref) => [ref.arg, ref.commit])),
        retries: trial.retried.length,
        ...(record && metadataOf(record, model)),
      },
      tags: isComplete ? [status] : [status, "incomplete-run"],
    },
    picture: ifShared(model.lastPicture),
    children: record ? [...childrenOf(record, model, start), ...retriesSpan(trial, start)] : [],
  };
}

function ifShared(picture?: Picture): Picture | undefined {
  return picture?.shared ? picture : undefined;
}

/** Braintrust takes scores from 0 to 1. Other rewards are in the metadata. */
function scoresOf({ rewards, score }: TrialSummary, unscored: Set<string>): Record<string, number> {
  const inRange = Object.entries(rewards).filter(([name]) => !unscored.has(name));
  return { ...Object.fromEntries(inRange), success: isSuccess(score) ? 1 : 0 };
}

function known(figures: Record<string, number | null>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(figures).filter((one): one is [string, number] => one[1] !== null),
  );
}

function metricsOf({ agentSeconds, calls }: TrialSummary): Record<string, number> {
  return known({ agent_seconds: agentSeconds, tool_calls: calls?.total ?? null });
}

function usageOf({
  tokens,
  costUsd,
}: Pick<TrialSummary, "tokens" | "costUsd">): Record<string, number> {
  const { input, cached, output } = tokens;
  return known({
    prompt_tokens: input,
    prompt_cached_tokens: cached,
    completion_tokens: output,
    tokens: input === null || output === null ? null : input + output,
    estimated_cost: costUsd,
  });
}

/**
 * Braintrust's cost chart adds up spans of type `llm`. Turns carry the usage where theirs adds up
 * to the trial's, and else one further span carries it all.
 */
function withUsage(steps: Span[], record: TrialSummary, start: number): Span[] {
  const total = usageOf(record);
  const model = record.agent.model?.replace(/^[^/]+\//, "");
  const addsUp = Object.entries(total).every(
    ([name, value]) =>
      Math.abs(sum(steps.map(({ event }) => event.metrics?.[name] ?? 0)) - value) < 1e-6,
  );
  const turns = steps.map((span) => {
    if (span.type !== "llm") return span;
    const { metrics, metadata, ...event } = span.event;
    return {
      ...span,
      event: { ...event, ...(addsUp && { metrics }), metadata: { ...metadata, model } },
    };
  });
  if (addsUp) return turns;
  const event = { metrics: total, metadata: { model } };
  return [
    ...turns,
    { key: "usage", name: "model usage", type: "llm", start, end: start, event, children: [] },
  ];
}

/** Tries that hit an infra error were paid for too. One key serves all, so a resume counts none twice. */
function retriesSpan(trial: Trial, start: number): Span[] {
  const lost = triesOf(trial).filter((one) => one !== trial.record || one.status === "infra");
  const metrics: Record<string, number> = {};
  for (const [name, value] of lost.flatMap((one) => Object.entries(usageOf(one)))) {
    metrics[name] = (metrics[name] ?? 0) + value;
  }
  if (Object.keys(metrics).length === 0) return [];
  const event = { metrics };
  return [
    { key: "retries", name: "other tries", type: "llm", start, end: start, event, children: [] },
  ];
}

function metadataOf(
  record: TrialSummary,
  { judged, withheld }: TrialModel,
): Record<string, unknown> {
  return {
    record_id: record.id,
    agent: record.agent.name,
    agent_version: record.agent.version,
    model: record.agent.model,
    config_hash: record.configHash,
    // A reward behind an infra error means nothing.
    rewards: record.status === "infra" ? {} : record.rewards,
    infra_kind: record.error?.kind ?? null,
    timed_out: record.timedOut,
    tokens: record.tokens,
    cost_usd: record.costUsd,
    browser_cost_usd: record.browser.costUsd,
    withheld,
    ...(judged && { judge: judged }),
  };
}

function childrenOf(record: TrialSummary, model: TrialModel, trialStart: number): Span[] {
  const phases = model.phases.map(({ name, startedAt, finishedAt }, index): Span => {
    const start = secondsOf(startedAt) ?? trialStart;
    const end = secondsOf(finishedAt) ?? start;
    return { key: `phase-${index}`, name, type: "task", start, end, event: {}, children: [] };
  });
  // A resume replaces an infra trial, and any steps that the new try lacked would stay behind.
  if (record.status === "infra") return phases;
  const agentStart = secondsOf(record.agentStartedAt) ?? trialStart;
  const steps = withUsage(stepSpans(model, agentStart), record, agentStart);
  const agents = phases.filter((phase) => phase.name === "agent");
  if (agents.length === 0) return [...phases, ...steps];
  for (const step of steps) {
    (agents.findLast((phase) => phase.start <= step.start) ?? agents[0]!).children.push(step);
  }
  return phases;
}

const CALL_KEYS = { mcp: "call", page: "site-call", model: "model-call" };

function callSpan(call: TrialCall, fallbackStart: number): Span {
  const start = secondsOf(call.startedAt) ?? fallbackStart;
  const error =
    call.state === "unanswered"
      ? "No answer when the trial ended."
      : call.ok === false && "The tool reported an error.";
  return {
    key: `${CALL_KEYS[call.via]}-${call.index}`,
    name: call.tool,
    type: "tool",
    start,
    end: start + (call.durationMs ?? 0) / 1000,
    event: {
      input: parsed(call.arguments),
      output: call.result && clip(call.result, MAX_TEXT_LENGTH),
      ...(error && { error }),
      metadata: { server: call.server, via: call.via },
    },
    children: [],
  };
}

function stepSpans(model: TrialModel, agentStart: number): Span[] {
  const spans: Span[] = [];
  let requests: unknown[] = [];
  let now = agentStart;
  model.steps.forEach((step, place) => {
    if (step.kind === "turn") requests = [];
    if (step.kind === "turn" && step.source !== "agent") return;
    const span =
      step.kind === "turn" ? turnSpan(step, `turn-${place}`, now, requests) : callSpan(step, now);
    if (step.kind === "call" && step.via !== "page") {
      requests.push({ name: step.tool, arguments: span.event.input });
    }
    now = Math.max(now, span.end);
    spans.push({ ...span, picture: ifShared(step.picture) });
  });
  return spans;
}

/** A turn is stamped when the model answered, so it starts when the step before it ended. */
function turnSpan(turn: TrialTurn, key: string, previousEnd: number, requests: unknown[]): Span {
  const end = secondsOf(turn.at) ?? previousEnd;
  const { message, observation } = turn;
  const metadata = {
    tokens: turn.tokens,
    cost_usd: turn.costUsd,
    ...(observation && { observation: clip(observation, MAX_TEXT_LENGTH) }),
  };
  const event = { output: { message, tool_calls: requests }, metrics: usageOf(turn), metadata };
  return {
    key,
    name: "model turn",
    type: "llm",
    start: Math.min(end, previousEnd),
    end,
    event,
    children: [],
  };
}

/** Arguments that were truncated are no longer JSON. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

function secondsOf(instant: string | null | undefined): number | null {
  const millis = Date.parse(instant ?? "");
  return Number.isNaN(millis) ? null : millis / 1000;
}
