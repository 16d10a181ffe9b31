import { Option } from "commander";
import { collect, type Register } from "../context.js";
import { SCORE_OPTION } from "../flags.js";

const FORMATS = ["markdown", "json", "html", "csv"] as const;
type Format = (typeof FORMATS)[number];

interface Options {
  arm?: string[];
  format: Format;
  score?: string;
}

export const register: Register = (program, { host, print }) => {
  program
    .command("report")
    .description(
      "Print the report of a run, of two runs compared, or of any Harbor job directories",
    )
    .argument("[run]", "A run's id or folder")
    .argument("[run2]", "a second run: each arm is compared with itself in the first")
    .option("--arm <NAME=JOB_DIR>", "A job directory as an arm; the first is the baseline", collect)
    .addOption(
      new Option("--format <format>", "What to print").choices(FORMATS).default("markdown"),
    )
    .option(...SCORE_OPTION)
    .action(
      async (
        run: string | undefined,
        run2: string | undefined,
        { arm, format, score }: Options,
      ) => {
        const { reportRun } = await import("../../operations/report.js");
        print(await reportRun(host, { run, run2, arms: arm, format, score }));
      },
    );
};
