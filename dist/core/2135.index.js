export const id = 2135;
export const ids = [2135];
export const modules = {

/***/ 7321:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ parseRecordsName),
/* harmony export */   E0: () => (/* binding */ parseRunName),
/* harmony export */   M9: () => (/* binding */ parsePlanName),
/* harmony export */   RG: () => (/* binding */ download),
/* harmony export */   Sv: () => (/* binding */ recordsName),
/* harmony export */   V6: () => (/* binding */ planName),
/* harmony export */   Zn: () => (/* binding */ uploadFiles),
/* harmony export */   n0: () => (/* binding */ uploadPage),
/* harmony export */   tz: () => (/* binding */ inTempDir),
/* harmony export */   wn: () => (/* binding */ listArtifacts),
/* harmony export */   x5: () => (/* binding */ resultName)
/* harmony export */ });
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8680);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74995);



// src/action/artifacts.ts





// src/action/names.ts
var prefix = (runId) => `bench-${runId}-`;
function planName(runId, { wave, attempt }) {
  return `${prefix(runId)}plan-${wave}-${attempt}`;
}
function recordsName(runId, shard, part) {
  return `${prefix(runId)}records-${shard}-part${part}`;
}
function resultName(runId, kind, attempt) {
  return `${prefix(runId)}${kind}-${attempt}`;
}
function retryName(name, failures) {
  return failures === 0 ? name : `${name}-retry${failures}`;
}
function parsePlanName(runId, name) {
  const [wave, attempt] = fieldsOf(runId, name, /^plan-(\d+)-(\d+)$/);
  return wave ? { wave: Number(wave), attempt: Number(attempt) } : void 0;
}
function parseRecordsName(runId, name) {
  const [shard, part] = fieldsOf(runId, name, /^records-(\d+-\d+-\d+)-part(\d+)$/);
  return shard ? { shard, part: Number(part) } : void 0;
}
function parseRunName(runId, name) {
  const [attempt] = fieldsOf(runId, name, /^run-(\d+)$/);
  return attempt ? Number(attempt) : void 0;
}
function fieldsOf(runId, name, pattern) {
  if (!name.startsWith(prefix(runId))) return [];
  const rest = name.slice(prefix(runId).length).replace(/-retry\d+$/, "");
  return pattern.exec(rest)?.slice(1) ?? [];
}

