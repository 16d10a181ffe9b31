/** The step between two waves, which both fronts take: replay, decide, and plan what is wanted. */
import { replaySources } from "../../analysis/gate/replays.js";
import { decideRun } from "../../analysis/gate/result.js";
import { comparePlays } from "../../analysis/replay/compare.js";
import type { TaskReplay } from "../../formats/gate.js";
import type { Plan } from "../../formats/plan.js";
import { trialsIn, waveOf } from "../../formats/waves.js";
import { appendWave, type Goal } from "../../plan/wave.js";
import { runLayout } from "../../records/layout.js";
import type { OpenedRun } from "../../records/run.js";
import { sum } from "../../stats/summary.js";
import { writeJson } from "../../util/files.js";
import { clip, plural } from "../../util/format.js";
import type { Host } from "../../util/host.js";
import { lockLost } from "../lock.js";
import { playTrials } from "../replay/play.js";

const PLAYS = 2;
/** The result travels as a job's output, which is small. */
const DIFFERENCES_KEPT = 5;

async function replay(
  host: Host,
  plan: Plan,
  run: OpenedRun,
  signal: AbortSignal,
): Promise<TaskReplay[]> {
  const sources = replaySources(run).flatMap(({ id }) => run.record(id) ?? []);
  // A head that cannot start has no results to compare.
  if (sources.length === 0 || decideRun(run).regressions.some(({ test }) => test === "setup"))
    return [];
  host.log.info(
    `Replaying ${plural(sources.length, "base trial")}, twice under base and twice under head.`,
  );
  const { plays } = await playTrials(host, {
    plan,
    sources,
    arms: plan.arms,
    times: PLAYS,
    signal,
  });
  if (signal.aborted) return [];
  return sources.map(({ task, id }) => {
    const own = plays.filter((play) => play.task === task);
    const under = (arm: string): typeof own => own.filter((play) => play.arm === arm);
    const comparison = comparePlays(under("base"), under("head"));
    const differences = comparison.differences
      .toSorted((a, b) => Number(b.isRegression) - Number(a.isRegression))
      .slice(0, DIFFERENCES_KEPT)
      .map((one) => ({ ...one, arguments: clip(one.arguments, 200) }));
    return {
      task,
      source: id,
      ...comparison,
      differences,
      costUsd: sum(own.map(({ costUsd }) => costUsd)),
    };
  });
}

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
  const added = await replay(host, given, run, signal);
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
  const wave = waveOf(next);
  host.log.info(
    `The gate cannot tell yet. Wave ${wave.number}: ${plural(trialsIn(next, wave), "trial")}.`,
  );
  return store(next, true);
}
