/** Runs one shard of a plan: prepares its tasks, runs its blocks, and stores a record as each try ends. */
import { rmSync } from "node:fs";
import { SandboxError } from "../contracts/environment.js";
import { environmentOf } from "../environments/index.js";
import type { Judgements } from "../formats/judgements.js";
import { OUTCOME } from "../formats/outcome.js";
import type { Block, Plan, Shard } from "../formats/plan.js";
import type { TrialRecord } from "../formats/record.js";
import { shardName, waveOf } from "../formats/waves.js";
import { programsHash, requireSameFingerprint } from "../plan/fingerprint.js";
import { withScript } from "../plan/scripts.js";
import { workLeft } from "../plan/wave.js";
import type { TaskBuilder } from "../prepare/builder.js";
import { prepareBlocks } from "../prepare/prepare.js";
import { createPreparer } from "../prepare/preparer.js";
import { runLayout, type RunLayout } from "../records/layout.js";
import { claimRawOutput } from "../records/raw-output.js";
import { createRedactor, secretsIn } from "../records/redact/index.js";
import { loadRun, writeOutcome } from "../records/store.js";
import { UnpricedTries } from "../records/unpriced.js";
import { whileWorking } from "../records/working.js";
import { secondsSetting, type Host } from "../util/host.js";
import { seededRandom, shuffled } from "../util/random.js";
import { timeoutSignal, within } from "../util/wait.js";
import { createRecorder } from "./recorder.js";
import { runSchedule, type QueuedBlock, type Tally } from "./scheduler.js";
import { openBridge, stopOn, writeJobFiles } from "./shard-bridge.js";
import { openShardJudge } from "./shard-judge.js";
import { runTry } from "./trial.js";

export type Progress =
  | { event: "start"; arm: string }
  | { event: "end"; record: TrialRecord; willRetry: boolean; judgements?: Judgements };

export interface ShardOptions {
  /** The number of its wave. Default: the latest. */
  wave?: number;
  /** Which run of this shard it is: GitHub's run attempt. Default 1. */
  attempt?: number;
  /** When the deadline starts to count, in epoch milliseconds. Default: now. */
  startedAt?: number;
  /** The folder that takes its `runs/` and `jobs/`. Default: the working directory. */
  root?: string;
  /** Changes each task after its suite and toolset have drafted it. */
  amend?(task: TaskBuilder): void;
  /** No row of infra errors stops it. */
  keepGoing?: boolean;
  /** Nor does an arm whose image cannot be built. */
  armsMayFail?: boolean;
}

/** Is told of the trials as they run. */
export interface ShardReporter {
  onProgress(progress: Progress): void;
  /** Why no further trial may start, as when its result could not be kept. */
  reasonToHalt?(this: void): string | undefined;
}

interface ShardRequest extends ShardOptions {
  plan: Plan;
  shard: Shard;
  /** Abort it to cancel: records are stored and browsers released before this resolves. */
  signal: AbortSignal;
  reporter?: ShardReporter;
}

/**
 * Trials that already have a record in runs/<id>/records, other than an infra error, are not run.
 * Gives why it left blocks unstarted, if it did.
 */
export async function runShard(host: Host, request: ShardRequest): Promise<Tally["stopped"]> {
  const { plan, shard, root = host.cwd } = request;
  const layout = runLayout(root, plan.runId);
  const name = shardName(waveOf(plan, request.wave).number, shard.index, request.attempt);
  const tally = await runBlocks(host, request, name, layout).finally(() =>
    rmSync(layout.tasks(name), { recursive: true, force: true }),
  );
  writeOutcome(layout.records, {
    ...OUTCOME,
    runId: plan.runId,
    planId: plan.id,
    shard: name,
    finishedAt: new Date().toISOString(),
    programs: programsHash(host),
    ...tally,
  });
  if (tally.stopped) host.log.warn(tally.stopped.message);
  return tally.stopped;
}

