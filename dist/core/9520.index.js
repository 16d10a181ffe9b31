export const id = 9520;
export const ids = [9520];
export const modules = {

/***/ 10031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ scoringOf)
/* harmony export */ });
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2224);


// src/catalog/scoring.ts
function scoringOf(suite, toolsets) {
  const checks = toolsets.flatMap((toolset) => toolset.checks ?? []);
  return {
    primaryScore: suite?.primaryScore ?? _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SCORING */ .cH.primaryScore,
    selfReported: suite?.selfReported ?? false,
    ...suite?.answer && { answer: suite.answer },
    columns: suite?.columns ?? _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SCORING */ .cH.columns,
    checks: [...new Map(checks.map((check) => [check.reward, check])).values()]
  };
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

/***/ 29520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ readPlan),
/* harmony export */   q: () => (/* binding */ createPlan)
/* harmony export */ });
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4357);
/* harmony import */ var _chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10031);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6277);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8680);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27395);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74337);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77598);









// src/plan/create.ts

function newRunId() {
  const time = (/* @__PURE__ */ new Date()).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  return `${time}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_8__.randomBytes)(2).toString("hex")}`;
}
function readPlan(path) {
  return (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .readStored */ .CL)(path, _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__/* .planSchema */ .Fu, _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAN */ .Ac);
}
async function createPlan(host, selection, preview, runId = newRunId()) {
  const { benchmark, environment, date, images, comparisons, attempts, skipped, limits } = selection;
  const secrets = await (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsOf */ .Fj)(host, selection);
  (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseSecrets */ .un)(benchmark.suiteArgs, secrets, `Benchmark ${benchmark.name}: the suite's args`);
  for (const { file, toolsetArgs, agentKwargs, configuratorArgs } of selection.arms) {
    (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseSecrets */ .un)([toolsetArgs, agentKwargs, configuratorArgs], secrets, `${file}: the args`);
  }
  const pinned = await pinRefs(host, selection);
  const preparer = await (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__/* .createPreparer */ .om)(host, { ...selection, arms: pinned });
  const settings = await (0,_chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_0__/* .configureTasks */ .Xi)(host, selection, preparer);
  const credentials = await (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_3__/* .credentialsOf */ .YN)(host, selection);
  const arms = [];
  for (const arm of pinned) {
    const inputs = [];
    for (const [task, settled] of Object.entries(settings[arm.name] ?? {})) {
      const draft = await preparer.draft(arm.name, task, settled);
      settled.instructionHash = (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_7__/* .hashOf */ .qQ)(draft.instruction);
      inputs.push([task, settled.browser, settled.instructionHash]);
      credentials.push(...draft.credentials);
    }
    const { name, refs, ...configuration } = arm;
    arms.push({ name, refs, ...configuration, configHash: (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_7__/* .hashOf */ .qQ)([configuration, inputs]) });
  }
  (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_3__/* .requireCredentials */ .uR)(host, credentials);
  const suite = preparer.suite.plugin;
  const tasks = preview.tasks;
  const identity = [runId, date, benchmark, environment, arms, tasks.map(({ id }) => id), attempts];
  const plan = {
    ..._chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAN */ .Ac,
    runId,
    id: (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_7__/* .hashOf */ .qQ)(identity, 16),
    createdAt: (/* @__PURE__ */ new Date()).toISOString(),
    date,
    benchmark,
    environment,
    images,
    scoring: (0,_chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_1__/* .scoringOf */ .f)(
      suite,
      preparer.toolsets.map((toolset) => toolset.plugin)
    ),
    redaction: suite.redaction ?? "default",
    secretNames: [...new Set(credentials.map(({ name }) => name))].sort(),
    arms,
    comparisons,
    tasks,
    attempts,
    skipped,
    settings,
    limits,
    wave: 1,
    slots: preview.slots,
    maxParallel: preview.maxParallel,
    shards: preview.shards
  };
  return (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .validate */ .tf)(_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__/* .planSchema */ .Fu, JSON.parse(JSON.stringify(plan)), `The plan of ${benchmark.name}`);
}
async function pinRefs(host, selection) {
  const commits = /* @__PURE__ */ new Map();
  const pin = async (selected) => {
    const { plugin, context } = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_5__/* .bindToolset */ .Mt)({ host, ...selection }, selected);
    const { file, ...arm } = selected;
    const refs = [];
    for (const { arg, repository } of plugin.refs?.(context.args) ?? []) {
      const ref = String(context.args[arg]);
      const key = `${repository} ${ref}`;
      const commit = commits.get(key) ?? await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveRef */ .qE)(host, repository, ref, `${file}: ${arg}`);
      commits.set(key, commit);
      refs.push({ arg, repository, ref, commit });
    }
    const pinnedArgs = Object.fromEntries(refs.map(({ arg, commit }) => [arg, commit]));
    return { ...arm, refs, toolsetArgs: { ...arm.toolsetArgs, ...pinnedArgs } };
  };
  const arms = [];
  for (const arm of selection.arms) arms.push(await pin(arm));
  return arms;
}




/***/ })

};
