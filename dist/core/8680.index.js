export const id = 8680;
export const ids = [8680];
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

/***/ 96879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ modelCredential),
/* harmony export */   X: () => (/* binding */ parseModel)
/* harmony export */ });
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31079);


// src/models/name.ts
var KEYS = { anthropic: "ANTHROPIC_API_KEY", openai: "OPENAI_API_KEY" };
function parseModel(model) {
  const [, provider, name] = /^(anthropic|openai)\/(\S+)$/.exec(model) ?? [];
  if (provider && name) return { provider, name };
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(
    `Cannot use the model "${model}". Write it as anthropic/<name> or openai/<name>.`
  );
}
function modelCredential(model) {
  return { name: KEYS[parseModel(model).provider], purpose: `the model ${model}` };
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

/***/ 8680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ secondsSetting),
/* harmony export */   Up: () => (/* binding */ harborAgent),
/* harmony export */   WF: () => (/* binding */ checkPassable),
/* harmony export */   YN: () => (/* binding */ credentialsOf),
/* harmony export */   Zi: () => (/* binding */ installAgent),
/* harmony export */   ay: () => (/* binding */ agentCredentials),
/* harmony export */   ji: () => (/* binding */ askConfigurator),
/* harmony export */   ly: () => (/* binding */ addAgentLauncher),
/* harmony export */   uR: () => (/* binding */ requireCredentials),
/* harmony export */   xN: () => (/* binding */ SCRIPTED)
/* harmony export */ });
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96879);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27395);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31079);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95637);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(76760);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(66085);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(55156);









// src/harbor/agents.ts

var SCRIPTED = "scripted";
var BAKED = {
  codex: { npm: "@openai/codex", bin: "codex", provider: "openai" },
  "claude-code": { npm: "@anthropic-ai/claude-code", bin: "claude", provider: "anthropic" }
};
function installAgent(task, arm, environment) {
  if (arm.agent === SCRIPTED && arm.agentKwargs.script)
    task.addProgram("script-runner", "scripted-agent");
  const baked = BAKED[arm.agent];
  if (!baked) return;
  const spec = (0,shlex__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(`${baked.npm}@${arm.agentVersion ?? "latest"}`);
  const install = (dir) => `npm install --global --prefix ${dir} --loglevel=error ${spec} && ${dir}/bin/${baked.bin} --version`;
  if (environment === "local") task.install(arm.agent, install("."));
  else
    task.addDockerLayer(
      `RUN ${install(`/opt/bench/tools/${arm.agent}`)} && npm cache clean --force`
    );
}
function addAgentLauncher(task, arm, servers) {
  const baked = BAKED[arm.agent];
  if (!baked) return;
  const program = `"$BENCH_ROOT/opt/bench/tools/${arm.agent}/bin/${baked.bin}"`;
  const prelude = arm.agent === "codex" ? codexPrelude(servers) : "";
  task.addExecutable(baked.bin, `#!/bin/sh
${prelude}exec ${program} "$@"
`);
}
function codexPrelude(servers) {
  const settings = ["required=true", "startup_timeout_sec=120", "tool_timeout_sec=300"];
  const flags = servers.flatMap((name) => settings.map((one) => `-c mcp_servers.${name}.${one}`));
  return `if [ "$1" = exec ]; then shift; set -- exec ${flags.join(" ")} "$@"; fi
`;
}
function harborAgent(arm) {
  const reference = arm.agent === SCRIPTED ? "bench_harbor.scripted:ScriptedAgent" : arm.agent;
  return {
    [reference.includes(":") ? "import_path" : "name"]: reference,
    model_name: arm.model,
    kwargs: {
      ...arm.agentVersion && { version: arm.agentVersion },
      ...arm.disableWebSearch && { disable_web_search: true },
      ...arm.agentKwargs
    },
    env: Object.fromEntries(arm.agentEnv.map((name) => [name, `\${${name}}`]))
  };
}
function agentCredentials(arm) {
  const purpose = `the agent of ${arm.name}`;
  const own = arm.agentEnv.map((name) => ({ name, purpose }));
  const provider = /^([\w-]+)\//.exec(arm.model ?? "")?.[1] ?? BAKED[arm.agent]?.provider;
  if (!provider || arm.agent === SCRIPTED) return own;
  const prefix = provider.toUpperCase().replaceAll("-", "_");
  const known = Object.values(BAKED).some((baked) => baked?.provider === provider);
  return [
    ...own,
    { name: `${prefix}_API_KEY`, purpose, optional: own.length > 0 || !known },
    { name: `${prefix}_BASE_URL`, purpose, optional: true }
  ];
}

// src/plan/configurator.ts





// src/util/settings.ts
function secondsSetting(env, name, fallback) {
  const text = env[name]?.trim();
  if (!text) return fallback;
  if (Number(text) > 0) return Number(text);
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`${name} must be a number of seconds above 0, not "${text}".`);
}

