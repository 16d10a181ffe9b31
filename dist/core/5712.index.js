export const id = 5712;
export const ids = [5712];
export const modules = {

/***/ 12199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ planResume),
/* harmony export */   JC: () => (/* binding */ checkSameSelection),
/* harmony export */   xR: () => (/* binding */ lockRun)
/* harmony export */ });
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21785);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6277);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9800);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70732);
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49389);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27395);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31079);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72096);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83648);











// src/run/resume.ts

var STALE_LOCK_MS = 5e3;
async function lockRun(host, runId) {
  const retries = { retries: 16, factor: 1, minTimeout: 500 };
  const options = { stale: STALE_LOCK_MS, update: 1e3, retries, onCompromised: () => {
  } };
  try {
    const release = await (0,proper_lockfile__WEBPACK_IMPORTED_MODULE_8__.lock)((0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_2__/* .runLayout */ .W)(host.cwd, runId).plan, options);
    return () => release().catch(() => {
    });
  } catch (error) {
    if (error.code !== "ELOCKED") throw error;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(
      `Run ${runId} is still going in another process. Wait for it, or stop it.`
    );
  }
}
async function planResume(host, plan, options) {
  await (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_0__/* .salvageRecords */ .u8)(host, plan);
  await (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_0__/* .sweepRun */ .iU)(host, plan);
  const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_2__/* .runLayout */ .W)(host.cwd, plan.runId);
  const run = (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRun */ .Sj)(layout.dir, plan);
  const wave = 1 + Math.max(plan.wave, ...run.outcomes.map(({ shard }) => parseInt(shard)));
  const limits = (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_4__/* .limitsOf */ .Af)(options, plan.arms.length, plan.limits);
  const next = (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_0__/* .planWave */ .h7)({ ...plan, limits }, run, wave, options.shards);
  if (typeof next === "string") {
    host.log.info(next);
    return null;
  }
  const left = run.trials.filter(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_9__/* .isOutstanding */ .p5).length;
  host.log.info(
    `Resuming run ${plan.runId}: ${left} of ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(run.trials.length, "trial")} to run.`
  );
  const browsers = Math.min(left, next.slots * next.maxParallel);
  await (0,_chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_3__/* .preflight */ .Mz)(host, next, { browsers, allowLocalAgents: options.allowLocalAgents });
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .writeJson */ .GF)(layout.plan, { ...plan, limits });
  return next;
}
function checkSameSelection(plan, benchmark, options) {
  const same = (a, b) => (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .canonicalJson */ .dj)(a) === (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .canonicalJson */ .dj)(b);
  const holds = (args, given) => same(args, (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_4__/* .withOverrides */ .Sn)(args, given));
  const refs = plan.arms.flatMap((arm) => arm.refs);
  const planned = [...plan.tasks, ...plan.skipped].map(({ id }) => id);
  const agrees = {
    BENCHMARK: !benchmark || benchmark === plan.benchmark.name,
    "--arms": !options.arms || same(
      options.arms,
      plan.arms.map(({ name }) => name)
    ),
    "--tasks": !options.tasks || same(options.tasks.toSorted(), planned.sort()),
    "--attempts": !options.attempts || options.attempts === plan.attempts,
    "--env": !options.env || options.env === plan.environment,
    "--base-image": !options.baseImage || options.baseImage === plan.images.base,
    "--registry": !options.registry || options.registry === plan.images.registry,
    "--toolset-ref": !options.toolsetRef || refs.some(({ ref }) => ref === options.toolsetRef),
    "--suite-arg": holds(plan.benchmark.suiteArgs, options.suiteArgs ?? {}),
    "--toolset-arg": Object.entries(options.toolsetArgs ?? {}).every(
      ([key, text]) => refs.some(({ arg, ref }) => arg === key && ref === text) || plan.arms.some((arm) => holds(arm.toolsetArgs, { [key]: text }))
    )
  };
  const differing = Object.entries(agrees).find(([, agreed]) => !agreed)?.[0];
  if (differing) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(
      `${differing} differs from the plan of run ${plan.runId}, which a resume follows. Leave it out, or start a new run.`
    );
  }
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

/***/ 90086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   Ek: () => (/* binding */ runShard),
/* harmony export */   iJ: () => (/* binding */ ProgressBoard)
/* harmony export */ });
/* harmony import */ var _chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78157);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4357);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21785);
/* harmony import */ var _chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(99189);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(752);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6277);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9800);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(70732);
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49389);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8680);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(22727);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(13528);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(31079);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(72096);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(76760);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(77598);


















