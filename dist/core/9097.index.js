export const id = 9097;
export const ids = [9097];
export const modules = {

/***/ 78984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ judge),
/* harmony export */   _: () => (/* binding */ checkJudge)
/* harmony export */ });
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7321);
/* harmony import */ var _chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(99189);
/* harmony import */ var _chunk_N4Q7LMRL_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32511);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6277);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9800);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96879);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27395);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76760);










// src/action/judge.ts


var PATIENCE_MS = 3 * 36e5;
async function checkJudge(host, selection, model) {
  const { benchmark } = selection;
  const suite = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_5__/* .bindSuite */ .Ik)({ host, ...selection }, benchmark);
  if (!suite.plugin.answer) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .dz(
      `input judge: the suite ${benchmark.suite} keeps no answer for a judge to check. Remove it.`
    );
  }
  (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_3__/* .requireCredentials */ .uR)(host, [(0,_chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_4__/* .modelCredential */ .N)(model ?? _chunk_N4Q7LMRL_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFAULT_JUDGE_MODEL */ .s)]);
}
async function judge(host, plan, run, model) {
  const { dir, judgements: file } = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_2__/* .runLayout */ .W)(host.cwd, plan.runId);
  const { judgeRun } = await Promise.all(/* import() */[__webpack_require__.e(8243), __webpack_require__.e(4679), __webpack_require__.e(1613)]).then(__webpack_require__.bind(__webpack_require__, 81613));
  await restoreJudgements(host, plan.runId, file).catch(() => {
  });
  if ((0,node_fs__WEBPACK_IMPORTED_MODULE_7__.existsSync)(file)) run.judgements = (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRun */ .Sj)(dir, plan).judgements;
  try {
    const judging = judgeRun(host, run, { file, model });
    run.judgements = await (0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_10__/* .within */ .ux)(AbortSignal.timeout(PATIENCE_MS), judging);
  } catch (error) {
    run.judgements = (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRun */ .Sj)(dir, plan).judgements;
    throw error;
  }
}
async function restoreJudgements(host, runId, file) {
  const [latest] = (await (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .listArtifacts */ .wn)()).map((artifact) => ({ ...artifact, attempt: (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunName */ .E0)(runId, artifact.name) ?? 0 })).sort((a, b) => b.attempt - a.attempt);
  if (!latest?.attempt) return;
  await (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .inTempDir */ .tz)(host, async (temp) => {
    const earlier = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_2__/* .runFolder */ .k)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(temp, "run"));
    await (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .download */ .RG)(latest, earlier.dir);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.copyFileSync)(earlier.judgements, file);
  });
}




/***/ }),

/***/ 7321:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ parseRecordsName),
/* harmony export */   E0: () => (/* binding */ parseRunName),
/* harmony export */   M9: () => (/* binding */ parsePlanName),
/* harmony export */   RG: () => (/* binding */ download),
/* harmony export */   Sv: () => (/* binding */ recordsName),
/* harmony export */   V6: () => (/* binding */ planName),
/* harmony export */   Zn: () => (/* binding */ uploadFiles),
/* harmony export */   n0: () => (/* binding */ uploadPage),
/* harmony export */   tz: () => (/* binding */ inTempDir),
/* harmony export */   wn: () => (/* binding */ listArtifacts),
/* harmony export */   x5: () => (/* binding */ resultName)
/* harmony export */ });
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8680);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74995);



// src/action/artifacts.ts





// src/action/names.ts
var prefix = (runId) => `bench-${runId}-`;
function planName(runId, { wave, attempt }) {
  return `${prefix(runId)}plan-${wave}-${attempt}`;
}
function recordsName(runId, shard, part) {
  return `${prefix(runId)}records-${shard}-part${part}`;
}
function resultName(runId, kind, attempt) {
  return `${prefix(runId)}${kind}-${attempt}`;
}
function retryName(name, failures) {
  return failures === 0 ? name : `${name}-retry${failures}`;
}
function parsePlanName(runId, name) {
  const [wave, attempt] = fieldsOf(runId, name, /^plan-(\d+)-(\d+)$/);
  return wave ? { wave: Number(wave), attempt: Number(attempt) } : void 0;
}
function parseRecordsName(runId, name) {
  const [shard, part] = fieldsOf(runId, name, /^records-(\d+-\d+-\d+)-part(\d+)$/);
  return shard ? { shard, part: Number(part) } : void 0;
}
function parseRunName(runId, name) {
  const [attempt] = fieldsOf(runId, name, /^run-(\d+)$/);
  return attempt ? Number(attempt) : void 0;
}
function fieldsOf(runId, name, pattern) {
  if (!name.startsWith(prefix(runId))) return [];
  const rest = name.slice(prefix(runId).length).replace(/-retry\d+$/, "");
  return pattern.exec(rest)?.slice(1) ?? [];
}

