/** Redacts texts that belong together: a secret found in one of them is masked in all. */
import { findCommands } from "./commands.js";
import { findComparisons } from "./comparisons.js";
import { findFields, findSetters, findUnsigned } from "./fields.js";
import { Page, type Scan, type Rule } from "./rule.js";
import { findInputs } from "./inputs.js";
import { findInstructions } from "./instructions.js";
import { isMask, MASK, type Numbering } from "./placeholders.js";
import { findAddresses, findCards, findCookies, findKeys } from "./shapes.js";
import { findCells } from "./tables.js";
import { findTyping } from "./typing.js";
import { formsOf, isShortWord, MIN_SECRET_LENGTH, searchFor, type Search } from "./values.js";
import { findVendorKeys } from "./vendors.js";
import { unescapedOnce, viewsOf } from "./views.js";

const RULES: Rule[] = [
  findVendorKeys,
  findKeys,
  findAddresses,
  findCookies,
  findFields,
  findSetters,
  findUnsigned,
  findCells,
  findCommands,
  findTyping,
  findInputs,
  findInstructions,
  findComparisons,
  findCards,
];

/** A longer value is followed by its start alone. */
const MAX_ECHO_LENGTH = 2_000;
/** The characters of all echoed values together. It bounds the memory of their search. */
const MAX_ECHO_TOTAL = 200_000;
/** Up to this total, echoed values are also sought in base64 and HTML. */
const MAX_ENCODED_ECHO_TOTAL = 10_000;

