export const id = 535;
export const ids = [535];
export const modules = {

/***/ 74337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bI: () => (/* binding */ isTable),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   fq: () => (/* binding */ order),
/* harmony export */   qQ: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
// src/util/hash.ts

function canonicalJson(value) {
  return JSON.stringify(
    value,
    (_key, item) => isTable(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => order(a, b))) : item
  );
}
function hashOf(value, digits = 8) {
  return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(canonicalJson(value)).digest("hex").slice(0, digits);
}
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function order(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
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




/***/ }),

/***/ 62972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ readStored),
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   D7: () => (/* binding */ readToml),
/* harmony export */   GF: () => (/* binding */ writeJson),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   vZ: () => (/* binding */ writeAtomic),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6825);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3292);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30238);




// src/util/validate.ts
function validate(schema, value, source, within = []) {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const lines = result.error.issues.flatMap(
    (issue) => explain(issue, schema, (path) => fieldName([...within, ...path]))
  );
  const more = lines.length > 10 ? [`and ${lines.length - 10} more`] : [];
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(
    [...lines.slice(0, 10), ...more].map((line) => `${source}: ${line}`).join("\n")
  );
}
function explain(issue, schema, name) {
  const field = name(issue.path) || "the top level";
  if (issue.code === "unrecognized_keys") {
    const valid = keysAt(schema, issue.path);
    return issue.keys.map(
      (key) => `unknown key "${name([...issue.path, key])}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .Z)(key, valid)}`
    );
  }
  if (issue.code === "invalid_value" && typeof issue.input === "string") {
    return [
      `${field} cannot be "${issue.input}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .Z)(issue.input, issue.values.map(String))}`
    ];
  }
  if (issue.code === "invalid_type") {
    const wanted = KINDS[issue.expected] ?? issue.expected;
    return issue.input === void 0 ? [`${field} is missing. Set it to ${wanted}.`] : [`${field} must be ${wanted}, not ${JSON.stringify(issue.input).slice(0, 60)}.`];
  }
  return [`${field}: ${issue.message}`];
}
var KINDS = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a table",
  record: "a table"
};
function fieldName(path) {
  return path.map((part) => typeof part === "number" ? `[${part}]` : `.${String(part)}`).join("").replace(/^\./, "");
}
function keysAt(schema, path) {
  if (!schema) return [];
  const def = schema.def;
  const wrapped = def.options ?? [def.innerType, def.in, def.out].filter(Boolean);
  if (wrapped.length > 0) return [...new Set(wrapped.flatMap((inner) => keysAt(inner, path)))];
  const [head, ...rest] = path;
  if (head === void 0) return Object.keys(def.shape ?? {});
  return keysAt(def.shape?.[head] ?? def.element ?? def.valueType, rest);
}

// src/util/files.ts




