export const id = 282;
export const ids = [282];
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

/***/ 74337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bI: () => (/* binding */ isTable),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   fq: () => (/* binding */ order),
/* harmony export */   qQ: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
// src/util/hash.ts

function canonicalJson(value) {
  return JSON.stringify(
    value,
    (_key, item) => isTable(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => order(a, b))) : item
  );
}
function hashOf(value, digits = 8) {
  return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(canonicalJson(value)).digest("hex").slice(0, digits);
}
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function order(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}




/***/ }),

/***/ 12022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C$: () => (/* binding */ trendIntro),
/* harmony export */   Gc: () => (/* binding */ seriesTable),
/* harmony export */   ax: () => (/* binding */ worthShowing),
/* harmony export */   gK: () => (/* binding */ trendFindings),
/* harmony export */   h: () => (/* binding */ trendSeries),
/* harmony export */   km: () => (/* binding */ usualRange)
/* harmony export */ });
/* harmony import */ var _chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65286);
/* harmony import */ var _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71747);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4387);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72096);





// src/history/usual-range.ts
var MIN_EARLIER_RUNS = 4;
var MAX_EARLIER_RUNS = 12;
var ALPHA = 0.01;
function usualRange(earlier, now, scale) {
  if (earlier.length < MIN_EARLIER_RUNS || now.low === null || now.high === null) return null;
  const [to, from] = scale === "log" ? [Math.log, Math.exp] : [Number, Number];
  const values = earlier.slice(-MAX_EARLIER_RUNS).map((value) => to(value));
  const count = values.length;
  const centre = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(values) / count;
  const spread = Math.sqrt((0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(values.map((value) => (value - centre) ** 2)) / (count - 1));
  const predicted = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_0__/* .tCritical */ .c2)(count - 1, ALPHA) * spread * Math.sqrt(1 + 1 / count);
  const reach = Math.max(predicted, (to(now.high) - to(now.low)) / 2);
  return { low: from(centre - reach), high: from(centre + reach) };
}

// src/history/view.ts
var SHOWN_RUNS = 26;
function trendSeries({ runs }) {
  const all = runs.slice(-SHOWN_RUNS).flatMap((run) => run.pairs.map((pair) => ({ run, ...pair })));
  return [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(all, _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .pairName */ ._x)].map(([name, found]) => ({ name, points: found }));
}
function trendIntro(trend) {
  const { runs } = trend;
  const shown = Math.min(runs.length, SHOWN_RUNS);
  const which = shown < runs.length ? `the last ${shown} of ${runs.length} runs` : (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(shown, "run");
  const pairs = runs.at(-1)?.pairs ?? [];
  if (trendSeries(trend).length === 0)
    return `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(runs.length, "run")}, with no arms compared.`;
  const figures = pairs.flatMap((pair) => [pair.successDiff, pair.speedup]);
  const intro = `Differences between arms within ${which}, with 95% intervals.`;
  if (figures.some((figure) => figure.unusual)) return intro;
  return figures.some((figure) => figure.usual) ? `${intro} None left its usual range in the latest run.` : `${intro} A usual range takes ${MIN_EARLIER_RUNS + 1} runs with intervals, on the same tasks.`;
}
function trendFindings({ flags, unreadable }) {
  const text = `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(unreadable.length, "history entry", "history entries")} could not be read.`;
  return [...flags, ...(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_3__/* .findingIfAny */ .H)("unreadable_history", text, unreadable)];
}
function seriesTable(series) {
  const cell = (figure, show) => `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .withInterval */ .qY)(figure, show)}${figure.unusual ? ", unusual" : ""}`;
  return {
    head: ["Date", "Run", "Success, points", "Median speedup", "Notes"],
    rows: series.points.toReversed().map(({ run, successDiff, speedup }) => [
      run.createdAt.slice(0, 10),
      run.runId,
      cell(successDiff, _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .points */ .WR),
      cell(speedup, _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .times */ .Hn),
      [...run.complete ? [] : ["incomplete"], ...run.changes].join("; ")
    ])
  };
}
function worthShowing(trend) {
  return trend && trend.runs.length + trend.unreadable.length > 1 ? trend : null;
}




/***/ }),

/***/ 91088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ trackingIssue),
/* harmony export */   eE: () => (/* binding */ renderTrend),
/* harmony export */   i1: () => (/* binding */ trendParts)
/* harmony export */ });
/* harmony import */ var _chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12022);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40844);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74337);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72096);






