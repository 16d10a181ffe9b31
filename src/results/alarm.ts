/** Whether a run regressed, and whether that fails it. */
import type { Report } from "../analysis/compare/model.js";
import { isRegression } from "../analysis/history/facts.js";
import type { Trend } from "../analysis/history/trend.js";
import type { Extras } from "../options/table.js";
import { flagFinding } from "../report/history.js";
import { successOutOf } from "../util/format.js";

export interface Regression {
  /** The history flags a fall, or an arm is below `min-success`. */
  regressed: boolean;
  /** Why `fail-on` or `min-success` fails the run. */
  failures: string[];
  /** The falls that do not fail it. */
  warnings: string[];
}

export function regressionOf(
  { report, trend }: { report: Report; trend?: Trend },
  { failOn, minSuccess = 0 }: Extras,
): Regression {
  const falls = (trend?.flags ?? [])
    .filter(isRegression)
    .map(flagFinding)
    .map(({ text, items }) => [text, ...items].join(" "));
  // A trial that the judge left undecided counts against its arm. With none graded, this is NaN.
  const low = report.arms
    .filter((arm) => arm.success / (arm.graded + arm.undecided) < minSuccess)
    .map(
      (arm) =>
        `${arm.name} succeeded in ${successOutOf(arm)} trials, which is below min-success ${minSuccess}.`,
    );
  const unchecked = trend ? [] : ["The history could not be read, so a fall cannot be ruled out."];
  return {
    regressed: falls.length + low.length > 0,
    failures: [...(failOn ? [...falls, ...unchecked] : []), ...low],
    warnings: failOn ? [] : falls,
  };
}
