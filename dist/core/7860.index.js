export const id = 7860;
export const ids = [7860];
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

/***/ 43016:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listBenchmark: () => (/* binding */ listBenchmark),
/* harmony export */   listCatalog: () => (/* binding */ listCatalog),
/* harmony export */   renderListing: () => (/* binding */ renderListing)
/* harmony export */ });
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6825);











// src/cli/listing.ts
function armRow(host, name) {
  const { agent, agent_version, model, toolset, browser } = (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_4__/* .openCatalog */ .O_)(host).arm(name);
  const configurator = browser.configurator ?? null;
  return {
    name,
    agent,
    version: agent_version ?? null,
    model: model ?? null,
    toolset,
    configurator
  };
}
function listCatalog(host) {
  const catalog = (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_4__/* .openCatalog */ .O_)(host);
  const named = (names) => names.map((name) => ({ name }));
  return {
    benchmarks: catalog.names("benchmark").map((name) => {
      const { suite, description } = catalog.benchmark(name);
      return { name, suite, description };
    }),
    arms: catalog.names("arm").map((name) => armRow(host, name)),
    suites: named(catalog.names("suite")),
    toolsets: named(catalog.names("toolset")),
    configurators: named(catalog.names("configurator"))
  };
}
async function listBenchmark(host, name, options) {
  const { arms, tasks, skipped } = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_0__/* .select */ .Lt)(host, name, options);
  return {
    arms: arms.map((arm) => armRow(host, arm.name)),
    tasks: tasks.map(({ id, site, timeLimitSeconds }) => ({
      id,
      site: site ?? null,
      timeLimitSeconds
    })),
    skipped
  };
}
function renderListing(listing) {
  const sections = Object.entries(listing).flatMap(([title, rows]) => {
    const cells = rows.map(
      (row) => Object.values(row).map((value) => typeof value === "number" ? `${value} s` : value ?? "")
    );
    const widths = (cells[0] ?? []).map(
      (_, column) => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0)
    );
    const lines = cells.map(
      (row) => row.map((cell, column) => widths[column] ? `  ${cell.padEnd(widths[column])}` : "").join("").trimEnd()
    );
    const heading = `${title.charAt(0).toUpperCase()}${title.slice(1)} (${rows.length})`;
    return rows.length > 0 ? [[heading, ...lines].join("\n")] : [];
  });
  return sections.join("\n\n");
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
