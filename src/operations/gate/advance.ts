/** The step between two waves, which both fronts take: replay, decide, and plan what is wanted. */
import { decideRun } from "../../analysis/gate/result.js";
import type { Plan } from "../../formats/plan.js";
import { trialsIn, waveOf } from "../../formats/waves.js";
import { appendWave, type Goal } from "../../plan/wave.js";
import { runLayout } from "../../records/layout.js";
import type { OpenedRun } from "../../records/run.js";
import { writeJson } from "../../util/files.js";
import { plural } from "../../util/format.js";
import type { Host } from "../../util/host.js";
import { lockLost } from "../../records/lock.js";
import { replayOwed } from "../../driver/gate-replays.js";

export interface Advanced {
  /** As stored, with the new replays and the new wave. */
  plan: Plan;
  hasWave: boolean;
}

/** `run` is the plan's own, and no shard of it may be running. */
export async function advanceGate(
  host: Host,
  { plan: given, run }: { plan: Plan; run: OpenedRun },
  goal: Partial<Omit<Goal, "attempts">>,
  signal: AbortSignal,
): Promise<Advanced> {
  const store = (plan: Plan, hasWave: boolean): Advanced => {
    lockLost(host, plan.runId).throwIfAborted();
    writeJson(runLayout(host.cwd, plan.runId).plan, plan);
    return { plan, hasWave };
  };
  const { gate } = given;
  const added = await replayOwed(host, given, run, signal);
  const plan =
    gate && added.length > 0
      ? { ...given, gate: { ...gate, replays: [...gate.replays, ...added] } }
      : given;
  const { next: attempts } = decideRun({ ...run, plan });
  if (!attempts || signal.aborted) return store(plan, false);
  const next = appendWave(plan, run, { ...goal, attempts });
  if ("reason" in next) {
    host.log.warn(next.message);
    return store(plan, false);
  }
  const trials = plural(trialsIn(next, waveOf(next)), "more trial");
  host.log.info(`The gate cannot tell yet, and plans ${trials}.`);
  return store(next, true);
}
