/** The check of a trial's calls: `expect.calls`, and the cases of an `evals.json`. */
import * as z from "zod";
import { dateIn } from "../dates.js";
import { allHold, type Holds } from "./holds.js";
import { valueFaults, valueMatches } from "./values.js";

export interface ExpectedCall {
  tool: string;
  args?: unknown;
  result?: unknown;
  optional?: boolean;
}

export type CallNode = ExpectedCall | { ordered: CallNode[] } | { unordered: CallNode[] };

export interface CallsCheck {
  ordered: CallNode[];
  /** Only the calls of page tools count, and there may be no others among them. */
  exact?: boolean;
}

export interface MadeCall {
  tool: string;
  via: "mcp" | "page";
  args: unknown;
  /** Each form that its result can be read in, such as text and the JSON in it. None if unanswered. */
  results: unknown[];
  failed: boolean;
}

export interface Calls {
  made: MadeCall[];
  /** The names of the tools that MCP servers offered. */
  ofServers: string[];
  /** Why calls of page tools may be missing. */
  unobserved?: string;
  /** The arm has `browser.webmcp`. */
  hasWebmcp: boolean;
}

function checkValue(value: unknown, context: z.RefinementCtx): void {
  for (const fault of valueFaults(value)) context.addIssue({ code: "custom", ...fault });
}

/** Values to match, whose conditions are checked as the file is read. */
export const expectedArgs = z.record(z.string(), z.unknown()).superRefine(checkValue);
export const expectedResult = z.unknown().superRefine(checkValue);

const expectedCall = z
  .strictObject({
    tool: z.string().trim().min(1, "is empty. Name a tool."),
    args: expectedArgs.optional(),
    result: expectedResult.optional(),
  })
  .superRefine((call, context) => {
    const date = dateIn(JSON.stringify(call));
    const message = `${date} is not filled in here. Match the date with "$pattern".`;
    if (date) context.addIssue({ code: "custom", message });
  });

/** The whole list is one check, since its order matters. */
export const callsSchema: z.ZodType<CallsCheck[]> = z
  .array(expectedCall)
  .min(1, "is empty. Fill it in, or remove it.")
  .transform((ordered) => [{ ordered }]);

/** The calls that must be made, in one order that the check accepts. */
export function requiredCalls(node: CallNode): ExpectedCall[] {
  if ("tool" in node) return node.optional ? [] : [node];
  return ("ordered" in node ? node.ordered : node.unordered).flatMap(requiredCalls);
}

export function expectedTools(checks: CallsCheck[]): string[] {
  return [...new Set(checks.flatMap(requiredCalls).map(({ tool }) => tool))];
}

export function wantedCalls({ ordered, exact }: CallsCheck): string {
  if (ordered.length === 0) return "no call of a page's tool";
  return ordered.map(nodeText).join(", then ") + (exact ? ", and no other call" : "");
}

export function testCalls(check: CallsCheck, calls: Calls): { ok: Holds; saw: string } {
  const made = calls.made.filter(({ via }) => !check.exact || via === "page");
  let doubt: Holds = false;
  const fits = (expected: ExpectedCall, call: MadeCall | undefined): boolean => {
    const holds = call !== undefined && callMatches(expected, call);
    if (typeof holds === "object") doubt = holds;
    return holds === true;
  };
  const ends = endsOf(check, 0, (expected, from) => {
    if (check.exact) return fits(expected, made[from]) ? [from + 1] : [];
    const found = made.findIndex((call, index) => index >= from && fits(expected, call));
    return found === -1 ? [] : [found + 1];
  });
  const ok = check.exact ? ends.includes(made.length) : ends.length > 0;
  const tools = expectedTools([check]);
  const needsPage = check.exact || (!ok && tools.some((tool) => !calls.ofServers.includes(tool)));
  const isLacking = needsPage && !calls.hasWebmcp && made.every(({ via }) => via === "mcp");
  const saw = sawText(made, check) + (isLacking ? ", in an arm without browser.webmcp" : "");
  if (calls.unobserved && needsPage) return { ok: { unclear: calls.unobserved }, saw };
  return { ok: ok || doubt, saw };
}

/** A call that failed did not do its work, so it counts only where its result is the one expected. */
function callMatches({ tool, args, result }: ExpectedCall, call: MadeCall): Holds {
  if (tool !== call.tool) return false;
  const hasArgs = args === undefined || valueMatches(args, call.args);
  if (result === undefined) return !call.failed && hasArgs;
  const readings = call.results.map((one) => valueMatches(result, one));
  return allHold([hasArgs, readings.includes(true) || (readings.find(Boolean) ?? false)]);
}

type Step = (expected: ExpectedCall, from: number) => number[];

/** Every place in the list of calls at which a node that starts at `from` can end. */
function endsOf(node: CallNode, from: number, step: Step): number[] {
  if ("tool" in node) return [...(node.optional ? [from] : []), ...step(node, from)];
  if ("unordered" in node) return endsInAnyOrder(node.unordered, from, step);
  return node.ordered.reduce(
    (starts, next) => [...new Set(starts.flatMap((start) => endsOf(next, start, step)))],
    [from],
  );
}

function endsInAnyOrder(nodes: CallNode[], start: number, step: Step): number[] {
  const [ends, tried] = [new Set<number>(), new Set<string>()];
  const visit = (left: CallNode[], from: number): void => {
    // Many orders lead to the same state, above all among nodes that are alike.
    const state = JSON.stringify([from, left.map((node) => JSON.stringify(node)).sort()]);
    if (tried.has(state)) return;
    tried.add(state);
    if (left.every((node) => requiredCalls(node).length === 0)) ends.add(from);
    left.forEach((node, index) => {
      const further = endsOf(node, from, step).filter((end) => end > from);
      for (const end of further) visit(left.toSpliced(index, 1), end);
    });
  };
  visit(nodes, start);
  return [...ends];
}

function nodeText(node: CallNode): string {
  if ("ordered" in node) return `(${node.ordered.map(nodeText).join(", then ")})`;
  if ("unordered" in node) return `(${node.unordered.map(nodeText).join(" and ")}, in any order)`;
  const result = node.result === undefined ? "" : ` giving ${JSON.stringify(node.result)}`;
  return `${node.optional ? "perhaps " : ""}${callText(node)}${result}`;
}

function callText({ tool, args }: ExpectedCall): string {
  const json = JSON.stringify(args ?? {});
  return json === "{}" ? tool : `${tool} ${json}`;
}

/** Where other calls may come between, only those of the expected tools are worth their arguments. */
function sawText(made: MadeCall[], check: CallsCheck): string {
  const expected = requiredCalls(check);
  const shown = made.filter(({ tool }) => check.exact || expected.some((one) => one.tool === tool));
  if (shown.length === 0) {
    const others = [...new Set(made.map(({ tool }) => tool))];
    return others.length > 0 ? `only calls of ${others.join(", ")}` : "no call";
  }
  const describe = (call: MadeCall): string => {
    const hasResult = expected.some(
      ({ tool, result }) => tool === call.tool && result !== undefined,
    );
    const result = JSON.stringify(call.results[0]) ?? "no result";
    if (call.failed) return `${callText(call)} failing with ${result}`;
    return callText(call) + (hasResult ? ` giving ${result}` : "");
  };
  return shown.map(describe).join(", then ");
}
