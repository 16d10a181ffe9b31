/** How often the gate is wrong, and what it costs, by simulation through the shipped decision and replays. */
import { gateCounts } from "../../../src/analysis/gate/counts.js";
import { ruledOut } from "../../../src/analysis/gate/measurements.js";
import {
  assumedNoise,
  simulateGate,
  type Change,
  type Gated,
  type Noise,
} from "../../../tests/support/gate-noise.js";
import { realNoise } from "../lib/real-noise.js";
import { section } from "../measure.js";

const { BENCH_GATE_RUNS, BENCH_GATE_TRIALS } = process.env;
const RUNS = Number(BENCH_GATE_RUNS ?? 500);
const SITES = [1, 3, 5, 14];

interface Row {
  title: string;
  change: Change;
  sharedTools?: number;
  /** The target for the share that fail and for the mean trials, as words and whether it is met. */
  target?(sites: number, fails: number, trials: number): [string, boolean] | null;
}

const atLeast = (share: number, fails: number): [string, boolean] => [
  `fail ≥ ${share * 100}%`,
  fails >= share,
];
const MOST_TRIALS: Record<number, number> = { 1: 15, 5: 60, 14: 150 };

const ROWS: Row[] = [
  {
    title: "Harmless",
    change: {},
    target(sites, fails, trials) {
      const most = MOST_TRIALS[sites];
      return [
        `fail ≤ 5%${most ? `, ≤ ${most} trials` : ""}`,
        fails <= 0.05 && trials <= (most ?? Infinity),
      ];
    },
  },
  {
    title: "A tool always fails",
    change: { toolThrows: true },
    target: (_, fails) => atLeast(0.98, fails),
  },
  {
    title: "A tool returns nothing",
    change: { toolIsEmpty: true },
    target: (_, fails) => atLeast(0.98, fails),
  },
  {
    title: "A task always fails",
    change: { taskFails: true },
    target: (_, fails) => atLeast(0.92, fails),
  },
  {
    title: "All 1.67× slower",
    change: { slowdown: 1.67 },
    target: (sites, fails) => atLeast(sites < 3 ? 0.8 : 0.95, fails),
  },
  {
    title: "All 1.09× slower",
    change: { slowdown: 1.09 },
    target: (sites, fails) => (sites < 5 ? null : ["fail ≤ 5%", fails <= 0.05]),
  },
  { title: "All 1.25× slower", change: { slowdown: 1.25 } },
  { title: "A task's success halves", change: { halvesTask: true } },
  {
    title: "Harmless, with 8 shared tools",
    change: {},
    sharedTools: 8,
    target: (_, fails) => ["fail ≤ 5%", fails <= 0.05],
  },
  {
    title: "One of 8 shared tools always fails",
    change: { toolThrows: true },
    sharedTools: 8,
    target: (_, fails) => atLeast(0.98, fails),
  },
  {
    title: "One of 8 shared tools returns nothing",
    change: { toolIsEmpty: true },
    sharedTools: 8,
    target: (_, fails) => atLeast(0.98, fails),
  },
];

/** A pass that claims to have ruled out the very slowdown that the change has. */
function overclaims({ verdict, run }: Gated, { slowdown }: Change): boolean {
  return (
    verdict === "pass" &&
    slowdown === 1.25 &&
    (ruledOut(gateCounts(run, null)).timeRatio ?? Infinity) <= slowdown
  );
}

function rowOf({ title, change, sharedTools, target }: Row, sites: number, noise: Noise): string[] {
  const sums = { pass: 0, fail: 0, inconclusive: 0, trials: 0, waves: 0, overclaims: 0 };
  for (const gated of simulateGate({ change, sites, noise, sharedTools }, RUNS)) {
    sums[gated.verdict]++;
    sums.trials += gated.trials;
    sums.waves += gated.waves;
    sums.overclaims += Number(overclaims(gated, change));
  }
  const percent = (count: number): string => `${((100 * count) / RUNS).toFixed(1)}%`;
  const [words, met] = target?.(sites, sums.fail / RUNS, sums.trials / RUNS) ?? [];
  const remark = change.slowdown === 1.25 ? `${percent(sums.overclaims)} pass and rule it out` : "";
  return [
    title,
    String(sites),
    ...[sums.fail, sums.inconclusive].map(percent),
    ...[sums.trials, sums.waves].map((total) => (total / RUNS).toFixed(1)),
    words ? `${words}: ${met ? "met" : "MISSED"}` : remark,
  ];
}

function table(title: string, noise: Noise): string {
  const head = ["Change", "Sites", "Fail", "Inconclusive", "Trials", "Waves", "Target"];
  const rows = ROWS.flatMap((row) => SITES.map((sites) => rowOf(row, sites, noise)));
  return section(
    title,
    `${RUNS} seeded runs a row, with replays and infra errors. Trials and waves are means.`,
    [head, ...rows],
  );
}

export default async function (): Promise<string> {
  const real = BENCH_GATE_TRIALS ? realNoise(BENCH_GATE_TRIALS, Math.max(...SITES)) : null;
  return [
    table("The gate on the noise model", assumedNoise),
    real
      ? table("The gate on real trials", real)
      : "For real noise too, set BENCH_GATE_TRIALS to a CSV file of arm, task, success and seconds.",
  ].join("\n\n");
}
