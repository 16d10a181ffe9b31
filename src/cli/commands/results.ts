/** The commands that fetch, read and pass on the results of runs. */
import { DEFAULT_JUDGE_MODELS } from "../../judge/default-model.js";
import type { HistoryRequest } from "../../operations/history.js";
import type { JudgeCommand } from "../../operations/judge.js";
import type { ReportRequest } from "../../operations/report.js";
import { wholeNumber } from "../../options/parse.js";
import { EXIT } from "../../util/errors.js";
import { inert } from "../../util/text.js";
import { plural } from "../../util/format.js";
import type { Register } from "../context.js";
import { collect, formatOption, requestOf, SCORE_OPTION } from "../flags.js";

export const runs: Register = (command, { host, printResult }) =>
  command.description("List the runs in runs/, newest first").action(async () => {
    const { listRuns, renderRuns } = await import("../../operations/runs.js");
    const found = listRuns(host);
    printResult(found, inert(renderRuns(found)));
  });

export const pull: Register = (command, { host, printResult }) =>
  command
    .description("Download a GitHub workflow run's records (needs GITHUB_TOKEN or GH_TOKEN)")
    .argument("<url>", "The address of the workflow run, or of one of its jobs or artifacts")
    .option("--run <ID|BENCHMARK>", "Which to take, when the workflow run holds several")
    .option("--out <dir>", "The folder to write to (default: runs/<id>)")
    .action(async (url: string, flags: { run?: string; out?: string }) => {
      const { pullRun } = await import("../../operations/pull.js");
      const { shown } = await import("../../util/files.js");
      const { dir, plan, run, whole } = await pullRun(host, { url, ...flags });
      const ran = run.trials.filter(({ record }) => record).length;
      host.log.info(
        `Pulled run ${plan.runId} of ${plan.benchmark.name}: records of ${ran} of ` +
          `${plural(run.trials.length, "trial")}. Next: bench report ${shown(dir)}`,
      );
      printResult({ runId: plan.runId, dir: shown(dir), records: ran, whole }, shown(dir));
      if (!whole) process.exitCode = EXIT.incomplete;
    });

export const report: Register = (command, { host, print }) =>
  command
    .description(
      "Print the report of a run, of two runs compared, or of any Harbor job directories",
    )
    .argument("[run]", "A run's id or folder")
    .argument("[run2]", "a second run: each arm is compared with itself in the first")
    .option("--arm <NAME=JOB_DIR>", "A job directory as an arm; the first is the baseline", collect)
    .addOption(formatOption(["markdown", "json", "html", "csv"]))
    .option(...SCORE_OPTION)
    .action(async (run: string | undefined, run2: string | undefined, flags: ReportRequest) => {
      const { reportRun } = await import("../../operations/report.js");
      print(await reportRun(host, { ...flags, run, run2 }));
    });

export const exportRecords: Register = (command, { host, printResult }) =>
  command
    .description("Write redacted records: exactly what would be uploaded")
    .argument("[run]", "a run id, or a run's folder")
    .option("--arm <NAME=JOB_DIR>", "A Harbor job directory, as one arm (repeatable)", collect)
    .requiredOption("--out <dir>", "A new or empty folder to write to")
    .action(async (name: string | undefined, flags: { arm?: string[]; out: string }) => {
      const operation = await import("../../operations/export.js");
      const { out } = flags;
      const { written, whole } = await operation.exportRecords(host, { ...flags, run: name });
      printResult(
        { out, records: written, whole },
        `Wrote ${plural(written, "record")} to ${out}.`,
      );
      if (!whole) process.exitCode = EXIT.incomplete;
    });

export const judge: Register = (command, { host, printResult }) =>
  command
    .description("Have a model check each trial's answer against its steps and pictures")
    .argument("<run>", "a run id, or a run's folder")
    .option(
      "--model <name>",
      `anthropic/... or openai/... (default: the benchmark's or the run's judge, else the first of ${DEFAULT_JUDGE_MODELS.join(" and ")} whose key is set)`,
    )
    .option("--base-url <url>", "Any Chat Completions endpoint, which serves --model")
    .option("--api-key-env <name>", "The variable that holds the key for --base-url")
    .option(
      "--sample <N>",
      "Of the trials that checks decide, judge only this many (default: all)",
      (text) => wholeNumber(0, 1_000_000)(text, "--sample"),
    )
    .action(async (name: string, flags: JudgeCommand) => {
      const request = { ...flags, ...requestOf(command) };
      const { judgeStoredRun } = await import("../../operations/judge.js");
      const { summary, fields, html, hadOutage } = await judgeStoredRun(host, name, request);
      printResult(fields, summary);
      host.log.info(`\nReport to explore: ${html}`);
      if (hadOutage) process.exitCode = EXIT.incomplete;
    });

export const publish: Register = (command, { host, printResult }) =>
  command
    .description("Publish a run to Braintrust (needs BRAINTRUST_API_KEY and BRAINTRUST_PROJECT)")
    .argument("<run>", "a run id, or a run's folder")
    .option(...SCORE_OPTION)
    .action(async (name: string, { score }: { score?: string }) => {
      const { publishStoredRun } = await import("../../operations/publish.js");
      const url = await publishStoredRun(host, name, score);
      printResult({ url }, url);
      if (!url) process.exitCode = EXIT.incomplete;
    });

export const history: Register = (command, { host, print }) =>
  command
    .description("Show how the arms moved from run to run, and what fell from its accepted level")
    .argument("[benchmark]", "the benchmark to show (default: all that have a history)")
    .option("--accept", "Make the last run the accepted level, which clears every flag")
    .option("--dir <dir>", "The folder of history entries (default: runs/history)")
    .addOption(formatOption(["markdown", "json", "html"]))
    .option(...SCORE_OPTION)
    .action(async (benchmark: string | undefined, flags: HistoryRequest) => {
      const { reportHistory } = await import("../../operations/history.js");
      print(await reportHistory(host, { ...flags, benchmark }));
    });
