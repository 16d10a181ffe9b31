/** Records on disk: one file per try, so that a damaged file costs one try and no more. */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { faultOf, InputError, isUserError } from "../util/errors.js";
import { PLAN, planSchema, type Plan } from "../formats/plan.js";
import { pictureFinder } from "./attachments.js";
import { runFolder } from "./layout.js";
import { readStored } from "../formats/stored.js";
import { pathsIn, writeAtomic, writeJson } from "../util/files.js";
import { groupBy } from "../util/group.js";
import { canonicalJson, hashOf, order } from "../util/hash.js";
import { JUDGEMENTS, judgementsSchema, type Judgements } from "../formats/judgements.js";
import { betterCopy, fromAnotherPlan, mergePlanned, staleness } from "./merge.js";
import { OUTCOME, outcomeSchema, type ShardOutcome } from "../formats/outcome.js";
import { createRedactor } from "./redact/index.js";
import type { OpenedRun, Problem, Try } from "./run.js";
import { rescore } from "./scores.js";
import { RECORD, recordSchema, summarySchema } from "../formats/record.js";
import type { TrialRecord, TrialSummary } from "../formats/record.js";
import { escapeControls } from "../util/text.js";
import { mergeJudgements } from "./verdicts.js";

export function readPlan(path: string): Plan {
  return readStored(path, planSchema, PLAN);
}

/** Returns the file's path. Writing the same try again replaces it. */
export function writeRecord(recordsDir: string, record: TrialRecord): string {
  const label = record.id.replace(/[^\w.-]+/g, "-").slice(0, 100);
  const path = join(recordsDir, `trial-${label}-${hashOf([record.arm, record.id])}.json`);
  writeAtomic(path, `${escapeControls(JSON.stringify(record))}\n`);
  return path;
}

export function writeOutcome(recordsDir: string, outcome: ShardOutcome): string {
  const path = join(recordsDir, `shard-${outcome.shard}.json`);
  writeJson(path, outcome);
  return path;
}

/** Beside a shard's records, so that its verdicts go wherever those do. */
export function writeShardJudgements(recordsDir: string, label: string, own: Judgements): void {
  writeJson(join(recordsDir, `judgements-${label}.json`), own);
}

/** A run, and the folder that holds it. */
export interface StoredRun {
  dir: string;
  plan: Plan;
  run: OpenedRun;
}

export function openRunFolder(dir: string): StoredRun {
  const run = loadRun(dir);
  return { dir, plan: run.plan!, run };
}

/** Reads a run's folder. Summaries are kept in memory, and long text stays on disk. */
export function loadRun(runDir: string, given?: Plan, summaryOf = readSummary): OpenedRun {
  const folder = runFolder(runDir);
  const plan = given ?? readPlan(folder.plan);
  const files = new RunFiles(runDir, plan);
  const paths = groupBy(jsonFilesBelow(folder.records), kindOf);
  const tries = files.tries(paths.get("trial") ?? [], summaryOf);
  const outcomes = files.outcomes(paths.get("shard") ?? []);
  const judged = [...[folder.judgements].filter(existsSync), ...(paths.get("judgements") ?? [])];
  const judgements = mergeJudgements(
    judged.flatMap((path) => files.read(path, readJudgements) ?? []),
  );
  const record = (id: string): TrialRecord | null => {
    const path = tries.get(id)?.path;
    return path ? files.read(path, (path) => readStored(path, recordSchema, RECORD)) : null;
  };
  const picturesOf = pictureFinder(runDir, plan);
  const summaries = Array.from(tries.values(), (one) => one.summary);
  return rescore({
    plan,
    arms: plan.arms.map((arm) => arm.name),
    comparisons: plan.comparisons,
    scoring: plan.scoring,
    trials: mergePlanned(plan, summaries),
    problems: files.problems,
    outcomes,
    judgements,
    record,
    earlierTestRuns: () => countEarlierTestRuns(runDir, plan),
    fileOf: (id) => tries.get(id)?.path,
    detail: (id) => record(id)?.detail ?? null,
    pictures(id, detail = record(id)?.detail) {
      const summary = tries.get(id)?.summary;
      return summary && detail ? picturesOf(summary, detail) : [];
    },
  });
}

