/** A trial as a tree of Braintrust spans. Pure, and built from records alone. */
import { callsOf } from "../../formats/calls.js";
import type { Picture } from "../../records/attachments.js";
import { isSuccess, type Run, type Trial } from "../../records/run.js";
import type { ToolCall, TrialDetail, TrialSummary, Turn } from "../../formats/record.js";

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
  const detail = record && run.detail(record.id);
  const start = secondsOf(record?.startedAt ?? run.plan?.createdAt) ?? 0;
  const end = secondsOf(record?.finishedAt) ?? start;
  const refs = run.plan?.arms.find(({ name }) => name === arm)?.refs ?? [];
  const pictures = record && detail ? run.pictures(record.id, detail) : [];
  const shared = new Map(pictures.filter((one) => one.shared).map((one) => [one.call, one]));
  return {
    key: "trial",
    name: `${task} (${arm}, attempt ${attempt})`,
    type: "eval",
    start,
    end,
    event: {
      input: { task, goal: detail?.goal ?? null },
      output: { status, score: record?.score ?? null, notes: detail?.notes ?? {} },
      ...(detail?.facts.length && { expected: { facts: detail.facts } }),
      ...(record?.error && { error: `${record.error.type}: ${record.error.message}` }),
      ...(record?.status === "graded" && { scores: scoresOf(record, unscored) }),
      metrics: record ? metricsOf(record) : {},
      metadata: {
        ...{ arm, task, site, attempt, status, run_complete: isComplete },
        commits: Object.fromEntries(refs.map((ref) => [ref.arg, ref.commit])),
        retries: trial.retried.length,
        ...(record && metadataOf(record, run)),
      },
      tags: isComplete ? [status] : [status, "incomplete-run"],
    },
    picture: shared.get(null),
    children: record && detail ? childrenOf(record, detail, start, shared) : [],
  };
}

/** Braintrust takes scores from 0 to 1. Other rewards are in the metadata. */
function scoresOf({ rewards, score }: TrialSummary, unscored: Set<string>): Record<string, number> {
  const inRange = Object.entries(rewards).filter(([name]) => !unscored.has(name));
  return { ...Object.fromEntries(inRange), success: isSuccess(score) ? 1 : 0 };
}

function metricsOf(record: TrialSummary): Record<string, number> {
  const { input, cached, output } = record.tokens;
  const figures = Object.entries({
    prompt_tokens: input,
    prompt_cached_tokens: cached,
    completion_tokens: output,
    tokens: input === null || output === null ? null : input + output,
    estimated_cost: record.costUsd,
    agent_seconds: record.agentSeconds,
    tool_calls: record.calls?.total ?? null,
  });
  return Object.fromEntries(figures.filter((one): one is [string, number] => one[1] !== null));
}

function metadataOf(record: TrialSummary, run: Run): Record<string, unknown> {
  const judged = run.judgements?.verdicts[record.id];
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
    browser_cost_usd: record.browser.costUsd,
    withheld: record.withheld,
    ...(judged && { judge: { verdict: judged.verdict, reason: judged.reason } }),
  };
}

function childrenOf(
  record: TrialSummary,
  detail: TrialDetail,
  trialStart: number,
  pictures: Map<number | null, Picture>,
): Span[] {
  const phases = detail.phases.map(({ name, startedAt, finishedAt }, index): Span => {
    const start = secondsOf(startedAt) ?? trialStart;
    const end = secondsOf(finishedAt) ?? start;
    return { key: `phase-${index}`, name, type: "task", start, end, event: {}, children: [] };
  });
  // A resume replaces an infra trial, and any steps that the new try lacked would stay behind.
  if (record.status === "infra") return phases;
  const agentStart = secondsOf(record.agentStartedAt) ?? trialStart;
  const calls = callsOf(detail).map((call) => ({
    ...callSpan(call, `${call.nested ? "site-call" : "call"}-${call.index}`, agentStart),
    picture: call.nested ? undefined : pictures.get(call.index),
  }));
  const turns = turnSpans(detail.trajectory, calls, agentStart, record.calls === null);
  const agents = phases.filter((phase) => phase.name === "agent");
  if (agents.length === 0) return [...phases, ...turns, ...calls];
  for (const step of [...turns, ...calls]) {
    (agents.findLast((phase) => phase.start <= step.start) ?? agents[0]!).children.push(step);
  }
  return phases;
}

function callSpan(call: ToolCall, key: string, fallbackStart: number): Span {
  const start = secondsOf(call.startedAt) ?? fallbackStart;
  const error =
    call.ok === null ? "No answer when the trial ended." : "The tool reported an error.";
  return {
    key,
    name: call.tool,
    type: "tool",
    start,
    end: start + (call.durationMs ?? 0) / 1000,
    event: {
      input: parsed(call.arguments),
      output: call.result,
      ...(!call.ok && { error }),
      metadata: { server: call.server },
    },
    children: [],
  };
}

/** A turn is stamped when the model answered, so it starts when the last thing before it ended. */
function turnSpans(turns: Turn[], calls: Span[], agentStart: number, withTools: boolean): Span[] {
  let previous = agentStart;
  return turns.flatMap((turn, index): Span[] => {
    if (turn.source !== "agent") return [];
    const end = secondsOf(turn.at) ?? previous;
    const lastCall = calls.findLast((call) => call.end <= end)?.end ?? previous;
    const start = Math.min(end, Math.max(previous, lastCall));
    previous = end;
    const key = `turn-${index}`;
    const requests = turn.toolCalls.map((call) => ({ ...call, arguments: parsed(call.arguments) }));
    // With no call log, the trajectory gives the calls but not their timing.
    const children = (withTools ? requests : []).map(
      ({ name, arguments: input, result: output }, position): Span => ({
        ...{ key: `${key}-call-${position}`, name, type: "tool", start: end, end },
        ...{ event: { input, output }, children: [] },
      }),
    );
    // The root's metrics are the trial's totals; metrics here would be counted a second time.
    const metadata = { tokens: turn.tokens, cost_usd: turn.costUsd };
    const event = { output: { message: turn.message, tool_calls: requests }, metadata };
    return [{ key, name: "model turn", type: "llm", start, end, event, children }];
  });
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
