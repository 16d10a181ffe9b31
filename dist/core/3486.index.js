export const id = 3486;
export const ids = [3486];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 83255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ parseList),
/* harmony export */   di: () => (/* binding */ parseRunOptions),
/* harmony export */   hH: () => (/* binding */ MAX_SHARDS),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   yG: () => (/* binding */ parseBoolean),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6825);



// src/plan/options.ts
var MAX_SHARDS = 256;
function parseRunOptions(read, label = (name) => `--${name}`) {
  function flag(name, parse) {
    const text = read(name)?.trim();
    return text ? parse(text, label(name)) : void 0;
  }
  const tasks = flag("tasks", parseList);
  return {
    arms: flag("arms", parseList),
    tasks: tasks?.length === 1 && tasks[0]?.toLowerCase() === "all" ? void 0 : tasks,
    attempts: flag("attempts", wholeNumber(1, 1e4)),
    toolsetRef: flag("toolset-ref", word),
    suiteArgs: flag("suite-arg", pairs),
    toolsetArgs: flag("toolset-arg", pairs),
    env: flag("env", oneOf(["kernel", "local"])),
    baseImage: flag("base-image", word),
    concurrency: flag("concurrency", wholeNumber(1, 1e3)),
    maxBrowsers: flag("max-browsers", wholeNumber(1, 1e5)),
    deadlineMinutes: flag("deadline", amount),
    maxCostUsd: flag("max-cost", (text, source) => amount(text.replace(/^\$/, ""), source)),
    shards: flag("shards", wholeNumber(1, MAX_SHARDS)),
    durations: flag("durations", (text) => text),
    retries: flag("retries", wholeNumber(0, 10)),
    createsPerMinute: flag("creates-per-minute", amount),
    registry: flag("registry", word),
    allowLocalAgents: flag("allow-local-agents", parseBoolean)
  };
}
function parseList(text, source) {
  const names = [...new Set(text.split(/[\s,]+/).filter(Boolean))];
  if (names.length === 0) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: names nothing. Write it as a,b.`);
  return names;
}
function parseBoolean(text, source) {
  return oneOf(["true", "false"])(text, source) === "true";
}
function oneOf(valid) {
  return (text, source) => {
    const choice = valid.find((name) => name === text.toLowerCase());
    if (choice) return choice;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: cannot be "${text}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(text, valid)}`);
  };
}
function wholeNumber(least, most) {
  return (text, source) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(
      `${source}: must be a whole number from ${least} to ${most}, not "${text}".`
    );
  };
}
function amount(text, source) {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) > 0) return Number(text);
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: must be a number above 0, such as 12.5, not "${text}".`);
}
function word(text, source) {
  if (/^[^\s-]\S*$/.test(text)) return text;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: cannot hold spaces or start with a dash, as "${text}" does.`);
}
function pairs(text, source) {
  const lines = text.split("\n").filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const [, key, value = ""] = /^\s*([A-Za-z][\w-]*)\s*=(.*)$/s.exec(line) ?? [];
      if (key) return [key, value.trim()];
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: write KEY=VALUE, not "${line.trim()}".`);
    })
  );
}




/***/ }),

/***/ 6825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ suggest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
// src/util/suggest.ts

var LISTED = 12;
function suggest(name, valid) {
  if (valid.length === 0) return "There is none to choose from.";
  const holding = name.length > 2 ? valid.filter((other) => other.includes(name)) : [];
  const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name, holding.length > 0 ? holding : valid);
  const all = valid.length > 1 && valid.length <= LISTED ? ` Valid: ${valid.join(", ")}.` : "";
  return `Did you mean "${nearest}"?${all}`;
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

/***/ 33678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sweepById: () => (/* binding */ sweepById)
/* harmony export */ });
/* harmony import */ var _chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12199);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21785);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(752);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26495);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66196);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9800);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83255);
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49389);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(96879);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(50598);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(6825);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(73024);
































// src/kernel/sweep-by-id.ts

async function sweepById(host, runId) {
  const plan = storedPlan(host, runId);
  if (!plan) return { browsers: await (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_19__/* .sweepBrowsers */ .UI)(host, { runId }), failures: [] };
  const unlock = await (0,_chunk_PE3BGM6I_js__WEBPACK_IMPORTED_MODULE_0__/* .lockRun */ .xR)(host, runId);
  return (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_1__/* .sweepRun */ .iU)(host, plan).finally(unlock);
}
function storedPlan(host, runId) {
  const path = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_8__/* .runLayout */ .W)(host.cwd, runId).plan;
  try {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_27__.existsSync)(path)) return (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_23__/* .readStored */ .CL)(path, _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_5__/* .planSchema */ .Fu, _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAN */ .Ac);
    host.log.info(`There is no runs/${runId}/plan.json here, so only browsers are swept.`);
  } catch (error) {
    host.log.warn(`${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_25__/* .messageOf */ .bD)(error)}
Only browsers are swept.`);
  }
  return void 0;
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
