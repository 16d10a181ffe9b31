export const id = 6178;
export const ids = [6178];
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

/***/ 91866:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson),
/* harmony export */   r: () => (/* binding */ REPORT)
/* harmony export */ });
// src/report/json.ts
var REPORT = { format: "kernel-benchmarks/report", version: 1 };
function renderJson(report) {
  const { scoring, ...figures } = report;
  const { primaryScore, selfReported } = scoring;
  return `${JSON.stringify({ ...REPORT, primaryScore, selfReported, ...figures }, null, 2)}
`;
}




/***/ }),

/***/ 93315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ isBraintrustConfigured),
/* harmony export */   S1: () => (/* binding */ PublishError),
/* harmony export */   ZM: () => (/* binding */ publishRun)
/* harmony export */ });
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50598);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);




// src/report/braintrust/experiment.ts
var ROWS_PER_FLUSH = 500;
async function openExperiment({ project, ...account }, { name, ...about }, stallSeconds) {
  const { BraintrustState, init } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(8243), __webpack_require__.e(1657)]).then(__webpack_require__.bind(__webpack_require__, 31657));
  const failures = [];
  const login = {
    ...account,
    fetch: impatientFetch(stallSeconds),
    onFlushError: (error) => void failures.push(error),
    noExitFlush: true
  };
  const state = new BraintrustState(login);
  await state.login(login);
  const options = { ...about, update: true, isPublic: false, setCurrent: false, repoInfo: {} };
  const experiment = init({ state, project, experiment: name, ...options });
  await experiment.id;
  let queued = 0;
  const flush = async () => {
    queued = 0;
    await experiment.flush();
    if (failures.length === 0) return;
    const cause = causeOf(failures[0]).replace(/^log request failed.*?\sError: (?:Error: )?/s, "");
    throw new Error(`rows were not accepted: ${cause}`);
  };
  return {
    add: async (root, idOf) => {
      const send = async (span, parent) => {
        const id = idOf(span.key);
        const metrics = { ...span.event.metrics, end: span.end };
        const event = { ...span.event, id, metrics, root_span_id: idOf(root.key) };
        const { name: name2, type, start: startTime } = span;
        const sent = parent.startSpan({ name: name2, type, startTime, spanId: id, event });
        if (++queued >= ROWS_PER_FLUSH) await flush();
        for (const child of span.children) await send(child, sent);
      };
      await send(root, experiment);
    },
    finish: async () => {
      await flush();
      const { experimentUrl } = await experiment.summarize({ summarizeScores: false });
      if (!experimentUrl) throw new Error("it gave no address for the experiment");
      return experimentUrl;
    }
  };
}
function impatientFetch(seconds) {
  let stall;
  return async (input, init) => {
    if (stall) throw stall;
    const signal = AbortSignal.timeout(seconds * 1e3);
    try {
      const response = await fetch(input, { ...init, signal });
      await response.clone().arrayBuffer();
      return response;
    } catch (error) {
      if (signal.aborted) throw stall = new Error(`no answer within ${seconds} s`);
      throw new Error(causeOf(error), { cause: error });
    }
  };
}
function causeOf(error) {
  if (error instanceof AggregateError && error.errors.length > 0) return causeOf(error.errors[0]);
  return error instanceof TypeError && error.cause ? causeOf(error.cause) : (0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
}

// src/report/braintrust/spans.ts
function spansOf(run, trial, isComplete) {
  const { arm, task, attempt, site, status, record } = trial;
  const detail = record && run.detail(record.id);
  const start = secondsOf(record?.startedAt ?? run.plan?.createdAt) ?? 0;
  const end = secondsOf(record?.finishedAt) ?? start;
  const refs = run.plan?.arms.find(({ name }) => name === arm)?.refs ?? [];
  return {
    key: "trial",
    name: `${task} (${arm}, attempt ${attempt})`,
    type: "eval",
    start,
    end,
    event: {
      input: { task, goal: detail?.goal ?? null },
      output: { status, score: record?.score ?? null, notes: detail?.notes ?? {} },
      ...detail?.facts.length && { expected: { facts: detail.facts } },
      ...record?.error && { error: `${record.error.type}: ${record.error.message}` },
      ...record?.status === "graded" && { scores: scoresOf(record) },
      metrics: record ? metricsOf(record) : {},
      metadata: {
        ...{ arm, task, site, attempt, status, run_complete: isComplete },
        commits: Object.fromEntries(refs.map((ref) => [ref.arg, ref.commit])),
        retries: trial.retried.length,
        ...record && metadataOf(record, run)
      },
      tags: isComplete ? [status] : [status, "incomplete-run"]
    },
    children: record && detail ? childrenOf(record, detail, start) : []
  };
}
function scoresOf({ rewards, score }) {
  const inRange = Object.entries(rewards).filter(([, value]) => value >= 0 && value <= 1);
  return { ...Object.fromEntries(inRange), success: score === 1 ? 1 : 0 };
}
function metricsOf(record) {
  const { input, cached, output } = record.tokens;
  const figures = Object.entries({
    prompt_tokens: input,
    prompt_cached_tokens: cached,
    completion_tokens: output,
    tokens: input === null || output === null ? null : input + output,
    estimated_cost: record.costUsd,
    agent_seconds: record.agentSeconds,
    tool_calls: record.calls?.total ?? null
  });
  return Object.fromEntries(figures.filter((one) => one[1] !== null));
}
function metadataOf(record, run) {
  const judged = run.judgements?.verdicts[record.id];
  return {
    record_id: record.id,
    agent: record.agent.name,
    agent_version: record.agent.version,
    model: record.agent.model,
    config_hash: record.configHash,
    // A reward behind an infra error means nothing.
    rewards: record.status === "infra" ? {} : record.rewards,
    infra_kind: record.error?.kind ?? null,
    timed_out: record.timedOut,
    browser_cost_usd: record.browser.costUsd,
    withheld: record.withheld,
    ...judged && { judge: { verdict: judged.verdict, reason: judged.reason } }
  };
}
function childrenOf(record, detail, trialStart) {
  const phases = detail.phases.map(({ name, startedAt, finishedAt }, index) => {
    const start = secondsOf(startedAt) ?? trialStart;
    const end = secondsOf(finishedAt) ?? start;
    return { key: `phase-${index}`, name, type: "task", start, end, event: {}, children: [] };
  });
  if (record.status === "infra") return phases;
  const agentStart = secondsOf(record.agentStartedAt) ?? trialStart;
  const calls = [
    ...detail.calls.map((call, index) => callSpan(call, `call-${index}`, agentStart)),
    ...detail.siteToolCalls.map((call, index) => callSpan(call, `site-call-${index}`, agentStart))
  ];
  const turns = turnSpans(detail.trajectory, calls, agentStart, record.calls === null);
  const agents = phases.filter((phase) => phase.name === "agent");
  if (agents.length === 0) return [...phases, ...turns, ...calls];
  for (const step of [...turns, ...calls]) {
    (agents.findLast((phase) => phase.start <= step.start) ?? agents[0]).children.push(step);
  }
  return phases;
}
function callSpan(call, key, fallbackStart) {
  const start = secondsOf(call.startedAt) ?? fallbackStart;
  const error = call.ok === null ? "No answer when the trial ended." : "The tool reported an error.";
  return {
    key,
    name: call.tool,
    type: "tool",
    start,
    end: start + (call.durationMs ?? 0) / 1e3,
    event: {
      input: parsed(call.arguments),
      output: call.result,
      ...!call.ok && { error },
      metadata: { server: call.server }
    },
    children: []
  };
}
function turnSpans(turns, calls, agentStart, withTools) {
  let previous = agentStart;
  return turns.flatMap((turn, index) => {
    if (turn.source !== "agent") return [];
    const end = secondsOf(turn.at) ?? previous;
    const lastCall = calls.findLast((call) => call.end <= end)?.end ?? previous;
    const start = Math.min(end, Math.max(previous, lastCall));
    previous = end;
    const key = `turn-${index}`;
    const requests = turn.toolCalls.map((call) => ({ ...call, arguments: parsed(call.arguments) }));
    const children = (withTools ? requests : []).map(
      ({ name, arguments: input, result: output }, position) => ({
        ...{ key: `${key}-call-${position}`, name, type: "tool", start: end, end },
        ...{ event: { input, output }, children: [] }
      })
    );
    const metadata = { tokens: turn.tokens, cost_usd: turn.costUsd };
    const event = { output: { message: turn.message, tool_calls: requests }, metadata };
    return [{ key, name: "model turn", type: "llm", start, end, event, children }];
  });
}
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}
function secondsOf(instant) {
  const millis = Date.parse(instant ?? "");
  return Number.isNaN(millis) ? null : millis / 1e3;
}