async function runBlocks(
  host: Host,
  request: ShardRequest,
  name: string,
  layout: RunLayout,
): Promise<Tally> {
  const { plan, shard, signal, reporter, armsMayFail, startedAt = Date.now() } = request;
  const wave = waveOf(plan, request.wave);
  const deadline = startedAt + (plan.limits.deadlineMinutes ?? Infinity) * 60_000;
  const run = loadRun(layout.dir, plan);
  const { blocks, spentUsd, budgetUsd } = workLeft(plan, wave, shard, run);
  const arms = await Promise.all(plan.arms.map((arm) => withScript(host, arm)));
  await claimRawOutput(host, plan, { root: request.root, shard: name });

  await requireSameFingerprint(host, plan, blocks);
  // Tasks decide which variables Harbor gets, so they are prepared before it starts.
  const preparer = await createPreparer(host, plan, request.amend);
  const tasks = await prepareBlocks(preparer, plan, blocks, layout.tasks(name));
  const bridge = await openBridge(host, plan, tasks, layout.harborLog(name));
  const stop = stopOn(signal, deadline, bridge);
  try {
    const { suite } = preparer;
    const grace = secondsSetting(host.env, "BENCH_TRIAL_GRACE_SECONDS", 300);
    const taskDirs = [...tasks.values()].map(({ dir }) => dir);
    const scope = { plan, wave, runId: plan.runId, shard: name, taskDirs, armsMayFail, signal };
    const harborEnvironment = await environmentOf(plan).open(host, scope);
    const record = createRecorder(host, plan, layout, suite.plugin);
    const tools = { suite, bridge, harborEnvironment, record };
    const context = { host, plan, name, layout, ...tools, grace, signal: stop.signal };
    const judge = await openShardJudge(context, shard, run);
    const tally = await runSchedule({
      blocks: queueOf(plan, blocks, deadline),
      slots: wave.slots,
      retries: plan.limits.retries,
      keepGoing: request.keepGoing,
      reasonToHalt: reporter?.reasonToHalt,
      retryDelayMs: secondsSetting(host.env, "BENCH_RETRY_SECONDS", 5) * 1000,
      budgetUsd,
      spentUsd,
      unpriced: new UnpricedTries(plan.arms),
      judgeCost: judge?.cost,
      signal,
      async run(trial) {
        const arm = arms.find((candidate) => candidate.name === trial.arm)!;
        const task = tasks.get(`${trial.arm}/${trial.task}`)!;
        reporter?.onProgress({ event: "start", arm: arm.name });
        const record = await whileWorking(layout.dir, trial, () =>
          runTry(context, trial, arm, task),
        );
        await judge?.grade(record);
        return record;
      },
      onEnd: (record, willRetry) =>
        reporter?.onProgress({ event: "end", record, willRetry, judgements: judge?.judgements }),
    });
    await judge?.finish();
    await within(timeoutSignal(60_000, signal, 500), writeJobFiles(bridge, plan, layout)).catch(
      () => {},
    );
    return tally;
  } catch (error) {
    if (!(error instanceof SandboxError)) throw error;
    // As an outcome, the reason reaches the report and a pull request's comment.
    const redactor = createRedactor({ secrets: secretsIn(host.env, plan.secretNames) });
    const stopped = { reason: "infra" as const, message: redactor.text(error.message) };
    return { stopped, spentUsd, overshootUsd: 0, unknownCostTrials: 0 };
  } finally {
    stop.dispose();
    await bridge.close();
  }
}

/** Each block's arms in a seeded order, and its last time to start. `deadline` is in epoch milliseconds. */
function queueOf(plan: Plan, blocks: Required<Block>[], deadline: number): QueuedBlock[] {
  const overhead = environmentOf(plan).sandbox.overheadSeconds(plan);
  const limits = new Map(plan.tasks.map((task) => [task.id, task.timeLimitSeconds]));
  return blocks.map(({ task, attempt, arms }) => {
    const worstMs = ((limits.get(task) ?? 0) + overhead) * 1000;
    const order = shuffled(arms, seededRandom([plan.id, task, attempt]));
    return { task, attempt, arms: order, worstMs, startBy: deadline - worstMs };
  });
}
