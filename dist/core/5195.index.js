export const id = 5195;
export const ids = [5195];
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

/***/ 66196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ readJsonLines),
/* harmony export */   MX: () => (/* binding */ CALL_LOG_DIR),
/* harmony export */   kN: () => (/* binding */ SITE_TOOL_LOG),
/* harmony export */   sS: () => (/* binding */ readCalls)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
// src/programs/lib/logs.ts


var CALL_LOG_DIR = "mcp-calls";
var SITE_TOOL_LOG = "site-tools.jsonl";
function readJsonLines(path) {
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8").split("\n").flatMap((line) => {
    if (!line.startsWith("{")) return [];
    try {
      return [JSON.parse(line)];
    } catch {
      return [];
    }
  });
}
function readCalls(agentDir) {
  const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(agentDir, CALL_LOG_DIR);
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir)) return null;
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir).filter((name) => name.endsWith(".jsonl")).flatMap((name) => callsIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name))).sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
function callsIn(path) {
  const server = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path, ".jsonl");
  const calls = /* @__PURE__ */ new Map();
  for (const line of readJsonLines(path)) {
    if (line.event === "call") {
      const started = { server, tool: String(line.tool), arguments: line.arguments, at: line.at };
      calls.set(line.id, { ...started, result: null, ok: null, durationMs: null });
      continue;
    }
    const call = calls.get(line.id);
    if (!call) continue;
    call.result = line.error ?? line.result ?? null;
    call.ok = line.error === void 0 && !line.result?.isError;
    call.durationMs = line.durationMs;
  }
  return [...calls.values()];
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

/***/ 4357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   Fk: () => (/* binding */ BUILD_SECONDS),
/* harmony export */   Xi: () => (/* binding */ configureTasks),
/* harmony export */   af: () => (/* binding */ tableAt),
/* harmony export */   bN: () => (/* binding */ writeTask),
/* harmony export */   om: () => (/* binding */ createPreparer),
/* harmony export */   un: () => (/* binding */ refuseSecrets)
/* harmony export */ });
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8680);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50598);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27395);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30535);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(76760);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3292);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(95637);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78474);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(606);









// src/prepare/write.ts




// src/programs/lib/task.ts
var ROOT = process.env.BENCH_ROOT ?? /^(.*)\/usr\/local\/bin\/[^/]+$/.exec(process.argv[1] ?? "")?.[1] ?? "";

// src/programs/lib/server-files.ts
function behindCallLog(server) {
  const { name, command, args = [] } = server;
  return { name, command: "mcp-call-log", args: ["--name", name, "--", command, ...args] };
}

// src/prepare/builder.ts


