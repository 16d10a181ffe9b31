/** One round of a search: an ordinary run, whose arms are versions. */
import { allowanceOf, budgetOf } from "../../analysis/tune/budget.js";
import { attemptsOn, brokenIn, splitOf, withFaultsAsFailures } from "../../analysis/tune/rule.js";
import { driveRun, type DriveOptions, type Ended } from "../../driver/drive.js";
import { planRun } from "../../driver/start.js";
import { START, type Round, type Tune } from "../../formats/tune.js";
import { newRunId } from "../../plan/create.js";
import type { Selection } from "../../plan/select.js";
import type { SelectedArm } from "../../plan/arms.js";
import { selectRound, type Subject } from "../../plan/tune/select.js";
import { isOutstanding, spentOn } from "../../records/run.js";
import { openRound, type OpenedRound } from "../../records/tunes.js";
import { judgeOwes } from "../../records/verdicts.js";
import { saveResults } from "../../results/reports.js";
import { settleVerdicts } from "../../run/verdicts.js";
import { dollars, errorText, plural } from "../../util/format.js";
import type { Host } from "../../util/host.js";

/** What the steps of one `bench tune` share. */
export interface Search {
  host: Host;
  dir: string;
  /** Changed in place, and stored by `save`. */
  tune: Tune;
  subject: Subject;
  capUsd: number;
  reporter: DriveOptions["reporter"];
  save(): void;
}

/** Ends the command, and leaves the search to be resumed. Its message says why. */
export class Pause extends Error {}

/** One site that stays down must not hold up a search, and an outage must not decide it. */
const MOST_LOST = 0.2;

export function roundsOf({ dir, tune }: Search): OpenedRound[] {
  return tune.rounds.map((round) => openRound(dir, round));
}

/** The round of this kind that a kill left open, or else a new one. It is stored before it has a plan. */
function openOrAdd({ tune, save }: Search, kind: Round["kind"], arms: string[]): Round {
  const open = tune.rounds.find((round) => round.kind === kind && round.state === "open");
  if (open) return open;
  tune.rounds.push({ kind, runId: newRunId(), arms, state: "open" });
  save();
  return tune.rounds.at(-1)!;
}

async function selectionOf(search: Search, round: Round, testAttempts: number): Promise<Selection> {
  const { host, subject, tune } = search;
  const arms: SelectedArm[] = [];
  for (const name of round.arms) {
    const commit = tune.candidates.find((one) => one.name === name)?.commit ?? tune.start;
    arms.push({ ...(await subject.versionAt(commit)).arm, name });
  }
  const split = splitOf(round.kind);
  const tasks = round.kind === "control" ? [controlTask(search)] : tune.tasks[split];
  const attempts =
    split === "test" ? testAttempts : attemptsOn(split, tasks.length, tune.request.attempts);
  return selectRound(host, subject, { split, tasks, arms, attempts });
}

/** A task that the starting version has been seen to get through. */
function controlTask(search: Search): string {
  return roundsOf(search)[0]!.run!.trials.find((trial) => !isOutstanding(trial))!.task;
}

function isAtCap({ plan, run, stops }: Ended): boolean {
  const isStopped = stops.some(({ reason }) => reason === "budget");
  return isStopped || spentOn(run) >= (plan.limits.maxCostUsd ?? Infinity);
}

/** Plans or resumes the round's run. Undefined when the cap leaves nothing for it. */
async function drive(search: Search, round: Round): Promise<Ended | undefined> {
  const { host, dir, tune, subject, capUsd, reporter } = search;
  const budget = budgetOf(tune, roundsOf(search), round.arms, capUsd);
  const selection = await selectionOf(search, round, budget.testAttempts);
  const allowance = allowanceOf(tune, round, budget, selection.limits.maxBrowsers);
  const { run: earlier } = openRound(dir, round);
  if (allowance <= 0 && !earlier) return undefined;
  const maxCostUsd = Number.isFinite(allowance)
    ? Math.max(0, allowance) + (earlier ? spentOn(earlier) : 0)
    : null;

  host.log.info(`\nRound      ${round.kind}, as run ${round.runId}`);
  const limits = { ...selection.limits, maxCostUsd };
  const plan = earlier?.plan ?? (await planRun(host, { ...selection, limits }, round.runId)).plan;
  const { attempts, ...limitsGiven } = subject.selection.request;
  const resume = earlier
    ? { ...limitsGiven, maxCostUsd: maxCostUsd ?? ("none" as const) }
    : undefined;
  // A candidate that cannot start must not stop the trials of the others.
  const mayFail = round.arms.some((arm) => arm !== START);
  const options = { resume, reporter, keepGoing: mayFail, armsMayFail: mayFail };
  return driveRun(host, plan, options, async (ended, lost) => {
    if (!ended.cancelled) await settleVerdicts(host, ended, lost);
    await saveResults(host, ended);
    return ended;
  });
}

/** Runs a round to its end, or throws a `Pause`. */
export async function playRound(
  search: Search,
  { kind, arms }: Pick<Round, "kind" | "arms">,
): Promise<void> {
  const round = openOrAdd(search, kind, arms);
  const ended = await drive(search, round);
  if (ended?.cancelled) throw new Pause("The search was cancelled.");
  const played = { ...round, trials: ended?.run.trials ?? [] };
  const broken = brokenIn(played);
  const trials = withFaultsAsFailures(played.trials).filter(({ arm }) => !broken.includes(arm));
  const isOwed = ended !== undefined && judgeOwes(ended.run);
  const lost = trials.filter((trial) => isOutstanding(trial) || (isOwed && trial.undecided));
  const isShort =
    lost.length > MOST_LOST * trials.length || lost.some(({ status }) => status === "not_run");
  const isCut = !ended || (isShort && isAtCap(ended));

  if (isCut && kind !== "train" && kind !== "validation") {
    throw new Pause(`The cap of ${dollars(search.capUsd)} is reached. Raise --max-cost to go on.`);
  }
  if (isShort && !isCut) {
    const cause = ended.stops[0]?.message ?? errorText(lost[0]!.record) ?? "";
    const count = `${lost.length} of ${plural(trials.length, "trial")}`;
    throw new Pause(`${count} of run ${round.runId} have no result. ${cause}`.trim());
  }
  // With no arm that worked, only the starting version can tell whether the machine is at fault.
  if (broken.length === arms.length) await playRound(search, { kind: "control", arms: [START] });
  round.state = isCut ? "cut" : "done";
  search.save();
}
