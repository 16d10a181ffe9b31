/** Text that code types into a page: `fill`, `type` and their kin. */
import { eachMatch, maskTyped, matchAt, type Finds } from "./finds.js";
import { looksSensitive } from "./names.js";
import { before, closingQuote, endOfLine, isQuote } from "./syntax.js";

const VERB =
  "(?:fill|type|press_?[sS]equentially|insert_?[tT]ext|fill_?[iI]nput|type_?[tT]ext|send_?[kK]eys)";
const CALL = new RegExp(`(?<![A-Za-z\\d_$])${VERB} ?\\(`, "g");
const NESTED_CALL = new RegExp(`(?<![A-Za-z\\d_$])${VERB} ?\\(`, "y");
const ASSIGNMENT = /(?<![\w$])([A-Za-z_$][\w$]{0,40}) {0,4}= {0,4}(?=["'`]|(?:await )?page\.)/g;
const SHELL_QUOTE = /'"'"'|'\\''/y;
const VARIABLE = /^[A-Za-z_$][\w$]*$/;

/** How far before a call its field may be named. */
const REACH = 240;

interface Argument {
  /** Without comments or the space around it. */
  source: string;
  /** The insides of its string literals. */
  literals: [number, number][];
}

export function findTyping(text: string, finds: Finds): void {
  const sensitiveVariables = findAssignments(text, finds);
  let previousCall = 0;
  eachMatch(text, CALL, ({ index }, open) => {
    const { args, end } = argumentsAt(text, open);
    const lead = text.slice(Math.max(previousCall, index - REACH), index);
    previousCall = end;
    const { field, typed } = rolesOf(args, lead);
    if (!typed) return end;
    const isSensitive =
      looksSensitive(field) ||
      (field.match(/[\w$]+/g) ?? []).some((word) => sensitiveVariables.has(word));
    if (!isSensitive && !finds.strict) return end;
    for (const literal of typed.literals) maskTyped(text, literal, isSensitive, finds);
    const variable = /^`\$\{(.*)\}`$/.exec(typed.source)?.[1] ?? typed.source;
    if (VARIABLE.test(variable)) finds.typed(variable);
    return end;
  });
}

/** Reports variables given text. Returns those that hold a sensitive field's selector or locator. */
function findAssignments(text: string, finds: Finds): Set<string> {
  const sensitive = new Set<string>();
  eachMatch(text, ASSIGNMENT, ([, name = ""], start) => {
    const end = isQuote(text[start]) ? closingQuote(text, start) : start;
    const [statement = ""] = text.slice(start, start + REACH).split(/[;\n]/, 1);
    if (looksSensitive(end > start ? statement.slice(0, end - start) : statement)) {
      sensitive.add(name);
    }
    if (end > start) finds.assigned(name, text.slice(start + 1, end));
    return end;
  });
  return sensitive;
}

/** Which argument is typed, and the code that says into what. */
function rolesOf(args: Argument[], lead: string): { field: string; typed?: Argument } {
  const [first, second] = args.filter(({ source }) => !/^(?:\{|\d+$|\w+ ?=[^=>]|$)/.test(source));
  const statement = lead.split(/;|\n(?!\s*\.)|\\n(?!\s*\.)/).at(-1)!;
  const hasLocator = /(?:\)|keyboard)\s*\.$/.test(statement);
  if (first && second && !hasLocator && !/^opt(?:ion)?s$/i.test(second.source)) {
    return { field: first.source.slice(0, REACH), typed: second };
  }
  // The keyboard types into whatever the code before it clicked.
  const usesFocus = !/\.\s*$/.test(statement) || /(?:keyboard|computer)\s*\.$/.test(statement);
  return { field: usesFocus ? lead : statement, typed: first };
}

/** Reads arguments up to the closing parenthesis, the next typing call or the end of the text. */
function argumentsAt(text: string, open: number): { args: Argument[]; end: number } {
  const args: Argument[] = [];
  let literals: Argument["literals"] = [];
  let source = "";
  let from = open;
  let depth = 0;
  let at = open;
  const finish = (): void => {
    args.push({ source: (source + text.slice(from, at)).trim(), literals });
    [source, from, literals] = ["", at + 1, []];
  };
  for (; at < text.length; at++) {
    const char = text[at]!;
    // Escaped code is read in the next view of the text, where it is plain.
    if (char === "\\" || matchAt(text, SHELL_QUOTE, at)) return { args: [], end: at };
    if (isQuote(char)) {
      literals.push([at + 1, (at = closingQuote(text, at))]);
    } else if (char === "/" && "/*".includes(text[at + 1] ?? " ") && before(text, at, 1) !== ":") {
      source += text.slice(from, at);
      from = endOfComment(text, at);
      at = from - 1;
    } else if ("([{".includes(char)) depth++;
    else if (")]}".includes(char) && depth-- === 0) break;
    else if (char === "," && depth === 0) finish();
    else if (matchAt(text, NESTED_CALL, at)) break;
  }
  finish();
  return { args, end: Math.min(at, text.length) };
}

function endOfComment(text: string, start: number): number {
  if (text[start + 1] === "/") return endOfLine(text, start);
  const close = text.indexOf("*/", start + 2);
  return close < 0 ? text.length : close + 2;
}
