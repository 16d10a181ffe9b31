export const id = 8297;
export const ids = [8297];
export const modules = {

/***/ 58702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ NAME_RULE),
/* harmony export */   MQ: () => (/* binding */ configuratorFile),
/* harmony export */   O_: () => (/* binding */ openCatalog),
/* harmony export */   o_: () => (/* binding */ NAME)
/* harmony export */ });
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6825);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55156);






// src/catalog/catalog.ts



// src/catalog/files.ts

var NAME = /^[A-Za-z0-9][A-Za-z0-9._-]{0,119}$/;
var NAME_RULE = "use up to 120 letters, digits, dots, dashes and underscores";
var text = zod__WEBPACK_IMPORTED_MODULE_7__.string().trim().min(1, "is empty. Give it a value or remove it.");
var table = zod__WEBPACK_IMPORTED_MODULE_7__.record(zod__WEBPACK_IMPORTED_MODULE_7__.string(), zod__WEBPACK_IMPORTED_MODULE_7__.unknown());
var count = zod__WEBPACK_IMPORTED_MODULE_7__.int().min(1, "must be 1 or more.");
var variables = zod__WEBPACK_IMPORTED_MODULE_7__.array(text.regex(/^[A-Za-z_]\w*$/, "give a variable's name, not its value."));
var armFile = zod__WEBPACK_IMPORTED_MODULE_7__.strictObject({
  description: zod__WEBPACK_IMPORTED_MODULE_7__.string().trim().optional(),
  agent: text.describe("A Harbor agent's name or import path, or `scripted`."),
  model: text.optional(),
  agent_version: text.optional().describe("Without it, the agent's latest release is used."),
  agent_kwargs: table.default({}).describe("Further options of the Harbor agent."),
  agent_env: variables.default([]).describe("Names of further variables that the agent needs."),
  disable_web_search: zod__WEBPACK_IMPORTED_MODULE_7__.boolean().default(false),
  toolset: text.describe("What the agent drives the browser with."),
  toolset_args: table.default({}),
  browser: zod__WEBPACK_IMPORTED_MODULE_7__.strictObject({
    config: table.default({}).describe("Any parameter of Kernel's POST /browsers."),
    configurator: text.optional().describe("Picks settings per task, merged over `config`."),
    configurator_args: table.default({})
  }).refine((browser) => browser.configurator || !Object.keys(browser.configurator_args).length, {
    message: "has configurator_args but no configurator. Name one, or remove them."
  }).prefault({})
});
var benchmarkFile = zod__WEBPACK_IMPORTED_MODULE_7__.strictObject({
  description: zod__WEBPACK_IMPORTED_MODULE_7__.string().trim().default(""),
  suite: text,
  suite_args: table.default({}),
  arms: zod__WEBPACK_IMPORTED_MODULE_7__.array(text).min(1, "is empty. Name at least one arm."),
  comparisons: zod__WEBPACK_IMPORTED_MODULE_7__.array(zod__WEBPACK_IMPORTED_MODULE_7__.tuple([text, text], 'write each pair as ["baseline", "treatment"].')).optional().describe("Pairs of [baseline, treatment]. By default the first arm is every baseline."),
  attempts: count.default(1),
  concurrency: count.default(1).describe("Trials at once per arm, in each shard."),
  env: zod__WEBPACK_IMPORTED_MODULE_7__["enum"](["kernel", "local"]).default("kernel")
});
var configuratorFile = zod__WEBPACK_IMPORTED_MODULE_7__.strictObject({
  env: variables.default([]).describe("Names of further variables that the configurator needs."),
  model_arg: text.optional().describe("The arg that names a model, whose key is then required.")
});

// src/catalog/load-plugin.ts

async function createLoader(env) {
  const [{ createJiti }, api, zod] = await Promise.all([
    Promise.all(/* import() */[__webpack_require__.e(8365), __webpack_require__.e(5439)]).then(__webpack_require__.bind(__webpack_require__, 28365)),
    Promise.all(/* import() */[__webpack_require__.e(4696), __webpack_require__.e(9618), __webpack_require__.e(8804)]).then(__webpack_require__.bind(__webpack_require__, 8804)),
    Promise.all(/* import() */[__webpack_require__.e(9618), __webpack_require__.e(4304)]).then(__webpack_require__.bind(__webpack_require__, 14304))
  ]);
  const jiti = createJiti(import.meta.url, {
    virtualModules: { "kernel-benchmarks": api, zod },
    fsCache: (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)((0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__/* .cacheDir */ .e8)(env), "plugins")
  });
  return (file) => jiti.import(file, { default: true });
}
async function loadPlugin(load, file, kind, needs) {
  let plugin;
  try {
    plugin = await load(file);
  } catch (error) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)}: cannot be loaded. ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`, { cause: error });
  }
  const missing = needs.filter((name) => !(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_2__/* .isTable */ .bI)(plugin) || typeof plugin[name] !== "function");
  if (missing.length === 0) return plugin;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(
    `${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)}: its default export lacks ${missing.join(" and ")}. Write \`export default define${kind}({ ... })\`.`
  );
}

// src/catalog/catalog.ts
var ENDINGS = {
  benchmark: ".toml",
  arm: ".toml",
  suite: "/suite.ts",
  toolset: "/toolset.ts",
  configurator: "/configure"
};
var catalogs = /* @__PURE__ */ new WeakMap();
function openCatalog(host) {
  const catalog = catalogs.get(host) ?? createCatalog(host);
  catalogs.set(host, catalog);
  return catalog;
}
function createCatalog(host) {
  const roots = [.../* @__PURE__ */ new Set([host.cwd, (0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__/* .packageRoot */ .Zl)()])];
  let loader;
  const pathsOf = (kind, name) => roots.map((root) => `${root}/${kind}s/${name}${ENDINGS[kind]}`).filter(node_fs__WEBPACK_IMPORTED_MODULE_5__.existsSync);
  function names(kind) {
    const entries = roots.map((root) => (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(root, `${kind}s`)).flatMap((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readdirSync)(folder) : []).filter((entry) => !entry.startsWith(".")).map((entry) => entry.replace(/\.toml$/, ""));
    return [...new Set(entries)].filter((name) => pathsOf(kind, name).length > 0).sort();
  }
  function find(kind, name, source) {
    const valid = names(kind);
    const [path] = valid.includes(name) ? pathsOf(kind, name) : [];
    if (path === void 0) {
      const unknown = source ? `${source}: unknown` : "Unknown";
      const sought = `there is no ${kind}s/${name}${ENDINGS[kind]}`;
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${unknown} ${kind} "${name}" (${sought}). ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_4__/* .suggest */ .Z)(name, valid)}`);
    }
    if (!NAME.test(name)) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path)}: rename it: ${NAME_RULE}.`);
    return path;
  }
  async function plugin(kind, name, source) {
    const file = find(kind, name, source);
    const load = await (loader ??= createLoader(host.env));
    const loaded = await (kind === "suite" ? loadPlugin(load, file, "Suite", ["tasks", "generate"]) : loadPlugin(load, file, "Toolset", ["apply"]));
    return { name, dir: (0,node_path__WEBPACK_IMPORTED_MODULE_6__.dirname)(file), plugin: loaded };
  }
  async function plugins(kind) {
    const all = [];
    for (const name of names(kind)) all.push(await plugin(kind, name));
    return all;
  }
  return {
    names,
    benchmark(name) {
      const path = find("benchmark", name);
      return { ...(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .readToml */ .D7)(path, benchmarkFile), name, file: (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path) };
    },
    arm(name, source) {
      const path = find("arm", name, source);
      return { ...(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .readToml */ .D7)(path, armFile), name, file: (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path) };
    },
    suite: (name, source) => plugin("suite", name, source),
    toolset: (name, source) => plugin("toolset", name, source),
    suites: () => plugins("suite"),
    toolsets: () => plugins("toolset"),
    configurator: (name, source) => find("configurator", name, source)
  };
}




