import type { z } from "zod";
import { InputError } from "./errors.js";
import { suggest } from "./suggest.js";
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
  const more = lines.length > 10 ? [`and ${lines.length - 10} more`] : [];
  throw new InputError(
    [...lines.slice(0, 10), ...more].map((line) => `${source}: ${clip(line, MAX_LINE)}`).join("\n"),
  );
}

function explain(
  issue: z.core.$ZodIssue,
  schema: z.ZodType,
  name: (path: PropertyKey[]) => string,
): string[] {
  const field = name(issue.path) || "the top level";
  if (issue.code === "unrecognized_keys") {
    const valid = keysAt(schema, issue.path);
    return issue.keys.map(
      (key) => `unknown key "${name([...issue.path, key])}". ${suggest(key, valid)}`,
    );
  }
  if (issue.code === "invalid_value" && typeof issue.input === "string") {
    return [
      `${field} cannot be "${clip(issue.input, MAX_QUOTE)}". ${suggest(issue.input, issue.values.map(String))}`,
    ];
  }
  if (issue.code === "invalid_type") {
    const wanted = KINDS[issue.expected] ?? issue.expected;
    return issue.input === undefined
      ? [`${field} is missing. Set it to ${wanted}.`]
      : [`${field} must be ${wanted}, not ${opening(issue.input)}.`];
  }
  return [`${field}: ${issue.message}`];
}

/** The start of a value's JSON. It never looks further, so no depth of nesting can overflow it. */
function opening(value: unknown): string {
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
