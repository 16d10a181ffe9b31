/** Plays one stored trial against today's toolset, and says where the results differ. */
import { comparePlays, type PlayComparison } from "../analysis/replay/compare.js";
import { storedPlay } from "../analysis/replay/play.js";
import type { Play } from "../formats/play.js";
import type { RunRequest } from "../formats/request.js";
import { rawTrialDir } from "../records/attachments.js";
import { pickTrial, type TrialChoice } from "../records/pick.js";
import { toConsole } from "../report/console.js";
import { code, section } from "../report/document.js";
import { replayContent } from "../report/replay.js";
import { InputError } from "../util/errors.js";
import { shown } from "../util/files.js";
import { plural, trialName } from "../util/format.js";
import { openStoredRun } from "../results/open.js";
import { budgetOf } from "../driver/today.js";
import { playTrials } from "../driver/replay.js";
import { armOfToday } from "../plan/refs.js";
import type { Host } from "../util/host.js";
import { mcpCallsOf } from "../formats/calls.js";

export interface ReplayCommand extends TrialChoice {
  run: string;
  request: Pick<RunRequest, "toolsetRef" | "toolsetArgs" | "maxCostUsd">;
}

export async function replayTrial(
  host: Host,
  command: ReplayCommand,
): Promise<{ comparison: PlayComparison; play: Play; text: string }> {
  const { plan, run } = openStoredRun(host, command.run);
  host.maskVariables?.(plan.secretNames);
  const trial = pickTrial(run, command);
  const source = trial.record && run.record(trial.record.id);
  const calls = source ? mcpCallsOf(source.detail).length : 0;
  if (!source || calls === 0) {
    throw new InputError(
      `${trialName(trial)} has no tool call to replay. Choose another with --arm or --attempt.`,
    );
  }
  const stored = plan.arms.find(({ name }) => name === trial.arm)!;
  const arm = await armOfToday(host, plan, stored, command.request);
  const commits = arm.refs.map(
    ({ arg, ref, commit }) => `, ${arg} ${ref} at ${commit.slice(0, 7)}`,
  );
  host.log.info(
    `Replaying ${plural(calls, "call")} of ${trialName(trial)} against ` +
      `${arm.toolset ?? "no toolset"}${commits.join("")}, in the ${plan.environment} environment.`,
  );
  const budgetUsd = budgetOf(host, plan, command.request);
  const played = await playTrials(host, { plan, sources: [source], arms: [arm], budgetUsd });
  const play = played.plays[0]!;
  const comparison = comparePlays([storedPlay(source)], [play]);
  const record = played.run.trials[0]?.record;
  const logs = (record && played.run.detail(record.id)?.serverLogs) ?? [];
  const raw = record && rawTrialDir(played.dir, record);
  const text = toConsole([
    replayContent(comparison, play),
    logs.map(({ server, stderr }) => section(`Stderr of the server "${server}"`, code([stderr]))),
    section("Its logs and pictures, not redacted", raw && shown(raw)),
  ]);
  return { comparison, play, text };
}