// src/action/artifacts.ts
var RETRIES = 2;
async function client() {
  return (await Promise.all(/* import() */[__webpack_require__.e(3838), __webpack_require__.e(1351), __webpack_require__.e(8110), __webpack_require__.e(7935)]).then(__webpack_require__.bind(__webpack_require__, 77935))).default;
}
async function listArtifacts() {
  try {
    return (await (await client()).listArtifacts()).artifacts;
  } catch (error) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .BenchError */ .LR(`Cannot list this run's artifacts: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. Re-run the job.`);
  }
}
function uploadFiles(host, name, { root, files, nextTry }) {
  return upload(
    host,
    name,
    async (failures) => (await client()).uploadArtifact(retryName(name, nextTry?.() ?? failures), files, root)
  );
}
function uploadPage(host, name, file) {
  return upload(
    host,
    name,
    (failures) => inTempDir(host, async (dir) => {
      const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, retryName(name, failures) + (0,node_path__WEBPACK_IMPORTED_MODULE_4__.extname)(file));
      (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.copyFileSync)(file, copy);
      return (await client()).uploadArtifact(name, [copy], dir, { skipArchive: true });
    })
  );
}
async function upload(host, name, send) {
  const minTimeout = (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_0__/* .secondsSetting */ .I)(host.env, "BENCH_RETRY_SECONDS", 5) * 1e3;
  try {
    return (await (0,p_retry__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay)((count) => send(count - 1), { retries: RETRIES, minTimeout })).id;
  } catch (error) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .BenchError */ .LR(`Cannot upload the artifact ${name}: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
  }
}
async function download(artifact, dir) {
  const path = `${dir}.partial`;
  const clear = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(folder, { recursive: true, force: true });
  const fetchWhole = async () => {
    clear(path);
    const options = { path, expectedHash: artifact.digest };
    return !(await (await client()).downloadArtifact(artifact.id, options)).digestMismatch;
  };
  try {
    if (!await fetchWhole() && !await fetchWhole()) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__/* .BenchError */ .LR("Its content does not match its digest.");
    }
    clear(dir);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(dir), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.renameSync)(path, dir);
  } finally {
    clear(path);
  }
}
async function inTempDir(host, work) {
  const dir = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(host.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), "bench-"));
  try {
    return await work(dir);
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(dir, { recursive: true, force: true });
  }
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

/***/ 83879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f8: () => (/* binding */ uploadPlan),
/* harmony export */   nn: () => (/* binding */ collectRecords),
/* harmony export */   uD: () => (/* binding */ openPlan),
/* harmony export */   v7: () => (/* binding */ silentShards)
/* harmony export */ });
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7321);
/* harmony import */ var _chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29520);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6277);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9800);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4387);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31079);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76760);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(606);









// src/action/plans.ts

async function uploadPlan({ host, attempt }, plan) {
  await (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .inTempDir */ .tz)(host, (root) => {
    const file = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runFolder */ .k)(root).plan;
    (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__/* .writeJson */ .GF)(file, plan);
    const name = (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .planName */ .V6)(plan.runId, { wave: plan.wave, attempt });
    return (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .uploadFiles */ .Zn)(host, name, { root, files: [file] });
  });
}
function findPlan(all, runId, wave) {
  return all.flatMap((artifact) => {
    const name = (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePlanName */ .M9)(runId, artifact.name);
    return name?.wave === wave ? { ...artifact, attempt: name.attempt } : [];
  }).sort((a, b) => b.attempt - a.attempt)[0];
}
function downloadPlan({ host }, artifact, runId) {
  return (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .inTempDir */ .tz)(host, async (temp) => {
    const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(temp, "plan");
    await (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .download */ .RG)(artifact, dir);
    const plan = (0,_chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_1__/* .readPlan */ .m)((0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runFolder */ .k)(dir).plan);
    if (plan.runId !== runId) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .BenchError */ .LR(`It is the plan of run ${plan.runId}.`);
    return plan;
  });
}
async function openPlan(action, all, { runId, wave }) {
  const fix = `Start a new run. "bench sweep --run ${runId}" deletes any browser this one left.`;
  const artifact = findPlan(all, runId, wave);
  if (!artifact) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .BenchError */ .LR(
      `Run ${runId} has no plan for wave ${wave} among this workflow run's artifacts: it has expired, or was deleted. ${fix}`
    );
  }
  const plan = await downloadPlan(action, artifact, runId).catch((error) => {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .BenchError */ .LR(`Cannot use the artifact ${artifact.name}. ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)} ${fix}`);
  });
  action.maskVariables(plan.secretNames);
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__/* .writeJson */ .GF)((0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runLayout */ .W)(action.host.cwd, runId).plan, plan);
  return plan;
}

