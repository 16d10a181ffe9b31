export const id = 3183;
export const ids = [3183];
export const modules = {

/***/ 10963:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ JUDGEMENTS),
/* harmony export */   s: () => (/* binding */ judgementsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55156);
// src/records/judgements.ts

var JUDGEMENTS = { format: "kernel-benchmarks/judgements", version: 1 };
var judgementsSchema = zod__WEBPACK_IMPORTED_MODULE_0__.object({
  format: zod__WEBPACK_IMPORTED_MODULE_0__.literal(JUDGEMENTS.format),
  version: zod__WEBPACK_IMPORTED_MODULE_0__.literal(JUDGEMENTS.version),
  model: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  /** By record id. */
  verdicts: zod__WEBPACK_IMPORTED_MODULE_0__.record(
    zod__WEBPACK_IMPORTED_MODULE_0__.string(),
    zod__WEBPACK_IMPORTED_MODULE_0__.object({
      verdict: zod__WEBPACK_IMPORTED_MODULE_0__["enum"](["success", "failure", "unjudged"]),
      reason: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
      /** A hash of all the judge was shown: the verdict is reused while it holds. */
      key: zod__WEBPACK_IMPORTED_MODULE_0__.string()
    })
  ),
  /** By task. `reason` is null where the arms' answers were compared and agree. */
  contradictions: zod__WEBPACK_IMPORTED_MODULE_0__.record(
    zod__WEBPACK_IMPORTED_MODULE_0__.string(),
    zod__WEBPACK_IMPORTED_MODULE_0__.object({ reason: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(), key: zod__WEBPACK_IMPORTED_MODULE_0__.string() })
  )
});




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

/***/ 21785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tk: () => (/* binding */ createRecorder),
/* harmony export */   Tw: () => (/* binding */ reasonToHalt),
/* harmony export */   h7: () => (/* binding */ planWave),
/* harmony export */   iU: () => (/* binding */ sweepRun),
/* harmony export */   u8: () => (/* binding */ salvageRecords)
/* harmony export */ });
/* harmony import */ var _chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(99189);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(752);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26495);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6277);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9800);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70732);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22727);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50598);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27395);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(76760);














// src/plan/wave.ts
function reasonToHalt(run) {
  const latest = /* @__PURE__ */ new Map();
  for (const outcome of run.outcomes.toSorted(
    (a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt)
  )) {
    latest.set(outcome.shard.replace(/-\d+$/, ""), outcome);
  }
  return [...latest.values()].map((outcome) => outcome.stopped).find((stopped) => stopped?.reason === "cancelled" || stopped?.reason === "infra")?.message;
}
function planWave(plan, run, wave, count) {
  const blocks = /* @__PURE__ */ new Map();
  for (const { task, attempt, arm } of run.trials.filter(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_11__/* .isOutstanding */ .p5)) {
    const block = blocks.get(`${task} ${attempt}`) ?? { task, attempt, arms: [] };
    block.arms.push(arm);
    blocks.set(`${task} ${attempt}`, block);
  }
  if (blocks.size === 0) return "No trial is left to run.";
  const cap = plan.limits.maxCostUsd;
  const spent = (0,_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_11__/* .spentOn */ .g2)(run);
  if (cap !== null && spent >= cap) {
    return `The run has spent $${spent.toFixed(2)} of its $${cap.toFixed(2)} cap. Raise max-cost to go on.`;
  }
  const placed = (0,_chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_0__/* .planShards */ .tF)({
    blocks: [...blocks.values()].sort((a, b) => a.attempt - b.attempt),
    tasks: plan.tasks,
    arms: plan.arms.length,
    limits: plan.limits,
    overheadSeconds: (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_7__/* .environmentOf */ .p7)(plan.environment).overheadSeconds(plan),
    budgetUsd: cap === null ? null : cap - spent,
    count
  });
  return { ...plan, ...placed, wave, createdAt: (/* @__PURE__ */ new Date()).toISOString() };
}

// src/run/recorder.ts


