export const id = 9820;
export const ids = [9820];
export const modules = {

/***/ 39820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aggregate: () => (/* reexport safe */ _chunk_WYWVFVAH_js__WEBPACK_IMPORTED_MODULE_0__.Q),
/* harmony export */   gatherRun: () => (/* reexport safe */ _chunk_WYWVFVAH_js__WEBPACK_IMPORTED_MODULE_0__.f)
/* harmony export */ });
/* harmony import */ var _chunk_WYWVFVAH_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26512);
/* harmony import */ var _chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96178);
/* harmony import */ var _chunk_2F4DO5MC_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78984);
/* harmony import */ var _chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83879);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7321);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85582);
/* harmony import */ var _chunk_TNFTBL7V_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93315);
/* harmony import */ var _chunk_PB3UJN4L_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91866);
/* harmony import */ var _chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29520);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4357);
/* harmony import */ var _chunk_XVAUZ73R_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(28554);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21785);
/* harmony import */ var _chunk_J24N4EHQ_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(98054);
/* harmony import */ var _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(45030);
/* harmony import */ var _chunk_DSWDKER6_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(11562);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(752);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(7537);
/* harmony import */ var _chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(10031);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(26495);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(66196);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(9800);
/* harmony import */ var _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(18668);
/* harmony import */ var _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(91088);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(40844);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(83255);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(96879);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(50598);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_35__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_36__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_37__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_38__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_39__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_40__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_41__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_42__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_43__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_44__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_45__ = __webpack_require__(6825);




























































/***/ }),

/***/ 26512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ aggregate),
/* harmony export */   f: () => (/* binding */ gatherRun)
/* harmony export */ });
/* harmony import */ var _chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96178);
/* harmony import */ var _chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83879);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7321);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85582);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21785);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72096);







// src/action/aggregate.ts
async function aggregate(action) {
  const extras = (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .extrasOf */ .bI)(action);
  const toFinish = '"Re-run failed jobs" runs only trials that are missing or hit infra errors.';
  await (0,_chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_0__/* .conclude */ .Ep)(action, { ...await gatherRun(action), extras, toFinish });
}
async function gatherRun(action) {
  const { host } = action;
  const runId = (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .runIdOf */ .SR)(action);
  const artifacts = await (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_2__/* .listArtifacts */ .wn)();
  const plan = await (0,_chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__/* .openPlan */ .uD)(action, artifacts, { runId, wave: 1 });
  const { browsers } = await (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_4__/* .sweepRun */ .iU)(host, plan);
  if (browsers > 0) host.log.info(`Deleted ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(browsers, "leftover browser")}.`);
  const run = await (0,_chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__/* .collectRecords */ .nn)(action, plan, artifacts);
  run.problems.push(...await (0,_chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__/* .silentShards */ .v7)(action, plan, artifacts, run));
  return { plan, run };
}




/***/ })

};
