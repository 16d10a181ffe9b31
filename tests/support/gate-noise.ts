/** Simulated pull requests under the noise model in docs/gate.md. No test runner is needed. */
import { gatherEvidence } from "../../src/analysis/gate/evidence.js";
import { decide, gateAttempts, type Verdict } from "../../src/analysis/gate/verdict.js";
import type { TrialRecord } from "../../src/formats/record.js";
import { seededRandom, type Random } from "../../src/util/random.js";
import { aRecord, aRun } from "./builders.js";

export type Change = "harmless" | "task fails" | "tool throws" | "all slower";

export interface Scenario {
  change: Change;
  /** Each has one task and one changed tool. */
  sites: number;
}

const SLOWDOWN = 1.67;
/** Copying one record is several times quicker than building each. */
export const RECORD = aRecord();

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

function siteRecords(site: number, attempts: number, change: Change, random: Random) {
  const passRate = random() < 0.85 ? 0.97 : 0.6;
  const usualSeconds = 45 + 90 * random();
  const tool = `site-${site}/search`;
  return Array.from({ length: attempts * 2 }, (_, index): TrialRecord => {
    const arm = index < attempts ? "base" : "head";
    const suffers = arm === "head" ? change : "harmless";
    const called = random() < 0.9;
    const worked = random() < 0.88 && suffers !== "tool throws";
    const slowed = suffers === "all slower" || (suffers === "tool throws" && called);
    const seconds = usualSeconds * Math.exp(0.35 * normal(random)) * (slowed ? SLOWDOWN : 1);
    return {
      ...RECORD,
      arm,
      task: `task-${site}`,
      attempt: (index % attempts) + 1,
      score: random() < passRate && suffers !== "task fails" ? 1 : 0,
      agentSeconds: random() < 0.03 ? 900 : Math.min(900, seconds),
      siteTools: {
        registered: [tool],
        reregistrations: 0,
        byTool: called ? { [tool]: { calls: 1, failed: worked ? 0 : 1 } } : {},
        unobserved: null,
      },
    };
  });
}

/** The share of `runs` simulated pull requests that got each verdict. */
export function simulateGate(scenario: Scenario, runs: number): Record<Verdict, number> {
  const { change, sites } = scenario;
  const random = seededRandom(scenario);
  const numbers = Array.from({ length: sites }, (_, site) => site);
  const tools = numbers.map((site) => `site-${site}/search`);
  const counts = { pass: 0, fail: 0, inconclusive: 0 };
  for (let run = 0; run < runs; run++) {
    const records = numbers.flatMap((site) => {
      const hit = site === 0 || change === "all slower";
      return siteRecords(site, gateAttempts(sites), hit ? change : "harmless", random);
    });
    counts[decide(gatherEvidence(aRun(records), tools)).verdict]++;
  }
  return {
    pass: counts.pass / runs,
    fail: counts.fail / runs,
    inconclusive: counts.inconclusive / runs,
  };
}