// src/run/shard.ts




// src/run/breaker.ts
var REFUSALS_IN_A_ROW = 3;
var FAULTS_IN_A_ROW = 6;
var TASKS_AFFECTED = 3;
var ADVICE = {
  auth: "Check the key and the model's name",
  quota: "Add credit or raise the quota"
};
var Breaker = class {
  constructor(tasksInShard) {
    this.tasksInShard = tasksInShard;
  }
  tasksInShard;
  streaks = /* @__PURE__ */ new Map();
  /** Why no more trials should start, if this record settles it. */
  after({ arm, task, status, error }, lastTry) {
    if (status !== "infra") this.streaks.delete(arm);
    if (status !== "infra" || !error?.kind || error.kind === "cancelled") return void 0;
    const byKind = this.streaks.get(arm) ?? /* @__PURE__ */ new Map();
    const tasks = [...byKind.get(error.kind) ?? [], task];
    this.streaks.set(arm, byKind.set(error.kind, tasks));
    const advice = ADVICE[error.kind];
    const widespread = new Set(tasks).size >= Math.min(TASKS_AFFECTED, this.tasksInShard);
    const lasting = lastTry && widespread && tasks.length >= FAULTS_IN_A_ROW;
    const tripped = advice ? tasks.length >= REFUSALS_IN_A_ROW : lasting;
    if (!tripped) return void 0;
    return `Stopped after ${tasks.length} ${error.kind} errors in a row under ${arm}. ${advice ?? "Fix the cause"}, then resume the run. The last: ${error.message}`;
  }
};

// src/run/scheduler.ts
function runSchedule(schedule) {
  return new Scheduler(schedule).finish();
}
var Scheduler = class {
  constructor(schedule) {
    this.schedule = schedule;
    this.blocks = [...schedule.blocks];
    this.spentUsd = schedule.spentUsd;
    this.breaker = new Breaker(new Set(this.blocks.map(({ task }) => task)).size);
  }
  schedule;
  blocks;
  /** Trials of blocks that have begun, and retries whose pause is over. They go first. */
  ready = [];
  pausing = /* @__PURE__ */ new Set();
  /** The latest time at which each running try can end. */
  running = /* @__PURE__ */ new Map();
  breaker;
  spentUsd;
  unknownCostTrials = 0;
  /** Nothing more starts. */
  halted = null;
  /** Some trials were passed over. */
  passedOver = null;
  failure;
  wake = () => {
  };
  async finish() {
    const { signal, budgetUsd } = this.schedule;
    const cancel = () => this.halt({ reason: "cancelled", message: "The run was cancelled." });
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    for (this.fill(); this.running.size + this.pausing.size > 0; this.fill()) {
      await new Promise((resolve) => this.wake = resolve);
    }
    signal.removeEventListener("abort", cancel);
    if (this.failure) throw this.failure.error;
    return {
      stopped: this.halted ?? this.passedOver,
      spentUsd: this.spentUsd,
      overshootUsd: budgetUsd === null ? 0 : Math.max(0, this.spentUsd - budgetUsd),
      unknownCostTrials: this.unknownCostTrials
    };
  }
  fill() {
    while (!this.halted && this.running.size < this.schedule.slots) {
      const trial = this.ready.shift();
      if (trial && Date.now() > trial.startBy) this.passOver("deadline");
      else if (trial) this.start(trial);
      else if (!this.takeBlock()) return;
    }
  }
  /** Begins the next block or passes it over. False when it must wait, or none is left. */
  takeBlock() {
    const block = this.blocks[0];
    if (!block) return false;
    if (this.overBudget() || Date.now() > block.startBy) {
      this.passOver(this.overBudget() ? "budget" : "deadline");
      this.blocks.shift();
      return true;
    }
    const heldTooLong = [...this.running.values()].filter((end) => end > block.startBy).length;
    if (this.schedule.slots - heldTooLong < block.arms.length) return false;
    const { arms, ...rest } = block;
    this.blocks.shift();
    this.ready.push(...arms.map((arm) => ({ ...rest, arm, retry: 0 })));
    return true;
  }
  start(trial) {
    this.running.set(trial, Date.now() + trial.worstMs);
    void this.schedule.run(trial).then((record) => this.account(trial, record)).catch((error) => {
      this.failure ??= { error };
      this.halt({ reason: "infra", message: "A record could not be stored." });
    }).finally(() => {
      this.running.delete(trial);
      this.wake();
    });
  }
  account(trial, record) {
    this.spentUsd += (0,_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_17__/* .knownCostOf */ .Qd)(record);
    if (record.agentStartedAt !== null && record.costUsd === null) this.unknownCostTrials++;
    const lastTry = trial.retry >= this.schedule.retries;
    const trouble = this.breaker.after(record, lastTry);
    if (trouble) this.halt({ reason: "infra", message: trouble });
    let willRetry = record.status === "infra" && !lastTry && !this.halted;
    const pause = this.schedule.retryDelayMs * 4 ** trial.retry;
    if (willRetry && (this.overBudget() || Date.now() + pause > trial.startBy)) {
      this.passOver(this.overBudget() ? "budget" : "deadline");
      willRetry = false;
    }
    this.schedule.onEnd(record, willRetry);
    if (!willRetry) return;
    const timer2 = setTimeout(() => {
      this.pausing.delete(timer2);
      this.ready.push({ ...trial, retry: trial.retry + 1 });
      this.wake();
    }, pause);
    this.pausing.add(timer2);
  }
  overBudget() {
    return this.schedule.budgetUsd !== null && this.spentUsd >= this.schedule.budgetUsd;
  }
  passOver(reason) {
    const message = reason === "budget" ? `The cost cap was reached: the shard could spend $${this.schedule.budgetUsd?.toFixed(2)}.` : "Some trials could not have ended before the shard's deadline.";
    this.passedOver ??= { reason, message };
  }
  halt(stop) {
    this.halted ??= stop;
    for (const timer2 of this.pausing) clearTimeout(timer2);
    this.pausing.clear();
    this.wake();
  }
};