function createRecorder(host, plan, layout, suite) {
  const options = {
    scoring: plan.scoring,
    secrets: (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_5__/* .secretsIn */ .VY)(host.env, plan.secretNames),
    strict: plan.redaction === "strict",
    privatePaths: suite.privatePaths,
    classify: suite.classify?.bind(suite)
  };
  const record = (arm, trialDir) => {
    const record2 = (0,_chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_1__/* .readTrial */ .$g)(trialDir, { ...options, arm });
    return { record: record2, path: (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__/* .writeRecord */ .rh)(layout.records, record2) };
  };
  const salvage = (recorded, shard) => plan.arms.flatMap(({ name: arm }) => {
    const jobDir = layout.jobDir(arm);
    const unrecorded = ((0,node_fs__WEBPACK_IMPORTED_MODULE_12__.existsSync)(jobDir) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_12__.readdirSync)(jobDir) : []).filter(
      (id) => !recorded.has(id)
    );
    return unrecorded.flatMap((id) => {
      const sidecarFile = (0,node_path__WEBPACK_IMPORTED_MODULE_13__.join)(jobDir, id, _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_4__/* .TRIAL_SIDECAR_FILE */ .Ie);
      try {
        const sidecar = (0,node_fs__WEBPACK_IMPORTED_MODULE_12__.existsSync)(sidecarFile) && (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_8__/* .readJson */ .Vh)(sidecarFile);
        if (!(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_9__/* .isTable */ .bI)(sidecar) || shard && sidecar.shard !== shard) return [];
        return [record(arm, (0,node_path__WEBPACK_IMPORTED_MODULE_13__.join)(jobDir, id)).path];
      } catch (error) {
        host.log.warn(`Cannot recover trial ${id}: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}`);
        return [];
      }
    });
  });
  return { record, salvage };
}

// src/run/sweep.ts
var SWEEP_MS = 3e5;
var HURRIED_MS = 2e3;
async function sweepRun(host, plan, { shard, signal } = {}) {
  const scope = { runId: plan.runId, shard };
  const swept = { browsers: 0, failures: [] };
  const attempt = (what, work) => (0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_14__/* .within */ .ux)((0,_chunk_4TQ6H2OY_js__WEBPACK_IMPORTED_MODULE_14__/* .patience */ ._L)(SWEEP_MS, signal, HURRIED_MS), work()).catch((error) => {
    const failure = `Cannot remove ${what}: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}`;
    host.log.warn(`${failure}
Try again with: bench sweep --run ${plan.runId}`);
    swept.failures.push(failure);
  });
  await attempt("leftover browsers", async () => {
    swept.browsers = await (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_7__/* .environmentOf */ .p7)(plan.environment).sweep(host, scope);
  });
  await attempt("the suite's leftovers", async () => {
    const suite = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_6__/* .bindSuite */ .Ik)({ host, ...plan }, plan.benchmark);
    await suite.plugin.sweep?.(scope, suite.context);
  });
  return swept;
}
async function salvageRecords(host, plan, { shard } = {}) {
  const layout = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runLayout */ .W)(host.cwd, plan.runId);
  const suite = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_6__/* .bindSuite */ .Ik)({ host, ...plan }, plan.benchmark);
  const recorded = new Set(
    (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_2__/* .loadRun */ .Sj)(layout.dir, plan).trials.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_11__/* .triesOf */ .Iq).map(({ id }) => id)
  );
  return createRecorder(host, plan, layout, suite.plugin).salvage(recorded, shard);
}




/***/ }),

/***/ 6277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ PLAN),
/* harmony export */   Fu: () => (/* binding */ planSchema),
/* harmony export */   Sj: () => (/* binding */ loadRun),
/* harmony export */   gZ: () => (/* binding */ writeOutcome),
/* harmony export */   rh: () => (/* binding */ writeRecord),
/* harmony export */   vg: () => (/* binding */ OUTCOME)
/* harmony export */ });
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9800);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50598);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(55156);









// src/records/store.ts



// src/plan/schema.ts