// src/report/braintrust/index.ts
var SETTINGS = ["BRAINTRUST_API_KEY", "BRAINTRUST_PROJECT"];
var STALL_SECONDS = 30;
var MAX_REASON_LENGTH = 300;
var PublishError = class extends _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .BenchError */ .LR {
};
function isBraintrustConfigured(env) {
  return SETTINGS.every((name) => env[name]?.trim());
}
async function publishRun(host, run, stallSeconds = STALL_SECONDS) {
  const { plan } = run;
  if (!plan) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz("Only a run with a plan can be published. Name its run id.");
  const account = accountIn(host.env);
  const isComplete = run.trials.every((trial) => trial.status === "graded");
  try {
    const about = descriptionOf(plan, run, isComplete);
    const experiment = await openExperiment(account, about, stallSeconds);
    for (const trial of run.trials) {
      const idOf = (key) => uuidOf([plan.runId, trial.arm, trial.task, trial.attempt, key]);
      await experiment.add(spansOf(run, trial, isComplete), idOf);
    }
    return { url: await experiment.finish() };
  } catch (error) {
    const redactor = (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_0__/* .createRedactor */ .lY)({ secrets: (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsIn */ .VY)(host.env, plan.secretNames) });
    const reason = redactor.text((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)).replace(/\s+/g, " ").slice(0, MAX_REASON_LENGTH);
    throw new PublishError(
      `Could not publish to Braintrust (${reason.trim()}). The run's records are unharmed: publish them later with "bench publish ${plan.runId}", or name the run's folder.`
    );
  }
}
function accountIn(env) {
  const missing = SETTINGS.filter((name) => !env[name]?.trim());
  if (missing.length > 0) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .PreflightError */ .wG(`Set ${missing.join(" and ")} to publish to Braintrust.`);
  }
  return {
    apiKey: env.BRAINTRUST_API_KEY.trim(),
    project: env.BRAINTRUST_PROJECT.trim(),
    appUrl: env.BRAINTRUST_APP_URL?.trim() || void 0,
    orgName: env.BRAINTRUST_ORG_NAME?.trim() || void 0
  };
}
function descriptionOf(plan, run, isComplete) {
  const count = (status) => run.trials.filter((t) => t.status === status).length;
  const statuses = ["graded", "infra", "ungraded", "not_run"];
  return {
    name: plan.runId.includes(plan.benchmark.name) ? plan.runId : `${plan.benchmark.name}-${plan.runId}`,
    description: plan.benchmark.description,
    metadata: {
      run_id: plan.runId,
      benchmark: plan.benchmark.name,
      suite: plan.benchmark.suite,
      date: plan.date,
      environment: plan.environment,
      complete: isComplete,
      trials: Object.fromEntries(statuses.map((status) => [status, count(status)])),
      primary_score: run.scoring.primaryScore,
      self_reported: run.scoring.selfReported,
      arms: plan.arms.map(({ name, agent, model, toolset, refs, configHash }) => ({
        ...{ name, agent, model, toolset, config_hash: configHash },
        commits: Object.fromEntries(refs.map((ref) => [ref.arg, ref.commit]))
      }))
    }
  };
}
function uuidOf(parts) {
  return (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(parts, 30).replace(/^(.{8})(.{4})(.{3})(.{3})/, "$1-$2-8$3-8$4-");
}




/***/ }),

