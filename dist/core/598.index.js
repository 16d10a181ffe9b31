export const id = 598;
export const ids = [598];
export const modules = {

/***/ 50598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BN: () => (/* binding */ Survey),
/* harmony export */   Dh: () => (/* binding */ looksSensitive),
/* harmony export */   Pr: () => (/* binding */ fieldDescribedIn),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   XN: () => (/* binding */ searchForSecrets),
/* harmony export */   _5: () => (/* binding */ isIdentifier),
/* harmony export */   jh: () => (/* binding */ isDistinctive),
/* harmony export */   lY: () => (/* binding */ createRedactor),
/* harmony export */   ov: () => (/* binding */ sensitivityOfKey),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
// src/records/redact/env.ts
var MIN_LENGTH = 6;
var SECRET_NAME = /API_?KEY|TOKEN(?!IZER)|SECRET|PASSW(?:OR)?D|PASSPHRASE|(?:PRIVATE|ACCESS)_KEY|CREDENTIAL/i;
var SETTING_NAME = /(?:^|_)(?:MODEL|MODEL_NAME|API_TYPE|PROVIDER|PROJECT|REGION|VERSION|EFFORT|REPO|REPOSITORY)$/i;
var BASE_URL_NAME = /(?:BASE_URL|API_URL|APP_URL|API_BASE|ENDPOINT)$/i;
function secretsIn(env, names = []) {
  const values = Object.entries(env).flatMap(([name, raw]) => {
    const value = raw?.trim() ?? "";
    const isSecret = SECRET_NAME.test(name) ? !isTokenCount(name, value) : names.includes(name) && !isSetting(name, value);
    const password = /^[a-z][a-z\d+]*:\/\/[^\s/:@]*:([^\s/]+)@/i.exec(value)?.[1];
    return [isSecret ? value : "", password ?? ""];
  });
  return [...new Set(values.filter((value) => value.length >= MIN_LENGTH))];
}
function isTokenCount(name, value) {
  return /TOKENS|TOKEN_LIMIT/i.test(name) && /^\d+$/.test(value);
}
function isSetting(name, value) {
  return SETTING_NAME.test(name) || BASE_URL_NAME.test(name) && /^https?:[^@?#]+$/.test(value);
}

// src/records/redact/finds.ts
var MASK = "[redacted]";
function eachMatch(text, pattern, visit) {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const end = pattern.lastIndex;
    pattern.lastIndex = visit(match, end) ?? end;
  }
}
function matchAt(text, pattern, index) {
  pattern.lastIndex = index;
  return pattern.exec(text);
}
function isDistinctive(value) {
  return value.length >= 6 && /[\d!#$%*+=@^_~]/.test(value) && !/^\d{4}-\d\d-\d\d/.test(value);
}
function maskTyped(text, [start, end], isSensitive, finds) {
  const value = text.slice(start, end);
  finds.mask(start, end);
  if (isSensitive || isDistinctive(value)) finds.echo(value);
}

// src/records/redact/names.ts
var SECRET_ENDINGS = `
  passw(?:or)?d pass_phrase pass_code secret token credentials? cookies? authorization jwt
  (?:api|private|secret|access|signing|encryption)_keys? (?:access|refresh|auth|api)_tokens
  passwords secrets (?:session|replay)_id (?:cdp|cdp_ws|ws|viewer|live_view|replay_view)_url
  (?:card|account|routing|transit|licen[cs]e)_(?:number|num|no) (?:credit|debit|health)_cards?
  passport(?:_number|_no)? drivers?_licen[cs]e social_(?:security|insurance)(?:_number)?
  (?:security|verification|one_time)_code`;
var SECRET_WORDS = `pwd pin otp cvv cvc ssn sin iban tax_id cc_number`;
var PERSONAL_WORDS = `
  e_mail (?:tele)?phone(?:_number)? mobile(?:_number)? address(?:es)? address_line street
  (?:postal|post|zip)_code zip (?:first|middle|last|full|legal|given|family)_name surname
  date_of_birth birth_date dob`;
function anyOf(words) {
  return words.trim().split(/\s+/).join("|").replaceAll("_", "[ _.-]?");
}
var SUFFIX = "(?:[_-]?(?:confirmation|confirm|value|hash|\\d))?";
var FIELD_NAME = `(?:(${anyOf(SECRET_ENDINGS)})|(${anyOf(SECRET_WORDS)})|(${anyOf(PERSONAL_WORDS)}))` + SUFFIX;
function sensitivityOf(match, strict) {
  if (match[1]) return "secret";
  if (match[2] === "PWD" || !startsWord(match.input, match.index)) return null;
  return match[2] ? "secret" : strict ? "personal" : null;
}
var KEY = new RegExp(`${FIELD_NAME}$`, "i");
function sensitivityOfKey(key, strict) {
  const match = KEY.exec(key);
  return match && sensitivityOf(match, strict);
}
var LABEL = new RegExp(
  `${anyOf(SECRET_ENDINGS)}|(?<![a-z])(?:${anyOf(SECRET_WORDS)}|pass|pw)(?![a-z])`,
  "i"
);
function looksSensitive(label) {
  return LABEL.test(label.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
}
function startsWord(text, index) {
  return /^[^a-zA-Z]|^[a-z][A-Z]/.test((text[index - 1] ?? " ") + text[index]);
}

// src/records/redact/syntax.ts
function isQuote(char) {
  return char === '"' || char === "'" || char === "`";
}
function closingQuote(text, open) {
  const quote = text[open];
  for (let at = open + 1; at < text.length; at++) {
    const char = text[at];
    if (char === "\\") at++;
    else if (char === quote || char === "\n" && quote !== "`") return at;
  }
  return text.length;
}
function endOfGroup(text, open) {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    const char = text[at];
    if (char === "\\") at++;
    else if (isQuote(char)) at = closingQuote(text, at);
    else if (char === "{" || char === "[") depth++;
    else if ((char === "}" || char === "]") && --depth === 0) return at + 1;
  }
  return text.length;
}
var LINE_END = /[\r\n]|\\[nr]/g;
function endOfLine(text, from) {
  return firstIndex(text, LINE_END, from);
}
function firstIndex(text, pattern, from) {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}
function before(text, index, length) {
  return text.slice(Math.max(0, index - length), index);
}

// src/records/redact/fields.ts
var FIELD = new RegExp(
  `${FIELD_NAME}(?:\\*\\*|\`)?(["']?)\\]?([ \\t]{0,40}(?::(?!:|//)|=>|=(?!=))(?:\\*\\*(?= ))?[ \\t]*| is:? )`,
  "gi"
);
var NOTHING = /(?:true|false|null|none|undefined|\[ref=\w+\])(?![^\s,;)}\]"'\\])|[\r\n]|\\[nr]|$/iy;
var VARIABLE_NAME = /\$\{\{? ?[\w.]+ ?\}|(?:\$|process\.env\.)?(?:[A-Z]{1,20}_){1,5}(?:KEY|TOKEN|SECRET|PASSWORD)\b/y;
var REMARK = /(?:not (?:set|found)|missing|unset|required|needed|await)(?![\w!#$%*+=@^~-])/y;
var SENTENCE = /(?:set|ok|is|no|for|the|must|has|optional)(?![\w!#$%*+=@^~-])/y;
var NUMBER = /-?\d[\d.]*(?=\s{0,80}[,}\]])/y;
var VALUE_ON_NEXT_LINE = /\s{1,200}(?=["{[])/y;
var CLOSE = String.raw`["'](?=[,)}\]]|$)`;
var END_OF_QUERY_VALUE = /[\s&#"<>\\]|'(?=[\s,)}\]]|$)/g;
var END_OF_WORD = new RegExp(String.raw`\s|\\[nr]|[,;](?=\s)|${CLOSE}`, "g");
var END_OF_CLAUSE = new RegExp(String.raw`[\r\n]|\\[nr]|[,;.](?= )| \}|${CLOSE}`, "g");
var DISTINCTIVE_PARTS = /"([^"\n]{6,200})"|'([^'\n]{6,200})'|[=:] ?([^\s;,"'{}[\]]{8,200})/g;
function findFields(text, finds) {
  let groupEnd = 0;
  eachMatch(text, FIELD, (match, afterSign) => {
    const kind = sensitivityOf(match, finds.strict);
    if (!kind) return match.index + 1;
    const start = afterSign + (match[4] ? skippedLines(text, afterSign) : 0);
    if (holdsNoValue(match, start)) return;
    if (isQuote(text[start])) return maskValue(text, start + 1, closingQuote(text, start), finds);
    if (matchAt(text, /\\+["']/y, start)) return;
    if (!opensGroup(text, start)) return maskBare(match, start, kind, finds);
    if (start < groupEnd) return;
    groupEnd = endOfGroup(text, start);
    finds.mask(start, groupEnd);
    if (kind === "secret") echoParts(text.slice(start, groupEnd), finds);
    if (!match[4] && matchAt(text, /[^\s,;.)}\]"'\\]/y, groupEnd)) {
      return maskValue(text, start, firstIndex(text, END_OF_WORD, groupEnd), finds);
    }
  });
}
function holdsNoValue(match, start) {
  const { input: text, 0: name, 5: sign = "" } = match;
  if (text.startsWith(MASK, start) || matchAt(text, NOTHING, start)) return true;
  if (matchAt(text, VARIABLE_NAME, start) || matchAt(text, REMARK, start)) return true;
  const isAboutVariable = sign.startsWith(": ") && /^[A-Z_]+:/.test(name);
  return isAboutVariable && !!matchAt(text, SENTENCE, start) || isOnlyLabel(match, start);
}
function skippedLines(text, index) {
  return matchAt(text, VALUE_ON_NEXT_LINE, index)?.[0].length ?? 0;
}
function opensGroup(text, index) {
  return text[index] === "{" || text[index] === "[";
}
function isOnlyLabel({ input: text, index, 4: nameQuote }, start) {
  if (nameQuote || !isQuote(text[start]) || /[^\s,:;)}\]\\]/.test(text[start + 1] ?? "")) {
    return false;
  }
  const lead = before(text, index, 60);
  const open = lead.lastIndexOf(text[start]);
  return open >= 0 && /^(?:\w[\w *'-]*)?$/.test(lead.slice(open + 1));
}
function maskBare(match, start, kind, finds) {
  const text = match.input;
  const firstWord = (limit) => text.slice(start, limit).split(/\s/, 1)[0];
  if (match[5].startsWith(" is") && !isDistinctive(firstWord(start + 200))) return start;
  const end = endOfBare(match, start, kind);
  const word = firstWord(end);
  if (kind === "secret") {
    if (isDistinctive(word)) finds.echo(word.replace(/["'`.,;]{1,3}$/, ""));
    echoParts(text.slice(start, end), finds);
  }
  return maskValue(text, start, end, finds);
}
function endOfBare(match, start, kind) {
  const { input: text, index, 1: name = "", 4: nameQuote, 5: sign } = match;
  const number = nameQuote ? matchAt(text, NUMBER, start) : null;
  if (number) return start + number[0].length;
  const lead = before(text, index, 40);
  if (sign === "=" && /[?&#][\w.-]*$/.test(lead))
    return firstIndex(text, END_OF_QUERY_VALUE, start);
  const opensLine = /\n[ \t>*-]*[\w.-]*$/.test(index <= 40 ? `
${lead}` : lead);
  const wordEnd = firstIndex(text, END_OF_WORD, start);
  const word = text.slice(start, wordEnd);
  const looksWhole = kind === "secret" && word.length >= 7 && isDistinctive(word);
  const isCommand = sign === "=" && (looksWhole || !!matchAt(text, / [\w-]{1,40}=/y, wordEnd));
  if (/^cookie$/i.test(name) || opensLine && !isCommand) return endOfLine(text, start);
  const isOneWord = sign === "=" || looksWhole;
  return isOneWord ? wordEnd : firstIndex(text, END_OF_CLAUSE, wordEnd);
}
function maskValue(text, start, end, finds) {
  finds.mask(start, end);
  finds.echo(text.slice(start, end));
  return end;
}
function echoParts(value, finds) {
  for (const [, ...groups] of value.matchAll(DISTINCTIVE_PARTS)) {
    const part = groups.find(Boolean);
    if (isIdentifier(part)) finds.echo(part);
  }
}
function isIdentifier(value) {
  return /\d/.test(value) && isDistinctive(value);
}

// src/records/redact/inputs.ts
var ARIA_BOX = /\b(?:textbox|searchbox|combobox|spinbutton)((?: "[^\n]{0,200}?")?(?: \[[^\]\n]{0,60}\]){0,8})(?:'?:(?: |(?=\r?\n))| value=)/g;
var ARIA_CHILD = /(?:\r?\n {1,200}- \/placeholder: [^\n]{0,300})?\r?\n {1,200}- text: /y;
var LAST_IN_LINE = /.?(?:[\r\n]|\\[nr]|$)/y;
var HTML_INPUT = /<input\b[^<>]{0,400}?\svalue=(?=["'])/gi;
var VALUE_KEY = /\b(text|value)["']?\s{0,4}:\s{0,4}(?=["'`])/g;
var TARGET_KEYS = "element|selector|locator|target|field|ref";
var INPUT_KEYS = `${TARGET_KEYS}|name|label|type|id|placeholder|autocomplete`;
var describedBy = (keys) => new RegExp(`(?:${keys})["']?\\s{0,4}:\\s{0,4}(["'\`])(.{0,200}?)(?<!\\\\)\\1`, "gi");
var DESCRIPTIONS = { text: describedBy(TARGET_KEYS), value: describedBy(INPUT_KEYS) };
var TYPING_ACTION = /type(?:_?text)?["']?\s*[(:]\s*$|["']type(?:_text)?["']\s*,/i;
var REACH = 300;
function findInputs(text, finds) {
  const take = (start, end, isSensitive) => {
    if (isSensitive || finds.strict) maskTyped(text, [start, end], isSensitive, finds);
    return end;
  };
  eachMatch(text, ARIA_BOX, ([, label = ""], afterLabel) => {
    const start = afterLabel + (matchAt(text, ARIA_CHILD, afterLabel)?.[0].length ?? 0);
    const isSensitive = looksSensitive(label);
    if (!isSensitive && !finds.strict) return;
    const close = isQuote(text[start]) ? closingQuote(text, start) : start;
    const isQuoted = close > start && (text[afterLabel - 1] === "=" || matchAt(text, LAST_IN_LINE, close));
    return isQuoted ? take(start + 1, close, isSensitive) : take(start, endOfLine(text, start), isSensitive);
  });
  eachMatch(text, HTML_INPUT, ([tag], open) => {
    const close = closingQuote(text, open);
    const [rest = ""] = text.slice(close, close + REACH).split(">", 1);
    return take(open + 1, close, looksSensitive(tag + rest));
  });
  eachMatch(text, VALUE_KEY, ({ index, 1: key }, open) => {
    const close = closingQuote(text, open);
    const lead = before(text, index, REACH);
    const brace = lead.lastIndexOf("{");
    const [rest = ""] = text.slice(close + 1, close + REACH).split("}", 1);
    const siblings = `${lead.slice(brace + 1)} ${rest}`;
    const field = fieldDescribedIn(siblings, key);
    const isTyped = field !== null || finds.strict && (TYPING_ACTION.test(siblings) || TYPING_ACTION.test(before(lead, brace, 20)));
    return isTyped ? take(open + 1, close, looksSensitive(field ?? "")) : close;
  });
}
function fieldDescribedIn(siblings, key) {
  const descriptions = [];
  eachMatch(siblings, DESCRIPTIONS[key], (match) => void descriptions.push(match[2]));
  return descriptions.length > 0 ? descriptions.join(" ") : null;
}

// src/records/redact/shapes.ts
var SHAPES = [
  /\b(?:[Bb]earer|BEARER)[ \t]{1,8}((?![a-z]{1,12}\b(?![.~+/=-]\w))[\w.~+/=-]{6,})/g,
  /(?<![\w-])(eyJ[\w-]{4,}\.[\w-]{3,}(?:\.[\w-]+)?)/g,
  /(?<![A-Za-z\d])((?:sk|pk|bt|kapi|whsec)[-_][\w-]{12,}(?:\.[\w-]{8,})?)/g,
  /(?<![A-Za-z\d])((?:gh[pousr]_|github_pat_|xox[abprs]-|AIza)[\w-]{20,}|AKIA[A-Z\d]{16})/g,
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,40}-----|$))/g,
  /\/browser\/live\/([^\s/?#"'`\\)<>]+)/g,
  /[?&#;](?:auth|code|sig|signature|X-Amz-Signature)=([^\s&#"'`\\<>)]+)/gi
];
var LOGIN = /:\/\/([^\s/"?#:]*(?::[^\s/"]*)?)@/g;
var DOMAIN = new RegExp("@[\\p{L}\\d][\\p{L}\\d.-]{0,200}\\.(\\p{L}{2,24})", "gu");
var MAILBOX_CHAR = /[\p{L}\d._%+-]/u;
var FILE_ENDING = /^(?:png|jpe?g|gif|webp|avif|svg|js|css)$/;
function findShapes(text, finds) {
  for (const shape of SHAPES) {
    eachMatch(text, shape, ([, secret = ""], end) => {
      finds.mask(end - secret.length, end);
      if (secret.length >= 12 || isDistinctive(secret)) finds.echo(secret);
    });
  }
  if (!text.includes("@")) return;
  const loginEnds = /* @__PURE__ */ new Set();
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
function mailboxStart(text, atSign) {
  let start = atSign;
  while (start > 0 && MAILBOX_CHAR.test(text[start - 1])) start--;
  const isEscape = before(text, start, 1) === "\\" && "nrt".includes(text[start]);
  return isEscape ? start + 1 : start;
}

// src/records/redact/typing.ts
var VERB = "(?:fill|type|press_?[sS]equentially|insert_?[tT]ext|fill_?[iI]nput|type_?[tT]ext|send_?[kK]eys)";
var CALL = new RegExp(`(?<![A-Za-z\\d_$])${VERB} ?\\(`, "g");
var NESTED_CALL = new RegExp(`(?<![A-Za-z\\d_$])${VERB} ?\\(`, "y");
var ASSIGNMENT = /(?<![\w$])([A-Za-z_$][\w$]{0,40}) {0,4}= {0,4}(?=["'`]|(?:await )?page\.)/g;
var SHELL_QUOTE = /'"'"'|'\\''/y;
var VARIABLE = /^[A-Za-z_$][\w$]*$/;
var REACH2 = 240;
function findTyping(text, finds) {
  const sensitiveVariables = findAssignments(text, finds);
  let previousCall = 0;
  eachMatch(text, CALL, ({ index }, open) => {
    const { args, end } = argumentsAt(text, open);
    const lead = text.slice(Math.max(previousCall, index - REACH2), index);
    previousCall = end;
    const { field, typed } = rolesOf(args, lead);
    if (!typed) return end;
    const isSensitive = looksSensitive(field) || (field.match(/[\w$]+/g) ?? []).some((word) => sensitiveVariables.has(word));
    if (!isSensitive && !finds.strict) return end;
    for (const literal of typed.literals) maskTyped(text, literal, isSensitive, finds);
    const variable = /^`\$\{(.*)\}`$/.exec(typed.source)?.[1] ?? typed.source;
    if (VARIABLE.test(variable)) finds.typed(variable);
    return end;
  });
}
function findAssignments(text, finds) {
  const sensitive = /* @__PURE__ */ new Set();
  eachMatch(text, ASSIGNMENT, ([, name = ""], start) => {
    const end = isQuote(text[start]) ? closingQuote(text, start) : start;
    const [statement = ""] = text.slice(start, start + REACH2).split(/[;\n]/, 1);
    if (looksSensitive(end > start ? statement.slice(0, end - start) : statement)) {
      sensitive.add(name);
    }
    if (end > start) finds.assigned(name, text.slice(start + 1, end));
    return end;
  });
  return sensitive;
}
function rolesOf(args, lead) {
  const [first, second] = args.filter(({ source }) => !/^(?:\{|\d+$|\w+ ?=[^=>]|$)/.test(source));
  const statement = lead.split(/;|\n(?!\s*\.)|\\n(?!\s*\.)/).at(-1);
  const hasLocator = /(?:\)|keyboard)\s*\.$/.test(statement);
  if (first && second && !hasLocator && !/^opt(?:ion)?s$/i.test(second.source)) {
    return { field: first.source.slice(0, REACH2), typed: second };
  }
  const usesFocus = !/\.\s*$/.test(statement) || /(?:keyboard|computer)\s*\.$/.test(statement);
  return { field: usesFocus ? lead : statement, typed: first };
}
function argumentsAt(text, open) {
  const args = [];
  let literals = [];
  let source = "";
  let from = open;
  let depth = 0;
  let at = open;
  const finish = () => {
    args.push({ source: (source + text.slice(from, at)).trim(), literals });
    [source, from, literals] = ["", at + 1, []];
  };
  for (; at < text.length; at++) {
    const char = text[at];
    if (char === "\\" || matchAt(text, SHELL_QUOTE, at)) return { args: [], end: at };
    if (isQuote(char)) {
      literals.push([at + 1, at = closingQuote(text, at)]);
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
function endOfComment(text, start) {
  if (text[start + 1] === "/") return endOfLine(text, start);
  const close = text.indexOf("*/", start + 2);
  return close < 0 ? text.length : close + 2;
}

// src/records/redact/values.ts
var MIN_SECRET_LENGTH = 4;
function searchFor(values) {
  const root = trieOf(values);
  if (!root.next) return () => {
  };
  const step = (from, code) => {
    for (let state = from; state; state = state.fallback) {
      const next = state.next?.get(code);
      if (next) return next;
    }
    return root;
  };
  const queue = [root];
  for (const state of queue) {
    for (const [code, child] of state.next ?? []) {
      child.fallback = step(state.fallback, code);
      child.length ||= child.fallback.length;
      queue.push(child);
    }
  }
  return (text, found) => {
    let state = root;
    for (let at = 0; at < text.length; at++) {
      state = step(state, text.charCodeAt(at));
      if (state.length > 0) found(at + 1 - state.length, at + 1);
    }
  };
}
function trieOf(values) {
  const root = { next: null, fallback: null, length: 0 };
  for (const value of values) {
    let state = root;
    for (let at = 0; at < value.length; at++) {
      const [edges, code] = [state.next ??= /* @__PURE__ */ new Map(), value.charCodeAt(at)];
      if (!edges.has(code)) edges.set(code, { next: null, fallback: null, length: 0 });
      state = edges.get(code);
    }
    state.length = value.length;
  }
  return root;
}
function formsOf(value) {
  if (value.length < MIN_SECRET_LENGTH) return [];
  const markup = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const attribute = markup.replaceAll('"', "&quot;");
  const forms = [
    value,
    value.replaceAll(" ", "+"),
    value.replaceAll("'", `'"'"'`),
    value.replaceAll("'", `'\\''`),
    markup,
    attribute,
    attribute.replaceAll("'", "&#39;"),
    attribute.replaceAll("'", "&#x27;"),
    ...base64Forms(value)
  ];
  return [...new Set(forms)];
}
function base64Forms(value) {
  const bytes = Buffer.from(value);
  const inside = [0, 1, 2].map(
    (offset) => Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  );
  const alone = bytes.toString("base64");
  return [alone, alone.replace(/=+$/, ""), ...inside].filter((form) => form.length >= 7).flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")]);
}

// src/records/redact/views.ts
var MAX_ESCAPE_LAYERS = 5;
var MAX_PERCENT_LAYERS = 2;
var ESCAPE = /'"'"'|'\\''|\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[nrt\\"'`/$])/g;
var PERCENT = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi;
var CONTROLS = { n: "\n", r: "\r", t: "	" };
function* viewsOf(text) {
  let view = { text, origin: (index) => index };
  yield view;
  for (const [pattern, decode, layers] of [
    [ESCAPE, unescaped, MAX_ESCAPE_LAYERS],
    [PERCENT, percentDecoded, MAX_PERCENT_LAYERS]
  ]) {
    for (let layer = 0; layer < layers; layer++) {
      const next = decoded(view, pattern, decode);
      if (!next) break;
      yield view = next;
    }
  }
}
function unescapedOnce(text) {
  return text.replace(ESCAPE, unescaped);
}
function unescaped(escape) {
  if (escape[0] === "'") return "'";
  if (escape.length > 2) return String.fromCharCode(parseInt(escape.slice(2), 16));
  return CONTROLS[escape[1]] ?? escape[1];
}
function percentDecoded(bytes) {
  return Buffer.from(bytes.replaceAll("%", ""), "hex").toString();
}
function decoded(outer, pattern, decode) {
  const ends = [0];
  const lost = [0];
  const text = outer.text.replace(pattern, (match, index) => {
    const plain = decode(match);
    const lostBefore = lost.at(-1);
    ends.push(index - lostBefore + plain.length);
    lost.push(lostBefore + match.length - plain.length);
    return plain;
  });
  if (ends.length === 1) return null;
  const { origin } = outer;
  return { text, origin: (index) => origin(index + lost[lastAtMost(ends, index)]) };
}
function lastAtMost(sorted, limit) {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = low + high + 1 >> 1;
    if (sorted[middle] <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}

// src/records/redact/survey.ts
var RULES = [findShapes, findFields, findTyping, findInputs];
var MAX_ECHO_LENGTH = 2e3;
var MAX_ECHO_TOTAL = 2e5;
var MAX_ENCODED_ECHO_TOTAL = 1e4;
var PLACEHOLDER = /^(?:\[redacted\]|[*•x.\s]+|\$\{.*\}|#?password|token|secret|string|number|required|optional|missing|invalid|expired|incorrect|unknown|hidden|empty|await|include|same-origin|omit|true|false|null|none|undefined)\.?$/i;
var Survey = class {
  constructor(known, strict) {
    this.known = known;
    this.strict = strict;
  }
  known;
  strict;
  spans = /* @__PURE__ */ new Map();
  echoes = /* @__PURE__ */ new Set();
  assigned = [];
  /** A REPL keeps its variables, so one call may type what another assigned. */
  typed = /* @__PURE__ */ new Set();
  echoTotal = 0;
  echoSearch;
  /** There were more secrets than can be followed, so an echo of one may be left. */
  get isOverwhelmed() {
    return this.echoTotal > MAX_ECHO_TOTAL;
  }
  read(text) {
    if (this.spans.has(text)) return;
    const spans = [];
    for (const view of viewsOf(text)) {
      const finds = {
        strict: this.strict,
        mask: (start, end) => addSpan(spans, view.origin(start), view.origin(end)),
        echo: (value) => this.echo(value),
        assigned: (variable, value) => void this.assigned.push([variable, value]),
        typed: (variable) => void this.typed.add(variable)
      };
      for (const rule of RULES) rule(view.text, finds);
      this.known(view.text, finds.mask);
    }
    this.spans.set(text, spans);
  }
  echo(whole) {
    const value = whole.slice(0, MAX_ECHO_LENGTH).trim();
    if (value.length < MIN_SECRET_LENGTH || this.isOverwhelmed) return;
    if (this.echoes.has(value) || PLACEHOLDER.test(value)) return;
    this.echoes.add(value);
    this.echoTotal += value.length;
    if (value.includes("\\")) this.echo(unescapedOnce(value));
    if (/^[\d ()+-]{9,40}$/.test(value)) this.echo(value.replace(/\D/g, ""));
  }
  mask(text) {
    this.echoSearch ??= this.searchForEchoes();
    const spans = [...this.spans.get(text)];
    for (const view of this.echoes.size > 0 ? viewsOf(text) : []) {
      this.echoSearch(view.text, (start, end) => {
        if (isInsideWord(view.text, start, end)) return;
        addSpan(spans, view.origin(start), view.origin(end));
      });
    }
    return masked(text, spans);
  }
  searchForEchoes() {
    for (const [variable, value] of this.assigned) {
      if (this.typed.has(variable)) this.echo(value);
    }
    const values = [...this.echoes];
    return searchFor(this.echoTotal > MAX_ENCODED_ECHO_TOTAL ? values : values.flatMap(formsOf));
  }
};
function isInsideWord(text, start, end) {
  if (end - start >= 6) return false;
  const joins = (pair) => /^(?:\d\d|[a-z][a-z])$/i.test(pair);
  return joins(text.slice(Math.max(0, start - 1), start + 1)) || joins(text.slice(end - 1, end + 1));
}
function addSpan(spans, start, end) {
  const last = spans.at(-1);
  if (last && start >= last[0] && start <= last[1])
    spans[spans.length - 1] = [last[0], Math.max(last[1], end)];
  else if (end > start) spans.push([start, end]);
}
function masked(text, spans) {
  const parts = [];
  let done = -1;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start > done) parts.push(text.slice(Math.max(done, 0), start), MASK);
    done = Math.max(done, end);
  }
  return parts.join("") + text.slice(Math.max(done, 0));
}

// src/records/redact/index.ts
function createRedactor(options) {
  let known;
  return {
    text: (text) => {
      known ??= searchForSecrets(options.secrets);
      const survey = new Survey(known, options.strict ?? false);
      survey.read(text);
      return survey.mask(text);
    }
  };
}
var latest;
function searchForSecrets(secrets) {
  const key = JSON.stringify(secrets);
  if (latest?.key !== key) latest = { key, search: searchFor(secrets.flatMap(formsOf)) };
  return latest.search;
}




/***/ })

};
