/** The step between two waves: of a resume, of a workflow's second wave, and of a gate. */
import { decideRun } from "../analysis/gate/result.js";
import type { Plan } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { mostAttempts, trialsIn, waveOf } from "../formats/waves.js";
import { programsHash, requireSameFingerprint } from "../plan/fingerprint.js";
import { limitsOf } from "../plan/settings.js";
import { appendWave, type Goal, type NoWave } from "../plan/wave.js";
import { runFolder } from "../records/layout.js";
import { spentOn, type Run } from "../records/run.js";
import type { StoredRun } from "../records/store.js";
import { InputError } from "../util/errors.js";
import { writeJson } from "../util/files.js";
import { plural } from "../util/format.js";
import type { Host } from "../util/host.js";
import { replaysOwed, withReplays } from "./gate-replays.js";
import { preflight } from "./preflight.js";

export interface NextWaveOptions extends Pick<Goal, "number" | "shards"> {
  /** What a user who resumes the run asks for. This machine is then checked, as for a new run. */
  resume?: RunRequest;
  /** Aborted when another process has taken the run's lock. */
  lost?: AbortSignal;
}

/**
 * Plays the replays that a gate owes, plans a wave for what is left or wanted, and stores the plan.
 * No shard of the run may be running.
 */
export async function planNextWave(
  host: Host,
  { dir, plan: stored, run }: StoredRun,
  { resume, lost, ...placing }: NextWaveOptions,
): Promise<{ plan: Plan; hasWave: boolean }> {
  const had = mostAttempts(stored.waves);
  const { attempts, shards } = resume ?? {};
  if (attempts !== undefined && attempts < had) {
    throw new InputError(
      `--attempts: run ${stored.runId} has ${had} already, and loses none. Give ${had} or more, or leave it out.`,
    );
  }
  const limits = resume ? limitsOf(resume, stored.arms.length, stored.limits) : stored.limits;
  const goal = { shards, ...placing, limits, attempts };
  const owed = replaysOwed(run);
  let plan = stored;
  let next = proposeWave(plan, run, goal);
  if ("reason" in next && (attempts ?? 0) > had) {
    throw new InputError(`--attempts: none can be added. ${next.message}`);
  }
  if (resume && (owed.length > 0 || !("reason" in next))) {
    await checkResumable(host, "reason" in next ? plan : next, resume);
  }
  const budgetUsd = (limits.maxCostUsd ?? Infinity) - spentOn(run);
  if (owed.length > 0 && budgetUsd <= 0) {
    host.log.warn("The cost cap is reached, so the replays stay owed. Resume with a higher one.");
  } else if (owed.length > 0) {
    const replayed = await withReplays(host, plan, owed, { budgetUsd, lost });
    if (!replayed) return { plan, hasWave: false };
    plan = replayed;
    next = proposeWave(plan, run, goal);
  }

  if (!("reason" in next)) {
    plan = next;
    host.log.info(describeWave(plan, run, resume !== undefined));
  } else if (next.reason === "budget") host.log.warn(next.message);
  else if (!plan.gate) host.log.info(next.message);
  lost?.throwIfAborted();
  if (plan !== stored) writeJson(runFolder(dir).plan, plan);
  return { plan, hasWave: !("reason" in next) };
}

/** The plan with the wave that the run needs now. A gate chooses its own attempts. */
export function proposeWave(plan: Plan, run: Run, goal: Partial<Goal> = {}): Plan | NoWave {
  if (!plan.gate || goal.attempts) return appendWave(plan, run, goal);
  const attempts = decideRun({ ...run, plan }).next;
  if (attempts) return appendWave(plan, run, { ...goal, attempts });
  return { reason: "done", message: "The gate has decided." };
}

async function checkResumable(host: Host, plan: Plan, request: RunRequest): Promise<void> {
  const { runId, fingerprint } = plan;
  await requireSameFingerprint(host, plan);
  if (fingerprint?.programs !== programsHash(host)) {
    const unchecked = fingerprint
      ? ""
      : " It has no fingerprint, so only its instructions are checked for edits.";
    host.log.warn(
      `Run ${runId} began under another release of Kernel Benchmarks. Its report will say so.${unchecked}`,
    );
  }
  const wave = waveOf(plan);
  const browsers = Math.min(trialsIn(plan, wave), wave.slots * wave.maxParallel);
  await preflight(host, plan, { browsers, allowLocalAgents: request.allowLocalAgents });
}

function describeWave(plan: Plan, run: Run, isResume: boolean): string {
  const wave = waveOf(plan);
  const trials = trialsIn(plan, wave);
  const [had, has] = [mostAttempts(plan.waves.slice(0, -1)), mostAttempts(plan.waves)];
  if (plan.gate) return `The gate cannot tell yet, and plans ${plural(trials, "more trial")}.`;
  if (!isResume) {
    return `Second wave: ${plural(trials, "trial")} in ${plural(wave.shards.length, "shard")}.`;
  }
  return has > had
    ? `Extending run ${plan.runId} from ${had} to ${has} attempts: ${plural(trials, "trial")} to run.`
    : `Resuming run ${plan.runId}: ${trials} of ${plural(run.trials.length, "trial")} to run.`;
}
