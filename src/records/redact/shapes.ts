/** Secrets that can be told by their shape. No pattern here can backtrack more than once over a run. */
import { eachMatch, isDistinctive, type Finds } from "./finds.js";
import { before } from "./syntax.js";

/** Each pattern's group is the secret, and ends the match. */
const SHAPES = [
  /\b(?:[Bb]earer|BEARER)[ \t]{1,8}((?![a-z]{1,12}\b(?![.~+/=-]\w))[\w.~+/=-]{6,})/g,
  /(?<![\w-])(eyJ[\w-]{4,}\.[\w-]{3,}(?:\.[\w-]+)?)/g,
  /(?<![A-Za-z\d])((?:sk|pk|bt|kapi|whsec)[-_][\w-]{12,}(?:\.[\w-]{8,})?)/g,
  /(?<![A-Za-z\d])((?:gh[pousr]_|github_pat_|xox[abprs]-|AIza)[\w-]{20,}|AKIA[A-Z\d]{16})/g,
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,40}-----|$))/g,
  /\/browser\/live\/([^\s/?#"'`\\)<>]+)/g,
  /[?&#;](?:auth|code|sig|signature|X-Amz-Signature)=([^\s&#"'`\\<>)]+)/gi,
];

const LOGIN = /:\/\/([^\s/"?#:]*(?::[^\s/"]*)?)@/g;
const DOMAIN = /@[\p{L}\d][\p{L}\d.-]{0,200}\.(\p{L}{2,24})/gu;
const MAILBOX_CHAR = /[\p{L}\d._%+-]/u;
const FILE_ENDING = /^(?:png|jpe?g|gif|webp|avif|svg|js|css)$/;

export function findShapes(text: string, finds: Finds): void {
  for (const shape of SHAPES) {
    eachMatch(text, shape, ([, secret = ""], end) => {
      finds.mask(end - secret.length, end);
      if (secret.length >= 12 || isDistinctive(secret)) finds.echo(secret);
    });
  }
  if (!text.includes("@")) return;
  const loginEnds = new Set<number>();
  eachMatch(text, LOGIN, ([, login = ""], end) => {
    loginEnds.add(end - 1);
    finds.mask(end - 1 - login.length, end - 1);
    if (login.includes(":")) finds.echo(login.slice(login.indexOf(":") + 1));
  });
  eachMatch(text, DOMAIN, ({ index, 1: ending = "" }, end) => {
    if (loginEnds.has(index) || FILE_ENDING.test(ending)) return;
    const start = mailboxStart(text, index);
    if (start < index) finds.mask(start, end);
  });
}

function mailboxStart(text: string, atSign: number): number {
  let start = atSign;
  while (start > 0 && MAILBOX_CHAR.test(text[start - 1]!)) start--;
  const isEscape = before(text, start, 1) === "\\" && "nrt".includes(text[start]!);
  return isEscape ? start + 1 : start;
}