/***/ 96178:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CX: () => (/* binding */ workflowRunUrl),
/* harmony export */   Ep: () => (/* binding */ conclude),
/* harmony export */   g4: () => (/* binding */ uploadResults)
/* harmony export */ });
/* harmony import */ var _chunk_2F4DO5MC_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78984);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7321);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85582);
/* harmony import */ var _chunk_TNFTBL7V_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93315);
/* harmony import */ var _chunk_PB3UJN4L_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91866);
/* harmony import */ var _chunk_XVAUZ73R_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28554);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21785);
/* harmony import */ var _chunk_J24N4EHQ_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98054);
/* harmony import */ var _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45030);
/* harmony import */ var _chunk_DSWDKER6_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11562);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9800);
/* harmony import */ var _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(18668);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(40844);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8680);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(13528);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(31079);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(72096);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(33838);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(74995);



















// src/action/urls.ts
function repositoryUrl(env) {
  return `${env.GITHUB_SERVER_URL ?? "https://github.com"}/${env.GITHUB_REPOSITORY}`;
}
function workflowRunUrl(env) {
  return `${repositoryUrl(env)}/actions/runs/${env.GITHUB_RUN_ID}`;
}

// src/action/results.ts


async function uploadResults(action, run, report, { trend, note = action.host.log.warn } = {}) {
  const { host, attempt } = action;
  const runId = run.plan?.runId;
  if (!runId) throw new Error("Only a run with a plan has a folder to upload");
  const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_10__/* .runLayout */ .W)(host.cwd, runId);
  const json = (0,node_path__WEBPACK_IMPORTED_MODULE_18__.join)(layout.dir, "report.json");
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_15__/* .writeAtomic */ .vZ)(json, (0,_chunk_PB3UJN4L_js__WEBPACK_IMPORTED_MODULE_4__/* .renderJson */ .h)(report));
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_15__/* .writeAtomic */ .vZ)(layout.html, (0,_chunk_J24N4EHQ_js__WEBPACK_IMPORTED_MODULE_7__/* .renderHtml */ .K)(run, report, { trend }));
  const files = [layout.plan, layout.judgements, layout.html, json].filter(node_fs__WEBPACK_IMPORTED_MODULE_17__.existsSync);
  files.push(...recordFiles(layout.records));
  const links = [];
  const offer = async (title, output, upload) => {
    try {
      const url = `${workflowRunUrl(host.env)}/artifacts/${String(await upload)}`;
      links.push({ title, url });
      action.output(output, url);
    } catch (error) {
      note((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(error));
    }
  };
  const name = (kind) => (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_1__/* .resultName */ .x5)(runId, kind, attempt);
  await offer("Report to explore", "report-url", (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_1__/* .uploadPage */ .n0)(host, name("report"), layout.html));
  await offer("Run folder", "run-url", (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_1__/* .uploadFiles */ .Zn)(host, name("run"), { root: layout.dir, files }));
  return links;
}
function recordFiles(dir) {
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_17__.existsSync)(dir)) return [];
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_17__.readdirSync)(dir, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".json")).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_18__.join)(dir, path));
}

