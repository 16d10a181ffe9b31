export const id = 7261;
export const ids = [7261];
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

/***/ 22727:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ TRIAL_SIDECAR),
/* harmony export */   Ie: () => (/* binding */ TRIAL_SIDECAR_FILE),
/* harmony export */   P3: () => (/* binding */ trialSidecarSchema),
/* harmony export */   PX: () => (/* binding */ browserSidecarSchema),
/* harmony export */   gu: () => (/* binding */ BROWSER_SIDECAR_FILE)
/* harmony export */ });
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49606);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55156);


// src/harbor/sidecar.ts

var TRIAL_SIDECAR_FILE = "bench-trial.json";
var TRIAL_SIDECAR = { format: "kernel-benchmarks/trial", version: 1 };
var trialSidecarSchema = zod__WEBPACK_IMPORTED_MODULE_1__.object({
  format: zod__WEBPACK_IMPORTED_MODULE_1__.literal(TRIAL_SIDECAR.format),
  version: zod__WEBPACK_IMPORTED_MODULE_1__.literal(TRIAL_SIDECAR.version),
  runId: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
  planId: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
  shard: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
  suite: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
  arm: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
  task: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
  attempt: zod__WEBPACK_IMPORTED_MODULE_1__.number().int(),
  site: zod__WEBPACK_IMPORTED_MODULE_1__.string().nullable(),
  agent: zod__WEBPACK_IMPORTED_MODULE_1__.object({
    name: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
    version: zod__WEBPACK_IMPORTED_MODULE_1__.string().nullable(),
    model: zod__WEBPACK_IMPORTED_MODULE_1__.string().nullable()
  }),
  configHash: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
  timeLimitSeconds: zod__WEBPACK_IMPORTED_MODULE_1__.number(),
  startedAt: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
  goal: zod__WEBPACK_IMPORTED_MODULE_1__.string(),
  facts: zod__WEBPACK_IMPORTED_MODULE_1__.array(zod__WEBPACK_IMPORTED_MODULE_1__.string()),
  /** Verifier files that the record keeps. */
  notes: zod__WEBPACK_IMPORTED_MODULE_1__.array(zod__WEBPACK_IMPORTED_MODULE_1__.string()),
  /** Values made for this trial, such as a mailbox password. */
  secrets: zod__WEBPACK_IMPORTED_MODULE_1__.array(zod__WEBPACK_IMPORTED_MODULE_1__.string()),
  /** Set when the runner saw the trial fail in a way that Harbor's result cannot show. */
  fault: zod__WEBPACK_IMPORTED_MODULE_1__.object({ type: zod__WEBPACK_IMPORTED_MODULE_1__.string(), message: zod__WEBPACK_IMPORTED_MODULE_1__.string(), kind: zod__WEBPACK_IMPORTED_MODULE_1__["enum"](_chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_0__/* .INFRA_KINDS */ .F2) }).optional()
});
var BROWSER_SIDECAR_FILE = "bench-browser.json";
var browserSidecarSchema = zod__WEBPACK_IMPORTED_MODULE_1__.object({
  version: zod__WEBPACK_IMPORTED_MODULE_1__.literal(1),
  seconds: zod__WEBPACK_IMPORTED_MODULE_1__.number().nullable(),
  costUsd: zod__WEBPACK_IMPORTED_MODULE_1__.number().nullable(),
  /** The browser went away before the trial ended. */
  lost: zod__WEBPACK_IMPORTED_MODULE_1__.boolean(),
  /** Its session id and connection URLs. */
  secrets: zod__WEBPACK_IMPORTED_MODULE_1__.array(zod__WEBPACK_IMPORTED_MODULE_1__.string())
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

/***/ 49389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ preflight),
/* harmony export */   qO: () => (/* binding */ Bridge),
/* harmony export */   vB: () => (/* binding */ checkAgents)
/* harmony export */ });
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8680);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27395);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13528);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6825);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76760);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80481);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66085);








// src/harbor/bridge.ts