var PLAN = { format: "kernel-benchmarks/plan", version: 1 };
var table = zod__WEBPACK_IMPORTED_MODULE_10__.record(zod__WEBPACK_IMPORTED_MODULE_10__.string(), zod__WEBPACK_IMPORTED_MODULE_10__.unknown());
var arm = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  name: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  /** A Harbor agent's name, an import path, or `scripted`. */
  agent: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  model: zod__WEBPACK_IMPORTED_MODULE_10__.string().nullable(),
  agentVersion: zod__WEBPACK_IMPORTED_MODULE_10__.string().nullable(),
  agentKwargs: table,
  /** Names of further host variables that the agent needs. */
  agentEnv: zod__WEBPACK_IMPORTED_MODULE_10__.array(zod__WEBPACK_IMPORTED_MODULE_10__.string()),
  disableWebSearch: zod__WEBPACK_IMPORTED_MODULE_10__.boolean(),
  toolset: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  /** With each git ref replaced by its commit id. */
  toolsetArgs: table,
  refs: zod__WEBPACK_IMPORTED_MODULE_10__.array(
    zod__WEBPACK_IMPORTED_MODULE_10__.object({ arg: zod__WEBPACK_IMPORTED_MODULE_10__.string(), repository: zod__WEBPACK_IMPORTED_MODULE_10__.string(), ref: zod__WEBPACK_IMPORTED_MODULE_10__.string(), commit: zod__WEBPACK_IMPORTED_MODULE_10__.string() })
  ),
  browser: table,
  configurator: zod__WEBPACK_IMPORTED_MODULE_10__.string().nullable(),
  configuratorArgs: table,
  /** Covers all of the above but the name, and each task's instruction and browser settings. */
  configHash: zod__WEBPACK_IMPORTED_MODULE_10__.string()
});
var task = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  id: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  site: zod__WEBPACK_IMPORTED_MODULE_10__.string().nullable(),
  timeLimitSeconds: zod__WEBPACK_IMPORTED_MODULE_10__.number(),
  /** One trial, set-up included. */
  estimatedSeconds: zod__WEBPACK_IMPORTED_MODULE_10__.number()
});
var taskSettings = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  browser: table,
  steering: zod__WEBPACK_IMPORTED_MODULE_10__.string().nullable(),
  provenance: table,
  /** A shard refuses to run a task whose instruction has changed since it was planned. */
  instructionHash: zod__WEBPACK_IMPORTED_MODULE_10__.string().optional()
});
var block = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  task: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  attempt: zod__WEBPACK_IMPORTED_MODULE_10__.number().int(),
  arms: zod__WEBPACK_IMPORTED_MODULE_10__.array(zod__WEBPACK_IMPORTED_MODULE_10__.string()).optional()
});
var shard = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  /** Counts from 1. */
  index: zod__WEBPACK_IMPORTED_MODULE_10__.number().int(),
  estimatedSeconds: zod__WEBPACK_IMPORTED_MODULE_10__.number(),
  /** Its share of the cost cap. */
  maxCostUsd: zod__WEBPACK_IMPORTED_MODULE_10__.number().nullable(),
  /** In starting order. */
  blocks: zod__WEBPACK_IMPORTED_MODULE_10__.array(block)
});
var limits = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  /** Trials at once per arm, in each shard. */
  concurrency: zod__WEBPACK_IMPORTED_MODULE_10__.number().int(),
  maxBrowsers: zod__WEBPACK_IMPORTED_MODULE_10__.number().int(),
  deadlineMinutes: zod__WEBPACK_IMPORTED_MODULE_10__.number().nullable(),
  maxCostUsd: zod__WEBPACK_IMPORTED_MODULE_10__.number().nullable(),
  /** Further tries after an infra error. */
  retries: zod__WEBPACK_IMPORTED_MODULE_10__.number().int(),
  /** Browser creates per minute over the whole run. */
  createsPerMinute: zod__WEBPACK_IMPORTED_MODULE_10__.number()
});
var images = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  /** Supplies Node to every task image, and is the base of those that name no other. */
  base: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  /** A repository to push task images to, so that trials pull instead of building. */
  registry: zod__WEBPACK_IMPORTED_MODULE_10__.string().nullable()
});
var planSchema = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  format: zod__WEBPACK_IMPORTED_MODULE_10__.literal(PLAN.format),
  version: zod__WEBPACK_IMPORTED_MODULE_10__.literal(PLAN.version),
  runId: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  /** A hash of the run id and all that can change a result. Records carry it; waves share it. */
  id: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  createdAt: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  date: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  benchmark: zod__WEBPACK_IMPORTED_MODULE_10__.object({
    name: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
    description: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
    suite: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
    suiteArgs: table
  }),
  environment: zod__WEBPACK_IMPORTED_MODULE_10__["enum"](["kernel", "local"]),
  images,
  scoring: _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_1__/* .scoringSchema */ .b3,
  redaction: zod__WEBPACK_IMPORTED_MODULE_10__["enum"](["default", "strict"]),
  /** Names of the host variables that the run uses. Their values are masked everywhere. */
  secretNames: zod__WEBPACK_IMPORTED_MODULE_10__.array(zod__WEBPACK_IMPORTED_MODULE_10__.string()),
  arms: zod__WEBPACK_IMPORTED_MODULE_10__.array(arm),
  comparisons: zod__WEBPACK_IMPORTED_MODULE_10__.array(zod__WEBPACK_IMPORTED_MODULE_10__.object({ baseline: zod__WEBPACK_IMPORTED_MODULE_10__.string(), treatment: zod__WEBPACK_IMPORTED_MODULE_10__.string() })),
  /** With `arms` and `attempts`, the planned trials, in every wave. */
  tasks: zod__WEBPACK_IMPORTED_MODULE_10__.array(task),
  attempts: zod__WEBPACK_IMPORTED_MODULE_10__.number().int(),
  skipped: zod__WEBPACK_IMPORTED_MODULE_10__.array(zod__WEBPACK_IMPORTED_MODULE_10__.object({ id: zod__WEBPACK_IMPORTED_MODULE_10__.string(), reason: zod__WEBPACK_IMPORTED_MODULE_10__.string() })),
  /** By arm, then task. */
  settings: zod__WEBPACK_IMPORTED_MODULE_10__.record(zod__WEBPACK_IMPORTED_MODULE_10__.string(), zod__WEBPACK_IMPORTED_MODULE_10__.record(zod__WEBPACK_IMPORTED_MODULE_10__.string(), taskSettings)),
  limits,
  /** Counts from 1. The fields below describe this wave alone. */
  wave: zod__WEBPACK_IMPORTED_MODULE_10__.number().int(),
  /** Trials at once in one shard. */
  slots: zod__WEBPACK_IMPORTED_MODULE_10__.number().int(),
  maxParallel: zod__WEBPACK_IMPORTED_MODULE_10__.number().int(),
  shards: zod__WEBPACK_IMPORTED_MODULE_10__.array(shard)
});

