/** The gate's replays: a good base trial's calls, played under base and under head with no model. */
import { needsMorePlays, PLAYS, taskReplay, withAdded } from "../analysis/gate/plays.js";
import { replaySources } from "../analysis/gate/replays.js";
import { decideRun } from "../analysis/gate/result.js";
import { storedPlay } from "../analysis/replay/play.js";
import type { Plan } from "../formats/plan.js";
import type { Play } from "../formats/play.js";
import type { TrialRecord } from "../formats/record.js";
import type { OpenedRun } from "../records/run.js";
import type { Progress } from "../run/shard.js";
import { plural } from "../util/format.js";
import type { Host } from "../util/host.js";
import { playTrials, type Played } from "./replay.js";
import type { Reporter } from "./wave.js";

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
  const { plays, expected, cancelled } = await play(owed, plan.arms);
  if (cancelled) return null;
  const gate = plan.gate!;
  const of = (some: Play[], task: string): Play[] => some.filter((one) => one.task === task);
  const tasks = owed.map((source) => ({
    source,
    stored: storedPlay(source),
    expected: expected.get(source.task) ?? [],
    plays: of(plays, source.task),
  }));
  const suspect = tasks.filter((one) => needsMorePlays(one, gate.scope)).map((one) => one.source);
  let further: Play[] = [];
  if (suspect.length > 0) {
    host.log.info("A call broke under head. Replaying head twice more, to rule out bad luck.");
    const head = plan.arms.filter(({ name }) => name === "head");
    const again = await play(suspect, head);
    if (again.cancelled) return null;
    further = again.plays;
  }
  const added = tasks.map((one) => taskReplay(one, of(further, one.source.task), gate.scope));
  return { ...plan, gate: { ...gate, replays: withAdded(gate.replays, added) } };
}