/***/ }),

/***/ 99189:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O1: () => (/* binding */ timer),
/* harmony export */   _L: () => (/* binding */ patience),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
// src/util/wait.ts
var LONGEST_TIMER_MS = 2 ** 31 - 1;
function timer(ms, fire) {
  return ms > LONGEST_TIMER_MS ? void 0 : setTimeout(fire, ms);
}
function within(signal, work) {
  const alive = setInterval(() => {
  }, LONGEST_TIMER_MS);
  let giveUp = () => {
  };
  return new Promise((resolve, reject) => {
    giveUp = () => reject(signal.reason);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    Promise.resolve(work).then(resolve, reject);
  }).finally(() => {
    clearInterval(alive);
    signal.removeEventListener("abort", giveUp);
  });
}
function patience(ms, cancel, hurriedMs) {
  const controller = new AbortController();
  const giveUpIn = (wait) => void setTimeout(() => controller.abort(new Error("It gave no answer in time.")), wait).unref();
  giveUpIn(ms);
  if (cancel?.aborted) giveUpIn(hurriedMs);
  else cancel?.addEventListener("abort", () => giveUpIn(hurriedMs), { signal: controller.signal });
  return controller.signal;
}




/***/ }),

/***/ 34095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ holm),
/* harmony export */   i: () => (/* binding */ taroneLevel)
/* harmony export */ });
// src/stats/corrections.ts
function holm(pValues) {
  const order = pValues.map((p, index) => ({ p, index })).sort((a, b) => a.p - b.p);
  const adjusted = [...pValues];
  let highest = 0;
  order.forEach(({ p, index }, rank) => {
    highest = Math.max(highest, p * (pValues.length - rank));
    adjusted[index] = Math.min(1, highest);
  });
  return adjusted;
}
function taroneLevel(floors, alpha) {
  const able = floors.filter((floor) => floor <= alpha).sort((a, b) => a - b);
  let shares = 1;
  while ((able[shares] ?? 1) <= alpha / shares) shares++;
  return alpha / shares;
}




/***/ }),

/***/ 85582:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ runOptionsOf),
/* harmony export */   G7: () => (/* binding */ restoreDurations),
/* harmony export */   SR: () => (/* binding */ runIdOf),
/* harmony export */   _F: () => (/* binding */ installHarbor),
/* harmony export */   bI: () => (/* binding */ extrasOf),
/* harmony export */   dR: () => (/* binding */ withPythonCache),
/* harmony export */   n9: () => (/* binding */ DEFAULT_DEADLINE_MINUTES),
/* harmony export */   nz: () => (/* binding */ saveDurations)
/* harmony export */ });
/* harmony import */ var _chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99189);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7537);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83255);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20982);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76760);









// src/action/cache.ts


