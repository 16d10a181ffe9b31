export const id = 6052;
export const ids = [6052];
export const modules = {

/***/ 66418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ inert)
/* harmony export */ });
// src/util/text.ts
function inert(text) {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "").replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}




/***/ }),

/***/ 31079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   LR: () => (/* binding */ BenchError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   dz: () => (/* binding */ InputError),
/* harmony export */   iU: () => (/* binding */ isUserError),
/* harmony export */   wG: () => (/* binding */ PreflightError)
/* harmony export */ });
// src/errors.ts
var BenchError = class extends Error {
  constructor(message, options) {
    super(message, options);
    this.name = new.target.name;
  }
};
var InputError = class extends BenchError {
};
var PreflightError = class extends BenchError {
};
var EXIT = { done: 0, gateFailed: 1, badInput: 2, incomplete: 3 };
var BAD_PATH = ["ENOENT", "ENOTDIR", "EISDIR", "EEXIST", "EACCES", "EROFS", "ENAMETOOLONG"];
function isUserError(error) {
  if (!(error instanceof Error)) return false;
  const { code = "", path } = error;
  return error instanceof BenchError || path !== void 0 && BAD_PATH.includes(code);
}
function exitCodeOf(error) {
  return isUserError(error) ? EXIT.badInput : EXIT.incomplete;
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}




/***/ }),

/***/ 32511:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ DEFAULT_JUDGE_MODEL)
/* harmony export */ });
// src/judge/default-model.ts
var DEFAULT_JUDGE_MODEL = "anthropic/claude-sonnet-5-5";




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

/***/ 36052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _chunk_ALA52XLM_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66418);
/* harmony import */ var _chunk_N4Q7LMRL_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32511);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50598);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94553);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48179);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);






// src/cli/main.ts


// src/cli/program.ts


// src/cli/context.ts
function collect(value, earlier = []) {
  return [...earlier, value];
}

// src/cli/flags.ts
function addFlags(command, flags) {
  for (const { name, value, description, repeatable } of flags) {
    const spelled = value ? `--${name} <${value}>` : `--${name}`;
    if (repeatable) command.option(spelled, `${description}; repeatable`, collect);
    else if (value?.includes(",")) command.option(spelled, description, collect);
    else command.option(spelled, description);
  }
  return command;
}
async function runOptionsOf(command) {
  const { parseRunOptions } = await __webpack_require__.e(/* import() */ 2408).then(__webpack_require__.bind(__webpack_require__, 82408));
  return parseRunOptions((name) => {
    const option = command.options.find(({ long }) => long === `--${name}`);
    const value = option && command.getOptionValue(option.attributeName());
    return value === void 0 ? void 0 : [value].flat().join("\n");
  });
}

// src/cli/commands/doctor.ts
var register = (program, { host, print }) => {
  const command = program.command("doctor").description("Check tools, and a benchmark's files and credentials; spends nothing").argument("[benchmark]").option("--live", "Also create one Kernel browser, run a container in it and delete it (paid)");
  addFlags(command, _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_1__/* .RUN_FLAGS */ .WB).action(
    async (benchmark, { live }, self) => {
      const { examine } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(4696), __webpack_require__.e(606), __webpack_require__.e(535), __webpack_require__.e(8680), __webpack_require__.e(7261)]).then(__webpack_require__.bind(__webpack_require__, 95379));
      const healthy = await examine(host, { benchmark, live }, await runOptionsOf(self), print);
      if (!healthy) process.exitCode = _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.badInput;
    }
  );
};

// src/cli/commands/export.ts
var register2 = (program, { host, print }) => {
  program.command("export").description("Write redacted records: exactly what would be uploaded").argument("[run]", "a run id, or a run's folder").option("--arm <NAME=JOB_DIR>", "a Harbor job directory, as one arm (repeatable)", collect).requiredOption("--out <dir>", "a new or empty folder to write to").action(async (name, flags) => {
    const { openRun } = await Promise.all(/* import() */[__webpack_require__.e(8771), __webpack_require__.e(2592)]).then(__webpack_require__.bind(__webpack_require__, 72592));
    const { exportRun } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(1223)]).then(__webpack_require__.bind(__webpack_require__, 21223));
    const { plural } = await __webpack_require__.e(/* import() */ 5247).then(__webpack_require__.bind(__webpack_require__, 25247));
    const run = await openRun(host, name, flags.arm, { showsText: true });
    const written = exportRun(host, run, flags.out);
    for (const { source, reason } of run.problems) host.log.warn(`${source}: ${reason}`);
    print(`Wrote ${plural(written, "record")} to ${flags.out}.`);
    if (run.problems.length > 0) process.exitCode = _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.incomplete;
  });
};

