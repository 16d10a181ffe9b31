export const id = 8973;
export const ids = [8973];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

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

/***/ 6825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ suggest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
// src/util/suggest.ts

var LISTED = 12;
function suggest(name, valid) {
  if (valid.length === 0) return "There is none to choose from.";
  const holding = name.length > 2 ? valid.filter((other) => other.includes(name)) : [];
  const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name, holding.length > 0 ? holding : valid);
  const all = valid.length > 1 && valid.length <= LISTED ? ` Valid: ${valid.join(", ")}.` : "";
  return `Did you mean "${nearest}"?${all}`;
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

/***/ 62972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ readStored),
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   D7: () => (/* binding */ readToml),
/* harmony export */   GF: () => (/* binding */ writeJson),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   vZ: () => (/* binding */ writeAtomic),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6825);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3292);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30238);




// src/util/validate.ts
function validate(schema, value, source, within = []) {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const lines = result.error.issues.flatMap(
    (issue) => explain(issue, schema, (path) => fieldName([...within, ...path]))
  );
  const more = lines.length > 10 ? [`and ${lines.length - 10} more`] : [];
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(
    [...lines.slice(0, 10), ...more].map((line) => `${source}: ${line}`).join("\n")
  );
}
function explain(issue, schema, name) {
  const field = name(issue.path) || "the top level";
  if (issue.code === "unrecognized_keys") {
    const valid = keysAt(schema, issue.path);
    return issue.keys.map(
      (key) => `unknown key "${name([...issue.path, key])}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .Z)(key, valid)}`
    );
  }
  if (issue.code === "invalid_value" && typeof issue.input === "string") {
    return [
      `${field} cannot be "${issue.input}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .Z)(issue.input, issue.values.map(String))}`
    ];
  }
  if (issue.code === "invalid_type") {
    const wanted = KINDS[issue.expected] ?? issue.expected;
    return issue.input === void 0 ? [`${field} is missing. Set it to ${wanted}.`] : [`${field} must be ${wanted}, not ${JSON.stringify(issue.input).slice(0, 60)}.`];
  }
  return [`${field}: ${issue.message}`];
}
var KINDS = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a table",
  record: "a table"
};
function fieldName(path) {
  return path.map((part) => typeof part === "number" ? `[${part}]` : `.${String(part)}`).join("").replace(/^\./, "");
}
function keysAt(schema, path) {
  if (!schema) return [];
  const def = schema.def;
  const wrapped = def.options ?? [def.innerType, def.in, def.out].filter(Boolean);
  if (wrapped.length > 0) return [...new Set(wrapped.flatMap((inner) => keysAt(inner, path)))];
  const [head, ...rest] = path;
  if (head === void 0) return Object.keys(def.shape ?? {});
  return keysAt(def.shape?.[head] ?? def.element ?? def.valueType, rest);
}

// src/util/files.ts