var PATIENCE_MS = 18e4;
async function withPythonCache(host, work) {
  if ((0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_2__/* .findHarbor */ .CG)(host.env)) return work();
  const venvs = (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)((0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_3__/* .cacheDir */ .e8)(host.env), "python");
  const paths = [venvs, (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)((0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_3__/* .cacheDir */ .e8)(host.env), "pythons")];
  const runner = [process.platform, process.arch, host.env.ImageOS];
  const prefix = `kernel-benchmarks-python-${(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .qQ)([runner, (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)((0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_2__/* .harborLockFile */ .SN)())])}-`;
  const restored = await useCache(host, (cache) => cache.restoreCache(paths, prefix, [prefix]));
  const result = await work();
  const key = prefix + (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .qQ)((0,node_fs__WEBPACK_IMPORTED_MODULE_7__.existsSync)(venvs) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.readdirSync)(venvs).sort() : []);
  if ((0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_2__/* .findHarbor */ .CG)(host.env) && key !== restored) {
    await useCache(host, (cache) => cache.saveCache(paths, key));
  }
  return result;
}
async function installHarbor(host) {
  await withPythonCache(host, () => (0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_2__/* .ensureHarbor */ .jf)(host));
}
async function restoreDurations(host, benchmark) {
  const { paths, prefix } = durationsEntry(host, benchmark);
  await useCache(host, (cache) => cache.restoreCache(paths, prefix, [prefix]));
}
async function saveDurations(host, { plan, run, attempt }) {
  await restoreDurations(host, plan.benchmark.name);
  const { paths, prefix } = durationsEntry(host, plan.benchmark.name);
  await useCache(host, (cache) => {
    (0,_chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_0__/* .keepDurations */ .bl)(host, plan, run);
    return cache.saveCache(paths, `${prefix}${plan.runId}-${attempt}`);
  });
}
function durationsEntry(host, benchmark) {
  return {
    paths: [(0,node_path__WEBPACK_IMPORTED_MODULE_8__.relative)(host.cwd, (0,_chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_0__/* .durationsFile */ .sl)(host.cwd, benchmark))],
    prefix: `kernel-benchmarks-durations-${benchmark}-`
  };
}
async function useCache(host, use) {
  try {
    const cache = await Promise.all(/* import() */[__webpack_require__.e(3838), __webpack_require__.e(8110), __webpack_require__.e(8091)]).then(__webpack_require__.bind(__webpack_require__, 18091));
    if (!cache.isFeatureAvailable()) return void 0;
    return await (0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_9__/* .within */ .ux)(AbortSignal.timeout(PATIENCE_MS), use(cache));
  } catch (error) {
    host.log.warn(`Going on without GitHub's cache: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
    return void 0;
  }
}

// src/action/options.ts
var DEFAULT_DEADLINE_MINUTES = 330;
var MAX_HOSTED_MINUTES = 350;
function runOptionsOf({ input, host }) {
  const options = (0,_chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRunOptions */ .di)(input, (name) => `input ${name}`);
  const deadlineMinutes = options.deadlineMinutes ?? DEFAULT_DEADLINE_MINUTES;
  if (host.env.RUNNER_ENVIRONMENT === "github-hosted" && deadlineMinutes > MAX_HOSTED_MINUTES) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(
      `input deadline: GitHub stops its own runners after six hours. Lower it to ${MAX_HOSTED_MINUTES} or less, which plans more shards, or use a self-hosted runner.`
    );
  }
  return { ...options, deadlineMinutes };
}
function runIdOf(action) {
  const runId = action.required("run-id");
  if (/^\w[\w.-]*$/.test(runId)) return runId;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(`input run-id: "${runId}" is not a run id. Pass the output of mode plan.`);
}
function extrasOf({ input, flag }) {
  const extras = {
    judge: flag("judge"),
    judgeModel: input("judge-model"),
    historyBranch: input("history-branch"),
    trackingIssue: flag("tracking-issue")
  };
  if (extras.judgeModel && !extras.judge) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(
      "input judge-model: has no effect alone. Set judge to true, or remove it."
    );
  }
  if (extras.trackingIssue && !extras.historyBranch) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz("input tracking-issue: reports on past runs. Set history-branch too.");
  }
  if (extras.historyBranch && !/^\w+([./-]\w+)*$/.test(extras.historyBranch)) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(
      `input history-branch: cannot be "${extras.historyBranch}". Use a name like bench-history.`
    );
  }
  return extras;
}




/***/ }),

/***/ 4014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ timeRatio),
/* harmony export */   Hg: () => (/* binding */ POOLED_LEVEL),
/* harmony export */   IE: () => (/* binding */ pooled),
/* harmony export */   Ju: () => (/* binding */ pooledTimeP),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   _s: () => (/* binding */ fisherFamily),
/* harmony export */   hx: () => (/* binding */ gatherEvidence),
/* harmony export */   nA: () => (/* binding */ eachSide),
/* harmony export */   xr: () => (/* binding */ pooledSuccessP),
/* harmony export */   y_: () => (/* binding */ gateAttempts)
/* harmony export */ });
/* harmony import */ var _chunk_A3IVO7QU_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34095);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70732);
/* harmony import */ var _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71747);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4387);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72096);






// src/gate/evidence.ts
function eachSide(sides, map) {
  return { base: map(sides.base), head: map(sides.head) };
}
function share(items, isHit) {
  return { hits: items.filter(isHit).length, total: items.length };
}
function pooled(shares) {
  const add = (side) => shares.reduce(
    (all, one) => ({ hits: all.hits + one[side].hits, total: all.total + one[side].total }),
    { hits: 0, total: 0 }
  );
  return { base: add("base"), head: add("head") };
}
function failedSetup(record) {
  return record.error?.kind === "setup";
}
function taskEvidence(task, trials) {
  const reachedSetup = (record) => failedSetup(record) || record.status !== "infra" || record.agentStartedAt !== null;
  return {
    task,
    success: eachSide(
      trials,
      (side) => share(
        side.filter((trial) => trial.status === "graded"),
        _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .succeeded */ .gq
      )
    ),
    seconds: eachSide(
      trials,
      (side) => side.filter(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .succeeded */ .gq).flatMap((trial) => trial.record?.agentSeconds ?? [])
    ),
    setupFailures: eachSide(
      trials,
      (side) => share(side.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .triesOf */ .Iq).filter(reachedSetup), failedSetup)
    )
  };
}
function toolEvidence(graded, changedTools) {
  const uses = eachSide(
    graded,
    (records) => (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(
      records.flatMap(
        (record) => Object.entries({ ...record.calls?.byTool, ...record.siteTools?.byTool })
      ).filter(([, tally]) => tally.calls > 0),
      ([tool]) => tool
    )
  );
  const tools = new Set(changedTools ?? [...uses.base.keys(), ...uses.head.keys()]);
  return [...tools].sort().map((tool) => ({
    tool,
    worked: eachSide(
      uses,
      (side) => share(side.get(tool) ?? [], ([, tally]) => tally.calls > tally.failed)
    )
  }));
}
function gatherEvidence(run, changedTools) {
  const [pair] = run.comparisons;
  if (!pair) throw new Error("The gate needs a run with two arms.");
  const trials = eachSide(
    { base: pair.baseline, head: pair.treatment },
    (arm) => run.trials.filter((trial) => trial.arm === arm)
  );
  const graded = eachSide(
    trials,
    (side) => side.flatMap((trial) => trial.status === "graded" && trial.record ? [trial.record] : [])
  );
  const byTask = eachSide(trials, (side) => (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(side, (trial) => trial.task));
  const tasks = [.../* @__PURE__ */ new Set([...byTask.base.keys(), ...byTask.head.keys()])].sort().map(
    (task) => taskEvidence(
      task,
      eachSide(byTask, (side) => side.get(task) ?? [])
    )
  );
  return { trials, graded, tasks, tools: toolEvidence(graded, changedTools) };
}

// src/stats/permutation.ts
var EXACT_STEPS = 3e7;
function drawDistribution({ scores, size }) {
  const width = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)((0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .ascending */ .V_)(scores).slice(-size)) + 1;
  const ways = new Float64Array((size + 1) * width).fill(1, 0, 1);
  let reach = 0;
  for (const score of scores) {
    for (let count = size; count > 0; count--) {
      const from = (count - 1) * width;
      const last = from + Math.min(reach, width - 1 - score);
      for (let at = from; at <= last; at++) ways[at + width + score] += ways[at];
    }
    reach += score;
  }
  const row = ways.subarray(size * width);
  const all = row.reduce((total, count) => total + count);
  return row.map((count) => count / all);
}
function convolve(first, second) {
  const both = new Float64Array(first.length);
  for (let at = 0; at < first.length; at++) {
    const chance = first[at];
    const reach = chance === 0 ? 0 : Math.min(second.length, both.length - at);
    for (let more = 0; more < reach; more++) both[at + more] += chance * second[more];
  }
  return both;
}
function exactLower(urns, observed) {
  const nothing = new Float64Array(observed + 1).fill(1, 0, 1);
  const chances = urns.map(drawDistribution).reduce(convolve, nothing);
  return Math.min(1, (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)([...chances]));
}
function normalLower(urns, observed) {
  let [expected, variance] = [0, 0];
  for (const { scores, size } of urns) {
    const centre = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scores) / scores.length;
    const squares = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scores.map((score) => (score - centre) ** 2));
    expected += size * centre;
    variance += squares * size * (scores.length - size) / (scores.length * (scores.length - 1));
  }
  const z = (observed + 0.5 - expected) / Math.sqrt(variance);
  const tail = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .tTwoSided */ .uy)(z, 1e6) / 2;
  return z < 0 ? tail : 1 - tail;
}
function permutationLower(strata) {
  const urns = strata.flatMap(({ first, second }) => {
    const all = [...first, ...second];
    if (first.length === 0 || second.length === 0 || new Set(all).size === 1) return [];
    const lowest = all.reduce((a, b) => Math.min(a, b));
    const drawn = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(second) - lowest * second.length;
    return [{ scores: all.map((score) => score - lowest), size: second.length, drawn }];
  });
  const observed = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(urns.map((urn) => urn.drawn));
  const steps = urns.map(({ scores, size }) => (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scores) * (scores.length * size + observed));
  const countable = urns.every((urn) => urn.scores.length <= 1e3);
  return countable && (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(steps) <= EXACT_STEPS ? exactLower(urns, observed) : normalLower(urns, observed);
}

// src/gate/tests.ts
var POOLED_LEVEL = 0.02;
var FISHER_LEVEL = 0.0125;
function pooledSuccessP(tasks) {
  const scores = ({ hits, total }) => new Array(total).fill(0).fill(1, 0, hits);
  return permutationLower(
    tasks.map(({ base, head }) => ({ first: scores(base), second: scores(head) }))
  );
}
function pooledTimeP(tasks) {
  return permutationLower(
    tasks.map(({ base, head }) => {
      const ranks = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .midranks */ .UX)([...base, ...head]);
      const whole = ranks.map((rank) => rank * 2);
      return { first: whole.slice(base.length), second: whole.slice(0, base.length) };
    })
  );
}
function timeRatio(tasks) {
  return (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(
    tasks.flatMap(({ base, head }) => {
      const [before, after] = [(0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(base), (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(head)];
      return before && after ? [after / before] : [];
    })
  );
}
function fisherP({ base, head }) {
  return (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .fisherLower */ .$3)(base, head);
}
function fisherFamily(family) {
  const floorOf = ({ base, head }) => (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .fisherFloor */ .i$)(base, head);
  const floors = family.map(floorOf);
  return (index, shares) => {
    const p = fisherP(shares);
    return p <= FISHER_LEVEL && p <= (0,_chunk_A3IVO7QU_js__WEBPACK_IMPORTED_MODULE_3__/* .taroneLevel */ .i)(floors.with(index, floorOf(shares)), FISHER_LEVEL);
  };
}

// src/gate/verdict.ts
var LEAST_GRADED = 4;
var LEAST_BASE_SUCCESS = 0.3;
var LEAST_SETUP_FAILURES = 3;
function gateAttempts(tasks) {
  return Math.max(8, Math.ceil(10 / tasks));
}
function contrast({ base, head }, what) {
  return `${head.hits} of ${head.total} ${what} under head, against ${base.hits} of ${base.total} under base`;
}
function pooledRegressions({ tasks }) {
  const successes = tasks.map((task) => task.success);
  const seconds = tasks.map((task) => task.seconds);
  const ratio = timeRatio(seconds);
  const candidates = [
    {
      test: "success",
      p: pooledSuccessP(successes),
      message: `Success fell: ${contrast(pooled(successes), "trials")}.`
    },
    {
      test: "time",
      p: pooledTimeP(seconds),
      message: `Head is slower${ratio && ratio > 1 ? `: a success takes ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .times */ .Hn)(ratio)} the time` : " on some tasks"}.`
    }
  ];
  return candidates.filter(({ p }) => p <= POOLED_LEVEL).map((found) => ({ ...found, subject: null }));
}
function fisherRegressions(test, family) {
  const fails = fisherFamily(family.map(({ shares }) => shares));
  return family.flatMap(({ subject, shares }, index) => {
    if (!fails(index, shares)) return [];
    const message = test === "task" ? `Task ${subject} succeeded in ${contrast(shares, "trials")}.` : `Tool ${subject} worked in ${contrast(shares, "trials that called it")}.`;
    return [{ test, subject, p: fisherP(shares), message }];
  });
}
function setupBroke({ base, head }) {
  const repeatedly = head.hits >= LEAST_SETUP_FAILURES && head.hits * 2 >= head.total;
  const alone = base.total > 0 && (base.hits === 0 || fisherP({ base: head, head: base }) <= 1e-3);
  return repeatedly && alone;
}
function setupRegressions({ tasks }) {
  const overall = pooled(tasks.map((task) => task.setupFailures));
  const groups = setupBroke(overall) ? [{ task: null, setupFailures: overall }] : tasks.filter((task) => setupBroke(task.setupFailures));
  return groups.map(({ task, setupFailures }) => ({
    test: "setup",
    subject: task,
    p: null,
    message: `Set-up ${task ? `of ${task} ` : ""}failed in ${contrast(setupFailures, "tries")}.`
  }));
}
function loggedNoCall(records) {
  const logs = records.flatMap((record) => record.calls ?? []);
  return logs.length > 0 && logs.every((log) => log.total === 0);
}
function loggedNoSiteToolCall(records) {
  const logs = records.flatMap((record) => record.siteTools ?? []);
  return logs.some((log) => log.registered.length > 0 && log.unobserved === null) && logs.every((log) => Object.values(log.byTool).every((tally) => tally.calls === 0));
}
function doubtsAbout({ tasks, graded }) {
  if (tasks.length === 0) return ["There are no trials."];
  const doubts = tasks.filter(({ success }) => Math.min(success.base.total, success.head.total) < LEAST_GRADED).map(
    ({ task, success: { base, head } }) => `Task ${task} has ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(base.total, "graded trial")} under base and ${head.total} under head; each needs ${LEAST_GRADED}.`
  );
  const { hits, total } = pooled(tasks.map((task) => task.success)).base;
  if (hits / total < LEAST_BASE_SUCCESS) {
    doubts.push(
      `Base succeeded in ${hits} of ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(total, "trial")}, under ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .percent */ .KN)(LEAST_BASE_SUCCESS)}: a task may be stale or a site down.`
    );
  }
  const idle = ["base", "head"].filter((side) => loggedNoCall(graded[side]));
  if (idle.length > 0) doubts.push(`The call logs show no tool call under ${idle.join(" or ")}.`);
  else if (loggedNoSiteToolCall(graded.head)) {
    doubts.push("Site tools were registered under head, but no trial called any of them.");
  }
  return doubts;
}
function decide(evidence) {
  const regressions = [
    ...setupRegressions(evidence),
    ...fisherRegressions(
      "tool",
      evidence.tools.map(({ tool, worked }) => ({ subject: tool, shares: worked }))
    ),
    ...fisherRegressions(
      "task",
      evidence.tasks.map(({ task, success }) => ({ subject: task, shares: success }))
    ),
    ...pooledRegressions(evidence)
  ];
  const doubts = doubtsAbout(evidence);
  const verdict = regressions.length > 0 ? "fail" : doubts.length > 0 ? "inconclusive" : "pass";
  return { verdict, regressions, doubts };
}




/***/ }),

/***/ 68307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pullRequestOf),
/* harmony export */   u: () => (/* binding */ commitInput)
/* harmony export */ });
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83255);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);




// src/action/gate/pull-request.ts
function commitInput(action, name) {
  const commit = action.required(name).toLowerCase();
  if (/^[0-9a-f]{40}$/.test(commit)) return commit;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`input ${name}: must be a full commit id of 40 digits, not "${commit}".`);
}
function pullRequestOf(action) {
  const { env } = action.host;
  if (env.GITHUB_EVENT_NAME === "pull_request_target") {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(
      "The gate refuses pull_request_target, which would give the keys to any fork. Use pull_request."
    );
  }
  const approved = action.input("pull-request");
  if (approved) {
    if (env.GITHUB_EVENT_NAME !== "workflow_dispatch") {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(
        "input pull-request: stands for a maintainer's approval, so it needs workflow_dispatch. Leave it blank on other events."
      );
    }
    const number = (0,_chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeNumber */ .rD)(1, 1e9)(approved.replace(/^#/, ""), "input pull-request");
    return { number, commit: commitInput(action, "approved-commit"), trusted: true };
  }
  if (env.GITHUB_EVENT_NAME !== "pull_request" || !env.GITHUB_EVENT_PATH) return null;
  const { pull_request: pull } = (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(env.GITHUB_EVENT_PATH);
  if (!pull) return null;
  const trusted = pull.head.repo?.full_name === env.GITHUB_REPOSITORY && env.GITHUB_ACTOR !== "dependabot[bot]";
  return { number: pull.number, commit: pull.head.sha, trusted };
}




/***/ }),

/***/ 14436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Pt: () => (/* binding */ checkout),
/* harmony export */   ik: () => (/* binding */ localRepository),
/* harmony export */   qE: () => (/* binding */ resolveRef)
/* harmony export */ });
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);




// src/util/git.ts


function git(host, args, cwd = host.cwd) {
  const env = { ...(0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .childEnv */ .gf)(host.env, ["SSH_AUTH_SOCK"]), GIT_TERMINAL_PROMPT: "0" };
  return (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .runProgram */ .mB)("git", args, { env, cwd, timeoutSeconds: 300 });
}
function localRepository(host, repository) {
  const path = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(host.cwd, repository);
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(path) ? path : void 0;
}
async function resolveRef(host, repository, ref, source = "git") {
  if (/^[0-9a-f]{40}$/.test(ref)) return ref;
  const unknown = (why) => new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(
    `${source}: cannot find "${ref}" in ${repository}. Give a branch, a tag or a full commit id.${why}`
  );
  try {
    const local = localRepository(host, repository);
    if (local) {
      return await git(
        host,
        ["rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`],
        local
      );
    }
    const listing = await git(host, ["ls-remote", "--", repository, ref, `${ref}^{}`]);
    const commits = new Map(
      listing.split("\n").map((line) => line.split("	").reverse())
    );
    const names = [`${ref}^{}`, ref, `refs/${ref}`, `refs/tags/${ref}^{}`, `refs/tags/${ref}`];
    const commit = [...names, `refs/heads/${ref}`].map((name) => commits.get(name)).find(Boolean);
    if (commit) return commit;
  } catch (error) {
    throw unknown(`
${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
  }
  throw unknown("");
}
async function checkout(host, repository, ref) {
  const commit = await resolveRef(host, repository, ref);
  const source = localRepository(host, repository) ?? repository;
  return (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .ensureCached */ .vJ)(host.env, `git/${(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(source)}-${commit}`, async (dir) => {
    await git(host, ["init", "--quiet"], dir);
    await git(host, ["fetch", "--quiet", "--depth=1", "--", source, commit], dir);
    await git(host, ["-c", "core.symlinks=false", "checkout", "--quiet", commit], dir);
  });
}




/***/ }),

/***/ 71747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ fisherLower),
/* harmony export */   Ik: () => (/* binding */ betaCdf),
/* harmony export */   JZ: () => (/* binding */ median),
/* harmony export */   Nh: () => (/* binding */ ALPHA),
/* harmony export */   UX: () => (/* binding */ midranks),
/* harmony export */   V_: () => (/* binding */ ascending),
/* harmony export */   Z: () => (/* binding */ Z),
/* harmony export */   c2: () => (/* binding */ tCritical),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   i$: () => (/* binding */ fisherFloor),
/* harmony export */   i2: () => (/* binding */ mean),
/* harmony export */   rF: () => (/* binding */ wilson),
/* harmony export */   uy: () => (/* binding */ tTwoSided)
/* harmony export */ });
// src/stats/summary.ts
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
function mean(values) {
  return values.length === 0 ? null : sum(values) / values.length;
}
function ascending(values) {
  return [...values].sort((a, b) => a - b);
}
function median(values) {
  if (values.length === 0) return null;
  const sorted = ascending(values);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
function midranks(values) {
  const first = /* @__PURE__ */ new Map();
  const last = /* @__PURE__ */ new Map();
  ascending(values).forEach((value, index) => {
    if (!first.has(value)) first.set(value, index + 1);
    last.set(value, index + 1);
  });
  return values.map((value) => (first.get(value) + last.get(value)) / 2);
}

// src/stats/distributions.ts
var ALPHA = 0.05;
var Z = 1.959963984540054;
function logGamma(x) {
  let product = 1;
  for (; x < 15; x++) product *= x;
  const y = 1 / (x * x);
  const series = (1 / 12 - y * (1 / 360 - y * (1 / 1260 - y * (1 / 1680 - y / 1188)))) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series - Math.log(product);
}
function logChoose(n, k) {
  return logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1);
}
function betaCdf(x, a, b) {
  if (x <= 0) return 0;
  if (x >= 1) return 1;
  if (x > (a + 1) / (a + b + 2)) return 1 - betaCdf(1 - x, b, a);
  const tiny = 1e-300;
  let [fraction, c, d] = [1, 1, 0];
  for (let step = 1; step < 1e4; step++) {
    const m = Math.floor(step / 2);
    const numerator = step % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
    const term = numerator * x / ((a + step - 1) * (a + step));
    d = 1 / (1 + term * d || tiny);
    c = 1 + term / c || tiny;
    fraction *= c * d;
    if (Math.abs(c * d - 1) < 1e-15) break;
  }
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  return Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta) / (a * fraction);
}
function tTwoSided(t, degrees) {
  return betaCdf(degrees / (degrees + t * t), degrees / 2, 0.5);
}
function tCritical(degrees, alpha = ALPHA) {
  let [low, high] = [0, 2];
  while (tTwoSided(high, degrees) > alpha) high *= 2;
  while (high - low > 1e-11 * high) {
    const middle = (low + high) / 2;
    if (tTwoSided(middle, degrees) > alpha) low = middle;
    else high = middle;
  }
  return high;
}

// src/stats/proportions.ts
function wilson(hits, total) {
  if (total === 0) return null;
  const centre = (hits + Z * Z / 2) / (total + Z * Z);
  const reach = Z * Math.sqrt(hits * (total - hits) / total + Z * Z / 4) / (total + Z * Z);
  return { low: hits === 0 ? 0 : centre - reach, high: hits === total ? 1 : centre + reach };
}
function fisherLower(first, second) {
  const hits = first.hits + second.hits;
  const ways = logChoose(first.total + second.total, hits);
  let p = 0;
  for (let k = Math.max(0, hits - first.total); k <= second.hits; k++) {
    p += Math.exp(logChoose(second.total, k) + logChoose(first.total, hits - k) - ways);
  }
  return Math.min(1, p);
}
function fisherFloor(first, second) {
  const hits = first.hits + second.hits;
  const most = Math.min(hits, first.total);
  return fisherLower({ ...first, hits: most }, { ...second, hits: hits - most });
}




/***/ }),

/***/ 27395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ limitsOf),
/* harmony export */   Ik: () => (/* binding */ bindSuite),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   Mt: () => (/* binding */ bindToolset),
/* harmony export */   Sn: () => (/* binding */ withOverrides),
/* harmony export */   Vk: () => (/* binding */ listTasks),
/* harmony export */   X_: () => (/* binding */ calling)
/* harmony export */ });
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30535);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58702);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6825);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55156);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3292);







// src/catalog/bind.ts

function bind(loaded, { host, environment, date }, given) {
  const schema = loaded.plugin.args ?? zod__WEBPACK_IMPORTED_MODULE_6__.strictObject({});
  const args = (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(schema, given.args, given.source, [given.key]);
  const results = /* @__PURE__ */ new Map();
  const once = (key, work) => {
    if (!results.has(key)) results.set(key, work());
    return results.get(key);
  };
  return { ...loaded, context: { ...host, args, dir: loaded.dir, environment, date, once } };
}
async function calling(plugin, what, work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .BenchError */ .LR) throw error;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__/* .shown */ .SP)(plugin.dir)}: ${what} failed: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`, {
      cause: error
    });
  }
}