var MIB = 1024 * 1024;
var MAX_INPUT_BYTES = 4 * MIB;
function shown(path) {
  const short = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.relative)(process.cwd(), path);
  return short && !short.startsWith("..") && !(0,node_path__WEBPACK_IMPORTED_MODULE_4__.isAbsolute)(short) ? short : path;
}
function readText(path, maxBytes = MAX_INPUT_BYTES) {
  const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.statSync)(path, { throwIfNoEntry: false });
  if (!stats) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: no such file. Check the path.`);
  if (stats.isDirectory()) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is a folder. Name a file.`);
  if (stats.size > maxBytes) {
    const size = `${(stats.size / MIB).toFixed(1)} MiB, over the limit of ${maxBytes / MIB} MiB`;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is ${size}. Check that it is the right file.`);
  }
  const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(path);
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is not valid UTF-8. Save it again as UTF-8.`);
  }
}
var LOOKALIKES = [
  [/^\s*```/, "has a Markdown code fence; remove it. "],
  [/[“”‘’]/, "has curly quotes; type straight ones. "],
  [/[\u00a0\u200b\u202f]/, "has a no-break or invisible space; type a plain one. "]
];
function readToml(path, schema) {
  const text = readText(path);
  try {
    return validate(schema, (0,smol_toml__WEBPACK_IMPORTED_MODULE_5__/* .parse */ .qg)(text), shown(path));
  } catch (error) {
    if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_5__/* .TomlError */ .zx)) throw error;
    const line = text.split("\n")[error.line - 1] ?? "";
    const hint = LOOKALIKES.find(([pattern]) => pattern.test(line))?.[1] ?? "";
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}, line ${error.line}: ${hint}${error.message.trimEnd()}`);
  }
}
var JSON_SLIPS = [
  [/^\s*$/, "It is empty."],
  [/^\s*```/, "Remove the Markdown code fence."],
  [/^[ \t]*(\/\/|#)/m, "Remove the comment."],
  [/,\s*[}\]]\s*$/, "Remove the last comma."],
  [/:\s*-?(NaN|Infinity)\b/, "Give a number in place of NaN or Infinity."]
];
function readJson(path, maxBytes = MAX_INPUT_BYTES) {
  const text = readText(path, maxBytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position \d+/.exec((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))?.[0];
    const where = position ? ` (${position})` : "";
    const fix = JSON_SLIPS.find(([pattern]) => pattern.test(text))?.[1] ?? "Repair or replace it.";
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is not valid JSON${where}. ${fix}`);
  }
}
function readStored(path, schema, expected) {
  const value = readJson(path, 256 * MIB);
  if (!(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__/* .isTable */ .bI)(value) || value.format !== expected.format) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(`${shown(path)}: is not a ${expected.format} file. Check the path.`);
  }
  if (typeof value.version === "number" && value.version > expected.version) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(
      `${shown(path)}: has format version ${value.version}, and this release reads up to ${expected.version}. Upgrade Kernel Benchmarks.`
    );
  }
  return validate(schema, value, shown(path));
}
function writeAtomic(path, text) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path), { recursive: true });
  write_file_atomic__WEBPACK_IMPORTED_MODULE_6__.sync(path, text);
}
function writeJson(path, value) {
  writeAtomic(path, `${JSON.stringify(value, null, 2)}
`);
}




/***/ }),

/***/ 13528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aY: () => (/* binding */ findOnPath),
/* harmony export */   gf: () => (/* binding */ childEnv),
/* harmony export */   hV: () => (/* binding */ findPythonEnv),
/* harmony export */   hn: () => (/* binding */ cachedFolder),
/* harmony export */   mB: () => (/* binding */ runProgram),
/* harmony export */   vJ: () => (/* binding */ ensureCached),
/* harmony export */   wp: () => (/* binding */ ensurePythonEnv)
/* harmony export */ });
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69818);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83648);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66085);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11189);




// src/util/cache.ts



var READY = ".bench-ready";
function cachedFolder(env, name, needs = READY) {
  const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__/* .cacheDir */ .e8)(env), name);
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, READY)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, needs)) ? dir : void 0;
}
async function ensureCached(env, name, fill, needs) {
  const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__/* .cacheDir */ .e8)(env), name);
  if (cachedFolder(env, name, needs)) return dir;
  (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(dir), { recursive: true });
  const retries = { retries: 3600, factor: 1, minTimeout: 500 };
  const release = await (0,proper_lockfile__WEBPACK_IMPORTED_MODULE_5__.lock)(dir, { realpath: false, stale: 6e4, retries });
  try {
    if (cachedFolder(env, name, needs)) return dir;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(dir, { recursive: true, force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)(dir);
    await fill(dir);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, READY), "");
    return dir;
  } finally {
    await release();
  }
}

// src/util/process.ts