var CANCEL_WAIT_MS = 6e4;
var EXIT_WAIT_MS = 1e3;
var Bridge = class {
  constructor(options) {
    this.options = options;
  }
  options;
  child;
  /** Starts the process, so that Python can load Harbor while the caller does other work. */
  start() {
    if (!this.child?.alive) this.child = new BridgeProcess(this.options);
    return this.child;
  }
  /** Never rejects. Aborting `signal` cancels a trial, which is then answered within seconds. */
  request(body, watch = {}) {
    return this.start().request(body, watch);
  }
  /** Ends the process. A request still open after a second fails. */
  async close() {
    await this.child?.close();
  }
};
var BridgeProcess = class {
  alive = true;
  nextId = 1;
  lastWords = "";
  listeners = /* @__PURE__ */ new Map();
  process;
  ended;
  constructor({ venv, env, cwd, logFile }) {
    this.process = (0,execa__WEBPACK_IMPORTED_MODULE_10__/* .execa */ .Ho)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(venv, "bin/python"), ["-P", "-m", "bench_harbor.bridge"], {
      cwd,
      env: { ...env, ...(0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_0__/* .harborEnv */ ._z)() },
      extendEnv: false,
      detached: true,
      buffer: false,
      reject: false
    });
    const { stdin, stdout, stderr } = this.process;
    stdin.on("error", () => {
    });
    stderr.on(
      "data",
      (chunk) => this.lastWords = (this.lastWords + chunk.toString()).slice(-2e3)
    );
    if (logFile) stderr.pipe((0,node_fs__WEBPACK_IMPORTED_MODULE_7__.createWriteStream)(logFile, { flags: "a" }).on("error", () => {
    }));
    (0,node_readline__WEBPACK_IMPORTED_MODULE_9__.createInterface)({ input: stdout }).on("line", (line) => this.receive(line));
    this.ended = this.process.then(({ exitCode, signal }) => {
      this.alive = false;
      const message = `Harbor's process ended (${signal ?? exitCode}). ${this.lastWords.trim().split("\n").at(-1)}`;
      for (const { resolve } of this.listeners.values()) {
        resolve({ error: { type: "HarborDied", message, kind: "environment" } });
      }
    });
  }
  request(body, { onEvent, signal } = {}) {
    const id = this.nextId++;
    let unanswered;
    const cancel = () => {
      this.send({ op: "cancel", id });
      unanswered = setTimeout(() => this.process.kill("SIGKILL"), CANCEL_WAIT_MS);
    };
    return new Promise((resolve) => {
      this.listeners.set(id, { onEvent, resolve });
      this.send({ ...body, id });
      if (signal?.aborted) cancel();
      else signal?.addEventListener("abort", cancel, { once: true });
    }).finally(() => {
      clearTimeout(unanswered);
      signal?.removeEventListener("abort", cancel);
      this.listeners.delete(id);
    });
  }
  async close() {
    this.process.stdin.end();
    const stuck = setTimeout(() => this.process.kill("SIGKILL"), EXIT_WAIT_MS);
    await this.ended;
    clearTimeout(stuck);
  }
  send(message) {
    this.process.stdin.write(`${JSON.stringify(message)}
`);
  }
  receive(line) {
    const { id, event, ...answer } = JSON.parse(line);
    const listener = this.listeners.get(id);
    if (event === "done") listener?.resolve(answer);
    else listener?.onEvent?.(event);
  }
};

// src/run/preflight.ts
async function preflight(host, planned, options) {
  refuseUnconfinedAgents(planned, options);
  (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .requireCredentials */ .uR)(host, await (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .credentialsOf */ .YN)(host, planned));
  await checkAgents(host, planned);
  await (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_3__/* .environmentOf */ .p7)(planned.environment).preflight(host, options.browsers);
  const suite = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .bindSuite */ .Ik)({ host, ...planned }, planned.benchmark);
  await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .calling */ .X_)(suite, "preflight()", () => suite.plugin.preflight?.(suite.context));
}
function refuseUnconfinedAgents({ environment, arms }, { allowLocalAgents }) {
  const driven = arms.find(({ agent }) => agent !== _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPTED */ .xN);
  if (environment !== "local" || !driven || allowLocalAgents) return;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
    `Arm ${driven.name} would let a model run commands on this machine, as nothing isolates the local environment. Use --env kernel, or accept the risk with --allow-local-agents.`
  );
}
async function checkAgents(host, planned) {
  const arms = planned.arms.filter(({ agent }) => agent !== _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPTED */ .xN);
  if (arms.length === 0) return;
  const env = (0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_4__/* .childEnv */ .gf)(
    host.env,
    arms.flatMap(_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .agentCredentials */ .ay).map(({ name }) => name)
  );
  const bridge = new Bridge({ venv: await (0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_0__/* .ensureHarbor */ .jf)(host), env, cwd: host.cwd });
  try {
    for (const arm of arms) {
      const source = `arms/${arm.name}.toml`;
      const { result, error } = await bridge.request({
        op: "check_agent",
        config: (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .harborAgent */ .Up)(arm)
      });
      if (Array.isArray(result)) {
        const fix = (0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__/* .suggest */ .Z)(arm.agent, [...result, _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPTED */ .xN]);
        throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
          `${source}: Harbor ${(0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_0__/* .harborVersion */ .X9)()} has no agent "${arm.agent}". ${fix}`
        );
      }
      if (error) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .PreflightError */ .wG(`${source}: Harbor refuses this agent. ${error.message}`);
    }
  } finally {
    await bridge.close();
  }
}




/***/ }),

/***/ 95379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   examine: () => (/* binding */ examine)
/* harmony export */ });
/* harmony import */ var _chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49389);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96879);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50598);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(6825);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(72096);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(76760);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(66085);




















// src/kernel/live-check.ts