// src/plan/limits.ts
function limitsOf(options, arms, earlier) {
  const concurrency = options.concurrency ?? earlier.concurrency;
  const chosen = earlier.maxBrowsers === earlier.concurrency * arms ? void 0 : earlier.maxBrowsers;
  const maxBrowsers = options.maxBrowsers ?? chosen ?? concurrency * arms;
  if (maxBrowsers < arms) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(
      `--max-browsers: ${maxBrowsers} is below the number of arms, which must run side by side. Raise it to ${arms} or more, or select fewer arms.`
    );
  }
  return {
    concurrency,
    maxBrowsers,
    deadlineMinutes: options.deadlineMinutes ?? earlier.deadlineMinutes ?? null,
    maxCostUsd: options.maxCostUsd ?? earlier.maxCostUsd ?? null,
    retries: options.retries ?? earlier.retries ?? _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_RETRIES */ .TU,
    createsPerMinute: options.createsPerMinute ?? earlier.createsPerMinute ?? _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CREATES_PER_MINUTE */ .H1
  };
}

// src/plan/overrides.ts

function valueOf(text, replaced) {
  let value = text;
  try {
    value = (0,smol_toml__WEBPACK_IMPORTED_MODULE_7__/* .parse */ .qg)(`value = ${text}`).value;
  } catch {
  }
  if (value instanceof Date) return text;
  if (typeof replaced === "string" && typeof value !== "string") return text;
  if (Array.isArray(replaced) && !Array.isArray(value)) return text.split(/[\s,]+/).filter(Boolean);
  return value;
}
function withOverrides(args, overrides = {}) {
  const changed = Object.entries(overrides).map(([key, text]) => [key, valueOf(text, args[key])]);
  return { ...args, ...Object.fromEntries(changed) };
}
function withToolsetArgs(tables, overrides = {}) {
  const keys = [...new Set(tables.flatMap((table) => Object.keys(table)))];
  const unset = Object.keys(overrides).find((key) => !keys.includes(key));
  if (unset) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(
      `--toolset-arg: no selected arm sets "${unset}" in its [toolset_args]. ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_5__/* .suggest */ .Z)(unset, keys)}`
    );
  }
  return tables.map((table) => {
    const own = Object.entries(overrides).filter(([key]) => Object.hasOwn(table, key));
    return withOverrides(table, Object.fromEntries(own));
  });
}