// src/history/markdown.ts
function trendParts(trend) {
  return [
    (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsPart */ .M4)((0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_3__/* .trendFindings */ .gK)(trend)),
    (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)((0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_3__/* .trendIntro */ .C$)(trend)),
    ...(0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_3__/* .trendSeries */ .h)(trend).flatMap((series) => [
      `### ${(0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(series.name)}`,
      (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .foldedTablePart */ .cR)((0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(series.points.length, "run"), (0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_3__/* .seriesTable */ .Gc)(series))
    ])
  ];
}
function renderTrend(trend) {
  const heading = `# History: ${(0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(trend.benchmark)}`;
  return (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .fit */ .Uj)([heading, ...trendParts(trend), ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLists */ .$F)((0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_3__/* .trendFindings */ .gK)(trend))]);
}
var MAX_ISSUE_BYTES = 65e3;
function trackingIssue(trend) {
  const marker = `<!-- kernel-benchmarks:history:${(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(trend.benchmark, 16)} -->`;
  const flagged = trend.flags.length > 0;
  const last = trend.runs.at(-1);
  const name = `run ${last?.runId}`;
  const parts = [
    marker,
    flagged ? "" : "Nothing stands out.",
    last ? `Rewritten after each run; last after ${last.url ? (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(name, last.url) : (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(name)}.` : "",
    ...trendParts(trend),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLists */ .$F)((0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_3__/* .trendFindings */ .gK)(trend))
  ];
  const title = `Benchmark ${trend.benchmark}: unusual results and stale tasks`;
  return { title, marker, body: (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .fit */ .Uj)(parts, MAX_ISSUE_BYTES), flagged };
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

/***/ 65286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ findingIfAny),
/* harmony export */   g: () => (/* binding */ finding)
/* harmony export */ });
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72096);


// src/report/finding.ts
var MAX_ITEM_LENGTH = 400;
function finding(kind, text, items = []) {
  return { kind, text, items: items.map((item) => (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(item, MAX_ITEM_LENGTH)) };
}
function findingIfAny(kind, text, items) {
  return items.length > 0 ? [finding(kind, text, items)] : [];
}




/***/ }),

/***/ 71747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ fisherLower),
/* harmony export */   Ik: () => (/* binding */ betaCdf),
/* harmony export */   JZ: () => (/* binding */ median),
/* harmony export */   Nh: () => (/* binding */ ALPHA),
/* harmony export */   UX: () => (/* binding */ midranks),
/* harmony export */   V_: () => (/* binding */ ascending),
/* harmony export */   Z: () => (/* binding */ Z),
/* harmony export */   c2: () => (/* binding */ tCritical),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   i$: () => (/* binding */ fisherFloor),
/* harmony export */   i2: () => (/* binding */ mean),
/* harmony export */   rF: () => (/* binding */ wilson),
/* harmony export */   uy: () => (/* binding */ tTwoSided)
/* harmony export */ });
// src/stats/summary.ts
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
function mean(values) {
  return values.length === 0 ? null : sum(values) / values.length;
}
function ascending(values) {
  return [...values].sort((a, b) => a - b);
}
function median(values) {
  if (values.length === 0) return null;
  const sorted = ascending(values);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
function midranks(values) {
  const first = /* @__PURE__ */ new Map();
  const last = /* @__PURE__ */ new Map();
  ascending(values).forEach((value, index) => {
    if (!first.has(value)) first.set(value, index + 1);
    last.set(value, index + 1);
  });
  return values.map((value) => (first.get(value) + last.get(value)) / 2);
}

// src/stats/distributions.ts
var ALPHA = 0.05;
var Z = 1.959963984540054;
function logGamma(x) {
  let product = 1;
  for (; x < 15; x++) product *= x;
  const y = 1 / (x * x);
  const series = (1 / 12 - y * (1 / 360 - y * (1 / 1260 - y * (1 / 1680 - y / 1188)))) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series - Math.log(product);
}
function logChoose(n, k) {
  return logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);
}
function betaCdf(x, a, b) {
  if (x <= 0) return 0;
  if (x >= 1) return 1;
  if (x > (a + 1) / (a + b + 2)) return 1 - betaCdf(1 - x, b, a);
  const tiny = 1e-300;
  let [fraction, c, d] = [1, 1, 0];
  for (let step = 1; step < 1e4; step++) {
    const m = Math.floor(step / 2);
    const numerator = step % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
    const term = numerator * x / ((a + step - 1) * (a + step));
    d = 1 / (1 + term * d || tiny);
    c = 1 + term / c || tiny;
    fraction *= c * d;
    if (Math.abs(c * d - 1) < 1e-15) break;
  }
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  return Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta) / (a * fraction);
}
function tTwoSided(t, degrees) {
  return betaCdf(degrees / (degrees + t * t), degrees / 2, 0.5);
}
function tCritical(degrees, alpha = ALPHA) {
  let [low, high] = [0, 2];
  while (tTwoSided(high, degrees) > alpha) high *= 2;
  while (high - low > 1e-11 * high) {
    const middle = (low + high) / 2;
    if (tTwoSided(middle, degrees) > alpha) low = middle;
    else high = middle;
  }
  return high;
}