var TIME_LIMIT_MS = 15 * 6e4;
async function liveCheck(host, images, onStep) {
  const harbor = await (0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_1__/* .ensureHarbor */ .jf)(host);
  const runId = `doctor-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_18__.randomBytes)(4).toString("hex")}`;
  const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_19__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_21__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_20__.tmpdir)(), "bench-live-"));
  try {
    (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_14__/* .writeAtomic */ .vZ)((0,node_path__WEBPACK_IMPORTED_MODULE_21__.join)(folder, "environment/Dockerfile"), `FROM ${images.base}
`);
    const child = (0,execa__WEBPACK_IMPORTED_MODULE_22__/* .execa */ .Ho)(
      `${harbor}/bin/python`,
      ["-m", "bench_harbor.kernel_check", folder, runId],
      {
        env: { ...(0,_chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_11__/* .childEnv */ .gf)(host.env, ["KERNEL_API_KEY", "KERNEL_BASE_URL"]), ...(0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_1__/* .harborEnv */ ._z)() },
        extendEnv: false,
        cwd: folder,
        stdin: "ignore",
        timeout: TIME_LIMIT_MS,
        forceKillAfterDelay: 3e4,
        reject: false
      }
    );
    for await (const line of child) onStep(line);
    const { failed, stderr } = await child;
    await confirmDeleted(host, runId, (0,node_path__WEBPACK_IMPORTED_MODULE_21__.join)(folder, _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_4__/* .BROWSER_SIDECAR_FILE */ .gu), onStep);
    if (failed)
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_16__/* .PreflightError */ .wG(stderr.trim().slice(-4e3) || "The live check was killed.");
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_19__.rmSync)(folder, { recursive: true, force: true });
  }
}
async function confirmDeleted(host, runId, sidecarFile, onStep) {
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_19__.existsSync)(sidecarFile)) return;
  const { seconds, costUsd } = _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_4__/* .browserSidecarSchema */ .PX.parse((0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_14__/* .readJson */ .Vh)(sidecarFile));
  await (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_10__/* .sweepBrowsers */ .UI)(host, { runId });
  const lived = seconds === null ? "" : `: it lived ${seconds.toFixed(0)} s`;
  const cost = costUsd === null ? "" : `, $${costUsd.toFixed(4)} at list price`;
  onStep(`Delete the browser${lived}${cost}`);
}

// src/cli/doctor.ts
var ON_FIRST_USE = "is not installed yet; the first run that needs it installs it";
async function examine(host, { benchmark, live }, options, print) {
  const selection = benchmark ? await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_8__/* .select */ .Lt)(host, benchmark, options) : void 0;
  const redactor = (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_6__/* .createRedactor */ .lY)({ secrets: (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_6__/* .secretsIn */ .VY)(host.env) });
  const show = (mark, subject, text) => print(
    `${mark.padEnd(5)}${subject.padEnd(13)}${redactor.text(text).replaceAll("\n", `
${" ".repeat(18)}`)}`
  );
  let healthy = true;
  const check = async (subject, look) => {
    try {
      show("ok", subject, await look());
      return true;
    } catch (error) {
      show("FAIL", subject, (0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(error));
      return healthy = false;
    }
  };
  await check("Node", () => process.version);
  await check("git", () => (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_7__/* .git */ .$Y)(host, ["--version"]));
  await check("Harbor", () => {
    const dir = (0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_1__/* .findHarbor */ .CG)(host.env);
    return `${(0,_chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_1__/* .harborVersion */ .X9)()} ${dir ? `in ${dir}` : ON_FIRST_USE}`;
  });
  if (selection?.environment !== "kernel")
    await check("Chromium", () => (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_10__/* .findChromium */ .k2)(host.env) ?? ON_FIRST_USE);
  if (selection) await checkBenchmark(host, selection, check);
  if (live && healthy) {
    await check("Live check", async () => {
      (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_2__/* .requireCredentials */ .uR)(host, (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_10__/* .environmentOf */ .p7)("kernel").credentials);
      const images = {
        base: options.baseImage ?? _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFAULT_BASE_IMAGE */ .sb,
        registry: options.registry ?? null
      };
      await liveCheck(host, images, (step) => show("", "", step));
      return "a container ran in a Kernel browser's VM";
    });
  }
  return healthy;
}
async function checkBenchmark(host, selection, check) {
  const { benchmark, tasks, arms, environment, limits } = selection;
  await check(
    "Benchmark",
    () => `${benchmark.name}: ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_23__/* .plural */ .LS)(tasks.length, "task")}, ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_23__/* .plural */ .LS)(arms.length, "arm")}`
  );
  const hasCredentials = await check("Credentials", async () => {
    const credentials = await (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialsOf */ .YN)(host, selection);
    (0,_chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_2__/* .requireCredentials */ .uR)(host, credentials);
    const set = [...new Set(credentials.map(({ name }) => name))].filter((name) => host.env[name]);
    return set.length > 0 ? `set: ${set.join(", ")}` : "none needed";
  });
  if (!hasCredentials) return;
  await check("Agents", async () => {
    await (0,_chunk_XNNYMRLK_js__WEBPACK_IMPORTED_MODULE_0__/* .checkAgents */ .vB)(host, selection);
    return [...new Set(arms.map(({ agent }) => agent))].join(", ");
  });
  if (environment !== "kernel") return;
  await check(
    "Kernel",
    async () => (await (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_10__/* .environmentOf */ .p7)(environment).preflight(host, limits.maxBrowsers)).join("\n")
  );
}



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
