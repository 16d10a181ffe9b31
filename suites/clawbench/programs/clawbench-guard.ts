/**
 * Keeps watch over ClawBench's interceptor, the one thing between an agent and a real business.
 *
 *   run COMMAND...  starts it; if it ever exits, stops the agent and cuts the browser off
 *   wait            succeeds once it is ready
 *   check           succeeds if it is still ready
 *   close-tabs      closes the browser's pages
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { type Cdp, connectCdp, withBrowser } from "../../../src/programs/lib/cdp.js";
import { openPages } from "../../../src/programs/lib/tab.js";
import { runMain } from "../../../src/programs/lib/task.js";
import { poll } from "../../../src/util/wait.js";

const STATUS_URL = "http://127.0.0.1:7878/api/status";
/** ClawBench's wrapper ends the agent when this file appears. */
const STOP_FILE = "/data/.stop-requested";
const START_SECONDS = 90;

async function run([command = "", ...args]: string[]): Promise<void> {
  const interceptor = spawn(command, args, { stdio: "inherit" });
  await once(interceptor, "exit").catch((error: Error) => console.error(error.message));
  console.error("The interceptor has stopped.");
  // The wrapper deletes the file when an agent starts, so writing it once could miss that agent.
  const stopAgent = (): void => writeFileSync(STOP_FILE, "");
  stopAgent();
  setInterval(stopAgent, 100);
  await cutOff().catch((error: Error) => console.error(`Browser not cut off: ${error.message}`));
}

/**
 * An agent takes a moment to stop, and code that it sent to the browser runs on. While this
 * connection stays open, every request is paused and none is let go.
 */
async function cutOff(): Promise<void> {
  const browser = await connectCdp();
  await browser.send("Fetch.enable", { patterns: [{ urlPattern: "*" }] });
  await closeTabs(browser);
  console.error("The browser is cut off.");
}

/** Leaves one blank tab, as a headful browser quits with its last. */
async function closeTabs(browser: Cdp): Promise<void> {
  const tabs = await openPages(browser);
  await browser.send("Target.createTarget", { url: "about:blank" });
  await Promise.allSettled(
    tabs.map(({ targetId }) => browser.send("Target.closeTarget", { targetId })),
  );
}

async function isReady(): Promise<boolean> {
  try {
    const response = await fetch(STATUS_URL, { signal: AbortSignal.timeout(20_000) });
    const status = (await response.json()) as { eval_interceptor_ready?: boolean };
    return status.eval_interceptor_ready === true;
  } catch {
    return false;
  }
}

async function wait(): Promise<void> {
  const isDecided = async (): Promise<boolean> => existsSync(STOP_FILE) || isReady();
  if ((await poll(isDecided, START_SECONDS * 1000, 100)) && !existsSync(STOP_FILE)) return;
  throw new Error("ClawBench's interceptor did not become ready, so the agent was not started.");
}

runMain(async () => {
  const [action, ...rest] = process.argv.slice(2);
  if (action === "run") return run(rest);
  if (action === "wait") return wait();
  if (action === "check") {
    if (!(await isReady())) throw new Error("ClawBench's interceptor is not running.");
    return;
  }
  if (action !== "close-tabs") throw new Error("Usage: clawbench-guard run|wait|check|close-tabs");
  await withBrowser(closeTabs);
});