// src/plan/configurator.ts
var MAX_OUTPUT_BYTES = _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .MIB */ .D6;
var PROVIDER_VARIABLES = /^(KERNEL|ANTHROPIC|OPENAI)_/;
var answerSchema = zod__WEBPACK_IMPORTED_MODULE_11__.strictObject({
  browser: zod__WEBPACK_IMPORTED_MODULE_11__.record(zod__WEBPACK_IMPORTED_MODULE_11__.string(), zod__WEBPACK_IMPORTED_MODULE_11__.unknown()).default({}),
  steering: zod__WEBPACK_IMPORTED_MODULE_11__.string().nullable().default(null),
  provenance: zod__WEBPACK_IMPORTED_MODULE_11__.record(zod__WEBPACK_IMPORTED_MODULE_11__.string(), zod__WEBPACK_IMPORTED_MODULE_11__.unknown()).default({})
});
async function askConfigurator(host, name, { taskId, task, args }, signal) {
  const path = (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_4__/* .openCatalog */ .O_)(host).configurator(name);
  const source = `${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .shown */ .SP)(path)}, on task "${taskId}"`;
  const seconds = secondsSetting(host.env, "BENCH_CONFIGURATOR_TIMEOUT_SECONDS", 120);
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_9__.constants.X_OK);
  } catch {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`${source}: is not executable. Run: chmod +x ${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .shown */ .SP)(path)}`);
  }
  const child = (0,execa__WEBPACK_IMPORTED_MODULE_12__/* .execa */ .Ho)(path, [], {
    cwd: host.cwd,
    env: environmentFor(host, path),
    extendEnv: false,
    input: JSON.stringify({ task, args }),
    maxBuffer: MAX_OUTPUT_BYTES,
    detached: true,
    reject: false
  });
  const timeout = AbortSignal.timeout(seconds * 1e3);
  const stop = () => killGroup(child.pid);
  for (const cause of [signal, timeout]) cause.addEventListener("abort", stop);
  const result = await child;
  for (const cause of [signal, timeout]) cause.removeEventListener("abort", stop);
  const said = result.stderr.trim().split("\n").slice(-10).join("\n");
  const fault = (text) => new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`${source}: ${text}${said && `
${said}`}`);
  if (result.isMaxBuffer) throw fault(`printed over ${MAX_OUTPUT_BYTES / _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .MIB */ .D6} MiB, the limit.`);
  if (timeout.aborted) {
    throw fault(
      `gave no answer in ${seconds} s. BENCH_CONFIGURATOR_TIMEOUT_SECONDS sets the limit.`
    );
  }
  if (result.failed) {
    const unstarted = `${result.code ?? result.signal}; check its #! line and line endings`;
    throw fault(
      `failed (${result.exitCode === void 0 ? unstarted : `exit code ${result.exitCode}`}).`
    );
  }
  let printed;
  try {
    printed = JSON.parse(result.stdout.trim());
  } catch {
    throw fault("did not print JSON. Print one object on stdout, and any messages on stderr.");
  }
  const answer = (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .validate */ .tf)(answerSchema, printed, source);
  return { ...answer, steering: answer.steering?.trim() || null };
}
function manifestOf(path) {
  const manifest = (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.dirname)(path), "configurator.toml");
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.existsSync)(manifest) ? (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .readToml */ .D7)(manifest, _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_4__/* .configuratorFile */ .MQ) : { env: [] };
}
function configuratorCredentials(host, arm) {
  if (!arm.configurator) return [];
  const { env, model_arg } = manifestOf((0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_4__/* .openCatalog */ .O_)(host).configurator(arm.configurator));
  const model = model_arg === void 0 ? void 0 : arm.configuratorArgs[model_arg];
  const purpose = `the configurator of ${arm.name}`;
  return [
    ...env.map((name) => ({ name, purpose, optional: true })),
    ...typeof model === "string" ? [{ name: (0,_chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_0__/* .modelCredential */ .N)(model).name, purpose }] : []
  ];
}
function environmentFor(host, path) {
  const declared = manifestOf(path).env;
  const providers = Object.keys(host.env).filter((name) => PROVIDER_VARIABLES.test(name));
  const env = (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_3__/* .childEnv */ .gf)(host.env, [...providers, ...declared, "BENCH_CACHE_DIR"]);
  const PATH = `${env.PATH ?? ""}:${(0,node_path__WEBPACK_IMPORTED_MODULE_10__.dirname)(process.execPath)}`;
  return { ...env, PATH, BENCH_BUNDLE_DIR: (0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_5__/* .bundleDir */ .g5)() };
}
function killGroup(pid) {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch {
  }
}

// src/run/credentials.ts
var NEVER_IN_A_TRIAL = /^(GITHUB_TOKEN|GH_TOKEN|BRAINTRUST_API_KEY|ACTIONS_\w+|INPUT_\w+)$/i;
function checkPassable(name, source) {
  if (!NEVER_IN_A_TRIAL.test(name)) return;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(
    `${source}: ${name} is never given to a trial, where an agent could read it. Use a key of the trial's own, under another name.`
  );
}
async function credentialsOf(host, planned) {
  const setting = { host, environment: planned.environment, date: planned.date };
  const suite = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_1__/* .bindSuite */ .Ik)(setting, planned.benchmark);
  const credentials = [...(0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_2__/* .environmentOf */ .p7)(planned.environment).credentials];
  for (const arm of planned.arms) {
    for (const name of arm.agentEnv) checkPassable(name, `agent_env of ${arm.name}`);
    const { plugin, context } = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_1__/* .bindToolset */ .Mt)(setting, arm);
    credentials.push(
      ...agentCredentials(arm),
      ...configuratorCredentials(host, arm),
      ...plugin.credentials?.(context.args) ?? []
    );
  }
  return [...credentials, ...suite.plugin.credentials?.(suite.context.args) ?? []];
}
function requireCredentials(host, credentials) {
  const missing = /* @__PURE__ */ new Map();
  for (const { name, purpose, optional } of credentials) {
    if (optional || host.env[name]?.trim()) continue;
    missing.set(name, (missing.get(name) ?? /* @__PURE__ */ new Set()).add(purpose));
  }
  if (missing.size === 0) return;
  const lines = [...missing].map(([name, uses]) => `  ${name}, for ${[...uses].join(" and ")}`);
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .PreflightError */ .wG(
    `Set these as environment variables, or as secrets of the workflow:
${lines.join("\n")}`
  );
}




/***/ })

};