var SYSTEM_VARIABLES = /^(PATH|HOME|USER|LANG|LC_ALL|TZ|TMPDIR|XDG_CACHE_HOME|PYENV_ROOT|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|NODE_EXTRA_CA_CERTS|GIT_SSL_CAINFO|PIP_(CERT|INDEX_URL)|UV_(DEFAULT_INDEX|INDEX_URL|CACHE_DIR|NATIVE_TLS)|NPM_CONFIG_(REGISTRY|CACHE|CAFILE))$/i;
function childEnv(env, names = []) {
  const allowed = (name) => SYSTEM_VARIABLES.test(name) || names.includes(name);
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => value && allowed(name) ? [[name, value]] : [])
  );
}
async function runProgram(file, args, { env, cwd, input = "", timeoutSeconds = 600 }) {
  const timeout = timeoutSeconds * 1e3;
  const result = await (0,execa__WEBPACK_IMPORTED_MODULE_6__/* .execa */ .Ho)(file, args, {
    env,
    extendEnv: false,
    cwd,
    input,
    timeout,
    reject: false
  });
  if (!result.failed) return result.stdout;
  const command = [file, ...args.slice(0, 2)].join(" ").split("\n")[0];
  if (result.code === "ENOENT") throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .PreflightError */ .wG(`${file} was not found. Install it.`);
  const how = result.timedOut ? `took over ${timeoutSeconds} s` : "failed";
  const said = (result.stderr || result.stdout || result.shortMessage || "").trim();
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .PreflightError */ .wG(`${command} ${how}:
${said.split("\n").slice(-15).join("\n")}`);
}

// src/harbor/toolchain.ts



var UV_VERSION = "0.13.15";
var PYTHON = ">=3.12";
function findOnPath(env, ...names) {
  const found = names.map((name) => which__WEBPACK_IMPORTED_MODULE_7__.sync(name, { nothrow: true, path: env.PATH ?? "" }));
  return found.find((path) => path !== null);
}
function venvName(name, lockFile) {
  return `python/${name}-${(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)((0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(lockFile, "utf8"))}`;
}
function findPythonEnv(env, name, lockFile) {
  return cachedFolder(env, venvName(name, lockFile), "bin/python");
}
function ensurePythonEnv(host, name, lockFile) {
  const fill = async (dir) => {
    host.log.info(`Installing ${name} in ${dir} (first use only)`);
    const uv = await ensureUv(host);
    const env = {
      ...childEnv(host.env),
      UV_PYTHON_INSTALL_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__/* .cacheDir */ .e8)(host.env), "pythons")
    };
    const python = await ensurePython(host, uv, env);
    await runProgram(uv, ["venv", "--quiet", "--no-project", "--python", python, dir], { env });
    const install = ["pip", "install", "--quiet", "--no-config", "--compile-bytecode", "--no-deps"];
    await runProgram(uv, [...install, "--python", dir, "--requirement", lockFile], { env });
  };
  return ensureCached(host.env, venvName(name, lockFile), fill, "bin/python");
}
async function ensureUv(host) {
  const installed = findOnPath(host.env, "uv");
  if (installed) return installed;
  const env = childEnv(host.env);
  const dir = await ensureCached(
    host.env,
    `uv-${UV_VERSION}`,
    (target) => firstThatWorks("uv", "Install it, so that `uv` is on PATH.", [
      async () => {
        const pip = ["-m", "pip", "install", "--quiet", "--target", target, `uv==${UV_VERSION}`];
        await runProgram("python3", pip, { env });
      },
      async () => {
        const url = `https://astral.sh/uv/${UV_VERSION}/install.sh`;
        const input = await runProgram("curl", ["-fsSL", url], { env });
        await runProgram("sh", [], {
          input,
          env: { ...env, UV_UNMANAGED_INSTALL: `${target}/bin` }
        });
      }
    ])
  );
  return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, "bin/uv");
}
function ensurePython(host, uv, env) {
  const find = (request, path = env.PATH) => runProgram(uv, ["python", "find", "--no-project", "--system", request], {
    env: { ...env, PATH: path ?? "" }
  });
  if (host.env.BENCH_PYTHON) return find(host.env.BENCH_PYTHON);
  return firstThatWorks("Python 3.12 or newer", "Install it, or set BENCH_PYTHON to its path.", [
    () => find(PYTHON, [env.PATH, ...pyenvFolders(host.env)].join(":")),
    async () => {
      await runProgram(uv, ["python", "install", "--no-bin", "3.12"], { env });
      return find(PYTHON);
    },
    async () => {
      const dir = await ensureCached(host.env, "pythons/conda-3.12", async (target) => {
        const create = ["create", "-yq", "-p", `${target}/env`, "-c", "conda-forge", "python=3.12"];
        await runProgram("micromamba", create, { env });
      });
      return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, "env/bin/python");
    }
  ]);
}
function pyenvFolders(env) {
  const versions = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(env.PYENV_ROOT ?? (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(env.HOME ?? "", ".pyenv"), "versions");
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(versions)) return [];
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readdirSync)(versions).map((version) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(versions, version, "bin"));
}
async function firstThatWorks(what, fix, ways) {
  const failures = [];
  for (const way of ways) {
    try {
      return await way();
    } catch (error) {
      failures.push((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error));
    }
  }
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .PreflightError */ .wG(`Cannot find or install ${what}. ${fix}
${failures.join("\n")}`);
}




