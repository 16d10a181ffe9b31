/** All that the gate has to say. `bench gate --format json` prints it, so its fields are public. */
import { toolsOf } from "../../formats/calls.js";
import type { Part, Scope, TaskReplay } from "../../formats/gate.js";
import { triesOf, type Run } from "../../records/run.js";
import { decidingScore, inFavourOf } from "../../records/scores.js";
import { InputError } from "../../util/errors.js";
import { suggest } from "../../util/suggest.js";
import { decideWithAnswers } from "./answers.js";
import { gateCounts, type GateCounts } from "./counts.js";
import { measure, type Measurements } from "./measurements.js";
import { notesOn, ranIntoLimit, scopeNotes } from "./notes.js";
import { wavesFor, type GateSettings } from "./rule.js";
import { decide, type Decision } from "./verdict.js";

const GATE = { format: "kernel-benchmarks/gate", version: 1 } as const;

export interface GateResult extends Omit<Decision, "next"> {
  format: typeof GATE.format;
  version: typeof GATE.version;
  /** Null when no trial was run, and for bare job directories. */
  runId: string | null;
  /** Those that were run, under both arms. Retries and replays are not counted. */
  trials: number;
  waves: number;
  /** The name of the score that decided. Null when no trial was run. */
  score: string | null;
  /** It owes a replay, or has work left that neither the cost cap nor an outage accounts for. */
  interrupted: boolean;
  /** Null when no trial was run. */
  measured: Measurements | null;
  /** Which of the agent, the server, the site, the prompt and `[tools]` differ. Null if unknown. */
  differs: Part[] | null;
  replays: TaskReplay[];
  /** Free checks of the changed files that failed. Any one fails the gate. */
  problems: string[];
  /** What a reader should know, though it decides nothing. */
  notes: string[];
}

const NOTHING_RUN = {
  ...GATE,
  regressions: [],
  doubts: [],
  runId: null,
  trials: 0,
  waves: 0,
  score: null,
  interrupted: false,
  measured: null,
  differs: null,
  replays: [],
  problems: [],
  notes: [],
};

/** For a gate that could not do its work. */
export function undecided(reason: string): GateResult {
  return { ...NOTHING_RUN, verdict: "inconclusive", doubts: [reason] };
}

/** For a scope with no task to run. */
export function freeResult(scope: Scope): GateResult {
  const { problems, uncovered, unoffered = [], obstacles = [] } = scope;
  if (obstacles.length > 0) {
    const notes = ["No trial was run and nothing was spent.", ...scopeNotes(scope)];
    return { ...NOTHING_RUN, verdict: "inconclusive", doubts: obstacles, notes };
  }
  const why =
    problems.length > 0
      ? "The free checks failed"
      : uncovered.length + unoffered.length > 0
        ? "The free checks passed, and no task covers the change"
        : scope.base === scope.head
          ? "Head is the same commit as base"
          : "The change touches nothing that a trial uses";
  const notes = [`${why}, so no trial was run and nothing was spent.`, ...scopeNotes(scope)];
  return { ...NOTHING_RUN, verdict: problems.length > 0 ? "fail" : "pass", problems, notes };
}

/** The settings stored with the run's gate, overridden by those given now. */
function settingsOf({ plan }: Run, asked: Partial<GateSettings>): GateSettings {
  return {
    tools: asked.tools ?? plan?.gate?.scope.tools ?? null,
    margin: asked.margin ?? plan?.gate?.margin ?? null,
    firstWave: plan?.gate?.firstWave ?? null,
  };
}

/** The decision on a gate run as it stands, and so the work that it still wants. */
export function decideRun(run: Run, asked: Partial<GateSettings> = {}): Decision {
  const settings = settingsOf(run, asked);
  return decideWithAnswers(run, (one) => decide(gateCounts(one, settings.tools), settings));
}

/** Judges a run's first pair of arms as base and head. */
export function gateResult(run: Run, asked: Partial<GateSettings> = {}): GateResult {
  const settings = settingsOf(run, asked);
  const counts = gateCounts(run, settings.tools);
  const decision = decideRun(run, asked);
  const { next, ...decided } = decision;
  const { base, head } = counts.trials;
  const ran = [...base, ...head].filter(({ record }) => record);
  const attempts = ran.reduce((most, { attempt }) => Math.max(most, attempt), 0);
  const scope = run.plan?.gate?.scope;
  // What a pass rules out must hold however the undecided trials went.
  const atWorst = (): GateCounts =>
    gateCounts(inFavourOf(run, run.comparisons[0]!.baseline), settings.tools);
  return {
    ...GATE,
    ...decided,
    runId: run.plan?.runId ?? null,
    trials: ran.length,
    waves: ran.length > 0 ? wavesFor(attempts, settings.firstWave ?? attempts) : 0,
    score: decidingScore(run).name,
    interrupted: next !== null && (counts.unreplayed > 0 || !ranIntoLimit(run)),
    measured: measure(run, decision.verdict === "pass" ? atWorst() : counts, settings, decision),
    differs: scope?.differs ?? null,
    replays: counts.replays,
    problems: [],
    notes: [...(scope ? scopeNotes(scope) : []), ...notesOn(run, counts)],
  };
}

/** A list that matches nothing would switch the tool test off, and could turn a fail into a pass. */
export function checkToolNames(run: Run, named: readonly string[]): void {
  const seen = new Set(
    run.trials
      .flatMap(triesOf)
      .flatMap((record) => [...Object.keys(toolsOf(record)), ...Object.keys(record.offeredTools)]),
  );
  if (named.some((tool) => seen.has(tool))) return;
  const fix =
    seen.size > 0
      ? suggest(named[0] ?? "", [...seen].sort())
      : "These trials logged no tool: leave --tools out to judge success and time.";
  throw new InputError(`--tools: neither arm registered or called ${named.join(" or ")}. ${fix}`);
}
