/** The report as one HTML file that needs no server or network. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Trend } from "../../analysis/history/trend.js";
import {
  seriesTable,
  trendFindings,
  trendIntro,
  trendSeries,
  worthShowing,
} from "../../analysis/history/view.js";
import type { Run } from "../../records/run.js";
import { sum } from "../../stats/index.js";
import { MIB } from "../../util/files.js";
import { groupBy } from "../../util/group.js";
import { bundleDir } from "../../util/paths.js";
import type { Finding } from "../../analysis/compare/finding.js";
import { plural } from "../../util/format.js";
import type { Report } from "../../analysis/compare/model.js";
import * as prose from "../prose.js";
import { armTable } from "../tables.js";
import type { TaskSummary } from "../../analysis/compare/tasks.js";
import type { PageData } from "./data.js";
import { trialView } from "./trial-view.js";
import { embeddable, fitTrial } from "./trim.js";

export const MAX_HTML_BYTES = 12 * MIB;
/** Beyond this many trials, each one's share of the file would hold nothing worth reading. */
const MAX_TRIALS = 3000;
const MAX_CASES = 200;
/** Room for the note on what was trimmed, which is written last. */
const SPARE_BYTES = 1024;

export function renderHtml(run: Run, report: Report, options: { trend?: Trend } = {}): string {
  const data = pageData(report, worthShowing(options.trend));
  const frame = page(
    data,
    data.tasks.map(() => "[]"),
  );
  const room = MAX_HTML_BYTES - SPARE_BYTES - Buffer.byteLength(frame);
  const { tasks, trimmed } = trialsByTask(run, data.tasks, room);
  if (trimmed > 0) {
    data.sizeNotes.push(
      `${plural(trimmed, "trial was", "trials were")} trimmed to keep this file under ` +
        `${MAX_HTML_BYTES / MIB} MiB. The run's records have the whole text.`,
    );
  }
  return page(data, tasks);
}

function pageData(report: Report, trend: Trend | null): PageData {
  const tasks = tasksShown(report.tasks);
  const omitted =
    `The plot of times and this grid show ${tasks.length} of ${report.tasks.length} tasks, with ` +
    "disagreements and failures chosen first. The other figures cover all, as does the CSV output.";
  return {
    title: prose.title(report),
    description: report.run?.description ?? "",
    byline: prose.byline(report),
    verdicts: prose.verdicts(report),
    shortfall: prose.shortfall(report),
    caveats: prose.caveats(report),
    warnings: report.warnings.map(firstCases),
    diagnosis: report.diagnosis.map(firstCases),
    arms: report.arms,
    armTable: armTable(report),
    armNotes: prose.armNotes(report),
    comparisons: report.comparisons,
    tasks,
    sizeNotes: tasks.length < report.tasks.length ? [omitted] : [],
    trend: trend && {
      intro: trendIntro(trend),
      findings: trendFindings(trend).map(firstCases),
      series: trendSeries(trend).map((series) => ({ ...series, table: seriesTable(series) })),
    },
  };
}

function firstCases(finding: Finding): Finding {
  const more = finding.items.length - MAX_CASES;
  if (more <= 0) return finding;
  const items = [...finding.items.slice(0, MAX_CASES), `and ${more} more, in the JSON output`];
  return { ...finding, items };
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
function trialsByTask(
  run: Run,
  shown: TaskSummary[],
  room: number,
): { tasks: string[]; trimmed: number } {
  const byTask = groupBy(run.trials, (trial) => trial.task);
  const groups = shown.map((task) => (byTask.get(task.id) ?? []).slice(0, MAX_TRIALS));
  let left = sum(groups.map((trials) => trials.length));
  let trimmed = 0;
  const tasks = groups.map((trials) => {
    const views = trials.map((trial) => {
      const fitted = fitTrial(trialView(run, trial), room / left - 1);
      room -= Buffer.byteLength(fitted.json) + 1;
      left -= 1;
      if (fitted.trimmed) trimmed += 1;
      return fitted.json;
    });
    return `[${views.join(",")}]`;
  });
  return { tasks, trimmed };
}

function page(data: PageData, tasks: string[]): string {
  // Joined by hand: the bundler would take a path built with `join` for an asset to copy.
  const asset = (name: string): string =>
    readFileSync([bundleDir(), "page", name].join("/"), "utf8");
  const script = asset("main.js");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:`;
  const json = (id: string, text: string): string =>
    `<script type="application/json" id="${id}">${text}</script>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Kernel Benchmarks</title>
<style>${asset("style.css")}</style>
</head>
<body>
<noscript>This report needs JavaScript. "bench report" prints the same figures as text.</noscript>
${json("report", embeddable(data))}
${tasks.map((text, index) => json(`task-${index}`, text)).join("\n")}
<script>${script}</script>
</body>
</html>
`;
}
