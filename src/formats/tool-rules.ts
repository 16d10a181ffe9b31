/** An arm's `[tools]`: which tools its agent is offered, and how they are described. */
import { matchesGlob } from "../util/glob.js";
import type { ToolRules } from "./plan.js";
import type { TrialSummary } from "./record.js";

/** Among the task's files: the rules by server, for `mcp-call-log`. */
export const TOOL_RULES_FILE = "tool-rules.json";

export function isOffered(name: string, { only, hide = [] }: ToolRules): boolean {
  const isIn = (globs: string[]): boolean => globs.some((glob) => matchesGlob(name, glob));
  return (!only || isIn(only)) && !isIn(hide);
}

/** The tool's own name wins over a glob, and a longer glob over a shorter one. */
export function descriptionOf(name: string, { describe = {} }: ToolRules): string | undefined {
  if (Object.hasOwn(describe, name)) return describe[name];
  const globs = Object.keys(describe).sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  const glob = globs.find((one) => matchesGlob(name, one));
  return glob === undefined ? undefined : describe[glob];
}

/** The entries that did nothing in these trials, as `tools.hide "name"`. None if no list was logged. */
export function idleRules(
  { only = [], hide = [], describe = {} }: ToolRules,
  trials: Pick<TrialSummary, "offeredTools" | "hiddenTools">[],
): string[] {
  const hidden = new Set(trials.flatMap(({ hiddenTools }) => hiddenTools));
  const offered = trials
    .flatMap(({ offeredTools }) => Object.entries(offeredTools))
    .flatMap(([name, { via }]) => (via === "mcp" ? name : []));
  const all = new Set([...offered, ...hidden]);
  if (all.size === 0) return [];
  const idle = (key: string, globs: string[], names: Set<string>): string[] =>
    globs
      .filter((glob) => ![...names].some((name) => matchesGlob(name, glob)))
      .map((glob) => `tools.${key} ${JSON.stringify(glob)}`);
  return [
    ...idle("only", only, all),
    ...idle("hide", hide, hidden),
    ...idle("describe", Object.keys(describe), all),
  ];
}
