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
import { PAID_PARTS, type TrialRecord } from "../formats/record.js";
import { isServiceKey } from "../records/unpriced.js";
import { tableAt, type TaskBuilder } from "../prepare/builder.js";
import type { PreparedTask } from "../prepare/prepare.js";
import { BUILD_SECONDS } from "../prepare/write.js";
import { writeJson } from "../util/files.js";
import type { Host } from "../util/host.js";
import { timeoutSignal, within } from "../util/wait.js";
import type { HarborEnvironment, TrialNeeds } from "../contracts/environment.js";
import type { RunLayout } from "../records/layout.js";
import type { Recorder } from "./recorder.js";
import type { Try } from "./scheduler.js";
import { Watchdog, type Fault } from "./watchdog.js";

/** Harbor's defaults, for the phases that it limits. */
const AGENT_SETUP_SECONDS = 360;
const VERIFIER_SECONDS = 600;
/** What `afterTrial` gets after a cancel. The sweep removes what it leaves. */
const AFTER_CANCEL_MS = 2000;

/** What the tries of one shard share. */
export interface TrialContext {
  host: Host;
  plan: Plan;
  /** The shard's name. */
  name: string;
  layout: RunLayout;
  suite: Bound<Suite>;
  bridge: Bridge;
  harborEnvironment(taskDir: string, trial: TrialNeeds): HarborEnvironment;
  record: Recorder;
  /** Seconds added to Harbor's limits, for what they leave out: step set-up, transfers, teardown. */
  grace: number;
  /** Aborted on a cancel, and at the shard's deadline. */
  signal: AbortSignal;
}

/** It stores the record before the suite cleans up, so that a slow clean-up cannot cost the result. */
export async function runTry(
  context: TrialContext,
  trial: Try,
  arm: PlannedArm,
  task: PreparedTask,
): Promise<TrialRecord> {
  const { host, plan, suite, grace, signal } = context;
  // Harbor's own form of name: the task, two underscores, and seven random characters.
  const id = `${trial.task.slice(0, 48)}__${randomBytes(4).toString("hex").slice(1)}`;
  const slot = { arm: arm.name, task: trial.task, attempt: trial.attempt };
  const info: TrialInfo = { runId: plan.runId, shard: context.name, id, ...slot };
  const jobDir = context.layout.jobDir(arm.name);
  const sidecar = sidecarOf(context, info, arm, task.draft);
  const save = (): void => writeJson(join(jobDir, id, TRIAL_SIDECAR_FILE), sidecar);
  const watchdog = new Watchdog(signal);

  const runHarbor = async (env: Record<string, string>): Promise<Fault | undefined> => {
    const { setUp, rest } = limitsOf(task.draft);
    const needs = { allowanceSeconds: setUp + rest + 2 * grace, arm };
    task.complete();
    const config = {
      task: { path: task.dir },
      trial_name: id,
      trials_dir: jobDir,
      agent: harborAgent(arm),
      environment: { ...context.harborEnvironment(task.dir, needs), env },
    };
    const onEvent = (event: string): void => {
      if (event === "acquired") return watchdog.allow(setUp + grace, "Set-up");
      watchdog.allow(rest + grace, "The agent, verifier and teardown");
      sidecar.agentStartedAt = new Date().toISOString();
      save();
    };
    watchdog.waitUntil(trial.startBy);
    const { error } = await context.bridge.request(
      { op: "trial", config, secrets: task.draft.secrets },
      { signal: watchdog.signal, onEvent },
    );
    return error && { ...error, kind: error.kind ?? "environment" };
  };

  save();
  try {
    try {
      watchdog.allow(grace, "The suite's beforeTrial");
      const setup = await within(watchdog.signal, suite.plugin.beforeTrial?.(info, suite.context));
      const env = setup?.env ?? {};
      sidecar.secrets.push(...Object.values(env));
      if (setup?.env) save();
      sidecar.fault = await runHarbor(env);
    } catch (error) {
      sidecar.fault = { type: "BeforeTrialError", message: messageOf(error), kind: "environment" };
    }
    sidecar.fault = watchdog.stop() ?? sidecar.fault;
    if (sidecar.fault) save();
    return context.record(arm.name, join(jobDir, id));
  } finally {
    const cleanUp = async (): Promise<void> => suite.plugin.afterTrial?.(info, suite.context);
    await within(timeoutSignal(grace * 1000, signal, AFTER_CANCEL_MS), cleanUp()).catch(
      (error: unknown) => host.log.warn(`Cleaning up after ${id} failed: ${messageOf(error)}`),
    );
  }
}

/** The seconds that Harbor allows before the agent starts, and from then on. */
function limitsOf({ config, info }: TaskBuilder): { setUp: number; rest: number } {
  const limit = (section: string, key: string): number => Number(tableAt(config, section)[key]);
  return {
    setUp: (limit("environment", "build_timeout_sec") || BUILD_SECONDS) + AGENT_SETUP_SECONDS,
    rest: info.timeLimitSeconds + (limit("verifier", "timeout_sec") || VERIFIER_SECONDS),
  };
}

function sidecarOf(
  { host, plan }: TrialContext,
  { id, ...trial }: TrialInfo,
  arm: PlannedArm,
  { info, goal, facts, notes, masked, secrets, config }: TaskBuilder,
): TrialSidecar {
  const given = {
    browser: arm.browserEnv ?? [],
    verifier: JSON.stringify(tableAt(config, "verifier").env ?? {}).match(/(?<=\$\{)\w+/g) ?? [],
  };
  const isKey = (name: string): boolean => isServiceKey(name) && Boolean(host.env[name]?.trim());
  return {
    ...TRIAL_SIDECAR,
    ...trial,
    planId: plan.id,
    suite: plan.benchmark.suite,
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
