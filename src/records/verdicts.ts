/** What a run asks of its judge, what it has got, and what it is still owed. */
import { SCORES } from "../formats/checks.js";
import { NO_REPLY, type Judgements, type JudgeUsage } from "../formats/judgements.js";
import type { TrialSummary } from "../formats/record.js";
import type { JudgeModel } from "../formats/scoring.js";
import { attemptsByTask } from "../formats/waves.js";
import { sum } from "../stats/summary.js";
import { groupBy } from "../util/group.js";
import { hashOf, order } from "../util/hash.js";
import { trialKey, type Run, type TrialId } from "./run.js";
import { answerIn, asRecorded, canBeJudged, judgeDecides, type ScoreSource } from "./scores.js";

/** With more arms than this, only those that the run compares check each other. */
const ALL_PAIRS_UP_TO = 5;

/** The model that gave the run's verdicts, or else the one that is to give them. */
export function judgeOf({ judgements, scoring }: ScoreSource): JudgeModel | undefined {
  const judge = judgements ?? scoring.judge;
  return judge && { model: judge.model, baseUrl: judge.baseUrl, apiKeyEnv: judge.apiKeyEnv };
}

/**
 * Which trials the judge grades: those that it decides, and `sample` of the others. The sample is
 * drawn from the first wave's plan, so that every shard draws the same one, whatever the scores.
 */
export function gradedByJudge(
  run: Run,
  sample = run.scoring.judge?.sample ?? 0,
): (trial: TrialId) => boolean {
  const first = run.plan && attemptsByTask(run.plan.waves.slice(0, 1));
  const drawn = (sample > 0 ? run.trials : [])
    .filter(({ task }) => !judgeDecides(run, task))
    .filter(({ task, attempt }) => !first || attempt <= (first.get(task) ?? 0))
    .map((trial) => ({ key: trialKey(trial), lot: hashOf([run.plan?.runId, trialKey(trial)]) }))
    .sort((a, b) => order(a.lot, b.lot));
  const sampled = new Set(drawn.slice(0, sample).map(({ key }) => key));
  return (trial) => judgeDecides(run, trial.task) || sampled.has(trialKey(trial));
}

/** As recorded. */
export function judgeableRecords(run: Run): TrialSummary[] {
  return asRecorded(run).trials.flatMap(({ record }) =>
    record && canBeJudged(record) ? record : [],
  );
}

function isOwed(given: { key: string } | undefined): boolean {
  return given === undefined || given.key === NO_REPLY;
}

/** Finished trials whose verdict the run wants, and has not got. */
export function verdictsOwed(run: Run): TrialSummary[] {
  if (!judgeOf(run) && run.scoring.chosen !== SCORES.judge) return [];
  const isWanted = gradedByJudge(run);
  return judgeableRecords(run).filter(
    (record) => isWanted(record) && isOwed(run.judgements?.verdicts[record.id]),
  );
}

export type Pair = [TrialSummary, TrialSummary];

export function pairKey(pair: Pair): string {
  return `${pair[0].id} ${pair[1].id}`;
}

/**
 * The trials whose answers check each other: those of one block, and, at a task where these
 * conflict, each attempt of a baseline with its next. Those show how often answers conflict anyway.
 */
export function pairsToCompare(
  run: Run,
  isWanted = (task: string): boolean => judgeDecides(run, task),
): Pair[] {
  const { arms, comparisons, judgements } = run;
  const areCompared = ([a, b]: Pair): boolean =>
    arms.length <= ALL_PAIRS_UP_TO ||
    comparisons.some((pair) => [a, b].every(({ arm }) => Object.values(pair).includes(arm)));
  const records = judgeableRecords(run).filter(({ task }) => isWanted(task));
  return [...groupBy(records, ({ task }) => task).values()].flatMap((own) => {
    const across = [...groupBy(own, ({ attempt }) => attempt).values()]
      .flatMap((block) => block.flatMap((a, i) => block.slice(i + 1).map((b): Pair => [a, b])))
      .filter(areCompared);
    if (!across.some((pair) => judgements?.contradictions[pairKey(pair)]?.reason)) return across;
    const within = [...new Set(comparisons.map(({ baseline }) => baseline))].flatMap((arm) => {
      const attempts = own.filter((record) => record.arm === arm);
      return attempts.slice(1).map((next, i): Pair => [attempts[i]!, next]);
    });
    return [...across, ...within];
  });
}

