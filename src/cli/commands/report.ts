import { Option } from "commander";
import type { Run } from "../../records/run.js";
import { collect, type Register } from "../context.js";

const FORMATS = ["markdown", "json", "html", "csv"] as const;
type Format = (typeof FORMATS)[number];

export const register: Register = (program, { host, print }) => {
  program
    .command("report")
    .description("Print the report of a run, or of any Harbor job directories")
    .argument("[run]", "a run's id or folder")
    .option("--arm <NAME=JOB_DIR>", "a job directory as an arm; the first is the baseline", collect)
    .addOption(
      new Option("--format <format>", "what to print").choices(FORMATS).default("markdown"),
    )
    .action(async (name: string | undefined, options: { arm?: string[]; format: Format }) => {
      const { openRun } = await import("../../operations/open-run.js");
      const run = await openRun(host, name, options.arm, { showsText: options.format === "html" });
      print(await render(run, options.format));
    });
};

async function render(run: Run, format: Format): Promise<string> {
  if (format === "csv") return (await import("../../report/csv.js")).renderCsv(run);
  const report = (await import("../../analysis/compare/model.js")).buildReport(run);
  if (format === "html") {
    return (await import("../../report/html/index.js")).renderHtml(run, report);
  }
  if (format === "json") return (await import("../../report/json.js")).renderJson(report);
  return (await import("../../report/markdown/index.js")).renderMarkdown(report);
}
