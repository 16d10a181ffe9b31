/** Why a gate's last wave ended as it did. A later wave makes up for whatever stopped an earlier one. */
import type { ShardOutcome } from "../../formats/outcome.js";
import { ofShard, waveOf } from "../../formats/waves.js";
import { spentOn, type Run } from "../../records/run.js";
import { wasCancelled } from "./counts.js";
import { MOST_ROUNDS } from "./rule.js";

type Stop = NonNullable<ShardOutcome["stopped"]>;

/** The latest outcome of each shard of the last wave. A shard that stored no outcome gives undefined. */
function lastOutcomes({ plan, outcomes }: Run): (ShardOutcome | undefined)[] {
  if (!plan) return [];
  const { number, shards } = waveOf(plan);
  const inOrder = outcomes.toSorted((a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt));
  return shards.map(({ index }) => ofShard(inOrder, number, index).at(-1));
}

export function lastStops(run: Run): Stop[] {
  return lastOutcomes(run).flatMap((outcome) => outcome?.stopped ?? []);
}

/** Whether the work that is left is down to a limit or an outage, and not to a cancel or a lost runner. */
export function ranIntoLimit(run: Run): boolean {
  const { plan } = run;
  const reasons = lastStops(run).map(({ reason }) => reason);
  const wasCut =
    run.trials.some(wasCancelled) ||
    reasons.includes("cancelled") ||
    lastOutcomes(run).includes(undefined);
  if (!plan || wasCut) return false;
  const mayGoOn = Boolean(plan.gate?.firstWave) && waveOf(plan).number < MOST_ROUNDS;
  return (
    spentOn(run) >= (plan.limits.maxCostUsd ?? Infinity) ||
    reasons.some((reason) => reason === "infra" || !mayGoOn)
  );
}
