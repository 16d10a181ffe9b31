/** The calls that a trial made, from its logs, before any redaction. */
import { callsIn, NESTED_CALL_LOG, readCallLogs } from "../../../formats/logs.js";
import type { LoggedCall, NestedCallLine } from "../../../formats/logs.js";
import { PAGE_LOG, pageCallsIn, ranIn, whyUnobserved } from "../../../formats/page-log.js";
import type { PageCall, PageLogLine } from "../../../formats/page-log.js";
import type { Calls, MadeCall } from "../../../tasks/checks/calls.js";
import { isTable } from "../../../util/hash.js";
import { parseJson } from "../../../util/json.js";
import { poll } from "../../../util/wait.js";
import { agentLog, inTask } from "../task.js";

/** An agent need not wait for the result of its last call. */
const WAIT_MS = 3000;

export async function madeCalls(): Promise<Calls> {
  const toolset = agentLog<NestedCallLine>(NESTED_CALL_LOG);
  await poll(
    () => pageCallsIn(agentLog(PAGE_LOG), toolset).every(({ ok }) => ok !== null),
    WAIT_MS,
    100,
  );
  const browser = agentLog<PageLogLine>(PAGE_LOG);
  const page = pageCallsIn(browser, toolset);
  const logs = readCallLogs(inTask("/logs/agent")) ?? [];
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
  const all = [text, result, result.structuredContent, parseJson(text)];
  return all.filter((one) => one !== undefined);
}