// src/action/history.ts


var FOLDER = "history";
var RETRIES = 3;
var BOT = {
  "user.name": "github-actions[bot]",
  "user.email": "41898282+github-actions[bot]@users.noreply.github.com"
};
async function keepHistory(action, entry) {
  const { host } = action;
  const { branch, run, report } = entry;
  const remote = repositoryUrl(host.env);
  const ref = `refs/heads/${branch}`;
  const env = gitEnv(action, remote);
  let trend;
  const addEntry = async (cwd) => {
    const git = (...args) => (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_14__/* .runProgram */ .mB)("git", args, { env, cwd, timeoutSeconds: 60 });
    await git("init", "--quiet");
    if (await git("ls-remote", remote, ref)) {
      await git("fetch", "--quiet", "--depth=1", remote, ref);
      await git("checkout", "--quiet", "FETCH_HEAD");
    }
    trend = (0,_chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_11__/* .recordRun */ .vj)(`${cwd}/${FOLDER}`, run, report, workflowRunUrl(host.env));
    await git("add", "--force", FOLDER);
    if (!await git("status", "--porcelain", FOLDER)) return;
    await git("commit", "--quiet", `--message=Record run ${run.plan?.runId}`);
    await git("push", "--quiet", remote, `HEAD:${ref}`);
  };
  const minTimeout = (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_13__/* .secondsSetting */ .I)(host.env, "BENCH_RETRY_SECONDS", 2) * 1e3;
  try {
    await (0,p_retry__WEBPACK_IMPORTED_MODULE_20__/* ["default"] */ .Ay)(() => (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_1__/* .inTempDir */ .tz)(host, addEntry), {
      retries: RETRIES,
      minTimeout,
      randomize: true
    });
  } catch (error) {
    entry.note(
      `This run was not added to the branch ${branch}. The calling job needs the permission "contents: write". ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(error)}`
    );
  }
  return trend;
}
function gitEnv(action, remote) {
  const login = Buffer.from(`x-access-token:${action.required("github-token")}`).toString("base64");
  (0,_actions_core__WEBPACK_IMPORTED_MODULE_19__/* .setSecret */ .Pq)(login);
  const config = Object.entries({
    ...BOT,
    "core.symlinks": "false",
    [`http.${remote}.extraheader`]: `Authorization: Basic ${login}`
  });
  return {
    ...(0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_14__/* .childEnv */ .gf)(action.host.env),
    GIT_TERMINAL_PROMPT: "0",
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(
      config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value]
      ])
    )
  };
}