// src/run/trial.ts



// src/run/watchdog.ts
var LEAST_WAIT_MS = 6e4;
var Watchdog = class {
  constructor(outer) {
    this.outer = outer;
    if (outer.aborted) this.onOuter();
    outer.addEventListener("abort", this.onOuter);
  }
  outer;
  controller = new AbortController();
  timer;
  fault;
  signal = this.controller.signal;
  /** Gives the phase that starts now this long. */
  allow(seconds2, phase) {
    const message = `${phase} took over ${Math.round(seconds2)} s, so the trial was stopped.`;
    this.arm(seconds2 * 1e3, { type: "TrialDeadline", message, kind: "hung" });
  }
  /** Waiting for a free browser has no limit but the shard's deadline. */
  waitUntil(time) {
    const message = "No browser came free in time for the shard's deadline.";
    this.arm(Math.max(time - Date.now(), LEAST_WAIT_MS), {
      type: "NoBrowser",
      message,
      kind: "cancelled"
    });
  }
  /** Why it stopped the trial, if it did. */
  stop() {
    clearTimeout(this.timer);
    this.outer.removeEventListener("abort", this.onOuter);
    return this.fault;
  }
  onOuter = () => this.bite({ type: "Cancelled", message: String(this.outer.reason), kind: "cancelled" });
  arm(ms, fault) {
    clearTimeout(this.timer);
    this.timer = (0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_19__/* .timer */ .O1)(ms, () => this.bite(fault));
  }
  bite(fault) {
    this.fault ??= fault;
    this.controller.abort(new Error(fault.message));
  }
};

