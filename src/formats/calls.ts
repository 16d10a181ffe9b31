/**
 * One view of a record's tool calls, whichever log they came from. The agent makes a direct call
 * to an MCP server. A nested call is made inside one, as by a REPL's code, to a tool that the
 * toolset offered there. A record stores the two kinds apart, and only this file reads them so.
 */
import type { ToolCall, TrialDetail, TrialSummary } from "./record.js";

export type ToolTallies = NonNullable<TrialSummary["calls"]>["byTool"];
export type CallCounts = Pick<TrialSummary, "calls" | "siteTools">;
export type CallLists = Pick<TrialDetail, "calls" | "siteToolCalls">;

export interface Call extends ToolCall {
  /** As `toolsOf` names it: the tool, or for a nested call `<namespace>/<tool>`. */
  name: string;
  nested: boolean;
  /** Its place among the calls of its kind. */
  index: number;
}

/** The tools that a toolset offered for nested calls. */
export interface Offer {
  tools: string[];
  /** How often they were lost and offered again. */
  renewals: number;
  /** Why some calls could not be observed; their tallies are then incomplete. */
  unobserved: string | null;
  /** It is certain that tools were on offer, and that none was called. */
  ignored: boolean;
  called: boolean;
}

export function nestedName({ server, tool }: Pick<ToolCall, "server" | "tool">): string {
  return `${server}/${tool}`;
}

/** Every call, in starting order. A nested call follows the direct one that it ran in. */
export function callsOf({ calls, siteToolCalls }: CallLists): Call[] {
  return [
    ...calls.map((call, index) => ({ ...call, name: call.tool, nested: false, index })),
    ...siteToolCalls.map((call, index) => ({
      ...call,
      name: nestedName(call),
      nested: true,
      index,
    })),
  ].sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
}

/** Every tool that was called, by name. */
export function toolsOf({ calls, siteTools }: CallCounts): ToolTallies {
  return { ...calls?.byTool, ...siteTools?.byTool };
}

export function hasCallLog({ calls, siteTools }: CallCounts): boolean {
  return calls !== null || siteTools !== null;
}

/** Null when the toolset logged no offer. */
export function offerOf({ siteTools }: CallCounts): Offer | null {
  if (!siteTools) return null;
  const { registered: tools, reregistrations: renewals, unobserved, byTool } = siteTools;
  const called = Object.values(byTool).some((tally) => tally.calls > 0);
  const ignored = tools.length > 0 && unobserved === null && !called;
  return { tools, renewals, unobserved, ignored, called };
}

/** The same lists with each call replaced. `field` is the call's path in the record. */
export function mapCalls(
  lists: CallLists,
  map: (call: ToolCall, field: string) => ToolCall,
): CallLists {
  const each = (list: keyof CallLists): ToolCall[] =>
    lists[list].map((call, index) => map(call, `detail.${list}[${index}]`));
  return { calls: each("calls"), siteToolCalls: each("siteToolCalls") };
}

/** The same counts with each tool's name replaced, and the reason for unobserved calls. */
export function mapCounts(
  { calls, siteTools }: CallCounts,
  map: Partial<Record<"name" | "reason", (text: string, field: string) => string>>,
): CallCounts {
  const { name = (text) => text, reason = (text) => text } = map;
  const renamed = (tallies: ToolTallies, field: string): ToolTallies =>
    Object.fromEntries(Object.entries(tallies).map(([tool, tally]) => [name(tool, field), tally]));
  return {
    calls: calls && { ...calls, byTool: renamed(calls.byTool, "calls") },
    siteTools: siteTools && {
      ...siteTools,
      registered: siteTools.registered.map((tool) => name(tool, "siteTools")),
      byTool: renamed(siteTools.byTool, "siteTools"),
      unobserved: siteTools.unobserved && reason(siteTools.unobserved, "siteTools.unobserved"),
    },
  };
}
