/** Simulated pull requests, put through the shipped decision wave by wave. No test runner is needed. */
import { gateCounts, type GateCounts } from "../../src/analysis/gate/counts.js";
import { WAVE_ATTEMPTS } from "../../src/analysis/gate/rule.js";
import { decide, type Verdict } from "../../src/analysis/gate/verdict.js";
import type { Trial } from "../../src/records/run.js";
import { seededRandom, type Random } from "../../src/util/random.js";
import { aPageTool, aRecord, aRun } from "./builders.js";

/** What a change does to head. The first three touch one site, and the others all. */
export interface Change {
  taskFails?: boolean;
  toolThrows?: boolean;
  halvesTask?: boolean;
  slowdown?: number;
  /** The share of successes that are lost. */
  loss?: number;
}

/** Makes the sites of one pull request. Each has one task, and draws a trial's result when called. */
export type Noise = (sites: number, random: Random) => (() => { score: number; seconds: number })[];

export interface Scenario {
  change: Change;
  sites: number;
  noise?: Noise;
}

/** An agent whose tool throws falls back on something slower. */
const FALLBACK_SLOWDOWN = 1.67;
/** Copying one record is several times quicker than building each. */
export const RECORD = aRecord();
const RUN = aRun([aRecord({ arm: "base" }), aRecord({ arm: "head" })]);

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** The model in docs/statistics.md. */
export const assumedNoise: Noise = (sites, random) =>
  Array.from({ length: sites }, () => {
    const passRate = random() < 0.85 ? 0.97 : 0.6;
    const usual = 45 + 90 * random();
    return () => ({
      score: random() < passRate ? 1 : 0,
      seconds: random() < 0.03 ? 900 : Math.min(900, usual * Math.exp(0.35 * normal(random))),
    });
  });

type Draw = ReturnType<Noise>[number];

function trialOf(
  slot: Pick<Trial, "arm" | "task" | "attempt">,
  draw: Draw,
  change: Change,
  random: Random,
): Trial {
  const { score, seconds } = draw();
  const tool = `${slot.task}/search`;
  const called = random() < 0.9;
  const worked = random() < 0.88 && !change.toolThrows;
  const loss = change.taskFails ? 1 : change.halvesTask ? 0.5 : (change.loss ?? 0);
  const slowdown = change.toolThrows && called ? FALLBACK_SLOWDOWN : (change.slowdown ?? 1);
  const record = {
    ...RECORD,
    ...slot,
    score: random() < loss ? 0 : score,
    agentSeconds: seconds * slowdown,
    ...aPageTool(tool, Number(called), Number(called && !worked)),
  };
  return { ...slot, site: slot.task, status: "graded", record, retried: [] };
}

export interface Gated {
  verdict: Verdict;
  trials: number;
  waves: number;
  counts: GateCounts;
}

function gateOnce({ change, sites, noise = assumedNoise }: Scenario, random: Random): Gated {
  const { slowdown, loss } = change;
  const tasks = noise(sites, random).map((draw, index) => ({
    task: `site-${index}`,
    draw,
    suffers: index === 0 ? change : { slowdown, loss },
    done: 0,
  }));
  const tools = tasks.map(({ task }) => `${task}/search`);
  const settings = { tools, margin: null, firstWave: WAVE_ATTEMPTS };
  const trials: Trial[] = [];
  let goal = Object.fromEntries(tasks.map(({ task }) => [task, WAVE_ATTEMPTS]));
  for (let waves = 1; ; waves++) {
    for (const one of tasks) {
      while (one.done < (goal[one.task] ?? 0)) {
        const block = { task: one.task, attempt: ++one.done };
        trials.push(
          trialOf({ ...block, arm: "base" }, one.draw, {}, random),
          trialOf({ ...block, arm: "head" }, one.draw, one.suffers, random),
        );
      }
    }
    const counts = gateCounts({ ...RUN, trials }, tools);
    const { verdict, next } = decide(counts, settings);
    if (!next) return { verdict, trials: trials.length, waves, counts };
    goal = next;
  }
}

/** Gates `runs` seeded pull requests. */
export function* simulateGate(scenario: Scenario, runs: number): Generator<Gated> {
  const random = seededRandom([scenario.change, scenario.sites]);
  for (let run = 0; run < runs; run++) yield gateOnce(scenario, random);
}
