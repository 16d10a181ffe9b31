/** How often a difference in mean score is called clear, beside the usual paired t-test. */
import { ALPHA, tTwoSided } from "../../../src/stats/distributions.js";
import { meanDifference } from "../../../src/stats/paired.js";
import { mean, sum } from "../../../src/stats/summary.js";
import { seededRandom } from "../../../src/util/random.js";
import { section } from "../measure.js";

const RUNS = 10_000;
const TASKS = [4, 5, 6, 8, 14];

/** Each draws one task's difference in score. The mean is 0 in all but the last. */
const WORLDS: Record<string, (random: () => number) => number> = {
  "Equal: scores are uniform": (random) => random() - random(),
  "Equal: each arm wins half of all tasks, 0.9 to 0.1": (random) => (random() < 0.5 ? 0.8 : -0.8),
  "Equal: +0.8 on 5 tasks in 9, and -1 on the rest": (random) => (random() < 5 / 9 ? 0.8 : -1),
  "Different: 0.9 against 0.1 on every task": () => 0.8,
};

function plainP(differences: number[]): number {
  const [centre, { length }] = [mean(differences)!, differences];
  const variance = sum(differences.map((one) => (one - centre) ** 2)) / (length - 1);
  return variance < 1e-12 ? 0 : tTwoSided(centre / Math.sqrt(variance / length), length - 1);
}

function cell(draw: (random: () => number) => number, tasks: number): string {
  const random = seededRandom(tasks);
  let [ours, plain] = [0, 0];
  for (let run = 0; run < RUNS; run++) {
    const differences = Array.from({ length: tasks }, () => draw(random));
    if (meanDifference(differences.map((one) => [one]))!.inference!.p <= ALPHA) ours++;
    if (plainP(differences) <= ALPHA) plain++;
  }
  const share = (count: number): string => `${((100 * count) / RUNS).toFixed(1)}%`;
  return `${share(ours)} (${share(plain)})`;
}

export default async function (): Promise<string> {
  return section(
    "Clear differences in mean score",
    `Of ${RUNS} seeded runs a cell, the share called clear. Between equal arms the target is at ` +
      "most about 5%. In brackets: a paired t-test on the same runs.",
    [
      ["The arms' means", ...TASKS.map((tasks) => `${tasks} tasks`)],
      ...Object.entries(WORLDS).map(([name, draw]) => [name, ...TASKS.map((n) => cell(draw, n))]),
    ],
  );
}