var STEP = "run";
var STEP_DIR = `steps/${STEP}`;
var TASK_FILES = ".bench-task";
var TaskBuilder = class {
  constructor(info) {
    this.info = info;
  }
  info;
  config = {};
  metadata = {};
  browser = {};
  facts = [];
  /** The instruction as the suite left it. */
  goal = "";
  /** Verifier files that the record keeps. */
  notes = [];
  servers = [];
  setupSteps = [];
  verifier;
  checks = [];
  credentials = [];
  baseDockerfile;
  /** Dockerfile text, or an install's name and its folder in the build context. */
  layers = [];
  /** By path in the task directory. */
  files = /* @__PURE__ */ new Map();
  paragraphs = [];
  get instruction() {
    return `${this.paragraphs.join("\n\n")}
`;
  }
  addInstructions(text) {
    if (text.trim()) this.paragraphs.push(text.trim());
  }
  addMcpServer(server) {
    this.checkName("MCP server", server.name, /^[\w-]+$/);
    if (this.servers.some(({ name }) => name === server.name)) {
      throw this.fault(`has two MCP servers named "${server.name}". Rename one`);
    }
    this.servers.push(server);
  }
  addSetupStep(script) {
    this.setupSteps.push(script);
  }
  setVerifier(script) {
    this.verifier = script;
  }
  addVerifierCheck(script) {
    this.checks.push(script);
  }
  passEnv(name, { to = "task", optional = false } = {}) {
    this.checkName("variable", name, /^[A-Za-z_]\w*$/);
    (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__/* .checkPassable */ .WF)(name, `Task "${this.info.id}"`);
    const section = tableAt(this.config, to === "task" ? "environment" : "verifier");
    tableAt(section, "env")[name] = optional ? `\${${name}:-}` : `\${${name}}`;
    this.credentials.push({ name, purpose: `the ${to}`, optional });
  }
  setBaseDockerfile(text) {
    this.baseDockerfile = text;
  }
  addDockerLayer(text) {
    this.layers.push(text);
  }
  install(name, script, files = {}) {
    this.checkName("install", name);
    const installs = this.layers.filter((layer) => typeof layer !== "string");
    if (installs.some((other) => other.name === name)) {
      throw this.fault(`installs "${name}" twice. Rename one`);
    }
    const folder = `installs/${String(installs.length + 1).padStart(2, "0")}-${name}`;
    this.layers.push({ name, folder });
    for (const [path, source] of Object.entries(files))
      this.add(`environment/${folder}`, path, source);
    this.add(`environment/${folder}`, ".install.sh", `set -euo pipefail
${script.trim()}
`);
  }
  addExecutable(name, source) {
    this.checkName("program", name);
    this.add("environment/bin", name, source, true);
  }
  addProgram(name, as = name) {
    this.addExecutable(as, { copy: [(0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_4__/* .bundleDir */ .g5)(), "programs", `${name}.cjs`].join("/") });
  }
  addEnvironmentFile(path, source) {
    this.add("environment", path, source);
  }
  addTaskFile(path, source) {
    this.add(`${STEP_DIR}/workdir/${TASK_FILES}`, path, source);
  }
  addWorkdirFile(path, source) {
    this.add(`${STEP_DIR}/workdir`, path, source);
  }
  addTestFile(path, source) {
    this.add(`${STEP_DIR}/tests`, path, source);
  }
  add(folder, path, source, executable = false) {
    const full = node_path__WEBPACK_IMPORTED_MODULE_9__.posix.join(folder, path);
    if (!`${full}/`.startsWith(`${folder}/`)) throw this.fault(`cannot have a file at "${path}"`);
    if (typeof source === "object" && "copy" in source && !(0,node_fs__WEBPACK_IMPORTED_MODULE_8__.existsSync)(source.copy)) {
      throw this.fault(`cannot copy ${source.copy}, which does not exist`);
    }
    this.files.set(full, { source, executable });
  }
  checkName(kind, name, rule = /^\w[\w.-]*$/) {
    if (!rule.test(name)) throw this.fault(`cannot have "${name}" as the name of a ${kind}`);
  }
  fault(text) {
    return new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`Task "${this.info.id}" ${text}.`);
  }
};
function tableAt(parent, key) {
  const found = parent[key];
  return (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .isTable */ .bI)(found) ? found : parent[key] = {};
}

// src/prepare/dockerfile.ts
var TOOLS = "/opt/bench/tools";
var SYSTEM_PACKAGES = `RUN command -v git && command -v curl && command -v rg \\
 || { apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git ripgrep \\
 && rm -rf /var/lib/apt/lists/*; }`;
function dockerfileOf(task, baseImage) {
  const layers = task.layers.map((layer) => {
    if (typeof layer === "string") return layer.trim();
    const dir = `${TOOLS}/${layer.name}`;
    const install = `BENCH_ROOT= BENCH_TOOLS=${TOOLS} bash .install.sh`;
    return `COPY ${layer.folder}/ ${dir}/
RUN cd ${dir} && ${install} && rm -rf ~/.npm`;
  });
  const base = task.baseDockerfile ? withNode(task.baseDockerfile, baseImage) : `FROM ${baseImage}
WORKDIR /app`;
  return `${[base, SYSTEM_PACKAGES, ...layers, "COPY bin/ /usr/local/bin/"].join("\n\n")}
`;
}
function withNode(dockerfile, baseImage) {
  return `${dockerfile.trim()}

USER root
RUN rm -rf /usr/local/bin/node /usr/local/lib/node_modules/npm
COPY --from=${baseImage} /usr/local/bin/node /usr/local/bin/node
COPY --from=${baseImage} /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN for name in npm npx; do ln -sf ../lib/node_modules/npm/bin/$name-cli.js /usr/local/bin/$name; done`;
}

// src/prepare/scripts.ts