/***/ }),

/***/ 30535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UI: () => (/* binding */ sweepBrowsers),
/* harmony export */   k2: () => (/* binding */ findChromium),
/* harmony export */   p7: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13528);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76760);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77598);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(48161);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(74995);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(55156);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(21916);






// src/harbor/chromium.ts


var NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
var MAC_APPS = ["Chromium", "Google Chrome"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`
);
var PLAYWRIGHT = "playwright-core@1.64.1";
function findChromium(env) {
  if (env.BENCH_CHROMIUM) {
    const chosen = (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .findOnPath */ .aY)(env, env.BENCH_CHROMIUM);
    if (chosen) return chosen;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .PreflightError */ .wG(
      `BENCH_CHROMIUM is "${env.BENCH_CHROMIUM}", which is not a program. Correct or unset it.`
    );
  }
  const downloaded = (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .cachedFolder */ .hn)(env, "chromium");
  return (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .findOnPath */ .aY)(env, ...NAMES) ?? MAC_APPS.find(node_fs__WEBPACK_IMPORTED_MODULE_5__.existsSync) ?? (downloaded && `${downloaded}/browser`);
}
async function ensureChromium(host) {
  const found = findChromium(host.env);
  if (found) return found;
  host.log.info("Installing Chromium (first use only)");
  try {
    return await fromApt(host) ?? await fromPlaywright(host);
  } catch (error) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .PreflightError */ .wG(
      "Cannot install Chromium. Install it or Chrome, or set BENCH_CHROMIUM to its path.\n" + (0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)
    );
  }
}
async function fromApt(host) {
  if (process.getuid?.() !== 0 || !(0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .findOnPath */ .aY)(host.env, "apt-get")) return void 0;
  const env = { ...(0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .childEnv */ .gf)(host.env), DEBIAN_FRONTEND: "noninteractive" };
  const script = "apt-get update -qq && apt-get install -yqq --no-install-recommends chromium";
  return (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .runProgram */ .mB)("sh", ["-c", script], { env }).then(
    () => findChromium(host.env),
    () => void 0
  );
}
async function fromPlaywright(host) {
  const script = `
    npm install --prefix . --loglevel=error ${PLAYWRIGHT}
    node_modules/.bin/playwright-core install --no-shell chromium
    ln -s "$(node -p 'require("playwright-core").chromium.executablePath()')" browser`;
  const dir = await (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .ensureCached */ .vJ)(host.env, "chromium", async (cwd) => {
    const env = { ...(0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .childEnv */ .gf)(host.env), PLAYWRIGHT_BROWSERS_PATH: (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(cwd, "browsers") };
    await (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .runProgram */ .mB)("sh", ["-ec", script], { cwd, env });
  });
  return `${dir}/browser`;
}

// src/kernel/sweep.ts


// src/kernel/client.ts
async function kernelClient(env) {
  const apiKey = env.KERNEL_API_KEY?.trim();
  if (!apiKey) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .PreflightError */ .wG("KERNEL_API_KEY is not set. Set it to a key of your Kernel project.");
  }
  const { Kernel } = await __webpack_require__.e(/* import() */ 3619).then(__webpack_require__.bind(__webpack_require__, 73619));
  const baseURL = env.KERNEL_BASE_URL?.trim() || null;
  return new Kernel({ apiKey, baseURL, maxRetries: 4, timeout: 2e4, logLevel: "off" });
}
function statusOf(error) {
  return error.status;
}
function explained(error, doing) {
  const status = statusOf(error);
  const fix = status === 401 || status === 403 ? "Kernel refused KERNEL_API_KEY. Set it to a live key of your Kernel project." : status === void 0 ? "Check the network, and KERNEL_BASE_URL if you set it." : "Try again later.";
  return new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .PreflightError */ .wG(`Cannot ${doing}: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}
