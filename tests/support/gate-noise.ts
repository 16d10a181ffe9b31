/** Simulated pull requests, put through the shipped decision and replays. No test runner is needed. */
import { PLAYS, replayRounds } from "../../src/analysis/gate/plays.js";
import { replaySources } from "../../src/analysis/gate/replays.js";
import { decideRun } from "../../src/analysis/gate/result.js";
import { MOST_ROUNDS, WAVE_ATTEMPTS } from "../../src/analysis/gate/rule.js";
import type { Decision } from "../../src/analysis/gate/verdict.js";
import type { TaskReplay } from "../../src/formats/gate.js";
import type { Play } from "../../src/formats/play.js";
import type { TrialSummary } from "../../src/formats/record.js";
import { DEFAULT_RETRIES } from "../../src/options/request.js";
import type { Run, Trial } from "../../src/records/run.js";
import { seededRandom, type Random } from "../../src/util/random.js";
import { aRecord, aTally } from "./builders.js";
import { gateOf, same } from "./gate-run.js";

/** What a change does to head. The first four touch one task or tool, and the others all. */
export interface Change {
  taskFails?: boolean;
  toolThrows?: boolean;
  /** It reports no error, and the agent gets by without it. */
  toolIsEmpty?: boolean;
  halvesTask?: boolean;
  slowdown?: number;
  /** The share of successes that are lost. */
  loss?: number;
}

/** Makes the sites of one pull request. Each has one task, and draws a trial's result when called. */
export type Noise = (sites: number, random: Random) => (() => { score: number; seconds: number })[];

export interface Scenario {
  change: Change;
  sites: number;
  noise?: Noise;
  /** All tasks use these many tools, as under one MCP server. Default: each site has one of its own. */
  sharedTools?: number;
}

/** An agent whose tool throws falls back on something slower. */
const FALLBACK_SLOWDOWN = 1.67;
/** Copying one record is several times quicker than building each. */
export const RECORD = aRecord();
const RUN = gateOf(same, same);
const [CALLED, WORKS, INFRA] = [0.9, 0.88, 0.05];
const FAILED_TRIES = (["setup", "environment"] as const).map((kind) =>
  aRecord({ status: "infra", error: { type: "RuntimeError", message: "Failed", kind } }),
);
const TALLIES = [0, 1].map((failed) => aTally({ failed }));

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** The model in docs/statistics.md. */
export const assumedNoise: Noise = (sites, random) =>
  Array.from({ length: sites }, () => {
    const passRate = random() < 0.85 ? 0.97 : 0.6;
    const usual = 45 + 90 * random();
    return () => ({
      score: random() < passRate ? 1 : 0,
      seconds: random() < 0.03 ? 900 : Math.min(900, usual * Math.exp(0.35 * normal(random))),
    });
  });

interface Task {
  task: string;
  draw: ReturnType<Noise>[number];
  tools: string[];
  /** What head does to it, and to which of its tools. */
  change: Change;
  broken: string | undefined;
  done: number;
}

/** The tries that fail before one works. With more than the retries allow, none does. */
function infraErrors(random: Random): TrialSummary[] {
  const tries: TrialSummary[] = [];
  while (tries.length <= DEFAULT_RETRIES && random() < INFRA) {
    tries.push(FAILED_TRIES[Number(random() < 0.5)]!);
  }
  return tries;
}

function trialOf({ task, draw, tools, done, ...own }: Task, arm: string, random: Random): Trial {
  const slot = { arm, task, attempt: done, site: task };
  const retried = infraErrors(random);
  if (retried.length > DEFAULT_RETRIES) {
    return { ...slot, status: "infra", record: retried.pop()!, retried };
  }
  const change = arm === "head" ? own.change : {};
  const throwing = change.toolThrows ? own.broken : undefined;
  const called = tools.filter(() => random() < CALLED);
  const byTool = Object.fromEntries(
    called.map((tool) => [tool, TALLIES[Number(random() >= WORKS || tool === throwing)]!]),
  );
  const { score, seconds } = draw();
  const loss = change.taskFails ? 1 : change.halvesTask ? 0.5 : (change.loss ?? 0);
  const fallsBack = tools.length === 1 && called[0] !== undefined && called[0] === throwing;
  const record = {
    ...RECORD,
    ...slot,
    score: random() < loss ? 0 : score,
    agentSeconds: seconds * (fallsBack ? FALLBACK_SLOWDOWN : (change.slowdown ?? 1)),
    calls: { total: Math.max(1, called.length), byTool, pending: 0, lastReturnedAt: null },
  };
  return { ...slot, status: "graded", record, retried };
}

