/** Lays `--suite-arg`, `--toolset-arg` and `--toolset-ref` over what the files say. */
import { parse as parseToml } from "smol-toml";
import { InputError } from "../util/errors.js";
import { suggest } from "../util/suggest.js";

type Table = Record<string, unknown>;

/**
 * A value reads as TOML where it can. What it replaces settles the doubtful cases: a commit id made
 * of digits stays text, and `a,b` stands for a list.
 */
export function valueOf(text: string, replaced: unknown): unknown {
  let value: unknown = text;
  try {
    value = parseToml(`value = ${text}`).value;
  } catch {
    // A bare word is text.
  }
  if (value instanceof Date) return text;
  if (typeof replaced === "string" && typeof value !== "string") return text;
  // As a number, the version 1.10 would lose its zero, and the commit 12e4567 all of its digits.
  const isAltered = typeof value === "number" && String(value) !== text.replace(/\.0$/, "");
  if (isAltered && typeof replaced !== "number") return text;
  if (Array.isArray(replaced) && !Array.isArray(value)) return text.split(/[\s,]+/).filter(Boolean);
  return value;
}

export function withOverrides(args: Table, overrides: Record<string, string> = {}): Table {
  const changed = Object.entries(overrides).map(([key, text]) => [key, valueOf(text, args[key])]);
  return { ...args, ...(Object.fromEntries(changed) as Table) };
}

/** Changes each key only in the tables that set it. One of `required` that none sets is an error. */
export function withToolsetArgs(
  tables: Table[],
  overrides: Record<string, string> = {},
  required = overrides,
): Table[] {
  const keys = [...new Set(tables.flatMap((table) => Object.keys(table)))];
  const unset = Object.keys(required).find((key) => !keys.includes(key));
  if (unset) {
    throw new InputError(
      `--toolset-arg: no selected arm sets "${unset}" in its [toolset_args]. ${suggest(unset, keys)}`,
    );
  }
  return tables.map((table) => {
    const own = Object.entries(overrides).filter(([key]) => Object.hasOwn(table, key));
    return withOverrides(table, Object.fromEntries(own));
  });
}
