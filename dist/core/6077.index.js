export const id = 6077;
export const ids = [6077];
export const modules = {

/***/ 37037:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $F: () => (/* binding */ fullLists),
/* harmony export */   M4: () => (/* binding */ findingsPart),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   cR: () => (/* binding */ foldedTablePart),
/* harmony export */   m3: () => (/* binding */ tablePart),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40844);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72096);



// src/report/markdown/parts.ts
var OPEN_ROWS = 15;
var OPEN_CASES = 5;
function section(heading, parts) {
  return parts.some((part) => part !== "") ? [`## ${heading}`, ...parts] : [];
}
function tablePart({ head, rows }) {
  if (rows.length === 0) return "";
  return (maxRows) => shorten(rows, maxRows, (kept) => (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)({ head, rows: kept }));
}
function foldedTablePart(title, content) {
  const part = tablePart(content);
  if (content.rows.length <= OPEN_ROWS) return part;
  return (maxRows) => (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_0__/* .fold */ .AU)(title, render(part, maxRows));
}
function findingsPart(findings) {
  const bullet = ({ text, items }) => {
    const more = items.length - OPEN_CASES;
    const cases = [
      ...items.slice(0, OPEN_CASES),
      ...more > 0 ? [`and ${more} more, under "Full lists"`] : []
    ];
    return [(0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)([text]), (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(cases, "  ")].filter(Boolean).join("\n");
  };
  return findings.map(bullet).join("\n");
}
function fullLists(findings) {
  const long = findings.filter(({ items }) => items.length > OPEN_CASES);
  return section(
    "Full lists",
    long.map(
      ({ text, items }) => (maxRows) => (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_0__/* .fold */ .AU)(
        text,
        shorten(items, maxRows, (kept) => (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(kept))
      )
    )
  );
}
function paragraphs(texts) {
  return texts.map(_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV).join("\n\n");
}
function shorten(rows, maxRows, show) {
  if (rows.length <= maxRows) return show(rows);
  const cut = `${rows.length - maxRows} of ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(rows.length, "row")} were cut to fit the size limit.`;
  return `${show(rows.slice(0, maxRows))}

${cut} The JSON output has them all.`;
}
function render(part, maxRows) {
  return typeof part === "string" ? part : part(maxRows);
}
var ENDED_EARLY = "The rest was cut to fit the size limit.";
var SHORT_ROW_BYTES = 8;
function fit(parts, maxBytes = Infinity) {
  const blocks = (maxRows2) => parts.map((part) => render(part, maxRows2)).filter(Boolean);
  const page = (kept2) => `${kept2.join("\n\n")}
`;
  const size = (kept2) => Buffer.byteLength(page(kept2));
  let maxRows = Math.max(OPEN_ROWS, Math.ceil(maxBytes / SHORT_ROW_BYTES));
  let kept = blocks(maxRows);
  while (size(kept) > maxBytes && maxRows > OPEN_ROWS) {
    const longest = Math.max(...kept.map((block) => block.split("\n").length));
    const share = Math.min(0.9, maxBytes / size(kept));
    maxRows = Math.max(OPEN_ROWS, Math.floor(Math.min(maxRows, longest) * share));
    kept = blocks(maxRows);
  }
  if (size(kept) <= maxBytes) return page(kept);
  while (kept.length > 0 && (size([...kept, ENDED_EARLY]) > maxBytes || kept.at(-1)?.startsWith("##")))
    kept.pop();
  return page([...kept, ENDED_EARLY]).slice(0, maxBytes);
}




/***/ }),

/***/ 33151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ renderGate),
/* harmony export */   g: () => (/* binding */ headlineOf)
/* harmony export */ });
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40844);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72096);




