/** One try of one trial: the suite's hooks, Harbor, and our own deadline around both. */
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { Bound } from "../catalog/bind.js";
import type { Suite, TrialInfo } from "../contracts/plugin.js";
import { messageOf } from "../util/errors.js";
import { harborAgent } from "../harbor/driver/agents.js";
import type { Bridge } from "../harbor/driver/bridge.js";
import { TRIAL_SIDECAR, TRIAL_SIDECAR_FILE, type TrialSidecar } from "../formats/sidecar.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import { PAID_PARTS } from "../formats/record.js";
import { isServiceKey } from "../records/unpriced.js";
import { tableAt } from "../prepare/builder.js";
import type { PreparedTask } from "../prepare/prepare.js";
import { BUILD_SECONDS } from "../prepare/write.js";
import { writeJson } from "../util/files.js";
import type { Host } from "../util/host.js";
import { timeoutSignal, within } from "../util/wait.js";
import type { HarborEnvironment, TrialNeeds } from "../contracts/environment.js";
import type { Try } from "./scheduler.js";
import { Watchdog, type Fault } from "./watchdog.js";

/** Harbor's defaults, for the phases that it limits. */
const AGENT_SETUP_SECONDS = 360;
const VERIFIER_SECONDS = 600;
/** What `afterTrial` gets after a cancel. The sweep removes what it leaves. */
const AFTER_CANCEL_MS = 2000;

export interface TrialContext {
  host: Host;
  plan: Plan;
  shard: string;
  suite: Bound<Suite>;
  bridge: Bridge;
  harborEnvironment(taskDir: string, trial: TrialNeeds): HarborEnvironment;
  /** Added to Harbor's own limits, for what they leave out: step set-up, transfers, teardown. */
  graceSeconds: number;
  /** Aborted on a cancel, and at the shard's deadline. */
  signal: AbortSignal;
}

export interface TrialInput {
  trial: Try;
  arm: PlannedArm;
  task: PreparedTask;
  jobDir: string;
}

/**
 * Runs the try, and calls `store` with its directory before the suite cleans up, so that a slow
 * clean-up cannot cost the result.
 */
export async function runTry<T>(
  context: TrialContext,
  input: TrialInput,
  store: (dir: string) => T,
): Promise<T> {
  const { host, plan, shard, suite } = context;
  const { arm, task, attempt } = input.trial;
  // Harbor's own form of name: the task, two underscores, and seven random characters.
  const id = `${task.slice(0, 48)}__${randomBytes(4).toString("hex").slice(1)}`;
  const info: TrialInfo = { runId: plan.runId, shard, id, arm, task, attempt };
  const dir = join(input.jobDir, id);
  const sidecar = sidecarOf(context, input);
  const save = (): void => writeJson(join(dir, TRIAL_SIDECAR_FILE), sidecar);
  const watchdog = new Watchdog(context.signal);
  save();
  try {
    try {
      watchdog.allow(context.graceSeconds, "The suite's beforeTrial");
      const setup = await within(watchdog.signal, suite.plugin.beforeTrial?.(info, suite.context));
      const env = setup?.env ?? {};
      sidecar.secrets.push(...Object.values(env));
      if (setup?.env) save();
      const onAgentStart = (): void => {
        sidecar.agentStartedAt = new Date().toISOString();
        save();
      };
      sidecar.fault = await runHarbor(context, input, { id, env, watchdog, onAgentStart });
    } catch (error) {
      sidecar.fault = { type: "BeforeTrialError", message: messageOf(error), kind: "environment" };
    }
    sidecar.fault = watchdog.stop() ?? sidecar.fault;
    if (sidecar.fault) save();
    return store(dir);
  } finally {
    const cleanUp = async (): Promise<void> => suite.plugin.afterTrial?.(info, suite.context);
    await within(
      timeoutSignal(context.graceSeconds * 1000, context.signal, AFTER_CANCEL_MS),
      cleanUp(),
    ).catch((error: unknown) =>
      host.log.warn(`Cleaning up after ${id} failed: ${messageOf(error)}`),
    );
  }
}

async function runHarbor(
  { bridge, harborEnvironment, graceSeconds }: TrialContext,
  { trial, arm, task, jobDir }: TrialInput,
  {
    id,
    env,
    watchdog,
    onAgentStart,
  }: { id: string; env: Record<string, string>; watchdog: Watchdog; onAgentStart: () => void },
): Promise<Fault | undefined> {
  const limit = (section: string, key: string): number =>
    Number(tableAt(task.draft.config, section)[key]);
  const setUp = (limit("environment", "build_timeout_sec") || BUILD_SECONDS) + AGENT_SETUP_SECONDS;
  const rest =
    task.draft.info.timeLimitSeconds + (limit("verifier", "timeout_sec") || VERIFIER_SECONDS);
  const needs = { allowanceSeconds: setUp + rest + 2 * graceSeconds, arm };
  task.complete();
  const config = {
    task: { path: task.dir },
    trial_name: id,
    trials_dir: jobDir,
    agent: harborAgent(arm),
    environment: { ...harborEnvironment(task.dir, needs), env },
  };

  watchdog.waitUntil(trial.startBy);
  const { error } = await bridge.request(
    { op: "trial", config, secrets: task.draft.secrets },
    {
      signal: watchdog.signal,
      onEvent(event) {
        if (event === "acquired") return watchdog.allow(setUp + graceSeconds, "Set-up");
        watchdog.allow(rest + graceSeconds, "The agent, verifier and teardown");
        onAgentStart();
      },
    },
  );
  return error && { ...error, kind: error.kind ?? "environment" };
}

function sidecarOf(
  { host, plan, shard }: TrialContext,
  { trial, arm, task }: TrialInput,
): TrialSidecar {
  const { info, goal, facts, notes, masked, secrets, config } = task.draft;
  const given = {
    browser: arm.browserEnv ?? [],
    verifier: JSON.stringify(tableAt(config, "verifier").env ?? {}).match(/(?<=\$\{)\w+/g) ?? [],
  };
  const isKey = (name: string): boolean => isServiceKey(name) && Boolean(host.env[name]?.trim());
  return {
    ...TRIAL_SIDECAR,
    runId: plan.runId,
    planId: plan.id,
    shard,
    suite: plan.benchmark.suite,
    arm: arm.name,
    task: trial.task,
    attempt: trial.attempt,
    site: info.site ?? null,
    agent: { name: arm.agent, version: arm.agentVersion, model: arm.model },
    configHash: arm.configHash,
    score: info.score,
    timeLimitSeconds: info.timeLimitSeconds,
    startedAt: new Date().toISOString(),
    goal,
    facts,
    notes,
    secrets: [...masked, ...secrets.flatMap((name) => host.env[name]?.trim() ?? [])],
    keyed: PAID_PARTS.filter((part) => given[part].some(isKey)),
  };
}
