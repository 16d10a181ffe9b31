/** The gate's result for a terminal, a step summary or a comment. */
import type { Contrast, Measurements } from "../analysis/gate/measurements.js";
import type { GateResult } from "../analysis/gate/result.js";
import type { TaskReplay } from "../formats/gate.js";
import { sum } from "../stats/summary.js";
import { clip, DASH, outOf, percent, plural, seconds, times, twoPlaces } from "../util/format.js";
import { toConsole } from "./console.js";
import {
  bullets,
  code,
  firstFew,
  heading,
  linksBlock,
  paragraphs,
  section,
  tableBlock,
  type Content,
  type Link,
} from "./document.js";
import { toMarkdown } from "./markdown.js";
import { differenceSentence } from "./replay.js";

const TITLES = { pass: "Gate passed", fail: "Gate failed", inconclusive: "Gate inconclusive" };
const ITEMS_SHOWN = 20;

function listed(items: string[]): Content {
  return bullets(firstFew(items, ITEMS_SHOWN));
}

/** Why the verdict is what it is, as plain text. Empty for a pass. */
function reasonsOf({ problems, regressions, doubts }: GateResult): string[] {
  const withP = regressions.map(({ message, p }) =>
    p === null ? message : `${message} (p ${p < 0.001 ? "< 0.001" : `= ${p.toFixed(3)}`})`,
  );
  return [...problems, ...withP, ...doubts];
}

/** The verdict and its first reason, as one line of plain text. */
export function headlineOf(result: GateResult): string {
  const differing = result.replays.flatMap(({ differences }) => differences).length;
  const toRead = `${plural(differing, "replayed result differs", "replayed results differ")} from base's.`;
  const reason = reasonsOf(result)[0] ?? (differing > 0 ? toRead : undefined);
  return clip(`${TITLES[result.verdict]}${reason ? `: ${reason}` : ""}`.replace(/\s+/g, " "), 250);
}

/** The verdict as plain text, for Markdown and the viewer. */
export function verdictWords(result: GateResult): {
  title: string;
  reasons: string[];
  summary: string[];
} {
  const { verdict, measured } = result;
  const seen = verdict === "pass" && measured ? whatCouldBeSeen(measured) : [];
  const summary = [...seen, ...(measured ? [whatWasRun(result)] : [])];
  return { title: TITLES[verdict], reasons: reasonsOf(result), summary };
}

const PART_NAMES = {
  agent: "the agent",
  server: "the MCP server",
  site: "the served site",
  prompt: "the prompt",
  tools: "the tools on offer",
};

function whatWasRun({ trials, waves, score, differs }: GateResult): string {
  const parts = new Intl.ListFormat("en").format(differs?.map((part) => PART_NAMES[part]) ?? []);
  return `${parts && `Base and head differ in ${parts}. `}${plural(trials, "trial")} in ${plural(waves, "wave")}. The score that decides is "${score}".`;
}

function whatWasSeen({ success: { base, head }, meanScore, time }: Measurements): string {
  const scored = meanScore
    ? `Head's mean score was ${twoPlaces(meanScore.head)} (base: ${twoPlaces(meanScore.base)})`
    : `Head succeeded in ${head.hits} of ${plural(head.total, "trial")} (base: ${base.hits} of ${base.total})`;
  const speed = time.ratio === null ? "" : `, and took ${times(time.ratio)} base's time`;
  return `No regression was found. ${scored}${speed}.`;
}

function slowdownOver(ratio: number): string {
  return ratio > 1 ? `a slowdown to over ${times(ratio, Math.ceil)} base's time` : "any slowdown";
}

function whatIsRuledOut({ ruledOut: { scoreDrop, timeRatio }, meanScore }: Measurements): string {
  const points = Math.ceil((scoreDrop ?? 0) * 100);
  const drop = meanScore
    ? `a fall in mean score of over ${twoPlaces(points / 100)}`
    : `a fall in success of over ${plural(points, "point")}`;
  const excluded = [
    ...(scoreDrop === null ? [] : [drop]),
    ...(timeRatio === null ? [] : [slowdownOver(timeRatio)]),
  ];
  return [
    ...(excluded.length > 0
      ? [`Ruled out with 95% confidence, over these tasks together: ${excluded.join(", and ")}.`]
      : []),
    ...(timeRatio === null ? ["No slowdown is ruled out."] : []),
    "A smaller regression may have passed.",
  ].join(" ");
}

