export const id = 1562;
export const ids = [1562];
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

/***/ 67347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   O1: () => (/* binding */ secondsBetween),
/* harmony export */   hb: () => (/* binding */ knownSum),
/* harmony export */   ux: () => (/* binding */ medianOf),
/* harmony export */   vs: () => (/* binding */ agentRan)
/* harmony export */ });
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70732);
/* harmony import */ var _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71747);



// src/report/tally.ts
function tally(trials) {
  const counts = { graded: 0, infra: 0, ungraded: 0, not_run: 0 };
  for (const trial of trials) counts[trial.status] += 1;
  return {
    trials: trials.length,
    graded: counts.graded,
    success: trials.filter(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .succeeded */ .gq).length,
    infra: counts.infra,
    ungraded: counts.ungraded,
    notRun: counts.not_run,
    medianAgentSeconds: medianOf(trials, (record) => record.agentSeconds),
    medianCalls: medianOf(trials, (record) => record.calls?.total ?? null)
  };
}
function medianOf(trials, figure) {
  const values = [];
  for (const { record } of trials) {
    const value = record && agentRan(record) ? figure(record) : null;
    if (value !== null) values.push(value);
  }
  return (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_1__/* .median */ .JZ)(values);
}
function agentRan(record) {
  return record.status !== "infra" || record.agentStartedAt !== null;
}
function knownSum(figures) {
  let sum = null;
  for (const figure of figures) if (figure !== null) sum = (sum ?? 0) + figure;
  return sum;
}
function secondsBetween(start, end) {
  const elapsed = start && end ? (Date.parse(end) - Date.parse(start)) / 1e3 : NaN;
  return Number.isNaN(elapsed) ? null : elapsed;
}




/***/ }),

/***/ 11562:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ buildReport)
/* harmony export */ });
/* harmony import */ var _chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67347);
/* harmony import */ var _chunk_A3IVO7QU_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34095);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70732);
/* harmony import */ var _chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65286);
/* harmony import */ var _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71747);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4387);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72096);








