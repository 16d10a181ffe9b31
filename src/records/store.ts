/** Records on disk: one file per try, so that a damaged file costs one try and no more. */
import { existsSync, readdirSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { faultOf, InputError } from "../util/errors.js";
import { PLAN, planSchema, type Plan } from "../formats/plan.js";
import { countEarlierTestRuns } from "./earlier-runs.js";
import { pictureFinder } from "./attachments.js";
import { runFolder } from "./layout.js";
import { readStored } from "../formats/stored.js";
import { writeAtomic, writeJson } from "../util/files.js";
import { canonicalJson, hashOf, order } from "../util/hash.js";
import { JUDGEMENTS, judgementsSchema, type Judgements } from "../formats/judgements.js";
import { betterCopy, fromAnotherPlan, mergePlanned, staleness } from "./merge.js";
import { OUTCOME, outcomeFileName, outcomeSchema, type ShardOutcome } from "../formats/outcome.js";
import { createRedactor } from "./redact/index.js";
import type { OpenedRun, Problem } from "./run.js";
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
  const path = join(recordsDir, outcomeFileName(outcome.shard));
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
  const files = fileReader(runDir);
  const paths = jsonFilesBelow(folder.records);
  const tries = readTries(
    paths.filter((path) => !isOutcome(path) && !isJudgements(path)),
    plan,
    files,
    summaryOf,
  );
  const outcomes = readOutcomes(paths.filter(isOutcome), plan, files);
  const judgements = mergeJudgements(
    [...[folder.judgements].filter(existsSync), ...paths.filter(isJudgements)].flatMap(
      (path) => files.read(path, (path) => readStored(path, judgementsSchema, JUDGEMENTS)) ?? [],
    ),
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
    earlierTestRuns: () => countEarlierTestRuns(runDir, plan, readPlan),
    fileOf: (id) => tries.get(id)?.path,
    detail: (id) => record(id)?.detail ?? null,
    pictures(id, detail = record(id)?.detail) {
      const summary = tries.get(id)?.summary;
      return summary && detail ? picturesOf(summary, detail) : [];
    },
  });
}

interface FileReader {
  problems: Problem[];
  refuse(path: string, kind: Problem["kind"], reason: string): void;
  /** Null, with the file named among the problems, when it cannot be read. */
  read<T>(path: string, parse: (path: string) => T): T | null;
}

function fileReader(runDir: string): FileReader {
  const { text } = createRedactor({ secrets: [] });
  const problems: Problem[] = [];
  const named = new Set<string>();
  const refuse: FileReader["refuse"] = (path, kind, reason) => {
    if (named.has(path)) return;
    named.add(path);
    problems.push({ source: text(relative(runDir, path)), kind, reason: text(reason) });
  };
  const read: FileReader["read"] = (path, parse) => {
    try {
      return parse(path);
    } catch (error) {
      const reason = faultOf(error);
      refuse(path, "damaged", error instanceof InputError ? reason : `cannot be read: ${reason}`);
      return null;
    }
  };
  return { problems, refuse, read };
}

/** By record id. */
function readTries(
  paths: string[],
  plan: Plan,
  files: FileReader,
  summaryOf: typeof readSummary,
): Map<string, { summary: TrialSummary; path: string }> {
  const tries = new Map<string, { summary: TrialSummary; path: string }>();
  const whyStale = staleness(plan);
  for (const path of paths) {
    const summary = files.read(path, summaryOf);
    if (!summary) continue;
    const stale = whyStale(summary);
    if (stale) {
      files.refuse(path, "stale", stale);
      continue;
    }
    const kept = tries.get(summary.id)?.summary;
    if (!kept || betterCopy(kept, summary) === summary) tries.set(summary.id, { summary, path });
  }
  return tries;
}

export function readSummary(path: string): TrialSummary {
  const summary = readStored(path, summarySchema, RECORD);
  if ((summary.status === "graded") === (summary.score !== null)) return summary;
  throw new InputError(`has the status "${summary.status}" with the score ${summary.score}.`);
}

/** One per run of a shard, oldest first. */
function readOutcomes(paths: string[], plan: Plan, files: FileReader): ShardOutcome[] {
  const distinct = new Map<string, ShardOutcome>();
  for (const path of paths) {
    const outcome = files.read(path, (path) => readStored(path, outcomeSchema, OUTCOME));
    if (outcome?.planId === plan.id) distinct.set(canonicalJson(outcome), outcome);
    else if (outcome) files.refuse(path, "stale", fromAnotherPlan(outcome.runId));
  }
  return [...distinct.values()].sort(
    (a, b) => order(a.finishedAt, b.finishedAt) || order(a.shard, b.shard),
  );
}

function isOutcome(path: string): boolean {
  return basename(path).startsWith("shard-");
}

function isJudgements(path: string): boolean {
  return basename(path).startsWith("judgements-");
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
