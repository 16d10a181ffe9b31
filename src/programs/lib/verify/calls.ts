/** The calls that a trial made, from its logs, before any redaction. */
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { callsIn, NESTED_CALL_LOG, readCallLogs, readJsonLines } from "../../../formats/logs.js";
import type { LoggedCall, NestedCallLine } from "../../../formats/logs.js";
import { PAGE_LOG, pageCallsIn, ranIn, whyUnobserved } from "../../../formats/page-log.js";
import type { PageCall, PageLogLine } from "../../../formats/page-log.js";
import type { Calls, MadeCall } from "../../../tasks/checks/calls.js";
import { isTable } from "../../../util/hash.js";
import { inTask } from "../task.js";

const DIR = inTask("/logs/agent");
/** An agent need not wait for the result of its last call. */
const WAIT_MS = 3000;
const PAUSE_MS = 100;

export async function madeCalls(): Promise<Calls> {
  const toolset = linesOf<NestedCallLine>(NESTED_CALL_LOG);
  const readPage = (): PageCall[] => pageCallsIn(linesOf(PAGE_LOG), toolset);
  const deadline = Date.now() + WAIT_MS;
  while (readPage().some(({ ok }) => ok === null) && Date.now() < deadline) await sleep(PAUSE_MS);
  const browser = linesOf<PageLogLine>(PAGE_LOG);
  const page = pageCallsIn(browser, toolset);
  const logs = readCallLogs(DIR) ?? [];
  // A server may offer a page's tool under the page's own name for it.
  const mcp = callsIn(logs).filter(
    (call) => !page.some((inner) => inner.tool === call.tool && ranIn(inner, call)),
  );
  const lists = logs.flatMap(({ lines }) => lines).filter((line) => line.event === "tools");
  return {
    made: [...mcp, ...page]
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
      .map((call) => madeCall(call, page.includes(call) ? "page" : "mcp")),
    ofServers: lists.flatMap(({ tools }) => tools.map(({ name }) => name)),
    unobserved:
      browser.length + toolset.length > 0
        ? whyUnobserved(browser, toolset)
        : "The browser was not watched for calls of page tools.",
    hasWebmcp: browser.some((line) => line.event === "watching" && line.offered),
  };
}

function linesOf<Line>(name: string): Line[] {
  return existsSync(`${DIR}/${name}`) ? readJsonLines(`${DIR}/${name}`) : [];
}

function madeCall(call: PageCall, via: MadeCall["via"]): MadeCall {
  const results = call.ok === null ? [] : readings(call.seen ? call.seen.output : call.result);
  return { tool: call.tool, via, args: call.arguments ?? {}, results, failed: call.ok === false };
}

/** The browser parses a text that is JSON, and MCP wraps a result in blocks. Either form may be meant. */
function readings(result: LoggedCall["result"]): unknown[] {
  if (typeof result === "string") return [result];
  if (!isTable(result) || !Array.isArray(result.content)) return [result, JSON.stringify(result)];
  const blocks = result.content.filter(isTable).filter(({ type }) => type === "text");
  const text = blocks.map((block) => String(block.text)).join("\n");
  const all = [text, result, ...(result.structuredContent ? [result.structuredContent] : [])];
  try {
    return [...all, JSON.parse(text)];
  } catch {
    return all;
  }
}
