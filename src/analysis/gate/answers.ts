/** What the gate makes of the agents' answers: verdicts that it lacks, conflicts, and bare claims. */
import { isSuccess, type Run, type Trial } from "../../records/run.js";
import { inFavourOf, tasksOnClaims } from "../../records/scores.js";
import { comparisonsOwed, conflictsOf, verdictsOwed } from "../../records/verdicts.js";
import type { Share } from "../../stats/proportions.js";
import { clip, plural } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { attemptLimit, WAVE_ATTEMPTS } from "./rule.js";
import type { Decision } from "./verdict.js";

const MAX_ANSWER_CHARS = 300;

type Decide = (run: Run) => Decision;

/** `decide` on the run, held to what its answers allow. */
export function decideWithAnswers(run: Run, decide: Decide): Decision {
  const decision = whateverUndecidedWere(run, decide);
  const conflicts = excessConflicts(run);
  const doubts = [...conflicts.map(({ doubt }) => doubt), ...unclearedData(run)];
  if (decision.verdict === "fail") return { ...decision, doubts: [...doubts, ...decision.doubts] };

  const [verdicts, comparisons] = [verdictsOwed(run).length, comparisonsOwed(run).length];
  const owed = verdicts > 0 ? plural(verdicts, "verdict") : plural(comparisons, "comparison");
  const isOwed = verdicts + comparisons > 0;
  if (isOwed)
    doubts.unshift(`The judge owes ${owed}. A resume gets them, and runs no agent again.`);
  if (doubts.length === 0) return decision;

  const wanted = Object.fromEntries(
    conflicts.flatMap(({ task, next }) => (next ? [[task, next]] : [])),
  );
  const more = { ...wanted, ...decision.next };
  const isOver = Object.keys(more).length === 0 && !isOwed && decision.next === null;
  // No agent is paid for while verdicts that could settle the gate are still to come.
  const next = verdicts > 0 ? {} : isOver ? null : more;
  return { ...decision, verdict: "inconclusive", doubts: [...doubts, ...decision.doubts], next };
}

/** A pass or a failure stands only if no outcome of the undecided trials would overturn it. */
function whateverUndecidedWere(run: Run, decide: Decide): Decision {
  const decision = decide(run);
  const { baseline, treatment } = run.comparisons[0]!;
  const [base, head] = [baseline, treatment].map(
    (name) => run.trials.filter(({ arm, undecided }) => undecided && arm === name).length,
  );
  if (!base && !head) return decision;
  const doubt = `The judge left ${plural(base!, "trial")} undecided under base and ${head} under head, and they could reverse the verdict.`;
  if (decision.verdict === "inconclusive") {
    return { ...decision, doubts: [...decision.doubts, doubt] };
  }
  const extreme = decide(inFavourOf(run, decision.verdict === "fail" ? treatment : baseline));
  if (extreme.verdict === decision.verdict) return decision;
  const seen = decision.regressions.map(({ message }) => `Among decided trials: ${message}`);
  const doubts = [doubt, ...seen, ...decision.doubts];
  return { verdict: "inconclusive", regressions: [], doubts, next: extreme.next };
}

interface Excess {
  task: string;
  doubt: string;
  /** The attempts that the task is to reach, where more could show that base conflicts as often. */
  next?: number;
}

/** The tasks at which head's answers conflict with base's more often than base's do among themselves. */
function excessConflicts(run: Run): Excess[] {
  const conflicts = conflictsOf(run);
  if (conflicts.length === 0) return [];
  const { baseline, treatment } = run.comparisons[0]!;
  const trials = new Map(run.trials.map((trial) => [trial.record?.id, trial]));
  const under = (arm: string, ids: string[]): Trial[] =>
    ids.flatMap((id) => (trials.get(id)?.arm === arm ? trials.get(id)! : []));
  const isAcross = (ids: string[]): boolean =>
    under(baseline, ids).length === 1 && under(treatment, ids).length === 1;
  // A change that mends a wrong answer contradicts it every time.
  const mends = (ids: string[]): boolean =>
    under(baseline, ids)[0]?.record?.score === 0 &&
    isSuccess(under(treatment, ids)[0]?.record?.score);

  const compared = Object.values(run.judgements!.contradictions).filter(({ unknown }) => !unknown);
  return [...groupBy(compared, ({ task }) => task)].flatMap(([task, pairs]) => {
    const shareOf = (some: typeof pairs): Share => ({
      hits: some.filter(({ reason, trials: ids }) => reason && !mends(ids)).length,
      total: some.length,
    });
    const across = shareOf(pairs.filter((pair) => isAcross(pair.trials)));
    const within = shareOf(pairs.filter((pair) => under(baseline, pair.trials).length === 2));
    if (across.hits * Math.max(1, within.total) <= within.hits * across.total) return [];
    const { answers } = conflicts.find((one) => {
      const ids = one.answers.map(({ id }) => id);
      return one.task === task && isAcross(ids) && !mends(ids);
    })!;
    const said = (arm: string): string =>
      clip(answers.find((one) => one.arm === arm)!.answer.replace(/\s+/g, " "), MAX_ANSWER_CHARS);
    const doubt =
      `At task ${task}, head's answer conflicts with base's in ${across.hits} of ${plural(across.total, "block")}, ` +
      `and base's own in ${within.hits} of ${plural(within.total, "pair")}. ` +
      `Base answered "${said(baseline)}", and head "${said(treatment)}".`;
    return {
      task,
      doubt,
      next: across.hits < across.total ? furtherAttempts(run, task) : undefined,
    };
  });
}

function furtherAttempts({ plan, trials }: Run, task: string): number | undefined {
  const firstWave = plan?.gate?.firstWave;
  const reached = (some: Trial[]): number =>
    some.reduce((most, one) => Math.max(most, one.attempt), 0);
  if (!firstWave || reached(trials) >= attemptLimit(firstWave)) return undefined;
  const own = reached(trials.filter((trial) => trial.task === task));
  return Math.min(attemptLimit(firstWave), own + WAVE_ATTEMPTS);
}

/** An agent that is given a wrong price reports it, and claims success. */
function unclearedData(run: Run): string[] {
  const onClaims = tasksOnClaims(run);
  return (run.plan?.gate?.replays ?? []).flatMap(({ task, differences }) => {
    const tools = differences.flatMap(({ kind, tool }) => (kind === "differs" ? tool : []));
    if (tools.length === 0 || !onClaims.has(task)) return [];
    const fix = run.scoring.chosen
      ? "Leave out the chosen score"
      : "Name a judge in the benchmark's [judge]";
    return (
      `At task ${task}, ${[...new Set(tools)].join(" and ")} steadily returns other data under head, and only ` +
      `the agent's own claim says that it is right. The diff is under Replay. ${fix}, or give the task checks.`
    );
  });
}