function playOf(
  source: TrialSummary,
  arm: string,
  resultOf: (tool: string) => string | null,
): Play {
  const calls = Object.keys(source.calls!.byTool).map((name) => {
    const result = resultOf(name);
    const answers = [{ name, ok: result !== null, result: result ?? "Failed" }];
    return { name, arguments: "{}", skipped: null, answers };
  });
  const rest = { fault: null, startedAt: null, finishedAt: null, costUsd: 0, tools: [] };
  return { task: source.task, arm, source: source.id, calls, ...rest };
}

/** Calls and browsers fail by chance as often as they do in trials. */
function replaysOf(run: Run, tasks: Task[], random: Random): TaskReplay[] {
  const sources = replaySources(run);
  const stored = sources.map((one) =>
    playOf(one, "base", (tool) => (one.calls!.byTool[tool]!.failed ? null : "Data")),
  );
  const play = (id: string, arm: string): Play => {
    const { change, broken } = tasks.find(({ task }) => task === id)!;
    const made = playOf(
      sources.find(({ task }) => task === id)!,
      arm,
      (tool) => {
        const isBroken = arm === "head" && tool === broken;
        if (random() >= WORKS || (isBroken && change.toolThrows)) return null;
        return isBroken && change.toolIsEmpty ? "" : "Data";
      },
    );
    return infraErrors(random).length > DEFAULT_RETRIES ? { ...made, fault: "Failed" } : made;
  };
  const rounds = replayRounds(stored, run.plan!.gate!);
  let round = rounds.next();
  while (!round.done) {
    const { tasks: ids, arms } = round.value;
    const plays = ids.flatMap((id) =>
      arms.flatMap((arm) => Array.from({ length: PLAYS }, () => play(id, arm))),
    );
    round = rounds.next({ plays, expected: new Map() });
  }
  return round.value;
}

export interface Gated {
  verdict: Decision["verdict"];
  trials: number;
  waves: number;
  run: Run;
}

function tasksOf({ change, sites, noise = assumedNoise, sharedTools }: Scenario, random: Random) {
  const { taskFails, halvesTask, ...ofAll } = change;
  return noise(sites, random).map((draw, index): Task => {
    const task = `site-${index}`;
    const tools = sharedTools
      ? Array.from({ length: sharedTools }, (_, tool) => `tool-${tool}`)
      : [`${task}/search`];
    const broken = sharedTools || index === 0 ? tools[0] : undefined;
    return { task, draw, tools, change: index === 0 ? change : ofAll, broken, done: 0 };
  });
}

/** The driver's order: a wave, the replays that are owed, and then the decision. */
function gateOnce(scenario: Scenario, random: Random): Gated {
  const tasks = tasksOf(scenario, random);
  const gate = { ...RUN.plan!.gate! };
  const run: Run = { ...RUN, plan: { ...RUN.plan!, gate }, trials: [] };
  let goal = Object.fromEntries(tasks.map(({ task }) => [task, WAVE_ATTEMPTS]));
  for (let waves = 1; ; waves++) {
    for (const one of tasks) {
      while (one.done < (goal[one.task] ?? 0)) {
        one.done++;
        run.trials.push(trialOf(one, "base", random), trialOf(one, "head", random));
      }
    }
    gate.replays = replaysOf(run, tasks, random);
    const { verdict, next } = decideRun(run);
    if (!next || Object.keys(next).length === 0 || waves === MOST_ROUNDS) {
      return { verdict, trials: run.trials.length, waves, run };
    }
    goal = next;
  }
}

/** Gates `runs` seeded pull requests. */
export function* simulateGate(scenario: Scenario, runs: number): Generator<Gated> {
  const random = seededRandom([scenario.change, scenario.sites]);
  for (let run = 0; run < runs; run++) yield gateOnce(scenario, random);
}
