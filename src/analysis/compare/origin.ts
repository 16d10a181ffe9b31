/** How a run came to have the trials it has, where that bears on reading it. */
import type { Plan } from "../../formats/plan.js";
import { looksOf } from "../../formats/waves.js";
import type { Run } from "../../records/run.js";
import { alphaAtLook } from "../../stats/corrections.js";

export interface Origin {
  chosen: Plan["chosen"];
  /** The attempts it had at first, and after each time that it was extended. */
  looks: number[];
  /** A gate decided when to extend the run, and which tasks got more attempts. */
  gated: boolean;
  /** The level of each comparison's interval: 0.95, or more once the run has been extended. */
  confidence: number;
  /** Some shard ran with other bundled programs than the run was planned with. */
  upgraded: boolean;
}

export function originOf(plan: Plan, { outcomes }: Pick<Run, "outcomes">): Origin {
  return {
    chosen: plan.chosen,
    looks: looksOf(plan.waves),
    gated: Boolean(plan.gate?.firstWave),
    confidence: 1 - alphaOf({ plan }),
    upgraded: outcomes.some(({ programs }) => programs && programs !== plan.fingerprint?.programs),
  };
}

/** The level at which this run's arms are compared. */
export function alphaOf({ plan }: Pick<Run, "plan">): number {
  return alphaAtLook(plan ? looksOf(plan.waves).length : 1);
}