// src/report/arms.ts
function summariseArms(run) {
  const byArm = (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(run.trials, (trial) => trial.arm);
  return run.arms.map((name) => summariseArm(run, name, byArm.get(name) ?? []));
}
function summariseArm(run, name, trials) {
  const counts = (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(trials);
  const graded = trials.filter((trial) => trial.status === "graded");
  const independent = trials.every((trial) => trial.attempt === 1);
  const retried = trials.flatMap((trial) => trial.retried);
  const tries = trials.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_2__/* .triesOf */ .Iq);
  return {
    name,
    configurations: configurations(run, name, trials),
    ...counts,
    successRate: counts.graded > 0 ? counts.success / counts.graded : null,
    successInterval: independent ? (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .wilson */ .rF)(counts.success, counts.graded) : null,
    judged: judged(run, graded),
    rewards: rewardCounts(run, trials),
    retries: retried.length,
    retriesAfterAgentStart: retried.filter(_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .agentRan */ .vs).length,
    medianDurationSeconds: (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .medianOf */ .ux)(trials, (r) => (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .secondsBetween */ .O1)(r.startedAt, r.finishedAt)),
    costUsd: (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .knownSum */ .hb)(tries.map((record) => record.costUsd)),
    unknownCostTries: tries.filter((record) => (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .agentRan */ .vs)(record) && record.costUsd === null).length,
    browserCostUsd: (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .knownSum */ .hb)(tries.map((record) => record.browser.costUsd)),
    unknownBrowserCostTries: tries.filter((r) => (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .agentRan */ .vs)(r) && r.browser.costUsd === null).length,
    tokens: {
      input: (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .knownSum */ .hb)(tries.map(({ tokens }) => tokens.input)),
      cached: (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .knownSum */ .hb)(tries.map(({ tokens }) => tokens.cached)),
      output: (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .knownSum */ .hb)(tries.map(({ tokens }) => tokens.output))
    }
  };
}
var MAX_CONFIGURATIONS = 10;
function configurations(run, name, trials) {
  const records = trials.flatMap((trial) => trial.record ?? []);
  const telling = records.some(_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .agentRan */ .vs) ? records.filter(_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .agentRan */ .vs) : records;
  const found = [];
  for (const {
    agent: { name: agent, version, model },
    configHash: hash
  } of telling) {
    const same = (other) => other.hash === hash && other.agent === agent && other.version === version && other.model === model;
    if (!found.some(same)) found.push({ agent, version, model, hash });
    if (found.length === MAX_CONFIGURATIONS) break;
  }
  const arm = run.plan?.arms.find((planned) => planned.name === name);
  if (found.length > 0 || !arm) return found;
  return [{ agent: arm.agent, version: arm.agentVersion, model: arm.model, hash: arm.configHash }];
}
function judged({ judgements }, graded) {
  if (!judgements) return null;
  const counts = { success: 0, failure: 0, unjudged: 0 };
  for (const { record } of graded) {
    counts[(record && judgements.verdicts[record.id]?.verdict) ?? "unjudged"] += 1;
  }
  return counts;
}
function rewardCounts({ scoring }, trials) {
  const checks = new Set(scoring.checks.map((check) => check.reward));
  const columns = scoring.columns.flatMap((column) => "reward" in column ? column.reward : []);
  const counts = [.../* @__PURE__ */ new Set([...columns, ...checks])].map((key) => {
    const counted = trials.filter(
      ({ status, record }) => checks.has(key) ? status !== "infra" && record && key in record.rewards : status === "graded"
    );
    const values = counted.map(
      ({ record }) => key === scoring.primaryScore ? record?.score : record?.rewards[key]
    );
    const of = values.some((value) => value !== void 0) ? values.length : 0;
    return [key, { count: values.filter((value) => value === 1).length, of }];
  });
  return Object.fromEntries(counts);
}

// src/stats/paired.ts
function jackknife(sites, scale = (ratio) => ratio) {
  const top = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(sites.map(([part]) => part));
  const bottom = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(sites.map(([, part]) => part));
  const value = scale(top / bottom);
  const squares = sites.map(([a, b]) => (scale((top - a) / (bottom - b)) - value) ** 2);
  return { value, variance: (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(squares) * (sites.length - 1) / sites.length };
}
function errorAt(observed, padded) {
  const imagined = Math.max(0, padded - observed);
  return (growth) => Math.sqrt(observed / growth + imagined / growth ** 2);
}
var LEAST_VARIANCE = 0.05;
function imaginedWeight(sites) {
  return Math.sqrt((0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(sites.map((tasks) => tasks.length)) / sites.length);
}
function meanDifference(sites) {
  if (sites.length === 0) return null;
  const totals = sites.map((tasks) => [(0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(tasks), tasks.length]);
  const observed = jackknife(totals);
  if (sites.length < 2) return { value: observed.value, inference: null };
  const weight = imaginedWeight(sites);
  const padded = jackknife([...totals, [weight, weight], [-weight, weight]]);
  const error = Math.sqrt(padded.variance);
  const reach = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .tCritical */ .c2)(sites.length - 1) * error;
  const inference = {
    low: Math.max(-1, padded.value - reach),
    high: Math.min(1, padded.value + reach),
    p: (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .tTwoSided */ .uy)(padded.value / error, sites.length - 1),
    sites: sites.length,
    // Tasks that all agree so far would stop agreeing if there were a difference to find.
    errorAt: errorAt(
      Math.max(observed.variance, LEAST_VARIANCE / sites.flat().length),
      padded.variance
    )
  };
  return { value: observed.value, inference };
}
function ratioOfMeans(sites, surprise) {
  if (sites.length === 0) return null;
  const add = (pairs) => [
    (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(pairs.map(([first]) => first)),
    (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(pairs.map(([, second]) => second))
  ];
  const totals = sites.map(add);
  const [top, bottom] = add(totals);
  const value = top / bottom;
  if (sites.length < 2) return { value, inference: null };
  const tasks = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(sites.map((pairs) => pairs.length));
  const raised = surprise * imaginedWeight(sites);
  const imagined = [
    [top / tasks + raised, bottom / tasks],
    [top / tasks, bottom / tasks + raised]
  ];
  const observed = jackknife(totals, Math.log).variance;
  const padded = Math.max(observed, jackknife([...totals, ...imagined], Math.log).variance);
  const error = Math.sqrt(padded);
  if (error < 1e-9) return { value, inference: null };
  const reach = Math.exp((0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .tCritical */ .c2)(sites.length - 1) * error);
  const inference = {
    low: value / reach,
    high: value * reach,
    p: (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .tTwoSided */ .uy)(Math.log(value) / error, sites.length - 1),
    sites: sites.length,
    errorAt: errorAt(observed, padded)
  };
  return { value, inference };
}
function effectiveTasks(sites, centre) {
  const tasks = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(sites.map((values) => values.length));
  if (tasks === sites.length) return tasks;
  const signs = sites.map((values) => [
    (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(values.map((value) => Math.sign(value - centre))),
    values.length
  ]);
  const designEffect = Math.max(1, jackknife(signs).variance * (tasks - 1));
  const fewSites = ((0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .tCritical */ .c2)(tasks - 1) / (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .tCritical */ .c2)(sites.length - 1)) ** 2;
  return Math.max(sites.length, tasks / designEffect * fewSites);
}
function medianRatio(sites) {
  const sorted = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .ascending */ .V_)(sites.flat());
  const value = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .median */ .JZ)(sorted);
  if (value === null) return null;
  if (sites.length < 2) return { value, inference: null };
  const worth = effectiveTasks(sites, value);
  const signTest = (dissenting) => {
    const against = dissenting / sorted.length * worth;
    return Math.min(1, 2 * (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .betaCdf */ .Ik)(0.5, worth - against, against + 1));
  };
  let cut = -1;
  while (signTest(cut + 1) <= _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .ALPHA */ .Nh) cut++;
  const [low, high] = [sorted[cut], sorted[sorted.length - 1 - cut]];
  if (low === void 0 || high === void 0 || low === high) return { value, inference: null };
  const above = sorted.filter((ratio) => ratio > 1).length;
  const below = sorted.filter((ratio) => ratio < 1).length;
  const agreeing = Math.max(above, below);
  const error = Math.log(high / low) / (2 * _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__.Z);
  const inference = {
    low,
    high,
    p: agreeing === 0 ? 1 : signTest(sorted.length - agreeing),
    sites: sites.length,
    errorAt: (growth) => error / Math.sqrt(growth)
  };
  return { value, inference };
}
var POWER = 0.8416212335729143;
function growthNeeded(inference, difference, alpha) {
  const visible = (growth2) => ((0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .tCritical */ .c2)(inference.sites * growth2 - 1, alpha) + POWER) * inference.errorAt(growth2);
  let growth = 1.1;
  while (visible(growth) > difference) growth *= 1.05;
  return growth;
}

// src/report/arm-differences.ts
function flatten(name, value) {
  if (value === null || value === void 0) return [];
  if (typeof value !== "object" || Array.isArray(value)) {
    return [[name, typeof value === "string" ? value : JSON.stringify(value)]];
  }
  return Object.keys(value).sort().flatMap(
    (key) => flatten(name ? `${name}.${key}` : key, value[key])
  );
}
function plannedSettings(arm) {
  return new Map(
    flatten("", {
      agent: arm.agent,
      model: arm.model,
      agent_version: arm.agentVersion,
      agent_kwargs: arm.agentKwargs,
      disable_web_search: arm.disableWebSearch,
      toolset: arm.toolset,
      toolset_args: arm.toolsetArgs,
      browser: {
        config: arm.browser,
        configurator: arm.configurator,
        configurator_args: arm.configuratorArgs
      }
    })
  );
}
function recordedSettings(run, arm) {
  const agents = run.trials.flatMap(
    (trial) => trial.arm === arm && trial.record ? [trial.record.agent] : []
  );
  const seen = (field) => [...new Set(agents.flatMap((agent) => agent[field] ?? []))].sort().join(", ") || null;
  return new Map(
    flatten("", { agent: seen("name"), model: seen("model"), agent_version: seen("version") })
  );
}
function settingsOf(run, name) {
  const planned = run.plan?.arms.find((arm) => arm.name === name);
  return planned ? plannedSettings(planned) : recordedSettings(run, name);
}
function armDifferences(run, baseline, treatment) {
  const [before, after] = [settingsOf(run, baseline), settingsOf(run, treatment)];
  const sameToolset = before.get("toolset") === after.get("toolset");
  return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter((setting) => sameToolset || !setting.startsWith("toolset_args.")).map((setting) => ({
    setting,
    baseline: before.get(setting) ?? null,
    treatment: after.get(setting) ?? null
  })).filter((difference) => difference.baseline !== difference.treatment);
}

// src/report/comparison-sentence.ts
function count(amount, noun) {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}
var gapInPoints = (fraction) => count(Number((0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .points */ .WR)(Math.abs(fraction))), "point");
var SUCCESS = {
  equal: 0,
  figure: _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .points */ .WR,
  unit: " points",
  finding: (estimate) => `${gapInPoints(estimate)} ${estimate > 0 ? "higher" : "lower"}`,
  gap: gapInPoints
};
var SPEED = {
  equal: 1,
  figure: _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .times */ .Hn,
  unit: "",
  finding: (ratio) => ratio > 1 ? `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .times */ .Hn)(ratio)} as fast` : `slower, at ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .times */ .Hn)(ratio)} the speed`,
  gap: _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .times */ .Hn
};
function describeEffect({ estimate, low, high, clarity, needed }, words) {
  if (estimate === null) return "not enough data";
  const seen = `${words.figure(estimate)}${words.unit}`;
  const settle = needed ? `; about ${count(needed.trials, "trial")} would settle a gap of ${words.gap(needed.difference)}` : "";
  if (clarity === "not_enough_data" || low === null || high === null) {
    return `not enough data (${seen} so far${settle})`;
  }
  const interval = `95% interval ${words.figure(low, Math.floor)} to ${words.figure(high, Math.ceil)}`;
  if (clarity === "clear") return `${words.finding(estimate)} (${interval})`;
  const corrected = low > words.equal || high < words.equal ? " once corrected for several pairs" : "";
  return `no clear difference${corrected} (${seen}, ${interval}${settle})`;
}
function describeDifference({ setting, baseline, treatment }) {
  const shorten = (value) => (value ?? "unset").replace(/^([0-9a-f]{7})[0-9a-f]{33}$/, "$1");
  const [before, after] = [shorten(baseline), shorten(treatment)];
  const brief = [before, after].every((value) => value.length <= 40 && !value.includes("\n"));
  return brief ? `${setting} ${after} instead of ${before}` : `another ${setting}`;
}
var DIFFERENCES_SHOWN = 4;
function describeArms({ baseline, treatment, differences }) {
  const shown = differences.slice(0, DIFFERENCES_SHOWN).map(describeDifference);
  const more = differences.length - shown.length;
  if (more > 0) shown.push(count(more, "more setting"));
  return `${treatment} against ${baseline}${shown.length > 0 ? ` (${shown.join("; ")})` : ""}`;
}
function describeComparison(comparison, selfReported) {
  const { pairedTasks, pairedSites, timedTasks } = comparison;
  const arms = describeArms(comparison);
  if (pairedTasks === 0) return `${arms}: not enough data, as no task was graded in both arms.`;
  const shared = pairedSites < pairedTasks;
  const where = pairedSites === 1 ? " on one site, and for that site alone" : ` on ${pairedSites} sites`;
  const speed = timedTasks === 0 ? "Speed: no task has a timed success in both arms." : `Median speed on the ${count(timedTasks, "task")} both solved: ${describeEffect(comparison.speedup, SPEED)}.`;
  return [
    `${arms}, over ${count(pairedTasks, "task")}${shared ? where : ""}.`,
    `${selfReported ? "Self-reported success" : "Success"}: ${describeEffect(comparison.successDiff, SUCCESS)}.`,
    speed,
    `Mean speed with failures charged the time limit: ${describeEffect({ ...comparison.timeToSuccess, needed: null }, SPEED)}.`
  ].join(" ");
}

// src/report/comparisons.ts
function meanOfKnown(values) {
  return (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .mean */ .i2)((0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .ascending */ .V_)(values.filter((value) => value !== null && value > 0)));
}
function average(trials, limit) {
  const times2 = trials.filter(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq).map((trial) => trial.record?.agentSeconds ?? null);
  const seconds2 = meanOfKnown(times2);
  const success = times2.length / trials.length;
  const known = (success === 0 || seconds2 !== null) && (success === 1 || limit !== null);
  const charged = known ? success * (seconds2 ?? 0) + (1 - success) * (limit ?? 0) : null;
  return { count: trials.length, success, seconds: seconds2, charged };
}
function pairTasks(run, baseline, treatment) {
  const planned = new Map(run.plan?.tasks.map((task) => [task.id, task.timeLimitSeconds]));
  const graded = run.trials.filter((trial) => trial.status === "graded");
  const byTask = (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(graded, (trial) => trial.task);
  return [...byTask.keys()].sort().flatMap((task) => {
    const byArm = (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(byTask.get(task), (trial) => trial.arm);
    const [before, after] = [byArm.get(baseline), byArm.get(treatment)];
    if (!before || !after) return [];
    const both = [...before, ...after];
    const recorded = meanOfKnown(both.map((trial) => trial.record?.timeLimitSeconds ?? null));
    const limit = recorded ?? planned.get(task) ?? null;
    const site = both.find((trial) => trial.site !== null)?.site;
    return {
      site: site ? `site ${site}` : `task ${task}`,
      limit,
      baseline: average(before, limit),
      treatment: average(after, limit)
    };
  });
}
function measure(tasks) {
  const sites = [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(tasks, (task) => task.site).values()];
  const units = sites.length === 1 ? tasks.map((task) => [task]) : sites;
  const bySite = (value) => units.map((unit) => unit.map(value).filter((found) => found !== null)).filter((values) => values.length > 0);
  const speedups = bySite(
    ({ baseline, treatment }) => baseline.seconds && treatment.seconds ? baseline.seconds / treatment.seconds : null
  );
  const charged = bySite(
    ({ baseline, treatment }) => baseline.charged && treatment.charged ? [baseline.charged, treatment.charged] : null
  );
  const trials = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(tasks.map((task) => task.baseline.count + task.treatment.count));
  const surprise = (meanOfKnown(tasks.map((task) => task.limit)) ?? 0) / Math.sqrt(trials / tasks.length / 2);
  return {
    trials,
    pairedTasks: tasks.length,
    pairedSites: sites.length,
    timedTasks: speedups.flat().length,
    successDiff: meanDifference(bySite((task) => task.treatment.success - task.baseline.success)),
    speedup: medianRatio(speedups),
    // Leaving out the failures whose limit is unknown would flatter the arm that had them.
    timeToSuccess: charged.flat().length === tasks.length ? ratioOfMeans(charged, surprise) : null
  };
}
var POINTS = {
  size: Math.abs,
  shown: (size) => size,
  least: 0.05,
  tooWide: (low, high) => high - low > 1.5
};
var RATIO = {
  size: (ratio) => Math.abs(Math.log(ratio)),
  shown: Math.exp,
  least: Math.log(1.1),
  tooWide: (low, high) => high / low > 50
};
function roundUpToTwoDigits(value) {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(value)) - 1);
  return Math.ceil(value / step) * step;
}
function judge(pairs, scale) {
  const adjusted = (0,_chunk_A3IVO7QU_js__WEBPACK_IMPORTED_MODULE_5__/* .holm */ .f)(pairs.map(({ found }) => found?.inference?.p ?? 1));
  return pairs.map(({ found, trials }, index) => {
    const estimate = found?.value ?? null;
    if (!found?.inference) {
      return { estimate, low: null, high: null, clarity: "not_enough_data", needed: null };
    }
    const { low, high } = found.inference;
    if (adjusted[index] <= _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .ALPHA */ .Nh) return { estimate, low, high, clarity: "clear", needed: null };
    if (Math.max(scale.size(low), scale.size(high)) < scale.least) {
      return { estimate, low, high, clarity: "unclear", needed: null };
    }
    const size = Math.max(scale.size(found.value), scale.least);
    const growth = growthNeeded(found.inference, size, _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .ALPHA */ .Nh / pairs.length);
    const needed = { trials: roundUpToTwoDigits(trials * growth), difference: scale.shown(size) };
    const clarity = scale.tooWide(low, high) ? "not_enough_data" : "unclear";
    return { estimate, low, high, clarity, needed };
  });
}
function compareArms(run) {
  const measured = run.comparisons.map(
    ({ baseline, treatment }) => measure(pairTasks(run, baseline, treatment))
  );
  const effects = (name, scale) => judge(
    measured.map((pair) => ({ found: pair[name], trials: pair.trials })),
    scale
  );
  const successDiff = effects("successDiff", POINTS);
  const speedup = effects("speedup", RATIO);
  const timeToSuccess = effects("timeToSuccess", RATIO);
  return run.comparisons.map(({ baseline, treatment }, index) => {
    const { pairedTasks, pairedSites, timedTasks } = measured[index];
    const figures = {
      baseline,
      treatment,
      differences: armDifferences(run, baseline, treatment),
      pairedTasks,
      pairedSites,
      timedTasks,
      successDiff: successDiff[index],
      medianSpeedup: speedup[index].estimate,
      speedup: speedup[index],
      timeToSuccess: timeToSuccess[index]
    };
    return { ...figures, sentence: describeComparison(figures, run.scoring.selfReported) };
  });
}

// src/report/diagnosis.ts
var STALL_SECONDS = 120;
function diagnose(run, tasks) {
  const ran = run.trials.filter(
    (trial) => trial.record !== null && trial.status !== "infra"
  );
  return [
    ...disagreements(tasks),
    ...allFailed(tasks),
    ...timeouts(ran),
    ...unusedTools(run, ran),
    ...judgeFindings(run, ran)
  ];
}
function disagreements(tasks) {
  const items = tasks.filter((task) => task.disagreement).map(({ id, arms }) => {
    return `${id}: ${arms.map((arm) => `${arm.name} ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .outOf */ .GH)(arm.success, arm.graded)}`).join(", ")}`;
  });
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
    "disagreement",
    `The arms disagree on ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(items.length, "task")}.`,
    items
  );
}
function allFailed(tasks) {
  const items = tasks.filter((task) => task.allFailed).map((task) => task.id);
  const text = `Every arm failed ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(items.length, "task")}, which may be stale.`;
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)("all_failed", text, items);
}
var TIMEOUTS = {
  stall: "timed out in a stall: the last tool call returned, then the agent did nothing.",
  slow_call: "timed out waiting for a tool call: a slow browser or site.",
  timeout: "ran out of time."
};
function timeouts(ran) {
  const cases = ran.filter(({ record }) => record.timedOut).map((trial) => ({ trial, ...explainTimeout(trial.record) }));
  const byKind = (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(cases, ({ kind }) => kind);
  return Object.entries(TIMEOUTS).flatMap(([kind, text]) => {
    const items = (byKind.get(kind) ?? []).map(({ trial, why }) => `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)(trial)}: ${why}`);
    return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(kind, `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(items.length, "trial")} ${text}`, items);
  });
}
function explainTimeout(record) {
  const { calls, agentStartedAt, agentSeconds } = record;
  if (!calls) return { kind: "timeout", why: "no call log, so the cause is unknown" };
  const lastReturn = (0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .secondsBetween */ .O1)(agentStartedAt, calls.lastReturnedAt ?? agentStartedAt);
  const quiet = agentSeconds === null || lastReturn === null ? null : agentSeconds - lastReturn;
  if (quiet === null || quiet < STALL_SECONDS || calls.total === 0) {
    return { kind: "timeout", why: `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(calls.total, "call")} in ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .seconds */ .YA)(agentSeconds)}` };
  }
  return calls.pending > 0 ? { kind: "slow_call", why: `no call returned in the last ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .seconds */ .YA)(quiet)}` } : { kind: "stall", why: `idle for the last ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .seconds */ .YA)(quiet)}` };
}
function unusedTools({ scoring }, ran) {
  const unused = ran.flatMap((trial) => {
    const { calls, rewards } = trial.record;
    if (calls?.total === 0) return `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)(trial)}: no tool call`;
    const checks = scoring.checks.filter((check) => check.reward in rewards);
    if (checks.length === 0 || checks.some((check) => rewards[check.reward] === 1)) return [];
    return `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)(trial)}: did not pass ${checks.map((check) => check.title).join(" or ")}`;
  });
  const ignored = ran.filter(({ record: { siteTools: siteTools2 } }) => {
    if (!siteTools2 || siteTools2.registered.length === 0 || siteTools2.unobserved) return false;
    return Object.values(siteTools2.byTool).every((tool) => tool.calls === 0);
  });
  return [
    ...(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
      "toolset_unused",
      `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(unused.length, "trial")} never used the toolset, or not as meant.`,
      unused
    ),
    ...(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
      "site_tools_unused",
      `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(ignored.length, "trial")} had site tools and called none.`,
      ignored.map(_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)
    )
  ];
}
function judgeFindings({ judgements }, ran) {
  if (!judgements) return [];
  const overruled = ran.flatMap((trial) => {
    const judged2 = trial.status === "graded" && judgements.verdicts[trial.record.id];
    if (!judged2 || judged2.verdict !== ((0,_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq)(trial) ? "failure" : "success")) return [];
    return `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)(trial)}: judged a ${judged2.verdict}. ${judged2.reason}`;
  });
  const contradictions = Object.entries(judgements.contradictions).flatMap(
    ([task, { reason }]) => reason === null ? [] : `${task}: ${reason}`
  );
  return [
    ...(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
      "judge_differs",
      `The judge differs from the score in ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(overruled.length, "trial")}.`,
      overruled
    ),
    ...(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
      "contradiction",
      `The arms' answers contradict each other on ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(contradictions.length, "task")}.`,
      contradictions
    )
  ];
}

// src/report/tasks.ts
function summariseTasks(run) {
  return [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(run.trials, (trial) => trial.task)].map(([id, trials]) => {
    const arms = run.arms.map((name) => ({
      name,
      ...(0,_chunk_CZ2PM3J6_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(trials.filter((trial) => trial.arm === name))
    }));
    const graded = arms.filter((arm) => arm.graded > 0);
    return {
      id,
      site: trials[0]?.site ?? null,
      arms,
      disagreement: graded.some((a) => graded.some((b) => leadsByHalf(a, b))),
      allFailed: graded.length === arms.length && arms.every((arm) => arm.success === 0)
    };
  });
}
function leadsByHalf(a, b) {
  return 2 * (a.success * b.graded - b.success * a.graded) >= a.graded * b.graded;
}

// src/report/warnings.ts
var HOUR_MS = 36e5;
function findWarnings(run, arms, tasks) {
  return [
    ...stops(run),
    ...notRun(run),
    ...unevenTasks(tasks),
    ...infraErrors(run),
    ...infraImbalance(run, arms),
    ...ungraded(run),
    ...problems(run),
    ...skipped(run),
    ...mixedArms(arms),
    ...lateRetries(arms),
    ...spreadBlocks(run),
    ...siteTools(run),
    ...withheld(run),
    ...unknownCosts(run, arms),
    ...overshoot(run)
  ];
}
function withStatus(run, status) {
  return run.trials.filter((trial) => trial.status === status);
}
function stops(run) {
  if (run.trials.every((trial) => trial.status === "graded" || trial.status === "ungraded")) {
    return [];
  }
  const reasons = run.outcomes.flatMap(
    ({ shard, stopped }) => stopped ? { shard, why: `${stopped.reason}: ${stopped.message}` } : []
  );
  const items = [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(reasons, ({ why }) => why)].map(([why, shards]) => {
    const names = shards.map(({ shard }) => shard).join(", ");
    return `${why} (${shards.length === 1 ? "shard" : "shards"} ${names})`;
  });
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)("stopped", "The run stopped early.", items);
}
function notRun(run) {
  const trials = withStatus(run, "not_run");
  const several = run.trials.some((trial) => trial.attempt > 1);
  const items = [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(trials, (trial) => trial.task)].map(([task, ofTask]) => {
    const arms = [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(ofTask, (trial) => trial.arm)].map(([arm, ofArm]) => {
      const attempts = ofArm.map((trial) => trial.attempt).join(", ");
      return several ? `${arm} (${ofArm.length === 1 ? "attempt" : "attempts"} ${attempts})` : arm;
    });
    return `${task}: ${arms.join(", ")}`;
  });
  const text = `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(trials.length, "planned trial has", "planned trials have")} no result.`;
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)("not_run", text, items);
}
function unevenTasks(tasks) {
  const items = tasks.flatMap(({ id, arms }) => {
    const lacking = arms.filter((arm) => arm.trials === 0).map((arm) => arm.name);
    return lacking.length > 0 ? `${id}: not in ${lacking.join(", ")}` : [];
  });
  const text = `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(items.length, "task is", "tasks are")} not in every arm, so the arms' rates are not over the same tasks.`;
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)("uneven_tasks", text, items);
}
function infraErrors(run) {
  const trials = withStatus(run, "infra");
  const kindOf = (trial) => trial.record?.error?.kind ?? "unknown";
  const kinds = [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(trials, kindOf)].map(([kind, { length }]) => `${kind}: ${length}`);
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
    "infra",
    `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(trials.length, "trial")} ended in an infra error (${kinds.join(", ")}). Rates and comparisons leave these out.`,
    trials.map(
      (trial) => `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)(trial)}: ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .errorText */ .kc)(trial.record) ?? "no error was recorded"}`
    )
  );
}
function infraImbalance(run, arms) {
  const byName = new Map(arms.map((arm) => [arm.name, arm]));
  const items = run.comparisons.flatMap(({ baseline, treatment }) => {
    const [a, b] = [byName.get(baseline), byName.get(treatment)];
    if (!a || !b || a.infra * b.trials === b.infra * a.trials) return [];
    return [a, b].map((arm) => `${arm.name} ${arm.infra}/${arm.trials}`).join(", ");
  });
  const text = "Arms differ in infra errors, so their rates are not over the same trials.";
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)("infra_imbalance", text, items);
}
function ungraded(run) {
  const trials = withStatus(run, "ungraded");
  const why = `the verifier left no "${run.scoring.primaryScore}"`;
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
    "ungraded",
    `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(trials.length, "trial")} ran but got no score. Rates leave these out.`,
    trials.map((trial) => `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)(trial)}: ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .errorText */ .kc)(trial.record) ?? why}`)
  );
}
function problems(run) {
  const kinds = [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(run.problems, (problem) => problem.kind)];
  const counts = kinds.map(([kind, { length }]) => `${length} ${kind}`).join(", ");
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
    "unusable_files",
    `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(run.problems.length, "file")} could not be used (${counts}).`,
    run.problems.map(({ source, kind, reason }) => `${source} (${kind}): ${reason}`)
  );
}
function skipped(run) {
  const items = (run.plan?.skipped ?? []).map(({ id, reason }) => `${id}: ${reason}`);
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
    "skipped",
    `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(items.length, "task was", "tasks were")} skipped.`,
    items
  );
}
function mixedArms(arms) {
  const items = arms.filter((arm) => arm.configurations.length > 1).map((arm) => arm.name);
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)("mixed_arm", "An arm's trials were not all set up alike.", items);
}
function lateRetries(arms) {
  if (arms.every((arm) => arm.retriesAfterAgentStart === 0)) return [];
  const counts = arms.map((arm) => `${arm.name} ${arm.retriesAfterAgentStart}`).join(", ");
  const text = `Some trials were retried after their agent had started (${counts}). A second chance can flatter an arm.`;
  return [(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .finding */ .g)("late_retries", text)];
}
function spreadBlocks(run) {
  const items = [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(run.trials, (trial) => `${trial.task}, attempt ${trial.attempt}`)].map(([block, trials]) => ({ block, spread: startSpread(trials) })).filter(({ spread }) => spread > HOUR_MS).map(({ block, spread }) => `${block}: ${(spread / HOUR_MS).toFixed(1)} hours apart`);
  const text = `In ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(items.length, "block")} the arms started over an hour apart, so the site may have changed between them.`;
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)("spread_blocks", text, items);
}
function startSpread(trials) {
  const starts = trials.flatMap(
    ({ status, record }) => status !== "infra" && record?.startedAt ? Date.parse(record.startedAt) : []
  );
  return starts.length > 1 ? Math.max(...starts) - Math.min(...starts) : 0;
}
function siteTools(run) {
  const lost = run.trials.flatMap((trial) => {
    const count2 = trial.record?.siteTools?.reregistrations;
    return count2 ? `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)(trial)}: ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(count2, "time")}` : [];
  });
  const unobserved = run.trials.flatMap((trial) => {
    const why = trial.record?.siteTools?.unobserved;
    return why ? `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)(trial)}: ${why}` : [];
  });
  return [
    ...(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
      "site_tools_reregistered",
      `Site tools were lost and registered again in ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(lost.length, "trial")}.`,
      lost
    ),
    ...(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)(
      "site_tools_unobserved",
      `Some calls to site tools could not be observed in ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(unobserved.length, "trial")}.`,
      unobserved
    )
  ];
}
function withheld(run) {
  const items = run.trials.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_2__/* .triesOf */ .Iq).filter((record) => record.withheld.length > 0).map((record) => `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialName */ .Ko)(record)}: ${record.withheld.join("; ")}`);
  const text = `Text was withheld from ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(items.length, "record")}. Their scores stand.`;
  return (0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .findingIfAny */ .H)("withheld", text, items);
}
function unknownCosts(run, arms) {
  const unknown = arms.filter((arm) => arm.unknownCostTries > 0);
  if (unknown.length === 0) return [];
  const total = unknown.reduce((sum2, arm) => sum2 + arm.unknownCostTries, 0);
  const counts = unknown.map((arm) => `${arm.name} ${arm.unknownCostTries}`).join(", ");
  const capped = (run.plan?.limits.maxCostUsd ?? null) !== null;
  const text = `The agent's cost is unknown for ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(total, "try", "tries")} (${counts}), so the true cost may be higher${capped ? " and the cost cap may not have held" : ""}.`;
  return [(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .finding */ .g)("unknown_cost", text)];
}
function overshoot(run) {
  const over = run.outcomes.reduce((sum2, outcome) => sum2 + outcome.overshootUsd, 0);
  if (over <= 0) return [];
  const text = `Trials in flight took shards ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .dollars */ .E9)(over)} past their shares of the cost cap.`;
  return [(0,_chunk_HIMOTNZO_js__WEBPACK_IMPORTED_MODULE_6__/* .finding */ .g)("overshoot", text)];
}

