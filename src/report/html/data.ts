/** What the viewer is given. The page bundles this file. Every string is plain text. */
import type { ChangedTask } from "../../analysis/across/outcomes.js";
import type { Report } from "../../analysis/compare/model.js";
import type { Comparison } from "../../analysis/compare/comparison.js";
import type { TrialId } from "../../analysis/compare/facts.js";
import type { TaskSummary } from "../../analysis/compare/tally.js";
import type { GateResult } from "../../analysis/gate/result.js";
import type { TuneResult } from "../../analysis/tune/result.js";
import type { RunRow } from "../../records/listing.js";
import type { Conflict } from "../../records/verdicts.js";
import type { WorkingTrial } from "../../records/working.js";
import type { ArmTable } from "../arm-table.js";
import type { ShownRun, TrendSeries } from "../history.js";
import type { Outcome, TrialCall, TrialModel } from "../trial.js";
import type { TuneWords } from "../tune.js";
import type { WordedComparison } from "../words/comparison.js";
import type { Finding } from "../words/findings.js";

/** To add a page, add its data here and its component to `Page` in page/main.tsx. */
export type PageData = RunPage | HistoryPage | RunsPage | TunePage;

interface Titled {
  title: string;
  description: string;
  byline?: string;
}

/** A run, a gate's run, or two runs side by side. */
export interface RunPage extends Titled, Pick<Report, "arms" | "failures" | "splits"> {
  kind: "run";
  headline: string;
  shortfall: string | null;
  caveats: string[];
  warnings: Finding[];
  diagnosis: Finding[];
  unlistedFailures: string | null;
  conflicts: Conflict[];
  armTable: ArmTable;
  armNotes: string[];
  pairs: { figures: Comparison; words: WordedComparison; advice: string | null }[];
  tasks: TaskRow[];
  /** What was left out to keep the size limits. */
  sizeNotes: string[];
  trend: TrendView | null;
  gate: GateView | null;
  /** For two runs. */
  changes: { settings: string[]; tasks: ChangedTask[] } | null;
  /** Set by `bench view` while the run goes. */
  live?: Live;
}

export interface Live {
  working: WorkingTrial[];
  /** The newest first. */
  finished: (TrialId & { outcome: Outcome; agentSeconds: number | null })[];
}

export interface GateView {
  result: GateResult;
  title: string;
  reasons: string[];
  /** What was run, and what a pass rules out. */
  summary: string[];
}

export interface HistoryPage extends Titled {
  kind: "history";
  trends: TrendView[];
}

/** Only `bench view` has this page. */
export interface RunsPage extends Titled {
  kind: "runs";
  runs: (RunRow & { going: boolean })[];
  /** Why each run that is not listed could not be opened. */
  unreadable: string[];
  /** The ids of the searches of `bench tune`. */
  tunes: string[];
}

export interface TunePage extends Titled, Pick<TuneResult, "rounds"> {
  kind: "tune";
  tone: "success" | "ungraded" | "working";
  words: TuneWords;
  /** The candidate that met the starting version. */
  tested: string | null;
  patches: { name: string; text: string }[];
}

export interface TaskRow extends TaskSummary {
  split: string | null;
  arms: (TaskSummary["arms"][number] & { timedOut: number })[];
}

export interface TrendView {
  benchmark: string;
  intro: string;
  findings: Finding[];
  /** Oldest first. */
  runs: ShownRun[];
  series: TrendSeries[];
}

/**
 * Where the page's data lies, or with a key, a task's trials or a tool's calls, which are read only
 * when opened. In a file this is the id of an element, and under `bench view` a relative URL.
 */
export function dataAddress(key: { task?: string; tool?: string } = {}): string {
  return `data?${new URLSearchParams(key).toString()}`;
}

/** The element that holds a picture as base64, if the file carries it. */
export function pictureId(url: string): string {
  return `picture-${url.slice(url.lastIndexOf("/") + 1)}`;
}

/** A call, with the start of its arguments and of its result. */
export type CallRow = TrialId &
  Pick<TrialCall, "step" | "state" | "durationMs" | "arguments" | "result">;

/** Each list has a limited number of calls from each arm. */
export interface ToolCalls {
  failed: CallRow[];
  slowest: CallRow[];
}

/** One with no text is not shown. */
export type Passage = [label: string, text: string | null | undefined];

export const LANES = ["Set-up", "Agent", "Model", "Tool calls", "Verifier"] as const;

/** In seconds from the start of the trial. */
export interface Span {
  lane: (typeof LANES)[number];
  from: number;
  to: number;
  name: string;
}

/** Its pictures are relative URLs. Where it was trimmed, the numbers of its steps have gaps. */
export interface TrialView extends Omit<TrialModel<string>, "phases" | "notes" | "video"> {
  timeline: Span[];
  notes: Passage[];
  settings: Passage[];
  /** The address of a video of its browser: HTTPS, and whole. */
  video: string | null;
  trimmed: boolean;
  /** `bench view` left out its private pictures, as the address lacks the key. */
  needsKey?: boolean;
}

/** What a trial shows when it has no long text, or no room for any. */
export const NO_DETAIL = {
  ...{ goal: null, facts: [], steps: [], answer: null, lastPicture: undefined, video: null },
  ...{ checks: [], earlierTries: [], withheld: [], timeline: [], notes: [], settings: [] },
  ...{ serverLogs: [], absentPictures: 0, error: null, judged: null, unreadable: false },
} satisfies Partial<TrialView>;