// src/action/outputs.ts
var MAX_REPORT_CHARS = 4e5;
var DISPENSABLE = ["settings", "tasks", "problems", "diagnosis", "warnings"];
function setReportOutputs(action, report) {
  action.output("verdict", (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_8__/* .verdicts */ .rY)(report).join("\n"));
  action.output("complete", String(report.complete));
  action.output("report", reportOutput(report));
}
function reportOutput(report) {
  const fields = JSON.parse((0,_chunk_PB3UJN4L_js__WEBPACK_IMPORTED_MODULE_4__/* .renderJson */ .h)(report));
  const omitted = [];
  const text = () => JSON.stringify({ ...fields, omitted });
  for (const name of DISPENSABLE) {
    if (text().length <= MAX_REPORT_CHARS) break;
    delete fields[name];
    omitted.push(name);
  }
  return text();
}

// src/action/conclude.ts
var MAX_REPORT_BYTES = 1e6;
var MAX_NOTE_CHARS = 1e3;
async function conclude(action, ending) {
  const { host, attempt } = action;
  const { plan, run, extras } = ending;
  const page = { report: (0,_chunk_DSWDKER6_js__WEBPACK_IMPORTED_MODULE_9__/* .buildReport */ .F)(run), links: [], notes: [] };
  const note = (message) => {
    host.log.warn(message);
    page.notes.push((0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_21__/* .clip */ .$Q)(action.redact(message), MAX_NOTE_CHARS));
  };
  const step = async (failure, work) => {
    show(action, page);
    await work().catch((error) => note(`${failure} ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(error)}`.trim()));
  };
  if (extras.judge && !page.report.complete && (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_6__/* .reasonToHalt */ .Tw)(run)) {
    note("The run was halted, so the judge was not asked.");
  } else if (extras.judge) {
    await step("The judge did not finish.", () => (0,_chunk_2F4DO5MC_js__WEBPACK_IMPORTED_MODULE_0__/* .judge */ .S)(host, plan, run, extras.judgeModel));
    page.report = (0,_chunk_DSWDKER6_js__WEBPACK_IMPORTED_MODULE_9__/* .buildReport */ .F)(run);
  }
  const { report } = page;
  const branch = extras.historyBranch;
  if (branch) {
    await step("The history was not kept.", async () => {
      page.trend = await keepHistory(action, { branch, run, report, note });
    });
  }
  await step("The report was not uploaded.", async () => {
    page.links = await uploadResults(action, run, report, { trend: page.trend, note });
  });
  if ((0,_chunk_TNFTBL7V_js__WEBPACK_IMPORTED_MODULE_3__/* .isBraintrustConfigured */ .JZ)(host.env)) {
    await step("", async () => {
      const { url } = await (0,_chunk_TNFTBL7V_js__WEBPACK_IMPORTED_MODULE_3__/* .publishRun */ .ZM)(host, run);
      page.links.push({ title: "Braintrust experiment", url });
      action.output("braintrust-url", url);
    });
  } else if (host.env.BRAINTRUST_API_KEY) {
    note("Nothing was published to Braintrust: set BRAINTRUST_PROJECT too.");
  }
  const { trend } = page;
  if (trend && extras.trackingIssue) {
    await step("The tracking issue was not updated.", async () => {
      const url = await (await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(2300)]).then(__webpack_require__.bind(__webpack_require__, 52300))).updateTrackingIssue(action, trend);
      if (url) page.links.push({ title: "Tracking issue", url });
    });
  }
  show(action, page);
  setReportOutputs(action, report);
  await (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_2__/* .saveDurations */ .nz)(host, { plan, run, attempt });
  for (const sentence of (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_8__/* .verdicts */ .rY)(report)) host.log.info(sentence);
  if (!report.complete) action.fail(`Incomplete run. ${(0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_8__/* .shortfall */ .SE)(report)} ${ending.toFinish}`);
}
function show(action, { report, trend, links, notes }) {
  const markdown = (0,_chunk_XVAUZ73R_js__WEBPACK_IMPORTED_MODULE_5__/* .renderMarkdown */ .G)(report, { maxBytes: MAX_REPORT_BYTES, links, trend });
  action.summary(notes.length > 0 ? `${markdown}
## Not done

${(0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_12__/* .list */ .p_)(notes)}
` : markdown);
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




/***/ })

};
