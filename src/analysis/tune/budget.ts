/** Shares a cost cap among the rounds, so that the test can always be paid for. */
import { START, type Round, type Tune } from "../../formats/tune.js";
import { spentOn } from "../../records/run.js";
import type { OpenedRound } from "../../records/tunes.js";
import { sum } from "../../stats/summary.js";
import { attemptsOn, LEAST_TEST_ATTEMPTS } from "./rule.js";

/** Other tasks may cost more than those that the estimate comes from. */
const MARGIN = 1.25;
/** Unless its attempts were asked for, the test shrinks to fit in this share of the cap. */
const TEST_SHARE = 0.6;

export function spentIn(rounds: OpenedRound[]): number {
  return sum(rounds.map(({ run }) => (run ? spentOn(run) : 0)));
}

/** The mean cost of a trial under the dearest of these arms, with its share of the judge. */
function usdPerTrial(rounds: OpenedRound[], arms: string[]): number {
  const means = rounds.flatMap(({ run }) => {
    if (!run) return [];
    const ran = run.trials.filter(({ record }) => record);
    const judge = spentOn({ trials: [], judgements: run.judgements }) / ran.length;
    return arms.flatMap((arm) => {
      const trials = ran.filter((trial) => trial.arm === arm);
      return trials.length > 0 ? judge + spentOn({ trials, plan: run.plan }) / trials.length : [];
    });
  });
  return Math.max(0, ...means);
}

export interface Budget {
  leftUsd: number;
  testAttempts: number;
  /** What the test is expected to cost at most. */
  reserveUsd: number;
  usdPerTrial: number;
}

type Asked = Pick<Tune, "tasks" | "request">;

/** `arms` are the candidates that may still reach the test. */
export function budgetOf(
  { tasks, request }: Asked,
  rounds: OpenedRound[],
  arms: string[],
  capUsd: number,
): Budget {
  const usd = usdPerTrial(rounds, [START, ...arms]);
  const perAttempt = MARGIN * usd * 2 * tasks.test.length;
  const leftUsd = capUsd - spentIn(rounds);
  const usual = attemptsOn("test", tasks.test.length);
  const affordable = usd > 0 ? Math.min(TEST_SHARE * capUsd, leftUsd) / perAttempt : usual;
  const testAttempts =
    request.attempts ?? Math.max(LEAST_TEST_ATTEMPTS, Math.min(usual, Math.floor(affordable)));
  return { leftUsd, testAttempts, reserveUsd: testAttempts * perAttempt, usdPerTrial: usd };
}

/** What a round may still spend. `slots` trials run at once, and each may end past its cap. */
export function allowanceOf(
  { tasks, request }: Asked,
  { kind, arms }: Pick<Round, "kind" | "arms">,
  { leftUsd, reserveUsd, usdPerTrial: usd }: Budget,
  slots: number,
): number {
  if (kind !== "train" && kind !== "validation") return leftUsd;
  const spare = leftUsd - reserveUsd - usd * (slots + arms.length - 1);
  if (kind === "validation" || arms.length === 1) return spare;
  // Train leaves validation its share, as only validation can tell a fix from a memorized answer.
  const trialsOn = (split: "train" | "validation"): number =>
    tasks[split].length * attemptsOn(split, tasks[split].length, request.attempts);
  const own = arms.length * trialsOn("train");
  return (spare * own) / (own + 2 * trialsOn("validation"));
}
