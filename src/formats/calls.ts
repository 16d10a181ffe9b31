/** Views of a record's tool calls. */
import type { CallStep, TrialDetail, TrialSummary } from "./record.js";

export type ToolTallies = NonNullable<TrialSummary["calls"]>["byTool"];

export interface Call extends CallStep {
  /** As the tally names it. */
  name: string;
  /** Its place in `detail.calls`. */
  step: number;
  /** Its place among the calls with the same `via`. */
  index: number;
}

/** The tools that pages offered. */
export interface PageTools {
  names: string[];
  /** How often they were lost and registered again. */
  reregistrations: number;
  /** Why some calls could not be observed; their tallies are then incomplete. */
  unobserved: string | null;
  /** It is certain that tools were on offer, and that none was called. */
  ignored: boolean;
  called: boolean;
}

/** Sites may name their tools alike, so a page's tool is `<namespace>/<tool>`. */
export function toolName({ via, server, tool }: Pick<CallStep, "via" | "server" | "tool">): string {
  return via === "page" ? `${server}/${tool}` : tool;
}

/** An agent need not tell its model how a call went, as for the one that ends its work. */
export function isUnanswered({ via, result }: Pick<CallStep, "via" | "result">): boolean {
  return result === null && via !== "model";
}

/** The calls of tools, in order. A page's tool follows the call that it ran in, if it ran in one. */
export function callsOf({ calls }: Pick<TrialDetail, "calls">): Call[] {
  const seen = { mcp: 0, page: 0, model: 0 };
  return calls.flatMap((one, step) =>
    one.kind === "call" ? { ...one, name: toolName(one), step, index: seen[one.via]++ } : [],
  );
}

export function mcpCallsOf(detail: Pick<TrialDetail, "calls">): Call[] {
  return callsOf(detail).filter(({ via }) => via === "mcp");
}

/** What stands before a call in a list. Only MCP calls are numbered, as a replay numbers them. */
export function callMark({ via, index }: Pick<Call, "via" | "index">): string {
  return { mcp: `${index + 1}.`, page: "↳", model: "•" }[via];
}

/** Every tool that was called, by name. */
export function toolsOf({ calls }: Pick<TrialSummary, "calls">): ToolTallies {
  return calls?.byTool ?? {};
}

/** Null when the trial has no log of page tools. */
export function pageToolsOf(record: TrialSummary): PageTools | null {
  const { pageTools, offeredTools } = record;
  if (!pageTools) return null;
  const names = Object.keys(offeredTools).filter((name) => offeredTools[name]!.via === "page");
  const called = Object.values(toolsOf(record)).some(({ via }) => via === "page");
  const ignored = names.length > 0 && pageTools.unobserved === null && !called;
  return { ...pageTools, names, ignored, called };
}
