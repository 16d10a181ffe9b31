export const id = 6382;
export const ids = [6382];
export const modules = {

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

/***/ 32849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ GATE),
/* harmony export */   x: () => (/* binding */ gateResult)
/* harmony export */ });
/* harmony import */ var _chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4014);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70732);
/* harmony import */ var _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71747);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4387);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72096);






// src/gate/failures.ts
var TRIALS_READ = 40;
var FAILURES_SHOWN = 15;
function failedTools(record) {
  return Object.entries({ ...record.calls?.byTool, ...record.siteTools?.byTool }).filter(([, tally]) => tally.failed > 0).map(([tool]) => tool);
}
function failuresIn(run, record) {
  const tools = failedTools(record);
  const detail = tools.length > 0 ? run.detail(record.id) : null;
  const calls = [...detail?.siteToolCalls ?? [], ...detail?.calls ?? []].filter((call) => call.ok === false).map((call) => ({
    task: record.task,
    tool: tools.find((name) => name === `${call.server}/${call.tool}`) ?? call.tool,
    arguments: /^(null|\{\})?$/.test(call.arguments) ? null : (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(call.arguments, 200),
    error: (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(call.result ?? "", 300)
  }));
  if (!record.error) return calls;
  const error = (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(`${record.error.type}: ${record.error.message}`, 600);
  return [...calls, { task: record.task, tool: null, arguments: null, error }];
}
function headFailures(run, evidence, regressions) {
  const subjects = new Set(regressions.flatMap((regression) => regression.subject ?? []));
  const named = (...names) => Number(names.some((name) => name !== null && subjects.has(name)));
  const failures = evidence.trials.head.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_1__/* .triesOf */ .Iq).filter((record) => record.error || failedTools(record).length > 0).map((record) => ({ record, named: named(record.task, ...failedTools(record)) })).sort((a, b) => b.named - a.named).slice(0, TRIALS_READ).flatMap(({ record }) => failuresIn(run, record));
  const alike = (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(failures, ({ task, tool, error }) => JSON.stringify([task, tool, error]));
  return [...alike.values()].map((group) => ({ ...group[0], count: group.length })).sort((a, b) => named(b.task, b.tool) - named(a.task, a.tool) || b.count - a.count).slice(0, FAILURES_SHOWN);
}

// src/gate/sensitivity.ts
function firstFailing(last, fails) {
  if (!fails(last)) return null;
  let [passing, failing] = [-1, last];
  while (failing - passing > 1) {
    const middle = Math.floor((passing + failing) / 2);
    if (fails(middle)) failing = middle;
    else passing = middle;
  }
  return failing;
}
function failingHits({ base, head }, fails) {
  const misses = firstFailing(
    head.total,
    (step) => fails({ base, head: { hits: head.total - step, total: head.total } })
  );
  return misses === null ? null : head.total - misses;
}
function failingSuccesses(tasks) {
  const successes = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .pooled */ .IE)(tasks).head.hits;
  const losingOrder = tasks.flatMap(({ head }, index) => Array.from({ length: head.hits }, (_, turn) => ({ index, turn }))).sort((a, b) => a.turn - b.turn);
  const losses = firstFailing(successes, (step) => {
    const worse = tasks.map(({ base, head }) => ({ base, head: { ...head } }));
    for (const { index } of losingOrder.slice(0, step)) worse[index].head.hits--;
    return (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .pooledSuccessP */ .xr)(worse) <= _chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .POOLED_LEVEL */ .Hg;
  });
  return losses === null ? null : successes - losses;
}
var TIME_STEP = 1.02;
var TIME_STEPS = 255;
function failingTimeRatio(tasks) {
  const slowed = (step2) => tasks.map(({ base, head }) => ({ base, head: head.map((time) => time * TIME_STEP ** step2) }));
  const step = firstFailing(TIME_STEPS, (at) => (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .pooledTimeP */ .Ju)(slowed(at)) <= _chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .POOLED_LEVEL */ .Hg);
  return step === null ? null : (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .timeRatio */ .F1)(slowed(step));
}

// src/gate/result.ts
var GATE = { format: "kernel-benchmarks/gate", version: 1 };
function notesOn(run, { trials, graded, tools }) {
  const notes = run.outcomes.flatMap((outcome) => outcome.stopped?.message ?? []);
  for (const side of ["base", "head"]) {
    const left = trials[side].filter((trial) => trial.status !== "graded");
    const kinds = [...new Set(left.map((trial) => trial.status.replace("_", " ")))].sort();
    if (left.length > 0) {
      notes.push(`Left out under ${side}: ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(left.length, "trial")} (${kinds.join(", ")}).`);
    }
  }
  const records = [...graded.base, ...graded.head];
  if (records.length > 0 && records.every((record) => !record.calls && !record.siteTools)) {
    notes.push("No trial has a call log, so only success and time were judged.");
  }
  const unobserved = records.filter((record) => record.siteTools?.unobserved).length;
  if (unobserved > 0) {
    notes.push(`Some calls of site tools went unobserved in ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unobserved, "trial")}.`);
  }
  for (const { tool, worked } of tools) {
    if (worked.base.total === 0 && worked.head.total > 0 && worked.head.hits === 0) {
      notes.push(`Tool ${tool} never worked under head. Base never called it, so no test applies.`);
    }
  }
  notes.push(...run.problems.map(({ source, reason }) => `Could not use ${source}: ${reason}`));
  if (run.scoring.selfReported) notes.push("Success is the agent's own claim.");
  return [...new Set(notes)];
}
function contrasts(family) {
  const fails = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .fisherFamily */ ._s)(family);
  return family.map((shares, index) => ({
    ...shares,
    failsAt: failingHits(shares, (worse) => fails(index, worse))
  }));
}
function gateResult(run, changedTools = null) {
  const evidence = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .gatherEvidence */ .hx)(run, changedTools);
  const decision = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .LD)(evidence);
  const successes = evidence.tasks.map((task) => task.success);
  const seconds = evidence.tasks.map((task) => task.seconds);
  const ofTask = contrasts(successes);
  const called = evidence.tools.filter(({ worked }) => worked.base.total + worked.head.total > 0);
  const ofTool = contrasts(called.map((tool) => tool.worked));
  const uncalled = changedTools ? evidence.tools.filter((tool) => !tool.worked.head.total) : [];
  const measured = {
    success: { ...(0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .pooled */ .IE)(successes), failsAt: failingSuccesses(successes) },
    time: { ratio: (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .timeRatio */ .F1)(seconds), failsAt: failingTimeRatio(seconds) },
    tasks: evidence.tasks.map((task, index) => ({
      task: task.task,
      success: ofTask[index],
      medianSeconds: (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .eachSide */ .nA)(task.seconds, _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_4__/* .median */ .JZ)
    })),
    tools: called.map(({ tool }, index) => ({ tool, worked: ofTool[index] })),
    uncalledTools: uncalled.map(({ tool }) => tool),
    failures: decision.verdict === "pass" ? [] : headFailures(run, evidence, decision.regressions)
  };
  return { ...GATE, ...decision, measured, problems: [], notes: notesOn(run, evidence) };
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

/***/ 70732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ triesOf),
/* harmony export */   Qd: () => (/* binding */ knownCostOf),
/* harmony export */   g2: () => (/* binding */ spentOn),
/* harmony export */   gq: () => (/* binding */ succeeded),
/* harmony export */   p5: () => (/* binding */ isOutstanding)
/* harmony export */ });
// src/records/run.ts
function isOutstanding(trial) {
  return trial.status === "not_run" || trial.status === "infra";
}
function succeeded(trial) {
  return trial.status === "graded" && trial.record?.score === 1;
}
function triesOf(trial) {
  return trial.record ? [...trial.retried, trial.record] : trial.retried;
}
function knownCostOf(record) {
  return (record.costUsd ?? 0) + (record.browser.costUsd ?? 0);
}
function spentOn(run) {
  return run.trials.flatMap(triesOf).reduce((sum, record) => sum + knownCostOf(record), 0);
}




/***/ }),

/***/ 66382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gateResult: () => (/* reexport safe */ _chunk_LLDOQGZJ_js__WEBPACK_IMPORTED_MODULE_0__.x)
/* harmony export */ });
/* harmony import */ var _chunk_LLDOQGZJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32849);










/***/ })

};
