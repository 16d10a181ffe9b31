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
import { playTrials, type Played } from "./replay.js";
import type { Reporter } from "./wave.js";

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

/** The base trials of the tasks that have not been replayed yet. */
export function replaysOwed(run: OpenedRun): TrialRecord[] {
  const owed = replaySources(run).flatMap(({ id }) => run.record(id) ?? []);
  // A head that cannot start has no results to compare.
  const cannotStart = (): boolean =>
    decideRun(run).regressions.some(({ test }) => test === "setup");
  return owed.length === 0 || cannotStart() ? [] : owed;
}

/** The gate's plan with those replays added. Null after a cancel, which leaves them all owed. */
export async function withReplays(
  host: Host,
  plan: Plan,
  owed: TrialRecord[],
  lost?: AbortSignal,
): Promise<Plan | null> {
  const onProgress = (progress: Progress): void => {
    if (progress.event !== "end" || progress.willRetry) return;
    const { task, arm, attempt, status } = progress.record;
    host.log.info(
      `Replay ${attempt} of ${task} under ${arm}: ${status === "infra" ? "could not run" : "done"}`,
    );
  };
  const reporter = (): Reporter => ({ onProgress });
  const play = (sources: TrialRecord[], arms: Plan["arms"]): Promise<Played> =>
    playTrials(host, { plan, sources, arms, times: PLAYS, reporter, lost });

  host.log.info(
    `Replaying ${plural(owed.length, "base trial")}, twice under base and twice under head.`,
  );
  const { plays, cancelled } = await play(owed, plan.arms);
  if (cancelled) return null;
  // A call that fails one time in eight under both would fail a harmless change once in 80 calls.
  const suspect = owed.filter(({ task }) =>
    compared(plays, task).differences.some(({ isRegression }) => isRegression),
  );
  let further: Play[] = [];
  if (suspect.length > 0) {
    host.log.info("A call broke under head. Replaying head twice more, to rule out bad luck.");
    const head = plan.arms.filter(({ name }) => name === "head");
    const again = await play(suspect, head);
    if (again.cancelled) return null;
    further = again.plays;
  }
  const gate = plan.gate!;
  const added = owed.map((source) => taskReplay(source, plays, further));
  return { ...plan, gate: { ...gate, replays: [...gate.replays, ...added] } };
}
