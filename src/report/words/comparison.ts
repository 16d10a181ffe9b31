/** A comparison in words, and what would settle it. */
import type { Difference } from "../../analysis/compare/arm-differences.js";
import type { Advice, Comparison } from "../../analysis/compare/comparison.js";
import type { Effect } from "../../analysis/compare/effect.js";
import type { Report } from "../../analysis/compare/model.js";
import { intervalOf, plural, points, shortValue, span, times } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { isAcrossRuns } from "../across.js";
import { arm, plain, say, type Sentence } from "./sentence.js";

/** How one measure is put into words. */
interface Wording {
  /** The estimate at which the arms are equal. */
  equal: number;
  figure: typeof times;
  unit: string;
  whenClear(estimate: number): string;
}

/** As `plural`, with a comma in thousands. */
function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}

const gapInPoints = (fraction: number): string =>
  count(Number(points(Math.abs(fraction))), "point");

const SUCCESS: Wording = {
  equal: 0,
  figure: points,
  unit: " points",
  whenClear: (estimate) => `${gapInPoints(estimate)} ${estimate > 0 ? "higher" : "lower"}`,
};

const SPEED: Wording = {
  equal: 1,
  figure: times,
  unit: "",
  whenClear: (ratio) =>
    ratio > 1 ? `${times(ratio)} as fast` : `slower, at ${times(ratio)} the speed`,
};

const TOKENS: Wording = {
  equal: 1,
  figure: times,
  unit: "",
  whenClear: (ratio) => `${times(ratio)} as many`,
};

/** One measure's answer to one of the two questions. */
interface Measured {
  /** Such as "Median speed". */
  measure: string;
  effect: Effect;
  words: Wording;
  /** What the figure is taken over, where that is not every task. */
  over?: string;
  /** Why an interval that excludes equality still shows no difference. */
  doubt?: string;
}

function hasData({ effect }: Measured): boolean {
  return effect.clarity !== "not_enough_data";
}

function describeEffect({ effect, words, doubt }: Measured): string {
  const [estimate, low, high] = [effect.estimate!, effect.low!, effect.high!];
  const interval = `95% interval ${intervalOf(low, high, words.figure)}`;
  if (effect.clarity === "clear") return `${words.whenClear(estimate)} (${interval})`;
  const seen = `(${words.figure(estimate)}${words.unit}, ${interval})`;
  if (low <= words.equal && high >= words.equal) return `no clear difference ${seen}`;
  return doubt
    ? `in doubt, as ${doubt} ${seen}`
    : `not clear once corrected for several tests ${seen}`;
}

const LIST = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** A sentence for each measure with data, and one for all that have too little. */
function describeMeasures(scope: string, all: Measured[]): string[] {
  const answers = all.filter(({ effect }) => effect.estimate !== null);
  const open = answers.filter((one) => !hasData(one)).map(({ measure }) => measure.toLowerCase());
  const which = open.length < answers.length ? ` on ${LIST.format(open)}` : "";
  return [
    ...answers
      .filter(hasData)
      .map((one) => `${one.measure} on ${scope}${one.over ?? ""}: ${describeEffect(one)}.`),
    ...(open.length > 0 ? [`On ${scope}: not enough data${which}.`] : []),
  ];
}

function isBrief({ baseline, treatment }: Difference): boolean {
  return [baseline, treatment].map(shortValue).every((v) => v.length <= 40 && !v.includes("\n"));
}

function describeDifference(difference: Difference): string {
  const { setting, baseline, treatment } = difference;
  if (!isBrief(difference)) return `another ${setting}`;
  return `${setting} ${shortValue(treatment)} instead of ${shortValue(baseline)}`;
}

/** More differences than this in one table, such as `toolset_args`, are told as one. */
const SPELLED_OUT = 2;

function describeTable([table, differences]: [string, Difference[]]): string[] {
  if (differences.length <= SPELLED_OUT) return differences.map(describeDifference);
  const noun = table.includes("_") ? table : `${table} settings`;
  // Among short values that both arms set, show the longest: a package's name tells more than a flag.
  const [telling] = differences
    .filter((one) => one.baseline && one.treatment && isBrief(one))
    .filter((one) => !one.baseline!.startsWith("[") && !one.treatment!.startsWith("["))
    .sort((a, b) => b.treatment!.length - a.treatment!.length || (b.setting < a.setting ? -1 : 1));
  return telling
    ? [`${describeDifference(telling)}, and ${differences.length - 1} more ${noun}`]
    : [`${differences.length} different ${noun}`];
}

const DIFFERENCES_SHOWN = 4;

function describeArms({ baseline, treatment, differences }: Comparison): Sentence {
  const all = [...groupBy(differences, ({ setting }) => setting.split(".")[0]!)].flatMap(
    describeTable,
  );
  const shown = all.slice(0, DIFFERENCES_SHOWN);
  if (all.length > shown.length) shown.push(count(all.length - shown.length, "more difference"));
  return say`${arm(treatment)} against ${arm(baseline)}${shown.length > 0 ? ` (${shown.join("; ")})` : ""}`;
}

interface Framing {
  /** What is compared with what. */
  subject: Sentence;
  sides: "arms" | "runs";
  /** Why no difference in success counts as shown. */
  doubt?: string;
}

