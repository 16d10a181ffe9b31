/** What stands where a value was. Within a record, equal values get equal numbers. */
import { viewsOf } from "./views.js";

export const MASK = "[redacted]";

/** The source of a pattern for a placeholder, numbered or not. */
export const ANY_MASK = String.raw`\[redacted(?:-\d{1,9})?\]`;

const WHOLE = new RegExp(`^${ANY_MASK}$`);
const NUMBERED = /\[redacted-(\d{1,9})\]/g;
const ADDRESS = /^[^\s@]+@[^\s@]+$/;

export function isMask(text: string): boolean {
  return WHOLE.test(text);
}

export class Numbering {
  private readonly numbers = new Map<string, number>();
  private readonly taken = new Set<number>();
  private latest = 0;

  /** An agent that writes a placeholder itself must not seem to have given the hidden value. */
  avoidThoseIn(text: string): void {
    for (const [, number] of text.matchAll(NUMBERED)) this.taken.add(Number(number));
  }

  placeholderFor(written: string): string {
    const value = plainValueOf(written);
    if (!this.numbers.has(value)) {
      while (this.taken.has(++this.latest));
      this.numbers.set(value, this.latest);
    }
    return `[redacted-${this.numbers.get(value)}]`;
  }
}

/** A value is the same however it was escaped, and an email address whatever its case. */
function plainValueOf(written: string): string {
  const value = [...viewsOf(written)].at(-1)!.text.trim();
  return ADDRESS.test(value) ? value.toLowerCase() : value;
}