// src/cli/commands/gate.ts

var EXIT_CODES = { pass: _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.done, fail: _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.gateFailed, inconclusive: _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.incomplete };
var register3 = (program, { host, print }) => {
  program.command("gate").description("Judge finished trials: exits 0 for a pass, 1 for a fail, 3 when inconclusive").requiredOption("--base <JOB_DIR>", "Trials without the change").requiredOption("--head <JOB_DIR>", "Trials with the change").option("--tools <a,b>", "The changed tools (default: every tool that a trial called)").addOption(
    new commander__WEBPACK_IMPORTED_MODULE_3__/* .Option */ .c$("--format <format>", "What to print").choices(["markdown", "json"]).default("markdown")
  ).action(async ({ base, head, tools, format }) => {
    const { loadJobDirs } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(6495), __webpack_require__.e(5435)]).then(__webpack_require__.bind(__webpack_require__, 5435));
    const { parseList } = await __webpack_require__.e(/* import() */ 2408).then(__webpack_require__.bind(__webpack_require__, 82408));
    const { gateResult } = await __webpack_require__.e(/* import() */ 6382).then(__webpack_require__.bind(__webpack_require__, 66382));
    const { renderGate } = await __webpack_require__.e(/* import() */ 6077).then(__webpack_require__.bind(__webpack_require__, 46077));
    const changed = tools === void 0 ? null : parseList(tools, "--tools");
    const arms = [
      { name: "base", dir: base },
      { name: "head", dir: head }
    ];
    const run = await loadJobDirs(host, arms, { showsText: true });
    const result = gateResult(run, changed);
    print(format === "json" ? `${JSON.stringify(result, null, 2)}
` : renderGate(result));
    process.exitCode = EXIT_CODES[result.verdict];
  });
};

// src/cli/commands/history.ts


var TRENDS = { format: "kernel-benchmarks/trends", version: 1 };
var register4 = (program, cli) => {
  program.command("history").description("Show how the differences between arms moved from run to run").argument("[benchmark]", "the benchmark to show (default: all that have a history)").option("--dir <dir>", "the folder of history entries (default: runs/history)").option("--json", "print JSON").action((benchmark, options) => show(cli, benchmark, options));
};
async function show({ host, print }, benchmark, options) {
  const history = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(8973)]).then(__webpack_require__.bind(__webpack_require__, 48973));
  const dir = options.dir ? (0,node_path__WEBPACK_IMPORTED_MODULE_5__.resolve)(host.cwd, options.dir) : history.localHistoryDir(host.cwd);
  if (options.dir && !(0,node_fs__WEBPACK_IMPORTED_MODULE_4__.existsSync)(dir)) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`--dir ${options.dir}: no such folder. Check the path.`);
  }
  const known = history.benchmarksWithHistory(dir);
  const where = options.dir ?? "runs/history";
  if (benchmark && known.length > 0 && !known.includes(benchmark)) {
    const { suggest } = await __webpack_require__.e(/* import() */ 3917).then(__webpack_require__.bind(__webpack_require__, 83917));
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${where} has no history of "${benchmark}". ${suggest(benchmark, known)}`);
  }
  const trends = known.filter((name) => !benchmark || name === benchmark).map((name) => history.readTrend(dir, name));
  if (options.json) print(JSON.stringify({ ...TRENDS, trends }, null, 2));
  else if (trends.length > 0) print(trends.map(history.renderTrend).join("\n"));
  else print(`No history in ${where}. Each run leaves an entry, as <benchmark>/<run id>.json.`);
}

// src/cli/commands/init.ts
var register5 = (program, { host, print }) => {
  program.command("init").description("Write a benchmark for your own MCP server: two arms, tasks and a workflow").action(async () => {
    const { initProject } = await __webpack_require__.e(/* import() */ 1421).then(__webpack_require__.bind(__webpack_require__, 81421));
    print(initProject(host.cwd));
  });
};

// src/cli/commands/judge.ts
var register6 = (program, cli) => {
  program.command("judge").description("Have a model check each trial's answer against what its tools returned").argument("<run>", "a run id, or a run's folder").option(
    "--model <provider/name>",
    `anthropic/... or openai/... (default: the run's last judge, else ${_chunk_N4Q7LMRL_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_JUDGE_MODEL */ .s})`
  ).action(async (name, { model }) => {
    const { judgeCommand } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(606), __webpack_require__.e(8243), __webpack_require__.e(4679), __webpack_require__.e(1562), __webpack_require__.e(8054), __webpack_require__.e(5829)]).then(__webpack_require__.bind(__webpack_require__, 25829));
    process.exitCode = await judgeCommand(cli, name, model);
  });
};

