/**
 * `watch-browser SECONDS [--offered]` is the one process that watches a trial's browser: secret
 * fields, the tools of its pages and, once set-up asks for it, its tabs. It ends with the browser,
 * or when time is up. `--offered` says that the agent is offered the pages' tools.
 */
import { existsSync, mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { WATCH_TABS_FILE } from "../tasks/checks/files.js";
import { messageOf } from "../util/errors.js";
import { poll } from "../util/wait.js";
import { type Cdp, connectCdp } from "./lib/cdp.js";
import { attachToAll } from "./lib/tab.js";
import { inTask, runMain, taskFile } from "./lib/task.js";
import { closeEarlyAlerts } from "./lib/watch/alerts.js";
import { watchFields } from "./lib/watch/fields.js";
import { watchTabs } from "./lib/watch/tabs.js";
import { logPageLine, watchTools } from "./lib/watch/tools.js";

const RECONNECT_MS = 250;

runMain(async () => {
  // An open connection keeps a cloud browser awake, so it must end even if the trial is abandoned.
  setTimeout(() => process.exit(), Number(process.argv[2]) * 1000).unref();
  mkdirSync(inTask("/logs/agent"), { recursive: true });
  const cdp = await connectCdp();
  closeEarlyAlerts(cdp);
  // A fault in one must not end the other.
  await Promise.allSettled([keepWatching(cdp, process.argv[3] === "--offered"), tabsIfAsked(cdp)]);
});

/** A remote browser may close a connection and live on, and secrets may still be typed into it. */
async function keepWatching(cdp: Cdp, offered: boolean): Promise<void> {
  await Promise.allSettled([watchPages(cdp, offered), cdp.closed]);
  await sleep(RECONNECT_MS);
  // This fails once the browser is gone.
  const next = await connectCdp();
  const reason = "The connection to the browser broke for a moment, so calls may be missing.";
  logPageLine({ event: "unobserved", reason });
  return keepWatching(next, offered);
}

async function watchPages(cdp: Cdp, offered: boolean): Promise<void> {
  const [fields, tools] = [watchFields(cdp), watchTools(cdp, offered)];
  const pages = await attachToAll(cdp, (session) => (fields(session), tools(session)));
  logPageLine({ event: "watching", offered });
  const refusal = pages
    .map((page) => (page.status === "rejected" ? messageOf(page.reason) : ""))
    .find((message) => message.startsWith("WebMCP.enable"));
  if (!refusal) return;
  logPageLine({
    event: "unobserved",
    reason: `The browser does not report page tools. ${refusal}`,
  });
}

/** Not from the start, or the pages that set-up opens would count as the agent's. */
async function tabsIfAsked(cdp: Cdp): Promise<void> {
  await poll(() => !cdp.isOpen() || existsSync(taskFile(WATCH_TABS_FILE)), Infinity);
  if (cdp.isOpen()) await watchTabs();
}
