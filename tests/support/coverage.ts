/** How often the intervals of `compareArms` hold the truth, in simulated runs. */
import { compareArms } from "../../src/analysis/compare/comparisons.js";
import { seededRandom, type Random } from "../../src/util/random.js";
import { aPlan, aRun, aWave } from "./builders.js";
import { normal, RECORD } from "./gate-noise.js";

export interface Design {
  sites: number;
  tasksPerSite: number;
  attempts: number;
  /** The share of sites on which the treatment fails every task. */
  broken: number;
  /** The treatment's typical speed-up, which varies from site to site unless it is 1. */
  speedup: number;
}

type Measure = "successDiff" | "speedup" | "timeToSuccess";

function simulateRecords(design: Design, random: Random) {
  return Array.from({ length: design.sites }).flatMap((_, site) => {
    const broken = random() < design.broken;
    const speedup = design.speedup ** (1 + 0.6 * normal(random));
    return Array.from({ length: design.tasksPerSite }).flatMap((_, task) => {
      const passRate = random() < 0.85 ? 0.97 : 0.6;
      const usualSeconds = 45 + 90 * random();
      return Array.from({ length: design.attempts * 2 }, (_, index) => {
        const treated = index % 2 === 1;
        return {
          ...RECORD,
          arm: treated ? "treatment" : "baseline",
          site: `site-${site}`,
          task: `task-${site}-${task}`,
          attempt: Math.floor(index / 2) + 1,
          score: random() < passRate && !(treated && broken) ? 1 : 0,
          agentSeconds: (usualSeconds * Math.exp(0.35 * normal(random))) / (treated ? speedup : 1),
        };
      });
    });
  });
}

/** The population's values, from the model's own terms. */
function truthOf({ broken, speedup }: Design): Record<Measure, number> {
  const passRate = 0.85 * 0.97 + 0.15 * 0.6;
  const seconds = 90 * Math.exp(0.35 ** 2 / 2);
  const treatedSeconds = (seconds / speedup) * Math.exp((0.6 * Math.log(speedup)) ** 2 / 2);
  const charged = (rate: number, time: number): number => rate * time + (1 - rate) * 900;
  return {
    successDiff: -broken * passRate,
    speedup,
    timeToSuccess: charged(passRate, seconds) / charged(passRate * (1 - broken), treatedSeconds),
  };
}

export interface Coverage {
  /** Runs that gave an interval. */
  given: number;
  /** Of those, the share that held the truth. */
  covered: number | null;
}

export function simulateCoverage(design: Design, runs: number): Record<Measure, Coverage> {
  const random = seededRandom(design);
  const truth = truthOf(design);
  const results = Array.from(
    { length: runs },
    () => compareArms(aRun(simulateRecords(design, random)))[0]!,
  );
  const coverage = (measure: Measure): Coverage => {
    const given = results.map((result) => result[measure]).filter((effect) => effect.low !== null);
    const held = given.filter(({ low, high }) => low! <= truth[measure] && truth[measure] <= high!);
    return { given: given.length, covered: given.length > 0 ? held.length / given.length : null };
  };
  return {
    successDiff: coverage("successDiff"),
    speedup: coverage("speedup"),
    timeToSuccess: coverage("timeToSuccess"),
  };
}

/**
 * Someone raises identical arms through `looks` attempts, and stops at a clear difference. Gives
 * the share of runs that had one. With `told` false, each look passes for a run's first.
 */
export function simulateLooks(
  size: Pick<Design, "sites" | "tasksPerSite">,
  { looks, runs, told = true }: { looks: number[]; runs: number; told?: boolean },
): Record<Measure, number> {
  const design = { ...size, attempts: looks.at(-1)!, broken: 0, speedup: 1 };
  const random = seededRandom([design, looks]);
  const claims = { successDiff: 0, speedup: 0, timeToSuccess: 0 };
  for (let run = 0; run < runs; run++) {
    const all = simulateRecords(design, random);
    const waves = looks.map((most, index) => {
      const added = all.filter(
        ({ attempt }) => attempt > (looks[index - 1] ?? 0) && attempt <= most,
      );
      return aWave([added.map(({ task, attempt }) => ({ task, attempt }))]);
    });
    const seen = looks.map((most, index) => {
      const records = all.filter(({ attempt }) => attempt <= most);
      const plan = aPlan(records, told ? { waves: waves.slice(0, index + 1) } : {});
      return compareArms(aRun(records, { plan }))[0]!;
    });
    for (const measure of Object.keys(claims) as Measure[]) {
      if (seen.some((pair) => pair[measure].clarity === "clear")) claims[measure] += 1 / runs;
    }
  }
  return claims;
}