// src/records/outcome.ts

var OUTCOME = { format: "kernel-benchmarks/shard-outcome", version: 1 };
var outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  format: zod__WEBPACK_IMPORTED_MODULE_10__.literal(OUTCOME.format),
  version: zod__WEBPACK_IMPORTED_MODULE_10__.literal(OUTCOME.version),
  runId: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  planId: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  /** `<wave>-<index>-<attempt>`. */
  shard: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  finishedAt: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  /** Why it left blocks unstarted; null when it left none. */
  stopped: zod__WEBPACK_IMPORTED_MODULE_10__.object({ reason: zod__WEBPACK_IMPORTED_MODULE_10__["enum"](["deadline", "budget", "cancelled", "infra"]), message: zod__WEBPACK_IMPORTED_MODULE_10__.string() }).nullable(),
  /** Known agent and browser cost, retries included. */
  spentUsd: zod__WEBPACK_IMPORTED_MODULE_10__.number(),
  /** How far trials in flight took the shard past its share of `--max-cost`. */
  overshootUsd: zod__WEBPACK_IMPORTED_MODULE_10__.number(),
  /** Tries whose cost is unknown. With any, a cap cannot hold. */
  unknownCostTrials: zod__WEBPACK_IMPORTED_MODULE_10__.number()
});
function outcomeFileName(shard2) {
  return `shard-${shard2}.json`;
}

