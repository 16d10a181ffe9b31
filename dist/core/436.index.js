export const id = 436;
export const ids = [436];
export const modules = {

/***/ 90436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runAll: () => (/* binding */ runAll)
/* harmony export */ });
/* harmony import */ var _chunk_KXIPLZS4_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99779);
/* harmony import */ var _chunk_TAEXHHOA_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42470);
/* harmony import */ var _chunk_7V66WR3S_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85938);
/* harmony import */ var _chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96178);
/* harmony import */ var _chunk_2F4DO5MC_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78984);
/* harmony import */ var _chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83879);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7321);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85582);
/* harmony import */ var _chunk_TNFTBL7V_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93315);
/* harmony import */ var _chunk_PB3UJN4L_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(91866);
/* harmony import */ var _chunk_VLSFAJAE_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(63310);
/* harmony import */ var _chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(90086);
/* harmony import */ var _chunk_AOUWY3FB_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9640);
/* harmony import */ var _chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(29520);
/* harmony import */ var _chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(78157);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4357);
/* harmony import */ var _chunk_XVAUZ73R_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(28554);
/* harmony import */ var _chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(12199);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(21785);
/* harmony import */ var _chunk_J24N4EHQ_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(98054);
/* harmony import */ var _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(45030);
/* harmony import */ var _chunk_DSWDKER6_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(11562);
/* harmony import */ var _chunk_VFF3J3O4_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(11067);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(752);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(7537);
/* harmony import */ var _chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(10031);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(26495);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(66196);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(9800);
/* harmony import */ var _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(18668);
/* harmony import */ var _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(91088);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_35__ = __webpack_require__(40844);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_36__ = __webpack_require__(83255);
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_37__ = __webpack_require__(49389);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_38__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_39__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_40__ = __webpack_require__(96879);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_41__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_42__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_43__ = __webpack_require__(50598);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_44__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_45__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_46__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_47__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_48__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_49__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_50__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_51__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_52__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_53__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_54__ = __webpack_require__(6825);




































































// src/action/all.ts
async function runAll(action) {
  const options = (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_7__/* .runOptionsOf */ .Fq)(action);
  const plan = await (0,_chunk_7V66WR3S_js__WEBPACK_IMPORTED_MODULE_2__/* .startBenchmark */ .gw)(action, { ...options, shards: options.shards ?? 1 });
  await (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_7__/* .installHarbor */ ._F)(action.host);
  const run = await (0,_chunk_KXIPLZS4_js__WEBPACK_IMPORTED_MODULE_0__/* .workShift */ .k)(action, { plan }, (request) => (0,_chunk_VLSFAJAE_js__WEBPACK_IMPORTED_MODULE_10__/* .runWave */ .z)(action.host, request));
  const toFinish = `Download the run's folder as runs/${plan.runId}, and "bench run --resume" it.`;
  await (0,_chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_3__/* .conclude */ .Ep)(action, { plan, run, extras: (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_7__/* .extrasOf */ .bI)(action), toFinish });
}



/***/ }),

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

/***/ 99779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ workShift)
/* harmony export */ });
/* harmony import */ var _chunk_TAEXHHOA_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42470);
/* harmony import */ var _chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90086);
/* harmony import */ var _chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12199);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21785);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33838);





// src/action/shift.ts

var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function workShift(action, { plan, only }, work) {
  const { host, attempt } = action;
  const name = (0,_chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .Az)(plan, only?.index ?? 1, attempt);
  const shift = { runId: plan.runId, name, shard: only && name };
  const unlock = await (0,_chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_2__/* .lockRun */ .xR)(host, plan.runId);
  (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__/* .saveState */ .LZ)("shift", shift);
  const checkpoints = new _chunk_TAEXHHOA_js__WEBPACK_IMPORTED_MODULE_0__/* .Checkpoints */ .O(host, plan, name);
  const cancel = new AbortController();
  const onSignal = () => {
    if (cancel.signal.aborted) return;
    host.log.info("Stopping: saving records and releasing browsers.");
    cancel.abort();
    void checkpoints.tryFlush();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  const stopTimer = checkpoints.start();
  const board = new _chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_1__/* .ProgressBoard */ .iJ(plan, only && [only]);
  let ended = false;
  try {
    const result = await work({
      plan,
      attempt,
      signal: cancel.signal,
      onProgress(progress) {
        const line = board.update(progress);
        if (line) host.log.info(line);
      }
    });
    ended = true;
    return result;
  } finally {
    stopTimer();
    const [uploaded, swept] = await Promise.all([
      checkpoints.tryFlush(),
      (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_3__/* .sweepRun */ .iU)(host, plan, shift)
    ]);
    const isClean = ended && !cancel.signal.aborted && swept.failures.length === 0;
    if (uploaded && isClean) (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__/* .saveState */ .LZ)("settled", true);
    await unlock();
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}




/***/ }),

/***/ 42470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Checkpoints)
/* harmony export */ });
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7321);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9800);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8680);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55156);






// src/action/checkpoints.ts



