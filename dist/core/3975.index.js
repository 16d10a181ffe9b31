export const id = 3975;
export const ids = [3975];
export const modules = {

/***/ 85938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AD: () => (/* binding */ startRun),
/* harmony export */   J8: () => (/* binding */ planFirstWave),
/* harmony export */   Nv: () => (/* binding */ planSecondWave),
/* harmony export */   gw: () => (/* binding */ startBenchmark)
/* harmony export */ });
/* harmony import */ var _chunk_2F4DO5MC_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78984);
/* harmony import */ var _chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83879);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7321);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85582);
/* harmony import */ var _chunk_AOUWY3FB_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9640);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21785);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70732);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27395);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72096);










// src/action/plan.ts
var SPARE_MINUTES = 30;
async function planFirstWave(action) {
  await startBenchmark(action, (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .runOptionsOf */ .Fq)(action));
}
function startBenchmark(action, options) {
  const benchmark = action.required("benchmark");
  const extras = (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .extrasOf */ .bI)(action);
  const choose = async () => {
    const selection = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_6__/* .select */ .Lt)(action.host, benchmark, options);
    if (extras.judge) await (0,_chunk_2F4DO5MC_js__WEBPACK_IMPORTED_MODULE_0__/* .checkJudge */ ._)(action.host, selection, extras.judgeModel);
    return selection;
  };
  return startRun(action, choose, options);
}
async function startRun(action, choose, options) {
  const { host } = action;
  const { plan } = await (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .withPythonCache */ .dR)(host, async () => {
    const selection = await choose();
    if (!options.durations) await (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .restoreDurations */ .G7)(host, selection.benchmark.name);
    return (0,_chunk_AOUWY3FB_js__WEBPACK_IMPORTED_MODULE_4__/* .planRun */ .n)(host, selection, options);
  });
  action.maskVariables(plan.secretNames);
  host.log.info(`Run        ${plan.runId}`);
  await announce(action, plan);
  return plan;
}
async function planSecondWave(action) {
  const { host, attempt } = action;
  const runId = (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .runIdOf */ .SR)(action);
  action.output("shards", "[]");
  const artifacts = await (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_2__/* .listArtifacts */ .wn)();
  const plan = await (0,_chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__/* .openPlan */ .uD)(action, artifacts, { runId, wave: 1 });
  await (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_5__/* .sweepRun */ .iU)(host, plan);
  const run = await (0,_chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__/* .collectRecords */ .nn)(action, plan, artifacts);
  const next = (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_5__/* .planWave */ .h7)(plan, run, 2);
  if (typeof next === "string") return host.log.info(next);
  const outcomes = run.outcomes.filter(({ shard }) => shard.endsWith(`-${attempt}`));
  const halt = (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_5__/* .reasonToHalt */ .Tw)({ ...run, outcomes });
  if (halt) return action.fail(`No second wave. ${halt} "Re-run failed jobs" goes on from here.`);
  const left = (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(run.trials.filter(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_8__/* .isOutstanding */ .p5).length, "trial");
  host.log.info(`Second wave: ${left} in ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(next.shards.length, "shard")}.`);
  await announce(action, next);
}
async function announce(action, plan) {
  await (0,_chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__/* .uploadPlan */ .f8)(action, plan);
  const deadline = plan.limits.deadlineMinutes ?? _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_DEADLINE_MINUTES */ .n9;
  action.output("run-id", plan.runId);
  action.output("shards", JSON.stringify(plan.shards.map(({ index }) => index)));
  action.output("max-parallel", String(plan.maxParallel));
  action.output("timeout-minutes", String(Math.ceil(deadline) + SPARE_MINUTES));
}




/***/ }),

/***/ 34095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ holm),
/* harmony export */   i: () => (/* binding */ taroneLevel)
/* harmony export */ });
// src/stats/corrections.ts
function holm(pValues) {
  const order = pValues.map((p, index) => ({ p, index })).sort((a, b) => a.p - b.p);
  const adjusted = [...pValues];
  let highest = 0;
  order.forEach(({ p, index }, rank) => {
    highest = Math.max(highest, p * (pValues.length - rank));
    adjusted[index] = Math.min(1, highest);
  });
  return adjusted;
}
function taroneLevel(floors, alpha) {
  const able = floors.filter((floor) => floor <= alpha).sort((a, b) => a - b);
  let shares = 1;
  while ((able[shares] ?? 1) <= alpha / shares) shares++;
  return alpha / shares;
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

/***/ 4014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ timeRatio),
/* harmony export */   Hg: () => (/* binding */ POOLED_LEVEL),
/* harmony export */   IE: () => (/* binding */ pooled),
/* harmony export */   Ju: () => (/* binding */ pooledTimeP),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   _s: () => (/* binding */ fisherFamily),
/* harmony export */   hx: () => (/* binding */ gatherEvidence),
/* harmony export */   nA: () => (/* binding */ eachSide),
/* harmony export */   xr: () => (/* binding */ pooledSuccessP),
/* harmony export */   y_: () => (/* binding */ gateAttempts)
/* harmony export */ });
/* harmony import */ var _chunk_A3IVO7QU_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34095);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70732);
/* harmony import */ var _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71747);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4387);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72096);