// src/gate/markdown.ts
var TITLES = { pass: "Gate passed", fail: "Gate failed", inconclusive: "Gate inconclusive" };
var ITEMS_SHOWN = 20;
function bullets(items) {
  const more = items.length - ITEMS_SHOWN;
  return (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)([...items.slice(0, ITEMS_SHOWN), ...more > 0 ? [`and ${more} more`] : []]);
}
function reasonsOf({ problems, regressions, doubts }) {
  const withP = regressions.map(
    ({ message, p }) => p === null ? message : `${message} (p ${p < 1e-3 ? "< 0.001" : `= ${p.toFixed(3)}`})`
  );
  return [...problems, ...withP, ...doubts];
}
function headlineOf(result) {
  const [reason] = reasonsOf(result);
  return (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(`${TITLES[result.verdict]}${reason ? `: ${reason}` : ""}`.replace(/\s+/g, " "), 250);
}
function whatCouldBeSeen({ success, time, uncalledTools }) {
  const { base, head } = success;
  const limits = [
    ...success.failsAt === null ? [] : [`with ${success.failsAt} or fewer successes`],
    ...time.failsAt === null ? [] : [`at ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .times */ .Hn)(time.failsAt)} base's time`]
  ];
  const speed = time.ratio === null ? "" : `, and took ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .times */ .Hn)(time.ratio)} base's time`;
  return [
    `No regression was found. Head succeeded in ${head.hits} of ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(head.total, "trial")} (base: ${base.hits} of ${base.total})${speed}.`,
    limits.length > 0 ? `It would have failed ${limits.join(", or ")}. A true regression of that size is caught about half the time, and a smaller one usually passes.` : "These trials are too few to show a regression in overall success or time.",
    ...uncalledTools.length > 0 ? [`Not tested, as no trial called them under head: ${uncalledTools.join(", ")}.`] : []
  ];
}
function cells({ base, head, failsAt }) {
  const limit = failsAt === null ? _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .DASH */ .jr : `${failsAt > 0 ? "\u2264 " : ""}${failsAt}/${head.total}`;
  return [(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .outOf */ .GH)(base.hits, base.total), (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .outOf */ .GH)(head.hits, head.total), limit];
}
function tables({ tasks, tools, failures }) {
  const legend = '"Fails at" is the result under head that would fail that row on its own.';
  return [
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("Failures under head", [
      (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .tablePart */ .m3)({
        head: ["Task", "Tool", "Error", "Times"],
        rows: failures.map(({ task, tool, arguments: given, error, count }) => [
          task,
          [tool ?? _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .DASH */ .jr, given ?? ""].join(" "),
          error,
          String(count)
        ])
      })
    ]),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("Tasks", [
      (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .tablePart */ .m3)({
        head: ["Task", "Base success", "Head success", "Fails at", "Base time", "Head time"],
        rows: tasks.map(({ task, success, medianSeconds: { base, head } }) => [
          task,
          ...cells(success),
          (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .seconds */ .YA)(base),
          (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .seconds */ .YA)(head)
        ])
      }),
      tasks.length > 0 ? `${legend} Times are medians of the successes.` : ""
    ]),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("Tools", [
      (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .tablePart */ .m3)({
        head: ["Tool", "Worked under base", "Worked under head", "Fails at"],
        rows: tools.map(({ tool, worked }) => [tool, ...cells(worked)])
      }),
      tools.length > 0 ? "Trials in which the tool worked, out of those that called it." : ""
    ])
  ];
}
function renderGate(result, options = {}) {
  const { verdict, measured, notes } = result;
  const { links = [], maxBytes } = options;
  const parts = [
    `# ${TITLES[verdict]}`,
    bullets(reasonsOf(result)),
    verdict === "pass" && measured ? (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(whatCouldBeSeen(measured)) : "",
    ...measured ? [...tables(measured), ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("Notes", [bullets(notes)])] : [],
    measured ? "" : (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(notes),
    links.map(({ title, url }) => (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(title, url)).join(" \xB7 ")
  ];
  return (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .fit */ .Uj)(parts, maxBytes);
}




/***/ }),

/***/ 40844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   FV: () => (/* binding */ escapeMarkdown),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var markdown_table__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(735);
// src/report/markdown/text.ts

var INVISIBLE = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;
var ACTIVE = new RegExp(
  [
    /[\\`*[\]<>|~]/,
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
    /&(?=#?\w+;)/,
    /\$(?!\d)/,
    /:(?=\/\/)|(?<=www)\./,
    /^[#=:]|^[+-](?!\d)|(?<=^\d+)[.)](?= |$)|(?<= )#(?=#*$)/
  ].map((pattern) => pattern.source).join("|"),
  "giu"
);
var REFERENCE = /@(?=\w)|#(?=\d)/g;
function escapeMarkdown(text) {
  return text.replace(INVISIBLE, " ").trim().replace(ACTIVE, "\\$&").replace(REFERENCE, "$&\u2060");
}
var MAX_PADDED_CELL = 100;
function table({ head, rows }) {
  const cells = [head, ...rows].map((row) => row.map(escapeMarkdown));
  const alignDelimiters = cells.every((row) => row.every((cell) => cell.length <= MAX_PADDED_CELL));
  return (0,markdown_table__WEBPACK_IMPORTED_MODULE_0__/* .markdownTable */ .Q)(cells, { alignDelimiters });
}
function list(items, indent = "") {
  return items.map((item) => `${indent}- ${escapeMarkdown(item)}`).join("\n");
}
function fold(title, markdown) {
  const summary = title.replace(INVISIBLE, " ").replace(/[&<>[]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<details><summary>${summary}</summary>

${markdown}

</details>`;
}
function link(title, url) {
  if (!/^https?:\/\//i.test(url)) return escapeMarkdown(`${title}: ${url}`);
  const target = url.replace(
    /[\s<>()\\|]/g,
    (character) => character === "(" ? "%28" : character === ")" ? "%29" : encodeURIComponent(character)
  );
  return `[${escapeMarkdown(title)}](${target})`;
}




/***/ }),

/***/ 72096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   GH: () => (/* binding */ outOf),
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   Ko: () => (/* binding */ trialName),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   _x: () => (/* binding */ pairName),
/* harmony export */   jr: () => (/* binding */ DASH),
/* harmony export */   kc: () => (/* binding */ errorText),
/* harmony export */   qY: () => (/* binding */ withInterval)
/* harmony export */ });
// src/report/format.ts
var DASH = "\u2013";
function seconds(value) {
  if (value === null) return DASH;
  return `${value < 10 ? value.toFixed(1) : Math.round(value)} s`;
}
function dollars(value) {
  if (value === null) return DASH;
  if (value > 0 && value < 5e-5) return "under $0.0001";
  return `$${value.toFixed(value > 0 && value < 1 ? 4 : 2)}`;
}
function percent(fraction) {
  return `${Math.round(fraction * 100)}%`;
}
function whole(scaled, round) {
  return round(Number(scaled.toFixed(6)));
}
function points(fraction, round = Math.round) {
  const shown = whole(fraction * 1e3, round) / 10;
  return shown > 0 ? `+${shown}` : `${shown}`;
}
function times(ratio, round = Math.round) {
  return `${(whole(ratio * 100, round) / 100).toFixed(2)}\xD7`;
}
function withInterval({ estimate, low, high }, show) {
  if (estimate === null) return DASH;
  if (low === null || high === null) return show(estimate);
  return `${show(estimate)} (${show(low, Math.floor)} to ${show(high, Math.ceil)})`;
}
function outOf(count, total) {
  return total === 0 ? DASH : `${count}/${total}`;
}
function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}
function clip(text, maxLength) {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function trialName(trial) {
  return `${trial.task} (${trial.arm}, attempt ${trial.attempt})`;
}
function errorText(record) {
  if (!record?.error) return null;
  const { type, message } = record.error;
  return message ? `${type}: ${message}` : type;
}
function pairName(pair) {
  return `${pair.treatment} vs ${pair.baseline}`;
}




/***/ }),

