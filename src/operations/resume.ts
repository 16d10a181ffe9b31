/** Picks up a run on this machine: only trials that are missing or hit infra errors run again. */
import { InputError } from "../util/errors.js";
import { plural } from "../util/format.js";
import { limitsOf } from "../plan/limits.js";
import type { RunOptions } from "../plan/options.js";
import { withOverrides } from "../plan/overrides.js";
import type { Plan } from "../formats/plan.js";
import { appendWave } from "../plan/wave.js";
import { loadRun } from "../records/store.js";
import { writeJson } from "../util/files.js";
import { canonicalJson } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { runLayout } from "../records/layout.js";
import { preflight } from "./preflight.js";
import { salvageRecords, sweepRun } from "./sweep.js";
import { mostAttempts, trialsIn, waveOf } from "../formats/waves.js";
import { readPlan } from "../plan/create.js";
import { lockLost } from "./lock.js";

/** The plan with a wave for what is left, or null when nothing can run. The run must be locked. */
export async function planResume(
  host: Host,
  { runId }: Pick<Plan, "runId">,
  options: RunOptions,
): Promise<Plan | null> {
  const layout = runLayout(host.cwd, runId);
  // Read under the lock: whoever held it last may have added a wave.
  const plan = readPlan(layout.plan);
  const [had, { attempts, shards }] = [mostAttempts(plan.waves), options];
  if (attempts !== undefined && attempts < had) {
    throw new InputError(
      `--attempts: run ${runId} has ${had} already, and loses none. Give ${had} or more, or leave it out.`,
    );
  }
  await salvageRecords(host, plan);
  await sweepRun(host, plan);
  const run = loadRun(layout.dir, plan);
  const limits = limitsOf(options, plan.arms.length, plan.limits);
  const next = appendWave(plan, run, { limits, attempts, shards });
  const extending = attempts !== undefined && attempts > had;
  if ("reason" in next) {
    if (extending) throw new InputError(`--attempts: none can be added. ${next.message}`);
    host.log.info(next.message);
    return null;
  }
  const wave = waveOf(next);
  const left = trialsIn(next, wave);
  host.log.info(
    extending
      ? `Extending run ${runId} from ${had} to ${attempts} attempts: ${plural(left, "trial")} to run.`
      : `Resuming run ${runId}: ${left} of ${plural(run.trials.length, "trial")} to run.`,
  );
  const browsers = Math.min(left, wave.slots * wave.maxParallel);
  await preflight(host, next, { browsers, allowLocalAgents: options.allowLocalAgents });
  lockLost(host, runId).throwIfAborted();
  writeJson(layout.plan, next);
  return next;
}

/** The first command may be repeated with `--resume`, but it may not ask for something else. */
export function checkSameSelection(
  plan: Plan,
  benchmark: string | undefined,
  options: RunOptions,
): void {
  const same = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);
  const holds = (args: Record<string, unknown>, given: Record<string, string>): boolean =>
    same(args, withOverrides(args, given));
  const refs = plan.arms.flatMap((arm) => arm.refs);
  const planned = [...plan.tasks, ...plan.skipped].map(({ id }) => id);
  const agrees = {
    BENCHMARK: !benchmark || benchmark === plan.benchmark.name,
    "--arms":
      !options.arms ||
      same(
        options.arms,
        plan.arms.map(({ name }) => name),
      ),
    "--tasks": !options.tasks || same(options.tasks.toSorted(), planned.sort()),
    "--env": !options.env || options.env === plan.environment,
    "--browser": !options.browser || options.browser === plan.browser,
    "--base-image": !options.baseImage || options.baseImage === plan.images.base,
    "--registry": !options.registry || options.registry === plan.images.registry,
    "--toolset-ref": !options.toolsetRef || refs.some(({ ref }) => ref === options.toolsetRef),
    "--suite-arg": holds(plan.benchmark.suiteArgs, options.suiteArgs ?? {}),
    "--toolset-arg": Object.entries(options.toolsetArgs ?? {}).every(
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
