import { EXIT } from "../util/errors.js";
import { hadOutage, judgeRun } from "../judge/index.js";
import { summarize } from "../report/markdown/judge.js";
import { loadRun } from "../records/store.js";
import { renderHtml } from "../report/html/index.js";
import { buildReport } from "../analysis/compare/model.js";
import { runFolder } from "../records/layout.js";
import { writeAtomic } from "../util/files.js";
import type { Cli } from "./context.js";
import { runFolderOf } from "../operations/open-run.js";

/** `bench judge`. Returns the exit code. */
export async function judgeCommand(
  { host, print }: Cli,
  name: string,
  model?: string,
): Promise<number> {
  const folder = runFolder(runFolderOf(host, name));
  const run = loadRun(folder.dir);
  const judgements = await judgeRun(host, run, { model, file: folder.judgements });
  print(summarize(run, judgements));
  const judged = loadRun(folder.dir);
  writeAtomic(folder.html, renderHtml(judged, buildReport(judged)));
  host.log.info(`\nReport to explore: ${folder.html}`);
  return hadOutage(judgements) ? EXIT.incomplete : EXIT.done;
}