/** What stands after a sensitive name without being a secret. Its echoes would erase plain words. */
const PLACEHOLDER =
  /^(?:[*•x.\s]+|\$\{.*\}|#?password|token|secret|string|number|required|optional|missing|invalid|expired|incorrect|unknown|hidden|show|forgot\??|empty|await|include|same-origin|omit|true|false|null|none|undefined)\.?$/i;

/** Three digits that are a whole text, a whole string, or a box's value in a snapshot. */
const WHOLE_CODE = /(?<=^|["'`]|\]: )\d{3}(?=$|["'`\n])/g;

type Span = [start: number, end: number];

interface Options {
  strict: boolean;
  /** Without it, every value gets the same placeholder. */
  numbering?: Numbering;
  rules?: Rule[];
}

/** Call `read` with every text in order, and then `mask` with each. */
export class Scanner {
  readonly page = new Page();
  private readonly spans = new Map<string, Span[]>();
  private readonly echoes = new Set<string>();
  private readonly assigned: [variable: string, value: string][] = [];
  /** A REPL keeps its variables, so one call may type what another assigned. */
  private readonly typed = new Set<string>();
  /** Typed secrets that are too short to follow, such as the code on a card. */
  private readonly codes = new Set<string>();
  private echoTotal = 0;
  private echoSearch: Search | undefined;

  constructor(
    private readonly known: Search,
    readonly options: Options,
  ) {}

  /** There were more secrets than can be followed, so an echo of one may be left. */
  get isOverwhelmed(): boolean {
    return this.echoTotal > MAX_ECHO_TOTAL;
  }

  read(text: string): void {
    // The same text is read again, since the page that it acts on may have changed.
    const spans = this.spans.get(text) ?? [];
    const { hasSensitiveFocus } = this.page;
    const { strict, numbering, rules = RULES } = this.options;
    numbering?.avoidThoseIn(text);
    for (const view of viewsOf(text)) {
      if (!view.isJoined) this.page.hasSensitiveFocus = hasSensitiveFocus;
      const scan: Scan = {
        strict,
        page: this.page,
        mask: (start, end) => addSpan(spans, view.origin(start), view.origin(end)),
        echo: (value) => this.echo(value),
        assigned: (variable, value) => void this.assigned.push([variable, value]),
        typed: (variable) => void this.typed.add(variable),
      };
      for (const rule of view.isJoined ? [] : rules) rule(view.text, scan);
      this.maskKnown(view.text, scan);
      this.maskCodes(view.text, scan);
    }
    this.spans.set(text, merged(spans));
  }

  /** The browser saw this value go into a secret field. Call it before `read`. */
  entered(value: string): void {
    if (/^\d{3}$/.test(value)) this.codes.add(value);
    else this.echo(value);
  }

  echo(whole: string): void {
    const value = whole.slice(0, MAX_ECHO_LENGTH).trim();
    if (value.length < MIN_SECRET_LENGTH || this.isOverwhelmed) return;
    if (this.echoes.has(value) || isMask(value) || PLACEHOLDER.test(value)) return;
    this.echoes.add(value);
    this.echoTotal += value.length;
    // A quoted value is found still escaped.
    if (value.includes("\\")) this.echo(unescapedOnce(value));
    // Forms ask for card and phone numbers without their separators.
    if (/^[\d ()+-]{9,40}$/.test(value)) this.echo(value.replace(/\D/g, ""));
  }

  mask(text: string): string {
    const search = this.searchForEchoes();
    const spans = [...this.spans.get(text)!];
    for (const view of this.echoes.size > 0 ? viewsOf(text) : []) {
      search(view.text, (start, end) => {
        const isShort = end - start < 6 || isShortWord(view.text.slice(start, end));
        if (isShort && isInsideWord(view.text, start, end)) return;
        addSpan(spans, view.origin(start), view.origin(end));
      });
    }
    let [kept, done] = ["", 0];
    for (const [start, end] of merged(spans)) {
      kept += text.slice(done, start) + this.placeholderFor(text.slice(start, end));
      done = end;
    }
    return kept + text.slice(done);
  }

  /** Where known values and echoes lie in a text that was not read. Neighbours stay apart. */
  secretsIn(text: string): Span[] {
    const spans: Span[] = [];
    for (const search of [this.known, this.searchForEchoes()]) {
      search(text, (start, end) => spans.push([start, end]));
    }
    return spans;
  }

  placeholderFor(value: string): string {
    return isMask(value) ? value : (this.options.numbering?.placeholderFor(value) ?? MASK);
  }

  private maskKnown(text: string, scan: Scan): void {
    const found: Span[] = [];
    this.known(text, (start, end) => addSpan(found, start, end));
    for (const [start, end] of merged(found)) {
      const isChance = isShortWord(text.slice(start, end)) && isInsideWord(text, start, end);
      if (!isChance) scan.mask(start, end);
    }
  }

  private maskCodes(text: string, scan: Scan): void {
    if (this.codes.size === 0) return;
    for (const { index, 0: code } of text.matchAll(WHOLE_CODE)) {
      if (this.codes.has(code)) scan.mask(index, index + code.length);
    }
  }

  private searchForEchoes(): Search {
    if (this.echoSearch) return this.echoSearch;
    for (const [variable, value] of this.assigned) {
      if (this.typed.has(variable)) this.echo(value);
    }
    const values = [...this.echoes];
    const forms = this.echoTotal > MAX_ENCODED_ECHO_TOTAL ? values : values.flatMap(formsOf);
    return (this.echoSearch = searchFor(forms));
  }
}

/** A short value, such as a PIN, is left alone inside a longer word or number. */
function isInsideWord(text: string, start: number, end: number): boolean {
  const joins = (pair: string): boolean => /^(?:\d\d|[a-z][a-z])$/i.test(pair);
  return (
    joins(text.slice(Math.max(0, start - 1), start + 1)) || joins(text.slice(end - 1, end + 1))
  );
}

function addSpan(spans: Span[], start: number, end: number): void {
  const last = spans.at(-1);
  if (last && start >= last[0] && start <= last[1])
    spans[spans.length - 1] = [last[0], Math.max(last[1], end)];
  else if (end > start) spans.push([start, end]);
}

function merged(spans: Span[]): Span[] {
  const apart: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) addSpan(apart, start, end);
  return apart;
}
