/** Plays stored trials' tool calls against toolsets: ordinary trials, with no model and no grading. */
import { randomInt } from "node:crypto";
import { replayedPlay } from "../analysis/replay/play.js";
import { scriptOf } from "../analysis/replay/script.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import type { Play } from "../formats/play.js";
import type { TrialRecord } from "../formats/record.js";
import { REPLAY_NOTE, REPLAY_SCRIPT } from "../formats/replay-files.js";
import { SCRIPTED } from "../harbor/driver/own-agents.js";
import { newRunId } from "../plan/create.js";
import { nextWave } from "../plan/wave.js";
import { STEP_DIR, tableAt, type TaskBuilder } from "../prepare/builder.js";
import { replayRoot, runLayout } from "../records/layout.js";
import type { OpenedRun } from "../records/run.js";
import { loadRun } from "../records/store.js";
import { EXPECT_FILE, type Expectation } from "../tasks/checks/files.js";
import { InputError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { runWave, type WaveOptions } from "./wave.js";

export interface PlayRequest extends Pick<WaveOptions, "reporter" | "lost"> {
  /** The stored run's. It is not changed, and neither is the run. */
  plan: Plan;
  /** The tries whose calls are played, at most one for each task. */
  sources: TrialRecord[];
  /** The arms whose toolsets answer, with their git refs pinned. Their agents play no part. */
  arms: PlannedArm[];
  /** Plays for each source and arm. Default 1. */
  times?: number;
  /** No play or retry begins once their browsers have cost this. */
  budgetUsd: number;
}

export interface Played {
  /** By task, then turn, then arm. One that could not be run has a `fault`. */
  plays: Play[];
  /** The trials behind them, and the folder that holds those. It is under `jobs/`. */
  run: OpenedRun;
  dir: string;
  cancelled: boolean;
  /** By task, the phrases that its checks want in the answer. */
  expected: Map<string, string[]>;
}

export async function playTrials(host: Host, request: PlayRequest): Promise<Played> {
  const { reporter, lost } = request;
  const sources = new Map(request.sources.map((source) => [source.task, source]));
  const plan = planOfPlays(request);
  const root = replayRoot(host.cwd, newRunId());
  // Its browsers carry the run's id, so the run's own sweep finds them too, and a shard of their own.
  const attempt = randomInt(1_000_000);
  const expected = new Map<string, string[]>();
  const amend = (task: TaskBuilder): void => {
    expected.set(task.info.id, expectedBy(task));
    makePlayer(task, sources.get(task.info.id)!);
  };
  const only = plan.waves[0]!.shards[0];
  const { cancelled } = await runWave(host, plan, { only, attempt, root, amend, reporter, lost });
  const { dir } = runLayout(root, plan.runId);
  const run = loadRun(dir, plan);
  const plays = run.trials.map((trial) =>
    replayedPlay(sources.get(trial.task)!, trial, trial.record && run.record(trial.record.id)),
  );
  return { plays, run, dir, cancelled, expected };
}

function planOfPlays({ plan, sources, arms, times = 1, budgetUsd }: PlayRequest): Plan {
  const settingsOf = (arm: PlannedArm): Plan["settings"][string] =>
    Object.fromEntries(
      sources.map(({ task, arm: sourceArm }) => {
        const settings = (plan.settings[arm.name] ?? plan.settings[sourceArm])?.[task];
        if (!settings) throw new InputError(`The plan has no settings for "${task}".`);
        // Nobody reads the instruction, so it may have changed.
        return [task, { ...settings, instructionHash: undefined }];
      }),
    );
  const spec = {
    ...plan,
    arms: arms.map(withoutModel),
    comparisons: [],
    // A play has no answer of its own to judge.
    scoring: { ...plan.scoring, chosen: undefined, judge: undefined },
    // The toolset may have changed: that is what a replay is for.
    fingerprint: null,
    tasks: plan.tasks.filter(({ id }) => sources.some(({ task }) => task === id)),
    settings: Object.fromEntries(arms.map((arm) => [arm.name, settingsOf(arm)])),
    // The images that the run pushed hold its agents, and no player.
    images: { ...plan.images, registry: null },
    limits: { ...plan.limits, maxCostUsd: null, deadlineMinutes: null },
  };
  const goal = { limits: spec.limits, attempts: times, shards: 1, number: 0 };
  const wave = nextWave(spec, [], [], goal);
  if ("reason" in wave) throw new InputError("There is no trial to replay.");
  const maxCostUsd = Number.isFinite(budgetUsd) ? budgetUsd : null;
  return { ...spec, waves: [{ ...wave, shards: [{ ...wave.shards[0]!, maxCostUsd }] }] };
}

function withoutModel(arm: PlannedArm): PlannedArm {
  const agent = { agent: SCRIPTED, model: null, agentVersion: null, agentKwargs: {}, agentEnv: [] };
  return {
    ...arm,
    ...agent,
    maxSteps: undefined,
    disableWebSearch: false,
    configurator: null,
    configuratorArgs: {},
  };
}

export function expectedBy({ files }: TaskBuilder): string[] {
  const text = files.get(`${STEP_DIR}/tests/${EXPECT_FILE}`)?.source;
  return typeof text === "string" ? ((JSON.parse(text) as Expectation).expect.answer ?? []) : [];
}

function makePlayer(task: TaskBuilder, source: TrialRecord): void {
  const marks = task.servers.map(({ name, nestedCallMark }) => [name, nestedCallMark] as const);
  const setting = { servesSite: task.info.servesSite, nestedCallMarks: Object.fromEntries(marks) };
  task.addTaskFile(REPLAY_SCRIPT, JSON.stringify(scriptOf(source, setting)));
  task.checks.length = 0;
  task.notes = [];
  // The answer that a verifier would grade is the stored one.
  addPlayer(task, { program: "replay-player", note: REPLAY_NOTE, isGraded: false });
  const passed = tableAt(tableAt(task.config, "environment"), "env");
  task.credentials.splice(0, Infinity, ...task.credentials.filter(({ name }) => name in passed));
}

/** Makes a program of ours the task's agent, and keeps the note that it writes. */
export function addPlayer(
  task: TaskBuilder,
  { program, note, isGraded }: { program: string; note: string; isGraded: boolean },
): void {
  task.addProgram(program, "scripted-agent");
  task.notes.push(note);
  // A verifier may ask a model, so it runs only where its score is wanted.
  const verifier = isGraded ? task.verifier : 'echo 0 > "$BENCH_ROOT/logs/verifier/reward.txt"';
  if (!isGraded) delete tableAt(task.config, "verifier").env;
  // Harbor empties the verifier's folder first, so the player cannot leave its note there itself.
  const path = `"$BENCH_ROOT/logs/agent/${note}"`;
  task.setVerifier(`[ ! -e ${path} ] || cp ${path} "$BENCH_ROOT/logs/verifier/"\n${verifier}`);
}