const redactor = createRedactor({ secrets: [] });

/** Reads a run's files, and names each that cannot be used among its problems. */
class RunFiles {
  readonly problems: Problem[] = [];
  private readonly refused = new Set<string>();

  constructor(
    private readonly dir: string,
    private readonly plan: Plan,
  ) {}

  read<T>(path: string, parse: (path: string) => T): T | null {
    try {
      return parse(path);
    } catch (error) {
      const reason = faultOf(error);
      this.refuse(
        path,
        "damaged",
        error instanceof InputError ? reason : `cannot be read: ${reason}`,
      );
      return null;
    }
  }

  /** By record id. */
  tries(paths: string[], summaryOf: typeof readSummary): Map<string, Try> {
    const tries = new Map<string, Try>();
    const whyStale = staleness(this.plan);
    for (const path of paths) {
      const summary = this.read(path, summaryOf);
      if (!summary) continue;
      const [stale, kept] = [whyStale(summary), tries.get(summary.id)?.summary];
      if (stale) this.refuse(path, "stale", stale);
      else if (!kept || betterCopy(kept, summary) === summary)
        tries.set(summary.id, { summary, path });
    }
    return tries;
  }

  /** One per run of a shard, oldest first. */
  outcomes(paths: string[]): ShardOutcome[] {
    const distinct = new Map<string, ShardOutcome>();
    for (const path of paths) {
      const outcome = this.read(path, (path) => readStored(path, outcomeSchema, OUTCOME));
      if (outcome?.planId === this.plan.id) distinct.set(canonicalJson(outcome), outcome);
      else if (outcome) this.refuse(path, "stale", fromAnotherPlan(outcome.runId));
    }
    return [...distinct.values()].sort(
      (a, b) => order(a.finishedAt, b.finishedAt) || order(a.shard, b.shard),
    );
  }

  private refuse(path: string, kind: Problem["kind"], reason: string): void {
    if (this.refused.has(path)) return;
    this.refused.add(path);
    const { text } = redactor;
    this.problems.push({ source: text(relative(this.dir, path)), kind, reason: text(reason) });
  }
}

export function readSummary(path: string): TrialSummary {
  const summary = readStored(path, summarySchema, RECORD);
  if ((summary.status === "graded") === (summary.score !== null)) return summary;
  throw new InputError(`has the status "${summary.status}" with the score ${summary.score}.`);
}

export function readJudgements(path: string): Judgements {
  return readStored(path, judgementsSchema, JUDGEMENTS);
}

function kindOf(path: string): string {
  return /^(shard|judgements)-/.exec(basename(path))?.[1] ?? "trial";
}

function jsonFilesBelow(dir: string): string[] {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { withFileTypes: true })
    .flatMap((entry) => {
      const path = dir + sep + entry.name;
      if (entry.isDirectory()) return jsonFilesBelow(path);
      return entry.name.endsWith(".json") ? path : [];
    })
    .sort();
}

/**
 * The runs beside `dir` that began before it, have results, and share a task of its test split.
 * Each such look lets choices fit those tasks a little more. Null when it has no such task.
 */
function countEarlierTestRuns(dir: string, plan: Plan): number | null {
  const testTasks = ({ benchmark, tasks }: Plan): string[] =>
    tasks.flatMap(({ id, split }) =>
      split?.toLowerCase() === "test" ? `${benchmark.suite} ${id}` : [],
    );
  const own = new Set(testTasks(plan));
  if (own.size === 0) return null;
  return pathsIn(dirname(dir)).filter((other) => {
    try {
      if (pathsIn(runFolder(other).records).length === 0) return false;
      const earlier = readPlan(runFolder(other).plan);
      return earlier.createdAt < plan.createdAt && testTasks(earlier).some((id) => own.has(id));
    } catch (error) {
      // Another run's damaged plan must not cost this one its report.
      if (isUserError(error)) return false;
      throw error;
    }
  }).length;
}
