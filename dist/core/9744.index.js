export const id = 9744;
export const ids = [9744];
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

/***/ 9640:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ planRun)
/* harmony export */ });
/* harmony import */ var _chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29520);
/* harmony import */ var _chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78157);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4357);
/* harmony import */ var _chunk_VFF3J3O4_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11067);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7537);
/* harmony import */ var _chunk_KIWLSXNB_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4168);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9800);
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49389);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62972);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(76760);











// src/run/start.ts

async function planRun(host, selection, options) {
  const preview = (0,_chunk_VFF3J3O4_js__WEBPACK_IMPORTED_MODULE_3__/* .previewPlan */ .O)(selection, (0,_chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_4__/* .durationsFor */ .BG)(host, selection, options.durations));
  host.log.info((0,_chunk_KIWLSXNB_js__WEBPACK_IMPORTED_MODULE_10__/* .describePlan */ .df)(selection, preview));
  const browsers = Math.min(preview.trials, preview.slots * preview.maxParallel);
  await (0,_chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_6__/* .preflight */ .Mz)(host, selection, { browsers, allowLocalAgents: options.allowLocalAgents });
  const plan = await (0,_chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_0__/* .createPlan */ .q)(host, selection, preview, options.runId);
  const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_5__/* .runLayout */ .W)(host.cwd, plan.runId);
  if (plan.images.registry) {
    const blocks = plan.tasks.map(({ id }) => ({ task: id, attempt: 1 }));
    const tasks = await (0,_chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_1__/* .prepareBlocks */ .q)(
      await (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_2__/* .createPreparer */ .om)(host, plan),
      plan,
      blocks,
      (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(layout.tasks, "images")
    );
    await (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_7__/* .environmentOf */ .p7)(plan.environment).beforeRun?.(
      host,
      plan,
      [...tasks.values()].map(({ dir }) => dir)
    );
  }
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_8__/* .writeJson */ .GF)(layout.plan, plan);
  return { plan, preview };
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

/***/ 83255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ parseList),
/* harmony export */   di: () => (/* binding */ parseRunOptions),
/* harmony export */   hH: () => (/* binding */ MAX_SHARDS),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   yG: () => (/* binding */ parseBoolean),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6825);



