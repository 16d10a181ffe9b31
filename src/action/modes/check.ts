/** Mode `check`: tests a benchmark's tasks, as `bench check` does. */
import { checkTasks } from "../../operations/check.js";
import { checkMarkdown, checkSentence, checkText } from "../../report/check.js";
import { installHarbor } from "../cache.js";
import type { Action } from "../context.js";
import { requestOf } from "../options.js";

export async function check(action: Action): Promise<void> {
  const benchmark = action.required("benchmark");
  const request = requestOf(action);
  await installHarbor(action.host);
  const report = await checkTasks(action.host, benchmark, request);
  action.host.log.info(checkText(report));
  action.summary(checkMarkdown(benchmark, report));
  action.output("verdict", checkSentence(report));
  if (!report.ok) action.fail(checkSentence(report));
}