// src/cli/commands/list.ts
var register7 = (program, { host, print }) => {
  const command = program.command("list").description("List benchmarks and arms, or one benchmark's arms and tasks").argument("[benchmark]").option("--json", "Print JSON");
  addFlags(command, _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_1__/* .SELECTION_FLAGS */ .vr).action(
    async (benchmark, { json }, self) => {
      const { listBenchmark, listCatalog, renderListing } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(4696), __webpack_require__.e(606), __webpack_require__.e(535), __webpack_require__.e(7860)]).then(__webpack_require__.bind(__webpack_require__, 43016));
      const listing = benchmark ? await listBenchmark(host, benchmark, await runOptionsOf(self)) : listCatalog(host);
      print(json ? JSON.stringify(listing, null, 2) : renderListing(listing));
    }
  );
};

// src/cli/commands/plan.ts
var register8 = (program, { host, print }) => {
  const command = program.command("plan").description("Preview blocks, shards, time and cost; needs no credentials").argument("<benchmark>").option("--json", "Print JSON");
  addFlags(command, _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_1__/* .RUN_FLAGS */ .WB).action(
    async (benchmark, { json }, self) => {
      const { select } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(4696), __webpack_require__.e(606), __webpack_require__.e(535), __webpack_require__.e(3877)]).then(__webpack_require__.bind(__webpack_require__, 99767));
      const { previewPlan } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(4696), __webpack_require__.e(606), __webpack_require__.e(535), __webpack_require__.e(2680)]).then(__webpack_require__.bind(__webpack_require__, 20852));
      const { durationsFor } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(6705)]).then(__webpack_require__.bind(__webpack_require__, 56705));
      const { describePlan, describeShards, planJson } = await __webpack_require__.e(/* import() */ 7994).then(__webpack_require__.bind(__webpack_require__, 97994));
      const options = await runOptionsOf(self);
      const selection = await select(host, benchmark, options);
      const preview = previewPlan(selection, durationsFor(host, selection, options.durations));
      if (json) print(JSON.stringify(planJson(selection, preview), null, 2));
      else print(`${describePlan(selection, preview)}

${describeShards(preview)}`);
    }
  );
};

// src/cli/commands/prepare.ts

var register9 = (program, { host, print }) => {
  const command = program.command("prepare").description("Write a benchmark's Harbor tasks to DIR/<arm>/<task id>/").argument("<benchmark>").requiredOption("--out <DIR>", "Where to write them");
  const concurrency = _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMIT_FLAGS */ .Yr.filter(({ name }) => name === "concurrency");
  addFlags(command, [..._chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_1__/* .SELECTION_FLAGS */ .vr, ...concurrency]).action(
    async (benchmark, { out }, self) => {
      const { select } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(4696), __webpack_require__.e(606), __webpack_require__.e(535), __webpack_require__.e(3877)]).then(__webpack_require__.bind(__webpack_require__, 99767));
      const { prepareSelection } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(4696), __webpack_require__.e(606), __webpack_require__.e(535), __webpack_require__.e(8680), __webpack_require__.e(5195)]).then(__webpack_require__.bind(__webpack_require__, 26473));
      const { plural } = await __webpack_require__.e(/* import() */ 5247).then(__webpack_require__.bind(__webpack_require__, 25247));
      const selection = await select(host, benchmark, await runOptionsOf(self));
      for (const { id, reason } of selection.skipped) host.log.warn(`Skipped ${id}: ${reason}`);
      await prepareSelection(host, selection, (0,node_path__WEBPACK_IMPORTED_MODULE_5__.resolve)(host.cwd, out));
      const { tasks, arms } = selection;
      print(
        `Prepared ${plural(tasks.length, "task")} under ${plural(arms.length, "arm")} in ${out}`
      );
    }
  );
};

