/** What a history has to tell, as data. report/words/history.ts has the sentences. */

/** `score` is the mean score, which is watched only where there is partial credit. */
export type Measure = "success" | "score" | "seconds";

/** A slide is looked for in this many runs together. */
export const SLIDE_RUNS = 6;

/** One thing that was set up differently from the run before. */
export type Change =
  | { kind: "tasks"; from: number; to: number }
  /** Agent time began, or ceased, to include the start of servers. */
  | { kind: "timing"; timedServerStart: boolean }
  | { kind: "added" | "removed"; arm: string }
  | { kind: "value"; arm: string; name: string; from: string | null; to: string | null }
  /** `name` is null where an entry did not name its settings. */
  | { kind: "setting"; arm: string; name: string | null };

/** An arm in one run and at its accepted level, on the tasks that both have. */
export interface Reading {
  /** Means over tasks: fractions, or the geometric mean of seconds to a success. */
  level: number;
  now: number;
  /** The tasks that did worse, worst first. Empty where only totals were kept. */
  worse: string[];
}

/** Its figures are those of the latest run that could have cleared it. */
export interface Fall extends Reading {
  arm: string;
  measure: Measure;
  /** It came in small steps. `now` is then over the latest runs, and `level` over the best stretch. */
  slide: boolean;
  /** The run that raised it, and what had changed in that run. */
  since: string;
  changes: Change[];
}

export type HistoryFact =
  | { kind: "fall"; cases: Fall[] }
  /** Every arm fell, or no trial earned any credit. `fromLevel` is false if none ever had. */
  | { kind: "collapse"; since: string; noCredit: boolean; fromLevel: boolean; cases: Fall[] }
  /** `cases` are the arms with too few graded trials. A run that left no plan has none. */
  | { kind: "died"; runId: string; cases: { arm: string; graded: number; planned: number }[] }
  | { kind: "stale_task"; cases: { task: string; runs: number }[] };

export function isRegression(fact: HistoryFact): boolean {
  return fact.kind === "fall" || (fact.kind === "collapse" && fact.fromLevel);
}

/** A name for each thing to tell a person, which stays the same for as long as it lasts. */
export function keysOf(fact: HistoryFact): string[] {
  if (fact.kind === "died") return [`died ${fact.runId}`];
  if (fact.kind === "stale_task") return fact.cases.map(({ task }) => `stale ${task}`);
  const falls = fact.cases.map(({ arm, measure, since }) => `fall ${arm} ${measure} ${since}`);
  return fact.kind === "collapse" ? [`collapse ${fact.since}`, ...falls] : falls;
}