// src/gate/evidence.ts
function eachSide(sides, map) {
  return { base: map(sides.base), head: map(sides.head) };
}
function share(items, isHit) {
  return { hits: items.filter(isHit).length, total: items.length };
}
function pooled(shares) {
  const add = (side) => shares.reduce(
    (all, one) => ({ hits: all.hits + one[side].hits, total: all.total + one[side].total }),
    { hits: 0, total: 0 }
  );
  return { base: add("base"), head: add("head") };
}
function failedSetup(record) {
  return record.error?.kind === "setup";
}
function taskEvidence(task, trials) {
  const reachedSetup = (record) => failedSetup(record) || record.status !== "infra" || record.agentStartedAt !== null;
  return {
    task,
    success: eachSide(
      trials,
      (side) => share(
        side.filter((trial) => trial.status === "graded"),
        _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .succeeded */ .gq
      )
    ),
    seconds: eachSide(
      trials,
      (side) => side.filter(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .succeeded */ .gq).flatMap((trial) => trial.record?.agentSeconds ?? [])
    ),
    setupFailures: eachSide(
      trials,
      (side) => share(side.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .triesOf */ .Iq).filter(reachedSetup), failedSetup)
    )
  };
}
function toolEvidence(graded, changedTools) {
  const uses = eachSide(
    graded,
    (records) => (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(
      records.flatMap(
        (record) => Object.entries({ ...record.calls?.byTool, ...record.siteTools?.byTool })
      ).filter(([, tally]) => tally.calls > 0),
      ([tool]) => tool
    )
  );
  const tools = new Set(changedTools ?? [...uses.base.keys(), ...uses.head.keys()]);
  return [...tools].sort().map((tool) => ({
    tool,
    worked: eachSide(
      uses,
      (side) => share(side.get(tool) ?? [], ([, tally]) => tally.calls > tally.failed)
    )
  }));
}
function gatherEvidence(run, changedTools) {
  const [pair] = run.comparisons;
  if (!pair) throw new Error("The gate needs a run with two arms.");
  const trials = eachSide(
    { base: pair.baseline, head: pair.treatment },
    (arm) => run.trials.filter((trial) => trial.arm === arm)
  );
  const graded = eachSide(
    trials,
    (side) => side.flatMap((trial) => trial.status === "graded" && trial.record ? [trial.record] : [])
  );
  const byTask = eachSide(trials, (side) => (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(side, (trial) => trial.task));
  const tasks = [.../* @__PURE__ */ new Set([...byTask.base.keys(), ...byTask.head.keys()])].sort().map(
    (task) => taskEvidence(
      task,
      eachSide(byTask, (side) => side.get(task) ?? [])
    )
  );
  return { trials, graded, tasks, tools: toolEvidence(graded, changedTools) };
}

// src/stats/permutation.ts
var EXACT_STEPS = 3e7;
function drawDistribution({ scores, size }) {
  const width = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)((0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .ascending */ .V_)(scores).slice(-size)) + 1;
  const ways = new Float64Array((size + 1) * width).fill(1, 0, 1);
  let reach = 0;
  for (const score of scores) {
    for (let count = size; count > 0; count--) {
      const from = (count - 1) * width;
      const last = from + Math.min(reach, width - 1 - score);
      for (let at = from; at <= last; at++) ways[at + width + score] += ways[at];
    }
    reach += score;
  }
  const row = ways.subarray(size * width);
  const all = row.reduce((total, count) => total + count);
  return row.map((count) => count / all);
}
function convolve(first, second) {
  const both = new Float64Array(first.length);
  for (let at = 0; at < first.length; at++) {
    const chance = first[at];
    const reach = chance === 0 ? 0 : Math.min(second.length, both.length - at);
    for (let more = 0; more < reach; more++) both[at + more] += chance * second[more];
  }
  return both;
}
function exactLower(urns, observed) {
  const nothing = new Float64Array(observed + 1).fill(1, 0, 1);
  const chances = urns.map(drawDistribution).reduce(convolve, nothing);
  return Math.min(1, (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)([...chances]));
}
function normalLower(urns, observed) {
  let [expected, variance] = [0, 0];
  for (const { scores, size } of urns) {
    const centre = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scores) / scores.length;
    const squares = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scores.map((score) => (score - centre) ** 2));
    expected += size * centre;
    variance += squares * size * (scores.length - size) / (scores.length * (scores.length - 1));
  }
  const z = (observed + 0.5 - expected) / Math.sqrt(variance);
  const tail = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .tTwoSided */ .uy)(z, 1e6) / 2;
  return z < 0 ? tail : 1 - tail;
}
function permutationLower(strata) {
  const urns = strata.flatMap(({ first, second }) => {
    const all = [...first, ...second];
    if (first.length === 0 || second.length === 0 || new Set(all).size === 1) return [];
    const lowest = all.reduce((a, b) => Math.min(a, b));
    const drawn = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(second) - lowest * second.length;
    return [{ scores: all.map((score) => score - lowest), size: second.length, drawn }];
  });
  const observed = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(urns.map((urn) => urn.drawn));
  const steps = urns.map(({ scores, size }) => (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scores) * (scores.length * size + observed));
  const countable = urns.every((urn) => urn.scores.length <= 1e3);
  return countable && (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(steps) <= EXACT_STEPS ? exactLower(urns, observed) : normalLower(urns, observed);
}

// src/gate/tests.ts
var POOLED_LEVEL = 0.02;
var FISHER_LEVEL = 0.0125;
function pooledSuccessP(tasks) {
  const scores = ({ hits, total }) => new Array(total).fill(0).fill(1, 0, hits);
  return permutationLower(
    tasks.map(({ base, head }) => ({ first: scores(base), second: scores(head) }))
  );
}
function pooledTimeP(tasks) {
  return permutationLower(
    tasks.map(({ base, head }) => {
      const ranks = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .midranks */ .UX)([...base, ...head]);
      const whole = ranks.map((rank) => rank * 2);
      return { first: whole.slice(base.length), second: whole.slice(0, base.length) };
    })
  );
}
function timeRatio(tasks) {
  return (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(
    tasks.flatMap(({ base, head }) => {
      const [before, after] = [(0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(base), (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(head)];
      return before && after ? [after / before] : [];
    })
  );
}
function fisherP({ base, head }) {
  return (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .fisherLower */ .$3)(base, head);
}
function fisherFamily(family) {
  const floorOf = ({ base, head }) => (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .fisherFloor */ .i$)(base, head);
  const floors = family.map(floorOf);
  return (index, shares) => {
    const p = fisherP(shares);
    return p <= FISHER_LEVEL && p <= (0,_chunk_A3IVO7QU_js__WEBPACK_IMPORTED_MODULE_3__/* .taroneLevel */ .i)(floors.with(index, floorOf(shares)), FISHER_LEVEL);
  };
}

// src/gate/verdict.ts
var LEAST_GRADED = 4;
var LEAST_BASE_SUCCESS = 0.3;
var LEAST_SETUP_FAILURES = 3;
function gateAttempts(tasks) {
  return Math.max(8, Math.ceil(10 / tasks));
}
function contrast({ base, head }, what) {
  return `${head.hits} of ${head.total} ${what} under head, against ${base.hits} of ${base.total} under base`;
}
function pooledRegressions({ tasks }) {
  const successes = tasks.map((task) => task.success);
  const seconds = tasks.map((task) => task.seconds);
  const ratio = timeRatio(seconds);
  const candidates = [
    {
      test: "success",
      p: pooledSuccessP(successes),
      message: `Success fell: ${contrast(pooled(successes), "trials")}.`
    },
    {
      test: "time",
      p: pooledTimeP(seconds),
      message: `Head is slower${ratio && ratio > 1 ? `: a success takes ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .times */ .Hn)(ratio)} the time` : " on some tasks"}.`
    }
  ];
  return candidates.filter(({ p }) => p <= POOLED_LEVEL).map((found) => ({ ...found, subject: null }));
}
function fisherRegressions(test, family) {
  const fails = fisherFamily(family.map(({ shares }) => shares));
  return family.flatMap(({ subject, shares }, index) => {
    if (!fails(index, shares)) return [];
    const message = test === "task" ? `Task ${subject} succeeded in ${contrast(shares, "trials")}.` : `Tool ${subject} worked in ${contrast(shares, "trials that called it")}.`;
    return [{ test, subject, p: fisherP(shares), message }];
  });
}
function setupBroke({ base, head }) {
  const repeatedly = head.hits >= LEAST_SETUP_FAILURES && head.hits * 2 >= head.total;
  const alone = base.total > 0 && (base.hits === 0 || fisherP({ base: head, head: base }) <= 1e-3);
  return repeatedly && alone;
}
function setupRegressions({ tasks }) {
  const overall = pooled(tasks.map((task) => task.setupFailures));
  const groups = setupBroke(overall) ? [{ task: null, setupFailures: overall }] : tasks.filter((task) => setupBroke(task.setupFailures));
  return groups.map(({ task, setupFailures }) => ({
    test: "setup",
    subject: task,
    p: null,
    message: `Set-up ${task ? `of ${task} ` : ""}failed in ${contrast(setupFailures, "tries")}.`
  }));
}
function loggedNoCall(records) {
  const logs = records.flatMap((record) => record.calls ?? []);
  return logs.length > 0 && logs.every((log) => log.total === 0);
}
function loggedNoSiteToolCall(records) {
  const logs = records.flatMap((record) => record.siteTools ?? []);
  return logs.some((log) => log.registered.length > 0 && log.unobserved === null) && logs.every((log) => Object.values(log.byTool).every((tally) => tally.calls === 0));
}
function doubtsAbout({ tasks, graded }) {
  if (tasks.length === 0) return ["There are no trials."];
  const doubts = tasks.filter(({ success }) => Math.min(success.base.total, success.head.total) < LEAST_GRADED).map(
    ({ task, success: { base, head } }) => `Task ${task} has ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(base.total, "graded trial")} under base and ${head.total} under head; each needs ${LEAST_GRADED}.`
  );
  const { hits, total } = pooled(tasks.map((task) => task.success)).base;
  if (hits / total < LEAST_BASE_SUCCESS) {
    doubts.push(
      `Base succeeded in ${hits} of ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(total, "trial")}, under ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .percent */ .KN)(LEAST_BASE_SUCCESS)}: a task may be stale or a site down.`
    );
  }
  const idle = ["base", "head"].filter((side) => loggedNoCall(graded[side]));
  if (idle.length > 0) doubts.push(`The call logs show no tool call under ${idle.join(" or ")}.`);
  else if (loggedNoSiteToolCall(graded.head)) {
    doubts.push("Site tools were registered under head, but no trial called any of them.");
  }
  return doubts;
}
function decide(evidence) {
  const regressions = [
    ...setupRegressions(evidence),
    ...fisherRegressions(
      "tool",
      evidence.tools.map(({ tool, worked }) => ({ subject: tool, shares: worked }))
    ),
    ...fisherRegressions(
      "task",
      evidence.tasks.map(({ task, success }) => ({ subject: task, shares: success }))
    ),
    ...pooledRegressions(evidence)
  ];
  const doubts = doubtsAbout(evidence);
  const verdict = regressions.length > 0 ? "fail" : doubts.length > 0 ? "inconclusive" : "pass";
  return { verdict, regressions, doubts };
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

/***/ 78157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ prepareSelection),
/* harmony export */   q: () => (/* binding */ prepareBlocks)
/* harmony export */ });
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4357);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);





