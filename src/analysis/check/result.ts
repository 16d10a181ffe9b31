/** What the trials of `bench check` say of one task. */
import { SCORES } from "../../formats/checks.js";
import type { TrialSummary } from "../../formats/record.js";
import type { PlayerNote } from "../../formats/task-check.js";
import { isSuccess } from "../../records/run.js";
import { clip, errorText, seconds } from "../../util/format.js";
import { failedChecks } from "../compare/reason.js";

export type Fault =
  "passes_untouched" | "solution_fails" | "check_throws" | "flaky" | "start_fails";

/** What is known of a task before it is tried. */
export interface Subject {
  id: string;
  /** It has checks, or its suite a verifier, that need no model. */
  isChecked: boolean;
  /** The judge has a say too, so that its checks need not fail an idle agent by themselves. */
  hasFacts: boolean;
  hasSolution: boolean;
}

/** One trial of it. `record` is null if it was not run. */
export interface Tried {
  record: TrialSummary | null;
  note: PlayerNote;
  /** The path of its last screenshot. */
  picture: string | null;
}
type Ran = Tried & { record: TrialSummary };

export interface TaskResult {
  id: string;
  /** False for a faulty task, and for one whose trials could not be run. */
  ok: boolean;
  faults: Fault[];
  /** Why it is not ok, in a sentence or two each. */
  reasons: string[];
  /** What was not tested, and why. */
  notes: string[];
  /** Of the trial that showed the first fault, or else of the last. */
  picture: string | null;
}

export interface CheckReport {
  ok: boolean;
  tasks: TaskResult[];
  skipped: { id: string; reason: string }[];
}

interface Found {
  fault: Fault;
  reason: string;
  trial: Tried;
}

const MAX_QUOTE = 400;

/** `solved` is empty for a task with no solution, or one that did not start. */
export function resultOf(subject: Subject, untouched: Tried, solved: Tried[]): TaskResult {
  const trials = [untouched, ...solved];
  const found = [
    startFault(untouched, solved),
    checkFault(subject, trials),
    idleFault(subject, untouched),
    solutionFault(subject, solved),
  ].filter((one) => one !== undefined);
  const lost = trials.filter(
    (trial) => !isTested(trial) && !failedToStart(untouched) && !threw(trial),
  );
  const reasons = lost
    .slice(0, 1)
    .map(({ record }) => `It could not be tested. ${whyLost(record)}`);
  return {
    id: subject.id,
    ok: found.length + lost.length === 0,
    faults: found.map(({ fault }) => fault),
    reasons: [...found.map(({ reason }) => reason), ...reasons],
    notes: notesOn(subject, untouched),
    picture: (found[0]?.trial ?? trials.at(-1)!).picture,
  };
}

export function failedToStart({ record }: Tried): boolean {
  return record?.status === "infra" && record.error?.kind === "setup";
}

function isTested(trial: Tried): trial is Ran {
  return trial.record !== null && trial.record.status !== "infra";
}

function whyLost(record: TrialSummary | null): string {
  return record ? quote(errorText(record) ?? "") : "A trial was not run.";
}

/** The checks come first: a suite's own score may be the agent's claim. */
function scoreOf({ rewards, score }: TrialSummary): number | null {
  return rewards[SCORES.checked] ?? score;
}

function passes({ record }: Ran): boolean {
  return isSuccess(scoreOf(record));
}

/** Why a trial's checks gave no result, if so. */
function threw({ record }: Tried): string | undefined {
  if (!record) return undefined;
  const check = record.checks.find((one) => one.threw);
  if (check) return `The check ${check.check} throws: ${quote(check.saw)}`;
  const isUnscored =
    record.status === "infra" ? record.error?.kind === "suite" : scoreOf(record) === null;
  return isUnscored ? quote(record.error?.message ?? "The verifier left no score.") : undefined;
}

/** Where a solution gets through, an odd start page is part of the task. */
function startFault(trial: Tried, solved: Tried[]): Found | undefined {
  const isPassable = solved.some((one) => isTested(one) && passes(one) && !one.note.error);
  const reason = failedToStart(trial)
    ? `It does not start. ${quote(trial.record?.error?.message ?? "")}`
    : !isPassable && startPageFault(trial.note.start);
  return reason ? { fault: "start_fails", reason, trial } : undefined;
}

