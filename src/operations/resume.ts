/** Picks up a run on this machine: only trials that are missing or hit infra errors run again. */
import { areVariedBy } from "../plan/vary.js";
import { InputError } from "../util/errors.js";
import { plural } from "../util/format.js";
import { limitsOf } from "../plan/limits.js";
import type { RunRequest } from "../formats/request.js";
import { withOverrides } from "../plan/overrides.js";
import type { Plan } from "../formats/plan.js";
import { appendWave } from "../plan/wave.js";
import { loadRun, readPlan } from "../records/store.js";
import { writeJson } from "../util/files.js";
import { canonicalJson } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { runLayout } from "../records/layout.js";
import { preflight } from "../driver/preflight.js";
import { salvageRecords, sweepRun } from "../driver/sweep.js";
import { mostAttempts, trialsIn, waveOf } from "../formats/waves.js";
import { lockLost } from "../records/lock.js";
import { programsHash, requireSameFingerprint } from "../plan/fingerprint.js";
import { matchesGlob } from "../util/glob.js";

/** The plan with a wave for what is left, or null when nothing can run. The run must be locked. */
export async function planResume(
  host: Host,
  { runId }: Pick<Plan, "runId">,
  request: RunRequest,
): Promise<Plan | null> {
  const layout = runLayout(host.cwd, runId);
  // Read under the lock: whoever held it last may have added a wave.
  const plan = readPlan(layout.plan);
  const [had, { attempts, shards }] = [mostAttempts(plan.waves), request];
  if (attempts !== undefined && attempts < had) {
    throw new InputError(
      `--attempts: run ${runId} has ${had} already, and loses none. Give ${had} or more, or leave it out.`,
    );
  }
  await salvageRecords(host, plan);
  await sweepRun(host, plan);
  const run = loadRun(layout.dir, plan);
  const limits = limitsOf(request, plan.arms.length, plan.limits);
  const next = appendWave(plan, run, { limits, attempts, shards });
  const extending = attempts !== undefined && attempts > had;
  if ("reason" in next) {
    if (extending) throw new InputError(`--attempts: none can be added. ${next.message}`);
    host.log.info(next.message);
    return null;
  }
  await requireSameFingerprint(host, plan);
  warnOfUpgrade(host, plan);
  const wave = waveOf(next);
  const left = trialsIn(next, wave);
  host.log.info(
    extending
      ? `Extending run ${runId} from ${had} to ${attempts} attempts: ${plural(left, "trial")} to run.`
      : `Resuming run ${runId}: ${left} of ${plural(run.trials.length, "trial")} to run.`,
  );
  const browsers = Math.min(left, wave.slots * wave.maxParallel);
  await preflight(host, next, { browsers, allowLocalAgents: request.allowLocalAgents });
  lockLost(host, runId).throwIfAborted();
  writeJson(layout.plan, next);
  return next;
}

function warnOfUpgrade(host: Host, { runId, fingerprint }: Plan): void {
  if (fingerprint?.programs === programsHash(host)) return;
  const unchecked = fingerprint
    ? ""
    : " It has no fingerprint, so only its instructions are checked for edits.";
  host.log.warn(
    `Run ${runId} began under another release of Kernel Benchmarks. Its report will say so.${unchecked}`,
  );
}

/** The first command may be repeated with `--resume`, but it may not ask for something else. */
export function checkSameSelection(
  plan: Plan,
  benchmark: string | undefined,
  request: RunRequest,
): void {
  const same = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);
  const holds = (args: Record<string, unknown>, given: Record<string, string>): boolean =>
    same(args, withOverrides(args, given));
  const refs = plan.arms.flatMap((arm) => arm.refs);
  const names = plan.arms.map(({ name }) => name);
  const agrees = {
    BENCHMARK: !benchmark || benchmark === plan.benchmark.name,
    "--arms": !request.arms || namesArms(names, request.arms),
    "--vary": areVariedBy(names, request.vary ?? {}),
    "--tasks": !request.tasks || namesTasksOf(plan, request.tasks),
    "--sample": !request.sample || isSampleOf(plan, request.sample),
    "--failed": !request.failed || plan.chosen.failedIn !== null,
    "--env": !request.env || request.env === plan.environment,
    "--browser": !request.browser || request.browser === plan.browser,
    "--screenshots": request.screenshots !== (plan.screenshots === "off"),
    "--score": !request.score || request.score === plan.scoring.chosen,
    "--base-image": !request.baseImage || request.baseImage === plan.images.base,
    "--registry": !request.registry || request.registry === plan.images.registry,
    "--toolset-ref": !request.toolsetRef || refs.some(({ ref }) => ref === request.toolsetRef),
    "--suite-arg": holds(plan.benchmark.suiteArgs, request.suiteArgs ?? {}),
    "--toolset-arg": Object.entries(request.toolsetArgs ?? {}).every(
      ([key, text]) =>
        refs.some(({ arg, ref }) => arg === key && ref === text) ||
        plan.arms.some((arm) => holds(arm.toolsetArgs, { [key]: text })),
    ),
  };
  const differing = Object.entries(agrees).find(([, agreed]) => !agreed)?.[0];
  if (differing) {
    throw new InputError(
      `${differing} differs from the plan of run ${plan.runId}, which a resume follows. ` +
        "Leave it out, or start a new run.",
    );
  }
}

/** A varied arm's name begins with that of the arm it was made from. */
function namesArms(planned: string[], given: string[]): boolean {
  const origins = planned.map(
    (name) =>
      given.find((one) => one === name) ?? given.findLast((one) => name.startsWith(`${one}-`)),
  );
  return [...new Set(origins)].join() === given.join();
}

function namesTasksOf({ tasks, skipped, chosen }: Plan, patterns: string[]): boolean {
  const ids = [...tasks, ...skipped].map(({ id }) => id);
  const found = patterns.map((pattern) => ids.filter((id) => matchesGlob(id, pattern)));
  const wereNarrowed = chosen.failedIn !== null || chosen.sampleOf !== null;
  const allFound = found.every((own) => own.length > 0);
  return new Set(found.flat()).size === ids.length && (allFound || wereNarrowed);
}

function isSampleOf({ tasks, chosen }: Plan, size: number): boolean {
  return chosen.sampleOf === null ? size >= tasks.length : size === tasks.length;
}
