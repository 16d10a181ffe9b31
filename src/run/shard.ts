/** Runs one shard of a plan: prepares its tasks, runs its blocks, and stores a record as each try ends. */
import { setMaxListeners } from "node:events";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../errors.js";
import { agentCredentials, harborAgent } from "../harbor/agents.js";
import { Bridge } from "../harbor/bridge.js";
import { ensureHarbor } from "../harbor/install.js";
import type { Block, Plan, Shard } from "../plan/schema.js";
import { prepareBlocks, type PreparedTasks } from "../prepare/prepare.js";
import { createPreparer } from "../prepare/preparer.js";
import { OUTCOME, type ShardOutcome } from "../records/outcome.js";
import { isOutstanding, knownCostOf, spentOn, triesOf, type Run } from "../records/run.js";
import type { TrialSummary } from "../records/schema.js";
import { loadRun, writeOutcome } from "../records/store.js";
import type { Host } from "../util/host.js";
import { childEnv } from "../util/process.js";
import { seededRandom, shuffled } from "../util/random.js";
import { secondsSetting } from "../util/settings.js";
import { patience, timer, within } from "../util/wait.js";
import { credentialsOf, requireCredentials } from "./credentials.js";
import { environmentOf } from "./environments.js";
import { runLayout, type RunLayout } from "./layout.js";
import { createRecorder } from "./recorder.js";
import { runSchedule, type QueuedBlock, type Tally } from "./scheduler.js";
import { runTry, type TrialContext } from "./trial.js";

/** After a cancel, how long trials get to end. GitHub kills the step after 10 s. */
const CANCEL_MS = 5000;

export type Progress =
  | { event: "start"; arm: string }
  /** `path` is the record's file. */
  | { event: "end"; record: TrialSummary; willRetry: boolean; path: string };