// src/prepare/prepare.ts


async function prepareSelection(host, selection, out) {
  for (const arm of selection.arms) {
    for (const task of selection.tasks) refuseToReplaceOtherFiles((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(out, arm.name, task.id));
  }
  const preparer = await (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__/* .createPreparer */ .om)(host, selection);
  const drafts = /* @__PURE__ */ new Map();
  for (const [arm, tasks] of Object.entries(await (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__/* .configureTasks */ .Xi)(host, selection, preparer))) {
    for (const [task, settings] of Object.entries(tasks)) {
      drafts.set((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(out, arm, task), await preparer.draft(arm, task, settings));
    }
  }
  for (const [dir, draft] of drafts) (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__/* .writeTask */ .bN)(draft, dir, selection.images.base);
}
function refuseToReplaceOtherFiles(dir) {
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_4__.existsSync)(dir) || (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(dir, "environment/kernel-config.json"))) return;
  if ((0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readdirSync)(dir).length === 0) return;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(
    `--out: ${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(dir)} is not a prepared task, and would be replaced. Choose another folder.`
  );
}
async function prepareBlocks(preparer, plan, blocks, out) {
  const prepared = /* @__PURE__ */ new Map();
  for (const { task, arms = plan.arms.map(({ name }) => name) } of blocks) {
    for (const arm of arms) {
      const settings = plan.settings[arm]?.[task];
      if (!settings) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`The plan has no settings for "${task}" under ${arm}.`);
      if (prepared.has(`${arm}/${task}`)) continue;
      const draft = await preparer.draft(arm, task, settings);
      if (settings.instructionHash && settings.instructionHash !== (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .qQ)(draft.instruction)) {
        throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(
          `The instruction of "${task}" under ${arm} has changed since run ${plan.runId} was planned, so its trials would not be comparable. Undo the change, or start a new run.`
        );
      }
      const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(out, arm, task);
      (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__/* .writeTask */ .bN)(draft, dir, plan.images.base);
      prepared.set(`${arm}/${task}`, { dir, draft });
    }
  }
  return prepared;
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

