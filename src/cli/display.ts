/** What the terminal shows while a run goes, and when it ends. */
import { createLogUpdate } from "log-update";
import type { Reporter, WaveStart } from "../driver/wave.js";
import { runFolder } from "../records/layout.js";
import { isOutstanding } from "../records/run.js";
import { reportFields } from "../report/json.js";
import { summaryText } from "../report/summary.js";
import type { Conclusion } from "../results/conclude.js";
import { judgeOwes } from "../records/verdicts.js";
import { ProgressBoard } from "../run/progress.js";
import { EXIT } from "../util/errors.js";
import type { Cli } from "./context.js";

/** A line per finished trial. On a terminal, a live bar per arm stays below those lines. */
export const showProgress =
  (cli: Cli) =>
  ({ plan, only }: WaveStart): Reporter => {
    const board = new ProgressBoard(plan, only && [only]);
    const live = process.stderr.isTTY
      ? createLogUpdate(process.stderr, { showCursor: true })
      : undefined;
    const draw = (): void => live?.(board.lines().join("\n"));
    cli.aroundMessages((write) => {
      live?.clear();
      write();
      draw();
    });
    draw();
    return {
      onProgress(progress) {
        const line = board.update(progress);
        if (line) cli.host.log.info(line);
        else draw();
        const status = !live && board.statusIfDue();
        if (status) cli.host.log.info(status);
      },
      onEnd() {
        cli.aroundMessages((write) => write());
        live?.done();
      },
    };
  };

/** Prints a concluded run, and sets the exit code. */
export function showConclusion(
  { host, printResult }: Cli,
  { dir, plan, run, report, links, notes, regression }: Conclusion,
): void {
  host.log.info("");
  const unfinished = run.trials.some(isOutstanding) || judgeOwes(run);
  printResult(
    { ...reportFields(report), links },
    summaryText(report, { run: plan.runId, unfinished, links }),
  );
  host.log.info(`\nReport to explore: ${runFolder(dir).html}`);
  for (const text of [...regression.warnings, ...regression.failures]) host.log.warn(text);
  if (regression.failures.length > 0) process.exitCode = EXIT.gateFailed;
  else if (!report.complete || notes.length > 0) process.exitCode = EXIT.incomplete;
}