// src/cli/commands/publish.ts
var register10 = (program, { host, print }) => {
  program.command("publish").description("Publish a run to Braintrust (needs BRAINTRUST_API_KEY and BRAINTRUST_PROJECT)").argument("<run>", "a run id, or a run's folder").action(async (name) => {
    const { openRun } = await Promise.all(/* import() */[__webpack_require__.e(8771), __webpack_require__.e(2592)]).then(__webpack_require__.bind(__webpack_require__, 72592));
    const { PublishError, publishRun } = await __webpack_require__.e(/* import() */ 7558).then(__webpack_require__.bind(__webpack_require__, 47558));
    const run = await openRun(host, name);
    try {
      print((await publishRun(host, run)).url);
    } catch (error) {
      if (!(error instanceof PublishError)) throw error;
      host.log.warn(error.message);
      process.exitCode = _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.incomplete;
      return;
    }
    for (const { source, reason } of run.problems) host.log.warn(`${source}: ${reason}`);
    const unscored = run.trials.filter((trial) => trial.status !== "graded").length;
    if (unscored > 0) {
      host.log.warn(
        `Published as incomplete: ${unscored} of ${run.trials.length} trials have no score.`
      );
    }
  });
};

// src/cli/commands/report.ts

var FORMATS = ["markdown", "json", "html", "csv"];
var register11 = (program, { host, print }) => {
  program.command("report").description("Print the report of a run, or of any Harbor job directories").argument("[run]", "a run's id or folder").option("--arm <NAME=JOB_DIR>", "a job directory as an arm; the first is the baseline", collect).addOption(
    new commander__WEBPACK_IMPORTED_MODULE_3__/* .Option */ .c$("--format <format>", "what to print").choices(FORMATS).default("markdown")
  ).action(async (name, options) => {
    const { openRun } = await Promise.all(/* import() */[__webpack_require__.e(8771), __webpack_require__.e(2592)]).then(__webpack_require__.bind(__webpack_require__, 72592));
    const run = await openRun(host, name, options.arm, { showsText: options.format === "html" });
    print(await render(run, options.format));
  });
};
async function render(run, format) {
  if (format === "csv") return (await __webpack_require__.e(/* import() */ 731).then(__webpack_require__.bind(__webpack_require__, 40731))).renderCsv(run);
  const report = (await Promise.all(/* import() */[__webpack_require__.e(1562), __webpack_require__.e(2703)]).then(__webpack_require__.bind(__webpack_require__, 91169))).buildReport(run);
  if (format === "html") {
    return (await Promise.all(/* import() */[__webpack_require__.e(8771), __webpack_require__.e(8054), __webpack_require__.e(8545)]).then(__webpack_require__.bind(__webpack_require__, 47824))).renderHtml(run, report);
  }
  if (format === "json") return (await __webpack_require__.e(/* import() */ 9414).then(__webpack_require__.bind(__webpack_require__, 19414))).renderJson(report);
  return (await __webpack_require__.e(/* import() */ 282).then(__webpack_require__.bind(__webpack_require__, 10282))).renderMarkdown(report);
}

// src/cli/commands/run.ts
var register12 = (program, cli) => {
  const command = program.command("run").description("Plan a benchmark, run its trials, and print the report").argument("[benchmark]").option("--resume <ID>", "Go on with a run: only missing trials and infra errors run");
  addFlags(command, _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_1__/* .RUN_FLAGS */ .WB).action(
    async (benchmark, { resume }, self) => {
      const { runBenchmark } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(4696), __webpack_require__.e(606), __webpack_require__.e(7709), __webpack_require__.e(535), __webpack_require__.e(6495), __webpack_require__.e(8680), __webpack_require__.e(3183), __webpack_require__.e(9520), __webpack_require__.e(1562), __webpack_require__.e(8054), __webpack_require__.e(5712), __webpack_require__.e(9744)]).then(__webpack_require__.bind(__webpack_require__, 19744));
      process.exitCode = await runBenchmark(cli, { benchmark, resume }, await runOptionsOf(self));
    }
  );
};

