/** Runs one shard of a plan: prepares its tasks, runs its blocks, and stores a record as each try ends. */
import { rmSync } from "node:fs";
import { SandboxError } from "../contracts/environment.js";
import { createRedactor, secretsIn } from "../records/redact/index.js";
import type { Plan, Shard, Wave } from "../formats/plan.js";
import type { TaskBuilder } from "../prepare/builder.js";
import { prepareBlocks } from "../prepare/prepare.js";
import { createPreparer } from "../prepare/preparer.js";
import { OUTCOME, type ShardOutcome } from "../formats/outcome.js";
import type { TrialRecord } from "../formats/record.js";
import { loadRun, writeOutcome } from "../records/store.js";
import { secondsSetting, type Host } from "../util/host.js";
import { timeoutSignal, within } from "../util/wait.js";
import { environmentOf } from "../environments/index.js";
import { runLayout, type RunLayout } from "../records/layout.js";
import type { Judgements } from "../formats/judgements.js";
import { openShardJudge } from "./shard-judge.js";
import { whileWorking } from "../records/working.js";
import { createRecorder } from "./recorder.js";
import { runSchedule, type Tally } from "./scheduler.js";
import { openBridge, stopOn, writeJobFiles } from "./shard-bridge.js";
import { runTry, type TrialContext } from "./trial.js";
import { queueOf } from "./queue.js";
import { workLeft } from "../plan/work-left.js";
import { shardName, waveOf } from "../formats/waves.js";
import { programsHash, requireSameFingerprint } from "../plan/fingerprint.js";
import { UnpricedTries } from "../records/unpriced.js";
import { withScript } from "../plan/scripts.js";
import { claimRawOutput } from "../records/raw-output.js";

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

interface ShardRequest extends ShardOptions {
  plan: Plan;
  shard: Shard;
  /** Abort it to cancel: records are stored and browsers released before this resolves. */
  signal: AbortSignal;
  onProgress(progress: Progress): void;
  reasonToHalt?(): string | undefined;
}

/** Trials that already have a record in runs/<id>/records, other than an infra error, are not run. */
export async function runShard(host: Host, request: ShardRequest): Promise<ShardOutcome> {
  const { plan, shard, startedAt = Date.now() } = request;
  const wave = waveOf(plan, request.wave);
  const layout = runLayout(request.root ?? host.cwd, plan.runId);
  const name = shardName(wave.number, shard.index, request.attempt);
  const deadline = startedAt + (plan.limits.deadlineMinutes ?? Infinity) * 60_000;
  const tally = await runBlocks(host, request, { wave, shard, name, layout, deadline }).finally(
    () => rmSync(layout.tasks(name), { recursive: true, force: true }),
  );
  const finishedAt = new Date().toISOString();
  const outcome = {
    ...OUTCOME,
    runId: plan.runId,
    planId: plan.id,
    shard: name,
    finishedAt,
    programs: programsHash(host),
    ...tally,
  };
  writeOutcome(layout.records, outcome);
  if (tally.stopped) host.log.warn(tally.stopped.message);
  return outcome;
}

interface Place {
  wave: Wave;
  shard: Shard;
  name: string;
  layout: RunLayout;
  deadline: number;
}

async function runBlocks(host: Host, request: ShardRequest, place: Place): Promise<Tally> {
  const { plan, signal, onProgress } = request;
  const { wave, shard, name, layout, deadline } = place;
  const environment = environmentOf(plan);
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
    const taskDirs = [...tasks.values()].map(({ dir }) => dir);
    const context: TrialContext = {
      host,
      plan,
      shard: name,
      suite: preparer.suite,
      bridge,
      harborEnvironment: await environment.open(host, {
        plan,
        wave,
        runId: plan.runId,
        shard: name,
        taskDirs,
        armsMayFail: request.armsMayFail,
        signal,
      }),
      graceSeconds: secondsSetting(host.env, "BENCH_TRIAL_GRACE_SECONDS", 300),
      signal: stop.signal,
    };
    const recorder = createRecorder(host, plan, layout, preparer.suite.plugin);
    const judge = await openShardJudge(host, run, { ...place, plan, signal: stop.signal });
    const tally = await runSchedule({
      blocks: queueOf(plan, blocks, deadline),
      slots: wave.slots,
      retries: plan.limits.retries,
      keepGoing: request.keepGoing,
      reasonToHalt: request.reasonToHalt,
      retryDelayMs: secondsSetting(host.env, "BENCH_RETRY_SECONDS", 5) * 1000,
      budgetUsd,
      spentUsd,
      unpriced: new UnpricedTries(plan.arms),
      judgeCost: judge?.cost,
      signal,
      async run(trial) {
        const arm = arms.find((candidate) => candidate.name === trial.arm);
        const task = tasks.get(`${trial.arm}/${trial.task}`);
        if (!arm || !task) throw new Error(`${trial.arm}/${trial.task} was not prepared`);
        onProgress({ event: "start", arm: arm.name });
        const input = { trial, arm, task, jobDir: layout.jobDir(arm.name) };
        const record = await whileWorking(layout.dir, trial, () =>
          runTry(context, input, (dir) => recorder.record(arm.name, dir)),
        );
        await judge?.grade(record);
        return record;
      },
      onEnd: (record, willRetry) =>
        onProgress({ event: "end", record, willRetry, judgements: judge?.judgements }),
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
