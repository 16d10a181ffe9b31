import type { z } from "zod";
import { SourceError, type Fault } from "./errors.js";
import { suggest, suggestKey } from "./suggest.js";
import { clip } from "./format.js";

const MAX_LINE = 1000;
const MAX_QUOTE = 60;

/**
 * Checks a value against a schema. The error has a line per fault, naming `source` (a file or a
 * flag), the field (below `within`) and the fix.
 */
export function validate<S extends z.ZodType>(
  schema: S,
  value: unknown,
  source: string,
  within: string[] = [],
): z.output<S> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const lines = result.error.issues.flatMap((issue) =>
    explain(issue, schema, (path) => fieldName([...within, ...path])),
  );
  const more = lines.length > 10 ? [{ text: `and ${lines.length - 10} more` }] : [];
  const shown = lines.slice(0, 10).map((fault) => ({ ...fault, text: clip(fault.text, MAX_LINE) }));
  throw new SourceError(source, [...shown, ...more]);
}

function explain(
  issue: z.core.$ZodIssue,
  schema: z.ZodType,
  name: (path: PropertyKey[]) => string,
): Fault[] {
  const field = name(issue.path) || "the top level";
  if (issue.code === "unrecognized_keys") {
    const valid = keysAt(schema, issue.path);
    return issue.keys.map((key) => ({
      text: `unknown key "${name([...issue.path, key])}". ${suggestKey(key, valid)}`,
    }));
  }
  if (issue.code === "invalid_value" && typeof issue.input === "string") {
    const fix = suggest(issue.input, issue.values.map(String));
    return [{ text: `${field} cannot be "${clip(issue.input, MAX_QUOTE)}". ${fix}` }];
  }
  if (issue.code === "invalid_type") {
    const wanted = KINDS[issue.expected] ?? issue.expected;
    if (issue.input === undefined) return [{ text: `${field} is missing. Set it to ${wanted}.` }];
    const rule = `${field} must be ${wanted}`;
    return [{ text: `${rule}, not ${startOf(issue.input)}.`, brief: `${rule}.` }];
  }
  return [{ text: `${field}: ${issue.message}` }];
}

/** The start of a value's JSON. It never looks further, so no depth of nesting can overflow it. */
function startOf(value: unknown): string {
  let seen = 0;
  const text = JSON.stringify(value, (_key, item: unknown) => (seen++ < MAX_QUOTE ? item : null));
  return text.slice(0, MAX_QUOTE);
}

const KINDS: Record<string, string> = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a table",
  record: "a table",
};

function fieldName(path: PropertyKey[]): string {
  return path
    .map((part) =>
      typeof part === "number" ? `[${part}]` : `.${clip(String(part), 2 * MAX_QUOTE)}`,
    )
    .join("")
    .replace(/^\./, "");
}

interface Definition {
  shape?: Record<PropertyKey, z.ZodType>;
  innerType?: z.ZodType;
  in?: z.ZodType;
  out?: z.ZodType;
  element?: z.ZodType;
  valueType?: z.ZodType;
  options?: z.ZodType[];
}

/** The keys that the table at `path` accepts. */
function keysAt(schema: z.ZodType | undefined, path: PropertyKey[]): string[] {
  if (!schema) return [];
  const def = schema.def as Definition;
  const wrapped = def.options ?? [def.innerType, def.in, def.out].filter(Boolean);
  if (wrapped.length > 0) return [...new Set(wrapped.flatMap((inner) => keysAt(inner, path)))];
  const [head, ...rest] = path;
  if (head === undefined) return Object.keys(def.shape ?? {});
  return keysAt(def.shape?.[head] ?? def.element ?? def.valueType, rest);
}
