/** What a tool's result says, apart from what is different in every trial. */
import type { Play } from "../../formats/play.js";
import { ANY_MASK, MASK } from "../../records/redact/placeholders.js";
import { sum } from "../../stats/summary.js";
import { isTable } from "../../util/hash.js";

/** Clocks differ a little between a runner and its browser. */
const SKEW_MS = 120_000;
const MASKS = new RegExp(ANY_MASK, "g");
/** ISO 8601 in UTC, also as file names spell it. */
const INSTANT = /(\d{4}-\d\d-\d\dT\d\d)[:-](\d\d)[:-](\d\d)(?:[.-]\d{1,9})?Z/g;
const EPOCH = /\b(\d{10})(?:\d{3})?\b/g;

/** Without the trial's ports, scratch folder, element refs and clock. JSON is laid out a value to a line. */
export function steadyText(result: string, play: Pick<Play, "startedAt" | "finishedAt">): string {
  const [from, to] = [Date.parse(play.startedAt ?? ""), Date.parse(play.finishedAt ?? "")];
  // Any other time is data, such as that of a flight.
  const unlessNow = (text: string, ms: number): string =>
    ms > from - SKEW_MS && ms < to + SKEW_MS ? "<now>" : text;
  const value = unpacked(result);
  return (
    typeof value === "string" ? value : JSON.stringify(value, null, 1).replaceAll("\\n", "\n")
  )
    .replace(/\b(127\.0\.0\.1|localhost)(:|%3A)\d+/g, "$1$2<port>")
    .replace(/\/bench-\w{8}\//g, "/<scratch>/")
    .replace(/\b(ref|uid)=\w*\d\b/g, "$1=<ref>")
    .replace(MASKS, MASK)
    .replace(INSTANT, (text, hour: string, minute: string, second: string) =>
      unlessNow(text, Date.parse(`${hour}:${minute}:${second}Z`)),
    )
    .replace(EPOCH, (text, seconds: string) => unlessNow(text, Number(seconds) * 1000));
}

export function isEmpty(result: string): boolean {
  return countValues(unpacked(result)) === 0;
}

/** Whether `result` is empty, or is only the wrapping of lists that were most of `before`. */
export function hasLostData(before: string, result: string): boolean {
  const [was, is] = [unpacked(before), unpacked(result)];
  const [all, left] = [countValues(was), countValues(is)];
  return all > 0 && (left === 0 || (countEmptied(was, is) * 2 >= all && left < all));
}

/** Results hold JSON inside JSON's strings, as when a REPL prints what a tool returned. */
function unpacked(value: unknown, depth = 0): unknown {
  if (depth > 100) return "…";
  if (Array.isArray(value)) return value.map((item) => unpacked(item, depth + 1));
  if (isTable(value)) {
    const entries = Object.entries(value).map(([key, item]) => [key, unpacked(item, depth + 1)]);
    return Object.fromEntries(entries);
  }
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return unpacked(JSON.parse(value), depth + 1);
  } catch {
    return value;
  }
}

function countValues(value: unknown): number {
  if (typeof value === "string") return /^\s*(?:null|undefined|"")?\s*$/.test(value) ? 0 : 1;
  if (value === null || typeof value !== "object") return value === null ? 0 : 1;
  return sum(Object.values(value).map(countValues));
}

/** The values of `was` that lay in lists which `is` has empty. */
function countEmptied(was: unknown, is: unknown): number {
  if (Array.isArray(was) && countValues(is ?? null) === 0) return countValues(was);
  if (!was || !is || typeof was !== "object" || typeof is !== "object") return 0;
  const other = new Map<string, unknown>(Object.entries(is));
  const counts = Object.entries(was).map(([key, item]) =>
    other.has(key) ? countEmptied(item, other.get(key)) : 0,
  );
  return sum(counts);
}