var MIB = 1024 * 1024;
var MAX_INPUT_BYTES = 4 * MIB;
function shown(path) {
  const short = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.relative)(process.cwd(), path);
  return short && !short.startsWith("..") && !(0,node_path__WEBPACK_IMPORTED_MODULE_4__.isAbsolute)(short) ? short : path;
}
function readText(path, maxBytes = MAX_INPUT_BYTES) {
  const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.statSync)(path, { throwIfNoEntry: false });
  if (!stats) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: no such file. Check the path.`);
  if (stats.isDirectory()) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is a folder. Name a file.`);
  if (stats.size > maxBytes) {
    const size = `${(stats.size / MIB).toFixed(1)} MiB, over the limit of ${maxBytes / MIB} MiB`;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is ${size}. Check that it is the right file.`);
  }
  const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(path);
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is not valid UTF-8. Save it again as UTF-8.`);
  }
}
var LOOKALIKES = [
  [/^\s*```/, "has a Markdown code fence; remove it. "],
  [/[“”‘’]/, "has curly quotes; type straight ones. "],
  [/[\u00a0\u200b\u202f]/, "has a no-break or invisible space; type a plain one. "]
];
function readToml(path, schema) {
  const text = readText(path);
  try {
    return validate(schema, (0,smol_toml__WEBPACK_IMPORTED_MODULE_5__/* .parse */ .qg)(text), shown(path));
  } catch (error) {
    if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_5__/* .TomlError */ .zx)) throw error;
    const line = text.split("\n")[error.line - 1] ?? "";
    const hint = LOOKALIKES.find(([pattern]) => pattern.test(line))?.[1] ?? "";
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}, line ${error.line}: ${hint}${error.message.trimEnd()}`);
  }
}
var JSON_SLIPS = [
  [/^\s*$/, "It is empty."],
  [/^\s*```/, "Remove the Markdown code fence."],
  [/^[ \t]*(\/\/|#)/m, "Remove the comment."],
  [/,\s*[}\]]\s*$/, "Remove the last comma."],
  [/:\s*-?(NaN|Infinity)\b/, "Give a number in place of NaN or Infinity."]
];
function readJson(path, maxBytes = MAX_INPUT_BYTES) {
  const text = readText(path, maxBytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position \d+/.exec((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))?.[0];
    const where = position ? ` (${position})` : "";
    const fix = JSON_SLIPS.find(([pattern]) => pattern.test(text))?.[1] ?? "Repair or replace it.";
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is not valid JSON${where}. ${fix}`);
  }
}
function readStored(path, schema, expected) {
  const value = readJson(path, 256 * MIB);
  if (!(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__/* .isTable */ .bI)(value) || value.format !== expected.format) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is not a ${expected.format} file. Check the path.`);
  }
  if (typeof value.version === "number" && value.version > expected.version) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(
      `${shown(path)}: has format version ${value.version}, and this release reads up to ${expected.version}. Upgrade Kernel Benchmarks.`
    );
  }
  return validate(schema, value, shown(path));
}
function writeAtomic(path, text) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path), { recursive: true });
  write_file_atomic__WEBPACK_IMPORTED_MODULE_6__.sync(path, text);
}
function writeJson(path, value) {
  writeAtomic(path, `${JSON.stringify(value, null, 2)}
`);
}




/***/ }),

/***/ 18668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ localHistoryDir),
/* harmony export */   EZ: () => (/* binding */ readTrend),
/* harmony export */   He: () => (/* binding */ benchmarksWithHistory),
/* harmony export */   vj: () => (/* binding */ recordRun)
/* harmony export */ });
/* harmony import */ var _chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(12022);
/* harmony import */ var _chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(65286);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4387);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72096);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55156);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64377);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76760);








// src/history/entry.ts

var ENTRY = { format: "kernel-benchmarks/history-entry", version: 1 };
var figure = zod__WEBPACK_IMPORTED_MODULE_3__.number().nullable();
var difference = zod__WEBPACK_IMPORTED_MODULE_3__.object({ estimate: figure, low: figure, high: figure });
var positive = zod__WEBPACK_IMPORTED_MODULE_3__.number().positive().nullable();
var ratio = zod__WEBPACK_IMPORTED_MODULE_3__.object({ estimate: positive, low: positive, high: positive });
var entrySchema = zod__WEBPACK_IMPORTED_MODULE_3__.object({
  format: zod__WEBPACK_IMPORTED_MODULE_3__.literal(ENTRY.format),
  version: zod__WEBPACK_IMPORTED_MODULE_3__.literal(ENTRY.version),
  runId: zod__WEBPACK_IMPORTED_MODULE_3__.string(),
  benchmark: zod__WEBPACK_IMPORTED_MODULE_3__.string(),
  createdAt: zod__WEBPACK_IMPORTED_MODULE_4__.datetime(),
  /** Where the run can be seen, such as its workflow run. */
  url: zod__WEBPACK_IMPORTED_MODULE_3__.string().nullable(),
  complete: zod__WEBPACK_IMPORTED_MODULE_3__.boolean(),
  /** The hash covers the task ids, the suite and its arguments. */
  tasks: zod__WEBPACK_IMPORTED_MODULE_3__.object({ count: zod__WEBPACK_IMPORTED_MODULE_3__.number(), hash: zod__WEBPACK_IMPORTED_MODULE_3__.string() }),
  arms: zod__WEBPACK_IMPORTED_MODULE_3__.array(
    zod__WEBPACK_IMPORTED_MODULE_3__.object({
      name: zod__WEBPACK_IMPORTED_MODULE_3__.string(),
      /** Name and version. */
      agent: zod__WEBPACK_IMPORTED_MODULE_3__.string(),
      model: zod__WEBPACK_IMPORTED_MODULE_3__.string().nullable(),
      /** Commit ids, by toolset argument. */
      refs: zod__WEBPACK_IMPORTED_MODULE_3__.record(zod__WEBPACK_IMPORTED_MODULE_3__.string(), zod__WEBPACK_IMPORTED_MODULE_3__.string()),
      /** Covers the arm's other settings. */
      settingsHash: zod__WEBPACK_IMPORTED_MODULE_3__.string(),
      graded: zod__WEBPACK_IMPORTED_MODULE_3__.number(),
      success: zod__WEBPACK_IMPORTED_MODULE_3__.number(),
      medianAgentSeconds: figure,
      costUsd: figure
    })
  ),
  comparisons: zod__WEBPACK_IMPORTED_MODULE_3__.array(
    zod__WEBPACK_IMPORTED_MODULE_3__.object({
      baseline: zod__WEBPACK_IMPORTED_MODULE_3__.string(),
      treatment: zod__WEBPACK_IMPORTED_MODULE_3__.string(),
      pairedTasks: zod__WEBPACK_IMPORTED_MODULE_3__.number(),
      successDiff: difference,
      speedup: ratio,
      timeToSuccess: ratio
    })
  ),
  /** Tasks that every arm failed. */
  allFailed: zod__WEBPACK_IMPORTED_MODULE_3__.array(zod__WEBPACK_IMPORTED_MODULE_3__.string())
});
function historyEntry({ plan }, report, url) {
  if (!plan) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz("Job directories have no benchmark, so they have no history.");
  const { name: benchmark, suite, suiteArgs } = plan.benchmark;
  const ids = plan.tasks.map((task) => task.id).sort(_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .order */ .fq);
  return {
    ...ENTRY,
    runId: plan.runId,
    benchmark,
    createdAt: plan.createdAt,
    url: url ?? null,
    complete: report.complete,
    tasks: { count: ids.length, hash: (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)([suite, suiteArgs, ids]) },
    arms: plan.arms.flatMap((planned) => {
      const arm = report.arms.find(({ name: name2 }) => name2 === planned.name);
      if (!arm) return [];
      const { name, graded, success, medianAgentSeconds, costUsd } = arm;
      const version = planned.agentVersion ?? arm.configurations[0]?.version;
      return {
        name,
        agent: version ? `${planned.agent} ${version}` : planned.agent,
        model: planned.model,
        refs: Object.fromEntries(planned.refs.map((ref) => [ref.arg, ref.commit])),
        settingsHash: settingsHash(planned),
        graded,
        success,
        medianAgentSeconds,
        costUsd
      };
    }),
    comparisons: report.comparisons.map((pair) => ({
      baseline: pair.baseline,
      treatment: pair.treatment,
      pairedTasks: pair.pairedTasks,
      successDiff: figures(pair.successDiff),
      speedup: figures(pair.speedup),
      timeToSuccess: figures(pair.timeToSuccess)
    })),
    allFailed: report.tasks.filter((task) => task.allFailed).map((task) => task.id)
  };
}
function figures({ estimate, low, high }) {
  return { estimate, low, high };
}
function settingsHash(arm) {
  const isRef = (key) => arm.refs.some((ref) => ref.arg === key);
  const toolsetArgs = Object.entries(arm.toolsetArgs).filter(([key]) => !isRef(key));
  return (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)([
    [arm.agentKwargs, arm.disableWebSearch],
    [arm.toolset, Object.fromEntries(toolsetArgs)],
    [arm.browser, arm.configurator, arm.configuratorArgs]
  ]);
}

// src/history/store.ts


function localHistoryDir(cwd) {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_6__.resolve)(cwd, "runs", "history");
}
function writeEntry(dir, entry) {
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(dir, fileName(entry.benchmark), `${fileName(entry.runId)}.json`), entry);
}
function readEntries(dir, benchmark) {
  const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(dir, fileName(benchmark));
  const entries = /* @__PURE__ */ new Map();
  const unreadable = [];
  for (const name of entryNames(folder)) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(folder, name);
    try {
      const entry = (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .readStored */ .CL)(path, entrySchema, ENTRY);
      if (entry.benchmark === benchmark) entries.set(entry.runId, entry);
      else unreadable.push(`${benchmark}/${name}: belongs to the benchmark "${entry.benchmark}".`);
    } catch (error) {
      unreadable.push((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replaceAll(path, `${benchmark}/${name}`));
    }
  }
  return { entries: [...entries.values()], unreadable };
}
function benchmarksWithHistory(dir) {
  return namesIn(dir).filter((name) => PLAIN.test(name) && entryNames((0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(dir, name)).length > 0);
}
function entryNames(folder) {
  return namesIn(folder).filter((name) => name.endsWith(".json") && !name.startsWith("."));
}
function namesIn(dir) {
  const isFolder = (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.statSync)(dir, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readdirSync)(dir).sort(_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .order */ .fq) : [];
}
var PLAIN = /^[^./\\][^/\\]*$/;
function fileName(name) {
  if (PLAIN.test(name)) return name;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`"${name}" cannot name a history file. Use no slash and no leading dot.`);
}

// src/history/changes.ts
function changesSince(before, after) {
  const { count } = after.tasks;
  const tasks = before.tasks.count === count ? "other tasks" : `tasks ${before.tasks.count} \u2192 ${count}`;
  const named = (entry, name) => entry.arms.find((arm) => arm.name === name);
  const changes = after.arms.flatMap((arm) => {
    const earlier = named(before, arm.name);
    return (earlier ? armChanges(earlier, arm) : ["added"]).map((what) => ({
      what,
      arm: arm.name
    }));
  });
  const removed = before.arms.filter((arm) => !named(after, arm.name));
  return [
    ...before.tasks.hash === after.tasks.hash ? [] : [tasks],
    ...[...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$)(changes, ({ what }) => what)].map(
      ([what, arms]) => `${what} (${arms.map(({ arm }) => arm).join(", ")})`
    ),
    ...removed.map((arm) => `removed (${arm.name})`)
  ];
}
function armChanges(before, after) {
  const change = (what, from, to) => from === to ? [] : [`${what} ${from ?? "none"} \u2192 ${to ?? "none"}`];
  return [
    ...change("agent", before.agent, after.agent),
    ...change("model", before.model, after.model),
    ...Object.keys({ ...before.refs, ...after.refs }).flatMap(
      (arg) => change(arg, before.refs[arg]?.slice(0, 7), after.refs[arg]?.slice(0, 7))
    ),
    ...before.settingsHash === after.settingsHash ? [] : ["other settings"]
  ];
}

// src/history/trend.ts
var MEASURES = {
  successDiff: { title: "success difference, in points,", scale: "linear", show: _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_8__/* .points */ .WR },
  speedup: { title: "median speedup", scale: "log", show: _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_8__/* .times */ .Hn }
};
function buildTrend(benchmark, entries, unreadable = []) {
  const sorted = entries.toSorted(
    (a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt) || (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .order */ .fq)(a.runId, b.runId)
  );
  const seen = /* @__PURE__ */ new Map();
  const runs = sorted.map((entry, index) => {
    const { runId, createdAt, url, complete } = entry;
    const before = sorted[index - 1];
    const pairs = entry.comparisons.map((pair) => {
      const { baseline, treatment } = pair;
      const place = (measure) => {
        const key = JSON.stringify([baseline, treatment, measure, entry.tasks.hash]);
        if (!seen.has(key)) seen.set(key, []);
        return placeAmong(seen.get(key) ?? [], pair[measure], measure);
      };
      return { baseline, treatment, successDiff: place("successDiff"), speedup: place("speedup") };
    });
    const changes = before ? changesSince(before, entry) : [];
    return { runId, createdAt, url, complete, changes, pairs };
  });
  const telling = sorted.filter((entry) => entry.arms.some((arm) => arm.graded > 0));
  const last = runs.findLast((run) => run.runId === telling.at(-1)?.runId);
  const flags = last ? [...unusualDifferences(last), ...staleTasks(telling)] : [];
  return { benchmark, runs, flags, unreadable };
}
function placeAmong(earlier, figure2, measure) {
  const { estimate, low } = figure2;
  const usual = (0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_9__/* .usualRange */ .km)(earlier, figure2, MEASURES[measure].scale);
  if (estimate !== null && low !== null) earlier.push(estimate);
  const outside = usual && estimate !== null && (estimate < usual.low || estimate > usual.high);
  return { ...figure2, usual, unusual: outside === true };
}
function unusualDifferences(run) {
  const items = run.pairs.flatMap(
    (pair) => Object.entries(MEASURES).flatMap(([measure, { title, show }]) => {
      const { estimate, usual, unusual } = pair[measure];
      if (!unusual || estimate === null || !usual) return [];
      const range = `${show(usual.low)} to ${show(usual.high)}`;
      return `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_8__/* .pairName */ ._x)(pair)}: the ${title} is ${show(estimate)}; usually ${range}`;
    })
  );
  const left = (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(items.length, "difference left its", "differences left their");
  const changed = run.changes.length > 0 ? ` Changed in that run: ${run.changes.join("; ")}.` : "";
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_10__/* .findingIfAny */ .H)(
    "unusual_difference",
    `${left} usual range in run ${run.runId}.${changed}`,
    items
  );
}
function staleTasks(entries) {
  const failed = entries.map((entry) => new Set(entry.allFailed)).reverse();
  const items = [...failed[0] ?? []].flatMap((task) => {
    const broken = failed.findIndex((tasks) => !tasks.has(task));
    const streak = broken === -1 ? failed.length : broken;
    return streak >= 2 ? `${task}: the last ${streak} runs` : [];
  });
  const text = `Every arm has failed ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(items.length, "task")} in at least two runs running.`;
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_10__/* .findingIfAny */ .H)("stale_task", text, items);
}

// src/history/index.ts
function recordRun(dir, run, report, url) {
  const entry = historyEntry(run, report, url);
  writeEntry(dir, entry);
  const { entries, unreadable } = readEntries(dir, entry.benchmark);
  const upToNow = entries.filter(
    (other) => Date.parse(other.createdAt) <= Date.parse(entry.createdAt)
  );
  return buildTrend(entry.benchmark, upToNow, unreadable);
}
function readTrend(dir, benchmark) {
  const { entries, unreadable } = readEntries(dir, benchmark);
  return buildTrend(benchmark, entries, unreadable);
}




/***/ }),

/***/ 48973:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   benchmarksWithHistory: () => (/* reexport safe */ _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_0__.He),
/* harmony export */   localHistoryDir: () => (/* reexport safe */ _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_0__.B3),
/* harmony export */   readTrend: () => (/* reexport safe */ _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_0__.EZ),
/* harmony export */   recordRun: () => (/* reexport safe */ _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_0__.vj),
/* harmony export */   renderTrend: () => (/* reexport safe */ _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_1__.eE),
/* harmony export */   trackingIssue: () => (/* reexport safe */ _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_1__.T)
/* harmony export */ });
/* harmony import */ var _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18668);
/* harmony import */ var _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91088);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40844);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6825);

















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


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZodISODate: () => (/* reexport safe */ _schemas_js__WEBPACK_IMPORTED_MODULE_0__.ZodISODate),
/* harmony export */   ZodISODateTime: () => (/* reexport safe */ _schemas_js__WEBPACK_IMPORTED_MODULE_0__.ZodISODateTime),
/* harmony export */   ZodISODuration: () => (/* reexport safe */ _schemas_js__WEBPACK_IMPORTED_MODULE_0__.ZodISODuration),
/* harmony export */   ZodISOTime: () => (/* reexport safe */ _schemas_js__WEBPACK_IMPORTED_MODULE_0__.ZodISOTime),
/* harmony export */   date: () => (/* binding */ date),
/* harmony export */   datetime: () => (/* binding */ datetime),
/* harmony export */   duration: () => (/* binding */ duration),
/* harmony export */   time: () => (/* binding */ time)
/* harmony export */ });
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55156);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_0__.ZodISODateTime, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_0__.ZodISODate, params);
}
function time(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* ._isoTime */ .Kn(_schemas_js__WEBPACK_IMPORTED_MODULE_0__.ZodISOTime, params);
}
function duration(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* ._isoDuration */ .f2(_schemas_js__WEBPACK_IMPORTED_MODULE_0__.ZodISODuration, params);
}


/***/ })

};
