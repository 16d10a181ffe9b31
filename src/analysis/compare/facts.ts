/** What a report finds, as data. `report/words/` has the sentence for each kind. */
import type { ShardOutcome } from "../../formats/outcome.js";
import type { WithheldField } from "../../formats/record.js";
import type { Problem } from "../../records/run.js";
import type { Comparison } from "./comparison.js";
import type { ToolSummary } from "./tools.js";

export interface TrialId {
  arm: string;
  task: string;
  attempt: number;
}

export function idOf({ arm, task, attempt }: TrialId): TrialId {
  return { arm, task, attempt };
}

/** `kind` is a stable name for scripts; docs/reports.md lists them. */
type Plain<Kind extends string, More = unknown> = More & {
  kind: Kind;
  /** Where two runs are compared: the run, 1 or 2, that this is a fact of. */
  run?: number;
};
type FactOf<Kind extends string, Case, More = unknown> = Plain<Kind, More> & { cases: Case[] };

type Explained = TrialId & { reason: string };
type Counted = TrialId & { count: number };
type ArmCount = { arm: string; count: number };
type ArmShare = ArmCount & { of: number };

/** What limits how far a run's figures can be trusted. */
export type Warning =
  | FactOf<"stopped", NonNullable<ShardOutcome["stopped"]> & { shards: ShardOutcome["shard"][] }>
  | FactOf<"not_run", TrialId, { severalAttempts: boolean }>
  /** Trials of a job directory whose tasks are unknown. Scripts know them as `not_run`. */
  | FactOf<"lost", ArmShare>
  | FactOf<"uneven_tasks", { task: string; lacking: string[] }>
  | FactOf<"infra", Explained & { cause: string }>
  | FactOf<"infra_imbalance", { baseline: ArmShare; treatment: ArmShare }>
  | FactOf<"silent_crash", Explained>
  | FactOf<"ungraded", Explained>
  /** `owed` of them lack a verdict that a resume would get. */
  | FactOf<"undecided", Explained, { owed: number }>
  | FactOf<"unusable_files", Problem>
  | FactOf<"skipped", { task: string; reason: string }>
  | FactOf<"mixed_arm", { arm: string }>
  | FactOf<"late_retries", ArmCount>
  | FactOf<"time_gap", Comparison>
  | Plain<"timed_differently">
  | FactOf<"spread_blocks", { task: string; attempt: number; hours: number }>
  | FactOf<"ignored_settings", { arm: string; settings: string[] }>
  | FactOf<"page_tools_lacking", { task: string; lacking: string[] }>
  | FactOf<"no_page_tools", { baseline: string; treatment: string }>
  | FactOf<"score_out_of_range", TrialId & { score: number }>
  | FactOf<"site_tools_reregistered", Counted>
  | FactOf<"site_tools_unobserved", Explained>
  | FactOf<"tool_rules_unmatched", { arm: string; rule: string }>
  | FactOf<"unlogged_calls", Counted>
  | FactOf<"withheld", TrialId & { fields: WithheldField[] }>
  | FactOf<"unknown_cost", ArmCount, { capped: boolean }>
  | Plain<"overshoot", { usd: number }>
  | WarningAcross;

/** What limits a comparison of two runs. `side` is 1 or 2. */
type WarningAcross =
  | Plain<"other_score", { scores: string[]; used: string }>
  /** `seconds` is from the start of run 1 to that of run 2. */
  | Plain<"sites_may_have_changed", { seconds: number }>
  | Plain<"chosen_for_failing", { side: number; failedIn: string; biased: boolean }>
  | FactOf<"unshared", string, { side: number; noun: "task" | "arm" }>
  /** `part` differed each time that it was made. It is null when the run has no fingerprint. */
  | FactOf<"unknown_contents", { side: number; part: string | null }>;

export type FailingTool = ToolSummary & { arm: string; tool: string };
type Answered = TrialId & { answer: string };
type Quiet = TrialId & { quietSeconds: number };

/** The tools, tasks and trials that a person should open first. */
export type Diagnosis =
  | FactOf<"tool_always_failed", FailingTool>
  | FactOf<"tool_often_failed", FailingTool>
  | FactOf<"check_throws", { task: string; check: string; saw: string }>
  | FactOf<"disagreement", { task: string; arms: ArmShare[] }>
  /** `tools` failed in every trial of the task, and are among the failing ones. */
  | FactOf<"all_failed", { task: string; tools: string[] }>
  | FactOf<"stall", Quiet>
  | FactOf<"slow_call", Quiet>
  | FactOf<"timeout", TrialId & { calls: number | null; seconds: number | null }>
  /** `checks` are the titles of the toolset's checks that it failed. With none, it made no call. */
  | FactOf<"toolset_unused", TrialId & { checks: string[] }>
  | FactOf<"site_tools_unused", TrialId>
  | FactOf<"overclaimed", Explained>
  | FactOf<"judge_differs", Explained & { verdict: string }>
  /** Two answers that cannot both be true. A run that an earlier release judged names none. */
  | FactOf<"contradiction", { task: string; reason: string; answers: Answered[] }>;

export type Fact = Warning | Diagnosis;

/** Leaves out each fact whose list of cases is empty. */
export function holding<F extends Fact>(facts: (F | false)[]): F[] {
  return facts.filter((fact): fact is F => fact && !("cases" in fact && fact.cases.length === 0));
}