// src/run/trial.ts
var AGENT_SETUP_SECONDS = 360;
var VERIFIER_SECONDS = 600;
var HURRIED_MS = 2e3;
async function runTry(context, input, store) {
  const { host, plan, shard, suite } = context;
  const { arm, task, attempt } = input.trial;
  const id = `${task.slice(0, 48)}__${(0,node_crypto__WEBPACK_IMPORTED_MODULE_18__.randomBytes)(4).toString("hex").slice(1)}`;
  const info = { runId: plan.runId, shard, id, arm, task, attempt };
  const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_16__.join)(input.jobDir, id);
  const sidecar = sidecarOf(context, input);
  const save = () => (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_12__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_16__.join)(dir, _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_9__/* .TRIAL_SIDECAR_FILE */ .Ie), sidecar);
  const watchdog = new Watchdog(context.signal);
  save();
  try {
    try {
      watchdog.allow(context.graceSeconds, "The suite's beforeTrial");
      const setup = await (0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_19__/* .within */ .ux)(watchdog.signal, suite.plugin.beforeTrial?.(info, suite.context));
      const env = setup?.env ?? {};
      sidecar.secrets = Object.values(env);
      if (sidecar.secrets.length > 0) save();
      sidecar.fault = await runHarbor(context, input, { id, env, watchdog });
    } catch (error) {
      sidecar.fault = { type: "BeforeTrialError", message: (0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .bD)(error), kind: "environment" };
    }
    sidecar.fault = watchdog.stop() ?? sidecar.fault;
    if (sidecar.fault) save();
    return store(dir);
  } finally {
    const cleanUp = async () => suite.plugin.afterTrial?.(info, suite.context);
    await (0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_19__/* .within */ .ux)(
      (0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_19__/* .patience */ ._L)(context.graceSeconds * 1e3, context.signal, HURRIED_MS),
      cleanUp()
    ).catch(
      (error) => host.log.warn(`Cleaning up after ${id} failed: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .bD)(error)}`)
    );
  }
}
async function runHarbor({ bridge, harborEnvironment, graceSeconds }, { trial, arm, task, jobDir }, { id, env, watchdog }) {
  const config = {
    task: { path: task.dir },
    trial_name: id,
    trials_dir: jobDir,
    agent: (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_8__/* .harborAgent */ .Up)(arm),
    environment: { ...harborEnvironment(task.dir), env }
  };
  const limit = (section, key) => Number((0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_1__/* .tableAt */ .af)(task.draft.config, section)[key]);
  const setUp = (limit("environment", "build_timeout_sec") || _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILD_SECONDS */ .Fk) + AGENT_SETUP_SECONDS;
  const rest = task.draft.info.timeLimitSeconds + (limit("verifier", "timeout_sec") || VERIFIER_SECONDS);
  watchdog.waitUntil(trial.startBy);
  const { error } = await bridge.request(
    { op: "trial", config },
    {
      signal: watchdog.signal,
      onEvent(event) {
        if (event === "acquired") watchdog.allow(setUp + graceSeconds, "Set-up");
        else watchdog.allow(rest + graceSeconds, "The agent, verifier and teardown");
      }
    }
  );
  return error && { ...error, kind: error.kind ?? "environment" };
}
function sidecarOf({ plan, shard }, { trial, arm, task }) {
  const { info, goal, facts, notes } = task.draft;
  return {
    ..._chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_9__/* .TRIAL_SIDECAR */ .F5,
    runId: plan.runId,
    planId: plan.id,
    shard,
    suite: plan.benchmark.suite,
    arm: arm.name,
    task: trial.task,
    attempt: trial.attempt,
    site: info.site ?? null,
    agent: { name: arm.agent, version: arm.agentVersion, model: arm.model },
    configHash: arm.configHash,
    timeLimitSeconds: info.timeLimitSeconds,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    goal,
    facts,
    notes,
    secrets: []
  };
}

