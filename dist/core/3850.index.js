export const id = 3850;
export const ids = [3850];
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

/***/ 14274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planFirstWave: () => (/* reexport safe */ _chunk_7V66WR3S_js__WEBPACK_IMPORTED_MODULE_0__.J8),
/* harmony export */   planSecondWave: () => (/* reexport safe */ _chunk_7V66WR3S_js__WEBPACK_IMPORTED_MODULE_0__.Nv),
/* harmony export */   startBenchmark: () => (/* reexport safe */ _chunk_7V66WR3S_js__WEBPACK_IMPORTED_MODULE_0__.gw),
/* harmony export */   startRun: () => (/* reexport safe */ _chunk_7V66WR3S_js__WEBPACK_IMPORTED_MODULE_0__.AD)
/* harmony export */ });
/* harmony import */ var _chunk_7V66WR3S_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85938);
/* harmony import */ var _chunk_2F4DO5MC_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78984);
/* harmony import */ var _chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83879);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7321);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85582);
/* harmony import */ var _chunk_AOUWY3FB_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9640);
/* harmony import */ var _chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29520);
/* harmony import */ var _chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78157);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4357);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21785);
/* harmony import */ var _chunk_VFF3J3O4_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11067);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(752);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7537);
/* harmony import */ var _chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(10031);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(26495);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(66196);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(9800);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(83255);
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(49389);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(96879);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(50598);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_35__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_36__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_37__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_38__ = __webpack_require__(6825);
















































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