export interface ShardRequest {
  plan: Plan;
  index: number;
  /** Which run of this shard it is: GitHub's run attempt. Default 1. */
  attempt?: number;
  /** When the deadline starts to count, in epoch milliseconds. Default: now. */
  startedAt?: number;
  /** Abort it to cancel: records are stored and browsers released before this resolves. */
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export function shardName(plan: Plan, index: number, attempt = 1): string {
  return `${plan.wave}-${index}-${attempt}`;
}

/** Trials that already have a record in runs/<id>/records, other than an infra error, are not run. */
export async function runShard(host: Host, request: ShardRequest): Promise<ShardOutcome> {
  const { plan, index, startedAt = Date.now() } = request;
  const shard = plan.shards.find((candidate) => candidate.index === index);
  if (!shard) throw new InputError(`The plan has no shard ${index}; it has ${plan.shards.length}.`);
  const layout = runLayout(host.cwd, plan.runId);
  const name = shardName(plan, index, request.attempt);
  const deadline = startedAt + (plan.limits.deadlineMinutes ?? Infinity) * 60_000;
  const tally = await runBlocks(host, request, { shard, name, layout, deadline });
  const finishedAt = new Date().toISOString();
  const outcome = {
    ...OUTCOME,
    runId: plan.runId,
    planId: plan.id,
    shard: name,
    finishedAt,
    ...tally,
  };
  writeOutcome(layout.records, outcome);
  if (tally.stopped) host.log.warn(tally.stopped.message);
  if (shard.maxCostUsd !== null && tally.unknownCostTrials > 0) {
    host.log.warn(
      `The cost of ${tally.unknownCostTrials} tries is unknown, so the cost cap cannot hold.`,
    );
  }
  return outcome;
}

interface Place {
  shard: Shard;
  name: string;
  layout: RunLayout;
  deadline: number;
}

async function runBlocks(host: Host, request: ShardRequest, place: Place): Promise<Tally> {
  const { plan, signal, onProgress } = request;
  const { shard, name, layout, deadline } = place;
  const environment = environmentOf(plan.environment);
  const { blocks, spentUsd, budgetUsd } = workLeft(plan, shard, loadRun(layout.dir, plan));
  for (const arm of plan.arms) mkdirSync(layout.jobDir(arm.name), { recursive: true });

  // Tasks decide which variables Harbor gets, so they are prepared before it starts.
  const preparer = await createPreparer(host, plan);
  const tasks = await prepareBlocks(preparer, plan, blocks, join(layout.tasks, name));
  const bridge = await openBridge(
    host,
    plan,
    tasks,
    join(dirname(layout.manifest), `${plan.runId}-${name}.log`),
  );
  const stop = stopOn(signal, deadline, bridge);
  try {
    const taskDirs = [...tasks.values()].map(({ dir }) => dir);
    const context: TrialContext = {
      host,
      plan,
      shard: name,
      suite: preparer.suite,
      bridge,
      harborEnvironment: await environment.open(host, {
        plan,
        runId: plan.runId,
        shard: name,
        taskDirs,
      }),
      graceSeconds: secondsSetting(host.env, "BENCH_TRIAL_GRACE_SECONDS", 300),
      signal: stop.signal,
    };
    const recorder = createRecorder(host, plan, layout, preparer.suite.plugin);
    const paths = new Map<string, string>();
    const tally = await runSchedule({
      blocks: queueOf(plan, blocks, deadline),
      slots: plan.slots,
      retries: plan.limits.retries,
      retryDelayMs: secondsSetting(host.env, "BENCH_RETRY_SECONDS", 5) * 1000,
      budgetUsd,
      spentUsd,
      signal,
      async run(trial) {
        const arm = plan.arms.find((candidate) => candidate.name === trial.arm);
        const task = tasks.get(`${trial.arm}/${trial.task}`);
        if (!arm || !task) throw new Error(`${trial.arm}/${trial.task} was not prepared`);
        onProgress({ event: "start", arm: arm.name });
        const input = { trial, arm, task, jobDir: layout.jobDir(arm.name) };
        const { record, path } = await runTry(context, input, (dir) =>
          recorder.record(arm.name, dir),
        );
        paths.set(record.id, path);
        return record;
      },
      onEnd: (record, willRetry) =>
        onProgress({ event: "end", record, willRetry, path: paths.get(record.id) ?? "" }),
    });
    await within(patience(60_000, signal, 500), writeJobFiles(bridge, plan, layout)).catch(
      () => {},
    );
    return tally;
  } finally {
    stop.dispose();
    await bridge.close();
  }
}

interface WorkLeft {
  /** The shard's blocks, less their finished trials. */
  blocks: Required<Block>[];
  /** By an earlier attempt of this shard. */
  spentUsd: number;
  /** Its share of the cap, or what other shards have left of the cap if that is less. */
  budgetUsd: number | null;
}

function workLeft(plan: Plan, shard: Shard, run: Run): WorkLeft {
  const trials = new Map(
    run.trials.map((trial) => [`${trial.arm} ${trial.task} ${trial.attempt}`, trial]),
  );
  let spentUsd = 0;
  const blocks = shard.blocks.map(({ task, attempt, arms = plan.arms.map(({ name }) => name) }) => {
    const own = arms.flatMap((arm) => trials.get(`${arm} ${task} ${attempt}`) ?? []);
    for (const record of own.flatMap(triesOf)) {
      // What earlier waves spent is already out of this wave's budget.
      if ((record.startedAt ?? "") >= plan.createdAt) spentUsd += knownCostOf(record);
    }
    return { task, attempt, arms: own.filter(isOutstanding).map(({ arm }) => arm) };
  });
  const capLeft = (plan.limits.maxCostUsd ?? Infinity) - spentOn(run) + spentUsd;
  const budgetUsd =
    shard.maxCostUsd === null ? null : Math.max(0, Math.min(shard.maxCostUsd, capLeft));
  return { blocks: blocks.filter(({ arms }) => arms.length > 0), spentUsd, budgetUsd };
}

function queueOf(plan: Plan, blocks: Required<Block>[], deadline: number): QueuedBlock[] {
  const overhead = environmentOf(plan.environment).overheadSeconds(plan);
  const limits = new Map(plan.tasks.map((task) => [task.id, task.timeLimitSeconds]));
  return blocks.map(({ task, attempt, arms }) => {
    const worstMs = ((limits.get(task) ?? 0) + overhead) * 1000;
    const order = shuffled(arms, seededRandom([plan.id, task, attempt]));
    return { task, attempt, arms: order, worstMs, startBy: deadline - worstMs };
  });
}

/** Harbor sees the variables that trials need, and not those of the suite's host-side hooks. */
async function openBridge(
  host: Host,
  plan: Plan,
  tasks: PreparedTasks,
  logFile: string,
): Promise<Bridge> {
  const forTrials = [
    ...environmentOf(plan.environment).credentials,
    ...plan.arms.flatMap(agentCredentials),
    ...[...tasks.values()].flatMap(({ draft }) => draft.credentials),
  ];
  requireCredentials(host, [...forTrials, ...(await credentialsOf(host, plan))]);
  const env = childEnv(
    host.env,
    forTrials.map(({ name }) => name),
  );
  const bridge = new Bridge({ venv: await ensureHarbor(host), env, cwd: host.cwd, logFile });
  bridge.start();
  return bridge;
}

/** A signal that stops the trials in flight: on a cancel, or at the deadline. */
function stopOn(
  cancel: AbortSignal,
  deadline: number,
  bridge: Bridge,
): { signal: AbortSignal; dispose(): void } {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const timers = [
    timer(deadline - Date.now(), () => controller.abort("The shard reached its deadline.")),
  ];
  const onCancel = (): void => {
    controller.abort("The run was cancelled.");
    timers.push(timer(CANCEL_MS, () => void bridge.close()));
  };
  cancel.addEventListener("abort", onCancel);
  const dispose = (): void => {
    timers.forEach(clearTimeout);
    cancel.removeEventListener("abort", onCancel);
  };
  return { signal: controller.signal, dispose };
}

/** For Harbor's viewer alone, so a failure here is not the run's. */
async function writeJobFiles(bridge: Bridge, plan: Plan, layout: RunLayout): Promise<void> {
  const trials = plan.tasks.length * plan.attempts;
  for (const arm of plan.arms) {
    const config = { agents: [harborAgent(arm)], n_attempts: plan.attempts };
    await bridge.request({ op: "write_job", dir: layout.jobDir(arm.name), config, trials });
  }
}