// src/action/artifacts.ts
var RETRIES = 2;
async function client() {
  return (await Promise.all(/* import() */[__webpack_require__.e(3838), __webpack_require__.e(1351), __webpack_require__.e(8110), __webpack_require__.e(7935)]).then(__webpack_require__.bind(__webpack_require__, 77935))).default;
}
async function listArtifacts() {
  try {
    return (await (await client()).listArtifacts()).artifacts;
  } catch (error) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .BenchError */ .LR(`Cannot list this run's artifacts: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. Re-run the job.`);
  }
}
function uploadFiles(host, name, { root, files, nextTry }) {
  return upload(
    host,
    name,
    async (failures) => (await client()).uploadArtifact(retryName(name, nextTry?.() ?? failures), files, root)
  );
}
function uploadPage(host, name, file) {
  return upload(
    host,
    name,
    (failures) => inTempDir(host, async (dir) => {
      const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, retryName(name, failures) + (0,node_path__WEBPACK_IMPORTED_MODULE_4__.extname)(file));
      (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.copyFileSync)(file, copy);
      return (await client()).uploadArtifact(name, [copy], dir, { skipArchive: true });
    })
  );
}
async function upload(host, name, send) {
  const minTimeout = (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__/* .secondsSetting */ .I)(host.env, "BENCH_RETRY_SECONDS", 5) * 1e3;
  try {
    return (await (0,p_retry__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay)((count) => send(count - 1), { retries: RETRIES, minTimeout })).id;
  } catch (error) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .BenchError */ .LR(`Cannot upload the artifact ${name}: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
  }
}
async function download(artifact, dir) {
  const path = `${dir}.partial`;
  const clear = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(folder, { recursive: true, force: true });
  const fetchWhole = async () => {
    clear(path);
    const options = { path, expectedHash: artifact.digest };
    return !(await (await client()).downloadArtifact(artifact.id, options)).digestMismatch;
  };
  try {
    if (!await fetchWhole() && !await fetchWhole()) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .BenchError */ .LR("Its content does not match its digest.");
    }
    clear(dir);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(dir), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.renameSync)(path, dir);
  } finally {
    clear(path);
  }
}
async function inTempDir(host, work) {
  const dir = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(host.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), "bench-"));
  try {
    return await work(dir);
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(dir, { recursive: true, force: true });
  }
}




/***/ }),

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

/***/ 94553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H1: () => (/* binding */ DEFAULT_CREATES_PER_MINUTE),
/* harmony export */   TU: () => (/* binding */ DEFAULT_RETRIES),
/* harmony export */   WB: () => (/* binding */ RUN_FLAGS),
/* harmony export */   Yr: () => (/* binding */ LIMIT_FLAGS),
/* harmony export */   sb: () => (/* binding */ DEFAULT_BASE_IMAGE),
/* harmony export */   vr: () => (/* binding */ SELECTION_FLAGS)
/* harmony export */ });
// src/plan/flags.ts
var DEFAULT_BASE_IMAGE = "node:22-bookworm-slim";
var DEFAULT_RETRIES = 2;
var DEFAULT_CREATES_PER_MINUTE = 10;
var SELECTION_FLAGS = [
  { name: "arms", value: "a,b", description: "Arms to run (default: the benchmark's)" },
  { name: "tasks", value: "id,id|all", description: "Tasks to run (default: all)" },
  {
    name: "attempts",
    value: "N",
    description: "Attempts per task and arm (default: the benchmark's, or 1)"
  },
  {
    name: "toolset-ref",
    value: "REF",
    description: "Git ref of the browser MCP server, in every arm that builds one"
  },
  {
    name: "suite-arg",
    value: "KEY=VALUE",
    description: "Sets one of the suite's args",
    repeatable: true
  },
  {
    name: "toolset-arg",
    value: "KEY=VALUE",
    description: "Changes a toolset arg in the arms that set it",
    repeatable: true
  },
  {
    name: "env",
    value: "kernel|local",
    description: "Where trials run (default: the benchmark's)"
  },
  {
    name: "base-image",
    value: "IMAGE",
    description: `Debian-based image that supplies Node to tasks (default: ${DEFAULT_BASE_IMAGE})`
  }
];
var LIMIT_FLAGS = [
  {
    name: "concurrency",
    value: "N",
    description: "Trials at once per arm, in each shard (default: the benchmark's, or 1)"
  },
  {
    name: "max-browsers",
    value: "N",
    description: "Browsers at once over the whole run (default: concurrency \xD7 arms)"
  },
  {
    name: "deadline",
    value: "MINUTES",
    description: "Time for each shard (default: 330 in the Action, none in the CLI)"
  },
  {
    name: "max-cost",
    value: "USD",
    description: "Stops new blocks once agent and browser cost reach this"
  },
  {
    name: "shards",
    value: "N",
    description: "Number of shards (default: as many as the deadline needs)"
  },
  {
    name: "durations",
    value: "FILE",
    description: "JSON of task id to seconds, to plan by (default: the last run's)"
  },
  {
    name: "retries",
    value: "N",
    description: `Further tries after an infra error (default: ${DEFAULT_RETRIES})`
  },
  {
    name: "creates-per-minute",
    value: "N",
    description: `Kernel browser creates per minute over the whole run (default: ${DEFAULT_CREATES_PER_MINUTE})`
  },
  {
    name: "registry",
    value: "REPOSITORY",
    description: "Image repository: task images are built once and pulled by trials"
  },
  {
    name: "allow-local-agents",
    description: "Lets a model-driven agent run in the local environment, where nothing isolates it"
  }
];
var RUN_FLAGS = [...SELECTION_FLAGS, ...LIMIT_FLAGS];




/***/ }),

/***/ 8663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanUp: () => (/* binding */ cleanUp)
/* harmony export */ });
/* harmony import */ var _chunk_TAEXHHOA_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42470);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7321);
/* harmony import */ var _chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29520);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4357);
/* harmony import */ var _chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12199);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21785);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(752);
/* harmony import */ var _chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10031);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26495);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66196);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(9800);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(83255);
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(49389);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(96879);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(50598);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(6825);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(72096);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(33838);






































// src/action/post.ts

async function cleanUp(action) {
  const { host } = action;
  const shift = JSON.parse((0,_actions_core__WEBPACK_IMPORTED_MODULE_33__/* .getState */ .Gu)("shift"));
  const plan = (0,_chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_2__/* .readPlan */ .m)((0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_13__/* .runLayout */ .W)(host.cwd, shift.runId).plan);
  action.maskVariables(plan.secretNames);
  try {
    const unlock = await (0,_chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_4__/* .lockRun */ .xR)(host, plan.runId);
    await unlock();
    const salvaged = await (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_5__/* .salvageRecords */ .u8)(host, plan, shift);
    host.log.info(`Recovered ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_34__/* .plural */ .LS)(salvaged.length, "record")}.`);
  } catch (error) {
    host.log.warn(`Cannot recover unrecorded trials: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_31__/* .messageOf */ .bD)(error)}`);
  }
  const sweeping = (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_5__/* .sweepRun */ .iU)(host, plan, shift);
  try {
    await new _chunk_TAEXHHOA_js__WEBPACK_IMPORTED_MODULE_0__/* .Checkpoints */ .O(host, plan, shift.name).flush();
  } finally {
    host.log.info(`Deleted ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_34__/* .plural */ .LS)((await sweeping).browsers, "leftover browser")}.`);
  }
}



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