/**
 * Before the work is done, a script may well throw on an element that is not there yet. So in a
 * task with a solution, that counts only after the solution has run to its end.
 */
function checkFault({ isChecked }: Subject, [untouched, ...solved]: Tried[]): Found | undefined {
  const finished = solved.filter(
    (one) => !isTested(one) || !(one.note.error || one.record.timedOut),
  );
  const isExcused = solved.length > 0 && untouched!.record?.checks.some((check) => check.threw);
  const trial = [...finished, ...(isExcused ? [] : [untouched!])].find(
    (one) => isChecked && threw(one),
  );
  return trial && { fault: "check_throws", reason: threw(trial)!, trial };
}

function idleFault({ isChecked, hasFacts }: Subject, trial: Tried): Found | undefined {
  if (!isChecked || hasFacts || !isTested(trial) || !passes(trial)) return undefined;
  const reason = "It passes when nothing is done. Add a check that only the work makes true.";
  return { fault: "passes_untouched", reason, trial };
}

function solutionFault(subject: Subject, solved: Tried[]): Found | undefined {
  const tested = solved.filter(isTested);
  const failed = tested.filter((trial) => whyFailed(subject, trial));
  const [trial] = failed;
  if (!trial) return undefined;
  const why = whyFailed(subject, trial);
  return failed.length < tested.length
    ? {
        fault: "flaky",
        reason: `It is flaky: its solution passed once and failed once. ${why}`,
        trial,
      }
    : { fault: "solution_fails", reason: `Its solution fails. ${why}`, trial };
}

function whyFailed({ isChecked }: Subject, trial: Ran): string | undefined {
  const { record, note } = trial;
  if (note.error) return quote(note.error);
  if (record.timedOut) return `It did not end in ${seconds(record.timeLimitSeconds)}.`;
  if (!isChecked || passes(trial) || scoreOf(record) === null) return undefined;
  if (record.error) return quote(record.error.message);
  const failed = record.checks.filter(({ ok }) => !ok);
  if (failed.length === 0) return `It scored ${scoreOf(record)}.`;
  // A check that throws is a fault of its own, and says nothing of the solution.
  return failedChecks({ checks: failed.filter((check) => !check.threw) });
}

function notesOn({ isChecked, hasFacts, hasSolution }: Subject, untouched: Tried): string[] {
  if (!isChecked) {
    const tested = hasSolution
      ? "its solution's answer is not checked"
      : "only its start page is tested";
    return [`Only the judge can score it, so ${tested}.`];
  }
  const restsOnJudge = hasFacts && isTested(untouched) && passes(untouched);
  return [
    ...(restsOnJudge ? ["Its checks hold when nothing is done, so it rests on the judge."] : []),
    ...(hasSolution ? [] : ["It has no solution, so nothing shows that it can be passed."]),
  ];
}

function quote(text: string): string {
  return clip(text.replace(/[\s\p{Cc}]+/gu, " ").trim(), MAX_QUOTE);
}

const BLOCKING_STATUS = [401, 403, 407, 429, 451];
/** A wall says little else. A longer page may only mention one of these. */
const WALL_LENGTH = 1000;
const WALL =
  /just a moment|checking your browser|access (is |has been )?denied|(verify|confirm|prove) (that )?you('| a)re (a )?human|are you a (robot|human)|not a robot|unusual traffic|press (&|and) hold|pardon our interruption|request (was )?(blocked|unsuccessful)|you have been blocked|(complete|solve) the captcha/i;

/** Whether a task's start page is a block or an error in place of the site. */
export function startPageFault(page: PlayerNote["start"]): string | undefined {
  if (!page) return undefined;
  const { url, status, title } = page;
  const text = page.text.replace(/\s+/g, " ").trim();
  const shows = title || text ? `, and shows "${clip(text || title, 100)}"` : "";
  if (status !== null && status >= 400) {
    const what = BLOCKING_STATUS.includes(status) ? "is blocked" : "is an error";
    return `The start page ${what}: it answers HTTP ${status}${shows}.`;
  }
  if (url.startsWith("chrome-error:"))
    return `The start page is the browser's own error page${shows}.`;
  if (text.length < WALL_LENGTH && WALL.test(`${title} ${text}`)) {
    return `The start page is blocked: it asks whether the visitor is a person, or turns it away${shows}.`;
  }
  return undefined;
}
