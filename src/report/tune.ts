/** The result of `bench tune` in words, for the console and the viewer alike. */
import { quote } from "shlex";
import type { Tally } from "../analysis/compare/tally.js";
import type { CandidateResult, Fate, TuneResult } from "../analysis/tune/result.js";
import { SPLITS, START, type Split } from "../formats/tune.js";
import {
  DASH,
  dollars,
  plural,
  points,
  seconds,
  some,
  successOutOf,
  times,
  withInterval,
  type Table,
} from "../util/format.js";
import { columns, withoutStack } from "../util/text.js";
import { glimpse, toConsole } from "./console.js";
import { bullets, paragraphs, section, tableBlock } from "./document.js";

const FATES: Record<Fate, string> = {
  proposer_failed: "The proposer failed",
  unchanged: "Changed nothing that a trial uses",
  duplicate: "Repeats an earlier candidate",
  invalid: "Cannot be run",
  did_not_start: "Did not build or start",
  dropped_on_train: "Dropped on train",
  dropped_on_validation: "Dropped on validation",
  tested: "Met the starting version on test",
  waiting: "Still in the search",
};

export interface TuneWords {
  headline: string;
  summary: string[];
  candidates: Table;
  /** Flags, and why candidates failed. */
  notes: string[];
}

function headlineOf({ complete, test }: TuneResult): string {
  if (!complete) return "Not finished, so there is no verdict yet.";
  if (!test) return "Not shown: no candidate could run, so the test split was not used.";
  if (!test.gain) return `Not shown: ${test.candidate} is not clearly better on the test split.`;
  return test.gain === "success"
    ? `Improved: ${test.candidate} succeeds more often on the test split.`
    : `Improved: ${test.candidate} is faster on the test split, with no clear loss of success.`;
}

function testLines({ test }: TuneResult): string[] {
  if (!test) return [];
  const { onTheseTasks: here, pairedTasks, unpairedTasks, earlierTestRuns, gain } = test;
  const speed =
    here.speedup.estimate === null
      ? "Speed cannot be compared, as no task succeeded under both."
      : `Speed: ${withInterval(here.speedup, times)}.`;
  const elsewhere = gain === "speed" ? test.speedup : test.successDiff;
  const holdsElsewhere =
    elsewhere.clarity === "clear" && elsewhere.estimate! > (gain === "speed" ? 1 : 0);
  return [
    here.successDiff.estimate !== null &&
      `Success, in points: ${withInterval(here.successDiff, points)}. ${speed} Intervals are 95%.`,
    `The verdict is on these tasks: whether a rerun of the same ${plural(pairedTasks, "test task")} would show a gain.`,
    gain !== null &&
      `On other tasks like these, the gain is ${holdsElsewhere ? "clear too" : "not shown"}.`,
    unpairedTasks > 0 &&
      `The candidate cannot be compared on ${plural(unpairedTasks, "test task")} that the starting version ran, which rules out "improved".`,
    earlierTestRuns !== null &&
      earlierTestRuns > 0 &&
      `${plural(earlierTestRuns, "earlier run")} here had this test split. Each look makes a lucky result more likely.`,
  ].filter((line) => line !== false);
}

function costLines({ trials, rounds, costUsd, countedUsd }: TuneResult): string[] {
  const cost =
    costUsd === null
      ? `an unknown sum, counted as ${dollars(countedUsd)} toward the cap`
      : dollars(costUsd);
  const cut = rounds.filter(({ state }) => state === "cut").length;
  const early = `${plural(cut, "round")} ended early, to leave enough of the cap for the test.`;
  return [
    `${plural(trials, "trial")} cost ${cost}. What the proposer spent is not included.`,
    ...(cut > 0 ? [early] : []),
  ];
}

function notesOf({ name, quotes, reason }: CandidateResult): string[] {
  const flag = `${name} quotes the answer of ${plural(quotes.length, "train task")}: ${some(quotes)}.`;
  const said = withoutStack(reason ?? "");
  // A program says last what went wrong.
  const why = said.length > 400 ? `${said.slice(0, 100)}…${said.slice(-300)}` : said;
  return [...(quotes.length > 0 ? [flag] : []), ...(why ? [`${name}: ${glimpse(why, 401)}`] : [])];
}

export function tuneWords(result: TuneResult): TuneWords {
  const cells = (of: Record<Split, Tally | null>): string[] =>
    SPLITS.map((split) => of[split]).map((own) =>
      own ? `${successOutOf(own)}, ${seconds(own.medianAgentSeconds)}` : DASH,
    );
  const rows = result.candidates.map((one) => [
    one.name,
    ...cells(one),
    FATES[one.fate] + (one.quotes.length > 0 ? "; flagged" : ""),
  ]);
  return {
    headline: headlineOf(result),
    summary: [...testLines(result), ...costLines(result)],
    candidates: {
      head: ["Version", "Train", "Validation", "Test", "Fate"],
      rows: [[START, ...cells(result.start), "The starting version"], ...rows],
    },
    notes: result.candidates.flatMap(notesOf),
  };
}

/** `top` is the repository's top, if the working folder lies below it. */
export function tuneText(result: TuneResult, top?: string): string {
  const { headline, summary, candidates, notes } = tuneWords(result);
  const { id, patch, complete } = result;
  // From a folder below the top, git would silently pass over the files outside it.
  const apply = top ? `git -C ${quote(top)} apply` : "git apply";
  const next = [
    ...(patch ? [["To take the patch:", `${apply} ${quote(patch)}`]] : []),
    ...(complete ? [] : [["To finish:", `run the same command, or add --resume ${id} to it`]]),
    ["To explore:", `bench view ${id}`],
  ];
  return toConsole([
    paragraphs([headline, ...summary]),
    tableBlock(candidates),
    section("Worth a look", bullets(notes)),
    section("Next", paragraphs(columns(next))),
  ]);
}
