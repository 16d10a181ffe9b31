export const id = 2752;
export const ids = [2752];
export const modules = {

/***/ 72752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCatalog: () => (/* reexport safe */ _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_0__.O_)
/* harmony export */ });
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6825);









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

/***/ 69818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zl: () => (/* binding */ packageRoot),
/* harmony export */   e8: () => (/* binding */ cacheDir),
/* harmony export */   g5: () => (/* binding */ bundleDir)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);
// src/util/paths.ts




function bundleDir() {
  const here = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url));
  if ((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(here) === "core") return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(here);
  const isBundle = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)([here, "bench.js"].join("/"));
  return isBundle ? here : [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(here)), ".build"].join("/");
}
function packageRoot() {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(bundleDir());
}
function cacheDir(env) {
  if (env.BENCH_CACHE_DIR) return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(env.BENCH_CACHE_DIR);
  return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".cache"), "kernel-benchmarks");
}




/***/ })

};
