/** The result of `bench check`, for a terminal and for a step summary. */
import type { CheckReport, TaskResult } from "../analysis/check/result.js";
import { shown } from "../util/files.js";
import { plural } from "../util/format.js";
import { indented, toConsole } from "./console.js";
import { code, section, tableBlock } from "./document.js";
import { toMarkdown } from "./markdown.js";

export function checkText(report: CheckReport): string {
  const lines = report.tasks.flatMap((task) => {
    const picture = !task.ok && task.picture ? [`Picture: ${shown(task.picture)}`] : [];
    const details = [...task.reasons, ...task.notes, ...picture];
    return [`${stateOf(task).padEnd(9)}${task.id}`, ...indented(details, 9)];
  });
  const skipped = report.skipped.map(({ id, reason }) => `skipped  ${id}: ${reason}`);
  return toConsole([code([...lines, ...skipped]), checkSentence(report)]);
}

export function checkMarkdown(benchmark: string, report: CheckReport): string {
  const remarked = report.tasks.filter(({ ok, notes }) => !ok || notes.length > 0);
  const rows = [
    ...remarked
      .toSorted((a, b) => Number(a.ok) - Number(b.ok))
      .map((task) => [task.id, stateOf(task), [...task.reasons, ...task.notes].join(" ")]),
    ...report.skipped.map(({ id, reason }) => [id, "skipped", reason]),
  ];
  const table = tableBlock({ head: ["Task", "Result", "Why"], rows });
  return toMarkdown(section(`Tasks of ${benchmark}`, [checkSentence(report), table])).trimEnd();
}

export function checkSentence({ tasks }: CheckReport): string {
  const count = (state: string): number => tasks.filter((task) => stateOf(task) === state).length;
  const [faulty, untested] = [count("faulty"), count("untested")];
  const all = plural(tasks.length, "task");
  const sentences = [
    ...(faulty > 0 ? [`${faulty} of ${all} ${faulty === 1 ? "is" : "are"} faulty.`] : []),
    ...(untested > 0 ? [`${untested} of ${all} could not be tested.`] : []),
  ];
  return sentences.join(" ") || `No fault was found in ${all}.`;
}

function stateOf({ ok, faults }: TaskResult): string {
  if (ok) return "ok";
  return faults.length > 0 ? "faulty" : "untested";
}