${fix}`, { cause: error });
}

// src/kernel/sweep.ts
async function sweepBrowsers(host, { runId, shard }) {
  if (!runId || shard === "") throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz("A run or shard id is empty. Give the id.");
  const client = await kernelClient(host.env);
  const tags = { bench_run: runId, ...shard && { bench_shard: shard } };
  const ids = await findTagged(client, tags).catch((error) => {
    throw explained(error, `list the browsers of run ${runId}`);
  });
  const failures = [];
  let deleted = 0;
  const remove = async (id) => {
    try {
      await client.browsers.deleteByID(id);
      deleted++;
    } catch (error) {
      if (statusOf(error) !== 404) failures.push(error);
    }
  };
  await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(ids, remove, { concurrency: 16 });
  if (failures.length === 0) return deleted;
  throw explained(failures[0], `delete ${failures.length} of the browsers of run ${runId}`);
}
async function findTagged(client, tags) {
  const ids = /* @__PURE__ */ new Set();
  for await (const browser of client.browsers.list({ tags, limit: 100 })) {
    const ours = Object.entries(tags).every(([key, value]) => browser.tags?.[key] === value);
    if (ours) ids.add(browser.session_id);
  }
  return ids;
}

// src/kernel/images.ts





var REPOSITORY = /^[a-z0-9][a-z0-9.-]*(:\d+)?(\/[a-z0-9][a-z0-9._-]*)+$/;
var LOOPBACK = /^(localhost|127\.0\.0\.1)[:/]/;
var DOCKER_VARIABLES = ["HOST", "CONTEXT", "CONFIG", "CERT_PATH", "TLS_VERIFY"].map(
  (name) => `DOCKER_${name}`
);
var BUILD_SECONDS = 3600;
function imageName(registry, taskDir) {
  if (!REPOSITORY.test(registry)) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(
      `--registry cannot be "${registry}". Name a repository in lower case, with no scheme or tag, such as ghcr.io/acme/bench-tasks.`
    );
  }
  const context = (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(taskDir, "environment");
  const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readdirSync)(context, { recursive: true, encoding: "utf8" }).filter((name) => name !== "kernel-config.json").sort(_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_3__/* .order */ .fq).map((name) => [name, fingerprint((0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(context, name))]);
  return `${registry}:${(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .qQ)(files, 24)}`;
}
function fingerprint(path) {
  const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.lstatSync)(path);
  if (stats.isDirectory()) return ["folder"];
  if (stats.isSymbolicLink()) return ["link", (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readlinkSync)(path)];
  const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_8__.createHash)("sha256").update((0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readFileSync)(path)).digest("hex");
  return [stats.mode & 64 ? "program" : "file", digest];
}
async function pushImages(host, registry, taskDirs) {
  const images = new Map(taskDirs.map((dir) => [imageName(registry, dir), dir]));
  const env = (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .childEnv */ .gf)(host.env, DOCKER_VARIABLES);
  const configDir = (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_9__.tmpdir)(), "bench-docker-"));
  try {
    const signedIn = await withLogin(host.env, registry, env, configDir);
    for (const [image, taskDir] of images) {
      if (await isPushed(image, signedIn)) {
        host.log.info(`Image ${image} is already in the registry`);
        continue;
      }
      host.log.info(`Building and pushing ${image}`);
      const build = ["build", "--platform=linux/amd64", `--tag=${image}`];
      const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(taskDir, "environment");
      await (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .runProgram */ .mB)("docker", [...build, "."], { env, cwd, timeoutSeconds: BUILD_SECONDS });
      await push(image, signedIn);
    }
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_5__.rmSync)(configDir, { recursive: true, force: true });
  }
}
async function withLogin(hostEnv, registry, env, configDir) {
  const login = hostEnv.BENCH_REGISTRY_AUTH?.trim();
  if (!login) return env;
  if (!login.includes(":")) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz("BENCH_REGISTRY_AUTH has no colon. Set it to USER:PASSWORD.");
  }
  const auth = Buffer.from(login).toString("base64");
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_2__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_6__.join)(configDir, "config.json"), { auths: { [loginServer(registry)]: { auth } } });
  const inspect = ["context", "inspect", "--format={{.Endpoints.docker.Host}}"];
  const engine = await (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .runProgram */ .mB)("docker", inspect, { env });
  const { DOCKER_CONTEXT, ...rest } = env;
  return { ...rest, DOCKER_HOST: engine, DOCKER_CONFIG: configDir };
}
function loginServer(registry) {
  const [first = ""] = registry.split("/");
  const isHub = first === "docker.io" || !/[.:]|^localhost$/.test(first);
  return isHub ? "https://index.docker.io/v1/" : first;
}
function isPushed(image, env) {
  const plainHttp = LOOPBACK.test(image) ? ["--insecure"] : [];
  return (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .runProgram */ .mB)("docker", ["manifest", "inspect", ...plainHttp, image], { env }).then(
    () => true,
    () => false
  );
}
async function push(image, env) {
  const options = { env, timeoutSeconds: BUILD_SECONDS };
  try {
    await (0,p_retry__WEBPACK_IMPORTED_MODULE_10__/* ["default"] */ .Ay)(() => (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_0__/* .runProgram */ .mB)("docker", ["push", "--quiet", image], options), { retries: 2 });
  } catch (error) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .PreflightError */ .wG(
      `${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}
