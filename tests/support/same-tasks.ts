/** How often a report tells two arms apart on the tasks that ran, in simulated runs. */
import { compareArms } from "../../src/analysis/compare/comparisons.js";
import { alphaAtLook } from "../../src/stats/corrections.js";
import { seededRandom } from "../../src/util/random.js";
import { aRun } from "./builders.js";
import { RECORD, type Noise } from "./gate-noise.js";

export interface SameTasks {
  noise: Noise;
  tasks: number;
  /** The attempts at each task when someone looks at the result. */
  looks: number[];
  /** How far the treatment's rate of success lies below the baseline's, over the noise's tasks. */
  gap?: number;
  /** Both arms keep only this share of the noise's successes. */
  kept?: number;
  /** A failure earns a score drawn from 0 to 0.9. */
  partialCredit?: boolean;
}

export interface Rates {
  /** Some look found some measure clear. */
  toldApart: number;
  /** The last look found the treatment's success clearly lower. */
  lower: number;
  /** The last look's interval held the true gap. */
  covered: number;
}

const DRAWS_FOR_A_RATE = 400;

export function simulateSameTasks(design: SameTasks, runs: number): Rates {
  const { noise, tasks, looks, gap = 0, kept = 1, partialCredit = false } = design;
  const random = seededRandom([tasks, looks, gap, kept, partialCredit]);
  const counts = { toldApart: 0, lower: 0, covered: 0 };
  for (let run = 0; run < runs; run++) {
    const draws = noise(tasks, random);
    const sample = Array.from({ length: gap && DRAWS_FOR_A_RATE }, (_, i) => draws[i % tasks]!());
    const rate = sample.filter(({ score }) => score === 1).length / sample.length;
    const keptBy = { baseline: kept, treatment: gap ? kept - gap / rate : kept };
    const records = draws.flatMap((draw, task) =>
      Array.from({ length: 2 * looks.at(-1)! }, (_, index) => {
        const arm = index % 2 === 0 ? "baseline" : "treatment";
        const { score, seconds: agentSeconds } = draw();
        const failed = partialCredit ? 0.9 * random() : 0;
        const slot = { arm, task: `t${task}`, attempt: Math.floor(index / 2) + 1 };
        const earned = score === 1 && random() < keptBy[arm] ? 1 : failed;
        return { ...RECORD, ...slot, score: earned, agentSeconds };
      }),
    );
    const seen = looks.map((most, look) => {
      const soFar = aRun(records.filter(({ attempt }) => attempt <= most));
      return compareArms(soFar, alphaAtLook(look + 1))[0]!.onTheseTasks;
    });
    const { clarity, estimate, low, high } = seen.at(-1)!.successDiff;
    counts.toldApart += Number(seen.flatMap(Object.values).some((e) => e.clarity === "clear"));
    counts.lower += Number(clarity === "clear" && estimate! < 0);
    counts.covered += Number(low !== null && low <= -gap && -gap <= high!);
  }
  const { toldApart, lower, covered } = counts;
  return { toldApart: toldApart / runs, lower: lower / runs, covered: covered / runs };
}