// src/plan/options.ts
var MAX_SHARDS = 256;
function parseRunOptions(read, label = (name) => `--${name}`) {
  function flag(name, parse) {
    const text = read(name)?.trim();
    return text ? parse(text, label(name)) : void 0;
  }
  const tasks = flag("tasks", parseList);
  return {
    arms: flag("arms", parseList),
    tasks: tasks?.length === 1 && tasks[0]?.toLowerCase() === "all" ? void 0 : tasks,
    attempts: flag("attempts", wholeNumber(1, 1e4)),
    toolsetRef: flag("toolset-ref", word),
    suiteArgs: flag("suite-arg", pairs),
    toolsetArgs: flag("toolset-arg", pairs),
    env: flag("env", oneOf(["kernel", "local"])),
    baseImage: flag("base-image", word),
    concurrency: flag("concurrency", wholeNumber(1, 1e3)),
    maxBrowsers: flag("max-browsers", wholeNumber(1, 1e5)),
    deadlineMinutes: flag("deadline", amount),
    maxCostUsd: flag("max-cost", (text, source) => amount(text.replace(/^\$/, ""), source)),
    shards: flag("shards", wholeNumber(1, MAX_SHARDS)),
    durations: flag("durations", (text) => text),
    retries: flag("retries", wholeNumber(0, 10)),
    createsPerMinute: flag("creates-per-minute", amount),
    registry: flag("registry", word),
    allowLocalAgents: flag("allow-local-agents", parseBoolean)
  };
}
function parseList(text, source) {
  const names = [...new Set(text.split(/[\s,]+/).filter(Boolean))];
  if (names.length === 0) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: names nothing. Write it as a,b.`);
  return names;
}
function parseBoolean(text, source) {
  return oneOf(["true", "false"])(text, source) === "true";
}
function oneOf(valid) {
  return (text, source) => {
    const choice = valid.find((name) => name === text.toLowerCase());
    if (choice) return choice;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: cannot be "${text}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(text, valid)}`);
  };
}
function wholeNumber(least, most) {
  return (text, source) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(
      `${source}: must be a whole number from ${least} to ${most}, not "${text}".`
    );
  };
}
function amount(text, source) {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) > 0) return Number(text);
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: must be a number above 0, such as 12.5, not "${text}".`);
}
function word(text, source) {
  if (/^[^\s-]\S*$/.test(text)) return text;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: cannot hold spaces or start with a dash, as "${text}" does.`);
}
function pairs(text, source) {
  const lines = text.split("\n").filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const [, key, value = ""] = /^\s*([A-Za-z][\w-]*)\s*=(.*)$/s.exec(line) ?? [];
      if (key) return [key, value.trim()];
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: write KEY=VALUE, not "${line.trim()}".`);
    })
  );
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

/***/ 4168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lr: () => (/* binding */ describeShards),
/* harmony export */   df: () => (/* binding */ describePlan),
/* harmony export */   iY: () => (/* binding */ planJson)
/* harmony export */ });
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72096);


// src/plan/describe.ts
function span(seconds) {
  if (seconds < 120) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
function describePlan(selection, preview) {
  const { arms, tasks, attempts, limits } = selection;
  const unmeasured = tasks.length - preview.tasksWithDurations;
  const about = unmeasured > 0 ? "up to" : "about";
  const basis = unmeasured > 0 ? `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unmeasured, "task")} with no past duration, counted at the time limit plus set-up` : "from past durations";
  const dollars = (usd) => `$${usd.toFixed(2)}`;
  const agents = preview.agentCostUsd === null ? "unknown (no past run)" : `about ${dollars(preview.agentCostUsd)}`;
  const browsers = preview.browserCostUsd > 0 ? `${about} ${dollars(preview.browserCostUsd)}` : "free";
  const cap = limits.maxCostUsd === null ? "" : `; cap ${dollars(limits.maxCostUsd)}`;
  const deadline = limits.deadlineMinutes === null ? "" : `, ${limits.deadlineMinutes} min each`;
  const factors = [
    (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tasks.length, "task"),
    (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(attempts, "attempt"),
    (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(arms.length, "arm")
  ];
  const late = preview.shards.filter(
    (shard) => shard.estimatedSeconds > (limits.deadlineMinutes ?? Infinity) * 60
  );
  return [
    `Benchmark  ${selection.benchmark.name}, in the ${selection.environment} environment`,
    `Arms       ${arms.map((arm) => arm.name).join(", ")}`,
    `Trials     ${preview.trials} (${factors.join(" \xD7 ")})`,
    `Shards     ${preview.shards.length}, ${preview.maxParallel} at a time, with up to ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(preview.slots, "browser")} each${deadline}`,
    `Time       ${about} ${span(preview.estimatedSeconds)} (${basis})`,
    `Cost       agents ${agents}; browsers ${browsers}${cap}`,
    ...selection.skipped.map(({ id, reason }) => `Skipped    ${id}: ${reason}`),
    ...late.length > 0 ? [
      `Warning    ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(late.length, "shard")} may not finish by the deadline. Raise --shards.`
    ] : []
  ].join("\n");
}
function planJson(selection, preview) {
  return {
    format: "kernel-benchmarks/plan-preview",
    version: 1,
    benchmark: selection.benchmark.name,
    environment: selection.environment,
    trials: preview.trials,
    arms: selection.arms.map((arm) => arm.name),
    attempts: selection.attempts,
    tasks: preview.tasks,
    skipped: selection.skipped,
    limits: selection.limits,
    estimatedSeconds: preview.estimatedSeconds,
    agentCostUsd: preview.agentCostUsd,
    browserCostUsd: preview.browserCostUsd,
    maxParallel: preview.maxParallel,
    shards: preview.shards
  };
}
function describeShards({ shards }) {
  const lines = shards.map(({ index, blocks, estimatedSeconds }) => {
    const first = blocks.slice(0, 3).map(({ task, attempt }) => `${task} #${attempt}`);
    const rest = blocks.length > first.length ? ", ..." : "";
    const size = `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(blocks.length, "block")}, ${span(estimatedSeconds)}`;
    return `Shard ${index}: ${size}: ${first.join(", ")}${rest}`;
  });
  return lines.join("\n");
}




/***/ }),