// src/run/shard.ts
var CANCEL_MS = 5e3;
function shardName(plan, index, attempt = 1) {
  return `${plan.wave}-${index}-${attempt}`;
}
async function runShard(host, request) {
  const { plan, index, startedAt = Date.now() } = request;
  const shard = plan.shards.find((candidate) => candidate.index === index);
  if (!shard) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_13__/* .InputError */ .dz(`The plan has no shard ${index}; it has ${plan.shards.length}.`);
  const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_5__/* .runLayout */ .W)(host.cwd, plan.runId);
  const name = shardName(plan, index, request.attempt);
  const deadline = startedAt + (plan.limits.deadlineMinutes ?? Infinity) * 6e4;
  const tally = await runBlocks(host, request, { shard, name, layout, deadline });
  const finishedAt = (/* @__PURE__ */ new Date()).toISOString();
  const outcome = {
    ..._chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOME */ .vg,
    runId: plan.runId,
    planId: plan.id,
    shard: name,
    finishedAt,
    ...tally
  };
  (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutcome */ .gZ)(layout.records, outcome);
  if (tally.stopped) host.log.warn(tally.stopped.message);
  if (shard.maxCostUsd !== null && tally.unknownCostTrials > 0) {
    host.log.warn(
      `The cost of ${tally.unknownCostTrials} tries is unknown, so the cost cap cannot hold.`
    );
  }
  return outcome;
}
async function runBlocks(host, request, place) {
  const { plan, signal, onProgress } = request;
  const { shard, name, layout, deadline } = place;
  const environment = (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_10__/* .environmentOf */ .p7)(plan.environment);
  const { blocks, spentUsd, budgetUsd } = workLeft(plan, shard, (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_4__/* .loadRun */ .Sj)(layout.dir, plan));
  for (const arm of plan.arms) (0,node_fs__WEBPACK_IMPORTED_MODULE_15__.mkdirSync)(layout.jobDir(arm.name), { recursive: true });
  const preparer = await (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_1__/* .createPreparer */ .om)(host, plan);
  const tasks = await (0,_chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_0__/* .prepareBlocks */ .q)(preparer, plan, blocks, (0,node_path__WEBPACK_IMPORTED_MODULE_16__.join)(layout.tasks, name));
  const bridge = await openBridge(
    host,
    plan,
    tasks,
    (0,node_path__WEBPACK_IMPORTED_MODULE_16__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_16__.dirname)(layout.manifest), `${plan.runId}-${name}.log`)
  );
  const stop = stopOn(signal, deadline, bridge);
  try {
    const taskDirs = [...tasks.values()].map(({ dir }) => dir);
    const context = {
      host,
      plan,
      shard: name,
      suite: preparer.suite,
      bridge,
      harborEnvironment: await environment.open(host, {
        plan,
        runId: plan.runId,
        shard: name,
        taskDirs
      }),
      graceSeconds: (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_8__/* .secondsSetting */ .I)(host.env, "BENCH_TRIAL_GRACE_SECONDS", 300),
      signal: stop.signal
    };
    const recorder = (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_2__/* .createRecorder */ .Tk)(host, plan, layout, preparer.suite.plugin);
    const paths = /* @__PURE__ */ new Map();
    const tally = await runSchedule({
      blocks: queueOf(plan, blocks, deadline),
      slots: plan.slots,
      retries: plan.limits.retries,
      retryDelayMs: (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_8__/* .secondsSetting */ .I)(host.env, "BENCH_RETRY_SECONDS", 5) * 1e3,
      budgetUsd,
      spentUsd,
      signal,
      async run(trial) {
        const arm = plan.arms.find((candidate) => candidate.name === trial.arm);
        const task = tasks.get(`${trial.arm}/${trial.task}`);
        if (!arm || !task) throw new Error(`${trial.arm}/${trial.task} was not prepared`);
        onProgress({ event: "start", arm: arm.name });
        const input = { trial, arm, task, jobDir: layout.jobDir(arm.name) };
        const { record, path } = await runTry(
          context,
          input,
          (dir) => recorder.record(arm.name, dir)
        );
        paths.set(record.id, path);
        return record;
      },
      onEnd: (record, willRetry) => onProgress({ event: "end", record, willRetry, path: paths.get(record.id) ?? "" })
    });
    await (0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_19__/* .within */ .ux)((0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_19__/* .patience */ ._L)(6e4, signal, 500), writeJobFiles(bridge, plan, layout)).catch(
      () => {
      }
    );
    return tally;
  } finally {
    stop.dispose();
    await bridge.close();
  }
}
function workLeft(plan, shard, run) {
  const trials = new Map(
    run.trials.map((trial) => [`${trial.arm} ${trial.task} ${trial.attempt}`, trial])
  );
  let spentUsd = 0;
  const blocks = shard.blocks.map(({ task, attempt, arms = plan.arms.map(({ name }) => name) }) => {
    const own = arms.flatMap((arm) => trials.get(`${arm} ${task} ${attempt}`) ?? []);
    for (const record of own.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_17__/* .triesOf */ .Iq)) {
      if ((record.startedAt ?? "") >= plan.createdAt) spentUsd += (0,_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_17__/* .knownCostOf */ .Qd)(record);
    }
    return { task, attempt, arms: own.filter(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_17__/* .isOutstanding */ .p5).map(({ arm }) => arm) };
  });
  const capLeft = (plan.limits.maxCostUsd ?? Infinity) - (0,_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_17__/* .spentOn */ .g2)(run) + spentUsd;
  const budgetUsd = shard.maxCostUsd === null ? null : Math.max(0, Math.min(shard.maxCostUsd, capLeft));
  return { blocks: blocks.filter(({ arms }) => arms.length > 0), spentUsd, budgetUsd };
}
function queueOf(plan, blocks, deadline) {
  const overhead = (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_10__/* .environmentOf */ .p7)(plan.environment).overheadSeconds(plan);
  const limits = new Map(plan.tasks.map((task) => [task.id, task.timeLimitSeconds]));
  return blocks.map(({ task, attempt, arms }) => {
    const worstMs = ((limits.get(task) ?? 0) + overhead) * 1e3;
    const order = (0,_chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_3__/* .shuffled */ .A4)(arms, (0,_chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_3__/* .seededRandom */ .Is)([plan.id, task, attempt]));
    return { task, attempt, arms: order, worstMs, startBy: deadline - worstMs };
  });
}
async function openBridge(host, plan, tasks, logFile) {
  const forTrials = [
    ...(0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_10__/* .environmentOf */ .p7)(plan.environment).credentials,
    ...plan.arms.flatMap(_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_8__/* .agentCredentials */ .ay),
    ...[...tasks.values()].flatMap(({ draft }) => draft.credentials)
  ];
  (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_8__/* .requireCredentials */ .uR)(host, [...forTrials, ...await (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_8__/* .credentialsOf */ .YN)(host, plan)]);
  const env = (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_11__/* .childEnv */ .gf)(
    host.env,
    forTrials.map(({ name }) => name)
  );
  const bridge = new _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_6__/* .Bridge */ .qO({ venv: await (0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_7__/* .ensureHarbor */ .jf)(host), env, cwd: host.cwd, logFile });
  bridge.start();
  return bridge;
}
function stopOn(cancel, deadline, bridge) {
  const controller = new AbortController();
  (0,node_events__WEBPACK_IMPORTED_MODULE_14__.setMaxListeners)(0, controller.signal);
  const timers = [
    (0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_19__/* .timer */ .O1)(deadline - Date.now(), () => controller.abort("The shard reached its deadline."))
  ];
  const onCancel = () => {
    controller.abort("The run was cancelled.");
    timers.push((0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_19__/* .timer */ .O1)(CANCEL_MS, () => void bridge.close()));
  };
  cancel.addEventListener("abort", onCancel);
  const dispose = () => {
    timers.forEach(clearTimeout);
    cancel.removeEventListener("abort", onCancel);
  };
  return { signal: controller.signal, dispose };
}
async function writeJobFiles(bridge, plan, layout) {
  const trials = plan.tasks.length * plan.attempts;
  for (const arm of plan.arms) {
    const config = { agents: [(0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_8__/* .harborAgent */ .Up)(arm)], n_attempts: plan.attempts };
    await bridge.request({ op: "write_job", dir: layout.jobDir(arm.name), config, trials });
  }
}