// src/stats/proportions.ts
function wilson(hits, total) {
  if (total === 0) return null;
  const centre = (hits + Z * Z / 2) / (total + Z * Z);
  const reach = Z * Math.sqrt(hits * (total - hits) / total + Z * Z / 4) / (total + Z * Z);
  return { low: hits === 0 ? 0 : centre - reach, high: hits === total ? 1 : centre + reach };
}
function fisherLower(first, second) {
  const hits = first.hits + second.hits;
  const ways = logChoose(first.total + second.total, hits);
  let p = 0;
  for (let k = Math.max(0, hits - first.total); k <= second.hits; k++) {
    p += Math.exp(logChoose(second.total, k) + logChoose(first.total, hits - k) - ways);
  }
  return Math.min(1, p);
}
function fisherFloor(first, second) {
  const hits = first.hits + second.hits;
  const most = Math.min(hits, first.total);
  return fisherLower({ ...first, hits: most }, { ...second, hits: hits - most });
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

/***/ 4387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
// src/util/group.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}




/***/ }),

/***/ 45030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ taskTable),
/* harmony export */   DD: () => (/* binding */ title),
/* harmony export */   DO: () => (/* binding */ armTable),
/* harmony export */   LQ: () => (/* binding */ pairTable),
/* harmony export */   Or: () => (/* binding */ armNotes),
/* harmony export */   SE: () => (/* binding */ shortfall),
/* harmony export */   e0: () => (/* binding */ splitVerdict),
/* harmony export */   oW: () => (/* binding */ caveats),
/* harmony export */   rS: () => (/* binding */ PAIR_LEGEND),
/* harmony export */   rY: () => (/* binding */ verdicts),
/* harmony export */   u2: () => (/* binding */ TASK_LEGEND),
/* harmony export */   uG: () => (/* binding */ settingsTable),
/* harmony export */   wc: () => (/* binding */ byline)
/* harmony export */ });
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72096);


