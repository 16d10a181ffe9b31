/** A trial as Braintrust spans. Pure, and built from records alone. */
import type { Picture } from "../../records/attachments.js";
import { isSuccess, triesOf, type Run, type Trial } from "../../records/run.js";
import type { TrialSummary } from "../../formats/record.js";
import { clip, trialName } from "../../util/format.js";
import { parseJson } from "../../util/json.js";
import { trialModel, type TrialCall, type TrialModel, type TrialTurn } from "../trial.js";
import { sum } from "../../stats/summary.js";

/** A record keeps far more of a result than a row needs to show. */
const MAX_TEXT_LENGTH = 20_000;

type Figures = Record<string, number>;

export interface Span {
  /** Unique within the trial, and the same each time it is published. */
  key: string;
  name: string;
  type: "eval" | "task" | "llm" | "tool";
  /** Seconds since the epoch. */
  start: number;
  end: number;
  /** Only the trial's own span has none. */
  parent?: Span;
  /** The page when the span ended. */
  picture?: Picture;
  metrics?: Figures;
  metadata?: Record<string, unknown>;
  /** Braintrust's other fields, such as `input`, `output` and `scores`. */
  [field: string]: unknown;
}

/** What each trial's row says of the whole run. */
export interface RunFacts {
  isComplete: boolean;
  /** Rewards that leave 0 to 1 in some trial, such as counts. They are scores in none. */
  unscored: Set<string>;
}

export function runFacts({ trials }: Run): RunFacts {
  const rewards = trials.flatMap(({ status, record }) =>
    record && status !== "infra" ? Object.entries(record.rewards) : [],
  );
  return {
    isComplete: trials.every(({ status }) => status === "graded"),
    unscored: new Set(rewards.filter(([, value]) => value < 0 || value > 1).map(([name]) => name)),
  };
}

export function commitsOf({ plan }: Run, arm: string): Record<string, string> {
  const refs = plan?.arms.find(({ name }) => name === arm)?.refs ?? [];
  return Object.fromEntries(refs.map((ref) => [ref.arg, ref.commit]));
}

/** The trial's own span comes first. */
export function spansOf(run: Run, trial: Trial, { isComplete, unscored }: RunFacts): Span[] {
  const { arm, task, attempt, site, status, record } = trial;
  const model = trialModel(run, trial);
  const start = secondsOf(record?.startedAt ?? run.plan?.createdAt) ?? 0;
  const root: Span = {
    key: "trial",
    name: trialName(trial),
    type: "eval",
    start,
    end: secondsOf(record?.finishedAt) ?? start,
    picture: ifShared(model.lastPicture),
    // Rows line up across experiments by equal input, and a goal may hold the day's date.
    input: { task },
    output: { status, score: record?.score ?? null, notes: model.notes },
    expected: model.facts.length > 0 ? { facts: model.facts } : undefined,
    error: record?.error ? `${record.error.type}: ${record.error.message}` : undefined,
    scores: record?.status === "graded" ? scoresOf(record, unscored) : undefined,
    metrics: known({ agent_seconds: model.agentSeconds, tool_calls: model.calls }),
    metadata: {
      ...{ arm, task, site, attempt, status, goal: model.goal, run_complete: isComplete },
      commits: commitsOf(run, arm),
      retries: trial.retried.length,
      ...(record && metadataOf(record, model)),
    },
    tags: isComplete ? [status] : [status, "incomplete-run"],
  };
  return record ? [root, ...spansBelow(root, record, model), ...retriesSpan(root, trial)] : [root];
}

function ifShared(picture?: Picture): Picture | undefined {
  return picture?.shared ? picture : undefined;
}

/** Braintrust takes scores from 0 to 1. Other rewards are in the metadata. */
function scoresOf({ rewards, score }: TrialSummary, unscored: Set<string>): Figures {
  const inRange = Object.entries(rewards).filter(([name]) => !unscored.has(name));
  return { ...Object.fromEntries(inRange), success: isSuccess(score) ? 1 : 0 };
}

function known(figures: Record<string, number | null>): Figures {
  return Object.fromEntries(
    Object.entries(figures).filter((one): one is [string, number] => one[1] !== null),
  );
}

