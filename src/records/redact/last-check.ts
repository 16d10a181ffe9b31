/**
 * The last look at text that is about to leave. It shares no code with the rules, so that it does
 * not share their blind spots: it flattens the text and each known value, and looks for one in the other.
 */
import { stripVTControlCharacters } from "node:util";
import { ANY_MASK } from "./placeholders.js";

const MASKS = new RegExp(ANY_MASK, "g");
const MIN_EXACT = 4;
const MIN_FLATTENED = 8;

export function lastCheck(secrets: readonly string[]): (text: string) => boolean {
  const exact = secrets.filter((secret) => secret.length >= MIN_EXACT);
  const isWord = (secret: string): boolean =>
    secret.length < MIN_FLATTENED && /^(?:[a-z]+|\d+)$/i.test(secret);
  const long = exact.filter((secret) => !isWord(secret));
  // Inside a longer word or number, a short one is there by chance.
  const words = exact.filter(isWord).map((word) => {
    const alike = /\d/.test(word) ? "\\d" : "[A-Za-z]";
    return new RegExp(`(?<!${alike})${word}(?!${alike})`);
  });
  // The last characters of base64 depend on what follows the value.
  const encoded = exact.map((secret) => Buffer.from(secret).toString("base64").slice(0, -4));
  const flat = [...exact, ...encoded]
    .map(flattened)
    .filter((secret) => secret.length >= MIN_FLATTENED);
  if (exact.length === 0) return () => false;
  return (text) => {
    const visible = text.replace(MASKS, "\0");
    const [bytes, plain] = [JSON.stringify(visible), flattened(visible)];
    return (
      long.some((secret) => visible.includes(secret) || bytes.includes(secret)) ||
      words.some((word) => word.test(visible)) ||
      flat.some((secret) => plain.includes(secret))
    );
  };
}

/** Without the escapes, line wraps, colour codes and invisible characters that can break a value up. */
function flattened(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/%(?:25){0,3}([0-7][\da-f])/gi, (_, hex: string) => charOf(hex, 16))
    .replace(/&#(?:x([\da-f]{1,4})|(\d{1,5}));/gi, (_, hex?: string, decimal?: string) =>
      hex ? charOf(hex, 16) : charOf(decimal!, 10),
    )
    .replace(/[\s\\+\u00ad\u200b-\u200d]+/g, "");
}

function charOf(digits: string, base: number): string {
  return String.fromCharCode(parseInt(digits, base));
}