/***/ 6271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: () => (/* binding */ parentsOfMerge),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   fo: () => (/* binding */ requestOf),
/* harmony export */   ge: () => (/* binding */ selectGate),
/* harmony export */   lt: () => (/* binding */ scopeChange)
/* harmony export */ });
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85582);
/* harmony import */ var _chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4014);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27395);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58702);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6825);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72096);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55156);










// src/gate/change.ts

function chooseRef(host, refs, choice, file) {
  if (refs.length === 0) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
      `${file}: its toolset builds nothing from git, so it has no base and head. Give [toolset_args] a repository and a ref, or gate another arm.`
    );
  }
  const args = refs.map((ref2) => ref2.arg);
  const { named, home } = choice;
  if (named !== void 0) {
    const ref2 = refs.find(({ arg }) => arg === named);
    if (ref2) return ref2;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`input ref-arg: ${file} has no ref "${named}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__/* .suggest */ .Z)(named, args)}`);
  }
  const isHome = ({ repository }) => (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .localRepository */ .ik)(host, repository) === host.cwd || (0,node_path__WEBPACK_IMPORTED_MODULE_7__.basename)(repository, ".git") === home;
  const [ref, ...others] = refs.length === 1 ? refs : refs.filter(isHome);
  if (ref && others.length === 0) return ref;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
    `input ref-arg: is missing, and ${file} has several refs. Name the one to vary: ${args.join(" or ")}.`
  );
}
async function parentsOfMerge(host, merge) {
  const listed = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(host, ["rev-list", "--parents", "--max-count=1", merge, "--"]);
  const [, base, branch] = listed.split(" ");
  if (!base || !branch) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
      `${merge} is not a merge commit with both parents at hand. Check out the pull request's merge commit with fetch-depth: 2.`
    );
  }
  if (await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(host, ["rev-parse", "HEAD"]) !== base) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
      `The workspace must be at the base commit, so that no plugin of the pull request is loaded. Run "git checkout --detach ${base}" before this step.`
    );
  }
  return { base, branch };
}
async function changedFiles(host, baseDir, headDir) {
  const entries = async (dir) => new Set((await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(host, ["ls-tree", "-r", "-z", "HEAD"], dir)).split("\0"));
  const [base, head] = [await entries(baseDir), await entries(headDir)];
  const differing = [...base, ...head].filter((entry) => !base.has(entry) || !head.has(entry));
  const paths = differing.filter(Boolean).map((entry) => entry.slice(entry.indexOf("	") + 1));
  return [...new Set(paths)].sort();
}

// src/gate/scope.ts

var DEFAULT_MAX_COST_USD = 25;
var MAX_PROBLEMS = 50;
var commit = zod__WEBPACK_IMPORTED_MODULE_8__.string().regex(/^[0-9a-f]{40}$/);
var names = zod__WEBPACK_IMPORTED_MODULE_8__.array(zod__WEBPACK_IMPORTED_MODULE_8__.string());
var scopeSchema = zod__WEBPACK_IMPORTED_MODULE_8__.object({
  base: commit,
  head: commit,
  /** The arm's toolset args that each side gets besides, and the one that holds its commit. */
  toolsetArgs: zod__WEBPACK_IMPORTED_MODULE_8__.record(zod__WEBPACK_IMPORTED_MODULE_8__.string(), zod__WEBPACK_IMPORTED_MODULE_8__.string()),
  refArg: zod__WEBPACK_IMPORTED_MODULE_8__.string(),
  /** Empty when there is nothing to run. */
  tasks: names,
  /** Null when the toolset cannot tell which tools changed. */
  tools: names.nullable(),
  /** Changed sites that have no task. */
  uncovered: names,
  problems: names
});
async function selectArm(host, { benchmark, arm, options }) {
  const catalog = (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_3__/* .openCatalog */ .O_)(host);
  const file = catalog.benchmark(benchmark);
  catalog.arm(arm, "input arm");
  const { gateArgs = {} } = (await catalog.suite(file.suite, file.file)).plugin;
  const suiteArgs = { ...options.suiteArgs };
  for (const [key, value] of Object.entries(gateArgs)) {
    const forced = typeof value === "string" ? value : JSON.stringify(value);
    if ((suiteArgs[key] ??= forced) !== forced) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`input suite-arg: a gate always runs with ${key}=${forced}. Remove it.`);
    }
  }
  if (options.registry) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz("input registry: would build head's code on the runner. Remove it.");
  }
  const selection = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .select */ .Lt)(host, benchmark, { ...options, arms: [arm], suiteArgs });
  return { selection, arm: selection.arms[0] };
}
async function scopeChange(host, request, revisions) {
  const { selection, arm } = await selectArm(host, request);
  const toolset = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .bindToolset */ .Mt)({ host, ...selection }, arm);
  const { plugin, context } = toolset;
  const refs = plugin.refs?.(context.args) ?? [];
  const ref = chooseRef(host, refs, revisions, arm.file);
  const repository = revisions.local ? "." : ref.repository;
  const base = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRef */ .qE)(host, repository, revisions.base, "input base-ref");
  const head = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRef */ .qE)(host, repository, revisions.head, "input head-ref");
  const baseDir = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .checkout */ .Pt)(host, repository, base);
  const headDir = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .checkout */ .Pt)(host, repository, head);
  const files = await changedFiles(host, baseDir, headDir);
  const holders = Object.entries(context.args).filter(
    ([, value]) => value === ref.repository
  );
  const toolsetArgs = Object.fromEntries(holders.map(([key]) => [key, repository]));
  const sides = { base, head, toolsetArgs, refArg: ref.arg };
  if (!plugin.review || ref.server && refs.length > 1) {
    const tasks2 = files.length > 0 ? selection.tasks.map((task) => task.id) : [];
    return { ...sides, tasks: tasks2, tools: null, uncovered: [], problems: [] };
  }
  const { sites, tools, problems } = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .calling */ .X_)(
    toolset,
    "review()",
    () => plugin.review({ baseDir, headDir, files }, context)
  );
  const tasks = selection.tasks.filter(({ site }) => site !== void 0 && sites.includes(site));
  return {
    ...sides,
    tasks: problems.length > 0 ? [] : tasks.map((task) => task.id),
    tools,
    uncovered: sites.filter((site) => !tasks.some((task) => task.site === site)),
    problems: problems.slice(0, MAX_PROBLEMS).map((problem) => (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(problem, 500))
  };
}
async function selectGate(host, request, scope) {
  const { options } = request;
  const { selection, arm } = await selectArm(host, {
    ...request,
    options: { ...options, tasks: scope.tasks }
  });
  const least = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_10__/* .gateAttempts */ .y_)(selection.tasks.length);
  if (options.attempts !== void 0 && options.attempts < least) {
    host.log.warn(`input attempts: raised to ${least}, which the gate's error rates rest on.`);
  }
  const { concurrency } = selection.limits;
  return {
    ...selection,
    arms: ["base", "head"].map((name) => ({
      ...arm,
      name,
      toolsetArgs: { ...arm.toolsetArgs, ...scope.toolsetArgs, [scope.refArg]: scope[name] }
    })),
    comparisons: [{ baseline: "base", treatment: "head" }],
    attempts: Math.max(least, options.attempts ?? 0),
    limits: (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .limitsOf */ .Af)(options, 2, { concurrency, maxCostUsd: DEFAULT_MAX_COST_USD })
  };
}

