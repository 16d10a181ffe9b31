/** What is left of a run that died before it had a report: a summary, an entry and a finding. */
import { isRegression } from "../../analysis/history/facts.js";
import type { Trend } from "../../analysis/history/trend.js";
import { link, list } from "../../report/markdown.js";
import { recordDeath } from "../../results/history.js";
import { messageOf } from "../../util/errors.js";
import { clip } from "../../util/format.js";
import { withoutStack } from "../../util/text.js";
import type { Action } from "../context.js";
import { extrasOf, runIdOf } from "../options.js";
import { alarmHooks } from "../repository/alarm.js";

const MAX_REASON_CHARS = 4000;

/** Only a run's last step has the permissions to record it. This never throws. */
export async function reportDeath(action: Action, error: unknown, isLast: boolean): Promise<void> {
  const reason = clip(withoutStack(action.redact(messageOf(error))), MAX_REASON_CHARS);
  const summary = `## No report\n\n${list([reason])}\n`;
  action.summary(summary);
  const benchmark = action.input("benchmark");
  if (!isLast || !benchmark || !action.input("history-branch")) return;
  const { env, log } = action.host;
  try {
    const runId = action.input("run-id") ? runIdOf(action) : `workflow-${env.GITHUB_RUN_ID}`;
    const run = { benchmark, runId, createdAt: new Date().toISOString() };
    const { history, track } = alarmHooks(action, run, extrasOf(action));
    let trend = undefined as Trend | undefined;
    await history((dir, url) => {
      trend = recordDeath(dir, { ...run, url: url ?? null });
    }, log.warn);
    if (!trend) return;
    action.output("regressed", String(trend.flags.some(isRegression)));
    const [issue] = await track(trend);
    if (issue) action.summary(`${summary}\n${link(issue.title, issue.url)}\n`);
  } catch (failure) {
    log.warn(`The history was not told that this run died. ${messageOf(failure)}`);
  }
}