/***/ 81911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iy: () => (/* binding */ openRun),
/* harmony export */   Xm: () => (/* binding */ runFolderOf)
/* harmony export */ });
/* unused harmony export parseArmFlags */
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9800);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6825);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);





// src/cli/open-run.ts


async function openRun(host, run, armFlags = [], options = {}) {
  if (run !== void 0 && armFlags.length > 0) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz("Give either RUN or --arm NAME=JOB_DIR, not both.");
  }
  if (run !== void 0) {
    const { loadRun } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(1618)]).then(__webpack_require__.bind(__webpack_require__, 81618));
    return loadRun(runFolderOf(host, run));
  }
  const arms = parseArmFlags(armFlags);
  const { loadJobDirs } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(6495), __webpack_require__.e(7816)]).then(__webpack_require__.bind(__webpack_require__, 5435));
  return loadJobDirs(host, arms, options);
}
function runFolderOf(host, run) {
  const name = run.trim();
  const path = (0,node_path__WEBPACK_IMPORTED_MODULE_5__.resolve)(host.cwd, name);
  const manifestId = /^run-(.+)\.json$/.exec((0,node_path__WEBPACK_IMPORTED_MODULE_5__.basename)(path))?.[1];
  const candidates = [
    (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_0__/* .runLayout */ .W)(host.cwd, name).dir,
    (0,node_path__WEBPACK_IMPORTED_MODULE_5__.basename)(path) === "plan.json" ? (0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)(path) : path,
    ...manifestId ? [(0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_0__/* .runLayout */ .W)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)(path)), manifestId).dir] : []
  ];
  const found = name === "" ? void 0 : candidates.find(isRunFolder);
  if (found) return found;
  if (name !== "" && (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.statSync)(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(
      `${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path)}: has no plan.json, so it is not a run's folder. For a Harbor job directory, use --arm NAME=${name}.`
    );
  }
  const id = manifestId ?? name;
  const ids = runIds(host);
  const hint = ids.length > 0 ? (0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .Z)(id, ids) : 'This folder has no runs yet: try "bench run".';
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`Unknown run "${id}". ${hint}`);
}
function parseArmFlags(flags) {
  if (flags.length === 0) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz("Name a run, or Harbor job directories with --arm NAME=JOB_DIR.");
  }
  const arms = /* @__PURE__ */ new Map();
  for (const flag of flags) {
    const [name, dir] = (/^([^=]*)=(.*)$/s.exec(flag)?.slice(1) ?? []).map((part) => part.trim());
    if (!name || !dir) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`--arm "${flag}": write it as NAME=JOB_DIR, such as base=jobs/monday.`);
    }
    if (arms.has(name)) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`--arm ${name}: is given twice. Rename one of them.`);
    arms.set(name, { name, dir });
  }
  return [...arms.values()];
}
function isRunFolder(dir) {
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.existsSync)((0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_0__/* .runFolder */ .k)(dir).plan);
}
function runIds(host) {
  const runs = (0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)((0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_0__/* .runLayout */ .W)(host.cwd, "id").dir);
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.existsSync)(runs) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readdirSync)(runs).filter((id) => isRunFolder((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(runs, id))) : [];
}




/***/ }),

/***/ 7537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ durationsFor),
/* harmony export */   WS: () => (/* binding */ NO_DURATIONS),
/* harmony export */   bl: () => (/* binding */ keepDurations),
/* harmony export */   sl: () => (/* binding */ durationsFile)
/* harmony export */ });
/* unused harmony export readDurations */
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55156);




// src/plan/durations.ts



