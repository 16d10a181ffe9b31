/** One REPL process of a Kernel browser, as a context in this process. */
import { randomUUID } from "node:crypto";
import { Session } from "node:inspector";
import { setTimeout as sleep } from "node:timers/promises";
import { format, inspect } from "node:util";
import { createContext } from "node:vm";
import type { Page } from "playwright-core";
import { createWebMcp } from "./webmcp.js";

const MAX_TEXT = 256 * 1024;

interface Ending {
  error?: string;
  repl_terminated?: boolean;
}

export type Repl = ReturnType<typeof createRepl>;

export function createRepl(page: Page, documentId: () => number) {
  const id = randomUUID();
  let content: { type: "text"; channel: string; text: string }[] = [];
  let room = MAX_TEXT;
  let exit = () => {};
  const emit = (channel: string, text: string) => {
    if (room > 0) content.push({ type: "text", channel, text: text.slice(0, room) });
    room -= text.length;
  };

  const webmcp = createWebMcp(page, documentId);
  const helpers = {
    webmcp,
    gotoUrl: async (url: string) => void (await page.goto(url)),
    pageInfo: async () => ({ url: page.url(), title: await page.title() }),
    js: (code: unknown) => page.evaluate(typeof code === "function" ? `(${code})()` : String(code)),
    click: (selector: string) => page.click(selector),
    fillInput: (selector: string, text: string) => page.fill(selector, text),
    waitMs: (ms: number) => sleep(ms, undefined, { ref: false }),
  };
  const globals = {
    ...helpers,
    browser: Object.freeze(helpers),
    repl: Object.freeze({
      write: (value: unknown) => emit("write", typeof value === "string" ? value : inspect(value)),
    }),
    console: { log: (...args: unknown[]) => emit("stdout", format(...args)) },
    process: { exit: () => exit() },
    URL,
    URLSearchParams,
  };

  // The inspector's REPL mode gives top-level await, and bindings that outlive their cell.
  const inspector = new Session();
  let contextId = 0;
  inspector.connect();
  inspector.on("Runtime.executionContextCreated", ({ params: { context } }) => {
    if (context.name === id) contextId = context.id;
  });
  inspector.post("Runtime.enable");
  const context = createContext(globals, { name: id });
  inspector.post("Runtime.disable");

  function evaluate(expression: string) {
    const request = { expression, contextId, replMode: true, awaitPromise: true };
    return new Promise<Ending>((resolve) =>
      inspector.post("Runtime.evaluate", request, (fault, reply) => {
        const thrown = reply?.exceptionDetails?.exception;
        const said = thrown && String(thrown.description ?? thrown.value);
        resolve({ error: fault?.message ?? said?.split("\n")[0]!.replace(/^\w*Error: /, "") });
      }),
    );
  }

  async function run(code: string, timeoutSeconds: number) {
    const began = Date.now();
    const crash = new Promise<Ending>((resolve) => {
      exit = () => {
        content = [];
        room = 0;
        resolve({ error: "the REPL process exited", repl_terminated: true });
      };
    });
    const late = { error: "execution timed out", repl_terminated: true };
    const timeout = sleep(timeoutSeconds * 1000, late, { ref: false });
    const ending: Ending = await Promise.race([crash, timeout, evaluate(code)]);
    const output = { content, content_truncated: content.length > 0 && room < 0 };
    [content, room] = [[], MAX_TEXT];
    return {
      success: !ending.error,
      repl_id: id,
      ...output,
      duration_ms: Date.now() - began,
      ...ending,
    };
  }

  return { run, webmcp, context, close: () => inspector.disconnect() };
}
