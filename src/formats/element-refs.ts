/** The short names that a server gives a page's elements, such as `e12`, and quotes in its results. */

const REF = /\b(?:(?:[a-z]{1,3}\d{1,6}){1,3}|\d{1,6}_\d{1,6})\b/g;
/** A bare number is a ref only under such a key. */
const REF_KEY = /ref|target|element|index|uid/i;
const NUMBERED = /\b\w*\d\w*\b/g;

/** A call's arguments, with each ref in them put through `map`. */
export function mapRefs(value: unknown, map: (ref: string) => string, key = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => mapRefs(item, map, key));
  if (value && typeof value === "object") {
    const entries = Object.entries(value).map(([name, item]) => [name, mapRefs(item, map, name)]);
    return Object.fromEntries(entries);
  }
  const isIndex = REF_KEY.test(key) && /^\d{1,6}$/.test(JSON.stringify(value).replaceAll('"', ""));
  if (typeof value === "number" && isIndex) return Number(map(String(value))) || 0;
  if (typeof value !== "string") return value;
  return isIndex ? map(value) : value.replace(REF, map);
}

export function refsIn(given: unknown): string[] {
  const refs = new Set<string>();
  mapRefs(given, (ref) => {
    refs.add(ref);
    return ref;
  });
  return [...refs];
}

/** The refs that say which element a call acts on. An id or a word in code may only look like one. */
export function targetsIn(value: unknown, key = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => targetsIn(item, key));
  if (value && typeof value === "object") {
    return Object.entries(value).flatMap(([name, item]) => targetsIn(item, name));
  }
  return REF_KEY.test(key) ? refsIn({ [key]: value }).filter((ref) => ref === String(value)) : [];
}

export function quotes(text: string, ref: string): boolean {
  return text.match(NUMBERED)?.includes(ref) ?? false;
}

/**
 * What `fresh` calls the element that `stored` calls `ref`: the ref in the same line, or among equal
 * lines in the one of the same rank. Undefined when it has no such line.
 */
export function renumbered(stored: string, fresh: string, ref: string): string | undefined {
  const linesOf = (text: string): string[] => text.split(/\n|\\n/).map((line) => line.trim());
  const shapeOf = (line: string): string => line.replace(NUMBERED, "#");
  const [before, after] = [linesOf(stored), linesOf(fresh)];
  const at = before.findIndex((line) => quotes(line, ref));
  if (at < 0) return undefined;
  const line = before[at]!;
  const isAlike = (other: string): boolean => shapeOf(other) === shapeOf(line);
  const twin = after.filter(isAlike)[before.slice(0, at).filter(isAlike).length];
  return twin?.match(NUMBERED)?.[line.match(NUMBERED)!.indexOf(ref)];
}
