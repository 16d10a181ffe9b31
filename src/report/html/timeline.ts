import type { TrialSummary } from "../../formats/record.js";
import { clip } from "../../util/format.js";
import { secondsBetween } from "../../analysis/compare/tally.js";
import type { TrialModel } from "../trial.js";
import type { Span } from "./data.js";

const PHASES = {
  environment_setup: ["Set-up", "browser and container"],
  agent_setup: ["Set-up", "installing the agent"],
  step_setup: ["Set-up", "the task's set-up"],
  agent: ["Agent", "model and tools"],
  verifier: ["Verifier", "scoring"],
} as const;

/** Model time is the agent's time outside tool calls, so it is known only when every call was timed. */
export function timeline(
  record: TrialSummary,
  { phases, steps }: Pick<TrialModel, "phases" | "steps">,
): Span[] {
  const calls = steps.flatMap((step) => (step.kind === "call" && step.via === "mcp" ? step : []));
  const origin = record.startedAt ?? phases[0]?.startedAt ?? calls[0]?.startedAt ?? null;
  const offset = (instant: string | null): number | null => secondsBetween(origin, instant);
  const stages = phases.flatMap(({ name: phase, startedAt, finishedAt }): Span[] => {
    const [lane, name] = PHASES[phase];
    const [from, to] = [offset(startedAt), offset(finishedAt ?? record.finishedAt)];
    return from === null || to === null ? [] : [{ lane, name, from, to }];
  });
  const agentEnd = stages.findLast((span) => span.lane === "Agent")?.to;
  const tools = calls.flatMap(({ tool, startedAt, durationMs }): Span[] => {
    const from = offset(startedAt);
    if (from === null) return [];
    const to = durationMs === null ? Math.max(from, agentEnd ?? from) : from + durationMs / 1000;
    return [{ lane: "Tool calls", name: clip(tool, 60), from, to }];
  });
  const thinking = record.agent.name === "scripted" ? "Agent" : "Model";
  const split = stages.flatMap((span) =>
    span.lane === "Agent" && record.calls?.total === calls.length
      ? gaps(span, tools, thinking)
      : span,
  );
  return [...split, ...tools].map((span) => ({
    ...span,
    from: Number(span.from.toFixed(2)),
    to: Number(span.to.toFixed(2)),
  }));
}

function gaps(agent: Span, tools: Span[], lane: Span["lane"]): Span[] {
  const found: Span[] = [];
  let from = agent.from;
  const end = { from: agent.to, to: agent.to };
  for (const call of [...tools.toSorted((a, b) => a.from - b.from), end]) {
    const to = Math.min(call.from, agent.to);
    if (to > from) found.push({ lane, name: "between tool calls", from, to });
    from = Math.max(from, call.to);
  }
  return found;
}