// src/action/gate/inputs.ts
function requestOf(action) {
  return {
    benchmark: action.required("benchmark"),
    arm: action.required("arm"),
    options: (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_0__/* .runOptionsOf */ .Fq)(action)
  };
}
function scopeOf(action) {
  const text = action.required("scope");
  let scope;
  try {
    scope = JSON.parse(text);
  } catch {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz("input scope: is not JSON. Pass the output of mode gate-review.");
  }
  return (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__/* .validate */ .tf)(scopeSchema, scope, "input scope");
}




/***/ }),

/***/ 49389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ preflight),
/* harmony export */   qO: () => (/* binding */ Bridge),
/* harmony export */   vB: () => (/* binding */ checkAgents)
/* harmony export */ });
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8680);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27395);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13528);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6825);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76760);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80481);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66085);








// src/harbor/bridge.ts




var CANCEL_WAIT_MS = 6e4;
var EXIT_WAIT_MS = 1e3;
var Bridge = class {
  constructor(options) {
    this.options = options;
  }
  options;
  child;
  /** Starts the process, so that Python can load Harbor while the caller does other work. */
  start() {
    if (!this.child?.alive) this.child = new BridgeProcess(this.options);
    return this.child;
  }
  /** Never rejects. Aborting `signal` cancels a trial, which is then answered within seconds. */
  request(body, watch = {}) {
    return this.start().request(body, watch);
  }
  /** Ends the process. A request still open after a second fails. */
  async close() {
    await this.child?.close();
  }
};
var BridgeProcess = class {
  alive = true;
  nextId = 1;
  lastWords = "";
  listeners = /* @__PURE__ */ new Map();
  process;
  ended;
  constructor({ venv, env, cwd, logFile }) {
    this.process = (0,execa__WEBPACK_IMPORTED_MODULE_10__/* .execa */ .Ho)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(venv, "bin/python"), ["-P", "-m", "bench_harbor.bridge"], {
      cwd,
      env: { ...env, ...(0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_0__/* .harborEnv */ ._z)() },
      extendEnv: false,
      detached: true,
      buffer: false,
      reject: false
    });
    const { stdin, stdout, stderr } = this.process;
    stdin.on("error", () => {
    });
    stderr.on(
      "data",
      (chunk) => this.lastWords = (this.lastWords + chunk.toString()).slice(-2e3)
    );
    if (logFile) stderr.pipe((0,node_fs__WEBPACK_IMPORTED_MODULE_7__.createWriteStream)(logFile, { flags: "a" }).on("error", () => {
    }));
    (0,node_readline__WEBPACK_IMPORTED_MODULE_9__.createInterface)({ input: stdout }).on("line", (line) => this.receive(line));
    this.ended = this.process.then(({ exitCode, signal }) => {
      this.alive = false;
      const message = `Harbor's process ended (${signal ?? exitCode}). ${this.lastWords.trim().split("\n").at(-1)}`;
      for (const { resolve } of this.listeners.values()) {
        resolve({ error: { type: "HarborDied", message, kind: "environment" } });
      }
    });
  }
  request(body, { onEvent, signal } = {}) {
    const id = this.nextId++;
    let unanswered;
    const cancel = () => {
      this.send({ op: "cancel", id });
      unanswered = setTimeout(() => this.process.kill("SIGKILL"), CANCEL_WAIT_MS);
    };
    return new Promise((resolve) => {
      this.listeners.set(id, { onEvent, resolve });
      this.send({ ...body, id });
      if (signal?.aborted) cancel();
      else signal?.addEventListener("abort", cancel, { once: true });
    }).finally(() => {
      clearTimeout(unanswered);
      signal?.removeEventListener("abort", cancel);
      this.listeners.delete(id);
    });
  }
  async close() {
    this.process.stdin.end();
    const stuck = setTimeout(() => this.process.kill("SIGKILL"), EXIT_WAIT_MS);
    await this.ended;
    clearTimeout(stuck);
  }
  send(message) {
    this.process.stdin.write(`${JSON.stringify(message)}
`);
  }
  receive(line) {
    const { id, event, ...answer } = JSON.parse(line);
    const listener = this.listeners.get(id);
    if (event === "done") listener?.resolve(answer);
    else listener?.onEvent?.(event);
  }
};