// src/records/store.ts
function writeRecord(recordsDir, record) {
  const label = record.id.replace(/[^\w.-]+/g, "-").slice(0, 100);
  const path = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(recordsDir, `trial-${label}-${(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .qQ)([record.arm, record.id])}.json`);
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .writeAtomic */ .vZ)(path, `${JSON.stringify(record)}
`);
  return path;
}
function writeOutcome(recordsDir, outcome) {
  const path = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(recordsDir, outcomeFileName(outcome.shard));
  (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .writeJson */ .GF)(path, outcome);
  return path;
}
function loadRun(runDir, given) {
  const folder = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_2__/* .runFolder */ .k)(runDir);
  const plan = given ?? (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .readStored */ .CL)(folder.plan, planSchema, PLAN);
  const files = fileReader(runDir);
  const paths = jsonFilesBelow(folder.records);
  const tries = readTries(
    paths.filter((path) => !isOutcome(path)),
    plan,
    files
  );
  const outcomes = readOutcomes(paths.filter(isOutcome), plan, files);
  const judgements = (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.existsSync)(folder.judgements) ? files.read(folder.judgements, (path) => (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .readStored */ .CL)(path, _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_0__/* .judgementsSchema */ .s, _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_0__/* .JUDGEMENTS */ .X)) : null;
  const record = (id) => {
    const path = tries.get(id)?.path;
    return path ? files.read(path, (path2) => (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .readStored */ .CL)(path2, _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_3__/* .recordSchema */ .fi, _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_3__/* .RECORD */ .gv)) : null;
  };
  const summaries = Array.from(tries.values(), (one) => one.summary);
  return {
    plan,
    arms: plan.arms.map((arm2) => arm2.name),
    comparisons: plan.comparisons,
    scoring: plan.scoring,
    trials: (0,_chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_1__/* .mergePlanned */ .hF)(plan, summaries),
    problems: files.problems,
    outcomes,
    judgements,
    record,
    detail: (id) => record(id)?.detail ?? null
  };
}
function fileReader(runDir) {
  const { text } = (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .createRedactor */ .lY)({ secrets: [] });
  const problems = [];
  const named = /* @__PURE__ */ new Set();
  const refuse = (path, kind, reason) => {
    if (named.has(path)) return;
    named.add(path);
    problems.push({ source: text((0,node_path__WEBPACK_IMPORTED_MODULE_9__.relative)(runDir, path)), kind, reason: text(reason) });
  };
  const read = (path, parse) => {
    try {
      return parse(path);
    } catch (error) {
      const [reason = ""] = (0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error).replace(`${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .shown */ .SP)(path)}: `, "").split("\n");
      refuse(path, "damaged", error instanceof _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz ? reason : `cannot be read: ${reason}`);
      return null;
    }
  };
  return { problems, refuse, read };
}
function readTries(paths, plan, files) {
  const tries = /* @__PURE__ */ new Map();
  const whyStale = (0,_chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_1__/* .staleness */ .TZ)(plan);
  for (const path of paths) {
    const summary = files.read(path, readSummary);
    if (!summary) continue;
    const stale = whyStale(summary);
    if (stale) {
      files.refuse(path, "stale", stale);
      continue;
    }
    const kept = tries.get(summary.id)?.summary;
    if (!kept || (0,_chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_1__/* .betterCopy */ .YK)(kept, summary) === summary) tries.set(summary.id, { summary, path });
  }
  return tries;
}
function readSummary(path) {
  const summary = (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .readStored */ .CL)(path, _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_3__/* .summarySchema */ .Uv, _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_3__/* .RECORD */ .gv);
  if (summary.status === "graded" === (summary.score !== null)) return summary;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`has the status "${summary.status}" with the score ${summary.score}.`);
}
function readOutcomes(paths, plan, files) {
  const distinct = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const outcome = files.read(path, (path2) => (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .readStored */ .CL)(path2, outcomeSchema, OUTCOME));
    if (outcome?.planId === plan.id) distinct.set((0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .canonicalJson */ .dj)(outcome), outcome);
    else if (outcome) files.refuse(path, "stale", (0,_chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAnotherPlan */ .NT)(outcome.runId));
  }
  return [...distinct.values()].sort(
    (a, b) => (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .order */ .fq)(a.finishedAt, b.finishedAt) || (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .order */ .fq)(a.shard, b.shard)
  );
}
function isOutcome(path) {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_9__.basename)(path).startsWith("shard-");
}
function jsonFilesBelow(dir) {
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_8__.existsSync)(dir)) return [];
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readdirSync)(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = dir + node_path__WEBPACK_IMPORTED_MODULE_9__.sep + entry.name;
    if (entry.isDirectory()) return jsonFilesBelow(path);
    return entry.name.endsWith(".json") ? path : [];
  }).sort();
}