// src/report/prose.ts
function title({ run }) {
  return run ? `Benchmark: ${run.benchmark}` : "Harbor jobs";
}
function byline({ run, arms, tasks, totals }) {
  const size = [(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tasks.length, "task"), (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(arms.length, "arm")];
  if (!run) return `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(totals.trials, "trial")}: ${size.join(", ")}.`;
  return `Run ${run.id}, ${run.createdAt.slice(0, 10)}, ${run.environment} environment: ${[...size, (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(run.attempts, "attempt")].join(" \xD7 ")}.`;
}
function shortfall({ complete, totals, problems }) {
  if (complete) return null;
  const lacking = [
    totals.notRun > 0 && `${totals.notRun} not run`,
    totals.infra > 0 && (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(totals.infra, "infra error"),
    totals.ungraded > 0 && `${totals.ungraded} ungraded`,
    problems.length > 0 && (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(problems.length, "unusable file")
  ].filter((part) => part !== false);
  const graded = totals.trials === 0 ? "No trial was found" : `${totals.graded} of ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(totals.trials, "trial")} graded`;
  return lacking.length > 0 ? `${graded}; ${lacking.join(", ")}.` : `${graded}.`;
}
function verdicts({ comparisons, arms, totals, scoring }) {
  if (totals.graded === 0) return ["No trial has a score, so there is no verdict."];
  if (comparisons.length > 0) return comparisons.map((comparison) => comparison.sentence);
  const verb = scoring.selfReported ? "reported success" : "succeeded";
  return arms.map(
    (arm) => `${arm.name} ${verb} in ${arm.success} of ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(arm.graded, "graded trial")}.`
  );
}
function splitVerdict(verdict) {
  const [lead = "", ...results] = verdict.split(/(?<=\.) (?=[A-Z])/);
  return { lead, results };
}
function caveats({ arms, scoring, judge }) {
  const scripted = arms.filter((arm) => arm.configurations.some(({ agent }) => agent === "scripted")).map((arm) => arm.name);
  const where = scripted.length < arms.length ? ` in ${scripted.join(", ")}` : "";
  const check = judge ? `Judged success, beside it, is the view of ${judge}.` : "No judge has checked it.";
  return [
    scripted.length > 0 && `The agent${where} is scripted: no model ran, so its figures say nothing about one.`,
    scoring.selfReported && `Success is self-reported by the agent. ${check}`
  ].filter((sentence) => sentence !== false);
}
function armNotes(report) {
  return [intervals(report), unjudged(report), browserCost(report)].filter((note) => note !== null);
}
function intervals({ arms }) {
  const rates = arms.flatMap(
    ({ name, successRate: rate, successInterval: range }) => rate !== null && range ? `${name} ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(rate)} (${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(range.low)} to ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(range.high)})` : []
  );
  return rates.length > 0 ? `Success, with 95% Wilson intervals: ${rates.join(", ")}.` : null;
}
function unjudged({ arms }) {
  const counts = arms.flatMap(
    ({ name, judged, graded }) => judged?.unjudged ? `${name} ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .outOf */ .GH)(judged.unjudged, graded)}` : []
  );
  return counts.length > 0 ? `Unjudged, and left out of judged success: ${counts.join(", ")}.` : null;
}
function browserCost({ arms }) {
  if (!arms.some((arm) => arm.browserCostUsd)) return null;
  const costs = arms.map(({ name, browserCostUsd: cost, unknownBrowserCostTries: unknown }) => {
    if (cost === null) return `${name} unknown`;
    return `${name} ${unknown > 0 ? "at least " : ""}${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(cost)}`;
  });
  return `The table's cost is the agent's alone. Browser time cost: ${costs.join(", ")}.`;
}
var PAIR_LEGEND = "Ranges are 95% intervals. Above 1\xD7, the first arm named is faster. Median speedup counts only tasks both arms solved; mean speedup compares mean time to success on all tasks, with a failure charged the time limit.";
var TASK_LEGEND = "Successes out of graded trials, median agent time and median tool calls.";

// src/report/tables.ts
var FIGURE_CELLS = {
  configuration: ({ configurations }) => {
    const all = configurations.map(describeConfiguration).join("; ");
    return configurations.length > 1 ? (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(`mixed: ${all}`, 300) : all || _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .DASH */ .jr;
  },
  success: (arm) => (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .outOf */ .GH)(arm.success, arm.graded),
  infra: (arm) => String(arm.infra),
  retries: (arm) => String(arm.retries),
  ungraded: (arm) => String(arm.ungraded),
  medianAgentTime: (arm) => (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)(arm.medianAgentSeconds),
  medianDuration: (arm) => (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)(arm.medianDurationSeconds),
  medianCalls: (arm) => String(arm.medianCalls ?? _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .DASH */ .jr),
  cost: ({ costUsd, unknownCostTries }) => `${costUsd !== null && unknownCostTries > 0 ? "\u2265 " : ""}${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}`
};
var JUDGED = {
  title: "Judged success",
  cell: ({ judged }) => judged ? (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .outOf */ .GH)(judged.success, judged.success + judged.failure) : _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .DASH */ .jr
};
function describeConfiguration({ agent, version, model, hash }) {
  return [version ? `${agent} ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(version, 24)}` : agent, model, hash].filter(Boolean).join(", ");
}
function armTable(report) {
  const { columns, primaryScore } = report.scoring;
  const primary = columns.find(
    (column) => "figure" in column && column.figure === "success" || "reward" in column && column.reward === primaryScore
  );
  const shown = columns.flatMap((column) => [
    ...expand(column, report),
    ...report.judge && column === (primary ?? columns.at(-1)) ? [JUDGED] : []
  ]);
  return {
    head: ["Arm", ...shown.map((column) => column.title)],
    rows: report.arms.map((arm) => [arm.name, ...shown.map((column) => column.cell(arm))])
  };
}
function expand(column, report) {
  if ("figure" in column) return [{ title: column.title, cell: FIGURE_CELLS[column.figure] }];
  if ("reward" in column) {
    const cell = ({ rewards }) => {
      const reward = rewards[column.reward];
      return reward ? (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .outOf */ .GH)(reward.count, reward.of) : _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .DASH */ .jr;
    };
    return [{ title: column.title, cell }];
  }
  const { columns, checks } = report.scoring;
  return checks.filter((check) => !columns.some((other) => "reward" in other && other.reward === check.reward)).flatMap((check) => expand(check, report));
}
function pairTable({ comparisons }) {
  return {
    head: ["Pair", "Tasks", "Success, points", "Median speedup", "Mean speedup"],
    rows: comparisons.filter((pair) => pair.pairedTasks > 0).map((pair) => [
      (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .pairName */ ._x)(pair),
      String(pair.pairedTasks),
      (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .withInterval */ .qY)(pair.successDiff, _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .points */ .WR),
      (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .withInterval */ .qY)(pair.speedup, _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .times */ .Hn) + (pair.timedTasks > 0 ? ` on ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(pair.timedTasks, "task")}` : ""),
      (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .withInterval */ .qY)(pair.timeToSuccess, _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .times */ .Hn)
    ])
  };
}
function taskTable({ arms, tasks }) {
  return {
    head: ["Task", ...arms.map((arm) => arm.name)],
    rows: tasks.map((task) => [task.id, ...task.arms.map(taskCell)])
  };
}
function taskCell(arm) {
  const parts = [
    arm.graded > 0 && (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .outOf */ .GH)(arm.success, arm.graded),
    arm.medianAgentSeconds !== null && (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)(arm.medianAgentSeconds),
    arm.medianCalls !== null && (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(arm.medianCalls, "call"),
    arm.infra > 0 && `${arm.infra} infra`,
    arm.ungraded > 0 && `${arm.ungraded} ungraded`,
    arm.notRun > 0 && `${arm.notRun} not run`
  ];
  return parts.filter(Boolean).join(", ") || _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .DASH */ .jr;
}
var MAX_SETTING_LENGTH = 300;
function settingsTable({ settings }) {
  const pairs = (values) => Object.entries(values).map(([key, value]) => `${key} = ${JSON.stringify(value)}`).join(", ");
  return {
    head: ["Task", "Arm", "Browser settings", "Site guidance", "Provenance"],
    rows: settings.map(({ task, arm, browser, steering, provenance }) => [
      task,
      arm,
      ...[pairs(browser), steering, pairs(provenance)].map(
        (text) => text ? (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, MAX_SETTING_LENGTH) : _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .DASH */ .jr
      )
    ])
  };
}




/***/ }),

/***/ 28554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45030);
/* harmony import */ var _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91088);
/* harmony import */ var _chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12022);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40844);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72096);







