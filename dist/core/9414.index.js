export const id = 9414;
export const ids = [9414];
export const modules = {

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

/***/ 19414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   REPORT: () => (/* reexport safe */ _chunk_PB3UJN4L_js__WEBPACK_IMPORTED_MODULE_0__.r),
/* harmony export */   renderJson: () => (/* reexport safe */ _chunk_PB3UJN4L_js__WEBPACK_IMPORTED_MODULE_0__.h)
/* harmony export */ });
/* harmony import */ var _chunk_PB3UJN4L_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91866);




/***/ })

};