var EVERY_SECONDS = 600;
var TIMED_UPLOADS = 470;
var LEDGER = { format: "kernel-benchmarks/uploads", version: 1 };
var ledgerSchema = zod__WEBPACK_IMPORTED_MODULE_7__.object({
  format: zod__WEBPACK_IMPORTED_MODULE_7__.literal(LEDGER.format),
  version: zod__WEBPACK_IMPORTED_MODULE_7__.literal(LEDGER.version),
  parts: zod__WEBPACK_IMPORTED_MODULE_7__.number(),
  /** Uploads begun: of the next part, and in all. */
  tries: zod__WEBPACK_IMPORTED_MODULE_7__.number(),
  allTries: zod__WEBPACK_IMPORTED_MODULE_7__.number(),
  /** File name to modification time: a record that is written again is sent again. */
  sent: zod__WEBPACK_IMPORTED_MODULE_7__.record(zod__WEBPACK_IMPORTED_MODULE_7__.string(), zod__WEBPACK_IMPORTED_MODULE_7__.number())
});
var Checkpoints = class {
  constructor(host, plan, shard) {
    this.host = host;
    this.plan = plan;
    this.shard = shard;
    const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_1__/* .runLayout */ .W)(host.cwd, plan.runId);
    this.records = layout.records;
    this.file = (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(layout.dir, `uploads-${shard}.json`);
    this.ledger = (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.existsSync)(this.file) ? (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__/* .readStored */ .CL)(this.file, ledgerSchema, LEDGER) : { ...LEDGER, parts: 0, tries: 0, allTries: 0, sent: {} };
  }
  host;
  plan;
  shard;
  records;
  file;
  ledger;
  queue = Promise.resolve();
  /** Uploads on a timer, until the function it gives is called. */
  start() {
    const setting = (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_2__/* .secondsSetting */ .I)(this.host.env, "BENCH_CHECKPOINT_SECONDS", EVERY_SECONDS);
    const spread = (this.plan.limits.deadlineMinutes ?? 0) * 60 / TIMED_UPLOADS;
    const tick = () => {
      if (this.ledger.allTries < TIMED_UPLOADS) void this.tryFlush();
    };
    const interval = setInterval(tick, Math.max(setting, spread) * 1e3);
    return () => clearInterval(interval);
  }
  /** Uploads what is new, after any upload under way. */
  flush() {
    const upload = this.queue.then(() => this.uploadNew());
    this.queue = upload.catch(() => {
    });
    return upload;
  }
  /** As `flush`, where a later upload can still make up for a failure. */
  async tryFlush() {
    try {
      await this.flush();
      return true;
    } catch (error) {
      this.host.log.warn(`${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}
Its records go with the next upload.`);
      return false;
    }
  }
  async uploadNew() {
    const { ledger, records } = this;
    const fresh = ((0,node_fs__WEBPACK_IMPORTED_MODULE_5__.existsSync)(records) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readdirSync)(records) : []).filter((name) => name.endsWith(".json")).map((name) => [name, (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(records, name)).mtimeMs]).filter(([name, time]) => ledger.sent[name] !== time);
    if (fresh.length === 0) return;
    await (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .uploadFiles */ .Zn)(this.host, (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsName */ .Sv)(this.plan.runId, this.shard, ledger.parts + 1), {
      root: records,
      files: fresh.map(([name]) => (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(records, name)),
      nextTry: () => {
        this.note({ tries: ledger.tries + 1, allTries: ledger.allTries + 1 });
        return ledger.tries - 1;
      }
    });
    const sent = { ...ledger.sent, ...Object.fromEntries(fresh) };
    this.note({ parts: ledger.parts + 1, tries: 0, sent });
  }
  note(changes) {
    (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__/* .writeJson */ .GF)(this.file, Object.assign(this.ledger, changes));
  }
};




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

/***/ 63310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ resultsOf),
/* harmony export */   z: () => (/* binding */ runWave)
/* harmony export */ });
/* harmony import */ var _chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90086);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21785);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6277);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9800);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31079);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78474);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);







// src/run/whole.ts



// src/run/manifest.ts
function writeManifest(layout, plan, run) {
  const exitStatusOf = (arm) => {
    if (!run) return null;
    const ungraded = run.trials.some((trial) => trial.arm === arm && trial.status !== "graded");
    return ungraded ? _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .dc.incomplete : _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .dc.done;
  };
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__/* .writeJson */ .GF)(layout.manifest, {
    format: "kernel-benchmarks/run",
    version: 1,
    id: plan.runId,
    benchmark: plan.benchmark.name,
    runDir: layout.dir,
    arms: plan.arms.map(({ name }) => ({
      name,
      jobDir: layout.jobDir(name),
      exitStatus: exitStatusOf(name),
      tasks: Object.entries(plan.settings[name] ?? {}).map(
        ([id, { browser, steering, provenance }]) => ({
          id,
          browser,
          steering,
          provenance
        })
      )
    }))
  });
}

// src/run/whole.ts
async function runWave(host, request) {
  const { plan, signal } = request;
  (0,node_events__WEBPACK_IMPORTED_MODULE_6__.setMaxListeners)(0, signal);
  writeManifest((0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runLayout */ .W)(host.cwd, plan.runId), plan);
  let halted = false;
  let failure;
  const runOne = async ({ index }) => {
    if (halted || failure || signal.aborted) return;
    try {
      const { stopped } = await (0,_chunk_Z6VJGZEF_js__WEBPACK_IMPORTED_MODULE_0__/* .runShard */ .Ek)(host, { ...request, index });
      halted ||= stopped?.reason === "infra";
    } catch (error) {
      failure ??= { error };
    }
  };
  await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(plan.shards, runOne, { concurrency: plan.maxParallel });
  await (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_1__/* .sweepRun */ .iU)(host, plan, { signal });
  if (failure) throw failure.error;
  return resultsOf(host, plan);
}
function resultsOf(host, plan) {
  const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runLayout */ .W)(host.cwd, plan.runId);
  const run = (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__/* .loadRun */ .Sj)(layout.dir);
  writeManifest(layout, plan, run);
  return run;
}




/***/ })

};
