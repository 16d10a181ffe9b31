/** Holds a value against an expected one, which may have conditions such as `{ "$gt": 2 }`. */
import { isTable } from "../../util/hash.js";
import { allHold, type Holds } from "./holds.js";
import { matchesAsIs, patternFault } from "./patterns.js";

interface Condition {
  /** What is wrong with its operand, if anything. */
  fault(operand: unknown): string | undefined;
  test(value: unknown, operand: never): Holds;
}

const TYPES = ["string", "number", "boolean", "array", "object", "null"];
const NOT_TEXT = "must be text in quotes.";

const comparison = (test: (value: number, limit: number) => boolean): Condition => ({
  fault: (limit) => (typeof limit === "number" ? undefined : "must be a number, with no quotes."),
  test: (value, limit: number) => typeof value === "number" && test(value, limit),
});

const CONDITIONS: Record<string, Condition> = {
  $pattern: {
    fault: (source) => (typeof source === "string" ? patternFault(source) : NOT_TEXT),
    test: (value, source: string) => typeof value === "string" && matchesAsIs(value, source),
  },
  $contains: {
    fault: (part) => (typeof part === "string" ? undefined : NOT_TEXT),
    test: (value, part: string) => typeof value === "string" && value.includes(part),
  },
  $gt: comparison((value, limit) => value > limit),
  $gte: comparison((value, limit) => value >= limit),
  $lt: comparison((value, limit) => value < limit),
  $lte: comparison((value, limit) => value <= limit),
  $type: {
    fault: (type) =>
      TYPES.includes(type as string) ? undefined : `must be one of ${TYPES.join(", ")}.`,
    test: (value, type: string) => typeOf(value) === type,
  },
  $any: { fault: () => undefined, test: () => true },
};

/** A table matches when each expected key does, and may have more. A list must match item by item. */
export function valueMatches(expected: unknown, value: unknown): Holds {
  if (isConditions(expected)) {
    const all = Object.entries(expected);
    return allHold(all.map(([name, operand]) => CONDITIONS[name]!.test(value, operand as never)));
  }
  if (Array.isArray(expected)) {
    if (!Array.isArray(value) || value.length !== expected.length) return false;
    return allHold(expected.map((item, index) => valueMatches(item, value[index])));
  }
  if (!isTable(expected)) return expected === value;
  if (!isTable(value)) return false;
  const keys = Object.keys(expected);
  return allHold(
    keys.map((key) => Object.hasOwn(value, key) && valueMatches(expected[key], value[key])),
  );
}

/** It has no condition, so it could be sent as it is. */
export function isPlain(expected: unknown): boolean {
  return !isConditions(expected) && childrenOf(expected).every(([, child]) => isPlain(child));
}

/** What could never match in an expected value, and where. */
export function valueFaults(
  expected: unknown,
  path: string[] = [],
): { path: string[]; message: string }[] {
  if (expected instanceof Date) return [{ path, message: "is a date. Put it in quotes." }];
  if (!isConditions(expected)) {
    return childrenOf(expected).flatMap(([key, child]) => valueFaults(child, [...path, key]));
  }
  return Object.entries(expected).flatMap(([name, operand]) => {
    const message = Object.hasOwn(CONDITIONS, name)
      ? CONDITIONS[name]!.fault(operand)
      : `is not a condition. Use one of ${Object.keys(CONDITIONS).join(", ")}.`;
    return message ? { path: [...path, name], message } : [];
  });
}

function isConditions(value: unknown): value is Record<string, unknown> {
  const keys = isTable(value) ? Object.keys(value) : [];
  return keys.length > 0 && keys.every((key) => key.startsWith("$"));
}

function childrenOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}
