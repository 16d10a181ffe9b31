/** From a run's results to its summary, artifacts and outputs. No service's outage costs another. */
import { messageOf } from "../../util/errors.js";
import type { Trend } from "../../operations/history.js";
import type { Plan } from "../../formats/plan.js";
import type { OpenedRun } from "../../records/run.js";
import { isBraintrustConfigured, publishRun } from "../../report/braintrust/index.js";
import { clip } from "../../util/format.js";
import { renderMarkdown } from "../../report/markdown/index.js";
import { list } from "../../report/markdown/text.js";
import { buildReport, type Report } from "../../analysis/compare/model.js";
import { shortfall, verdicts } from "../../report/prose.js";
import { saveDurations } from "../cache.js";
import type { Action } from "../context.js";
import { keepHistory } from "../repository/history.js";
import { judge } from "../artifacts/judgements.js";
import type { Extras } from "../options.js";
import { setReportOutputs } from "../outputs.js";
import { uploadResults, type Link } from "../artifacts/results.js";

/** GitHub drops a summary over 1 MiB. The rest is room for the notes. */
const MAX_REPORT_BYTES = 1_000_000;
const MAX_NOTE_CHARS = 1000;

interface Ending {
  plan: Plan;
  run: OpenedRun;
  extras: Extras;
  /** Tells the user how to complete the run. */
  toFinish: string;
}

interface Page {
  report: Report;
  trend?: Trend;
  links: Link[];
  /** What could not be done. */
  notes: string[];
}

export async function conclude(action: Action, ending: Ending): Promise<void> {
  const { host, attempt } = action;
  const { plan, run, extras } = ending;
  const page: Page = { report: buildReport(run), links: [], notes: [] };
  const note = (message: string): void => {
    host.log.warn(message);
    page.notes.push(clip(action.redact(message), MAX_NOTE_CHARS));
  };
  /** The summary is written before each step, in case the job is stopped during it. */
  const step = async (failure: string, work: () => Promise<void>): Promise<void> => {
    show(action, page);
    await work().catch((error: unknown) => note(`${failure} ${messageOf(error)}`.trim()));
  };

  const wasCancelled = run.outcomes.at(-1)?.stopped?.reason === "cancelled";
  if (extras.judge && wasCancelled && !page.report.complete) {
    note("The run was cancelled, so the judge was not asked.");
  } else if (extras.judge) {
    await step("The judge did not finish.", () => judge(host, plan, run, extras.judgeModel));
    page.report = buildReport(run);
  }
  const { report } = page;
  const branch = extras.historyBranch;
  if (branch) {
    await step("The history was not kept.", async () => {
      page.trend = await keepHistory(action, { branch, run, report, note });
    });
  }
  await step("The report was not uploaded.", async () => {
    page.links = await uploadResults(action, run, report, { trend: page.trend, note });
  });
  if (isBraintrustConfigured(host.env)) {
    await step("", async () => {
      const { url } = await publishRun(host, run);
      page.links.push({ title: "Braintrust experiment", url });
      action.output("braintrust-url", url);
    });
  } else if (host.env.BRAINTRUST_API_KEY) {
    note("Nothing was published to Braintrust: set BRAINTRUST_PROJECT too.");
  }
  const { trend } = page;
  if (trend && extras.trackingIssue) {
    await step("The tracking issue was not updated.", async () => {
      const url = await (await import("../repository/issue.js")).updateTrackingIssue(action, trend);
      if (url) page.links.push({ title: "Tracking issue", url });
    });
  }
  show(action, page);
  setReportOutputs(action, report);
  await saveDurations(host, { plan, run, attempt });

  for (const sentence of verdicts(report)) host.log.info(sentence);
  if (!report.complete) action.fail(`Incomplete run. ${shortfall(report)} ${ending.toFinish}`);
}

function show(action: Action, { report, trend, links, notes }: Page): void {
  const markdown = renderMarkdown(report, { maxBytes: MAX_REPORT_BYTES, links, trend });
  action.summary(notes.length > 0 ? `${markdown}\n## Not done\n\n${list(notes)}\n` : markdown);
}
