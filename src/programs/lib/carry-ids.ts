import { idsIn } from "../../formats/replay-files.js";

/** How much of the text on each side tells one id from another. */
const CONTEXT = 60;

/**
 * For each id of a stored result that a fresh one lacks, the id that stands in its place there. One
 * is carried over only when the words around it are the same, and are around no other.
 */
export function carriedIds(stored: string, fresh: string): [old: string, current: string][] {
  const current = placesIn(fresh);
  return [...placesIn(stored)].flatMap(([place, olds]): [string, string][] => {
    const [old, now] = [olds, current.get(place)].map((ids) => ids?.size === 1 && [...ids][0]);
    return old && now && !fresh.includes(old) ? [[old, now]] : [];
  });
}

function placesIn(text: string): Map<string, Set<string>> {
  const ids = idsIn(text);
  let plain = "";
  let end = 0;
  // Ports differ in every trial too.
  const between = (to?: number): string => text.slice(end, to).replace(/:\d{4,5}\b/g, ":");
  const marks = ids.map(({ 0: id, index }) => {
    plain += `${between(index)}#`;
    end = index + id.length;
    return { id, at: plain.length };
  });
  plain += between();
  const places = new Map<string, Set<string>>();
  for (const { id, at } of marks) {
    const place = `${plain.slice(Math.max(0, at - CONTEXT), at)}\0${plain.slice(at, at + CONTEXT)}`;
    places.set(place, (places.get(place) ?? new Set<string>()).add(id));
  }
  return places;
}
