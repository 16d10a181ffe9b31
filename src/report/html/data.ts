/** What the HTML file carries for its script to show. Every string is plain text. */
import type { TrendSeries } from "../../analysis/history/view.js";
import type { Trial } from "../../records/run.js";
import type { ArmSummary } from "../../analysis/compare/arms.js";
import type { Comparison } from "../../analysis/compare/comparison.js";
import type { Finding } from "../../analysis/compare/finding.js";
import type { Table } from "../../util/format.js";
import type { TaskSummary } from "../../analysis/compare/tasks.js";

/** The element `#report`, parsed when the page opens. */
export interface PageData {
  title: string;
  description: string;
  byline: string;
  verdicts: string[];
  shortfall: string | null;
  caveats: string[];
  warnings: Finding[];
  diagnosis: Finding[];
  arms: ArmSummary[];
  armTable: Table;
  armNotes: string[];
  comparisons: Comparison[];
  /** The trials of `tasks[n]` are in the element `#task-n`, parsed when the task is opened. */
  tasks: TaskSummary[];
  /** What was left out to keep the size limit. */
  sizeNotes: string[];
  trend: { intro: string; findings: Finding[]; series: (TrendSeries & { table: Table })[] } | null;
}

export interface Passage {
  label: string;
  text: string;
}

/** A turn of the agent, or a tool call. */
export interface Step {
  title: string;
  failed: boolean;
  passages: Passage[];
}

export interface StepList {
  title: string;
  total: number;
  /** When there are fewer than `total`, the first and the last, with the middle left out. */
  steps: Step[];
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
  /** Time, calls, cost and the like. */
  figures: string[];
  goal: string | null;
  facts: string | null;
  timeline: Span[];
  /** Errors, the judge's reason and the verifier's notes. */
  results: Passage[];
  settings: Passage[];
  lists: StepList[];
  trimmed: boolean;
}