// src/plan/select.ts
async function select(host, name, options) {
  const file = (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_2__/* .openCatalog */ .O_)(host).benchmark(name);
  const environment = options.env ?? file.env;
  const setting = { host, environment, date: (/* @__PURE__ */ new Date()).toISOString().slice(0, 10) };
  const suiteArgs = withOverrides(file.suite_args, options.suiteArgs);
  const benchmark = { name, description: file.description, suite: file.suite, suiteArgs };
  const arms = await selectArms(setting, file, options);
  const source = options.suiteArgs ? `${file.file} with --suite-arg` : file.file;
  const suite = await bindSuite(setting, benchmark, source);
  return {
    benchmark,
    environment,
    date: setting.date,
    images: { base: options.baseImage ?? _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_BASE_IMAGE */ .sb, registry: options.registry ?? null },
    arms,
    comparisons: comparisonsOf(
      file,
      arms.map((arm) => arm.name)
    ),
    ...selectTasks(await listTasks(suite), options.tasks, file.file),
    attempts: options.attempts ?? file.attempts,
    limits: limitsOf(options, arms.length, { concurrency: file.concurrency }),
    shards: options.shards
  };
}
async function bindSuite(setting, benchmark, source = `benchmark ${benchmark.name}`) {
  const suite = await (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_2__/* .openCatalog */ .O_)(setting.host).suite(benchmark.suite, source);
  return bind(suite, setting, { args: benchmark.suiteArgs, source, key: "suite_args" });
}
async function bindToolset(setting, arm) {
  const source = arm.file ?? `arm ${arm.name}`;
  const toolset = await (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_2__/* .openCatalog */ .O_)(setting.host).toolset(arm.toolset, source);
  return bind(toolset, setting, { args: arm.toolsetArgs, source, key: "toolset_args" });
}
async function listTasks(suite) {
  const tasks = await calling(suite, "tasks()", async () => [
    ...await suite.plugin.tasks(suite.context)
  ]);
  const seen = /* @__PURE__ */ new Set();
  for (const { id, timeLimitSeconds } of tasks) {
    const fault = (text) => new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__/* .shown */ .SP)(suite.dir)}: task "${id}" ${text}.`);
    if (typeof id !== "string" || !_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_2__/* .NAME */ .o_.test(id)) throw fault(`has a bad id: ${_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_2__/* .NAME_RULE */ .$h}`);
    if (seen.has(id)) throw fault("is listed twice. Rename one");
    if (!Number.isFinite(timeLimitSeconds) || timeLimitSeconds <= 0) {
      throw fault("needs a number above 0 as its timeLimitSeconds");
    }
    seen.add(id);
  }
  return tasks;
}
async function selectArms(setting, benchmark, options) {
  const catalog = (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_2__/* .openCatalog */ .O_)(setting.host);
  const source = options.arms ? "--arms" : benchmark.file;
  const names = options.arms ?? benchmark.arms;
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${source}: arms lists "${twice}" twice. Remove one.`);
  const files = names.map((name) => catalog.arm(name, source));
  const args = withToolsetArgs(
    files.map((file) => file.toolset_args),
    options.toolsetArgs
  );
  const arms = files.map((file, index) => ({
    name: file.name,
    file: file.file,
    agent: file.agent,
    model: file.model ?? null,
    agentVersion: file.agent_version ?? null,
    agentKwargs: file.agent_kwargs,
    agentEnv: file.agent_env,
    disableWebSearch: file.disable_web_search,
    toolset: file.toolset,
    toolsetArgs: args[index] ?? {},
    browser: file.browser.config,
    configurator: file.browser.configurator ?? null,
    configuratorArgs: file.browser.configurator_args
  }));
  let buildsServer = false;
  for (const arm of arms) {
    if (arm.configurator) catalog.configurator(arm.configurator, arm.file);
    (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_1__/* .environmentOf */ .p7)(setting.environment).checkSettings(arm.browser, arm.file);
    const { plugin, context } = await bindToolset(setting, arm);
    const server = plugin.refs?.(context.args).find((ref) => ref.server);
    if (server && options.toolsetRef) arm.toolsetArgs[server.arg] = options.toolsetRef;
    buildsServer ||= server !== void 0;
  }
  if (options.toolsetRef && !buildsServer) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(
      "--toolset-ref: no selected arm builds an MCP server from git. Remove it."
    );
  }
  return arms;
}
function comparisonsOf(file, selected) {
  const named = file.comparisons ?? [];
  for (const [baseline2, treatment] of named) {
    const unknown = [baseline2, treatment].find((name) => !file.arms.includes(name));
    if (unknown) {
      const fault = `comparisons names "${unknown}", which is not in arms`;
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${file.file}: ${fault}. ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_5__/* .suggest */ .Z)(unknown, file.arms)}`);
    }
    if (baseline2 === treatment) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(
        `${file.file}: comparisons pairs "${baseline2}" with itself. Change one.`
      );
    }
  }
  const pairs = named.filter((pair) => pair.every((name) => selected.includes(name)));
  if (pairs.length > 0) return pairs.map(([baseline2, treatment]) => ({ baseline: baseline2, treatment }));
  const [baseline = "", ...others] = selected;
  return others.map((treatment) => ({ baseline, treatment }));
}
function selectTasks(all, wanted, file) {
  const byId = new Map(all.map((task) => [task.id, task]));
  const named = wanted?.map((id) => {
    const task = byId.get(id);
    if (!task) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(
        `--tasks: ${file} has no task "${id}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_5__/* .suggest */ .Z)(id, [...byId.keys()])}`
      );
    }
    if (task.excluded) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`--tasks: "${id}" is left out: ${task.excluded}`);
    return task;
  });
  const chosen = named ?? all.filter((task) => !task.excluded);
  const tasks = chosen.filter((task) => !task.skip);
  const skipped = chosen.flatMap(({ id, skip }) => skip ? [{ id, reason: skip }] : []);
  if (tasks.length === 0) {
    const reasons = skipped.map(({ id, reason }) => `
${id} is skipped: ${reason}`).join("");
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(
      `${file}: there is no task to run. Check suite_args and --tasks.${reasons}`
    );
  }
  return { tasks, skipped };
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