If the registry needs a login, set BENCH_REGISTRY_AUTH to USER:PASSWORD.`
    );
  }
}

// src/kernel/preflight.ts

var scope = zod__WEBPACK_IMPORTED_MODULE_11__.object({ project_id: zod__WEBPACK_IMPORTED_MODULE_11__.string().nullish() });
var contextSchema = zod__WEBPACK_IMPORTED_MODULE_11__.object({
  authorization: zod__WEBPACK_IMPORTED_MODULE_11__.object({ credential_scope: scope, effective_scope: scope })
});
var count = zod__WEBPACK_IMPORTED_MODULE_11__.number().nullish();
var limitsSchema = zod__WEBPACK_IMPORTED_MODULE_11__.object({
  max_concurrent_sessions: count,
  default_project_max_concurrent_sessions: count,
  concurrent_sessions_available: count
});
var entitlementsSchema = zod__WEBPACK_IMPORTED_MODULE_11__.object({
  limits: zod__WEBPACK_IMPORTED_MODULE_11__.object({ max_concurrent_browsers: count }).optional(),
  features: zod__WEBPACK_IMPORTED_MODULE_11__.object({ file_io: zod__WEBPACK_IMPORTED_MODULE_11__.object({ enabled: zod__WEBPACK_IMPORTED_MODULE_11__.boolean() }).optional() }).optional()
});
async function preflight(host, browsers) {
  const client = await kernelClient(host.env);
  const project = await projectOfKey(client);
  const [org, own, entitlements] = await Promise.all([
    readIfAllowed(client, "/org/limits", limitsSchema),
    readIfAllowed(client, `/org/projects/${encodeURIComponent(project)}/limits`, limitsSchema),
    readIfAllowed(client, "/org/entitlements", entitlementsSchema)
  ]);
  if (entitlements?.features?.file_io?.enabled === false) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .PreflightError */ .wG(
      "Your Kernel plan has no file I/O, which trials need to move files in and out of the browser's VM. Change to a plan that has it."
    );
  }
  const limits = [
    org?.max_concurrent_sessions ?? entitlements?.limits?.max_concurrent_browsers,
    own && (own.max_concurrent_sessions ?? org?.default_project_max_concurrent_sessions)
  ].filter((limit) => typeof limit === "number");
  const fit = checkFit(browsers, limits);
  const free = org?.concurrent_sessions_available;
  if (typeof free === "number" && free < browsers) {
    host.log.warn(
      `Kernel has room for ${free} more browsers now, and this run uses up to ${browsers}. Trials will wait for a free one.`
    );
  }
  return ["KERNEL_API_KEY is scoped to one project", fit];
}
async function projectOfKey(client) {
  const reply = await client.get("/auth/context").catch((error) => {
    throw explained(error, "check KERNEL_API_KEY");
  });
  const scopes = contextSchema.safeParse(reply).data?.authorization;
  if (!scopes) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .PreflightError */ .wG(
      `${client.baseURL} did not answer as Kernel's API does. Correct or unset KERNEL_BASE_URL.`
    );
  }
  const project = scopes.credential_scope.project_id;
  if (project && project === scopes.effective_scope.project_id) return project;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .PreflightError */ .wG(
    "KERNEL_API_KEY is not scoped to one project. Agents can read this key, so it must not reach your whole organization. Create a project for benchmarks, and use a key scoped to it."
  );
}
async function readIfAllowed(client, path, schema) {
  const reply = await client.get(path, { maxRetries: 1 }).catch(() => void 0);
  return schema.safeParse(reply).data;
}
function checkFit(browsers, limits) {
  if (limits.length === 0) return "Kernel does not show this key its limit on browsers at once";
  const limit = Math.min(...limits);
  if (browsers <= limit) return `Browsers at once: ${browsers} of the ${limit} that Kernel allows`;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .PreflightError */ .wG(
    `This run needs ${browsers} browsers at once, and your Kernel account allows ${limit}. Pass --max-browsers ${limit}, or lower --concurrency.`
  );
}