/***/ 46077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderGate: () => (/* reexport safe */ _chunk_3LM4JU6F_js__WEBPACK_IMPORTED_MODULE_0__.e)
/* harmony export */ });
/* harmony import */ var _chunk_3LM4JU6F_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33151);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40844);







/***/ }),

/***/ 735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ markdownTable)
/* harmony export */ });
// To do: next major: remove.
/**
 * @typedef {Options} MarkdownTableOptions
 *   Configuration.
 */

/**
 * @typedef Options
 *   Configuration.
 * @property {boolean | null | undefined} [alignDelimiters=true]
 *   Whether to align the delimiters (default: `true`);
 *   they are aligned by default:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   Pass `false` to make them staggered:
 *
 *   ```markdown
 *   | Alpha | B |
 *   | - | - |
 *   | C | Delta |
 *   ```
 * @property {ReadonlyArray<string | null | undefined> | string | null | undefined} [align]
 *   How to align columns (default: `''`);
 *   one style for all columns or styles for their respective columns;
 *   each style is either `'l'` (left), `'r'` (right), or `'c'` (center);
 *   other values are treated as `''`, which doesn’t place the colon in the
 *   alignment row but does align left;
 *   *only the lowercased first character is used, so `Right` is fine.*
 * @property {boolean | null | undefined} [delimiterEnd=true]
 *   Whether to end each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B
 *   | ----- | -----
 *   | C     | Delta
 *   ```
 * @property {boolean | null | undefined} [fillRows=true]
 *   Whether to fill rows with empty cells up to the most cells in a row
 *   (default: `true`).
 *
 *   When `true`, all rows have as many cells as the longest row:
 *
 *   ```markdown
 *   | Alpha | B    |   |
 *   | ----- | ---- | - |
 *   | C     |      |   |
 *   | D     | Echo | F |
 *   ```
 *
 *   When `false`, rows keep their cells,
 *   and the delimiter row has as many cells as the header row:
 *
 *   ```markdown
 *   | Alpha | B    |
 *   | ----- | ---- |
 *   | C     |
 *   | D     | Echo | F |
 *   ```
 * @property {boolean | null | undefined} [delimiterStart=true]
 *   Whether to begin each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are starting delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no starting delimiters:
 *
 *   ```markdown
 *   Alpha | B     |
 *   ----- | ----- |
 *   C     | Delta |
 *   ```
 * @property {boolean | null | undefined} [padding=true]
 *   Whether to add a space of padding between delimiters and cells
 *   (default: `true`).
 *
 *   When `true`, there is padding:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there is no padding:
 *
 *   ```markdown
 *   |Alpha|B    |
 *   |-----|-----|
 *   |C    |Delta|
 *   ```
 * @property {((value: string) => number) | null | undefined} [stringLength]
 *   Function to detect the length of table cell content (optional);
 *   this is used when aligning the delimiters (`|`) between table cells;
 *   full-width characters and emoji mess up delimiter alignment when viewing
 *   the markdown source;
 *   to fix this, you can pass this function,
 *   which receives the cell content and returns its “visible” size;
 *   note that what is and isn’t visible depends on where the text is displayed.
 *
 *   Without such a function, the following:
 *
 *   ```js
 *   markdownTable([
 *     ['Alpha', 'Bravo'],
 *     ['中文', 'Charlie'],
 *     ['👩‍❤️‍👩', 'Delta']
 *   ])
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo |
 *   | - | - |
 *   | 中文 | Charlie |
 *   | 👩‍❤️‍👩 | Delta |
 *   ```
 *
 *   With [`string-width`](https://github.com/sindresorhus/string-width):
 *
 *   ```js
 *   import stringWidth from 'string-width'
 *
 *   markdownTable(
 *     [
 *       ['Alpha', 'Bravo'],
 *       ['中文', 'Charlie'],
 *       ['👩‍❤️‍👩', 'Delta']
 *     ],
 *     {stringLength: stringWidth}
 *   )
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo   |
 *   | ----- | ------- |
 *   | 中文  | Charlie |
 *   | 👩‍❤️‍👩    | Delta   |
 *   ```
 */

