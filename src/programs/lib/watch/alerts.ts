/**
 * Closes the alerts that a page shows a little after loading. A server connects at the agent's
 * first call, and could neither see nor close one that is open by then.
 */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { CALL_LOG_DIR } from "../../../formats/logs.js";
import { SERVERS_FILE, SET_UP_DONE_FILE } from "../../../formats/task-layout.js";
import type { Cdp } from "../cdp.js";
import { inTask, taskFile } from "../task.js";

/** An agent that has called no tool so long after set-up may be driving the browser itself. */
const LATE_MS = 30_000;

export function closeEarlyAlerts(cdp: Cdp): void {
  if (!existsSync(taskFile(SERVERS_FILE))) return;
  cdp.on("Page.javascriptDialogOpening", ({ type }, session) => {
    if (type !== "alert" || agentHasBegun()) return;
    cdp.send("Page.handleJavaScriptDialog", { accept: true }, session).catch(() => {});
  });
}

function agentHasBegun(): boolean {
  const setUp = statSync(taskFile(SET_UP_DONE_FILE), { throwIfNoEntry: false });
  if (setUp && Date.now() - setUp.mtimeMs > LATE_MS) return true;
  const logs = inTask(`/logs/agent/${CALL_LOG_DIR}`);
  return (
    existsSync(logs) &&
    readdirSync(logs).some((name) => readFileSync(`${logs}/${name}`).includes('"event":"call"'))
  );
}