function usageOf({ tokens, costUsd }: Pick<TrialSummary, "tokens" | "costUsd">): Figures {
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
    ([name, value]) => Math.abs(sum(steps.map((span) => span.metrics?.[name] ?? 0)) - value) < 1e-6,
  );
  const all = steps.map((span) =>
    span.type === "llm"
      ? { ...span, metrics: addsUp ? span.metrics : {}, metadata: { ...span.metadata, model } }
      : span,
  );
  const usage = { key: "usage", name: "model usage", metrics: total, metadata: { model } };
  return addsUp ? all : [...all, { ...usage, type: "llm", start, end: start }];
}

/** Tries that hit an infra error were paid for too. One key serves all, so a resume counts none twice. */
function retriesSpan(parent: Span, trial: Trial): Span[] {
  const lost = triesOf(trial).filter((one) => one !== trial.record || one.status === "infra");
  const metrics: Figures = {};
  for (const [name, value] of lost.flatMap((one) => Object.entries(usageOf(one)))) {
    metrics[name] = (metrics[name] ?? 0) + value;
  }
  if (Object.keys(metrics).length === 0) return [];
  const { start } = parent;
  return [{ key: "retries", name: "other tries", type: "llm", start, end: start, parent, metrics }];
}

function metadataOf(record: TrialSummary, { judged, withheld }: TrialModel): object {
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

/** The phases, and the steps within the agent's. */
function spansBelow(root: Span, record: TrialSummary, model: TrialModel): Span[] {
  const phases = model.phases.map(({ name, startedAt, finishedAt }, index): Span => {
    const start = secondsOf(startedAt) ?? root.start;
    const end = secondsOf(finishedAt) ?? start;
    return { key: `phase-${index}`, name, type: "task", start, end, parent: root };
  });
  // A resume replaces an infra trial, and any steps that the new try lacked would stay behind.
  if (record.status === "infra") return phases;
  const agentStart = secondsOf(record.agentStartedAt) ?? root.start;
  const agents = phases.filter((phase) => phase.name === "agent");
  const steps = withUsage(stepSpans(model, agentStart), record, agentStart).map((step) => ({
    ...step,
    parent: agents.findLast((phase) => phase.start <= step.start) ?? agents[0] ?? root,
  }));
  return [...phases, ...steps];
}

function stepSpans(model: TrialModel, agentStart: number): Span[] {
  const spans: Span[] = [];
  let requests: unknown[] = [];
  let now = agentStart;
  for (const step of model.steps) {
    if (step.kind === "turn") requests = [];
    if (step.kind === "turn" && step.source !== "agent") continue;
    const span = step.kind === "turn" ? turnSpan(step, now, requests) : callSpan(step, now);
    if (step.kind === "call" && step.via !== "page") {
      requests.push({ name: step.tool, arguments: span.input });
    }
    now = Math.max(now, span.end);
    spans.push({ ...span, picture: ifShared(step.picture) });
  }
  return spans;
}

const CALL_KEYS = { mcp: "call", page: "site-call", model: "model-call" };
const CALL_ERRORS = {
  ok: undefined,
  failed: "The tool reported an error.",
  unanswered: "No answer when the trial ended.",
};

function callSpan(call: TrialCall, previousEnd: number): Span {
  const start = secondsOf(call.startedAt) ?? previousEnd;
  return {
    key: `${CALL_KEYS[call.via]}-${call.index}`,
    name: call.tool,
    type: "tool",
    start,
    end: start + (call.durationMs ?? 0) / 1000,
    // Arguments that were truncated are no longer JSON.
    input: parseJson(call.arguments) ?? call.arguments,
    output: call.result && clip(call.result, MAX_TEXT_LENGTH),
    error: CALL_ERRORS[call.state],
    metadata: { server: call.server, via: call.via },
  };
}

/** A turn is stamped when the model answered, so it starts when the step before it ended. */
function turnSpan(turn: TrialTurn, previousEnd: number, requests: unknown[]): Span {
  const end = secondsOf(turn.at) ?? previousEnd;
  const observation = turn.observation ? clip(turn.observation, MAX_TEXT_LENGTH) : undefined;
  return {
    key: `turn-${turn.step}`,
    name: "model turn",
    type: "llm",
    start: Math.min(end, previousEnd),
    end,
    output: { message: turn.message, tool_calls: requests },
    metrics: usageOf(turn),
    metadata: { tokens: turn.tokens, cost_usd: turn.costUsd, observation },
  };
}

function secondsOf(instant: string | null | undefined): number | null {
  const millis = Date.parse(instant ?? "");
  return Number.isNaN(millis) ? null : millis / 1000;
}
