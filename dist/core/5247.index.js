export const id = 5247;
export const ids = [5247];
export const modules = {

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

/***/ 25247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plural: () => (/* reexport safe */ _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__.LS)
/* harmony export */ });
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72096);




/***/ })

};