// src/cli/commands/sweep.ts
var register13 = (program, { host, print }) => {
  program.command("sweep").description("Delete the browsers that a run left behind, and no others").requiredOption("--run <ID>", "The run's id").action(async ({ run }) => {
    const { sweepById } = await Promise.all(/* import() */[__webpack_require__.e(8439), __webpack_require__.e(5156), __webpack_require__.e(8771), __webpack_require__.e(4696), __webpack_require__.e(606), __webpack_require__.e(535), __webpack_require__.e(6495), __webpack_require__.e(8680), __webpack_require__.e(3183), __webpack_require__.e(3486)]).then(__webpack_require__.bind(__webpack_require__, 33678));
    const { plural } = await __webpack_require__.e(/* import() */ 5247).then(__webpack_require__.bind(__webpack_require__, 25247));
    const { browsers, failures } = await sweepById(host, run.trim());
    if (failures.length > 0) process.exitCode = _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.incomplete;
    else print(`Deleted ${plural(browsers, "browser")} of run ${run.trim()}.`);
  });
};

// src/cli/program.ts
var BEFORE_A_RUN = [register5, register7, register, register9, register8];
var AFTER_A_RUN = [register11, register2, register3, register6, register10, register4, register13];
function createProgram(cli) {
  const program = new commander__WEBPACK_IMPORTED_MODULE_3__/* .Command */ .uB("bench").description("Run AI agents on real websites under several arms, and compare the arms.").exitOverride().hook("preAction", (_, command) => refuseEmptyFlags(command)).addHelpText(
    "after",
    "\nExit codes: 0 done or gate passed; 1 gate failed; 2 bad input or failed preflight;\n3 incomplete run or inconclusive gate."
  );
  for (const register14 of [...BEFORE_A_RUN, register12, ...AFTER_A_RUN]) register14(program, cli);
  return program;
}
function refuseEmptyFlags(command) {
  for (const option of command.options) {
    const values = [command.getOptionValue(option.attributeName())].flat();
    if (values.some((value) => typeof value === "string" && !value.trim())) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${option.long}: is empty. Give it a value, or leave it out.`);
    }
  }
}

// src/cli/main.ts
async function main() {
  const cli = terminal();
  const fail = (error) => {
    const stack = error instanceof Error ? error.stack : void 0;
    cli.host.log.info((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .isUserError */ .iU)(error) ? `Error: ${error.message}` : stack ?? String(error));
    process.exitCode = (0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .exitCodeOf */ .FO)(error);
  };
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit();
  });
  process.on("unhandledRejection", (error) => cli.host.log.warn((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)));
  const streams = [process.stdout, process.stderr];
  for (const stream of streams) stream.on("error", () => {
  });
  try {
    await createProgram(cli).parseAsync();
  } catch (error) {
    if (!(error instanceof commander__WEBPACK_IMPORTED_MODULE_3__/* .CommanderError */ .b7)) fail(error);
    else process.exitCode = error.exitCode === 0 ? _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.done : _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.badInput;
  }
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write("", flushed))));
  process.exit();
}
function terminal() {
  let names = [];
  let redactor;
  let wrap = (write) => write();
  const say = (message) => {
    redactor ??= (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_0__/* .createRedactor */ .lY)({ secrets: (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsIn */ .VY)(process.env, names) });
    const text = (0,_chunk_ALA52XLM_js__WEBPACK_IMPORTED_MODULE_7__/* .inert */ .t)(redactor.text(message));
    wrap(() => void process.stderr.write(`${text}
`));
  };
  return {
    host: {
      env: process.env,
      cwd: process.cwd(),
      log: { info: say, warn: (message) => say(`Warning: ${message}`) }
    },
    print: (text) => void process.stdout.write(`${text.trimEnd()}
`),
    maskVariables(more) {
      names = [...names, ...more];
      redactor = void 0;
    },
    aroundMessages: (given) => wrap = given
  };
}



/***/ })

};
