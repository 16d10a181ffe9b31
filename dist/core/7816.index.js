export const id = 7816;
export const ids = [7816];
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

/***/ 5435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadJobDirs: () => (/* binding */ loadJobDirs)
/* harmony export */ });
/* harmony import */ var _chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10031);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26495);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66196);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2224);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4387);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50598);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6825);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76760);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(55156);













// src/harbor/read-jobs.ts


// src/harbor/job-dir.ts



var jobResultSchema = zod__WEBPACK_IMPORTED_MODULE_13__.object({ n_total_trials: zod__WEBPACK_IMPORTED_MODULE_13__.number() });
function openJobDir({ name: arm, dir }) {
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_12__.statSync)(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(
      `--arm ${arm}: ${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_7__/* .shown */ .SP)(dir)} is not a folder. Name a Harbor job directory.`
    );
  }
  const trials = [];
  const problems = [];
  const note = (path, kind, reason) => void problems.push({ source: (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_7__/* .shown */ .SP)(path), kind, reason, arm });
  const jobsInside = [];
  let unusable = 0;
  for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_12__.readdirSync)(dir).sort()) {
    const trial = (0,_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .openTrialDir */ .IS)(dir + node_path__WEBPACK_IMPORTED_MODULE_11__.sep + name);
    if (trial.result || trial.sidecar) {
      trials.push(trial);
    } else if (trial.damaged.length > 0 && promisedBy(trial.path) !== null) {
      jobsInside.push(trial.path);
      continue;
    } else if (trial.damaged.length > 0) {
      unusable++;
    } else if (["config.json", "trial.log"].some((file) => trial.entries.includes(file))) {
      unusable++;
      note(
        trial.path,
        "missing",
        `has no ${_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_FILE */ .FX}: the trial was killed or is still running.`
      );
    }
    for (const { file, reason } of trial.damaged) note((0,node_path__WEBPACK_IMPORTED_MODULE_11__.join)(trial.path, file), "damaged", reason);
  }
  if (trials.length + unusable === 0) throw noTrials(arm, dir, jobsInside[0]);
  const promised = promisedBy(dir, (reason) => note((0,node_path__WEBPACK_IMPORTED_MODULE_11__.join)(dir, _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_FILE */ .FX), "damaged", reason));
  const absent = (promised ?? 0) - trials.length - unusable;
  if (absent > 0) note(dir, "missing", `lacks ${absent} of the job's ${promised} trials.`);
  return { arm, trials, problems };
}
function promisedBy(dir, onDamage) {
  const path = (0,node_path__WEBPACK_IMPORTED_MODULE_11__.join)(dir, _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_FILE */ .FX);
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_12__.existsSync)(path)) return null;
  try {
    return (0,_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .readRaw */ .hc)(path, jobResultSchema.partial()).n_total_trials ?? null;
  } catch (error) {
    onDamage?.((0,_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error, path));
    return null;
  }
}
function noTrials(arm, dir, jobInside) {
  const fix = jobInside ? `Name one job inside it, such as ${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_7__/* .shown */ .SP)(jobInside)}.` : (0,_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .openTrialDir */ .IS)(dir).result ? "It is a single trial: name the folder above it." : `Name a Harbor job directory, which holds <trial>/${_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_FILE */ .FX}.`;
  return new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`--arm ${arm}: ${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_7__/* .shown */ .SP)(dir)} holds no trials. ${fix}`);
}

