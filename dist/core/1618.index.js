export const id = 1618;
export const ids = [1618];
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

/***/ 2224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NT: () => (/* binding */ fromAnotherPlan),
/* harmony export */   TZ: () => (/* binding */ staleness),
/* harmony export */   UI: () => (/* binding */ mergeUnplanned),
/* harmony export */   YK: () => (/* binding */ betterCopy),
/* harmony export */   b3: () => (/* binding */ scoringSchema),
/* harmony export */   cH: () => (/* binding */ DEFAULT_SCORING),
/* harmony export */   hF: () => (/* binding */ mergePlanned),
/* harmony export */   oV: () => (/* binding */ byStart)
/* harmony export */ });
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4387);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74337);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55156);



// src/records/merge.ts
function staleness(plan) {
  const arms = new Set(plan.arms.map((arm) => arm.name));
  const tasks = new Set(plan.tasks.map((task) => task.id));
  return ({ runId, planId, arm, task, attempt }) => {
    if (planId !== plan.id) return fromAnotherPlan(runId);
    if (arms.has(arm) && tasks.has(task) && attempt >= 1 && attempt <= plan.attempts) return null;
    return `is of a trial that was not planned (${arm}, ${task}, attempt ${attempt}).`;
  };
}
function fromAnotherPlan(runId) {
  return `belongs to another plan${runId === null ? "" : ` (run ${runId})`}.`;
}
function mergePlanned(plan, records) {
  const tries = (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(records, slotKey);
  const trials = [];
  for (const { id: task, site } of plan.tasks.toSorted((a, b) => (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__/* .order */ .fq)(a.id, b.id))) {
    for (let attempt = 1; attempt <= plan.attempts; attempt++) {
      for (const { name: arm } of plan.arms) {
        const slot = { arm, task, attempt, site };
        trials.push(settle(slot, tries.get(slotKey(slot)) ?? []));
      }
    }
  }
  return trials;
}
function mergeUnplanned(arms, records) {
  return [...(0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(records, slotKey).values()].map((tries) => settle(tries[0], tries)).sort(
    (a, b) => (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__/* .order */ .fq)(a.task, b.task) || a.attempt - b.attempt || arms.indexOf(a.arm) - arms.indexOf(b.arm)
  );
}
function betterCopy(a, b) {
  const rank = (record) => ["graded", "ungraded", "infra"].indexOf(record.status) * 2 + (record.finishedAt ? 0 : 1);
  return (rank(a) - rank(b) || (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__/* .order */ .fq)((0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(a), (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj)(b))) <= 0 ? a : b;
}
function byStart(a, b) {
  return (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__/* .order */ .fq)(a.startedAt ?? "", b.startedAt ?? "") || (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_0__/* .order */ .fq)(a.id, b.id);
}
function slotKey({ arm, task, attempt }) {
  return `${attempt}\0${arm}\0${task}`;
}
function settle({ arm, task, attempt, site }, tries) {
  tries.sort(byStart);
  const record = tries.find((one) => one.status !== "infra") ?? tries.at(-1) ?? null;
  const retried = tries.filter((one) => one !== record);
  return { arm, task, attempt, site, status: record?.status ?? "not_run", record, retried };
}

// src/records/scoring.ts

var FIGURES = [
  "configuration",
  "success",
  "infra",
  "retries",
  "ungraded",
  "medianAgentTime",
  "medianDuration",
  "medianCalls",
  "cost"
];
var column = zod__WEBPACK_IMPORTED_MODULE_2__.union([
  /** Graded trials where the reward is 1, out of graded trials. */
  zod__WEBPACK_IMPORTED_MODULE_2__.object({ title: zod__WEBPACK_IMPORTED_MODULE_2__.string(), reward: zod__WEBPACK_IMPORTED_MODULE_2__.string() }),
  /** A figure that the core computes. */
  zod__WEBPACK_IMPORTED_MODULE_2__.object({ title: zod__WEBPACK_IMPORTED_MODULE_2__.string(), figure: zod__WEBPACK_IMPORTED_MODULE_2__["enum"](FIGURES) }),
  /** Where the toolsets' checks go, less those that the suite lists itself. */
  zod__WEBPACK_IMPORTED_MODULE_2__.object({ checks: zod__WEBPACK_IMPORTED_MODULE_2__.literal(true) })
]);
var check = zod__WEBPACK_IMPORTED_MODULE_2__.object({ title: zod__WEBPACK_IMPORTED_MODULE_2__.string(), reward: zod__WEBPACK_IMPORTED_MODULE_2__.string() });
var scoringSchema = zod__WEBPACK_IMPORTED_MODULE_2__.object({
  primaryScore: zod__WEBPACK_IMPORTED_MODULE_2__.string(),
  selfReported: zod__WEBPACK_IMPORTED_MODULE_2__.boolean(),
  /** Where the agent's answer is, for the judge: a field of one of the notes. */
  answer: zod__WEBPACK_IMPORTED_MODULE_2__.object({ note: zod__WEBPACK_IMPORTED_MODULE_2__.string(), field: zod__WEBPACK_IMPORTED_MODULE_2__.string() }).optional(),
  columns: zod__WEBPACK_IMPORTED_MODULE_2__.array(column),
  checks: zod__WEBPACK_IMPORTED_MODULE_2__.array(check)
});
var DEFAULT_SCORING = {
  primaryScore: "reward",
  selfReported: false,
  columns: [
    { title: "Configuration", figure: "configuration" },
    { title: "Success", figure: "success" },
    { title: "Infra", figure: "infra" },
    { title: "Retries", figure: "retries" },
    { title: "Ungraded", figure: "ungraded" },
    { checks: true },
    { title: "Median agent time", figure: "medianAgentTime" },
    { title: "Median calls", figure: "medianCalls" },
    { title: "Cost", figure: "cost" }
  ],
  checks: []
};




/***/ }),

/***/ 4387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
// src/util/group.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}




/***/ }),