// src/kernel/settings.ts


var table = zod__WEBPACK_IMPORTED_MODULE_11__.record(zod__WEBPACK_IMPORTED_MODULE_11__.string(), zod__WEBPACK_IMPORTED_MODULE_11__.unknown());
var positive = zod__WEBPACK_IMPORTED_MODULE_11__.int().positive();
var settingsSchema = zod__WEBPACK_IMPORTED_MODULE_11__.looseObject({
  chrome_policy: table,
  extensions: zod__WEBPACK_IMPORTED_MODULE_11__.array(table),
  gpu: zod__WEBPACK_IMPORTED_MODULE_11__.boolean(),
  headless: zod__WEBPACK_IMPORTED_MODULE_11__.boolean(),
  kiosk_mode: zod__WEBPACK_IMPORTED_MODULE_11__.boolean(),
  location: table,
  memory: zod__WEBPACK_IMPORTED_MODULE_11__["enum"](["8GiB", "16GiB"]),
  name: zod__WEBPACK_IMPORTED_MODULE_11__.string(),
  network: table,
  profile: table,
  proxy: table,
  proxy_id: zod__WEBPACK_IMPORTED_MODULE_11__.string(),
  region: zod__WEBPACK_IMPORTED_MODULE_11__.string(),
  start_url: zod__WEBPACK_IMPORTED_MODULE_11__.string(),
  stealth: zod__WEBPACK_IMPORTED_MODULE_11__.boolean(),
  tags: zod__WEBPACK_IMPORTED_MODULE_11__.record(zod__WEBPACK_IMPORTED_MODULE_11__.string(), zod__WEBPACK_IMPORTED_MODULE_11__.string()),
  telemetry: table,
  timeout_seconds: zod__WEBPACK_IMPORTED_MODULE_11__.int().min(10).max(259200),
  vaults: zod__WEBPACK_IMPORTED_MODULE_11__.array(table),
  video_memory: zod__WEBPACK_IMPORTED_MODULE_11__.string(),
  viewport: zod__WEBPACK_IMPORTED_MODULE_11__.looseObject({ width: positive, height: positive })
}).partial();
var MAX_TAGS = 48;
function checkSettings(browser, source) {
  const settings = (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .tf)(settingsSchema, browser, source, ["browser", "config"]);
  const faults = [
    ...Object.keys(settings).map(misspelling),
    settings.headless && "headless cannot be true: tasks run in a headful browser's VM. Remove it.",
    settings.proxy && settings.proxy_id && "proxy_id cannot be set beside proxy. Keep proxy.",
    settings.gpu && settings.memory && "memory cannot be set for a GPU browser. Remove it.",
    Object.keys(settings.tags ?? {}).length > MAX_TAGS && `tags can hold ${MAX_TAGS} at most.`
  ].filter(Boolean);
  if (faults.length === 0) return;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(faults.map((fault) => `${source}: browser.config.${fault}`).join("\n"));
}
function misspelling(key) {
  const known = Object.keys(settingsSchema.shape);
  if (known.includes(key)) return void 0;
  const meant = known.find((name) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_12__/* .distance */ .Io)(name, key.toLowerCase()) <= (key.length > 5 ? 2 : 1));
  return meant && `${key} is not a Kernel setting. Did you mean "${meant}"?`;
}
var USD_PER_GIB_SECOND = 166667e-10;
var USD_PER_GPU_SECOND = 8000016e-10;
function usdPerSecond(browser) {
  if (browser.gpu === true) return USD_PER_GPU_SECOND;
  return USD_PER_GIB_SECOND * (browser.memory === "16GiB" ? 16 : 8);
}

