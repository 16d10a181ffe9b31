export const id = 2300;
export const ids = [2300];
export const modules = {

/***/ 72392:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ openGitHub)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
// src/action/github.ts

var PATIENCE_MS = 3e4;
function openGitHub(action) {
  const api = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(action.required("github-token"));
  api.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(PATIENCE_MS) };
  });
  return { api, repo: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo };
}




/***/ }),

/***/ 52300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   updateTrackingIssue: () => (/* binding */ updateTrackingIssue)
/* harmony export */ });
/* harmony import */ var _chunk_3Y6P2ZHZ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72392);
/* harmony import */ var _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18668);
/* harmony import */ var _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91088);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40844);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6825);
















// src/action/issue.ts
var LABEL = "kernel-benchmarks";
async function updateTrackingIssue(action, trend) {
  try {
    return await update((0,_chunk_3Y6P2ZHZ_js__WEBPACK_IMPORTED_MODULE_0__/* .openGitHub */ .o)(action), trend);
  } catch (error) {
    if (error.status !== 403) throw error;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .BenchError */ .LR('The calling job needs the permission "issues: write".');
  }
}
async function update({ api, repo }, trend) {
  const { title, marker, body, flagged } = (0,_chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_2__/* .trackingIssue */ .T)(trend);
  const { issues } = api.rest;
  const query = { ...repo, labels: LABEL, state: "all", per_page: 100 };
  const ours = (await api.paginate(issues.listForRepo, query)).find(
    (issue) => !issue.pull_request && issue.body?.includes(marker)
  );
  if (!ours) {
    if (!flagged) return void 0;
    return (await issues.create({ ...repo, title, body, labels: [LABEL] })).data.html_url;
  }
  if (!flagged && ours.state === "closed") return void 0;
  const state = flagged ? "open" : "closed";
  await issues.update({ ...repo, issue_number: ours.number, body, state });
  return flagged ? ours.html_url : void 0;
}



/***/ })

};
