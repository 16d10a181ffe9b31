/** The gate's replays: a good base trial's calls, played under base and under head with no model. */
import { PLAYS, replayRounds } from "../analysis/gate/plays.js";
import { replaySources } from "../analysis/gate/replays.js";
import { decideRun } from "../analysis/gate/result.js";
import { storedPlay } from "../analysis/replay/play.js";
import type { Plan } from "../formats/plan.js";
import type { TrialRecord } from "../formats/record.js";
import { spentOn, type OpenedRun } from "../records/run.js";
import { plural } from "../util/format.js";
import type { Host } from "../util/host.js";
import { playTrials, type PlayRequest } from "./replay.js";
import { onEachTrial } from "./wave.js";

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
  { budgetUsd, lost }: Pick<PlayRequest, "budgetUsd" | "lost">,
): Promise<Plan | null> {
  const reporter = onEachTrial(({ task, arm, attempt, status }) => {
    const how = status === "infra" ? "could not run" : "done";
    host.log.info(`Replay ${attempt} of ${task} under ${arm}: ${how}`);
  });
  const gate = plan.gate!;
  const rounds = replayRounds(owed.map(storedPlay), gate);
  let round = rounds.next();
  while (!round.done) {
    const wanted = round.value;
    const sources = owed.filter(({ task }) => wanted.tasks.includes(task));
    const arms = plan.arms.filter(({ name }) => wanted.arms.includes(name));
    host.log.info(
      arms.length > 1
        ? `Replaying ${plural(sources.length, "base trial")}, twice under base and twice under head.`
        : "A call broke under head. Replaying head twice more, to rule out bad luck.",
    );
    const request = { plan, sources, arms, times: PLAYS, budgetUsd, reporter, lost };
    const played = await playTrials(host, request);
    budgetUsd -= spentOn({ trials: played.run.trials });
    if (played.cancelled) return null;
    round = rounds.next(played);
  }
  return { ...plan, gate: { ...gate, replays: round.value } };
}
