/** What the HTML file carries for its script to show. Every string is plain text. */
import type { TrendSeries } from "../history.js";
import type { Trial } from "../../records/run.js";
import type { ArmSummary } from "../../analysis/compare/arms.js";
import type { Comparison } from "../../analysis/compare/comparison.js";
import type { CheckResult } from "../../formats/checks.js";
import type { Table } from "../../util/format.js";
import type { TaskSummary } from "../../analysis/compare/tasks.js";

/** The element `#report`, parsed when the page opens. */
export type PageData = RunData | HistoryData;

export interface RunData {
  kind: "run";
  title: string;
  description: string;
  byline: string;
  headline: string;
  verdicts: { lead: string; results: string[] }[];
  shortfall: string | null;
  caveats: string[];
  warnings: FindingView[];
  diagnosis: FindingView[];
  failures: Case[];
  unlistedFailures: string | null;
  arms: ArmSummary[];
  armTable: Table;
  armNotes: string[];
  tools: { arm: string; table: Table }[];
  comparisons: Comparison[];
  /** The trials of `tasks[n]` are in the element `#task-n`, parsed when the task is opened. */
  tasks: TaskRow[];
  /** What was left out to keep the size limits. */
  sizeNotes: string[];
  trend: TrendView | null;
}

export interface HistoryData {
  kind: "history";
  title: string;
  description: string;
  trends: TrendView[];
}

export interface TaskRow extends TaskSummary {
  arms: (TaskSummary["arms"][number] & { timedOut: number })[];
}

/** One line of a list. With `task`, which its text begins with, it leads to that task. */
export interface Case {
  text: string;
  task?: string;
  attempt?: number;
}

export interface FindingView {
  text: string;
  cases: Case[];
}

export interface TrendView {
  benchmark: string;
  intro: string;
  findings: FindingView[];
  series: (TrendSeries & { table: Table })[];
}

export interface Passage {
  label: string;
  text: string;
}

/** A turn of the agent, a tool call, or the end of the trial. */
export interface Step {
  title: string;
  /** How long a call took, and whether it failed. */
  aside?: string;
  /** A prompt is what the agent was told, and a gap stands for steps that were trimmed. */
  kind: "call" | "nested" | "turn" | "prompt" | "end" | "gap";
  failed?: boolean;
  passages: Passage[];
  /** The page after it, as a URL relative to the report. See `pictureId`. */
  picture?: string;
}

/** The element that holds a picture as base64, if the file carries it. */
export function pictureId(url: string): string {
  return `picture-${url.slice(url.lastIndexOf("/") + 1)}`;
}

export const LANES = ["Set-up", "Agent", "Model", "Tool calls", "Verifier"] as const;

/** In seconds from the start of the trial. */
export interface Span {
  lane: (typeof LANES)[number];
  from: number;
  to: number;
  name: string;
}

export interface TrialView {
  arm: string;
  attempt: number;
  outcome: "success" | "failure" | Exclude<Trial["status"], "graded">;
  timedOut: boolean;
  /** Null for a success. */
  reason: string | null;
  checks: CheckResult[];
  /** Time, calls, cost and the like. */
  figures: string[];
  goal: string | null;
  facts: string | null;
  timeline: Span[];
  /** The calls, then the end. */
  film: Step[];
  /** Pictures that were taken, and that the machine which wrote the report did not have. */
  absentPictures: number;
  /** The address of a video of its browser: HTTPS, and whole. */
  video: string | null;
  turns: Step[];
  /** Errors, the judge's reason and the verifier's notes. */
  results: Passage[];
  serverLogs: Passage[];
  settings: Passage[];
  trimmed: boolean;
}

/** A trial with nothing to show of it. */
export function bareTrial(fields: Pick<TrialView, "arm" | "attempt" | "outcome">): TrialView {
  const { arm, attempt, outcome } = fields;
  return {
    ...{
      arm,
      attempt,
      outcome,
      timedOut: false,
      reason: null,
      goal: null,
      facts: null,
      video: null,
    },
    ...{ checks: [], figures: [], timeline: [], film: [], turns: [], absentPictures: 0 },
    ...{ results: [], serverLogs: [], settings: [], trimmed: false },
  };
}
