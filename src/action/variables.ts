import { InputError } from "../util/errors.js";

/** Anything shorter is all but sure to occur in a run id or a list of shards. */
const MIN_SECRET_LENGTH = 4;

/** The runner drops every job output that holds a masked value, and later jobs need those. */
export function parseSecrets(text: string | undefined): Record<string, string> {
  const secrets = parseVariables(text, "input secrets");
  const plain = Object.entries(secrets)
    .filter(([, value]) => value.length < MIN_SECRET_LENGTH || /^(true|false)$/.test(value))
    .map(([name]) => name);
  if (plain.length === 0) return secrets;
  throw new InputError(
    `input secrets (EXTRA_SECRETS): the value of ${plain.join(", ")} is too short to mask, as ` +
      "GitHub would drop every output that holds it. Move it to the input variables.",
  );
}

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
