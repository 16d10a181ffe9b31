/** Pieces of a Markdown page that can give up rows, and the search for the most that fit. */
import type { Finding } from "../words/finding.js";
import { plural, type Table } from "../../util/format.js";
import { escapeMarkdown, fold, list, table } from "./text.js";

/** Fixed Markdown, or Markdown that shows at most `maxRows` rows and says what it left out. */
export type Part = string | ((maxRows: number) => string);

/** A table with more rows than this is folded. */
const OPEN_ROWS = 15;
/** How many of a finding's cases stand beneath its sentence. */
const OPEN_CASES = 5;

/** A heading and its parts, or nothing when they are all empty. */
export function section(heading: string, parts: Part[]): Part[] {
  return parts.some((part) => part !== "") ? [`## ${heading}`, ...parts] : [];
}

export function tablePart({ head, rows }: Table): Part {
  if (rows.length === 0) return "";
  return (maxRows) => shorten(rows, maxRows, (kept) => table({ head, rows: kept }));
}

/** A table that hides under `title` when it is long. */
export function foldedTablePart(title: string, content: Table): Part {
  const part = tablePart(content);
  if (content.rows.length <= OPEN_ROWS) return part;
  return (maxRows) => fold(title, render(part, maxRows));
}

/** Each finding with its first few cases. `casesParts` has the rest, for the end of the page. */
export function findingsPart(findings: Finding[]): Part {
  const bullet = ({ text, items }: Finding): string => {
    const more = items.length - OPEN_CASES;
    const cases = [
      ...items.slice(0, OPEN_CASES),
      ...(more > 0 ? [`and ${more} more, under "Full lists"`] : []),
    ];
    return [list([text]), list(cases, "  ")].filter(Boolean).join("\n");
  };
  return findings.map(bullet).join("\n");
}

export function fullLists(findings: Finding[]): Part[] {
  const long = findings.filter(({ items }) => items.length > OPEN_CASES);
  return section(
    "Full lists",
    long.map(
      ({ text, items }) =>
        (maxRows: number) =>
          fold(
            text,
            shorten(items, maxRows, (kept) => list(kept)),
          ),
    ),
  );
}

export function paragraphs(texts: string[]): string {
  return texts.map(escapeMarkdown).join("\n\n");
}

function shorten<Row>(rows: Row[], maxRows: number, show: (kept: Row[]) => string): string {
  if (rows.length <= maxRows) return show(rows);
  const cut = `${rows.length - maxRows} of ${plural(rows.length, "row")} were cut to fit the size limit.`;
  return `${show(rows.slice(0, maxRows))}\n\n${cut} The JSON output has them all.`;
}

function render(part: Part, maxRows: number): string {
  return typeof part === "string" ? part : part(maxRows);
}

const ENDED_EARLY = "The rest was cut to fit the size limit.";
/** Few rows are shorter than this, so trying more of them than would fit at this size is waste. */
const SHORT_ROW_BYTES = 8;

/** Joins the parts within `maxBytes`: first the longest tables lose rows, then the end is dropped. */
export function fit(parts: Part[], maxBytes = Infinity): string {
  const blocks = (maxRows: number): string[] =>
    parts.map((part) => render(part, maxRows)).filter(Boolean);
  const page = (kept: string[]): string => `${kept.join("\n\n")}\n`;
  const size = (kept: string[]): number => Buffer.byteLength(page(kept));
  let maxRows = Math.max(OPEN_ROWS, Math.ceil(maxBytes / SHORT_ROW_BYTES));
  let kept = blocks(maxRows);
  while (size(kept) > maxBytes && maxRows > OPEN_ROWS) {
    const longest = Math.max(...kept.map((block) => block.split("\n").length));
    const share = Math.min(0.9, maxBytes / size(kept));
    maxRows = Math.max(OPEN_ROWS, Math.floor(Math.min(maxRows, longest) * share));
    kept = blocks(maxRows);
  }
  if (size(kept) <= maxBytes) return page(kept);
  while (
    kept.length > 0 &&
    (size([...kept, ENDED_EARLY]) > maxBytes || kept.at(-1)?.startsWith("##"))
  )
    kept.pop();
  return page([...kept, ENDED_EARLY]).slice(0, maxBytes);
}