/***/ 4387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
// src/util/group.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}




/***/ }),

/***/ 20982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ findHarbor),
/* harmony export */   SN: () => (/* binding */ harborLockFile),
/* harmony export */   X9: () => (/* binding */ harborVersion),
/* harmony export */   _z: () => (/* binding */ harborEnv),
/* harmony export */   jf: () => (/* binding */ ensureHarbor)
/* harmony export */ });
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13528);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69818);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);



// src/harbor/install.ts


function pythonDir() {
  return [(0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_1__/* .bundleDir */ .g5)(), "python"].join("/");
}
function harborLockFile() {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(pythonDir(), "requirements.txt");
}
function harborVersion() {
  return /^harbor==(\S+)/m.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(harborLockFile(), "utf8"))?.[1] ?? "unknown";
}
function ensureHarbor(host) {
  return (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .ensurePythonEnv */ .wp)(host, "harbor", harborLockFile());
}
function findHarbor(env) {
  return (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .findPythonEnv */ .hV)(env, "harbor", harborLockFile());
}
function harborEnv() {
  return {
    PYTHONPATH: pythonDir(),
    PYTHONDONTWRITEBYTECODE: "1",
    HARBOR_TELEMETRY: "off",
    LITELLM_LOCAL_MODEL_COST_MAP: "True"
  };
}




