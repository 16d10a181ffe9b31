/** Typing that is asked for in plain words, as in Stagehand's `act("type X into the password field")`. */
import { looksSensitive } from "./names.js";
import { isDistinctive, maskTyped, type Scan } from "./rule.js";
import { eachMatch } from "./syntax.js";

const VALUE = String.raw`(?:"(?<a>[^"\n]{1,200})"|'(?<b>[^'\n]{1,200})'|(?<bare>[^\s"'\\]{1,200}))`;
const FIELD = String.raw`(?<field>(?:['"]?[\p{L}-]{1,20}['"]? ){0,3}['"]?[\p{L}-]{1,20})`;
const VERB = String.raw`\b(?:type[ds]?|typing|enter(?:ed|ing)?|input|fill(?:ed)?(?: in| out)?|set)`;

const PHRASES = [
  new RegExp(`${VERB} (?:in )?${VALUE} (?:in|into|as) (?:the )?${FIELD}`, "dgiu"),
  new RegExp(`${VERB} (?:the )?${FIELD}['"]? (?:with|to) ${VALUE}`, "dgiu"),
];

/** As a goal gives a login: "Sign in as ann with the password hunter2." */
const GIVEN = new RegExp(
  String.raw`(?<user>\b(?:as|user(?:name)?|email) \S{1,80} (?:with|and|using) (?:the )?)?` +
    String.raw`\b(?:password|passcode|passphrase) (?:is )?(?<quote>["'\x60“]?)` +
    String.raw`(?<value>(?<=["'\x60“])[^\s"'\x60”][^\n"'\x60”]{0,200}(?=["'\x60”])|[^\s"'\x60\\[(<{=]{0,200}[^\s"'\x60\\[(<{=.,;:)](?=[.,;:)]{0,3}(?:[\s"'\\]|$)))`,
  "dgi",
);
const POINTS_ELSEWHERE = /^(?:above|below|from|given|in|of|on|provided|shown|that|to|which|you)$/i;

/** What a sentence calls a value without giving it. `%name%` is a variable of Stagehand's. */
const NO_VALUE =
  /^(?:%\w+%|\[redacted.*|it|them|this|that|one|text|value|something|anything|password)$/i;

export function findInstructions(text: string, scan: Scan): void {
  eachMatch(text, GIVEN, ({ groups, indices }) => {
    const { user, quote, value = "" } = groups!;
    if (NO_VALUE.test(value) || POINTS_ELSEWHERE.test(value) || value.startsWith("${")) return;
    if (!quote && !user && !isDistinctive(value)) return;
    const [start, end] = indices!.groups!.value!;
    scan.mask(start, end);
    scan.echo(value);
  });
  for (const phrase of PHRASES) {
    eachMatch(text, phrase, ({ groups, indices }) => {
      const { a, b, bare, field } = groups!;
      const value = (a ?? b ?? bare)!;
      if (!looksSensitive(field!) || NO_VALUE.test(value)) return;
      // A page's own prose fits these phrases too: "Enter digits in the PIN box".
      if (bare && !isDistinctive(bare) && !isWholeInstruction(text, indices![0]![0])) return;
      const places = indices!.groups!;
      maskTyped(text, (places.a ?? places.b ?? places.bare)!, true, scan);
    });
  }
}

/** It opens an argument of its own, or a string in code. */
function isWholeInstruction(text: string, start: number): boolean {
  return (
    start === 0 ||
    /(?:\bact\(|action["']?: ?)["'`]$/.test(text.slice(Math.max(0, start - 12), start))
  );
}