// src/run/preflight.ts
async function preflight(host, planned, options) {
  refuseUnconfinedAgents(planned, options);
  (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .requireCredentials */ .uR)(host, await (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .credentialsOf */ .YN)(host, planned));
  await checkAgents(host, planned);
  await (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_3__/* .environmentOf */ .p7)(planned.environment).preflight(host, options.browsers);
  const suite = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .bindSuite */ .Ik)({ host, ...planned }, planned.benchmark);
  await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .calling */ .X_)(suite, "preflight()", () => suite.plugin.preflight?.(suite.context));
}
function refuseUnconfinedAgents({ environment, arms }, { allowLocalAgents }) {
  const driven = arms.find(({ agent }) => agent !== _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPTED */ .xN);
  if (environment !== "local" || !driven || allowLocalAgents) return;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
    `Arm ${driven.name} would let a model run commands on this machine, as nothing isolates the local environment. Use --env kernel, or accept the risk with --allow-local-agents.`
  );
}
async function checkAgents(host, planned) {
  const arms = planned.arms.filter(({ agent }) => agent !== _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPTED */ .xN);
  if (arms.length === 0) return;
  const env = (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_4__/* .childEnv */ .gf)(
    host.env,
    arms.flatMap(_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .agentCredentials */ .ay).map(({ name }) => name)
  );
  const bridge = new Bridge({ venv: await (0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_0__/* .ensureHarbor */ .jf)(host), env, cwd: host.cwd });
  try {
    for (const arm of arms) {
      const source = `arms/${arm.name}.toml`;
      const { result, error } = await bridge.request({
        op: "check_agent",
        config: (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .harborAgent */ .Up)(arm)
      });
      if (Array.isArray(result)) {
        const fix = (0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__/* .suggest */ .Z)(arm.agent, [...result, _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPTED */ .xN]);
        throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
          `${source}: Harbor ${(0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_0__/* .harborVersion */ .X9)()} has no agent "${arm.agent}". ${fix}`
        );
      }
      if (error) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .PreflightError */ .wG(`${source}: Harbor refuses this agent. ${error.message}`);
    }
  } finally {
    await bridge.close();
  }
}




/***/ }),

/***/ 22045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planGate: () => (/* binding */ planGate)
/* harmony export */ });
/* harmony import */ var _chunk_7V66WR3S_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85938);
/* harmony import */ var _chunk_2F4DO5MC_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78984);
/* harmony import */ var _chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83879);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7321);
/* harmony import */ var _chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6271);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85582);
/* harmony import */ var _chunk_AOUWY3FB_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9640);
/* harmony import */ var _chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29520);
/* harmony import */ var _chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78157);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4357);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(21785);
/* harmony import */ var _chunk_VFF3J3O4_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(11067);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(752);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7537);
/* harmony import */ var _chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(10031);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(26495);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(66196);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(9800);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(83255);
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(49389);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(96879);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(50598);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_35__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_36__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_37__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_38__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_39__ = __webpack_require__(6825);


















































// src/action/gate/plan.ts
async function planGate(action) {
  const request = (0,_chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_4__/* .requestOf */ .fo)(action);
  const scope = (0,_chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_4__/* .scopeOf */ .Od)(action);
  await (0,_chunk_7V66WR3S_js__WEBPACK_IMPORTED_MODULE_0__/* .startRun */ .AD)(action, () => (0,_chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_4__/* .selectGate */ .ge)(action.host, request, scope), request.options);
}



/***/ }),

/***/ 74995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ay: () => (/* binding */ pRetry)
});

// UNUSED EXPORTS: AbortError, makeRetriable

;// CONCATENATED MODULE: ./node_modules/is-network-error/index.js
const objectToString = Object.prototype.toString;

const isError = value => objectToString.call(value) === '[object Error]';

const errorMessages = new Set([
	'network error', // Chrome
	'NetworkError when attempting to fetch resource.', // Firefox
	'The Internet connection appears to be offline.', // Safari 16
	'Network request failed', // `cross-fetch`
	'fetch failed', // Undici (Node.js)
	'terminated', // Undici (Node.js)
	' A network error occurred.', // Bun (WebKit)
	'Network connection lost', // Cloudflare Workers (fetch)
]);

function isNetworkError(error) {
	const isValid = error
		&& isError(error)
		&& error.name === 'TypeError'
		&& typeof error.message === 'string';

	if (!isValid) {
		return false;
	}

	const {message, stack} = error;

	// Safari 17+ has generic message but no stack for network errors
	if (message === 'Load failed' || (message.startsWith('Load failed (') && message.endsWith(')'))) {
		return stack === undefined
			// Sentry adds its own stack trace to the fetch error, so also check for that
			|| '__sentry_captured__' in error;
	}

	// Deno network errors start with specific text
	if (message.startsWith('error sending request for url')) {
		return true;
	}

	// Chrome: exact "Failed to fetch" or with hostname: "Failed to fetch (example.com)"
	if (message === 'Failed to fetch' || (message.startsWith('Failed to fetch (') && message.endsWith(')'))) {
		return true;
	}

	// Standard network error messages
	return errorMessages.has(message);
}

;// CONCATENATED MODULE: ./node_modules/p-retry/index.js


function validateRetries(retries) {
	if (typeof retries === 'number') {
		if (retries < 0) {
			throw new TypeError('Expected `retries` to be a non-negative number.');
		}

		if (Number.isNaN(retries)) {
			throw new TypeError('Expected `retries` to be a valid number or Infinity, got NaN.');
		}
	} else if (retries !== undefined) {
		throw new TypeError('Expected `retries` to be a number or Infinity.');
	}
}

