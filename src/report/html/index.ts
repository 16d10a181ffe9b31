/** A run's report as one HTML file. */
import type { Trend } from "../../analysis/history/trend.js";
import { worthShowing } from "../history.js";
import type { Run, Trial } from "../../records/run.js";
import { sum } from "../../stats/index.js";
import { MIB } from "../../util/files.js";
import { groupBy } from "../../util/group.js";
import { plural, trialName } from "../../util/format.js";
import type { Report } from "../../analysis/compare/model.js";
import * as prose from "../prose.js";
import { armTable, toolTable } from "../tables.js";
import type { TaskSummary } from "../../analysis/compare/tasks.js";
import type { RunData, TaskRow } from "./data.js";
import { dataBlock, htmlFile } from "./file.js";
import { isAcrossRuns } from "../two-runs.js";
import { changeFindings } from "../across.js";
import { describeComparisons } from "../words/comparison.js";
import { headlineOf } from "../words/headline.js";
import { plain } from "../words/sentence.js";
import { factViews, findingViews } from "./findings.js";
import { trendView } from "./history.js";
import { embedPictures, MAX_PICTURE_BYTES, type PicturedTrial } from "./pictures.js";
import { trialView } from "./trial-view.js";
import { fitTrial } from "./trim.js";

/** All but the pictures. */
export const MAX_TEXT_BYTES = 12 * MIB;
export const MAX_HTML_BYTES = MAX_TEXT_BYTES + MAX_PICTURE_BYTES;
/** Beyond this many trials, each one's share of the file would hold nothing worth reading. */
const MAX_TRIALS = 3000;
/** Room for the notes on what was left out, which are written last. */
const SPARE_BYTES = 1024;

export interface HtmlOptions {
  trend?: Trend;
  /** The folder that the file will lie in. Pictures that it does not carry are sought from there. */
  dir?: string;
}

export function renderHtml(run: Run, report: Report, options: HtmlOptions = {}): string {
  const byTask = groupBy(run.trials, (trial) => trial.task);
  const shown = tasksShown(report.tasks);
  const groups = shown.map((task) => byTask.get(task.id) ?? []);
  const rows = shown.map((task, index) => taskRow(task, groups[index]!));
  const data = runData(report, rows, worthShowing(options.trend));
  const taskBlock = (trials: { json: string }[], index: number): string =>
    dataBlock(`task-${index}`, `[${trials.map(({ json }) => json).join(",")}]`);
  const frame = htmlFile(
    data,
    rows.map((_, index) => taskBlock([], index)),
  );
  const room = MAX_TEXT_BYTES - SPARE_BYTES - Buffer.byteLength(frame);
  const tasks = fitTasks(run, groups, room, options.dir ?? ".");
  const trimmed = tasks.flat().filter(({ view }) => view.trimmed).length;
  if (trimmed > 0) {
    data.sizeNotes.push(
      `${plural(trimmed, "trial was", "trials were")} trimmed to keep this file's text under ` +
        `${MAX_TEXT_BYTES / MIB} MiB. The run's records have the whole text.`,
    );
  }
  const pictures = embedPictures(tasks);
  data.sizeNotes.push(...pictures.notes);
  return htmlFile(data, [...tasks.map(taskBlock), ...pictures.blocks]);
}

function runData(report: Report, tasks: TaskRow[], trend: Trend | null): RunData {
  const ids = new Set(tasks.map((task) => task.id));
  const omitted =
    `The plot of times and this grid show ${tasks.length} of ${report.tasks.length} tasks, with ` +
    "disagreements and failures chosen first. The other figures cover all, as does the CSV output.";
  const several = report.tasks.some((task) => task.arms.some((arm) => arm.trials > 1));
  return {
    kind: "run",
    title: prose.title(report),
    description: report.run?.description ?? "",
    byline: prose.byline(report),
    headline: headlineOf(report),
    verdicts:
      report.totals.graded > 0
        ? describeComparisons(report).map((one) => ({ ...one, lead: plain(one.lead) }))
        : [],
    shortfall: prose.shortfall(report),
    caveats: prose.caveats(report),
    warnings: factViews(report.warnings, ids),
    diagnosis: isAcrossRuns(report)
      ? findingViews(changeFindings(report), ids)
      : factViews(report.diagnosis, ids),
    failures: report.failures.map((failure) => {
      const { task, arm, attempt, reason } = failure;
      const text = `${several ? trialName(failure) : `${task} (${arm})`}: ${reason}`;
      return ids.has(task) ? { text, task, attempt } : { text };
    }),
    unlistedFailures: prose.unlistedFailures(report),
    arms: report.arms,
    armTable: armTable(report),
    armNotes: prose.armNotes(report),
    tools: report.arms
      .filter((arm) => arm.tools.length > 0)
      .map((arm) => ({ arm: arm.name, table: toolTable(arm) })),
    comparisons: report.comparisons,
    tasks,
    sizeNotes: tasks.length < report.tasks.length ? [omitted] : [],
    trend: trend && trendView(trend, ids),
  };
}

function taskRow(task: TaskSummary, trials: Trial[]): TaskRow {
  const late = trials.filter(({ record }) => record?.timedOut);
  const arms = task.arms.map((arm) => ({
    ...arm,
    timedOut: late.filter((trial) => trial.arm === arm.name).length,
  }));
  return { ...task, arms };
}

function tasksShown(tasks: TaskSummary[]): TaskSummary[] {
  const interest = ({ disagreement, arms }: TaskSummary): number =>
    disagreement ? 2 : Number(arms.some((arm) => arm.success < arm.trials));
  const chosen = new Set<TaskSummary>();
  let trials = 0;
  for (const task of tasks.toSorted((a, b) => interest(b) - interest(a))) {
    trials += sum(task.arms.map((arm) => arm.trials));
    if (trials > MAX_TRIALS && chosen.size > 0) break;
    chosen.add(task);
  }
  return tasks.filter((task) => chosen.has(task));
}

/** Reads one trial's text at a time. What a short trial leaves of its share goes to the rest. */
function fitTasks(
  run: Run,
  tasks: Trial[][],
  room: number,
  dir: string,
): (PicturedTrial & { json: string })[][] {
  const groups = tasks.map((trials) => trials.slice(0, MAX_TRIALS));
  let left = sum(groups.map((trials) => trials.length));
  return groups.map((trials) =>
    trials.map((trial) => {
      const { view, pictures } = trialView(run, trial, dir);
      const fitted = fitTrial(view, room / left - 1);
      room -= Buffer.byteLength(fitted.json) + 1;
      left -= 1;
      return { ...fitted, pictures };
    }),
  );
}
