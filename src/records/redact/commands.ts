/** Secrets on a command line: `--password PW`, `sshpass -p PW` and `curl -u bob:PW`. */
import { sensitivityOfKey } from "./names.js";
import { maskValue, type Scan } from "./rule.js";
import { before, closingQuote, eachMatch, firstIndex, isQuote, matchAt } from "./syntax.js";

const FLAG = /(?<![\w-])--([a-z][\w-]{1,40}) {1,8}/gi;
const PASSWORD_FLAG = /\bsshpass -p ?|\b(?:mysql|mariadb)\w{0,8} (?:[^\n;|&]{0,200}? )?-p(?=\S)/g;
const LOGIN_FLAG = /(?<![\w-])(?:-[a-zA-Z]{0,4}u {0,8}|--(?:proxy-)?user[ =])/g;
/** The next flag, a variable, a placeholder, or a sentence about the flag. */
const NO_VALUE =
  /[-<|&>]|\\+["']|["']?\$[{(A-Z]|\[redacted[\]-]|(?:is|to|or|and|was|must|needs|flag|option)\s/y;
const END_OF_ARGUMENT = /\s|\\[nr]|;(?=\s)|\\{0,31}["'](?=[,)}\]\s]|$)/g;

/** How far before its login `curl` may stand. Other programs have other uses for `-u`. */
const REACH = 1_000;

export function findCommands(text: string, scan: Scan): void {
  eachMatch(text, FLAG, ([, name = ""], at) => {
    const kind = sensitivityOfKey(name, scan.strict);
    if (!kind || matchAt(text, NO_VALUE, at)) return;
    return maskValue(text, argumentAt(text, at), kind, scan);
  });
  eachMatch(text, PASSWORD_FLAG, (_, at) => {
    if (!matchAt(text, NO_VALUE, at))
      return maskValue(text, argumentAt(text, at), "password", scan);
  });
  if (!text.includes("curl")) return;
  eachMatch(text, LOGIN_FLAG, ({ index }, at) => {
    if (!before(text, index, REACH).includes("curl")) return;
    const [start, end] = argumentAt(text, at);
    const colon = text.slice(start, end).indexOf(":");
    if (colon < 0) return end;
    // Some APIs take their key as the user, with no password.
    const hasPassword = start + colon + 1 < end;
    const secret = hasPassword ? ([start + colon + 1, end] as const) : ([start, end - 1] as const);
    maskValue(text, secret, "password", scan);
    return end;
  });
}

function argumentAt(text: string, at: number): [number, number] {
  return isQuote(text[at])
    ? [at + 1, closingQuote(text, at)]
    : [at, firstIndex(text, END_OF_ARGUMENT, at)];
}
