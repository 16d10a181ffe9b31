/** Why a stored call may fail under head though nothing is broken: an agent would not make it so. */
import * as z from "zod";
import { quotes, refsIn, renumbered } from "../../formats/element-refs.js";
import type { Play } from "../../formats/play.js";
import { isTable } from "../../util/hash.js";
import { parseJson } from "../../util/json.js";

/** A schema that cannot be read excuses nothing. */
function accepts(schema: unknown, given: unknown): boolean {
  try {
    return z.fromJSONSchema(schema as z.core.JSONSchema.JSONSchema).safeParse(given).success;
  } catch {
    return true;
  }
}

function names(schema: unknown, key: string): boolean {
  return isTable(schema) && isTable(schema.properties) && key in schema.properties;
}

/**
 * The call's arguments fit base's schema and not head's, or head has no such tool. With `keepsTools`,
 * only a tool that may have been renamed is excused.
 */
export function schemaExcuse(
  base: Play,
  head: Play,
  index: number,
  keepsTools: boolean,
): string | undefined {
  const toolIn = ({ tools }: Play, name: string): Play["tools"][number] | undefined =>
    tools.find((tool) => tool.name === name);
  const call = base.calls[index];
  for (const [place, { name, arguments: own }] of call?.answers.entries() ?? []) {
    const [was, is] = [toolIn(base, name), toolIn(head, name)];
    if (!was) continue;
    if (!is) {
      const isRenamed = head.tools.some((tool) => !toolIn(base, tool.name));
      if (isRenamed || !keepsTools) return `The toolset no longer has ${name}.`;
      continue;
    }
    const given = parseJson((place === 0 ? call?.arguments : own) ?? "");
    if (was.inputSchema === is.inputSchema || !isTable(given)) continue;
    const [before, after] = [parseJson(was.inputSchema), parseJson(is.inputSchema)];
    // Most schemas let an unknown argument through, which the tool then ignores.
    const isDropped = Object.keys(given).some((key) => names(before, key) && !names(after, key));
    if (isDropped || (accepts(before, given) && !accepts(after, given))) {
      return `Its arguments no longer fit the input schema of ${name}.`;
    }
  }
  return undefined;
}

/** The call names an element from an earlier result, and the player could not tell which it is now. */
export function refExcuse(base: Play, head: Play, index: number): string | undefined {
  const resultOf = ({ calls }: Play, at: number): string => calls[at]?.answers[0]?.result ?? "";
  const earlier = base.calls.slice(0, index).map((_call, at) => resultOf(base, at));
  const lost = refsIn(parseJson(base.calls[index]?.arguments ?? "") ?? null).find((ref) => {
    const from = earlier.findLastIndex((result) => quotes(result, ref));
    return from >= 0 && renumbered(earlier[from]!, resultOf(head, from), ref) === undefined;
  });
  return lost && `It names the element ${lost}, which head describes in other words.`;
}