export function comparisonsOwed(run: Run): Pair[] {
  if (!judgeOf(run)) return [];
  const compared = run.judgements?.contradictions ?? {};
  return pairsToCompare(run).filter(
    (pair) => isOwed(compared[pairKey(pair)]) && !Object.hasOwn(compared, pair[0].task),
  );
}

/** Whether a resume would ask the judge anything. */
export function judgeOwes(run: Run): boolean {
  return verdictsOwed(run).length > 0 || comparisonsOwed(run).length > 0;
}

export interface Conflict {
  task: string;
  reason: string;
  /** Two, of one block or of one arm. A run that was judged by an earlier release names none. */
  answers: { id: string; arm: string; attempt: number; answer: string }[];
}

/** The pairs of answers that cannot both be true. */
export function conflictsOf(run: Run): Conflict[] {
  const found = Object.values(run.judgements?.contradictions ?? {}).filter(({ reason }) => reason);
  if (found.length === 0) return [];
  const records = new Map(judgeableRecords(run).map((record) => [record.id, record]));
  const answerOf = (id: string): Conflict["answers"][number] => {
    const { arm, attempt } = records.get(id)!;
    const detail = run.detail(id);
    return { id, arm, attempt, answer: (detail && answerIn(detail, run.scoring.answer)) ?? "" };
  };
  const attemptOf = ({ answers }: Conflict): number => answers[0]?.attempt ?? 0;
  return found
    .filter(({ trials }) => trials.every((id) => records.has(id)))
    .map(({ task, reason, trials }) => ({ task, reason: reason!, answers: trials.map(answerOf) }))
    .sort((a, b) => order(a.task, b.task) || attemptOf(a) - attemptOf(b));
}

/**
 * All that the files of one run hold. The first names the model, and the verdicts of another are
 * never mixed in, though their cost is. Of two replies to one question, the earlier file's stays.
 */
export function mergeJudgements(all: Judgements[]): Judgements | null {
  const [first] = all;
  if (!first) return null;
  const same = all.filter(({ model }) => model === first.model);
  const replies = <T extends { key: string }>(tables: Record<string, T>[]): Record<string, T> => {
    const kept = new Map<string, T>();
    for (const [id, one] of tables.flatMap((table) => Object.entries(table))) {
      if (isOwed(kept.get(id))) kept.set(id, one);
    }
    return Object.fromEntries(kept);
  };
  // A process only ever adds to its charge, so the greater is the later.
  const charges = Object.fromEntries(
    all
      .flatMap((one) => Object.entries(one.charges))
      .sort(
        ([a, early], [b, late]) =>
          order(a, b) ||
          early.inputTokens - late.inputTokens ||
          (early.assumedUsd ?? 0) - (late.assumedUsd ?? 0),
      ),
  );
  const usage = totalOf(Object.values(charges));
  return {
    ...first,
    // Where not one token was counted, all that is known is that something was asked.
    usage: usage.costUsd === null && usage.inputTokens === 0 ? undefined : usage,
    charges,
    verdicts: replies(same.map(({ verdicts }) => verdicts)),
    contradictions: replies(same.map(({ contradictions }) => contradictions)),
  };
}

export function totalOf(charges: JudgeUsage[]): JudgeUsage {
  const costs = charges.flatMap(({ costUsd }) => costUsd ?? []);
  return {
    inputTokens: sum(charges.map(({ inputTokens }) => inputTokens)),
    outputTokens: sum(charges.map(({ outputTokens }) => outputTokens)),
    costUsd: costs.length === charges.length ? sum(costs) : null,
  };
}