function validateNumberOption(name, value, {min = 0, allowInfinity = false} = {}) {
	if (value === undefined) {
		return;
	}

	if (typeof value !== 'number' || Number.isNaN(value)) {
		throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? ' or Infinity' : ''}.`);
	}

	if (!allowInfinity && !Number.isFinite(value)) {
		throw new TypeError(`Expected \`${name}\` to be a finite number.`);
	}

	if (value < min) {
		throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
	}
}

class AbortError extends Error {
	constructor(message) {
		super();

		if (message instanceof Error) {
			this.originalError = message;
			({message} = message);
		} else {
			this.originalError = new Error(message);
			this.originalError.stack = this.stack;
		}

		this.name = 'AbortError';
		this.message = message;
	}
}

function calculateDelay(retriesConsumed, options) {
	const attempt = Math.max(1, retriesConsumed + 1);
	const random = options.randomize ? (Math.random() + 1) : 1;

	let timeout = Math.round(random * options.minTimeout * (options.factor ** (attempt - 1)));
	timeout = Math.min(timeout, options.maxTimeout);

	return timeout;
}

function calculateRemainingTime(start, max) {
	if (!Number.isFinite(max)) {
		return max;
	}

	return max - (performance.now() - start);
}

async function onAttemptFailure({error, attemptNumber, retriesConsumed, startTime, options}) {
	const normalizedError = error instanceof Error
		? error
		: new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);

	if (normalizedError instanceof AbortError) {
		throw normalizedError.originalError;
	}

	const retriesLeft = Number.isFinite(options.retries)
		? Math.max(0, options.retries - retriesConsumed)
		: options.retries;

	const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;

	const context = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed,
	});

	await options.onFailedAttempt(context);

	if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
		throw normalizedError;
	}

	const consumeRetry = await options.shouldConsumeRetry(context);

	const remainingTime = calculateRemainingTime(startTime, maxRetryTime);

	if (remainingTime <= 0 || retriesLeft <= 0) {
		throw normalizedError;
	}

	if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
		if (consumeRetry) {
			throw normalizedError;
		}

		options.signal?.throwIfAborted();
		return false;
	}

	if (!await options.shouldRetry(context)) {
		throw normalizedError;
	}

	if (!consumeRetry) {
		options.signal?.throwIfAborted();
		return false;
	}

	const delayTime = calculateDelay(retriesConsumed, options);
	const finalDelay = Math.min(delayTime, remainingTime);

	options.signal?.throwIfAborted();

	if (finalDelay > 0) {
		await new Promise((resolve, reject) => {
			const onAbort = () => {
				clearTimeout(timeoutToken);
				options.signal?.removeEventListener('abort', onAbort);
				reject(options.signal.reason);
			};

			const timeoutToken = setTimeout(() => {
				options.signal?.removeEventListener('abort', onAbort);
				resolve();
			}, finalDelay);

			if (options.unref) {
				timeoutToken.unref?.();
			}

			options.signal?.addEventListener('abort', onAbort, {once: true});
		});
	}

	options.signal?.throwIfAborted();

	return true;
}

async function pRetry(input, options = {}) {
	options = {...options};

	validateRetries(options.retries);

	if (Object.hasOwn(options, 'forever')) {
		throw new Error('The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.');
	}

	options.retries ??= 10;
	options.factor ??= 2;
	options.minTimeout ??= 1000;
	options.maxTimeout ??= Number.POSITIVE_INFINITY;
	options.maxRetryTime ??= Number.POSITIVE_INFINITY;
	options.randomize ??= false;
	options.onFailedAttempt ??= () => {};
	options.shouldRetry ??= () => true;
	options.shouldConsumeRetry ??= () => true;

	// Validate numeric options and normalize edge cases
	validateNumberOption('factor', options.factor, {min: 0, allowInfinity: false});
	validateNumberOption('minTimeout', options.minTimeout, {min: 0, allowInfinity: false});
	validateNumberOption('maxTimeout', options.maxTimeout, {min: 0, allowInfinity: true});
	validateNumberOption('maxRetryTime', options.maxRetryTime, {min: 0, allowInfinity: true});

	// Treat non-positive factor as 1 to avoid zero backoff or negative behavior
	if (!(options.factor > 0)) {
		options.factor = 1;
	}

	options.signal?.throwIfAborted();

	let attemptNumber = 0;
	let retriesConsumed = 0;
	const startTime = performance.now();

	while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
		attemptNumber++;

		try {
			options.signal?.throwIfAborted();

			const result = await input(attemptNumber);

			options.signal?.throwIfAborted();

			return result;
		} catch (error) {
			if (await onAttemptFailure({
				error,
				attemptNumber,
				retriesConsumed,
				startTime,
				options,
			})) {
				retriesConsumed++;
			}
		}
	}

	// Should not reach here, but in case it does, throw an error
	throw new Error('Retry attempts exhausted without throwing an error.');
}

function makeRetriable(function_, options) {
	return function (...arguments_) {
		return pRetry(() => function_.apply(this, arguments_), options);
	};
}


/***/ }),

/***/ 95637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* unused harmony exports split, join */


/*
  Port of a subset of the features of CPython's shlex module, which provides a
  shell-like lexer. Original code by Eric S. Raymond and other contributors.
*/

class Shlexer {
  constructor (string) {
    this.i = 0
    this.string = string

    /**
     * Characters that will be considered whitespace and skipped. Whitespace
     * bounds tokens. By default, includes space, tab, linefeed and carriage
     * return.
     */
    this.whitespace = ' \t\r\n'

    /**
     * Characters that will be considered string quotes. The token accumulates
     * until the same quote is encountered again (thus, different quote types
     * protect each other as in the shell.) By default, includes ASCII single
     * and double quotes.
     */
    this.quotes = `'"`

    /**
     * Characters that will be considered as escape. Just `\` by default.
     */
    this.escapes = '\\'

    /**
     * The subset of quote types that allow escaped characters. Just `"` by default.
     */
    this.escapedQuotes = '"'

    /**
     * Whether to support ANSI C-style $'' quotes
     * https://www.gnu.org/software/bash/manual/html_node/ANSI_002dC-Quoting.html
     */
    this.ansiCQuotes = true

    /**
     * Whether to support localized $"" quotes
     * https://www.gnu.org/software/bash/manual/html_node/Locale-Translation.html
     *
     * The behavior is as if the current locale is set to C or POSIX, i.e., the
     * contents are not translated.
     */
    this.localeQuotes = true

    this.debug = false
  }