// src/harbor/job-rules.ts
async function rulesFor(host, trials, showsText) {
  const rewards = /* @__PURE__ */ new Set();
  for (const { result } of trials) {
    for (const key in result ? (0,_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .rewardsOf */ .ST)(result) : {}) rewards.add(key);
  }
  const named = trials.find((trial) => trial.sidecar)?.sidecar?.suite;
  const isPlain = rewards.size === 1 && rewards.has(_chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SCORING */ .cH.primaryScore);
  if (isPlain && !named && !showsText) return { scoring: _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SCORING */ .cH, strict: false };
  const { suites, toolsets } = await loadPlugins(host, named);
  const suite = suites.get(named ?? "") ?? [...suites.values()].find((one) => one.signatureReward && rewards.has(one.signatureReward));
  const isUnknown = named !== void 0 && !suites.has(named);
  if (isUnknown) {
    host.log.warn(
      `These trials are of the suite "${named}", which cannot be loaded here, so its own scoring is not used and redaction is strict. Run from the folder that holds the suite.`
    );
  }
  const scoring = (0,_chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_0__/* .scoringOf */ .f)(suite, toolsets);
  const candidates = suite ? [suite] : [...suites.values()];
  return {
    scoring: { ...scoring, checks: scoring.checks.filter((check) => rewards.has(check.reward)) },
    strict: isUnknown || suite?.redaction === "strict",
    privatePaths: candidates.flatMap((one) => one.privatePaths ?? []),
    notes: [...new Set([...candidates, ...toolsets].flatMap((one) => one.notes ?? []))],
    classify: suite?.classify?.bind(suite)
  };
}
async function loadPlugins(host, suiteName) {
  const { openCatalog } = await __webpack_require__.e(/* import() */ 2752).then(__webpack_require__.bind(__webpack_require__, 72752));
  const catalog = openCatalog(host);
  const skip = (error) => host.log.warn((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error));
  const known = catalog.names("suite");
  const suites = /* @__PURE__ */ new Map();
  for (const name of suiteName && known.includes(suiteName) ? [suiteName] : known) {
    await catalog.suite(name).then(({ plugin }) => void suites.set(name, plugin), skip);
  }
  const toolsets = [];
  for (const name of catalog.names("toolset")) {
    await catalog.toolset(name).then(({ plugin }) => void toolsets.push(plugin), skip);
  }
  return { suites, toolsets };
}

// src/harbor/read-jobs.ts
async function loadJobDirs(host, arms, { showsText = false } = {}) {
  const jobs = arms.map(({ name, dir }) => openJobDir({ name, dir: (0,node_path__WEBPACK_IMPORTED_MODULE_11__.resolve)(host.cwd, dir) }));
  const trials = jobs.flatMap((job) => job.trials);
  const rules = { ...await rulesFor(host, trials, showsText), secrets: (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_6__/* .secretsIn */ .VY)(host.env) };
  const tries = /* @__PURE__ */ new Map();
  for (const job of jobs) {
    for (const one of readJob(job, { ...rules, arm: job.arm })) {
      while (tries.has(one.summary.id)) one.summary.id += `-${job.arm}`;
      tries.set(one.summary.id, one);
    }
  }
  const record = (id) => {
    const one = tries.get(id);
    if (!one) return null;
    const { arm, attempt, configHash } = one.summary;
    return { ...(0,_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .readTrial */ .$g)(one.path, { ...rules, arm }), id, attempt, configHash };
  };
  const names = arms.map((arm) => arm.name);
  const summaries = Array.from(tries.values(), (one) => one.summary);
  const { text } = (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_6__/* .createRedactor */ .lY)(rules);
  return {
    plan: null,
    arms: names,
    comparisons: names.slice(1).map((treatment) => ({ baseline: names[0], treatment })),
    scoring: rules.scoring,
    trials: (0,_chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeUnplanned */ .UI)(names, summaries),
    problems: jobs.flatMap((job) => job.problems).map((one) => ({ ...one, source: text(one.source), reason: text(one.reason) })),
    outcomes: [],
    judgements: null,
    record,
    detail: (id) => record(id)?.detail ?? null
  };
}
function readJob(job, options) {
  const configHashOf = configHasher(job);
  const tries = job.trials.map((trial) => {
    const summary = (0,_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .readSummary */ .L_)(trial, options);
    if (!trial.sidecar) summary.configHash = configHashOf(trial.result);
    return { summary, path: trial.path };
  });
  numberAttempts(tries.map((one) => one.summary));
  return tries;
}
function numberAttempts(summaries) {
  for (const tries of (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_14__/* .groupBy */ .$)(summaries, (one) => one.task).values()) {
    let last = tries.reduce((most, one) => Math.max(most, one.planId ? one.attempt : 0), 0);
    for (const one of tries.sort(_chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_3__/* .byStart */ .oV)) if (!one.planId) one.attempt = ++last;
  }
}
function configHasher(job) {
  const checksums = new Set(job.trials.flatMap((trial) => trial.result?.task_checksum ?? []));
  const tasks = (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_8__/* .hashOf */ .qQ)([...checksums].sort(), 16);
  const hashes = /* @__PURE__ */ new Map();
  return ({ config }) => {
    const key = JSON.stringify([config?.agent, config?.environment]);
    if (!hashes.has(key)) {
      const { n_concurrent, concurrency_group, ...agent } = (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_8__/* .isTable */ .bI)(config?.agent) ? config.agent : {};
      hashes.set(key, (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_8__/* .hashOf */ .qQ)({ agent, environment: config?.environment, tasks }));
    }
    return hashes.get(key);
  };
}



/***/ })

};
