export const id = 1223;
export const ids = [1223];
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




/***/ }),

/***/ 21223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exportRun: () => (/* binding */ exportRun)
/* harmony export */ });
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9800);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(70732);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50598);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6825);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76760);













// src/records/export.ts


function exportRun(host, run, out) {
  const folder = (0,_chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_3__/* .runFolder */ .k)((0,node_path__WEBPACK_IMPORTED_MODULE_11__.resolve)(host.cwd, out));
  const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_10__.statSync)(folder.dir, { throwIfNoEntry: false });
  if (stats && (!stats.isDirectory() || (0,node_fs__WEBPACK_IMPORTED_MODULE_10__.readdirSync)(folder.dir).length > 0)) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .dz(`--out ${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .shown */ .SP)(folder.dir)}: is not empty. Name a new or empty folder.`);
  }
  (0,node_fs__WEBPACK_IMPORTED_MODULE_10__.mkdirSync)(folder.records, { recursive: true });
  if (run.plan) (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .writeJson */ .GF)(folder.plan, run.plan);
  if (run.judgements) (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_6__/* .writeJson */ .GF)(folder.judgements, run.judgements);
  for (const outcome of run.outcomes) (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_0__/* .writeOutcome */ .gZ)(folder.records, outcome);
  let written = 0;
  for (const { id } of run.trials.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_12__/* .triesOf */ .Iq)) {
    const record = run.record(id);
    if (!record) continue;
    (0,_chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_0__/* .writeRecord */ .rh)(folder.records, record);
    for (const reason of record.withheld) host.log.warn(`${id}: withheld ${reason}`);
    written++;
  }
  return written;
}



/***/ })

};