/***/ }),

/***/ 7537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ durationsFor),
/* harmony export */   WS: () => (/* binding */ NO_DURATIONS),
/* harmony export */   bl: () => (/* binding */ keepDurations),
/* harmony export */   sl: () => (/* binding */ durationsFile)
/* harmony export */ });
/* unused harmony export readDurations */
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55156);




// src/plan/durations.ts



var DURATIONS = { format: "kernel-benchmarks/durations", version: 1 };
var secondsByTask = zod__WEBPACK_IMPORTED_MODULE_5__.record(zod__WEBPACK_IMPORTED_MODULE_5__.string().trim(), zod__WEBPACK_IMPORTED_MODULE_5__.number().positive("must be seconds above 0."));
var durationsSchema = zod__WEBPACK_IMPORTED_MODULE_5__.object({
  format: zod__WEBPACK_IMPORTED_MODULE_5__.literal(DURATIONS.format),
  version: zod__WEBPACK_IMPORTED_MODULE_5__.literal(DURATIONS.version),
  /** One trial of each task, set-up included. */
  seconds: secondsByTask,
  /** The mean agent cost of a trial, by arm. */
  costUsd: zod__WEBPACK_IMPORTED_MODULE_5__.record(zod__WEBPACK_IMPORTED_MODULE_5__.string(), zod__WEBPACK_IMPORTED_MODULE_5__.number())
});
var NO_DURATIONS = { ...DURATIONS, seconds: {}, costUsd: {} };
function readDurations(path) {
  const value = (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .readJson */ .Vh)(path);
  if ((0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .isTable */ .bI)(value) && typeof value.format === "string") {
    return (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .readStored */ .CL)(path, durationsSchema, DURATIONS);
  }
  return { ...NO_DURATIONS, seconds: (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .validate */ .tf)(secondsByTask, value, (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .shown */ .SP)(path)) };
}
function durationsAfter(run, earlier) {
  const seconds = /* @__PURE__ */ new Map();
  const costs = /* @__PURE__ */ new Map();
  const add = (lists, key, value) => {
    if (!lists.get(key)?.push(value)) lists.set(key, [value]);
  };
  for (const { task, arm, status, record } of run.trials) {
    if (status !== "graded" || !record) continue;
    const taken = (Date.parse(record.finishedAt ?? "") - Date.parse(record.startedAt ?? "")) / 1e3;
    if (taken > 0) add(seconds, task, taken);
    if (record.costUsd !== null) add(costs, arm, record.costUsd);
  }
  const means = (lists) => Object.fromEntries(
    [...lists].map(([key, values]) => [key, values.reduce((a, b) => a + b) / values.length])
  );
  return {
    ...DURATIONS,
    seconds: { ...earlier.seconds, ...means(seconds) },
    costUsd: { ...earlier.costUsd, ...means(costs) }
  };
}
function durationsFile(root, benchmark) {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, "runs", "durations", `${benchmark}.json`);
}
function durationsFor(host, of, file) {
  if (file) {
    const durations = readDurations((0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(host.cwd, file));
    if (!of.tasks.some(({ id }) => Object.hasOwn(durations.seconds, id))) {
      host.log.warn(`${file} names none of the selected tasks, such as "${of.tasks[0]?.id}".`);
    }
    return durations;
  }
  const kept = durationsFile(host.cwd, of.benchmark.name);
  try {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(kept) ? readDurations(kept) : NO_DURATIONS;
  } catch (error) {
    host.log.warn(`Planning without past durations. ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    return NO_DURATIONS;
  }
}
function keepDurations(host, plan, run) {
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_0__/* .writeJson */ .GF)(
    durationsFile(host.cwd, plan.benchmark.name),
    durationsAfter(run, durationsFor(host, plan))
  );
}




/***/ }),

/***/ 6271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: () => (/* binding */ parentsOfMerge),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   fo: () => (/* binding */ requestOf),
/* harmony export */   ge: () => (/* binding */ selectGate),
/* harmony export */   lt: () => (/* binding */ scopeChange)
/* harmony export */ });
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85582);
/* harmony import */ var _chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4014);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27395);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58702);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6825);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72096);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55156);










// src/gate/change.ts

function chooseRef(host, refs, choice, file) {
  if (refs.length === 0) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
      `${file}: its toolset builds nothing from git, so it has no base and head. Give [toolset_args] a repository and a ref, or gate another arm.`
    );
  }
  const args = refs.map((ref2) => ref2.arg);
  const { named, home } = choice;
  if (named !== void 0) {
    const ref2 = refs.find(({ arg }) => arg === named);
    if (ref2) return ref2;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`input ref-arg: ${file} has no ref "${named}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__/* .suggest */ .Z)(named, args)}`);
  }
  const isHome = ({ repository }) => (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .localRepository */ .ik)(host, repository) === host.cwd || (0,node_path__WEBPACK_IMPORTED_MODULE_7__.basename)(repository, ".git") === home;
  const [ref, ...others] = refs.length === 1 ? refs : refs.filter(isHome);
  if (ref && others.length === 0) return ref;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
    `input ref-arg: is missing, and ${file} has several refs. Name the one to vary: ${args.join(" or ")}.`
  );
}
async function parentsOfMerge(host, merge) {
  const listed = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(host, ["rev-list", "--parents", "--max-count=1", merge, "--"]);
  const [, base, branch] = listed.split(" ");
  if (!base || !branch) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
      `${merge} is not a merge commit with both parents at hand. Check out the pull request's merge commit with fetch-depth: 2.`
    );
  }
  if (await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(host, ["rev-parse", "HEAD"]) !== base) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
      `The workspace must be at the base commit, so that no plugin of the pull request is loaded. Run "git checkout --detach ${base}" before this step.`
    );
  }
  return { base, branch };
}
async function changedFiles(host, baseDir, headDir) {
  const entries = async (dir) => new Set((await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(host, ["ls-tree", "-r", "-z", "HEAD"], dir)).split("\0"));
  const [base, head] = [await entries(baseDir), await entries(headDir)];
  const differing = [...base, ...head].filter((entry) => !base.has(entry) || !head.has(entry));
  const paths = differing.filter(Boolean).map((entry) => entry.slice(entry.indexOf("	") + 1));
  return [...new Set(paths)].sort();
}

// src/gate/scope.ts

