/** What the terminal shows while a run goes, and when it ends. */
import { createLogUpdate } from "log-update";
import type { Reporter, WaveStart } from "../driver/wave.js";
import { runFolder } from "../records/layout.js";
import { isOutstanding } from "../records/run.js";
import type { StoredRun } from "../records/store.js";
import { renderMarkdown } from "../report/markdown/index.js";
import type { Conclusion } from "../results/conclude.js";
import { judgeOwes } from "../records/verdicts.js";
import { ProgressBoard } from "../run/progress.js";
import { EXIT } from "../util/errors.js";
import type { Cli } from "./context.js";

/** A line per finished trial. On a terminal, a live bar per arm stays below those lines. */
export function showProgress(cli: Cli, { plan, only }: WaveStart): Reporter {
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
    },
    onEnd() {
      cli.aroundMessages((write) => write());
      live?.done();
    },
  };
}

/** Prints a concluded run, and gives the exit code. */
export function showConclusion(
  { host, print }: Cli,
  { dir, plan, run, report, links, notes }: StoredRun & Conclusion,
): number {
  host.log.info("");
  print(renderMarkdown(report, { links }));
  if (run.trials.some(isOutstanding) || judgeOwes(run)) {
    host.log.info(`\nTo finish the run: bench run --resume ${plan.runId}`);
  }
  host.log.info(`\nReport to explore: ${runFolder(dir).html}`);
  return report.complete && notes.length === 0 ? EXIT.done : EXIT.incomplete;
}
