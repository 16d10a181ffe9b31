/** The gate's replays: a good base trial's calls, played under base and under head with no model. */
import { replaySources } from "../analysis/gate/replays.js";
import { decideRun } from "../analysis/gate/result.js";
import { comparePlays, type PlayComparison } from "../analysis/replay/compare.js";
import type { TaskReplay } from "../formats/gate.js";
import type { Plan } from "../formats/plan.js";
import type { Play } from "../formats/play.js";
import type { TrialRecord } from "../formats/record.js";
import type { OpenedRun } from "../records/run.js";
import type { Progress } from "../run/shard.js";
import { sum } from "../stats/summary.js";
import { clip, plural } from "../util/format.js";
import type { Host } from "../util/host.js";
import { playTrials } from "./replay.js";

const PLAYS = 2;
/** The result travels as a job's output, which is small. */
const DIFFERENCES_KEPT = 5;

function compared(plays: Play[], task: string): PlayComparison {
  const under = (arm: string): Play[] =>
    plays.filter((play) => play.task === task && play.arm === arm);
  return comparePlays(under("base"), under("head"));
}

function taskReplay({ task, id }: TrialRecord, plays: Play[], further: Play[]): TaskReplay {
  const comparison = compared([...plays, ...further.filter(({ fault }) => !fault)], task);
  const differences = comparison.differences
    .toSorted((a, b) => Number(b.isRegression) - Number(a.isRegression))
    .slice(0, DIFFERENCES_KEPT)
    .map((one) => ({ ...one, arguments: clip(one.arguments, 200) }));
  const own = [...plays, ...further].filter((play) => play.task === task);
  return {
    task,
    source: id,
    ...comparison,
    differences,
    costUsd: sum(own.map((play) => play.costUsd)),
  };
}

/** Replays the tasks that have not been yet. A signal leaves them all owed. */
export async function replayOwed(
  host: Host,
  plan: Plan,
  run: OpenedRun,
  signal: AbortSignal,
): Promise<TaskReplay[]> {
  const owed = replaySources(run).flatMap(({ id }) => run.record(id) ?? []);
  // A head that cannot start has no results to compare.
  const cannotStart = decideRun(run).regressions.some(({ test }) => test === "setup");
  if (owed.length === 0 || cannotStart) return [];
  const onProgress = (progress: Progress): void => {
    if (progress.event !== "end" || progress.willRetry) return;
    const { task, arm, attempt, status } = progress.record;
    host.log.info(
      `Replay ${attempt} of ${task} under ${arm}: ${status === "infra" ? "could not run" : "done"}`,
    );
  };
  const play = async (sources: TrialRecord[], arms: Plan["arms"]): Promise<Play[]> =>
    (await playTrials(host, { plan, sources, arms, times: PLAYS, signal, onProgress })).plays;

  host.log.info(
    `Replaying ${plural(owed.length, "base trial")}, twice under base and twice under head.`,
  );
  const plays = await play(owed, plan.arms);
  // A call that fails one time in eight under both would fail a harmless change once in 80 calls.
  const suspect = owed.filter(({ task }) =>
    compared(plays, task).differences.some(({ isRegression }) => isRegression),
  );
  let further: Play[] = [];
  if (suspect.length > 0 && !signal.aborted) {
    host.log.info("A call broke under head. Replaying head twice more, to rule out bad luck.");
    further = await play(
      suspect,
      plan.arms.filter(({ name }) => name === "head"),
    );
  }
  return signal.aborted ? [] : owed.map((source) => taskReplay(source, plays, further));
}
