export const id = 8054;
export const ids = [8054];
export const modules = {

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

/***/ 98054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ renderHtml),
/* harmony export */   l: () => (/* binding */ MAX_HTML_BYTES)
/* harmony export */ });
/* harmony import */ var _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45030);
/* harmony import */ var _chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67347);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70732);
/* harmony import */ var _chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(12022);
/* harmony import */ var _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71747);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4387);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74337);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72096);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73024);











// src/report/html/index.ts



// src/report/html/timeline.ts
var PHASES = {
  environment_setup: ["Set-up", "browser and container"],
  agent_setup: ["Set-up", "installing the agent"],
  step_setup: ["Set-up", "the task's set-up"],
  agent: ["Agent", "model and tools"],
  verifier: ["Verifier", "scoring"]
};
function timeline(record, { phases, calls }) {
  const origin = record.startedAt ?? phases[0]?.startedAt ?? calls[0]?.startedAt ?? null;
  const offset = (instant) => (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_6__/* .secondsBetween */ .O1)(origin, instant);
  const stages = phases.flatMap(({ name: phase, startedAt, finishedAt }) => {
    const [lane, name] = PHASES[phase];
    const [from, to] = [offset(startedAt), offset(finishedAt ?? record.finishedAt)];
    return from === null || to === null ? [] : [{ lane, name, from, to }];
  });
  const agentEnd = stages.findLast((span) => span.lane === "Agent")?.to;
  const tools = calls.flatMap(({ tool, startedAt, durationMs }) => {
    const from = offset(startedAt);
    if (from === null) return [];
    const to = durationMs === null ? Math.max(from, agentEnd ?? from) : from + durationMs / 1e3;
    return [{ lane: "Tool calls", name: (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(tool, 60), from, to }];
  });
  const thinking = record.agent.name === "scripted" ? "Agent" : "Model";
  const split = stages.flatMap(
    (span) => span.lane === "Agent" && record.calls ? gaps(span, tools, thinking) : span
  );
  return [...split, ...tools].map((span) => ({
    ...span,
    from: Number(span.from.toFixed(2)),
    to: Number(span.to.toFixed(2))
  }));
}
function gaps(agent, tools, lane) {
  const found = [];
  let from = agent.from;
  const end = { from: agent.to, to: agent.to };
  for (const call of [...tools.toSorted((a, b) => a.from - b.from), end]) {
    const to = Math.min(call.from, agent.to);
    if (to > from) found.push({ lane, name: "between tool calls", from, to });
    from = Math.max(from, call.to);
  }
  return found;
}

// src/report/html/trial-view.ts
function trialView(run, trial) {
  const { arm, attempt, status, record } = trial;
  const detail = record && run.detail(record.id);
  const score = (0,_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_8__/* .succeeded */ .gq)(trial) ? "success" : "failure";
  return {
    arm,
    attempt,
    outcome: status === "graded" ? score : status,
    figures: record ? figures(record) : [],
    goal: detail?.goal ?? null,
    facts: detail?.facts.join("; ") || null,
    timeline: record && detail ? timeline(record, detail) : [],
    results: record ? results(run, trial, record, detail) : [],
    settings: settings(run, trial),
    lists: detail ? stepLists(detail) : [],
    trimmed: false
  };
}
function figures(record) {
  return [
    record.timedOut && "timed out",
    record.agentSeconds !== null && `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .seconds */ .YA)(record.agentSeconds)} agent time`,
    record.calls !== null && (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(record.calls.total, "call"),
    record.costUsd !== null && (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .dollars */ .E9)(record.costUsd)
  ].filter((figure) => figure !== false);
}
function passages(entries) {
  return entries.flatMap(([label, text]) => text ? { label, text } : []);
}
function lines(value) {
  if (!(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_3__/* .isTable */ .bI)(value)) return typeof value === "string" ? value : JSON.stringify(value);
  return Object.entries(value).map(([key, item]) => `${key}: ${typeof item === "string" ? item : JSON.stringify(item)}`).join("\n");
}
function argumentLines(text) {
  try {
    return lines(JSON.parse(text)) || "No arguments.";
  } catch {
    return text || "No arguments.";
  }
}
function results(run, trial, record, detail) {
  const judged = run.judgements?.verdicts[record.id];
  return passages([
    ["Error", (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .errorText */ .kc)(record)],
    [`Judge: ${judged?.verdict}`, judged?.reason],
    ...Object.entries(detail?.notes ?? {}).map(([file, note]) => [
      file,
      lines(note)
    ]),
    ["Retried tries", trial.retried.map(_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .errorText */ .kc).join("\n")],
    ["Withheld", record.withheld.join("\n")],
    ["Missing", detail ? null : "The record's long text could not be read."]
  ]);
}
function settings({ plan }, { arm, task, record }) {
  const chosen = plan?.settings[arm]?.[task];
  const browser = chosen?.browser ?? plan?.arms.find(({ name }) => name === arm)?.browser;
  return passages([
    ["Rewards", lines(record?.rewards ?? {})],
    ["Browser settings", browser && (lines(browser) || "The defaults.")],
    ["Site guidance", chosen?.steering],
    ["Provenance", lines(chosen?.provenance ?? {})]
  ]);
}
function stepLists({ trajectory, calls, siteToolCalls }) {
  const list = (title2, steps) => ({ title: title2, total: steps.length, steps });
  return [
    list("Trajectory", trajectory.map(turnStep)),
    list("Tool calls", calls.map(callStep)),
    list("Site tool calls", siteToolCalls.map(callStep))
  ].filter(({ total }) => total > 0);
}
function turnStep({ source, message, toolCalls }, index) {
  return {
    title: `${index + 1}. ${source}`,
    failed: false,
    passages: passages([
      ["", message],
      ...toolCalls.flatMap(({ name, arguments: input, result }) => [
        [name, argumentLines(input)],
        ["Result", result]
      ])
    ])
  };
}
function callStep(call, index) {
  const took = call.durationMs === null ? "" : `, ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .seconds */ .YA)(call.durationMs / 1e3)}`;
  const end = call.ok === null ? ", unanswered" : call.ok ? "" : ", failed";
  return {
    title: `${index + 1}. ${call.tool}${took}${end}`,
    failed: call.ok !== true,
    passages: passages([
      ["Arguments", argumentLines(call.arguments)],
      ["Result", call.result]
    ])
  };
}

// src/report/html/trim.ts
var ALLOWANCES = [
  ...[4e3, 2e3, 1200, 800, 500, 300, 200].map((text) => ({
    text,
    steps: 400,
    note: 8e3,
    pieces: 800
  })),
  ...[60, 40, 24, 12, 6].map((steps) => ({ text: 200, steps, note: 2e3, pieces: 200 })),
  { text: 200, steps: 2, note: 400, pieces: 40 },
  { text: 0, steps: 0, note: 100, pieces: 6 }
];
function embeddable(value) {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
function fitTrial(view, maxBytes) {
  const fits = (json) => Buffer.byteLength(json) <= maxBytes;
  const whole = embeddable(view);
  if (fits(whole)) return { json: whole, trimmed: false };
  for (const allowance of ALLOWANCES) {
    const json = embeddable(trim(view, allowance));
    if (fits(json)) return { json, trimmed: true };
  }
  const bare = { goal: null, facts: null, timeline: [], results: [], settings: [], lists: [] };
  return { json: embeddable({ ...view, ...bare, trimmed: true }), trimmed: true };
}
function trim(view, { text, steps, note, pieces }) {
  const some = (passages2, length) => [
    ...passages2.slice(0, pieces).map((passage) => ({ ...passage, text: cut(passage.text, length) })),
    ...passages2.length > pieces ? [{ label: "", text: `[${passages2.length - pieces} more trimmed]` }] : []
  ];
  return {
    ...view,
    trimmed: true,
    goal: view.goal && cut(view.goal, note),
    facts: view.facts && cut(view.facts, note),
    // Part of a timeline would misstate where the time went.
    timeline: view.timeline.length <= pieces ? view.timeline : [],
    results: some(view.results, note),
    settings: some(view.settings, note),
    lists: view.lists.map((list) => ({
      ...list,
      steps: ends(list.steps, steps).map((step) => ({
        ...step,
        passages: some(step.passages, text)
      }))
    }))
  };
}
function cut(text, length) {
  if (text.length <= length) return text;
  const kept = (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(text, length);
  return `${kept} [${text.length - kept.length + 1} characters trimmed]`;
}
function ends(items, count) {
  if (items.length <= count) return items;
  return [...items.slice(0, count / 2), ...items.slice(items.length - count / 2)];
}

// src/report/html/index.ts
var MAX_HTML_BYTES = 12 * _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6;
var MAX_TRIALS = 3e3;
var MAX_CASES = 200;
var SPARE_BYTES = 1024;
function renderHtml(run, report, options = {}) {
  const data = pageData(report, (0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_9__/* .worthShowing */ .ax)(options.trend));
  const frame = page(
    data,
    data.tasks.map(() => "[]")
  );
  const room = MAX_HTML_BYTES - SPARE_BYTES - Buffer.byteLength(frame);
  const { tasks, trimmed } = trialsByTask(run, data.tasks, room);
  if (trimmed > 0) {
    data.sizeNotes.push(
      `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(trimmed, "trial was", "trials were")} trimmed to keep this file under ${MAX_HTML_BYTES / _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6} MiB. The run's records have the whole text.`
    );
  }
  return page(data, tasks);
}
function pageData(report, trend) {
  const tasks = tasksShown(report.tasks);
  const omitted = `The plot of times and this grid show ${tasks.length} of ${report.tasks.length} tasks, with disagreements and failures chosen first. The other figures cover all, as does the CSV output.`;
  return {
    title: (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .title */ .DD)(report),
    description: report.run?.description ?? "",
    byline: (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .byline */ .wc)(report),
    verdicts: (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .verdicts */ .rY)(report),
    shortfall: (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .shortfall */ .SE)(report),
    caveats: (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .caveats */ .oW)(report),
    warnings: report.warnings.map(firstCases),
    diagnosis: report.diagnosis.map(firstCases),
    arms: report.arms,
    armTable: (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .armTable */ .DO)(report),
    armNotes: (0,_chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_0__/* .armNotes */ .Or)(report),
    comparisons: report.comparisons,
    tasks,
    sizeNotes: tasks.length < report.tasks.length ? [omitted] : [],
    trend: trend && {
      intro: (0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_9__/* .trendIntro */ .C$)(trend),
      findings: (0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_9__/* .trendFindings */ .gK)(trend).map(firstCases),
      series: (0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_9__/* .trendSeries */ .h)(trend).map((series) => ({ ...series, table: (0,_chunk_3OLYESWX_js__WEBPACK_IMPORTED_MODULE_9__/* .seriesTable */ .Gc)(series) }))
    }
  };
}
function firstCases(finding) {
  const more = finding.items.length - MAX_CASES;
  if (more <= 0) return finding;
  const items = [...finding.items.slice(0, MAX_CASES), `and ${more} more, in the JSON output`];
  return { ...finding, items };
}
function tasksShown(tasks) {
  const interest = ({ disagreement, arms }) => disagreement ? 2 : Number(arms.some((arm) => arm.success < arm.trials));
  const chosen = /* @__PURE__ */ new Set();
  let trials = 0;
  for (const task of tasks.toSorted((a, b) => interest(b) - interest(a))) {
    trials += (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_10__/* .sum */ .cz)(task.arms.map((arm) => arm.trials));
    if (trials > MAX_TRIALS && chosen.size > 0) break;
    chosen.add(task);
  }
  return tasks.filter((task) => chosen.has(task));
}
function trialsByTask(run, shown, room) {
  const byTask = (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$)(run.trials, (trial) => trial.task);
  const groups = shown.map((task) => (byTask.get(task.id) ?? []).slice(0, MAX_TRIALS));
  let left = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_10__/* .sum */ .cz)(groups.map((trials) => trials.length));
  let trimmed = 0;
  const tasks = groups.map((trials) => {
    const views = trials.map((trial) => {
      const fitted = fitTrial(trialView(run, trial), room / left - 1);
      room -= Buffer.byteLength(fitted.json) + 1;
      left -= 1;
      if (fitted.trimmed) trimmed += 1;
      return fitted.json;
    });
    return `[${views.join(",")}]`;
  });
  return { tasks, trimmed };
}
function page(data, tasks) {
  const asset = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readFileSync)([(0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_1__/* .bundleDir */ .g5)(), "page", name].join("/"), "utf8");
  const script = asset("main.js");
  const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_4__.createHash)("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:`;
  const json = (id, text) => `<script type="application/json" id="${id}">${text}</script>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Kernel Benchmarks</title>
<style>${asset("style.css")}</style>
</head>
<body>
<noscript>This report needs JavaScript. "bench report" prints the same figures as text.</noscript>
${json("report", embeddable(data))}
${tasks.map((text, index) => json(`task-${index}`, text)).join("\n")}
<script>${script}</script>
</body>
</html>
`;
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




/***/ })

};