/***/ }),

/***/ 9800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ runLayout),
/* harmony export */   k: () => (/* binding */ runFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// src/run/layout.ts

function runLayout(root, runId) {
  const jobs = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, "jobs");
  return {
    ...runFolder((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, "runs", runId)),
    manifest: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(jobs, `run-${runId}.json`),
    jobDir: (arm) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(jobs, `${runId}-${arm}`)
  };
}
function runFolder(dir) {
  return {
    dir,
    plan: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, "plan.json"),
    records: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, "records"),
    judgements: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, "judgements.json"),
    html: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, "report.html"),
    tasks: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, "tasks")
  };
}




/***/ }),

/***/ 752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ shuffled),
/* harmony export */   Is: () => (/* binding */ seededRandom),
/* harmony export */   JV: () => (/* binding */ simulate),
/* harmony export */   tF: () => (/* binding */ planShards)
/* harmony export */ });
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83255);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);




// src/util/random.ts
function seededRandom(seed) {
  let state = parseInt((0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(seed), 16) | 0;
  return () => {
    state = state + 2654435769 | 0;
    let bits = Math.imul(state ^ state >>> 16, 2246822507);
    bits = Math.imul(bits ^ bits >>> 13, 3266489909);
    return ((bits ^ bits >>> 16) >>> 0) / 2 ** 32;
  };
}
function shuffled(items, random) {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

// src/plan/balance.ts
var Pool = class {
  freeAt;
  constructor(slots) {
    this.freeAt = new Array(slots).fill(0);
  }
  get nextFree() {
    return this.freeAt[0] ?? 0;
  }
  get end() {
    return this.freeAt.at(-1) ?? 0;
  }
  /** Starts each trial as soon as a slot is free, as a shard does. Returns when the last starts. */
  add({ seconds, trials }) {
    let start = 0;
    for (let trial = 0; trial < trials; trial++) {
      start = this.freeAt.shift() ?? 0;
      const end = start + seconds;
      this.freeAt.splice(this.freeAt.findLastIndex((time) => time <= end) + 1, 0, end);
    }
    return start;
  }
};
function simulate(jobs, slots) {
  const pool = new Pool(slots);
  return { starts: jobs.map((job) => pool.add(job)), end: pool.end };
}
function longestFirst(jobs) {
  return jobs.toSorted((a, b) => b.seconds - a.seconds);
}
function place(jobs, count, slots) {
  const shards = Array.from({ length: count }, () => ({ pool: new Pool(slots), jobs: [] }));
  for (const job of longestFirst(jobs)) {
    const best = shards.reduce(
      (a, b) => (a.pool.nextFree - b.pool.nextFree || a.jobs.length - b.jobs.length) <= 0 ? a : b
    );
    best.pool.add(job);
    best.jobs.push(job);
  }
  return shards.map((shard) => shard.jobs);
}
var SEARCH_WORK = 1e6;
var SEARCH_STEPS = 2e4;
function improve(placed, slots) {
  if (placed.length < 2) return placed;
  const random = seededRandom("balance");
  const below = (count) => Math.floor(random() * count);
  const measured = (jobs) => ({
    jobs,
    end: simulate(jobs, slots).end
  });
  const shards = placed.map(measured);
  const trials = placed.flat().reduce((sum, job) => sum + job.trials, 0);
  const steps = Math.min(SEARCH_STEPS, SEARCH_WORK * placed.length / (2 * trials));
  const slowestEnd = () => Math.max(...shards.map((shard) => shard.end));
  const before = slowestEnd();
  for (let step = 0; step < steps; step++) {
    const slowest = shards.reduce((a2, b2) => b2.end > a2.end ? b2 : a2);
    const other = shards[below(shards.length)];
    if (!other || other === slowest) continue;
    const [mine, theirs] = [[...slowest.jobs], [...other.jobs]];
    const given = mine.splice(below(mine.length), 1);
    const taken = theirs.splice(below(theirs.length + 1), 1);
    const a = measured(longestFirst([...mine, ...taken]));
    const b = measured(longestFirst([...theirs, ...given]));
    if (a.jobs.length === 0 || Math.max(a.end, b.end) > slowest.end) continue;
    Object.assign(slowest, a);
    Object.assign(other, b);
  }
  return slowestEnd() < before ? shards.map((shard) => shard.jobs) : placed;
}
function workOf(jobs) {
  return jobs.reduce((sum, job) => sum + job.seconds * job.trials, 0);
}

// src/plan/shards.ts
var START_UP_SHARE = 0.01;
function planShards(wave) {
  const { concurrency, maxBrowsers, deadlineMinutes } = wave.limits;
  const slots = Math.min(concurrency * wave.arms, maxBrowsers);
  const parallel = Math.floor(maxBrowsers / slots);
  const deadline = (deadlineMinutes ?? Infinity) * 60;
  const jobs = jobsOf(wave, deadline);
  const fits = (shards) => shards.every((shard) => {
    const { starts } = simulate(shard, slots);
    return shard.every((job, index) => {
      const start = starts[index] ?? 0;
      const seconds = Math.max(job.worstSeconds, job.seconds);
      return start === 0 || start + seconds <= deadline * (1 - START_UP_SHARE);
    });
  });
  const most = Math.min(jobs.length, _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_SHARDS */ .hH);
  const trials = jobs.reduce((sum, job) => sum + job.trials, 0);
  const fewest = () => {
    const toUseBrowsers = Math.min(parallel, Math.ceil(trials / slots));
    const toHoldWork = Math.ceil(workOf(jobs) / (slots * deadline));
    for (let count = Math.min(most, Math.max(toUseBrowsers, toHoldWork)); count <= most; count++) {
      if (fits(place(jobs, count, slots))) return count;
    }
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(
      `These ${trials} trials need over ${_chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_SHARDS */ .hH} shards, GitHub's limit for a matrix. Raise --concurrency or --deadline, give --durations, or select fewer tasks or attempts.`
    );
  };
  const placed = place(jobs, Math.min(most, wave.count ?? fewest()), slots);
  const improved = improve(placed, slots);
  const chosen = fits(improved) || !fits(placed) ? improved : placed;
  const work = workOf(jobs);
  return {
    slots,
    maxParallel: Math.min(parallel, chosen.length),
    shards: chosen.map((shard, index) => ({
      index: index + 1,
      estimatedSeconds: Math.round(simulate(shard, slots).end * 1e3) / 1e3,
      maxCostUsd: wave.budgetUsd === null ? null : wave.budgetUsd * workOf(shard) / work,
      blocks: shard.map((job) => job.block)
    }))
  };
}
function jobsOf({ blocks, tasks, arms, overheadSeconds }, deadline) {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  return blocks.map((block) => {
    const task = byId.get(block.task);
    if (!task) throw new Error(`The plan has no task ${block.task}`);
    const worstSeconds = task.timeLimitSeconds + overheadSeconds;
    if (worstSeconds >= deadline) {
      const minutes = (seconds) => Number((seconds / 60).toFixed(1));
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(
        `--deadline: task "${task.id}" could never fit a shard of ${minutes(deadline)} minutes: its time limit is ${minutes(task.timeLimitSeconds)}, and set-up may take ${minutes(overheadSeconds)} more. Raise the deadline above ${minutes(worstSeconds)}, or leave the task out.`
      );
    }
    return {
      block,
      seconds: task.estimatedSeconds,
      trials: block.arms?.length ?? arms,
      worstSeconds
    };
  });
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




/***/ })

};