  readChar () {
    return this.string.charAt(this.i++)
  }

  processEscapes (string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      // This quote type doesn't support escape sequences
      return string
    }

    // We need to form a regex that matches any of the escape characters,
    // without interpreting any of the characters as a regex special character.
    const anyEscape = '[' + this.escapes.replace(/(.)/g, '\\$1') + ']'

    // In regular quoted strings, we can only escape an escape character, and
    // the quote character itself.
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + '(' + anyEscape + '|\\' + quote + ')', 'g')
      return string.replace(re, '$1')
    }

    // ANSI C quoted strings support a wide variety of escape sequences
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        '([\\\\\'"?])': (x) => x,

        // Non-printable ASCII characters
        'a': () => '\x07',
        'b': () => '\x08',
        'e|E': () => '\x1b',
        'f': () => '\x0c',
        'n': () => '\x0a',
        'r': () => '\x0d',
        't': () => '\x09',
        'v': () => '\x0b',

        // Octal bytes
        '([0-7]{1,3})': (x) => String.fromCharCode(parseInt(x, 8)),

        // Hexadecimal bytes
        'x([0-9a-fA-F]{1,2})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Unicode code units
        'u([0-9a-fA-F]{1,4})': (x) => String.fromCharCode(parseInt(x, 16)),
        'U([0-9a-fA-F]{1,8})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        'c(.)': (x) => {
          if (x === '?') {
            return '\x7f'
          } else if (x === '@') {
            return '\x00'
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31)
          }
        }
      }

      // Construct an uber-RegEx that catches all of the above pattern
      const re = new RegExp(
        anyEscape + '(' + Object.keys(patterns).join('|') + ')', 'g')

      // For each match, figure out which subpattern matched, and apply the
      // corresponding function
      return string.replace(re, function (m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp('^' + matched + '$').exec(p1)
          if (mm === null) {
            continue
          }

          return patterns[matched].apply(null, mm.slice(1))
        }
      })
    }

    // Should not get here
    return undefined
  }

  * [Symbol.iterator] () {
    let inQuote = false
    let inDollarQuote = false
    let escaped = false
    let lastDollar = -2 // position of last dollar sign we saw
    let token

    if (this.debug) {
      console.log('full input:', '>' + this.string + '<')
    }

    while (true) {
      const pos = this.i
      const char = this.readChar()

      if (this.debug) {
        console.log(
          'position:', pos,
          'input:', '>' + char + '<',
          'accumulated:', token,
          'inQuote:', inQuote,
          'inDollarQuote:', inDollarQuote,
          'lastDollar:', lastDollar,
          'escaped:', escaped
        )
      }

      // Ran out of characters, we're done
      if (char === '') {
        if (inQuote) { throw new Error('Got EOF while in a quoted string') }
        if (escaped) { throw new Error('Got EOF while in an escape sequence') }
        if (token !== undefined) { yield token }
        return
      }

      // We were in an escape sequence, complete it
      if (escaped) {
        if (char === '\n') {
          // An escaped newline just means to continue the command on the next
          // line. We just need to ignore it.
        } else if (inQuote) {
          // If we are in a quote, just accumulate the whole escape sequence,
          // as we will interpret escape sequences later.
          token = (token || '') + escaped + char
        } else {
          // Just use the literal character
          token = (token || '') + char
        }

        escaped = false
        continue
      }

      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          // We encountered an escape character, which is going to affect how
          // we treat the next character.
          escaped = char
          continue
        } else {
          // This string type doesn't use escape characters. Ignore for now.
        }
      }

      // We were in a string
      if (inQuote !== false) {
        // String is finished. Don't grab the quote character.
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === '\'')
          inQuote = false
          inDollarQuote = false
          continue
        }

        // String isn't finished yet, accumulate the character
        token = (token || '') + char
        continue
      }

      // This is the start of a new string, don't accumulate the quotation mark
      if (this.quotes.includes(char)) {
        inQuote = char
        if (lastDollar === pos - 1) {
          if (char === '\'' && !this.ansiCQuotes) {
            // Feature not enabled
          } else if (char === '"' && !this.localeQuotes) {
            // Feature not enabled
          } else {
            inDollarQuote = char
          }
        }

        token = (token || '') // fixes blank string

        if (inDollarQuote !== false) {
          // Drop the opening $ we captured before
          token = token.slice(0, -1)
        }

        continue
      }

      // This is a dollar sign, record that we saw it in case it's the start of
      // an ANSI C or localized string
      if (inQuote === false && char === '$') {
        lastDollar = pos
      }

      // This is whitespace, so yield the token if we have one
      if (this.whitespace.includes(char)) {
        if (token !== undefined) { yield token }
        token = undefined
        continue
      }

      // Otherwise, accumulate the character
      token = (token || '') + char
    }
  }
}


/**
 * Splits a given string using shell-like syntax. This function is the inverse
 * of shlex.join().
 *
 * @param {String} s String to split.
 * @returns {String[]}
 */
function split (s) {
  return Array.from(new Shlexer(s))
}

/**
 * Escapes a potentially shell-unsafe string using quotes.
 *
 * @param {String} s String to quote
 * @returns {String}
 */
function quote (s) {
  if (s === '') { return '\'\'' }

  const unsafeRe = /[^\w@%\-+=:,./]/
  if (!unsafeRe.test(s)) { return s }

  return ('\'' + s.replace(/('+)/g, '\'"$1"\'') + '\'').replace(/^''|''$/g, '')
}


/**
 * Concatenate the tokens of the list args and return a string. This function
 * is the inverse of shlex.split().
 *
 * The returned value is shell-escaped to protect against injection
 * vulnerabilities (see shlex.quote()).
 *
 * @param {String[]} args List of args to join
 * @returns {String}
 */
function join (args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array")
  }
  return args.map(quote).join(" ")
}


/***/ })

};
