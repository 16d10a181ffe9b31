/** A trial has several named scores. One decides, and all that reads a run follows it. */
import { ANSWERED, CHECKED_AND_JUDGED, SCORES } from "../formats/checks.js";
import type { TrialDetail, TrialSummary } from "../formats/record.js";
import type { Scoring } from "../formats/scoring.js";
import { InputError } from "../util/errors.js";
import { isTable, order } from "../util/hash.js";
import { suggest } from "../util/suggest.js";
import type { Run, Trial } from "./run.js";
import { closedItsBrowser } from "./closed-browser.js";

/** Errors by which a suite says that none of a trial's rewards means anything. */
export const SUITE_RULINGS = { ruled: "SuiteRuling", failed: "SuiteError" } as const;

/** What a score is read from. A trial in progress has no run around it yet. */
export type ScoreSource = Pick<Run, "scoring" | "judgements">;

/** The name of the score of tasks that name none of their own. */
export function suiteScoreName({ selfReported, primaryScore }: Scoring): string {
  return selfReported ? SCORES.claimed : primaryScore;
}

/** The name of what `record.score` holds. */
export function scoreNameOf(record: TrialSummary, scoring: Scoring): string {
  return record.scoreName ?? suiteScoreName(scoring);
}

function isOverruled({ error }: TrialSummary): boolean {
  return error !== null && Object.values<string>(SUITE_RULINGS).includes(error.type);
}

/** `record` is as recorded. A trial that is ungraded for want of a claim has an answer all the same. */
export function canBeJudged(record: TrialSummary): boolean {
  if (record.status === "infra" || isOverruled(record) || closedItsBrowser(record)) return false;
  return record.status === "graded" || ANSWERED in record.rewards;
}

export function isJudgedScore(name: string): boolean {
  return name === SCORES.judge || name === CHECKED_AND_JUDGED;
}

const taskSets = new WeakMap<string[], Set<string>>();

function needsJudge({ forJudge }: Scoring, task: string): boolean {
  if (forJudge && !taskSets.has(forJudge)) taskSets.set(forJudge, new Set(forJudge));
  return forJudge !== undefined && taskSets.get(forJudge)!.has(task);
}

/** A judge that was asked only after the run decides the same tasks as one that was planned. */
export function judgeDecides({ scoring, judgements }: ScoreSource, task: string): boolean {
  if (scoring.chosen !== undefined) return isJudgedScore(scoring.chosen);
  return Boolean(scoring.judge ?? judgements) && needsJudge(scoring, task);
}

/** One score of a try as it was recorded. Null when it has none of that name. */
export function namedScore(run: ScoreSource, record: TrialSummary, name: string): number | null {
  if (record.status === "infra" || isOverruled(record)) return null;
  if (closedItsBrowser(record)) return 0;
  if (name === scoreNameOf(record, run.scoring)) return record.score;
  if (isJudgedScore(name)) {
    const verdict = run.judgements?.verdicts[record.id]?.verdict;
    const judged = verdict === "success" ? 1 : verdict === "failure" ? 0 : null;
    if (name === SCORES.judge) return judged;
    const checked = hasChecks(record, run.scoring) ? record.score : null;
    // Either one fails the trial without the other.
    return checked === 0 || checked === null ? checked : judged && checked;
  }
  return Object.hasOwn(record.rewards, name) ? record.rewards[name]! : null;
}

function hasChecks(record: TrialSummary, scoring: Scoring): boolean {
  return scoreNameOf(record, scoring) !== SCORES.claimed;
}

/**
 * The try under the score that decides it: the chosen one, or else the judge's where its task needs
 * that. Without that score it is ungraded.
 */
export function rescoreRecord(run: ScoreSource, record: TrialSummary): TrialSummary {
  const { scoring } = run;
  const judged = hasChecks(record, scoring) ? CHECKED_AND_JUDGED : SCORES.judge;
  const name = scoring.chosen ?? (judgeDecides(run, record.task) ? judged : undefined);
  if (name === undefined || record.status === "infra") return record;
  const score = namedScore(run, record, name);
  return { ...record, score, scoreName: name, status: score === null ? "ungraded" : "graded" };
}

/** The run with each trial as its verifier scored it, whatever was chosen or judged. */
export function asRecorded<R extends Run>(run: R): R {
  const { chosen, ...scoring } = run.scoring;
  return { ...run, scoring, trials: run.recorded ?? run.trials, recorded: undefined };
}

/**
 * The run as decided by the named score: by default, the one that it has chosen already, or each
 * task's own. Call it again once a run's judgements have changed.
 */
export function rescore<R extends Run>(run: R, name = run.scoring.chosen): R {
  if (name === undefined && !run.scoring.forJudge) return run;
  const recorded = run.recorded ?? run.trials;
  const scoring = name === undefined ? run.scoring : { ...run.scoring, chosen: name };
  const scored = { ...run, scoring, recorded };
  const trials = recorded.map((trial): Trial => {
    if (!trial.record) return trial;
    const record = rescoreRecord(scored, trial.record);
    const isUndecided =
      record.score === null && judgeDecides(scored, trial.task) && canBeJudged(trial.record);
    return { ...trial, record, status: record.status, ...(isUndecided && { undecided: true }) };
  });
  return { ...scored, trials };
}

