/**
 * What the judge sees of a trial: the task, the answer, and its steps as they were recorded. It is
 * an allow-list, without the names of the arm and its tools, the agent's reasoning and its claim.
 */
import type { CallStep, Step, TrialDetail, TrialSummary } from "../formats/record.js";
import type { Scoring } from "../formats/scoring.js";
import type { Picture } from "../records/attachments.js";
import { isSuccess, type Run } from "../records/run.js";
import { answerIn } from "../records/scores.js";
import { FINALIZE_FILE, FINALIZE_SERVER } from "../tasks/outcomes.js";

/** The last one, and those before it. */
const PICTURES_SHOWN = 4;

export interface JudgeStep {
  /** The arguments. Empty for what an agent was shown without a call. */
  call: string;
  result: string;
}

export interface JudgeInput {
  goal: string;
  facts: string[];
  answer: string;
  steps: JudgeStep[];
}

/** A verdict that needs no model. */
export interface Settled {
  verdict: "failure" | "unjudged";
  reason: string;
}

/** `record` is as recorded. */
export function judgeInputOf(
  record: TrialSummary,
  detail: TrialDetail | null,
  place: Scoring["answer"],
): JudgeInput | Settled {
  const unjudged = (reason: string): Settled => ({ verdict: "unjudged", reason });
  if (!detail?.goal) return unjudged("The record does not hold the task.");
  const needed = /^(all text|(detail\.)?(goal|facts|answer|notes))/;
  if (record.withheldFields.some(({ field }) => needed.test(field))) {
    return unjudged("Text was withheld from the record.");
  }
  const answer = answerIn(detail, place);
  if (!answer) {
    return isSuccess(record.score)
      ? unjudged("The record does not hold the answer.")
      : { verdict: "failure", reason: "The agent handed in no answer." };
  }
  // A path on the host names the arm. The name alone stays, as a page may use the same word.
  const withoutArm = (text: string): string =>
    text.replaceAll(`${record.runId}-${record.arm}`, `${record.runId}`);
  const steps = detail.calls
    .flatMap((step) => shownOf(step, place))
    .map(({ call, result }) => ({ call: withoutArm(call), result: withoutArm(result) }));
  return { goal: detail.goal, facts: detail.facts, answer, steps };
}

function shownOf(step: Step, place: Scoring["answer"]): JudgeStep[] {
  if (step.kind === "turn") return step.observation ? [{ call: "", result: step.observation }] : [];
  if (handsInAnswer(step, place)) return [];
  const result = step.result ?? "(no result)";
  const call = `a tool was given ${step.arguments}`;
  return [{ call, result: step.ok === false ? `(failed) ${result}` : result }];
}

/** Such a call holds the claimed outcome, which its reply may echo. */
function handsInAnswer(call: CallStep, place: Scoring["answer"]): boolean {
  if (!place || call.via === "page") return false;
  const field = `${JSON.stringify(place.otherwise ?? place.field)}:`;
  if (place.note !== FINALIZE_FILE) return call.arguments.includes(field);
  // An agent may make it from inside a tool of its own, which then names it.
  const named = new RegExp(`\\b(?:mcp_+)?${FINALIZE_SERVER}[_./]+finalize\\b`);
  return call.via === "mcp"
    ? call.server === FINALIZE_SERVER
    : call.tool === "finalize" || named.test(`${call.tool} ${call.arguments}`);
}

/** The last picture and a few others, spread over the trial, as far as this machine has them. */
export function picturesShown(
  { plan }: Pick<Run, "plan">,
  pictures: Picture[],
): { caption: string; data: Buffer }[] {
  // Such a suite's pages hold what must not leave the machine, and a picture cannot be redacted.
  if (plan?.redaction === "strict") return [];
  const distinct = pictures.filter(
    ({ file }, index) => pictures.findLastIndex((other) => other.file === file) === index,
  );
  const count = Math.min(PICTURES_SHOWN, distinct.length);
  return Array.from({ length: count }).flatMap((_, index) => {
    const picture = distinct[Math.ceil(((index + 1) * distinct.length) / count) - 1]!;
    const caption = `The page ${picture.step === null ? "at the end" : "during the task"}:`;
    const data = picture.read()?.data;
    return data ? { caption, data } : [];
  });
}
