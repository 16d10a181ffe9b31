/** An arm's `[tools]`: which tools its agent is offered, and how they are described. */
import { matchesGlob } from "../util/glob.js";
import type { ToolRules } from "./plan.js";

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

/** The entries that did nothing, as `tools.hide "name"`, given all that the servers listed. */
export function idleRules(
  { only = [], hide = [], describe = {} }: ToolRules,
  { offered, hidden }: { offered: string[]; hidden: string[] },
): string[] {
  const idle = (key: string, globs: string[], names: string[]): string[] =>
    globs
      .filter((glob) => !names.some((name) => matchesGlob(name, glob)))
      .map((glob) => `tools.${key} ${JSON.stringify(glob)}`);
  const all = [...offered, ...hidden];
  return [
    ...idle("only", only, all),
    ...idle("hide", hide, hidden),
    ...idle("describe", Object.keys(describe), all),
  ];
}
