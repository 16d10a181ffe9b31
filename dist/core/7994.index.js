export const id = 7994;
export const ids = [7994];
export const modules = {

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

/***/ 97994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describePlan: () => (/* reexport safe */ _chunk_KIWLSXNB_js__WEBPACK_IMPORTED_MODULE_0__.df),
/* harmony export */   describeShards: () => (/* reexport safe */ _chunk_KIWLSXNB_js__WEBPACK_IMPORTED_MODULE_0__.Lr),
/* harmony export */   planJson: () => (/* reexport safe */ _chunk_KIWLSXNB_js__WEBPACK_IMPORTED_MODULE_0__.iY)
/* harmony export */ });
/* harmony import */ var _chunk_KIWLSXNB_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4168);





/***/ })

};