// src/report/model.ts
function buildReport(run) {
  const arms = summariseArms(run);
  const tasks = summariseTasks(run);
  const total = (key) => (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(arms.map((arm) => arm[key]));
  const totals = {
    trials: total("trials"),
    graded: total("graded"),
    infra: total("infra"),
    ungraded: total("ungraded"),
    notRun: total("notRun")
  };
  const accountedFor = run.plan !== null || run.problems.length === 0;
  return {
    run: runInfo(run),
    complete: totals.trials > 0 && totals.graded === totals.trials && accountedFor,
    totals,
    scoring: run.scoring,
    judge: run.judgements?.model ?? null,
    comparisons: compareArms(run),
    warnings: findWarnings(run, arms, tasks),
    diagnosis: diagnose(run, tasks),
    arms,
    tasks,
    settings: configuratorAnswers(run),
    problems: run.problems
  };
}
function runInfo({ plan }) {
  if (!plan) return null;
  const { name: benchmark, description, suite } = plan.benchmark;
  const { runId: id, environment, createdAt, attempts } = plan;
  return { id, benchmark, description, suite, environment, createdAt, attempts };
}
function configuratorAnswers({ plan }) {
  if (!plan) return [];
  return plan.arms.filter((arm) => arm.configurator !== null).flatMap(
    ({ name: arm }) => Object.entries(plan.settings[arm] ?? {}).map(([task, answer]) => ({ arm, task, ...answer }))
  );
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




/***/ })

};