var PREAMBLE = `#!/usr/bin/env bash
set -euo pipefail
export BENCH_ROOT="\${BENCH_ROOT:-}"
export BENCH_TOOLS="$BENCH_ROOT/opt/bench/tools" BENCH_TASK="$BENCH_ROOT/opt/bench/task"`;
function subshell(script) {
  return `(
${script.trim()}
)`;
}
function setupScript(task) {
  const moveTaskFiles = `mkdir -p "$BENCH_TASK"
if [ -d ${TASK_FILES} ]; then cp -R ${TASK_FILES}/. "$BENCH_TASK" && rm -rf ${TASK_FILES}; fi`;
  const probe = task.servers.length > 0 ? ["mcp-probe"] : [];
  return `${[PREAMBLE, moveTaskFiles, ...task.setupSteps.map(subshell), ...probe].join("\n\n")}
`;
}
function verifierScript(task) {
  const start = `# The agent could write here, so no reward that is already there counts.
mkdir -p "$BENCH_ROOT/logs/verifier"
rm -rf "$BENCH_ROOT"/logs/verifier/reward.{json,txt}

# A verifier may exit non-zero for a failed task. The checks run all the same.
set +e`;
  const verifier = subshell(`set -e
${task.verifier?.trim()}`);
  const checks = task.checks.map((script) => `bench-reward ${(0,shlex__WEBPACK_IMPORTED_MODULE_11__/* .quote */ .hD)(script.trim())}`);
  return `${[PREAMBLE, start, verifier, ...checks].join("\n\n")}
`;
}

// src/prepare/write.ts
var SCHEMA_VERSION = "1.4";
var BUILD_SECONDS = 1200;
function taskToml(task) {
  const config = {
    schema_version: SCHEMA_VERSION,
    ...structuredClone(task.config)
  };
  const site = task.info.site ? { site: task.info.site } : {};
  Object.assign(tableAt(config, "metadata"), site, task.metadata);
  tableAt(config, "agent").timeout_sec = task.info.timeLimitSeconds;
  const environment = tableAt(config, "environment");
  environment.build_timeout_sec ??= BUILD_SECONDS;
  const declared = environment.mcp_servers ?? [];
  const servers = [
    ...declared,
    ...task.servers.map((server) => ({ ...behindCallLog(server), transport: "stdio" }))
  ];
  if (servers.length > 0) environment.mcp_servers = servers;
  const [step] = config.steps ?? [];
  return (0,smol_toml__WEBPACK_IMPORTED_MODULE_10__/* .stringify */ .As)({ ...config, steps: [{ ...step, name: STEP }] });
}
function writeTask(task, dir, baseImage) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.rmSync)(dir, { recursive: true, force: true });
  const put = (path, source, executable = false) => {
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(dir, path);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.dirname)(target), { recursive: true });
    if (typeof source === "string" || source instanceof Uint8Array) (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.writeFileSync)(target, source);
    else
      (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.cpSync)(source.copy, target, {
        recursive: true,
        verbatimSymlinks: true,
        mode: node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.COPYFILE_FICLONE
      });
    if (executable) (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.chmodSync)(target, 493);
  };
  (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(dir, "environment/bin"), { recursive: true });
  for (const [path, { source, executable }] of task.files) put(path, source, executable);
  put("task.toml", taskToml(task));
  put("environment/Dockerfile", dockerfileOf(task, baseImage));
  put("environment/kernel-config.json", `${JSON.stringify(task.browser, null, 2)}
`);
  put(`${STEP_DIR}/instruction.md`, task.instruction);
  put(`${STEP_DIR}/workdir/setup.sh`, setupScript(task), true);
  put(`${STEP_DIR}/tests/test.sh`, verifierScript(task), true);
}

// src/plan/configure.ts



// src/plan/secrets.ts
var LOGIN_IN_URL = /:\/\/[^\s/:@"]+:[^\s/@"$]+@/;
async function secretsOf(host, planned) {
  const names = (await (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__/* .credentialsOf */ .YN)(host, planned)).map(({ name }) => name);
  return (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsIn */ .VY)(host.env, names);
}
function refuseSecrets(settings, secrets, what) {
  const text = JSON.stringify(settings);
  const holds = (secret) => text.includes(JSON.stringify(secret).slice(1, -1));
  if (!LOGIN_IN_URL.test(text) && !secrets.some(holds)) return;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(
    `${what} hold a secret, and plans are shared. Name its variable instead, or a Kernel proxy or profile by its id.`
  );
}

