import { createHash } from "node:crypto";

/** JSON with object keys sorted, so equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isTable(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => order(a, b))) : item,
  );
}

/** The leading hex digits of the SHA-256 of a value's canonical JSON. */
export function hashOf(value: unknown, digits = 8): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex").slice(0, digits);
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a table holds at any depth, by dotted key, in the order of its keys. A list is one value. */
export function leavesOf(value: unknown, key = ""): [key: string, value: unknown][] {
  if (value === null || value === undefined) return [];
  if (!isTable(value)) return [[key, value]];
  return Object.keys(value)
    .sort()
    .flatMap((name) => leavesOf(value[name], key ? `${key}.${name}` : name));
}

/** Compares by code unit, so an order never depends on the machine's locale. */
export function order(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
