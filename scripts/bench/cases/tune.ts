/** How often `bench tune` says "improved", through the shipped rounds and verdict. */
import { assumedNoise, type Noise } from "../../../tests/support/gate-noise.js";
import { hardTasks, simulateTune, type Truth } from "../../../tests/support/tune-noise.js";
import { realNoise } from "../lib/real-noise.js";
import { section } from "../measure.js";

const { BENCH_GATE_RUNS, BENCH_GATE_TRIALS } = process.env;
const RUNS = Number(BENCH_GATE_RUNS ?? 1000);

const TRUTHS: [string, Truth, target?: { most: number } | { least: number }][] = [
  ["None helps", {}, { most: 0.05 }],
  ["One adds 30 points, only on train", { gain: 0.3, onlyOnTrain: true }, { most: 0.05 }],
  ["One adds 30 points", { gain: 0.3 }, { least: 0.85 }],
  ["One is 1.67 times as fast", { speedup: 1.67 }, { least: 0.85 }],
  ["One adds 15 points", { gain: 0.15 }],
  ["One is 1.67 times as fast, and loses 20 points", { speedup: 1.67, gain: -0.2 }],
];

function table(title: string, noise: Noise): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rows = TRUTHS.map(([name, truth, target]) => {
    const { improved, picked, mostTrials } = simulateTune(truth, noise, RUNS);
    const [bound, isMet] = !target
      ? []
      : "most" in target
        ? [`≤ ${percent(target.most)}`, improved <= target.most]
        : [`≥ ${percent(target.least)}`, improved >= target.least];
    const outcome = bound ? `${bound}: ${isMet ? "met" : "MISSED"}` : "";
    return [name, percent(improved), outcome, percent(picked), String(mostTrials)];
  });
  return section(
    title,
    `${RUNS} seeded searches a row, with 12 train, 6 validation and 12 test tasks and 8 candidates.`,
    [["Candidates", "Improved", "Target", "That one reached test", "Trials"], ...rows],
  );
}

export default async function (): Promise<string> {
  return [
    table("Tuning, on tasks that pass half the time", hardTasks),
    table("Tuning, on the gate's noise model", assumedNoise),
    BENCH_GATE_TRIALS
      ? table("Tuning, on real trials", realNoise(BENCH_GATE_TRIALS, 30))
      : "For real noise too, set BENCH_GATE_TRIALS to a CSV file of arm, task, success and seconds.",
  ].join("\n\n");
}