// src/plan/configure.ts
var CONFIGURATORS_AT_ONCE = 8;
var NO_ANSWER = { browser: {}, steering: null, provenance: {} };
async function configureTasks(host, selection, preparer) {
  const environment = (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_3__/* .environmentOf */ .p7)(selection.environment);
  const settings = {};
  const answers = /* @__PURE__ */ new Map();
  const secrets = await secretsOf(host, selection);
  const stop = new AbortController();
  (0,node_events__WEBPACK_IMPORTED_MODULE_12__.setMaxListeners)(CONFIGURATORS_AT_ONCE, stop.signal);
  const pairs = selection.arms.flatMap((arm) => selection.tasks.map((task) => ({ arm, task })));
  const settle = async ({ arm, task }) => {
    const draft = await preparer.generate(task.id);
    let answer = NO_ANSWER;
    if (arm.configurator) {
      const key = (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .qQ)([arm.configurator, arm.configuratorArgs, task.id], 32);
      const seen = { config: taskToml(draft), instruction: draft.instruction };
      const question = { taskId: task.id, task: seen, args: arm.configuratorArgs };
      const asked = answers.get(key) ?? (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__/* .askConfigurator */ .ji)(host, arm.configurator, question, stop.signal);
      answers.set(key, asked);
      answer = await asked;
    }
    const browser = { ...draft.browser, ...arm.browser, ...answer.browser };
    const source = `${arm.file}, on task "${task.id}"`;
    environment.checkSettings(browser, source);
    refuseSecrets(browser, secrets, `${source}: the browser settings`);
    return masked({ ...answer, browser }, secrets);
  };
  try {
    const settled = await (0,p_map__WEBPACK_IMPORTED_MODULE_13__/* ["default"] */ .Ay)(pairs, settle, { concurrency: CONFIGURATORS_AT_ONCE });
    pairs.forEach(({ arm, task }, index) => {
      (settings[arm.name] ??= {})[task.id] = settled[index] ?? NO_ANSWER;
    });
    return settings;
  } finally {
    stop.abort();
  }
}
function masked(settings, secrets) {
  const redactor = (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_1__/* .createRedactor */ .lY)({ secrets });
  const mask = (_key, value) => typeof value === "string" ? redactor.text(value) : value;
  return {
    browser: settings.browser,
    steering: settings.steering && redactor.text(settings.steering),
    provenance: JSON.parse(JSON.stringify(settings.provenance), mask)
  };
}

// src/prepare/preparer.ts
async function createPreparer(host, of) {
  const setting = { host, environment: of.environment, date: of.date };
  const suite = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .bindSuite */ .Ik)(setting, of.benchmark);
  const tasks = new Map((await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .listTasks */ .Vk)(suite)).map((task) => [task.id, task]));
  const arms = /* @__PURE__ */ new Map();
  for (const arm of of.arms) arms.set(arm.name, { arm, toolset: await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .bindToolset */ .Mt)(setting, arm) });
  async function generate(taskId) {
    const info = tasks.get(taskId);
    const fault = (text) => new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .shown */ .SP)(suite.dir)}: task "${taskId}" ${text}.`);
    if (!info) throw fault("was planned, but is gone. Restore it, or start a new run");
    const task = new TaskBuilder(info);
    await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .calling */ .X_)(
      suite,
      `generate() for "${taskId}"`,
      () => suite.plugin.generate(task, suite.context)
    );
    task.goal = task.instruction.trim();
    if (!task.goal) throw fault("has no instruction. Call task.addInstructions() in generate()");
    if (!task.verifier) throw fault("has no verifier. Call task.setVerifier() in generate()");
    return task;
  }
  async function draft(name, taskId, settings) {
    const found = arms.get(name);
    if (!found) throw new Error(`The plan has no arm ${name}`);
    const { arm, toolset } = found;
    const task = await generate(taskId);
    Object.assign(task.browser, settings.browser);
    (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__/* .installAgent */ .Zi)(task, arm, of.environment);
    await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .calling */ .X_)(
      toolset,
      `apply() to "${taskId}"`,
      () => toolset.plugin.apply(task, toolset.context)
    );
    (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__/* .addAgentLauncher */ .ly)(
      task,
      arm,
      task.servers.map((server) => server.name)
    );
    if (settings.steering) task.addInstructions(`## Site guidance

${settings.steering}`);
    task.notes = [...suite.plugin.notes ?? [], ...toolset.plugin.notes ?? []];
    if (task.checks.length > 0) task.addProgram("bench-reward");
    if (task.servers.length > 0) {
      task.addProgram("mcp-call-log");
      task.addProgram("mcp-probe");
      task.addTaskFile("mcp-servers.json", JSON.stringify(task.servers, null, 2));
    }
    return task;
  }
  return { suite, toolsets: [...arms.values()].map(({ toolset }) => toolset), generate, draft };
}




/***/ }),

/***/ 26473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareSelection: () => (/* reexport safe */ _chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_0__.A)
/* harmony export */ });
/* harmony import */ var _chunk_RGP43YP2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78157);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4357);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66196);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96879);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50598);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(6825);



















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
