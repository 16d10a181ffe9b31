/** The dates and times of day in a text, however they are written. */
import * as chrono from "chrono-node";
import type { Reading } from "./tokens.js";

const { de, en, es, fr, ja, nl, pt, ru, sv, uk, zh } = chrono;
const OTHER_LANGUAGES = [de, es, fr, ja, nl, pt, ru, sv, uk, zh].map(({ strict }) => strict);
const DAY_FIRST = new chrono.Chrono(en.configuration.createConfiguration(true, true));

/** What the parser takes in with a date, and a phrase may have as words of its own. */
const LEAD_IN = /^(?:[\s,(]|(?:on|at|from|the)\b)+/i;
const IN_FIGURES = /(?<![\d./-])(\d{1,2})([/.-])(\d{1,2})(?:\2\d{2,4})?(?!\d)/;
/** In a leap year, so that February 29 exists. No part that the text leaves out is used. */
const REFERENCE = new Date(2024, 5, 30);

export function datesIn(text: string): Reading[] {
  if (!/\d/.test(text)) return [];
  // One parser may see only a part of what another sees, such as a day without its year. Where
  // they see as much, English wins: to the Swedish parser, "on" is a Wednesday.
  const results = [en.strict, ...OTHER_LANGUAGES]
    .flatMap((parser) => parser.parse(text, REFERENCE))
    .filter((result) => !result.tags().has("result/relativeDate"))
    .sort((a, b) => partsIn(b) - partsIn(a));
  const taken = new Uint8Array(text.length);
  return results.flatMap((result) => {
    const span = taken.subarray(result.index, result.index + result.text.length);
    if (span.includes(1)) return [];
    span.fill(1);
    return inEitherOrder(result);
  });
}

function partsIn({ start, end }: chrono.ParsedResult): number {
  const parts = (["year", "month", "day", "hour"] as const).filter((part) => start.isCertain(part));
  return parts.length + Number(Boolean(end));
}

/** 03/04/2027 is in March to some and in April to others. With points, the day is always first. */
function inEitherOrder(result: chrono.ParsedResult): Reading[] {
  const [figures, first, separator, second] = IN_FIGURES.exec(result.text) ?? [];
  const [usual] = figures ? en.strict.parse(result.text, REFERENCE) : [];
  const [dayFirst] = figures ? DAY_FIRST.parse(result.text, REFERENCE) : [];
  const isOpen = Number(first) !== Number(second) && Math.max(Number(first), Number(second)) <= 12;
  if (!usual || !dayFirst || !isOpen) return readingsOf(result, result);
  if (separator === "." || usual.start.get("day") === dayFirst.start.get("day")) {
    return readingsOf(result, dayFirst);
  }
  const doubt = `In ${figures}, the day or the month may come first.`;
  return [usual, dayFirst].flatMap((one) => readingsOf(result, one, doubt));
}

function readingsOf(
  { index, text }: chrono.ParsedResult,
  { start, end }: chrono.ParsedResult,
  doubt?: string,
): Reading[] {
  const place = {
    start: index + (LEAD_IN.exec(text)?.[0].length ?? 0),
    end: index + text.replace(/[\s,.)]+$/, "").length,
  };
  const [from, to] = [start, end].map((parts) => (parts ? valueOf(parts, text) : {}));
  const until = Object.entries(to!).map(([part, value]) => [`last ${part}`, value] as const);
  const range = Object.fromEntries(until.filter(([part]) => !/year|weekday/.test(part)));
  return [{ ...from, ...range }, to!]
    .filter((value) => value.day !== undefined || value.hour !== undefined)
    .map((value) => ({ ...place, value, doubt }));
}

function valueOf(parts: chrono.ParsedComponents, text: string): Reading["value"] {
  const stated = (part: chrono.Component): number | undefined =>
    parts.isCertain(part) ? (parts.get(part) ?? undefined) : undefined;
  const [day, hour] = [stated("day"), stated("hour")];
  // "7:30" may be in the evening, which "07:30" and "7:30 am" are not.
  const knowsHalf = parts.isCertain("meridiem") || /(?<![\d:])0\d:/.test(text);
  return {
    ...(day && { year: stated("year"), month: stated("month"), day, weekday: stated("weekday") }),
    ...(hour !== undefined && {
      hour,
      minute: parts.get("minute") ?? 0,
      second: stated("second"),
      zone: stated("timezoneOffset"),
      half: knowsHalf ? Math.floor(hour / 12) : undefined,
    }),
  };
}