export interface WordedComparison {
  /** Names what is compared, and over what. */
  lead: Sentence;
  /** A sentence for each result. */
  results: string[];
}

/** One for each of the report's comparisons. */
export function describeComparisons(report: Report): WordedComparison[] {
  const { selfReported } = report.score;
  if (!isAcrossRuns(report)) {
    return report.comparisons.map((pair) =>
      describeComparison(pair, selfReported, { subject: describeArms(pair), sides: "arms" }),
    );
  }
  const doubt = report.chosenForFailing ? "the tasks were chosen for failing" : undefined;
  return report.comparisons.map((pair) => {
    const subject = say`${pair.arm} in run 2 against run 1`;
    return describeComparison(pair, selfReported, { subject, sides: "runs", doubt });
  });
}

export function comparisonText({ lead, results }: WordedComparison): string {
  return [plain(lead), ...results].join(" ");
}

function describeComparison(
  comparison: Comparison,
  selfReported: boolean,
  { subject, sides, doubt: given }: Framing,
): WordedComparison {
  const { pairedTasks, pairedSites, timedTasks, tasksWithoutLimit, tokenRatio } = comparison;
  if (pairedTasks === 0) {
    const lead = say`${subject}: not enough data, as no task was graded in both ${sides}.`;
    return { lead, results: [] };
  }
  const { undecided } = comparison;
  const reversible = undecided ? "undecided trials could reverse it" : undefined;
  const doubt = given ?? reversible;
  const shared = pairedSites < pairedTasks;
  const where =
    pairedSites === 1 ? " on one site, and for that site alone" : ` on ${pairedSites} sites`;
  const apart = timeDoubt(comparison, sides) ?? reversible;
  const { onTheseTasks: here, partialCredit, advice } = comparison;
  const outcomes = ({ successDiff, scoreDiff }: typeof here): Measured[] =>
    [
      { measure: selfReported ? "Claimed success" : "Success", effect: successDiff },
      ...(partialCredit ? [{ measure: "Mean score", effect: scoreDiff }] : []),
    ].map((one) => ({ ...one, words: SUCCESS, doubt }));
  const over = timedTasks < pairedTasks ? `, from the ${timedTasks} that both solved` : "";
  const speed = { words: SPEED, over, doubt: apart };
  const onThese = [...outcomes(here), { measure: "Speed", effect: here.speedup, ...speed }];
  const onOthers = [
    ...outcomes(comparison),
    { measure: "Median speed", effect: comparison.speedup, ...speed },
    {
      measure: "Mean speed",
      effect: comparison.timeToSuccess,
      words: SPEED,
      over: ", with failures charged the time limit",
      doubt: apart ?? doubt,
    },
    { measure: "Median tokens", effect: tokenRatio, words: TOKENS, doubt: reversible },
  ];
  const answers = [...onThese, ...onOthers].some(hasData)
    ? [
        ...describeMeasures("these tasks", onThese),
        ...describeMeasures("tasks like these", onOthers),
      ]
    : ["There is not enough data, for these tasks or for tasks like these."];
  const results = [
    ...answers,
    undecided !== null && describeUndecided(undecided),
    partialCredit &&
      comparison.scoreDiff.estimate === null &&
      "Mean scores are not compared, as some lie outside 0 to 1.",
    tasksWithoutLimit > 0 &&
      `Mean speed is unknown, as no time limit is recorded for ${count(tasksWithoutLimit, "task")} with a failure.`,
    advice !== null && describeAdvice(advice),
  ].filter((sentence) => sentence !== false);
  return { lead: say`${subject}, over ${count(pairedTasks, "task")}${shared && where}.`, results };
}

function timeDoubt({ timedDifferently, timeGap }: Comparison, sides: string): string | null {
  if (timedDifferently) return "only some of the times include the start of servers";
  return timeGap && `the ${sides} ran about ${span(timeGap.seconds)} apart`;
}

function describeUndecided({ trials, low, high }: NonNullable<Comparison["undecided"]>): string {
  const range = `the difference in success lies between ${points(low ?? -1)} and ${points(high ?? 1)} points`;
  return `With ${count(trials, "undecided trial")}, ${range}, and the intervals allow for that.`;
}

/** Beyond this many attempts at each task, more tasks are the better buy. */
export const MOST_ATTEMPTS_ADVISED = 50;

export function describeAdvice(advice: Advice): string {
  switch (advice.kind) {
    case "harder_tasks":
      return "Every trial succeeded, so harder tasks would say more about success than more attempts.";
    case "easier_tasks":
      return "No trial succeeded, so look at why before paying for more attempts or more tasks.";
    case "more_tasks": {
      const size = advice.tasks === null ? "" : `, about ${advice.tasks} in all`;
      return `To learn whether this holds elsewhere, add more tasks on other sites${size}. More attempts would not show that.`;
    }
    case "more_attempts": {
      const gap = plural(Number(points(advice.difference)), "point");
      const size = `about ${advice.attempts} at each task would settle a gap of ${gap} on these tasks`;
      return advice.attempts > MOST_ATTEMPTS_ADVISED
        ? `A few more attempts would not help: only ${size}. More tasks would tell you more.`
        : `More attempts would help: ${size}.`;
    }
    case "more_trials":
      return "More attempts would help: one of each cannot show a difference.";
  }
}
