/**
 * Secrets that can be told by their shape, beyond the exact ones of vendors.ts. No pattern here can
 * backtrack more than once over a run. They say `x{6}x*`, because `x{6,}` overflows V8's stack on a
 * run of megabytes.
 */
import { isDistinctive, isGenerated, isIdentifier, maskValue, type Scan } from "./rule.js";
import { before, eachMatch, matchAt } from "./syntax.js";

/** Each pattern's group is the secret, and ends the match. */
const SHAPES = [
  /\b(?:[Bb]earer|BEARER)[ \t]{1,8}((?![a-z]{1,12}\b(?![.~+/=-]\w))[\w.~+/=-]{6}[\w.~+/=-]*)/g,
  /(?<![\w-])(eyJ[\w-]{4}[\w-]*\.[\w-]{3}[\w-]*(?:\.[\w-]+)?)/g,
  // The kinds of key that runs hold, at any length: gateways make their own, and logs cut them off.
  /(?<![A-Za-z\d])((?:sk|pk|bt|kapi|whsec)[-_][\w-]{12}[\w-]*(?:\.[\w-]{8}[\w-]*)?)/g,
  /(?<![A-Za-z\d])((?:gh[pousr]_|github_pat_|AIza|hf_(?=[A-Za-z\d]{20}))[\w-]{20}[\w-]*)/g,
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,40}-----|$))/g,
  /\/browser\/live\/([^\s/?#"'`\\)<>]+)/g,
  /[?&#;](?:auth|sig|signature|X-Amz-Signature)=([^\s&#"'`\\<>)]+)/gi,
];

/** A slug that only starts like a key, such as `sk-ii-facial-essence-230ml`. */
const SLUG =
  /^(?:sk|pk|bt)(?!-(?:proj|live|test|ant)-)(?=.*-[a-z]{3})(?:-(?:[a-z]{1,14}|\d{1,4}[a-z]{0,2})){2,20}$/;

/** In a URL, `code` and `key` hold a login's code as often as an airport, a coupon or a column. */
const CODE_IN_QUERY = /[?&#;](?:code|key)=([^\s&#"'`\\<>)]+)/gi;
const EVERYDAY_CODE =
  /^(?:[A-Z]{1,10}\d{0,4}|\d{1,3}|[A-Za-z][a-z]{0,9}(?:[-_.+,][A-Za-z][a-z]{0,9}){0,4})[.,;]?$/;
/** A variable such as `VENDOR_KEY` holds a cache's key as often as a service's, so the value decides. */
const KEY_VARIABLE =
  /(?<=[A-Z\d])_(?:KEY(?:_ID|_BASE)?|PAT|AUTH|SALT)["']?(?: ?= ?|: ?)["']?([\w+/.~-]{12}[\w+/.~-]*={0,2})/g;
const BASIC_LOGIN = /\bBasic ([A-Za-z\d+/]{8}[A-Za-z\d+/]*={0,2})/g;

const PAIR_VALUE = /=(?!\w{1,8}:\/\/)([\w%.:+/=|~$-]{6}[\w%.:+/=|~$-]*)/g;
const SESSION_NAME = /(?:sess(?:ion|id)?|(?<![a-z])sid)$/i;
/** Of a long value before this one, only the end is in reach. */
const PAIR_BEFORE = /(?:^[^\s;]{30}|=)[^\s;=]*; [\w.-]+$/;
const PAIR_AFTER = /; [\w.-]{1,60}=/y;

/** A pair that is a whole line or a whole string. */
const NOTHING_BEFORE = /(?:^|["'`\n])[\w.-]{1,60}$/;
const NOTHING_AFTER = /;?(?:$|["'`\r\n])/y;
const READS_COOKIES = /\bdocument\.cookie\b(?! ?=[^=])/;

const LOGIN = /:\/\/([^\s/"?#:]*(?::[^\s/"]*)?)@/g;
const DOMAIN = /@[\p{L}\d][\p{L}\d.-]{0,200}\.(\p{L}{2,24})/gu;
const MAILBOX_CHAR = /[\p{L}\d._%+-]/u;
/** As in `react@18.2.0-canary.next`. */
const VERSION = /^@v?\d+\.\d+\./;
const FILE_ENDING = /^(?:png|jpe?g|gif|webp|avif|svg|js|css)$/;

export function findKeys(text: string, scan: Scan): void {
  const take = (secret: string, end: number): void => {
    scan.mask(end - secret.length, end);
    if (secret.length >= 12 || isDistinctive(secret)) scan.echo(secret);
  };
  for (const shape of SHAPES) {
    eachMatch(text, shape, ([, secret = ""], end) => {
      if (!SLUG.test(secret)) take(secret, end);
    });
  }
  eachMatch(text, CODE_IN_QUERY, ([, code = ""], end) => {
    if (!EVERYDAY_CODE.test(code)) take(code, end);
  });
  eachMatch(text, KEY_VARIABLE, ([, value = ""], end) => {
    if (isGenerated(value)) take(value, end);
  });
  eachMatch(text, BASIC_LOGIN, ([, encoded = ""], end) => {
    const login = Buffer.from(encoded.slice(0, 400), "base64").toString();
    if (/^[!-~]+:[ -~]*$/.test(login)) take(encoded, end);
  });
}

/** Logins inside URLs, and email addresses. */
export function findAddresses(text: string, scan: Scan): void {
  if (!text.includes("@")) return;
  const loginEnds = new Set<number>();
  eachMatch(text, LOGIN, ([, login = ""], end) => {
    loginEnds.add(end - 1);
    scan.mask(end - 1 - login.length, end - 1);
    if (login.includes(":")) scan.echo(login.slice(login.indexOf(":") + 1));
  });
  eachMatch(text, DOMAIN, ({ index, 0: domain, 1: ending = "" }, end) => {
    if (loginEnds.has(index) || FILE_ENDING.test(ending) || VERSION.test(domain)) return;
    const start = mailboxStart(text, index);
    if (start < index) scan.mask(start, end);
  });
}

/** Cookies with no header before them, as `document.cookie` gives them. */
export function findCookies(text: string, scan: Scan): void {
  scan.page.cookiesWereRead ||= READS_COOKIES.test(text);
  eachMatch(text, PAIR_VALUE, ({ index, 1: value = "" }, end) => {
    if (!isIdentifier(value) && !/^\w{16}/.test(value)) return;
    const lead = before(text, index, 100);
    const isInList = matchAt(text, PAIR_AFTER, end) || PAIR_BEFORE.test(lead);
    const isLone =
      scan.page.cookiesWereRead && NOTHING_BEFORE.test(lead) && matchAt(text, NOTHING_AFTER, end);
    const isCookie = SESSION_NAME.test(lead) || (looksRandom(value) && (isInList || isLone));
    if (isCookie) maskValue(text, [index + 1, end], "secret", scan);
  });
}

/** Unlike a size or a part number, such as `1280px` or `AB123456`. */
function looksRandom(value: string): boolean {
  if (value.length >= 12 || (/[a-z]/.test(value) && /[A-Z]/.test(value))) return true;
  return /[a-z]\d+[a-z]/i.test(value) && !/^\d+x\d+[a-z]*$/.test(value);
}

function mailboxStart(text: string, atSign: number): number {
  let start = atSign;
  while (start > 0 && MAILBOX_CHAR.test(text[start - 1]!)) start--;
  const isEscape = before(text, start, 1) === "\\" && "nrt".includes(text[start]!);
  return isEscape ? start + 1 : start;
}

/** A card number, whole or in groups, and not part of a longer number, an id or a path. */
const CARD =
  /(?<![\w/-]|\d[.,])[2-6]\d{3}(?:\d{10,12}|([ -])(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{4,5}))(?![\w/]|[.-]\d)/g;
/** Visa, Mastercard, Discover, UnionPay and JCB; then American Express; then Diners Club. */
const ISSUED = /^(?:(?=4|5[1-5]|2[2-7]|6[0245]|35)\d{16}|3[47]\d{13}|3[068]\d{12})$/;

/** Payment card numbers, known by their issuer's prefix, their length and their check digit. */
export function findCards(text: string, scan: Scan): void {
  eachMatch(text, CARD, ({ index, 0: written }, end) => {
    const digits = written.replace(/\D/g, "");
    if (!ISSUED.test(digits) || !passesLuhn(digits)) return;
    scan.mask(index, end);
    scan.echo(written);
  });
}

/** ISO/IEC 7812-1, annex B. */
function passesLuhn(digits: string): boolean {
  const terms = [...digits].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)));
  return terms.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}