function whatCouldBeSeen(measured: Measurements): string[] {
  const { success, time, uncalledTools } = measured;
  const limits = [
    ...(success.failsAt === null ? [] : [`with ${success.failsAt} or fewer successes`]),
    ...(time.failsAt === null ? [] : [`at ${times(time.failsAt)} base's time`]),
  ];
  const lines = [
    ...(limits.length > 0 ? [`It would have failed ${limits.join(", or ")}.`] : []),
    ...(time.margin > 0 ? [`A slowdown under ${percent(time.margin)} does not block.`] : []),
  ];
  return [
    whatWasSeen(measured),
    [whatIsRuledOut(measured), ...lines].join(" "),
    ...(uncalledTools.length > 0
      ? [`Not tested, as no trial called them under head: ${uncalledTools.join(", ")}.`]
      : []),
  ];
}

const DIFFERENCES_SHOWN = 8;

function replaySection(replays: TaskReplay[]): Content {
  const played = replays.filter(({ compared }) => compared > 0);
  const faults = replays.flatMap(({ task, fault }) =>
    fault
      ? `Task ${task} could not be replayed, so its results were not compared: ${clip(fault, 300)}`
      : [],
  );
  if (played.length === 0) return section("Replay", listed(faults));
  const differences = replays
    .flatMap(({ task, differences }) => differences.map((one) => ({ ...one, task })))
    .sort((a, b) => Number(b.isRegression) - Number(a.isRegression));
  const calls = plural(sum(played.map(({ compared }) => compared)), "call");
  const found =
    differences.length > 0
      ? `${plural(differences.length, "result differs", "results differ")} every time (- base, + head).`
      : "Head's results differ from base's no more than base's do from each other.";
  const more = differences.length - DIFFERENCES_SHOWN;
  return section("Replay", [
    `${calls} from ${plural(played.length, "base trial")}, played twice under base and twice under head, with no model. ${found}`,
    differences.slice(0, DIFFERENCES_SHOWN).map((one) => {
      const given = /^(null|\{\})?$/.test(one.arguments)
        ? ""
        : ` Given ${clip(one.arguments, 200)}`;
      return [`Task ${one.task}. ${differenceSentence(one)}${given}`, code(one.diff, "diff")];
    }),
    more > 0 && `The JSON output has ${more} more.`,
    listed(faults),
  ]);
}

function cells({ base, head, failsAt }: Contrast): string[] {
  const limit = failsAt === null ? DASH : `${failsAt > 0 ? "≤ " : ""}${failsAt}/${head.total}`;
  return [outOf(base.hits, base.total), outOf(head.hits, head.total), limit];
}

function failureSection({ failures }: Measurements): Content {
  const rows = failures.map(({ task, tool, arguments: given, error, count }) => [
    task,
    [tool ?? DASH, given ?? ""].join(" "),
    error,
    String(count),
  ]);
  return section(
    "Failures under head",
    tableBlock({ head: ["Task", "Tool", "Error", "Times"], rows }),
  );
}

function taskSection({ tasks, meanScore }: Measurements): Content {
  const scored = meanScore
    ? ["Base score", "Head score"]
    : ["Base success", "Head success", "Fails at"];
  const head = ["Task", ...scored, "Base time", "Head time"];
  const rows = tasks.map(({ task, success, meanScore: own, medianSeconds }) => [
    task,
    ...(meanScore ? [own.base, own.head].map(twoPlaces) : cells(success)),
    ...[medianSeconds.base, medianSeconds.head].map(seconds),
  ]);
  const meaning = meanScore
    ? "Scores are means."
    : '"Fails at" is the result under head that would fail that row on its own; a dash, that none would.';
  const legend = `${meaning} Times are medians of the successes.`;
  return section("Tasks", tableBlock({ head, rows }, { legend }));
}

function toolSection({ tools }: Measurements): Content {
  const head = ["Tool", "Worked under base", "Worked under head", "Fails at"];
  const rows = tools.map(({ tool, worked }) => [tool, ...cells(worked)]);
  const legend = "Trials in which the tool worked, out of those that called it.";
  return section("Tools", tableBlock({ head, rows }, { legend }));
}

function gateContent(result: GateResult): Content {
  const { measured, notes } = result;
  const { title, reasons, summary } = verdictWords(result);
  return [
    heading(title),
    listed(reasons),
    paragraphs(summary),
    replaySection(result.replays),
    measured
      ? [
          failureSection(measured),
          taskSection(measured),
          toolSection(measured),
          section("Notes", listed(notes)),
        ]
      : paragraphs(notes),
  ];
}

export function renderGate(
  result: GateResult,
  options: { maxBytes?: number; links?: Link[] } = {},
): string {
  return toMarkdown([gateContent(result), linksBlock(options.links)], options.maxBytes);
}

export function gateText(result: GateResult): string {
  return toConsole(gateContent(result));
}
