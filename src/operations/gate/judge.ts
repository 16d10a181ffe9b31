/** Judges trials that have already run: a stored run, or two Harbor job directories. */
import { gateResult, type GateResult } from "../../analysis/gate/result.js";
import { checkToolNames } from "../../analysis/gate/tool-names.js";
import { chooseScore } from "../../records/scores.js";
import { InputError } from "../../util/errors.js";
import type { Host } from "../../util/host.js";
import { openRun } from "../../results/open.js";

export interface Judging {
  trials: { run: string } | { base: string; head: string };
  /** Each of these overrules what a stored gate was asked. */
  tools?: string[];
  margin?: number;
  score?: string;
}

export async function judgeTrials(
  host: Host,
  { trials, tools, margin, score }: Judging,
): Promise<GateResult> {
  const opened =
    "run" in trials
      ? await openRun(host, trials.run)
      : await openRun(host, undefined, [`base=${trials.base}`, `head=${trials.head}`], {
          showsText: true,
        });
  if (opened.comparisons.length !== 1) {
    throw new InputError(
      `The gate judges one pair of arms, and this run has ${opened.comparisons.length}. ` +
        "Name two of its job directories with --base and --head.",
    );
  }
  const run = chooseScore(opened, score);
  if (tools) checkToolNames(run, tools);
  const result = gateResult(run, { tools, margin });
  if (!run.plan || run.plan.gate) return result;
  const { baseline, treatment } = run.comparisons[0]!;
  return {
    ...result,
    notes: [`Base is the arm ${baseline}, and head is ${treatment}.`, ...result.notes],
  };
}
