import { InputError } from "../util/errors.js";

/** Reads `NAME=VALUE` lines, and skips those with no value. Errors never quote a line. */
export function parseVariables(text: string | undefined, source: string): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const [index, line] of (text ?? "").split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [, name, value = ""] = /^\s*([A-Za-z_]\w*)\s*=(.*)$/s.exec(line) ?? [];
    if (!name) {
      throw new InputError(`${source}, line ${index + 1}: write NAME=VALUE, each on one line.`);
    }
    const unquoted = value.trim().replace(/^(["'])(.*)\1$/s, "$2");
    if (unquoted) variables[name] = unquoted;
  }
  return variables;
}