// src/report/markdown/index.ts
function renderMarkdown(report, options = {}) {
  const { maxBytes, links = [] } = options;
  const trend = (0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_4__/* .worthShowing */ .ax)(options.trend);
  const shortfall2 = (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .shortfall */ .SE)(report);
  const parts = [
    `# ${(0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeMarkdown */ .FV)((0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .title */ .DD)(report))}`,
    ...(0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .verdicts */ .rY)(report).map(verdict),
    shortfall2 ? `**Incomplete run.** ${(0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeMarkdown */ .FV)(shortfall2)}` : "",
    (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)([...(0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .caveats */ .oW)(report), (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .byline */ .wc)(report)]),
    links.map(({ title: title2, url }) => (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)(title2, url)).join(" \xB7 "),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)("Warnings", [(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsPart */ .M4)(report.warnings)]),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)("Worth a look", [(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsPart */ .M4)(report.diagnosis)]),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)("Arms", [(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .tablePart */ .m3)((0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .armTable */ .DO)(report)), (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .armNotes */ .Or)(report))]),
    ...explained("Pairs", (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .tablePart */ .m3)((0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .pairTable */ .LQ)(report)), _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .PAIR_LEGEND */ .rS),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)("Trend", trend ? (0,_chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_1__/* .trendParts */ .i1)(trend) : []),
    ...report.totals.notRun < report.totals.trials ? tasks(report) : [],
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)("Configurator answers", [
      (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .foldedTablePart */ .cR)((0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(report.settings.length, "answer"), (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .settingsTable */ .uG)(report))
    ]),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .fullLists */ .$F)([...report.warnings, ...report.diagnosis, ...trend ? (0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_4__/* .trendFindings */ .gK)(trend) : []])
  ];
  return (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .fit */ .Uj)(parts, maxBytes);
}
function verdict(text) {
  const { lead, results } = (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .splitVerdict */ .e0)(text);
  return `**${(0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeMarkdown */ .FV)(lead)}**

${(0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(results)}`.trimEnd();
}
function tasks(report) {
  const part = (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .foldedTablePart */ .cR)((0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(report.tasks.length, "task"), (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .taskTable */ .AX)(report));
  return explained("Tasks", part, _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_LEGEND */ .u2);
}
function explained(heading, part, legend) {
  return part === "" ? [] : (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)(heading, [part, (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeMarkdown */ .FV)(legend)]);
}




/***/ }),

/***/ 10282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMarkdown: () => (/* reexport safe */ _chunk_XVAUZ73R_js__WEBPACK_IMPORTED_MODULE_0__.G)
/* harmony export */ });
/* harmony import */ var _chunk_XVAUZ73R_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28554);
/* harmony import */ var _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45030);
/* harmony import */ var _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91088);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40844);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74337);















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