/** The run in which this arm's undecided trials succeeded, and those of the others failed. */
export function inFavourOf(run: Run, arm: string): Run {
  const fill = ({ undecided, ...trial }: Trial): Trial => {
    if (!undecided) return trial;
    const graded = { status: "graded" as const, score: Number(trial.arm === arm) };
    return { ...trial, status: "graded", record: { ...trial.record!, ...graded } };
  };
  return { ...run, trials: run.trials.map(fill) };
}

/** The tasks at which nothing but the agent's word says that its answer is right. */
export function tasksOnClaims(run: Run): Set<string> {
  const { scoring } = run;
  const isClaim = scoring.chosen === scoring.primaryScore;
  const onClaim = (isClaim ? asRecorded(run) : run).trials.filter(({ task, status, record }) => {
    if (!record || status === "infra") return false;
    if (!hasChecks(record, scoring)) return true;
    // Its checks leave its facts open.
    return scoring.chosen === undefined && needsJudge(scoring, task) && !judgeDecides(run, task);
  });
  return new Set(onClaim.map(({ task }) => task));
}

/** `rescore` for a name that a user gave: one that no finished trial has is refused. */
export function chooseScore<R extends Run>(run: R, given: string | undefined): R {
  const name = given?.trim();
  if (!name) return run;
  const names = availableScores(run);
  if (names.length === 0 || names.includes(name)) return rescore(run, name);
  const hint = name === SCORES.judge ? 'Run "bench judge" first.' : suggest(name, names);
  const which = run.plan ? `run ${run.plan.runId}` : "this run";
  throw new InputError(`--score ${name}: no trial of ${which} has that score. ${hint}`);
}

/** Every name that some trial has a score for. */
export function availableScores(run: Run): string[] {
  const names = new Set<string>();
  for (const { record } of run.recorded ?? run.trials) {
    if (!record || closedItsBrowser(record)) continue;
    const own = [scoreNameOf(record, run.scoring), SCORES.judge, ...Object.keys(record.rewards)];
    for (const name of own) {
      if (!names.has(name) && namedScore(run, record, name) !== null) names.add(name);
    }
  }
  return [...names].sort(order);
}

export interface DecidingScore {
  /** Such as `checked`; or `checked and claimed`, where tasks differ in their default. */
  name: string;
  /** How many tasks each name decides. */
  tasks: Record<string, number>;
  /** Every task is decided by the agent's own claim. */
  selfReported: boolean;
  /** How many tasks rest on that claim: alone, or for facts that no judge has checked. */
  onClaims: number;
}

/** What will decide a run that has no result yet. */
function plannedScores(run: Run): string[] {
  const { scoring, plan, trials } = run;
  if (scoring.chosen !== undefined) return [scoring.chosen];
  const usual = trials.find(({ record }) => record)?.record?.scoreName ?? suiteScoreName(scoring);
  const isListed = plan?.tasks.some(({ score }) => score !== undefined);
  const names = (plan?.tasks ?? []).map(({ id, score }) => {
    const own = score ?? (isListed ? suiteScoreName(scoring) : usual);
    if (!judgeDecides(run, id)) return own;
    return own === SCORES.claimed ? SCORES.judge : CHECKED_AND_JUDGED;
  });
  return names.length > 0 ? [...new Set(names)] : [usual];
}

/** The score that decides the run, for every output to name. */
export function decidingScore(run: Run): DecidingScore {
  const { trials, scoring } = run;
  const byTask = new Map<string, string>();
  for (const { task, status, record } of trials) {
    if (record && status !== "infra") byTask.set(task, scoreNameOf(record, scoring));
  }
  const tasks = new Map<string, number>();
  for (const name of byTask.values()) tasks.set(name, (tasks.get(name) ?? 0) + 1);
  const names = (tasks.size > 0 ? [...tasks.keys()] : plannedScores(run)).sort(order);
  return {
    name: names.join(" and "),
    tasks: Object.fromEntries(tasks),
    selfReported:
      scoring.chosen === scoring.primaryScore
        ? decidingScore(asRecorded(run)).selfReported
        : names.every((name) => name === SCORES.claimed),
    onClaims: tasksOnClaims(run).size,
  };
}

/** The answer that the agent handed in: from where the suite keeps it, or else its answer file. */
export function answerIn(detail: TrialDetail, place: Scoring["answer"]): string | undefined {
  const holder = place && detail.notes[place.note];
  const value =
    place && isTable(holder)
      ? holder[place.field] || holder[place.otherwise ?? place.field]
      : undefined;
  if (value === undefined || value === null) return detail.answer ?? undefined;
  return typeof value === "string" ? value.trim() : JSON.stringify(value);
}

/** The agent's answer, or else its last message. */
export function lastWords(detail: TrialDetail, { answer }: Scoring): string | undefined {
  const turns = detail.calls.filter((step) => step.kind === "turn");
  return (
    answerIn(detail, answer) ||
    turns.findLast(({ source, message }) => source === "agent" && message.trim())?.message
  );
}