// src/run/progress.ts
var ProgressBoard = class {
  arms = /* @__PURE__ */ new Map();
  /** Counts the trials of `shards`: by default, the whole wave. */
  constructor(plan, shards = plan.shards) {
    const blocks = shards.flatMap((shard) => shard.blocks);
    for (const { name } of plan.arms) {
      const total = blocks.filter(({ arms }) => !arms || arms.includes(name)).length;
      this.arms.set(name, { total, running: 0, passed: 0, failed: 0, errors: 0 });
    }
  }
  /** Takes in an event. For the end of a try, gives the line that tells of it. */
  update(progress) {
    const count = this.arms.get(progress.event === "start" ? progress.arm : progress.record.arm);
    if (!count) return void 0;
    count.running += progress.event === "start" ? 1 : -1;
    if (progress.event === "start") return void 0;
    const { record, willRetry } = progress;
    const kind = record.status !== "graded" ? "errors" : record.score === 1 ? "passed" : "failed";
    if (!willRetry) count[kind]++;
    const why = (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_20__/* .clip */ .$Q)(record.error?.message.replace(/\s+/g, " ") ?? "no score", 200);
    const outcome = kind === "errors" ? `${record.status === "infra" ? "infra error" : "ungraded"}${willRetry ? ", will retry" : ""}: ${why}` : `${record.timedOut ? "timed out, " : ""}${kind} in ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_20__/* .seconds */ .YA)(record.agentSeconds)}`;
    return `[${doneOf(count)}/${count.total}] ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_20__/* .trialName */ .Ko)(record)}: ${outcome}`;
  }
  /** A line per arm, for a terminal to redraw. */
  lines() {
    const width = Math.max(...[...this.arms.keys()].map((name) => name.length));
    return [...this.arms].map(([name, count]) => {
      const filled = Math.floor(20 * doneOf(count) / Math.max(count.total, 1));
      const bar = "\u2588".repeat(filled).padEnd(20, "\u2591");
      const { passed, failed, errors, running, total } = count;
      const figures = `${passed} passed, ${failed} failed, ${errors} errors, ${running} running`;
      return `${name.padEnd(width)} ${bar} ${doneOf(count)}/${total}  ${figures}`;
    });
  }
};
function doneOf({ passed, failed, errors }) {
  return passed + failed + errors;
}




/***/ })

};