/***/ 49606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ INFRA_KINDS),
/* harmony export */   Uv: () => (/* binding */ summarySchema),
/* harmony export */   fi: () => (/* binding */ recordSchema),
/* harmony export */   gv: () => (/* binding */ RECORD)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55156);
// src/records/schema.ts

var RECORD = { format: "kernel-benchmarks/record", version: 1 };
var instant = zod__WEBPACK_IMPORTED_MODULE_0__.string();
var figure = zod__WEBPACK_IMPORTED_MODULE_0__.number().nullable();
var INFRA_KINDS = [
  /** The browser or container did not come up, or a host-side hook failed. */
  "environment",
  /** The agent's installation, the task's set-up or an MCP server failed before the agent ran. */
  "setup",
  "browser_lost",
  /** Kernel or the model provider refused the key or the model. */
  "auth",
  /** An account has run out of credit or usage. */
  "quota",
  /** The model provider was down, overloaded or rate-limiting. */
  "provider",
  /** The trial was stopped from outside, or its process died. */
  "cancelled",
  /** The trial outlived its own deadline. */
  "hung",
  /** The suite's `classify` said so. */
  "suite"
];
var toolTally = zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(), zod__WEBPACK_IMPORTED_MODULE_0__.object({ calls: zod__WEBPACK_IMPORTED_MODULE_0__.number(), failed: zod__WEBPACK_IMPORTED_MODULE_0__.number() }));
var summarySchema = zod__WEBPACK_IMPORTED_MODULE_0__.object({
  format: zod__WEBPACK_IMPORTED_MODULE_0__.literal(RECORD.format),
  version: zod__WEBPACK_IMPORTED_MODULE_0__.literal(RECORD.version),
  /** Harbor's trial name. A retry is another record, with another id. */
  id: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  /** Both null for a trial read from a bare job directory. */
  runId: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),
  planId: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),
  arm: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  task: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  /** Counts from 1. */
  attempt: zod__WEBPACK_IMPORTED_MODULE_0__.number().int(),
  site: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),
  status: zod__WEBPACK_IMPORTED_MODULE_0__["enum"](["graded", "infra", "ungraded"]),
  /** The primary score. Null unless graded. */
  score: figure,
  rewards: zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(), zod__WEBPACK_IMPORTED_MODULE_0__.number()),
  /** A graded trial may have one too, such as a timeout. `kind` is set when the status is infra. */
  error: zod__WEBPACK_IMPORTED_MODULE_0__.object({ type: zod__WEBPACK_IMPORTED_MODULE_0__.string(), message: zod__WEBPACK_IMPORTED_MODULE_0__.string(), kind: zod__WEBPACK_IMPORTED_MODULE_0__["enum"](INFRA_KINDS).nullable() }).nullable(),
  agent: zod__WEBPACK_IMPORTED_MODULE_0__.object({
    name: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
    version: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),
    model: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable()
  }),
  configHash: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  startedAt: instant.nullable(),
  finishedAt: instant.nullable(),
  /** Null when the agent never started. */
  agentStartedAt: instant.nullable(),
  /** Excludes set-up and verification. */
  agentSeconds: figure,
  timeLimitSeconds: figure,
  timedOut: zod__WEBPACK_IMPORTED_MODULE_0__.boolean(),
  /** The agent's model cost. */
  costUsd: figure,
  /** `input` includes `cached`. */
  tokens: zod__WEBPACK_IMPORTED_MODULE_0__.object({ input: figure, cached: figure, output: figure }),
  browser: zod__WEBPACK_IMPORTED_MODULE_0__.object({ seconds: figure, costUsd: figure }),
  /** From the call log. Null when the trial has none. */
  calls: zod__WEBPACK_IMPORTED_MODULE_0__.object({
    total: zod__WEBPACK_IMPORTED_MODULE_0__.number(),
    byTool: toolTally,
    /** Calls that had no answer when the trial ended. */
    pending: zod__WEBPACK_IMPORTED_MODULE_0__.number(),
    /** When the last call returned. */
    lastReturnedAt: instant.nullable()
  }).nullable(),
  /** Tools that the page offered (WebMCP), as `<namespace>/<tool>`. Null with no log of them. */
  siteTools: zod__WEBPACK_IMPORTED_MODULE_0__.object({
    registered: zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.string()),
    /** How often they were lost and registered again. */
    reregistrations: zod__WEBPACK_IMPORTED_MODULE_0__.number(),
    byTool: toolTally,
    /** Why some invocations could not be observed; `byTool` is then incomplete. */
    unobserved: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable()
  }).nullable(),
  /** Fields whose text was dropped, each with the reason. Scores are never withheld. */
  withheld: zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.string())
});
var toolCall = zod__WEBPACK_IMPORTED_MODULE_0__.object({
  /** The MCP server, or the namespace of a site tool. */
  server: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  tool: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  /** JSON text. */
  arguments: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  result: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),
  /** Null while unanswered. */
  ok: zod__WEBPACK_IMPORTED_MODULE_0__.boolean().nullable(),
  startedAt: instant,
  durationMs: figure
});
var turn = zod__WEBPACK_IMPORTED_MODULE_0__.object({
  source: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  at: instant.nullable(),
  message: zod__WEBPACK_IMPORTED_MODULE_0__.string(),
  /** As the agent saw them. Counts and timing come from `calls`, never from these. */
  toolCalls: zod__WEBPACK_IMPORTED_MODULE_0__.array(
    zod__WEBPACK_IMPORTED_MODULE_0__.object({ name: zod__WEBPACK_IMPORTED_MODULE_0__.string(), arguments: zod__WEBPACK_IMPORTED_MODULE_0__.string(), result: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable() })
  ),
  tokens: zod__WEBPACK_IMPORTED_MODULE_0__.object({ input: figure, cached: figure, output: figure }),
  costUsd: figure
});
var detailSchema = zod__WEBPACK_IMPORTED_MODULE_0__.object({
  /** What the task asked, without the toolset's instructions or site guidance. */
  goal: zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),
  /** What a right answer must hold. */
  facts: zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.string()),
  phases: zod__WEBPACK_IMPORTED_MODULE_0__.array(
    zod__WEBPACK_IMPORTED_MODULE_0__.object({
      name: zod__WEBPACK_IMPORTED_MODULE_0__["enum"](["environment_setup", "agent_setup", "step_setup", "agent", "verifier"]),
      startedAt: instant,
      finishedAt: instant.nullable()
    })
  ),
  trajectory: zod__WEBPACK_IMPORTED_MODULE_0__.array(turn),
  calls: zod__WEBPACK_IMPORTED_MODULE_0__.array(toolCall),
  siteToolCalls: zod__WEBPACK_IMPORTED_MODULE_0__.array(toolCall),
  /** The verifier's JSON files that the suite and toolset declare, by file name. */
  notes: zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(), zod__WEBPACK_IMPORTED_MODULE_0__.unknown())
});
var recordSchema = summarySchema.extend({ detail: detailSchema });




/***/ }),

/***/ 81618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadRun: () => (/* reexport safe */ _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_0__.Sj)
/* harmony export */ });
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9800);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50598);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6825);














/***/ })

};
