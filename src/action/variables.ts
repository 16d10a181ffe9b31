import { InputError } from "../util/errors.js";
import { parseJson } from "../util/json.js";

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

/**
 * Reads `NAME=VALUE` lines, and skips those with no value. Errors never quote a line. A value of
 * several lines is written as in GITHUB_ENV, or shows by itself where it ends.
 */
export function parseVariables(text: string | undefined, source: string): Record<string, string> {
  const variables: Record<string, string> = {};
  const lines = (text ?? "").split(/\r\n?|\n/);
  for (let at = 0; at < lines.length; at++) {
    if (/^\s*(#|$)/.test(lines[at]!)) continue;
    const fault = (fix: string): InputError => new InputError(`${source}, line ${at + 1}: ${fix}`);
    const [, name, sign, rest = ""] = /^\s*([A-Za-z_]\w*)\s*(=|<<)(.*)$/s.exec(lines[at]!) ?? [];
    if (!name) {
      throw fault("write NAME=VALUE. Put a value of several lines between NAME<<END and END.");
    }
    const following = [rest.trim(), ...lines.slice(at + 1)];
    const more = sign === "=" ? furtherLines(following) : following.findIndex(endsBlock);
    if (more === -1) throw fault("no later line holds only the word that follows <<.");
    const value =
      sign === "="
        ? unquoted(following.slice(0, more + 1).join("\n"))
        : following.slice(1, more).join("\n");
    if (value.trim()) variables[name] = value;
    at += more;
  }
  return variables;
}

function endsBlock(line: string, index: number, [word]: string[]): boolean {
  return index > 0 && line.trim() === word;
}

function unquoted(value: string): string {
  return value.trim().replace(/^(["'])(.*)\1$/s, "$2");
}

/** How many lines after the first belong to a quoted text, to JSON, or to a chain of PEM blocks. */
function furtherLines(lines: string[]): number {
  const first = lines[0]!;
  const upTo = (index: number): string => lines.slice(0, index + 1).join("\n");
  const isLast = (line: string, index: number): boolean => {
    if (/^["']/.test(first)) return unquoted(upTo(index)) !== upTo(index).trim();
    if (/^[[{]/.test(first)) return parseJson(upTo(index)) !== undefined;
    const goesOn =
      lines[index + 1]?.includes("-----BEGIN ") && !/^\s*\w+\s*=/.test(lines[index + 1]!);
    return !first.startsWith("-----BEGIN ") || (line.includes("-----END ") && !goesOn);
  };
  const last = Math.max(0, lines.findIndex(isLast));
  // A password may begin with a quotation mark, so no quoted text reaches past another variable.
  const swallows = /^["']/.test(first) && /\n\s*[A-Z_][A-Z\d_]*\s*=[^=\n]/.test(upTo(last));
  return swallows ? 0 : last;
}
