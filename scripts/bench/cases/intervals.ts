/** How often the report's 95% intervals hold the truth, by simulation. */
import { simulateCoverage, type Coverage } from "../../../tests/support/coverage.js";
import { section } from "../measure.js";

const RUNS = 2000;
const SIZES = [
  { sites: 6, tasksPerSite: 1, attempts: 3 },
  { sites: 14, tasksPerSite: 1, attempts: 3 },
  { sites: 14, tasksPerSite: 3, attempts: 3 },
  { sites: 129, tasksPerSite: 1, attempts: 1 },
];
const TRUTHS = [
  { name: "Equal arms", broken: 0, speedup: 1 },
  { name: "1.67× as fast, but fails on 15% of sites", broken: 0.15, speedup: 1.67 },
];

function cell({ covered, given }: Coverage): string {
  if (covered === null) return "no interval";
  const share = `${(covered * 100).toFixed(1)}%`;
  return given < 0.99 * RUNS ? `${share} of ${given}` : share;
}

export default async function (): Promise<string> {
  const rows = TRUTHS.flatMap(({ name, ...truth }) =>
    SIZES.map((size) => [
      name,
      Object.values(size).join(" × "),
      ...Object.values(simulateCoverage({ ...size, ...truth }, RUNS)).map(cell),
    ]),
  );
  return section(
    "Interval coverage",
    `Of ${RUNS} seeded runs a row, the share whose interval held the true value. The target is 95%.`,
    [["Truth", "Sites × tasks each × attempts", "Success", "Median speed", "Mean speed"], ...rows],
  );
}
