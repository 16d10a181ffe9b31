/** Payment card numbers, known by their issuer's prefix, their length and their check digit. */
import { eachMatch, type Finds } from "./finds.js";

/** Whole or in groups, and not part of a longer number, an id or a path. */
const DIGITS =
  /(?<![\w/-]|\d[.,])[2-6]\d{3}(?:\d{10,12}|([ -])(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{4,5}))(?![\w/]|[.-]\d)/g;
/** Visa, Mastercard, Discover, UnionPay and JCB; then American Express; then Diners Club. */
const ISSUED = /^(?:(?=4|5[1-5]|2[2-7]|6[0245]|35)\d{16}|3[47]\d{13}|3[068]\d{12})$/;

export function findCards(text: string, finds: Finds): void {
  eachMatch(text, DIGITS, ({ index, 0: written }, end) => {
    const digits = written.replace(/\D/g, "");
    if (!ISSUED.test(digits) || !passesLuhn(digits)) return;
    finds.mask(index, end);
    finds.echo(written);
  });
}

/** ISO/IEC 7812-1, annex B. */
function passesLuhn(digits: string): boolean {
  const terms = [...digits].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)));
  return terms.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}