// src/kernel/environment.ts
var kernelEnvironment = {
  credentials: [
    { name: "KERNEL_API_KEY", purpose: "Kernel browsers" },
    { name: "KERNEL_BASE_URL", purpose: "another address of Kernel's API", optional: true },
    { name: "BENCH_REGISTRY_AUTH", purpose: "a private image registry", optional: true }
  ],
  // Generous guesses, not limits: Harbor and the watchdog hold those.
  overheadSeconds: ({ images }) => images.registry ? 240 : 600,
  usdPerSecond,
  checkSettings,
  preflight,
  async beforeRun(host, { images }, taskDirs) {
    if (images.registry) await pushImages(host, images.registry, taskDirs);
  },
  async open(_host, { plan, runId, shard, taskDirs }) {
    const { registry } = plan.images;
    const images = new Map(taskDirs.map((dir) => [dir, registry && imageName(registry, dir)]));
    return (taskDir) => ({
      import_path: "bench_harbor.kernel_env:KernelBrowserEnvironment",
      kwargs: {
        run_id: runId,
        shard,
        creates_per_minute: plan.limits.createsPerMinute / plan.maxParallel,
        image: images.get(taskDir) ?? null
      }
    });
  },
  sweep: sweepBrowsers
};

// src/run/local.ts
var localEnvironment = {
  credentials: [],
  overheadSeconds: () => 15,
  usdPerSecond: () => 0,
  // Chromium takes the viewport. Other settings belong to Kernel, and do no harm here.
  checkSettings() {
  },
  preflight: async (host) => [`Chromium is ${await ensureChromium(host)}`],
  async open(host) {
    const kwargs = {
      chromium: await ensureChromium(host),
      node: process.execPath,
      cache_dir: (0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_1__/* .cacheDir */ .e8)(host.env),
      root: host.env.BENCH_LOCAL_ROOT || null
    };
    return () => ({ import_path: "bench_harbor.local_env:LocalEnvironment", kwargs });
  },
  // A trial's processes end with the bridge, however it ends, so none is ever left.
  sweep: () => Promise.resolve(0)
};

// src/run/environments.ts
function environmentOf(name) {
  return name === "kernel" ? kernelEnvironment : localEnvironment;
}




/***/ })

};
