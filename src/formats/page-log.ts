/** The log of WebMCP tools that `watch-browser` keeps. Programs bundle this file. */
import { canonicalJson } from "../util/hash.js";
import type { LoggedCall, NestedCallLine } from "./logs.js";

export const PAGE_LOG = "page-tools.jsonl";

/** The result of a form that waits for a person, in the words that `evals.json` files expect. */
export const PENDING_FORM = "pending form submission";

/** How a call of a page's tool ended. */
export interface PageResult {
  state: "done" | "failed" | "waiting";
  /** What the tool gave, or the message of its error. */
  output: unknown;
  /** The address that the call led to, if its page was gone before it answered. */
  wentTo?: string;
}

export type PageLogLine =
  /** `offered` says that the arm has `browser.webmcp`. Only then are tools listed. */
  | { event: "watching"; offered: boolean }
  | { event: "unobserved"; reason: string }
  | { event: "tool"; namespace: string; tool: string }
  | { event: "call"; id: string; namespace: string; tool: string; arguments: unknown; at: string }
  | ({ event: "result"; id: string; durationMs: number } & PageResult);

export interface PageCall extends LoggedCall {
  /** Unset for a call that only a toolset's own log has. */
  seen?: Partial<PageResult>;
}

/** A toolset stamps its calls by the clock of the browser's machine. */
const CLOCK_SKEW_MS = 10_000;
/** The browser tells of a call a little after it began. */
const LAG_MS = 1000;
/** The browser knows a tool that Kernel has added to a page as `custom.<id>.<name>`. */
const ADDED_TOOL = /^custom\.[^.]+\./;
/** Stands in a toolset's log for arguments that it could not keep. */
const NOT_KEPT = /^\{"\[(?:too long|not JSON)\]":/;

/** The calls in the browser's log and in a toolset's, in order. One that both have is here once. */
export function pageCallsIn(browser: PageLogLine[], toolset: NestedCallLine[]): PageCall[] {
  const namespace = toolset.find((line) => line.event === "registered")?.namespace;
  const seen = seenCalls(browser).map((call) =>
    namespace && ADDED_TOOL.test(call.tool)
      ? { ...call, server: namespace, tool: call.tool.replace(ADDED_TOOL, "") }
      : call,
  );
  const reported = toolset
    .filter((line) => line.event === "call")
    .map((line): PageCall => {
      const call = {
        server: String(line.namespace),
        tool: String(line.tool),
        arguments: line.arguments,
        at: line.at,
        result: line.outcome,
        ok: line.ok === true,
        durationMs: line.durationMs,
      };
      const index = seen.findIndex((other) => isSameCall(call, other));
      const [twin] = index === -1 ? [] : seen.splice(index, 1);
      if (!twin) return call;
      // The toolset knows the tool's namespace, and the failures that its output may hold.
      return call.ok && twin.ok ? { ...twin, server: call.server } : { ...call, seen: twin.seen };
    });
  return [...seen, ...reported].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** Why calls may be missing. A toolset's log has the last word, as only it sees a tool's own failures. */
export function whyUnobserved(
  browser: PageLogLine[],
  toolset: NestedCallLine[],
): string | undefined {
  if (toolset.findLast((line) => line.event === "pending")?.isPending) {
    return "A cell or a call was still running at the end, so calls may be missing.";
  }
  const lines = toolset.length > 0 ? toolset : browser;
  return lines.find((line) => line.event === "unobserved")?.reason;
}

/** Whether a page's tool began while that call was open. */
export function ranIn(call: Pick<LoggedCall, "at">, outer: LoggedCall): boolean {
  const after = Date.parse(call.at) - Date.parse(outer.at);
  return after >= 0 && after <= (outer.durationMs ?? Infinity) + LAG_MS;
}

function seenCalls(lines: PageLogLine[]): PageCall[] {
  const calls = new Map<string, PageCall>();
  for (const line of lines) {
    if (line.event === "call") {
      const started = { server: String(line.namespace), tool: String(line.tool), at: line.at };
      const open = { result: null, ok: null, durationMs: null, seen: {} };
      calls.set(line.id, { ...started, arguments: line.arguments, ...open });
    } else if (line.event === "result" && calls.has(line.id)) {
      const { id, state, output, wentTo, durationMs } = line;
      const ended = { result: resultText(line), ok: state !== "failed", durationMs };
      calls.set(id, { ...calls.get(id)!, ...ended, seen: { state, output, wentTo } });
    }
  }
  return [...calls.values()];
}

/** Only the path is given, since a form puts its fields in the query. */
export function resultText({ output, wentTo }: PageResult): string {
  const text = typeof output === "string" ? output : (JSON.stringify(output) ?? "");
  if (!wentTo) return text;
  const went = `The page went to ${URL.parse(wentTo)?.pathname ?? "another address"}`;
  return ["", "[]"].includes(text) ? went : `${went}\n${text}`;
}

function isSameCall(one: LoggedCall, other: LoggedCall): boolean {
  const given = canonicalJson(one.arguments ?? {});
  return (
    one.tool === other.tool &&
    Math.abs(Date.parse(one.at) - Date.parse(other.at)) <= CLOCK_SKEW_MS &&
    (NOT_KEPT.test(given) || given === canonicalJson(other.arguments ?? {}))
  );
}
