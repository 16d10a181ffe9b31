/** What the judge may see of a trial. It is an allow-list: no argument, name or reasoning text. */
import { callsOf, pageToolsOf } from "../formats/calls.js";
import { ANSWERED } from "../formats/checks.js";
import { isSuccess, type Run } from "../records/run.js";
import { answerIn } from "../records/scores.js";
import type { TrialDetail, TrialSummary } from "../formats/record.js";
import type { Scoring } from "../formats/scoring.js";

export type AnswerPlace = NonNullable<Scoring["answer"]>;

/** Fields of a record that the judge does not read, so that it can do without them. */
const UNSEEN_FIELDS = /^(trajectory|error|checks|pageTools|offeredTools|typedSecrets)/;

export interface JudgeInput {
  goal: string;
  facts: string[];
  answer: string;
  results: string[];
}

/** A verdict that needs no model. */
export interface Settled {
  verdict: "failure" | "unjudged";
  reason: string;
}

export function judgeInputOf(
  run: Run,
  record: TrialSummary,
  place: AnswerPlace,
): JudgeInput | Settled {
  const unjudged = (reason: string): Settled => ({ verdict: "unjudged", reason });
  const detail = run.detail(record.id);
  if (!detail?.goal) return unjudged("The record does not hold the task.");
  const answer = answerIn(detail, place);
  // Only the model-call log sees the tools of an agent that brings its own.
  const via = ANSWERED in record.rewards ? "model" : "mcp";
  const results = callsOf(detail)
    .filter((call) => call.via === via)
    // The call that hands in the answer also holds the claimed outcome, which a reply may echo.
    .filter(
      (call) => !call.arguments.includes(`${JSON.stringify(place.otherwise ?? place.field)}:`),
    )
    .flatMap((call) => call.result ?? []);
  if (record.withheldFields.some(({ field }) => isRead(field, detail, via))) {
    return unjudged("Text was withheld from the record.");
  }
  if (!answer) {
    return isSuccess(record.score)
      ? unjudged("The record does not hold the answer.")
      : { verdict: "failure", reason: "The agent handed in no answer." };
  }
  if (!record.calls) return unjudged("The trial has no call log to check its answer against.");
  const blind = blinder(namesOf(run, record, detail));
  const { goal, facts } = detail;
  return { goal, facts, answer: blind(answer), results: results.map(blind) };
}

function isRead(field: string, { calls }: TrialDetail, via: string): boolean {
  const step = calls[Number(/^detail\.calls\[(\d+)\]/.exec(field)?.[1])];
  return step ? step.kind === "call" && step.via === via : !UNSEEN_FIELDS.test(field);
}

/** Names that would give the arm away, should the agent or a tool mention them. */
function namesOf(run: Run, record: TrialSummary, detail: TrialDetail): string[] {
  return [
    ...run.arms,
    ...(run.plan?.arms.map((arm) => arm.toolset ?? "") ?? []),
    record.agent.name,
    record.agent.model ?? "",
    ...callsOf(detail).flatMap(
      ({ server, tool, via }) =>
        ({ mcp: [server, tool, `mcp__${server}__${tool}`], page: [tool], model: [] })[via],
    ),
    ...(pageToolsOf(record)?.names ?? []).map((name) => name.replace(/^.*\//, "")),
  ];
}

/** Plain words stay: an arm named "base" must not cost the judge a page's "base fare". */
function blinder(names: string[]): (text: string) => string {
  const identifiers = [...new Set(names)]
    .filter((name) => /[a-zA-Z][_\d-]|[a-z][A-Z]/.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[^\w]/g, "\\$&"));
  const pattern = new RegExp(`\\b(?:${[...identifiers, "x?webmcp\\w*"].join("|")})\\b`, "gi");
  return (text) => text.replace(pattern, "[name]");
}
