import type { Conclusion } from "../results/conclude.js";
import type { StoredRun } from "../records/store.js";
import { runFolder } from "../records/layout.js";
import { isOutstanding } from "../records/run.js";
import { renderMarkdown } from "../report/markdown/index.js";
import { EXIT } from "../util/errors.js";
import type { Cli } from "./context.js";

/** Prints a concluded run, and gives the exit code. */
export function showConclusion(
  { host, print }: Cli,
  { dir, plan, run, report, links, notes }: StoredRun & Conclusion,
): number {
  host.log.info("");
  print(renderMarkdown(report, { links }));
  if (run.trials.some(isOutstanding)) {
    host.log.info(`\nTo finish the run: bench run --resume ${plan.runId}`);
  }
  host.log.info(`\nReport to explore: ${runFolder(dir).html}`);
  return report.complete && notes.length === 0 ? EXIT.done : EXIT.incomplete;
}