// src/action/collect.ts


var DOWNLOADS_AT_ONCE = 8;
async function collectRecords(action, plan, all) {
  const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runLayout */ .W)(action.host.cwd, plan.runId);
  const checkpoints = checkpointsOf(plan, all);
  const fetchOne = (artifact) => (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .download */ .RG)(artifact, (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(layout.records, artifact.name)).then(
    () => [],
    (error) => [damaged(action, artifact, error)]
  );
  const failures = await (0,p_map__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .Ay)(checkpoints, fetchOne, { concurrency: DOWNLOADS_AT_ONCE });
  const run = (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__/* .loadRun */ .Sj)(layout.dir, plan);
  run.problems.push(...failures.flat(), ...gapsIn(plan, checkpoints));
  return run;
}
async function silentShards(action, first, all, run) {
  const silent = ({ wave, shards }, plannedIn) => shards.flatMap(({ index }) => {
    const place = `${wave}-${index}-`;
    const ended = run.outcomes.some(
      ({ shard }) => shard.startsWith(place) && Number(shard.slice(place.length)) >= plannedIn
    );
    if (ended) return [];
    const some = checkpointsOf(first, all).some(({ shard }) => shard.startsWith(place));
    return {
      source: (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsName */ .Sv)(first.runId, `${place}*`, "*"),
      kind: "missing",
      reason: `shard ${index} of wave ${wave} ${some ? "left no usable last upload" : "uploaded nothing"}. See its job's log.`
    };
  });
  const second = findPlan(all, first.runId, 2);
  if (!second) return silent(first, 1);
  const ofSecond = await downloadPlan(action, second, first.runId).then(
    (plan) => silent(plan, second.attempt),
    (error) => [damaged(action, second, error)]
  );
  return [...silent(first, 1), ...ofSecond];
}
function checkpointsOf({ runId }, all) {
  const byName = new Map(all.map((artifact) => [artifact.name, artifact]));
  return [...byName.values()].flatMap((artifact) => {
    const name = (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRecordsName */ .DF)(runId, artifact.name);
    return name ? { ...artifact, ...name } : [];
  }).sort((a, b) => (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_5__/* .order */ .fq)(a.name, b.name));
}
function gapsIn({ runId }, checkpoints) {
  return [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$)(checkpoints, ({ shard }) => shard)].flatMap(([shard, own]) => {
    const parts = new Set(own.map(({ part }) => part));
    return Array.from({ length: Math.max(...parts) }, (_, index) => index + 1).filter((part) => !parts.has(part)).map((part) => ({
      source: (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsName */ .Sv)(runId, shard, part),
      kind: "missing",
      reason: "was uploaded, and has since expired or been deleted."
    }));
  });
}
function damaged(action, { name }, error) {
  return { source: name, kind: "damaged", reason: action.redact((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)) };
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




/***/ })

};
