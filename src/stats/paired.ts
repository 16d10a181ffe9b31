/**
 * Paired estimates with 95% intervals. Each takes one value per task, grouped by site, and
 * resamples whole sites with the delete-one jackknife and Student's t on (sites - 1) degrees of
 * freedom, which holds its level with few or unequal clusters where the percentile bootstrap does
 * not (MacKinnon, Nielsen and Webb 2023).
 */
import { ALPHA, betaCdf, tCritical, tTwoSided, Z } from "./distributions.js";
import { ascending, median, sum } from "./summary.js";

export interface Inference {
  low: number;
  high: number;
  /** Two-sided, against no difference. */
  p: number;
  sites: number;
  /** The standard error with `growth` times as many sites like these. Of the log, for a ratio. */
  errorAt(growth: number): number;
}

export interface Estimate {
  value: number;
  /** Null when the data cannot support an interval. */
  inference: Inference | null;
}

/** One site's part of a numerator and of a denominator. */
type Totals = readonly [number, number];

function jackknife(
  sites: readonly Totals[],
  scale = (ratio: number): number => ratio,
): { value: number; variance: number } {
  const top = sum(sites.map(([part]) => part));
  const bottom = sum(sites.map(([, part]) => part));
  const value = scale(top / bottom);
  const squares = sites.map(([a, b]) => (scale((top - a) / (bottom - b)) - value) ** 2);
  return { value, variance: (sum(squares) * (sites.length - 1)) / sites.length };
}

/** The part of the variance that imagined tasks add fades faster than the part observed. */
function errorAt(observed: number, padded: number): Inference["errorAt"] {
  const imagined = Math.max(0, padded - observed);
  return (growth) => Math.sqrt(observed / growth + imagined / growth ** 2);
}

/** That of a difference which one task in twenty shows. */
const LEAST_VARIANCE = 0.05;

/**
 * How many tasks an imagined one counts for. An unseen surprise may take one task or a whole site,
 * so this is the geometric mean of the two: our own choice, checked by simulation.
 */
function imaginedWeight(sites: readonly (readonly unknown[])[]): number {
  return Math.sqrt(sum(sites.map((tasks) => tasks.length)) / sites.length);
}

/**
 * The mean of differences that lie between -1 and 1. The interval adds two imagined tasks, one
 * won by each arm (Bonett and Price 2012), so it keeps a width when every task agrees.
 */
export function meanDifference(
  sites: readonly (readonly number[])[],
  alpha = ALPHA,
): Estimate | null {
  if (sites.length === 0) return null;
  const totals = sites.map((tasks): Totals => [sum(tasks), tasks.length]);
  const observed = jackknife(totals);
  if (sites.length < 2) return { value: observed.value, inference: null };
  const weight = imaginedWeight(sites);
  const padded = jackknife([...totals, [weight, weight], [-weight, weight]]);
  const error = Math.sqrt(padded.variance);
  const reach = tCritical(sites.length - 1, alpha) * error;
  const inference = {
    low: Math.max(-1, padded.value - reach),
    high: Math.min(1, padded.value + reach),
    p: tTwoSided(padded.value / error, sites.length - 1),
    sites: sites.length,
    // Tasks that all agree so far would stop agreeing if there were a difference to find.
    errorAt: errorAt(
      Math.max(observed.variance, LEAST_VARIANCE / sites.flat().length),
      padded.variance,
    ),
  };
  return { value: observed.value, inference };
}

/**
 * The first mean over the second, from positive pairs, with an interval on the log scale. Rare
 * large values decide a mean and a small sample often has none, so the variance is taken with two
 * imagined tasks: in each, one arm's mean is raised by `surprise`.
 */
export function ratioOfMeans(
  sites: readonly (readonly Totals[])[],
  surprise: number,
  alpha = ALPHA,
): Estimate | null {
  if (sites.length === 0) return null;
  const add = (pairs: readonly Totals[]): Totals => [
    sum(pairs.map(([first]) => first)),
    sum(pairs.map(([, second]) => second)),
  ];
  const totals = sites.map(add);
  const [top, bottom] = add(totals);
  const value = top / bottom;
  if (sites.length < 2) return { value, inference: null };
  const tasks = sum(sites.map((pairs) => pairs.length));
  const raised = surprise * imaginedWeight(sites);
  const imagined: Totals[] = [
    [top / tasks + raised, bottom / tasks],
    [top / tasks, bottom / tasks + raised],
  ];
  const observed = jackknife(totals, Math.log).variance;
  const padded = Math.max(observed, jackknife([...totals, ...imagined], Math.log).variance);
  const error = Math.sqrt(padded);
  if (error < 1e-9) return { value, inference: null };
  const reach = Math.exp(tCritical(sites.length - 1, alpha) * error);
  const inference = {
    low: value / reach,
    high: value * reach,
    p: tTwoSided(Math.log(value) / error, sites.length - 1),
    sites: sites.length,
    errorAt: errorAt(observed, padded),
  };
  return { value, inference };
}

/** How many independent tasks these are worth in a sign test (Korn and Graubard 1998). */
function effectiveTasks(sites: readonly (readonly number[])[], centre: number): number {
  const tasks = sum(sites.map((values) => values.length));
  if (tasks === sites.length) return tasks;
  const signs = sites.map((values): Totals => [
    sum(values.map((value) => Math.sign(value - centre))),
    values.length,
  ]);
  const designEffect = Math.max(1, jackknife(signs).variance * (tasks - 1));
  const fewSites = (tCritical(tasks - 1) / tCritical(sites.length - 1)) ** 2;
  return Math.max(sites.length, (tasks / designEffect) * fewSites);
}

/**
 * The median of positive ratios. The interval inverts the sign test, so it is exact when no tasks
 * share a site; otherwise the test runs on the effective number of tasks (Woodruff 1952). It needs
 * the worth of six tasks.
 */
export function medianRatio(sites: readonly (readonly number[])[], alpha = ALPHA): Estimate | null {
  const sorted = ascending(sites.flat());
  const value = median(sorted);
  if (value === null) return null;
  if (sites.length < 2) return { value, inference: null };
  const worth = effectiveTasks(sites, value);
  const signTest = (dissenting: number): number => {
    const against = (dissenting / sorted.length) * worth;
    return Math.min(1, 2 * betaCdf(0.5, worth - against, against + 1));
  };
  let cut = -1;
  while (signTest(cut + 1) <= alpha) cut++;
  const [low, high] = [sorted[cut], sorted[sorted.length - 1 - cut]];
  if (low === undefined || high === undefined || low === high) return { value, inference: null };
  const above = sorted.filter((ratio) => ratio > 1).length;
  const below = sorted.filter((ratio) => ratio < 1).length;
  const agreeing = Math.max(above, below);
  const error = Math.log(high / low) / (2 * (alpha === ALPHA ? Z : tCritical(1e6, alpha)));
  const inference = {
    low,
    high,
    p: agreeing === 0 ? 1 : signTest(sorted.length - agreeing),
    sites: sites.length,
    errorAt: (growth: number) => error / Math.sqrt(growth),
  };
  return { value, inference };
}

/** The standard normal quantile at 80%. */
const POWER = 0.8416212335729143;

/** How many times the data it takes to show a true `difference` four times in five, at `alpha`. */
export function growthNeeded(inference: Inference, difference: number, alpha: number): number {
  const visible = (growth: number): number =>
    (tCritical(inference.sites * growth - 1, alpha) + POWER) * inference.errorAt(growth);
  let growth = 1.1;
  while (visible(growth) > difference) growth *= 1.05;
  return growth;
}
