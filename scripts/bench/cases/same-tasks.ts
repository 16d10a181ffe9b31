/** The error rates of a report's answer "on these tasks", through the shipped comparison. */
import { assumedNoise, type Noise } from "../../../tests/support/gate-noise.js";
import { simulateSameTasks, type SameTasks } from "../../../tests/support/same-tasks.js";
import { realNoise } from "../lib/real-noise.js";
import { section } from "../measure.js";

const { BENCH_GATE_RUNS, BENCH_GATE_TRIALS } = process.env;
const RUNS = Number(BENCH_GATE_RUNS ?? 1000);

const DESIGNS: [string, Omit<SameTasks, "noise">][] = [
  ["A gap of 50 points", { tasks: 4, looks: [10], gap: 0.5 }],
  ["A gap of 50 points, around 50% success", { tasks: 4, looks: [10], gap: 0.5, kept: 0.8 }],
  ["A gap of 50 points", { tasks: 4, looks: [5, 10], gap: 0.5 }],
  ["A gap of 50 points", { tasks: 4, looks: [2, 5, 10], gap: 0.5 }],
  ["Equal arms", { tasks: 4, looks: [10] }],
  ["Equal arms", { tasks: 40, looks: [1] }],
  ["Equal arms, around 50% success", { tasks: 4, looks: [10], kept: 0.55 }],
  ["Equal arms, around 50% success", { tasks: 4, looks: [4, 8, 12, 16, 20], kept: 0.55 }],
  ["Equal arms, with partial credit", { tasks: 4, looks: [4, 8], kept: 0.55, partialCredit: true }],
];

function table(title: string, noise: Noise): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rows = DESIGNS.map(([truth, design]) => {
    const { toldApart, lower, covered } = simulateSameTasks({ ...design, noise }, RUNS);
    const [share, target, met] = design.gap
      ? [lower, "≥ 90%", lower >= 0.9]
      : [toldApart, "≤ 5%", toldApart <= 0.05];
    const size = [String(design.tasks), design.looks.join(", ")];
    return [
      truth,
      ...size,
      percent(share),
      `${target}: ${met ? "met" : "MISSED"}`,
      percent(covered),
    ];
  });
  return section(
    title,
    `${RUNS} seeded runs a row. A gap must be clear at the last look. Equal arms count as told ` +
      "apart when success, mean score or speed is clear at any look.",
    [["Truth", "Tasks", "Attempts at each look", "Clear", "Target", "Interval holds"], ...rows],
  );
}

export default async function (): Promise<string> {
  return [
    table("On these tasks, on the noise model", assumedNoise),
    BENCH_GATE_TRIALS
      ? table("On these tasks, on real trials", realNoise(BENCH_GATE_TRIALS, 40))
      : "For real noise too, set BENCH_GATE_TRIALS to a CSV file of arm, task, success and seconds.",
  ].join("\n\n");
}