var DURATIONS = { format: "kernel-benchmarks/durations", version: 1 };
var secondsByTask = zod__WEBPACK_IMPORTED_MODULE_5__.record(zod__WEBPACK_IMPORTED_MODULE_5__.string().trim(), zod__WEBPACK_IMPORTED_MODULE_5__.number().positive("must be seconds above 0."));
var durationsSchema = zod__WEBPACK_IMPORTED_MODULE_5__.object({
  format: zod__WEBPACK_IMPORTED_MODULE_5__.literal(DURATIONS.format),
  version: zod__WEBPACK_IMPORTED_MODULE_5__.literal(DURATIONS.version),
  /** One trial of each task, set-up included. */
  seconds: secondsByTask,
  /** The mean agent cost of a trial, by arm. */
  costUsd: zod__WEBPACK_IMPORTED_MODULE_5__.record(zod__WEBPACK_IMPORTED_MODULE_5__.string(), zod__WEBPACK_IMPORTED_MODULE_5__.number())
});
var NO_DURATIONS = { ...DURATIONS, seconds: {}, costUsd: {} };
function readDurations(path) {
  const value = (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .readJson */ .Vh)(path);
  if ((0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .bI)(value) && typeof value.format === "string") {
    return (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .readStored */ .CL)(path, durationsSchema, DURATIONS);
  }
  return { ...NO_DURATIONS, seconds: (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .tf)(secondsByTask, value, (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .shown */ .SP)(path)) };
}
function durationsAfter(run, earlier) {
  const seconds = /* @__PURE__ */ new Map();
  const costs = /* @__PURE__ */ new Map();
  const add = (lists, key, value) => {
    if (!lists.get(key)?.push(value)) lists.set(key, [value]);
  };
  for (const { task, arm, status, record } of run.trials) {
    if (status !== "graded" || !record) continue;
    const taken = (Date.parse(record.finishedAt ?? "") - Date.parse(record.startedAt ?? "")) / 1e3;
    if (taken > 0) add(seconds, task, taken);
    if (record.costUsd !== null) add(costs, arm, record.costUsd);
  }
  const means = (lists) => Object.fromEntries(
    [...lists].map(([key, values]) => [key, values.reduce((a, b) => a + b) / values.length])
  );
  return {
    ...DURATIONS,
    seconds: { ...earlier.seconds, ...means(seconds) },
    costUsd: { ...earlier.costUsd, ...means(costs) }
  };
}
function durationsFile(root, benchmark) {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, "runs", "durations", `${benchmark}.json`);
}
function durationsFor(host, of, file) {
  if (file) {
    const durations = readDurations((0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(host.cwd, file));
    if (!of.tasks.some(({ id }) => Object.hasOwn(durations.seconds, id))) {
      host.log.warn(`${file} names none of the selected tasks, such as "${of.tasks[0]?.id}".`);
    }
    return durations;
  }
  const kept = durationsFile(host.cwd, of.benchmark.name);
  try {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(kept) ? readDurations(kept) : NO_DURATIONS;
  } catch (error) {
    host.log.warn(`Planning without past durations. ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    return NO_DURATIONS;
  }
}
function keepDurations(host, plan, run) {
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .writeJson */ .GF)(
    durationsFile(host.cwd, plan.benchmark.name),
    durationsAfter(run, durationsFor(host, plan))
  );
}




/***/ }),

/***/ 11067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ previewPlan)
/* harmony export */ });
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(752);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7537);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30535);




// src/plan/preview.ts
function previewPlan(selection, durations = _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_DURATIONS */ .WS) {
  const { arms, attempts, limits } = selection;
  const environment = (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_2__/* .environmentOf */ .p7)(selection.environment);
  const overheadSeconds = environment.overheadSeconds(selection);
  const past = new Map(Object.entries(durations.seconds));
  const tasks = selection.tasks.map(({ id, site, timeLimitSeconds }) => ({
    id,
    site: site ?? null,
    timeLimitSeconds,
    estimatedSeconds: past.get(id) ?? timeLimitSeconds + overheadSeconds
  }));
  const blocks = Array.from({ length: attempts }).flatMap(
    (_, index) => tasks.map(({ id }) => ({ task: id, attempt: index + 1 }))
  );
  const placed = (0,_chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_0__/* .planShards */ .tF)({
    blocks,
    tasks,
    arms: arms.length,
    limits,
    overheadSeconds,
    budgetUsd: limits.maxCostUsd,
    count: selection.shards
  });
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const costs = arms.flatMap((arm) => durations.costUsd[arm.name] ?? []);
  const secondsPerArm = sum(tasks.map((task) => task.estimatedSeconds)) * attempts;
  const shardJobs = placed.shards.map((shard) => ({ seconds: shard.estimatedSeconds, trials: 1 }));
  return {
    ...placed,
    tasks,
    trials: blocks.length * arms.length,
    estimatedSeconds: (0,_chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_0__/* .simulate */ .JV)(shardJobs, placed.maxParallel).end,
    tasksWithDurations: tasks.filter((task) => past.has(task.id)).length,
    agentCostUsd: costs.length === arms.length ? sum(costs) * blocks.length : null,
    browserCostUsd: secondsPerArm * sum(arms.map((arm) => environment.usdPerSecond(arm.browser)))
  };
}




/***/ }),

/***/ 63310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ resultsOf),
/* harmony export */   z: () => (/* binding */ runWave)
/* harmony export */ });
/* harmony import */ var _chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90086);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21785);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6277);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9800);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31079);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78474);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);







// src/run/whole.ts



// src/run/manifest.ts
function writeManifest(layout, plan, run) {
  const exitStatusOf = (arm) => {
    if (!run) return null;
    const ungraded = run.trials.some((trial) => trial.arm === arm && trial.status !== "graded");
    return ungraded ? _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .dc.incomplete : _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .dc.done;
  };
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__/* .writeJson */ .GF)(layout.manifest, {
    format: "kernel-benchmarks/run",
    version: 1,
    id: plan.runId,
    benchmark: plan.benchmark.name,
    runDir: layout.dir,
    arms: plan.arms.map(({ name }) => ({
      name,
      jobDir: layout.jobDir(name),
      exitStatus: exitStatusOf(name),
      tasks: Object.entries(plan.settings[name] ?? {}).map(
        ([id, { browser, steering, provenance }]) => ({
          id,
          browser,
          steering,
          provenance
        })
      )
    }))
  });
}

// src/run/whole.ts
async function runWave(host, request) {
  const { plan, signal } = request;
  (0,node_events__WEBPACK_IMPORTED_MODULE_6__.setMaxListeners)(0, signal);
  writeManifest((0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runLayout */ .W)(host.cwd, plan.runId), plan);
  let halted = false;
  let failure;
  const runOne = async ({ index }) => {
    if (halted || failure || signal.aborted) return;
    try {
      const { stopped } = await (0,_chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_0__/* .runShard */ .Ek)(host, { ...request, index });
      halted ||= stopped?.reason === "infra";
    } catch (error) {
      failure ??= { error };
    }
  };
  await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(plan.shards, runOne, { concurrency: plan.maxParallel });
  await (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_1__/* .sweepRun */ .iU)(host, plan, { signal });
  if (failure) throw failure.error;
  return resultsOf(host, plan);
}
function resultsOf(host, plan) {
  const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runLayout */ .W)(host.cwd, plan.runId);
  const run = (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__/* .loadRun */ .Sj)(layout.dir);
  writeManifest(layout, plan, run);
  return run;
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

/***/ 19744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runBenchmark: () => (/* binding */ runBenchmark)
/* harmony export */ });
/* harmony import */ var _chunk_VLSFAJAE_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63310);
/* harmony import */ var _chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90086);
/* harmony import */ var _chunk_AOUWY3FB_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9640);
/* harmony import */ var _chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29520);
/* harmony import */ var _chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78157);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4357);
/* harmony import */ var _chunk_XVAUZ73R_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28554);
/* harmony import */ var _chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12199);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21785);
/* harmony import */ var _chunk_J24N4EHQ_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(98054);
/* harmony import */ var _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45030);
/* harmony import */ var _chunk_DSWDKER6_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(11562);
/* harmony import */ var _chunk_VFF3J3O4_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(11067);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(752);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(7537);
/* harmony import */ var _chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(10031);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(26495);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(66196);
/* harmony import */ var _chunk_LVDQUOLB_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(81911);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(9800);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_47__ = __webpack_require__(70732);
/* harmony import */ var _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(18668);
/* harmony import */ var _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(91088);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(40844);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(83255);
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(49389);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(96879);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(50598);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_35__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_36__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_37__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_38__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_39__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_40__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_41__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_42__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_43__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_44__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_45__ = __webpack_require__(6825);
/* harmony import */ var log_update__WEBPACK_IMPORTED_MODULE_46__ = __webpack_require__(56336);


























































// src/cli/progress.ts

function showProgress(cli, plan) {
  const board = new _chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_1__/* .ProgressBoard */ .iJ(plan);
  const live = process.stderr.isTTY ? (0,log_update__WEBPACK_IMPORTED_MODULE_46__/* .createLogUpdate */ .SY)(process.stderr, { showCursor: true }) : void 0;
  const draw = () => live?.(board.lines().join("\n"));
  cli.aroundMessages((write) => {
    live?.clear();
    write();
    draw();
  });
  draw();
  return {
    update(progress) {
      const line = board.update(progress);
      if (line) cli.host.log.info(line);
      else draw();
    },
    close() {
      cli.aroundMessages((write) => write());
      live?.done();
    }
  };
}

// src/cli/run-benchmark.ts
async function runBenchmark(cli, target, options) {
  const { host } = cli;
  const plan = await planOf(host, target, options);
  cli.maskVariables(plan.secretNames);
  const unlock = await (0,_chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_7__/* .lockRun */ .xR)(host, plan.runId);
  try {
    const wave = target.resume ? await (0,_chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_7__/* .planResume */ .$J)(host, plan, options) : plan;
    return conclude(cli, plan, wave ? await runUntilSignal(cli, wave) : (0,_chunk_VLSFAJAE_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsOf */ .q)(host, plan));
  } finally {
    await unlock();
  }
}
async function planOf(host, { benchmark, resume }, options) {
  if (resume) {
    const dir = (0,_chunk_LVDQUOLB_js__WEBPACK_IMPORTED_MODULE_18__/* .runFolderOf */ .Xm)(host, resume);
    const plan2 = (0,_chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_3__/* .readPlan */ .m)((0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_22__/* .runFolder */ .k)(dir).plan);
    if (dir !== (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_22__/* .runLayout */ .W)(host.cwd, plan2.runId).dir) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_44__/* .InputError */ .dz(`--resume: run it from the folder that holds runs/${plan2.runId}.`);
    }
    (0,_chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_7__/* .checkSameSelection */ .JC)(plan2, benchmark, options);
    return plan2;
  }
  if (!benchmark) {
    const names = (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_40__/* .openCatalog */ .O_)(host).names("benchmark").join(", ");
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_44__/* .InputError */ .dz(`Name a benchmark (${names}), or a run with --resume ID.`);
  }
  const { plan } = await (0,_chunk_AOUWY3FB_js__WEBPACK_IMPORTED_MODULE_2__/* .planRun */ .n)(host, await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_36__/* .select */ .Lt)(host, benchmark, options), options);
  host.log.info(`Run        ${plan.runId}
`);
  return plan;
}
async function runUntilSignal(cli, plan) {
  const cancel = new AbortController();
  const onSignal = () => {
    if (!cancel.signal.aborted)
      cli.host.log.info("Stopping: saving records and releasing browsers.");
    cancel.abort();
  };
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, onSignal);
  const progress = showProgress(cli, plan);
  try {
    return await (0,_chunk_VLSFAJAE_js__WEBPACK_IMPORTED_MODULE_0__/* .runWave */ .z)(cli.host, { plan, signal: cancel.signal, onProgress: progress.update });
  } finally {
    progress.close();
    for (const signal of signals) process.off(signal, onSignal);
  }
}
function conclude({ host, print }, plan, run) {
  const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_22__/* .runLayout */ .W)(host.cwd, plan.runId);
  const report = (0,_chunk_DSWDKER6_js__WEBPACK_IMPORTED_MODULE_11__/* .buildReport */ .F)(run);
  host.log.info("");
  print((0,_chunk_XVAUZ73R_js__WEBPACK_IMPORTED_MODULE_6__/* .renderMarkdown */ .G)(report));
  (0,_chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_14__/* .keepDurations */ .bl)(host, plan, run);
  const trend = (0,_chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_23__/* .recordRun */ .vj)((0,_chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_23__/* .localHistoryDir */ .B3)(host.cwd), run, report);
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_42__/* .writeAtomic */ .vZ)(layout.html, (0,_chunk_J24N4EHQ_js__WEBPACK_IMPORTED_MODULE_9__/* .renderHtml */ .K)(run, report, { trend }));
  if (run.trials.some(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_47__/* .isOutstanding */ .p5))
    host.log.info(`
To finish the run: bench run --resume ${plan.runId}`);
  host.log.info(`
Report to explore: ${layout.html}`);
  return report.complete ? _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_44__/* .EXIT */ .dc.done : _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_44__/* .EXIT */ .dc.incomplete;
}



/***/ })

};
