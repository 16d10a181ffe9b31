/** Why a trial did not succeed, in one line that every output shares. */
import { callsOf, type Call } from "../../formats/calls.js";
import { SCORES } from "../../formats/checks.js";
import type { TrialDetail, TrialSummary } from "../../formats/record.js";
import { isSuccess, succeeded, type Run, type Trial } from "../../records/run.js";
import { isJudgedScore, lastWords, scoreNameOf } from "../../records/scores.js";
import { clip, errorText, seconds } from "../../util/format.js";
import { withoutStack } from "../../util/text.js";
import { idOf, type TrialId } from "./facts.js";

const MAX_REASON_LENGTH = 300;
/** For each of a check's two sides, so that a long one cannot push the other out. */
const MAX_SIDE_LENGTH = 110;

type Source = Pick<Run, "scoring" | "judgements" | "detail">;

/** A graded trial that did not succeed. Infra errors and ungraded trials are among the warnings. */
export type Failure = TrialId & { reason: string };

/** A reason may take a trial's long text from disk, which is too slow for a huge run. */
export const MAX_FAILURES = 200;

export function listFailures(run: Run): Failure[] {
  const failed = run.trials.filter((trial) => trial.status === "graded" && !succeeded(trial));
  return failed.slice(0, MAX_FAILURES).map((trial) => explained(run, trial));
}

export function explained(run: Run, trial: Trial): Failure {
  return { ...idOf(trial), reason: failureReason(run, trial.record)! };
}

/**
 * Plain text; null for a success. Pass `trial.record`, which is null when the trial was not run.
 * The long text is read only when nothing else explains the result.
 */
export function failureReason(run: Source, record: TrialSummary | null): string | null {
  if (record?.status === "graded" && isSuccess(record.score)) return null;
  return oneLine(record ? explain(run, record) : "Not run.", MAX_REASON_LENGTH);
}

function explain(run: Source, record: TrialSummary): string {
  const error = errorText(record);
  if (record.status === "infra") return error ?? "No error was recorded.";
  const name = scoreNameOf(record, run.scoring);
  const judged = isJudgedScore(name) ? run.judgements?.verdicts[record.id] : undefined;
  if (record.status === "ungraded") {
    if (isJudgedScore(name) && (judged || !error)) {
      return `Undecided. ${judged?.reason ?? 'It has no verdict yet. Run "bench judge".'}`;
    }
    return error ?? noScore(record, name);
  }
  const causes = [
    record.timedOut &&
      `Timed out after ${seconds(record.timeLimitSeconds ?? record.agentSeconds)}.`,
    // Checks do not decide a claim or a verdict, so they do not explain one.
    name !== SCORES.judge && name !== SCORES.claimed && failedChecks(record),
    judged?.verdict === "failure" && `The judge: ${judged.reason}`,
    !record.timedOut && error,
  ].filter(Boolean);
  if (causes.length > 0) return causes.join(" ");
  const score = `Scored ${Number(record.score?.toPrecision(4))} on "${name}".`;
  const detail = run.detail(record.id);
  const account = detail && fromDetail(detail, run);
  return account && record.score === 0 ? account : `${score} ${account ?? ""}`;
}

function noScore({ rewards }: TrialSummary, name: string): string {
  const others = Object.keys(rewards).map((key) => `"${key}"`);
  const hint = others.length > 0 ? ` Choose with --score from: ${others.join(", ")}.` : "";
  return `The verifier left no "${name}".${hint}`;
}

export function failedChecks({ checks }: Pick<TrialSummary, "checks">): string | undefined {
  const [first, ...others] = checks.filter((check) => !check.ok);
  if (!first) return undefined;
  const [wanted, saw] = [first.wanted, first.saw].map(
    (text) => oneLine(text, MAX_SIDE_LENGTH) || "nothing",
  );
  const also = others.length > 0 ? ` Also failed: ${others.map((c) => c.check).join(", ")}.` : "";
  return `The ${first.check} check failed: wanted ${wanted}, saw ${saw}.${also}`;
}

function fromDetail(detail: TrialDetail, { scoring }: Source): string | undefined {
  const calls = callsOf(detail);
  const failed = calls.findLast((call) => call.ok === false);
  const words = lastWords(detail, scoring);
  // If the same tool worked later, the agent's last message explains more than the failed call.
  if (failed && !(words && workedLater(failed, calls))) {
    return `The call to ${failed.name} failed: ${failed.result || "no message"}`;
  }
  return words ? `The agent said: ${words}` : undefined;
}

function workedLater(failed: Call, calls: Call[]): boolean {
  return calls.slice(calls.indexOf(failed)).some((call) => call.name === failed.name && call.ok);
}

function oneLine(text: string, maxLength: number): string {
  return clip(
    withoutStack(text)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
    maxLength,
  );
}
