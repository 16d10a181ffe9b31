/** `bench gate`: the free steps and then waves until it knows, or a verdict on finished trials. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  checkToolNames,
  decideRun,
  freeResult,
  gateResult,
  type GateResult,
} from "../analysis/gate/result.js";
import { driveRun, type DriveOptions } from "../driver/drive.js";
import { importRun } from "../driver/import.js";
import { planRun } from "../driver/start.js";
import type { Scope } from "../formats/gate.js";
import type { Plan } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import type { Revisions } from "../plan/gate/change.js";
import { scopeChange } from "../plan/gate/scope.js";
import { selectGate, type GateCommand } from "../plan/gate/select.js";
import { checkSameRequest } from "../plan/request.js";
import { runFolders } from "../records/find.js";
import { runFolder, runLayout } from "../records/layout.js";
import { withLock } from "../records/lock.js";
import { chooseScore } from "../records/scores.js";
import { loadRun, readPlan } from "../records/store.js";
import { openRun } from "../results/open.js";
import { saveResults } from "../results/reports.js";
import { changedFiles, filesAt } from "../sources/commit.js";
import { InputError, isUserError } from "../util/errors.js";
import { some } from "../util/format.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { cacheDir } from "../util/paths.js";

/** Older trials met other websites, so an older gate goes on only when it is named. */
const RESUMED_WITHIN_MS = 24 * 3600_000;

/** The newest recent gate that `matches`, if it has work left or was killed before its report. */
function leftUnfinished(host: Host, matches: (plan: Plan) => boolean): Plan | undefined {
  for (const dir of runFolders(host)) {
    let plan: Plan;
    try {
      plan = readPlan(runFolder(dir).plan);
    } catch (error) {
      if (isUserError(error)) continue;
      throw error;
    }
    if (Date.now() - Date.parse(plan.createdAt) > RESUMED_WITHIN_MS) break;
    if (plan.gate && matches(plan) && dir === runLayout(host.cwd, plan.runId).dir) {
      const isOver = existsSync(runFolder(dir).html) && !decideRun(loadRun(dir, plan)).next;
      return isOver ? undefined : plan;
    }
  }
  return undefined;
}

/** Whoever repeats a command after a kill expects a resume, and must hear why there is none. */
async function warnOfUnfinished(host: Host, command: GateCommand, scope: Scope): Promise<void> {
  const earlier = leftUnfinished(
    host,
    ({ benchmark, arms }) =>
      benchmark.name === command.benchmark && arms[0]?.origin.arm === command.arm,
  );
  if (!earlier?.gate) return;
  const { repository = "." } = scope;
  const trees = [earlier.gate.scope.head, scope.head].map((commit) =>
    filesAt(host, { repository, commit }),
  );
  const files = await Promise.all(trees).then(
    ([before, now]) => changedFiles(before!, now!),
    () => [],
  );
  const what = files.length > 0 ? some(files) : "base or a flag";
  host.log.warn(
    `Starting a new gate, as ${what} changed since the unfinished gate ${earlier.runId}. ` +
      `To finish that one instead, press Ctrl-C and run: bench gate --resume ${earlier.runId}`,
  );
}

/** The same request goes on with the gate that it left unfinished, unless `restart` is set. */
export async function runGate(
  host: Host,
  command: GateCommand & { revisions: Revisions; restart?: boolean },
  reporter: DriveOptions["reporter"],
): Promise<GateResult> {
  const scope = await scopeChange(host, command, command.revisions);
  if (scope.tasks.length === 0) return freeResult(scope);
  const selection = await selectGate(host, command, scope);
  const hash = selection.gate?.requestHash;
  // Held from before the plan exists, so that the same command started twice pays once.
  const claim = join(cacheDir(host.env), "gates", hashOf([host.cwd, hash]));
  return withLock(claim, "of this gate", async () => {
    const isSame = (plan: Plan): boolean => plan.gate?.requestHash === hash;
    const earlier = command.restart ? undefined : leftUnfinished(host, isSame);
    if (earlier) {
      host.log.info(`Resuming gate ${earlier.runId}. To start afresh, add --restart.`);
      // The request's attempts are those of the first wave, which the gate has had.
      const resume = { ...command.request, attempts: undefined };
      return finishGate(host, earlier, { resume, reporter });
    }
    if (!command.restart) await warnOfUnfinished(host, command, scope);
    const { plan } = await planRun(host, selection);
    host.log.info(
      `Run        ${plan.runId}\nThat is the first wave. More follow only if the gate cannot tell.\n`,
    );
    return finishGate(host, plan, { reporter });
  });
}

export async function resumeGate(
  host: Host,
  name: string,
  resume: RunRequest,
  reporter: DriveOptions["reporter"],
): Promise<GateResult> {
  const plan = await importRun(host, [name], (plan) => {
    if (plan.gate) return checkSameRequest(plan, resume);
    throw new InputError(
      `--resume: ${plan.runId} is no gate. Use "bench run --resume ${plan.runId}".`,
    );
  });
  host.log.info(`Resuming gate ${plan.runId}.`);
  return finishGate(host, plan, { resume, reporter });
}

function finishGate(host: Host, plan: Plan, options: DriveOptions): Promise<GateResult> {
  return driveRun(host, plan, options, async (ended) => {
    const { dir, run } = ended;
    await saveResults(host, ended);
    host.log.info(`\nReport to explore: ${runFolder(dir).html}`);
    if (decideRun(run).next) host.log.info(`To finish the gate: bench gate --resume ${plan.runId}`);
    host.log.info("");
    return gateResult(run);
  });
}

export interface Judging {
  trials: { run: string } | { base: string; head: string };
  /** Each of these overrules what a stored gate was asked. */
  tools?: string[];
  margin?: number;
  score?: string;
}

/** Judges trials that have already run: a stored run, or two Harbor job directories. */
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
