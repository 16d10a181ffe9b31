/** The gate's result for a terminal, a step summary or a comment. */
import { clip, DASH, outOf, plural, seconds, times } from "../../util/format.js";
import { fit, paragraphs, section, tablePart, type Part } from "./parts.js";
import { link, list } from "./text.js";
import type { Contrast, GateResult, Measurements } from "../../analysis/gate/result.js";

export interface GateMarkdownOptions {
  maxBytes?: number;
  links?: { title: string; url: string }[];
}

const TITLES = { pass: "Gate passed", fail: "Gate failed", inconclusive: "Gate inconclusive" };
const ITEMS_SHOWN = 20;

function bullets(items: string[]): string {
  const more = items.length - ITEMS_SHOWN;
  return list([...items.slice(0, ITEMS_SHOWN), ...(more > 0 ? [`and ${more} more`] : [])]);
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
  const [reason] = reasonsOf(result);
  return clip(`${TITLES[result.verdict]}${reason ? `: ${reason}` : ""}`.replace(/\s+/g, " "), 250);
}

function whatCouldBeSeen({ success, time, uncalledTools }: Measurements): string[] {
  const { base, head } = success;
  const limits = [
    ...(success.failsAt === null ? [] : [`with ${success.failsAt} or fewer successes`]),
    ...(time.failsAt === null ? [] : [`at ${times(time.failsAt)} base's time`]),
  ];
  const speed = time.ratio === null ? "" : `, and took ${times(time.ratio)} base's time`;
  return [
    `No regression was found. Head succeeded in ${head.hits} of ${plural(head.total, "trial")} (base: ${base.hits} of ${base.total})${speed}.`,
    limits.length > 0
      ? `It would have failed ${limits.join(", or ")}. A true regression of that size is caught about half the time, and a smaller one usually passes.`
      : "These trials are too few to show a regression in overall success or time.",
    ...(uncalledTools.length > 0
      ? [`Not tested, as no trial called them under head: ${uncalledTools.join(", ")}.`]
      : []),
  ];
}

function cells({ base, head, failsAt }: Contrast): string[] {
  const limit = failsAt === null ? DASH : `${failsAt > 0 ? "≤ " : ""}${failsAt}/${head.total}`;
  return [outOf(base.hits, base.total), outOf(head.hits, head.total), limit];
}

function tables({ tasks, tools, failures }: Measurements): Part[] {
  const legend = '"Fails at" is the result under head that would fail that row on its own.';
  return [
    ...section("Failures under head", [
      tablePart({
        head: ["Task", "Tool", "Error", "Times"],
        rows: failures.map(({ task, tool, arguments: given, error, count }) => [
          task,
          [tool ?? DASH, given ?? ""].join(" "),
          error,
          String(count),
        ]),
      }),
    ]),
    ...section("Tasks", [
      tablePart({
        head: ["Task", "Base success", "Head success", "Fails at", "Base time", "Head time"],
        rows: tasks.map(({ task, success, medianSeconds: { base, head } }) => [
          task,
          ...cells(success),
          seconds(base),
          seconds(head),
        ]),
      }),
      tasks.length > 0 ? `${legend} Times are medians of the successes.` : "",
    ]),
    ...section("Tools", [
      tablePart({
        head: ["Tool", "Worked under base", "Worked under head", "Fails at"],
        rows: tools.map(({ tool, worked }) => [tool, ...cells(worked)]),
      }),
      tools.length > 0 ? "Trials in which the tool worked, out of those that called it." : "",
    ]),
  ];
}

export function renderGate(result: GateResult, options: GateMarkdownOptions = {}): string {
  const { verdict, measured, notes } = result;
  const { links = [], maxBytes } = options;
  const parts = [
    `# ${TITLES[verdict]}`,
    bullets(reasonsOf(result)),
    verdict === "pass" && measured ? paragraphs(whatCouldBeSeen(measured)) : "",
    ...(measured ? [...tables(measured), ...section("Notes", [bullets(notes)])] : []),
    measured ? "" : paragraphs(notes),
    links.map(({ title, url }) => link(title, url)).join(" · "),
  ];
  return fit(parts, maxBytes);
}
