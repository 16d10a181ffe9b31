/** The cell that makes a REPL report its WebMCP invocations, and how to read those reports. */
import { parseJson } from "../../../../src/util/json.js";
import { STATUS_FIELDS, type StatusFields } from "./failure.js";

/** A global that only a REPL which ran the cell has. */
export const SENTINEL = "__siteTools";

const MARK = "\u001esite-tools ";

/** Reports share the output limit of the agent's own cell. */
const MAX_INPUT_LENGTH = 2000;

export type Report =
  | { event: "start"; id: number; namespace: string; tool: string; input?: unknown; at: string }
  | {
      event: "end";
      id: number;
      status: string;
      error?: string;
      output?: StatusFields;
      durationMs: number;
    }
  | { event: "unobserved"; reason: string };

/**
 * Reports travel in the output of the cell that made the call, so they cost no request. `webmcp`
 * and `browser` are frozen, so each is replaced by a copy. A tool's name comes from the listing
 * that gave out its reference.
 */
export const OBSERVER_CELL = `if (!("${SENTINEL}" in globalThis)) {
  Object.defineProperty(globalThis, "${SENTINEL}", { value: true });
  const { write } = repl;
  const { stringify } = JSON;
  const report = (line) => write(${JSON.stringify(MARK)} + stringify(line));
  const inputOf = (input) => {
    try {
      const text = stringify(input ?? {});
      return text.length > ${MAX_INPUT_LENGTH} ? { "[too long]": text.length } : JSON.parse(text);
    } catch {
      return { "[not JSON]": true };
    }
  };
  const brief = (value) =>
    typeof value === "string" ? value.slice(0, 500) : typeof value === "object" && value ? stringify(value).slice(0, 500) : value;
  const statusOf = (output) =>
    Object.fromEntries(${JSON.stringify(STATUS_FIELDS)}.map((field) => [field, brief(output?.[field])]));
  try {
    const real = webmcp;
    const listed = new Map();
    let calls = 0;
    const watched = Object.freeze({
      ...real,
      listTools: (...args) => real.listTools(...args).then((tools) => {
        for (const { tool_ref, tool, name, source } of tools) {
          listed.set(tool_ref, { namespace: source?.custom?.namespace ?? "page", tool: tool?.name ?? name });
        }
        return tools;
      }),
      invokeTool(ref, ...args) {
        const id = ++calls;
        const began = new Date();
        const end = (status, error, output) =>
          report({ event: "end", id, status, error: brief(error), output: statusOf(output), durationMs: Date.now() - began });
        const name = listed.get(ref) ?? { namespace: "unknown", tool: "unknown" };
        report({ event: "start", id, ...name, input: inputOf(args[0]), at: began.toISOString() });
        return real.invokeTool(ref, ...args).then(
          (result) => {
            end(result.status, result.error_text, result.output);
            return result;
          },
          (error) => {
            end("threw", String(error?.message ?? error));
            throw error;
          },
        );
      },
    });
    globalThis.webmcp = watched;
    globalThis.browser = Object.freeze({ ...browser, webmcp: watched });
  } catch (error) {
    report({ event: "unobserved", reason: "This REPL's webmcp cannot be watched: " + error });
  }
}`;

/** Parts a cell's output into the reports and what the cell itself wrote. */
export function splitOutput<Item extends { text?: string }>(
  content: Item[],
): { reports: Report[]; rest: Item[] } {
  const isReport = (item: Item): boolean => item.text?.startsWith(MARK) ?? false;
  // A report may be cut by the output limit, which the reply flags.
  const reports = content
    .filter(isReport)
    .flatMap(({ text }) => (parseJson(text!.slice(MARK.length)) as Report | undefined) ?? []);
  return { reports, rest: content.filter((item) => !isReport(item)) };
}
