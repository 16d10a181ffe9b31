/** A whole gate in one process: the free steps, then waves until it knows. */
import { existsSync } from "node:fs";
import { replaySources } from "../../analysis/gate/replays.js";
import { decideRun, freeResult, gateResult, type GateResult } from "../../analysis/gate/result.js";
import { MOST_ROUNDS } from "../../analysis/gate/rule.js";
import { lastStops } from "../../analysis/gate/stops.js";
import { buildReport } from "../../analysis/compare/model.js";
import type { Plan } from "../../formats/plan.js";
import { waveOf } from "../../formats/waves.js";
import { readPlan, loadRun } from "../../records/store.js";
import { keepDurations } from "../../plan/durations.js";
import { requireSameFingerprint } from "../../plan/fingerprint.js";
import { limitsOf } from "../../plan/limits.js";
import type { RunRequest } from "../../formats/request.js";
import { runFolderOf, runFolders } from "../../records/find.js";
import { runFolder, runLayout } from "../../records/layout.js";
import type { Run } from "../../records/run.js";
import { InputError, isUserError } from "../../util/errors.js";
import type { Host } from "../../util/host.js";
import { adoptRun } from "../adopt.js";
import { untilSignal, type Front } from "../../driver/process.js";
import { lockRun } from "../../records/lock.js";
import { preflight } from "../../driver/preflight.js";
import { writeReports } from "../../results/reports.js";
import { checkSameSelection } from "../resume.js";
import type { Display } from "../run.js";
import { resultsOf, runWave } from "../run-wave.js";
import { planRun } from "../../driver/start.js";
import { salvageRecords, sweepRun } from "../../driver/sweep.js";
import { advanceGate } from "./advance.js";
import {
  scopeChange,
  selectGate,
  type GateCommand,
  type Revisions,
} from "../../plan/gate/scope.js";
import { homeOf } from "../../plan/gate/working-tree.js";

type Watch = (plan: Plan) => Display;

/** Older trials met other websites, so an older gate goes on only when it is named. */
const RESUMED_WITHIN_MS = 24 * 3600_000;

/** The newest gate with this request, if it has work left or was killed before its report. */
function leftUnfinished(host: Host, request: string | undefined): Plan | undefined {
  for (const dir of runFolders(host)) {
    let plan: Plan;
    try {
      plan = readPlan(runFolder(dir).plan);
    } catch (error) {
      if (isUserError(error)) continue;
      throw error;
    }
    if (Date.now() - Date.parse(plan.createdAt) > RESUMED_WITHIN_MS) break;
    if (plan.gate && plan.gate.request === request && dir === runLayout(host.cwd, plan.runId).dir) {
      const isOver = existsSync(runFolder(dir).html) && !decideRun(loadRun(dir, plan)).next;
      return isOver ? undefined : plan;
    }
  }
  return undefined;
}

/** The same request goes on with the gate that it left unfinished, unless `restart` is set. */
export async function runGate(
  front: Front,
  command: GateCommand & { revisions: Revisions; restart?: boolean },
  watch: Watch,
): Promise<GateResult> {
  const { host } = front;
  const { request } = command;
  const scope = await scopeChange(host, command, {
    ...command.revisions,
    home: await homeOf(host),
  });
  if (scope.tasks.length === 0) return freeResult(scope);
  const selection = await selectGate(host, command, scope);
  const earlier = command.restart ? undefined : leftUnfinished(host, selection.gate?.request);
  if (earlier) {
    host.log.info(`Resuming gate ${earlier.runId}. To start afresh, add --restart.`);
    return drive(front, earlier, { request, resumed: true }, watch);
  }
  const { plan } = await planRun(host, selection, request);
  host.log.info(
    `Run        ${plan.runId}\nThat is the first wave. More follow only if the gate cannot tell.\n`,
  );
  return drive(front, plan, { request, resumed: false }, watch);
}

export async function resumeGate(
  front: Front,
  name: string,
  request: RunRequest,
  watch: Watch,
): Promise<GateResult> {
  const dir = runFolderOf(front.host, name);
  const plan = readPlan(runFolder(dir).plan);
  if (!plan.gate) {
    throw new InputError(
      `--resume: ${plan.runId} is no gate. Use "bench run --resume ${plan.runId}".`,
    );
  }
  checkSameSelection(plan, undefined, request);
  await adoptRun(front.host, dir, plan);
  front.host.log.info(`Resuming gate ${plan.runId}.`);
  return drive(front, plan, { request, resumed: true }, watch);
}

/** A shard that ran out of its share of the cap is no reason: the next wave gets what is left. */
function wasStopped(run: Run): boolean {
  return lastStops(run).some(({ reason }) => reason !== "budget");
}

async function runWaves(
  host: Host,
  stored: Plan,
  { request, resumed }: { request: RunRequest; resumed: boolean },
  watch: Watch,
  signal: AbortSignal,
): Promise<void> {
  const goal = { limits: limitsOf(request, 2, stored.limits), shards: request.shards };
  let step = { plan: stored, hasWave: true };
  if (resumed) {
    await salvageRecords(host, stored);
    await sweepRun(host, stored);
    const run = resultsOf(host, stored);
    if (!decideRun(run).next && replaySources(run).length === 0) return;
    await requireSameFingerprint(host, stored);
    await preflight(host, stored, {
      browsers: waveOf(stored).slots,
      allowLocalAgents: request.allowLocalAgents,
    });
    step = await advanceGate(host, { plan: stored, run }, goal, signal);
  }
  for (let round = 1; step.hasWave && round <= MOST_ROUNDS; round++) {
    const { plan } = step;
    const display = watch(plan);
    const run = await runWave(host, { plan, signal, onProgress: display.update }).finally(
      display.close,
    );
    if (signal.aborted || wasStopped(run)) return;
    step = await advanceGate(host, { plan, run }, goal, signal);
  }
}

async function drive(
  { host, maskVariables }: Front,
  { runId, secretNames }: Plan,
  how: { request: RunRequest; resumed: boolean },
  watch: Watch,
): Promise<GateResult> {
  maskVariables(secretNames);
  const layout = runLayout(host.cwd, runId);
  const unlock = await lockRun(host, runId);
  try {
    // Read under the lock: whoever held it last may have added a wave.
    const plan = readPlan(layout.plan);
    await untilSignal(host.log, (signal) => runWaves(host, plan, how, watch, signal));
    const run = loadRun(layout.dir);
    await writeReports(layout.dir, run, buildReport(run));
    keepDurations(host, plan, run);
    host.log.info(`\nReport to explore: ${layout.html}`);
    if (decideRun(run).next) host.log.info(`To finish the gate: bench gate --resume ${runId}`);
    host.log.info("");
    return gateResult(run);
  } finally {
    await unlock();
  }
}
