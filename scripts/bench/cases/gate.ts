/** How often the gate is wrong, by simulation. */
import { gateAttempts } from "../../../src/analysis/gate/verdict.js";
import { simulateGate, type Change } from "../../../tests/support/gate-noise.js";
import { section } from "../measure.js";

const RUNS = 2000;

const CHANGES: Record<Change, string> = {
  harmless: "Harmless",
  "task fails": "One site's task always fails",
  "tool throws": "One site's tool throws; the agent recovers, 1.67× slower",
  "all slower": "Every changed site is 1.67× slower",
};

/** The least share of runs that must fail, by number of changed sites. */
const MUST_CATCH: Record<Change, Record<number, number>> = {
  harmless: {},
  "task fails": { 1: 0.95, 5: 0.85 },
  "tool throws": { 1: 0.95, 5: 0.85 },
  "all slower": { 3: 0.95 },
};

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function row(change: Change, sites: number): string[] {
  const { pass, fail, inconclusive } = simulateGate({ change, sites }, RUNS);
  const least = MUST_CATCH[change][sites];
  const outcome = (met: boolean): string => (met ? "met" : "MISSED");
  const target =
    change === "harmless"
      ? `fail ≤ 5%, pass ≥ 85%: ${outcome(fail <= 0.05 && pass >= 0.85)}`
      : least
        ? `fail ≥ ${least * 100}%: ${outcome(fail >= least)}`
        : "";
  const size = `${sites} × ${gateAttempts(sites)}`;
  return [CHANGES[change], size, ...[fail, inconclusive, pass].map(percent), target];
}

export default async function (): Promise<string> {
  const changes = Object.keys(CHANGES) as Change[];
  const rows = changes.flatMap((change) => [1, 3, 5, 14].map((sites) => row(change, sites)));
  const head = ["Change", "Sites × attempts", "Fail", "Inconclusive", "Pass", "Target"];
  return section("The gate's error rates", `${RUNS} seeded runs a row.`, [head, ...rows]);
}