/**
 * Get the length of a cell.
 *
 * @param {string} value
 *   Cell value.
 * @returns {number}
 *   Cell size.
 */
function defaultStringLength(value) {
  return value.length
}

/**
 * Generate a markdown
 * ([GFM](https://docs.github.com/en/github/writing-on-github/working-with-advanced-formatting/organizing-information-with-tables))
 * table.
 *
 * @param {ReadonlyArray<ReadonlyArray<string | null | undefined>>} table
 *   Table data (matrix of strings).
 * @param {Readonly<Options> | null | undefined} [options]
 *   Configuration (optional).
 * @returns {string}
 *   Result.
 */
function markdownTable(table, options) {
  const settings = options || {}
  // To do: next major: change to spread.
  // eslint-disable-next-line unicorn/prefer-spread -- `align` can be a string.
  const align = (settings.align || []).concat()
  const stringLength = settings.stringLength || defaultStringLength
  /** @type {Array<number>} Character codes as symbols for alignment per column. */
  const alignments = []
  /** @type {Array<Array<string>>} Cells per row. */
  const cellMatrix = []
  /** @type {Array<Array<number>>} Sizes of each cell per row. */
  const sizeMatrix = []
  /** @type {Array<number>} */
  const longestCellByColumn = []
  let mostCellsPerRow = 0
  let rowIndex = -1

  // This is a superfluous loop if we don’t align delimiters, but otherwise we’d
  // do superfluous work when aligning, so optimize for aligning.
  while (++rowIndex < table.length) {
    /** @type {Array<string>} */
    const row = []
    /** @type {Array<number>} */
    const sizes = []
    let columnIndex = -1

    if (table[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table[rowIndex].length
    }

    while (++columnIndex < table[rowIndex].length) {
      const cell = serialize(table[rowIndex][columnIndex])

      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell)
        sizes[columnIndex] = size

        if (
          longestCellByColumn[columnIndex] === undefined ||
          size > longestCellByColumn[columnIndex]
        ) {
          longestCellByColumn[columnIndex] = size
        }
      }

      row.push(cell)
    }

    cellMatrix[rowIndex] = row
    sizeMatrix[rowIndex] = sizes
  }

  // Figure out which alignments to use.
  let columnIndex = -1

  if (typeof align === 'object' && 'length' in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex])
    }
  } else {
    const code = toAlignment(align)

    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code
    }
  }

  // Inject the alignment row.
  columnIndex = -1
  /** @type {Array<string>} */
  const row = []
  /** @type {Array<number>} */
  const sizes = []

  while (++columnIndex < mostCellsPerRow) {
    const code = alignments[columnIndex]
    let before = ''
    let after = ''

    if (code === 99 /* `c` */) {
      before = ':'
      after = ':'
    } else if (code === 108 /* `l` */) {
      before = ':'
    } else if (code === 114 /* `r` */) {
      after = ':'
    }

    // There *must* be at least one hyphen-minus in each alignment cell.
    let size =
      settings.alignDelimiters === false
        ? 1
        : Math.max(
            1,
            longestCellByColumn[columnIndex] - before.length - after.length
          )

    const cell = before + '-'.repeat(size) + after

    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length

      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size
      }

      sizes[columnIndex] = size
    }

    row[columnIndex] = cell
  }

  // Inject the alignment row.
  cellMatrix.splice(1, 0, row)
  sizeMatrix.splice(1, 0, sizes)

  rowIndex = -1
  /** @type {Array<string>} */
  const lines = []

  while (++rowIndex < cellMatrix.length) {
    const row = cellMatrix[rowIndex]
    const sizes = sizeMatrix[rowIndex]
    const cellsInRow =
      settings.fillRows === false
        ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length)
        : mostCellsPerRow
    columnIndex = -1
    /** @type {Array<string>} */
    const line = []

    while (++columnIndex < cellsInRow) {
      const cell = row[columnIndex] || ''
      let before = ''
      let after = ''

      if (settings.alignDelimiters !== false) {
        const size =
          longestCellByColumn[columnIndex] - (sizes[columnIndex] || 0)
        const code = alignments[columnIndex]

        if (code === 114 /* `r` */) {
          before = ' '.repeat(size)
        } else if (code === 99 /* `c` */) {
          const half = size / 2

          if (size % 2) {
            before = ' '.repeat(half + 0.5)
            after = ' '.repeat(half - 0.5)
          } else {
            before = ' '.repeat(half)
            after = before
          }
        } else {
          after = ' '.repeat(size)
        }
      }

      if (settings.delimiterStart !== false && !columnIndex) {
        line.push('|')
      }

      if (
        settings.padding !== false &&
        // Don’t add the opening space if we’re not aligning and the cell is
        // empty: there will be a closing space.
        !(settings.alignDelimiters === false && cell === '') &&
        (settings.delimiterStart !== false || columnIndex)
      ) {
        line.push(' ')
      }

      if (settings.alignDelimiters !== false) {
        line.push(before)
      }

      line.push(cell)

      if (settings.alignDelimiters !== false) {
        line.push(after)
      }

      if (settings.padding !== false) {
        line.push(' ')
      }

      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push('|')
      }
    }

    lines.push(
      settings.delimiterEnd === false
        ? line.join('').replace(/ +$/, '')
        : line.join('')
    )
  }

  return lines.join('\n')
}

/**
 * Serialize a cell value.
 *
 * @param {string | null | undefined} [value]
 *   Value to serialize.
 * @returns {string}
 *   Result.
 */
function serialize(value) {
  return value === null || value === undefined ? '' : String(value)
}

/**
 * Get the alignment character code from a value.
 *
 * @param {string | null | undefined} value
 *   Value.
 * @returns {number}
 *   Alignment.
 */
function toAlignment(value) {
  const code = typeof value === 'string' ? value.codePointAt(0) : 0

  return code === 67 /* `C` */ || code === 99 /* `c` */
    ? 99 /* `c` */
    : code === 76 /* `L` */ || code === 108 /* `l` */
      ? 108 /* `l` */
      : code === 82 /* `R` */ || code === 114 /* `r` */
        ? 114 /* `r` */
        : 0
}


/***/ })

};