var DEFAULT_MAX_COST_USD = 25;
var MAX_PROBLEMS = 50;
var commit = zod__WEBPACK_IMPORTED_MODULE_8__.string().regex(/^[0-9a-f]{40}$/);
var names = zod__WEBPACK_IMPORTED_MODULE_8__.array(zod__WEBPACK_IMPORTED_MODULE_8__.string());
var scopeSchema = zod__WEBPACK_IMPORTED_MODULE_8__.object({
  base: commit,
  head: commit,
  /** The arm's toolset args that each side gets besides, and the one that holds its commit. */
  toolsetArgs: zod__WEBPACK_IMPORTED_MODULE_8__.record(zod__WEBPACK_IMPORTED_MODULE_8__.string(), zod__WEBPACK_IMPORTED_MODULE_8__.string()),
  refArg: zod__WEBPACK_IMPORTED_MODULE_8__.string(),
  /** Empty when there is nothing to run. */
  tasks: names,
  /** Null when the toolset cannot tell which tools changed. */
  tools: names.nullable(),
  /** Changed sites that have no task. */
  uncovered: names,
  problems: names
});
async function selectArm(host, { benchmark, arm, options }) {
  const catalog = (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_3__/* .openCatalog */ .O_)(host);
  const file = catalog.benchmark(benchmark);
  catalog.arm(arm, "input arm");
  const { gateArgs = {} } = (await catalog.suite(file.suite, file.file)).plugin;
  const suiteArgs = { ...options.suiteArgs };
  for (const [key, value] of Object.entries(gateArgs)) {
    const forced = typeof value === "string" ? value : JSON.stringify(value);
    if ((suiteArgs[key] ??= forced) !== forced) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`input suite-arg: a gate always runs with ${key}=${forced}. Remove it.`);
    }
  }
  if (options.registry) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz("input registry: would build head's code on the runner. Remove it.");
  }
  const selection = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .select */ .Lt)(host, benchmark, { ...options, arms: [arm], suiteArgs });
  return { selection, arm: selection.arms[0] };
}
async function scopeChange(host, request, revisions) {
  const { selection, arm } = await selectArm(host, request);
  const toolset = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .bindToolset */ .Mt)({ host, ...selection }, arm);
  const { plugin, context } = toolset;
  const refs = plugin.refs?.(context.args) ?? [];
  const ref = chooseRef(host, refs, revisions, arm.file);
  const repository = revisions.local ? "." : ref.repository;
  const base = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRef */ .qE)(host, repository, revisions.base, "input base-ref");
  const head = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRef */ .qE)(host, repository, revisions.head, "input head-ref");
  const baseDir = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .checkout */ .Pt)(host, repository, base);
  const headDir = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .checkout */ .Pt)(host, repository, head);
  const files = await changedFiles(host, baseDir, headDir);
  const holders = Object.entries(context.args).filter(
    ([, value]) => value === ref.repository
  );
  const toolsetArgs = Object.fromEntries(holders.map(([key]) => [key, repository]));
  const sides = { base, head, toolsetArgs, refArg: ref.arg };
  if (!plugin.review || ref.server && refs.length > 1) {
    const tasks2 = files.length > 0 ? selection.tasks.map((task) => task.id) : [];
    return { ...sides, tasks: tasks2, tools: null, uncovered: [], problems: [] };
  }
  const { sites, tools, problems } = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .calling */ .X_)(
    toolset,
    "review()",
    () => plugin.review({ baseDir, headDir, files }, context)
  );
  const tasks = selection.tasks.filter(({ site }) => site !== void 0 && sites.includes(site));
  return {
    ...sides,
    tasks: problems.length > 0 ? [] : tasks.map((task) => task.id),
    tools,
    uncovered: sites.filter((site) => !tasks.some((task) => task.site === site)),
    problems: problems.slice(0, MAX_PROBLEMS).map((problem) => (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(problem, 500))
  };
}
async function selectGate(host, request, scope) {
  const { options } = request;
  const { selection, arm } = await selectArm(host, {
    ...request,
    options: { ...options, tasks: scope.tasks }
  });
  const least = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_10__/* .gateAttempts */ .y_)(selection.tasks.length);
  if (options.attempts !== void 0 && options.attempts < least) {
    host.log.warn(`input attempts: raised to ${least}, which the gate's error rates rest on.`);
  }
  const { concurrency } = selection.limits;
  return {
    ...selection,
    arms: ["base", "head"].map((name) => ({
      ...arm,
      name,
      toolsetArgs: { ...arm.toolsetArgs, ...scope.toolsetArgs, [scope.refArg]: scope[name] }
    })),
    comparisons: [{ baseline: "base", treatment: "head" }],
    attempts: Math.max(least, options.attempts ?? 0),
    limits: (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .limitsOf */ .Af)(options, 2, { concurrency, maxCostUsd: DEFAULT_MAX_COST_USD })
  };
}

// src/action/gate/inputs.ts
function requestOf(action) {
  return {
    benchmark: action.required("benchmark"),
    arm: action.required("arm"),
    options: (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_0__/* .runOptionsOf */ .Fq)(action)
  };
}
function scopeOf(action) {
  const text = action.required("scope");
  let scope;
  try {
    scope = JSON.parse(text);
  } catch {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz("input scope: is not JSON. Pass the output of mode gate-review.");
  }
  return (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__/* .validate */ .tf)(scopeSchema, scope, "input scope");
}




/***/ }),

/***/ 70732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ triesOf),
/* harmony export */   Qd: () => (/* binding */ knownCostOf),
/* harmony export */   g2: () => (/* binding */ spentOn),
/* harmony export */   gq: () => (/* binding */ succeeded),
/* harmony export */   p5: () => (/* binding */ isOutstanding)
/* harmony export */ });
// src/records/run.ts
function isOutstanding(trial) {
  return trial.status === "not_run" || trial.status === "infra";
}
function succeeded(trial) {
  return trial.status === "graded" && trial.record?.score === 1;
}
function triesOf(trial) {
  return trial.record ? [...trial.retried, trial.record] : trial.retried;
}
function knownCostOf(record) {
  return (record.costUsd ?? 0) + (record.browser.costUsd ?? 0);
}
function spentOn(run) {
  return run.trials.flatMap(triesOf).reduce((sum, record) => sum + knownCostOf(record), 0);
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

/***/ 69795:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewChange: () => (/* binding */ reviewChange)
/* harmony export */ });
/* harmony import */ var _chunk_HSO632EU_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68307);
/* harmony import */ var _chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6271);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85582);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7537);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83255);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20982);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(6825);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(72096);

























// src/action/gate/review.ts
async function revisionsOf(action, pull) {
  const { host, input } = action;
  const choice = { named: input("ref-arg"), home: host.env.GITHUB_REPOSITORY?.split("/")[1] };
  if (input("base-ref") || input("head-ref")) {
    const [base2, head2] = [action.required("base-ref"), action.required("head-ref")];
    if (!pull) return { ...choice, base: base2, head: head2, local: false };
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_15__/* .InputError */ .dz(
      "inputs base-ref and head-ref: a pull request brings its own two commits. Remove them."
    );
  }
  if (!pull) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_15__/* .InputError */ .dz(
      "The gate has nothing to compare. Run it on pull_request, or give base-ref and head-ref."
    );
  }
  const head = (0,_chunk_HSO632EU_js__WEBPACK_IMPORTED_MODULE_0__/* .commitInput */ .u)(action, "merge-commit");
  const { base, branch } = await (0,_chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOfMerge */ .NE)(host, head);
  if (input("pull-request") && branch !== pull.commit) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_15__/* .InputError */ .dz(
      `input approved-commit: pull request ${pull.number} is now at ${branch}. Read what changed since ${pull.commit}, then approve the new commit.`
    );
  }
  return { ...choice, base, head, local: true };
}
async function reviewChange(action) {
  const { host } = action;
  const request = (0,_chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_1__/* .requestOf */ .fo)(action);
  const pull = (0,_chunk_HSO632EU_js__WEBPACK_IMPORTED_MODULE_0__/* .pullRequestOf */ ._)(action);
  const revisions = await revisionsOf(action, pull);
  const scope = await (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_2__/* .withPythonCache */ .dR)(host, () => (0,_chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeChange */ .lt)(host, request, revisions));
  const { tasks, problems } = scope;
  host.log.info(
    `${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_17__/* .plural */ .LS)(problems.length, "failed check")}; ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_17__/* .plural */ .LS)(tasks.length, "task")} to run.`
  );
  action.output("scope", JSON.stringify(scope));
  action.output("proceed", String(tasks.length > 0 && (pull?.trusted ?? true)));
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


/***/ })

};
