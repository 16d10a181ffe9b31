/** Runs a solution in the trial's browser. */
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import type { BrowserType, Page } from "playwright-core";
import { resultText } from "../../formats/page-log.js";
import { compileSolution, PLAYWRIGHT, type Solution } from "../../tasks/solution.js";
import { messageOf } from "../../util/errors.js";
import { isLoopback } from "../../util/host.js";
import { poll } from "../../util/wait.js";
import { withBrowser } from "./cdp.js";
import { followPageTools, type Invocation } from "./page-tools.js";
import { attachToAll } from "./tab.js";
import { connection, inTask } from "./task.js";

/** Half of Playwright's own wait, since a site in the sandbox has no network to wait for. */
const SERVED_WAIT_MS = 15_000;
/** A page may register a tool some time after it has loaded. */
const OFFER_MS = 5000;

/** Gives the answer. Whatever the solution throws goes to `onError`, and the checks still run. */
export async function solve(
  { code, secrets, servesSite }: Solution,
  onError: (message: string) => void,
): Promise<string | undefined> {
  const load = createRequire(inTask(`/opt/bench/tools/${PLAYWRIGHT.install}/`));
  const { chromium, expect } = load("playwright/test") as {
    chromium: BrowserType;
    expect: unknown;
  };
  const browser = await chromium.connectOverCDP(connection().cdp_ws_url);
  const context = browser.contexts()[0]!;
  const page = context.pages()[0] ?? (await context.newPage());
  if (servesSite) context.setDefaultTimeout(SERVED_WAIT_MS);
  const start = page.url();
  const rebase = (one: Page): void => resolveAddresses(one, start, servesSite);
  rebase(page);
  context.on("page", rebase);
  const report = (error: unknown): undefined => void onError(described(error));
  // A call that lacks its `await` fails after the solution has gone on.
  process.on("unhandledRejection", report);
  try {
    const given = { page, context, expect, callTool };
    const answer = await compileSolution(withSecrets(code, secrets))(given);
    return typeof answer === "string" ? answer : JSON.stringify(answer);
  } catch (error) {
    return report(error);
  } finally {
    // This only disconnects: the browser and its pages stay for the checks.
    await browser.close();
  }
}

/** Gives the output of a page's tool, and throws if it is not offered or fails. */
function callTool(name: string, input: object = {}): Promise<unknown> {
  return withBrowser(async (cdp) => {
    const calls = new Map<string, Invocation>();
    const tools = followPageTools(cdp, { onCall: (call) => calls.set(call.id, call) });
    await attachToAll(cdp, tools.follow);
    const tool = await poll(() => tools.offered().findLast((one) => one.name === name), OFFER_MS);
    if (!tool) {
      const others = tools.offered().map((one) => one.name);
      const hint =
        others.length > 0
          ? `It has ${others.join(", ")}.`
          : "It has none at all, as is so unless an arm sets browser.webmcp = true.";
      throw new Error(`The page has no tool ${name}. ${hint}`);
    }
    const ask = { frameId: tool.frameId, toolName: name, input };
    const { invocationId } = await cdp.send("WebMCP.invokeTool", ask, tool.session);
    await poll(() => calls.has(invocationId) || !cdp.isOpen(), Infinity);
    const result = await Promise.race([calls.get(invocationId)?.result, cdp.closed]);
    if (!result) throw new Error("The browser closed the connection.");
    if (result.state === "failed")
      throw new Error(`The tool ${name} failed: ${resultText(result)}`);
    await tools.settled();
    return result.output;
  });
}

/** Lets `goto` take a path, and an address that was recorded while the site had another port. */
function resolveAddresses(page: Page, start: string, servesSite: boolean): void {
  const goto = page.goto.bind(page);
  page.goto = (address, options) => {
    const url = URL.parse(address, start);
    if (url && servesSite && isLoopback(url.href)) url.host = new URL(start).host;
    return goto(url?.href ?? address, options);
  };
}

/** Each value is written in escapes, which mean the same between any of JavaScript's quotes. */
function withSecrets(code: string, secrets: string[]): string {
  return code.replace(/\$\{(\w+)\}/g, (reference, name: string) => {
    if (!secrets.includes(name)) return reference;
    const escape = (unit: string): string =>
      `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return (process.env[name] ?? "").replace(/[^]/g, escape);
  });
}

function described(error: unknown): string {
  const line = error instanceof Error && /\bsolution:(\d+):/.exec(error.stack ?? "")?.[1];
  return `${line ? `Line ${line}: ` : ""}${stripVTControlCharacters(messageOf(error))}`;
}
