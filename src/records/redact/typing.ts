/** Text that code types into a page: `fill`, `type`, their kin, and `.value =`. */
import { looksSensitive } from "./names.js";
import { maskTyped, type Scan } from "./rule.js";
import { before, closingQuote, eachMatch } from "./syntax.js";
import { endOfGroup, endOfLine, isQuote, matchAt } from "./syntax.js";

const VERB =
  "(?:fill|type|press_?[sS]equentially|insert_?[tT]ext|fill_?[iI]nput|type_?[tT]ext|send_?[kK]eys)";
/** Groups: a call that types, and one that moves the focus. With neither, a value is being set. */
const ACTION = new RegExp(
  `(?<![A-Za-z\\d_$])(?:(${VERB})|((?:dbl)?click|tap|focus|goto)) ?\\(|\\.value {0,4}=(?!=) {0,4}`,
  "g",
);
const NESTED_CALL = new RegExp(`(?<![A-Za-z\\d_$])${VERB} ?\\(`, "y");
const ASSIGNMENT =
  /(?<![\w$])([A-Za-z_$][\w$]{0,40})(?:: ?string)? {0,4}= {0,4}(?=["'`{]|(?:await )?(?:page|document)\.)/g;
const PROPERTY = /(?<![\w$])([\w$]{1,40})["']? {0,4}: {0,4}(?=["'`])/g;
const EXPRESSION = /[\w$.]{0,200}/y;
const SHELL_QUOTE = /'"'"'|'\\''/y;
/** A variable, and the last property read from it. */
const VARIABLE = /^([A-Za-z_$][\w$]*)(?:\??\.([\w$]+)|\[["']([\w$]+)["']\]){0,8}$/;

/** How far before a call its field may be named. */
const REACH = 240;

interface Argument {
  /** Without comments or the space around it. */
  source: string;
  /** The insides of its string literals. */
  literals: [number, number][];
}

export function findTyping(text: string, scan: Scan): void {
  const { page } = scan;
  const variables = findAssignments(text, scan);
  const isSensitive = (field: string): boolean =>
    looksSensitive(field) ||
    page.isSensitive(field) ||
    (field.match(/[\w$]+/g) ?? []).some((word) => variables.has(word));
  let previous = { end: 0, isClick: false };
  eachMatch(text, ACTION, ({ index, 1: verb, 2: move }, open) => {
    const lead = text.slice(Math.max(previous.end, index - REACH), index);
    const statement = lead.split(/;|\n(?!\s*\.)|\\n(?!\s*\.)/).at(-1)!;
    if (move) {
      const [target = ""] = text.slice(open, open + REACH).split(/[;\n)]/, 1);
      // Only the code or a comment before it says what a click on coordinates is for.
      const field = (/^\s*\d|^\s*\{\s*x\b/.test(target) ? lead : statement) + " " + target;
      page.hasSensitiveFocus = move !== "goto" && isSensitive(field);
      previous = { end: open + target.length, isClick: true };
      return;
    }
    const { args, end } = verb ? argumentsAt(text, open) : valueAt(text, open);
    const { field, typed } = verb ? rolesOf(args, statement) : { field: statement, typed: args[0] };
    const isSecret =
      field === null
        ? page.hasSensitiveFocus || (!previous.isClick && isSensitive(lead))
        : isSensitive(field);
    previous = { end, isClick: false };
    if (!typed) return end;
    if (verb && field !== null) page.hasSensitiveFocus = isSecret;
    if (isSecret || scan.strict) maskArgument(text, typed, isSecret, scan);
    return end;
  });
}

function maskArgument(text: string, typed: Argument, isSecret: boolean, scan: Scan): void {
  const source = /^`\$\{(.*)\}`$/.exec(typed.source)?.[1] ?? typed.source;
  const [, variable, dotted, indexed] = VARIABLE.exec(source.replace(/\.\w+\(\)$/, "")) ?? [];
  const property = dotted ?? indexed;
  if (variable) scan.typed(property ? `${variable}.${property}` : variable);
  if (variable && indexed) return;
  for (const literal of typed.literals) maskTyped(text, literal, isSecret, scan);
}

/** Reports variables given text. Returns those that hold a sensitive field's selector or locator. */
function findAssignments(text: string, scan: Scan): Set<string> {
  const sensitive = new Set<string>();
  let objectEnd = 0;
  eachMatch(text, ASSIGNMENT, ({ index, 1: name = "" }, start) => {
    if (text[start] === "{") {
      if (start < objectEnd) return;
      objectEnd = endOfGroup(text, start);
      return findProperties(name, text.slice(start, objectEnd), scan);
    }
    const end = isQuote(text[start]) ? closingQuote(text, start) : start;
    const [statement = ""] = text.slice(start, start + REACH).split(/[;\n]/, 1);
    if (looksSensitive(end > start ? statement.slice(0, end - start) : statement)) {
      sensitive.add(name);
    }
    const owner = /[\w$]+\.$/.exec(before(text, index, 40))?.[0] ?? "";
    // A property of `globalThis` may be read back without its owner.
    for (const variable of end > start ? new Set([name, owner + name]) : []) {
      scan.assigned(variable, text.slice(start + 1, end));
    }
    return end;
  });
  return sensitive;
}

function findProperties(variable: string, object: string, scan: Scan): void {
  eachMatch(object, PROPERTY, ([, name = ""], open) => {
    const close = closingQuote(object, open);
    scan.assigned(`${variable}.${name}`, object.slice(open + 1, close));
    return close;
  });
}

/** Which argument is typed, and the code that says into what: null for the focused field. */
function rolesOf(args: Argument[], statement: string): { field: string | null; typed?: Argument } {
  const [first, second] = args.filter(({ source }) => !/^(?:\{|\d+$|\w+ ?=[^=>]|$)/.test(source));
  const hasLocator = /(?:\)|keyboard)\s*\.$/.test(statement);
  if (first && second && !hasLocator && !/^opt(?:ion)?s$/i.test(second.source)) {
    return { field: first.source.slice(0, REACH), typed: second };
  }
  const usesFocus = !/\.\s*$/.test(statement) || /(?:keyboard|computer)\s*\.$/.test(statement);
  return { field: usesFocus ? null : statement, typed: first };
}

/** Reads the literal or variable after an equals sign. */
function valueAt(text: string, start: number): { args: Argument[]; end: number } {
  if (!isQuote(text[start])) {
    const source = matchAt(text, EXPRESSION, start)![0];
    return { args: [{ source, literals: [] }], end: start };
  }
  const end = closingQuote(text, start);
  return { args: [{ source: text.slice(start, end + 1), literals: [[start + 1, end]] }], end };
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
