export const id = 7558;
export const ids = [7558];
export const modules = {

/***/ 47558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PublishError: () => (/* reexport safe */ _chunk_TNFTBL7V_js__WEBPACK_IMPORTED_MODULE_0__.S1),
/* harmony export */   publishRun: () => (/* reexport safe */ _chunk_TNFTBL7V_js__WEBPACK_IMPORTED_MODULE_0__.ZM)
/* harmony export */ });
/* harmony import */ var _chunk_TNFTBL7V_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93315);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50598);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31079);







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




/***/ })

};
