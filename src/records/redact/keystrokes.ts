/** A secret that was typed in pieces, such as a key at a time, in one call or over several. */
import type { Step } from "../../formats/record.js";
import { MASK } from "./placeholders.js";
import type { Scanner } from "./scanner.js";

/** Groups: what says that text is typed, its quote with any escapes, and the text. */
const PIECE =
  /(\b(?:keys?|text|value)\\*["']?: ?\[?|\b(?:press|type|insert|send|fill)\w{0,12}\((?:\\*["'][^\n,()]{1,80}, ?)?)(\\*["'`])((?:[^\\\n]|\\{1,7}["'\\]){1,40}?)\2/g;
const NAMED_KEY = /^(?:Shift\+)?(?:Key|Digit)?(.)$/;

/** `steps` are as they happened, and `redacted` the same steps after every other rule. */
export function maskKeystrokes(steps: Step[], redacted: Step[], scanner: Scanner): Step[] {
  const inCalls = secretPieces(steps, scanner, (step) =>
    step.kind === "call" ? step.arguments : "",
  );
  const inTurns = secretPieces(steps, scanner, (step) =>
    step.kind === "turn" ? step.message : "",
  );
  return redacted.map((step, index) => {
    const secret = inCalls.get(index) ?? inTurns.get(index);
    if (!secret) return step;
    const mask = (text: string): string =>
      text.replace(PIECE, (whole, lead: string, quote: string, piece: string) =>
        secret.pieces.has(piece) ? lead + quote + MASK + quote : whole,
      );
    if (step.kind === "turn") return { ...step, message: mask(step.message) };
    // A result names its key in any words, and may show the field with all the keys so far.
    const result = step.result && (secret.isSplit ? MASK : mask(step.result));
    return { ...step, arguments: mask(step.arguments), result };
  });
}

interface SecretPieces {
  pieces: Set<string>;
  /** Other steps typed the rest of the secret. */
  isSplit: boolean;
}

/** By the place of their step. */
function secretPieces(
  steps: Step[],
  scanner: Scanner,
  textOf: (step: Step) => string,
): Map<number, SecretPieces> {
  // One entry for each character that was typed.
  const typed = steps.flatMap((step, index) =>
    [...textOf(step).matchAll(PIECE)].flatMap(({ 3: written = "" }) => {
      const plain = written.replace(/\\+(.)/g, "$1");
      const piece = { index, written };
      return (NAMED_KEY.exec(plain)?.[1] ?? plain).split("").map((char) => ({ char, piece }));
    }),
  );
  const found = new Map<number, SecretPieces>();
  for (const [start, end] of scanner.secretsIn(typed.map(({ char }) => char).join(""))) {
    const pieces = [...new Set(typed.slice(start, end).map(({ piece }) => piece))];
    for (const { index, written } of pieces.length > 1 ? pieces : []) {
      const own = found.get(index) ?? { pieces: new Set<string>(), isSplit: false };
      own.pieces.add(written);
      own.isSplit ||= pieces[0]!.index < pieces.at(-1)!.index;
      found.set(index, own);
    }
  }
  return found;
}
