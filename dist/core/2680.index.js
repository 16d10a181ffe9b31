export const id = 2680;
export const ids = [2680];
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

/***/ 83255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ parseList),
/* harmony export */   di: () => (/* binding */ parseRunOptions),
/* harmony export */   hH: () => (/* binding */ MAX_SHARDS),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   yG: () => (/* binding */ parseBoolean),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6825);



// src/plan/options.ts
var MAX_SHARDS = 256;
function parseRunOptions(read, label = (name) => `--${name}`) {
  function flag(name, parse) {
    const text = read(name)?.trim();
    return text ? parse(text, label(name)) : void 0;
  }
  const tasks = flag("tasks", parseList);
  return {
    arms: flag("arms", parseList),
    tasks: tasks?.length === 1 && tasks[0]?.toLowerCase() === "all" ? void 0 : tasks,
    attempts: flag("attempts", wholeNumber(1, 1e4)),
    toolsetRef: flag("toolset-ref", word),
    suiteArgs: flag("suite-arg", pairs),
    toolsetArgs: flag("toolset-arg", pairs),
    env: flag("env", oneOf(["kernel", "local"])),
    baseImage: flag("base-image", word),
    concurrency: flag("concurrency", wholeNumber(1, 1e3)),
    maxBrowsers: flag("max-browsers", wholeNumber(1, 1e5)),
    deadlineMinutes: flag("deadline", amount),
    maxCostUsd: flag("max-cost", (text, source) => amount(text.replace(/^\$/, ""), source)),
    shards: flag("shards", wholeNumber(1, MAX_SHARDS)),
    durations: flag("durations", (text) => text),
    retries: flag("retries", wholeNumber(0, 10)),
    createsPerMinute: flag("creates-per-minute", amount),
    registry: flag("registry", word),
    allowLocalAgents: flag("allow-local-agents", parseBoolean)
  };
}
function parseList(text, source) {
  const names = [...new Set(text.split(/[\s,]+/).filter(Boolean))];
  if (names.length === 0) throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: names nothing. Write it as a,b.`);
  return names;
}
function parseBoolean(text, source) {
  return oneOf(["true", "false"])(text, source) === "true";
}
function oneOf(valid) {
  return (text, source) => {
    const choice = valid.find((name) => name === text.toLowerCase());
    if (choice) return choice;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: cannot be "${text}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(text, valid)}`);
  };
}
function wholeNumber(least, most) {
  return (text, source) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(
      `${source}: must be a whole number from ${least} to ${most}, not "${text}".`
    );
  };
}
function amount(text, source) {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) > 0) return Number(text);
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: must be a number above 0, such as 12.5, not "${text}".`);
}
function word(text, source) {
  if (/^[^\s-]\S*$/.test(text)) return text;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: cannot hold spaces or start with a dash, as "${text}" does.`);
}
function pairs(text, source) {
  const lines = text.split("\n").filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const [, key, value = ""] = /^\s*([A-Za-z][\w-]*)\s*=(.*)$/s.exec(line) ?? [];
      if (key) return [key, value.trim()];
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${source}: write KEY=VALUE, not "${line.trim()}".`);
    })
  );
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

/***/ 11067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ previewPlan)
/* harmony export */ });
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(752);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7537);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30535);




// src/plan/preview.ts
function previewPlan(selection, durations = _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_DURATIONS */ .WS) {
  const { arms, attempts, limits } = selection;
  const environment = (0,_chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_2__/* .environmentOf */ .p7)(selection.environment);
  const overheadSeconds = environment.overheadSeconds(selection);
  const past = new Map(Object.entries(durations.seconds));
  const tasks = selection.tasks.map(({ id, site, timeLimitSeconds }) => ({
    id,
    site: site ?? null,
    timeLimitSeconds,
    estimatedSeconds: past.get(id) ?? timeLimitSeconds + overheadSeconds
  }));
  const blocks = Array.from({ length: attempts }).flatMap(
    (_, index) => tasks.map(({ id }) => ({ task: id, attempt: index + 1 }))
  );
  const placed = (0,_chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_0__/* .planShards */ .tF)({
    blocks,
    tasks,
    arms: arms.length,
    limits,
    overheadSeconds,
    budgetUsd: limits.maxCostUsd,
    count: selection.shards
  });
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const costs = arms.flatMap((arm) => durations.costUsd[arm.name] ?? []);
  const secondsPerArm = sum(tasks.map((task) => task.estimatedSeconds)) * attempts;
  const shardJobs = placed.shards.map((shard) => ({ seconds: shard.estimatedSeconds, trials: 1 }));
  return {
    ...placed,
    tasks,
    trials: blocks.length * arms.length,
    estimatedSeconds: (0,_chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_0__/* .simulate */ .JV)(shardJobs, placed.maxParallel).end,
    tasksWithDurations: tasks.filter((task) => past.has(task.id)).length,
    agentCostUsd: costs.length === arms.length ? sum(costs) * blocks.length : null,
    browserCostUsd: secondsPerArm * sum(arms.map((arm) => environment.usdPerSecond(arm.browser)))
  };
}




/***/ }),

/***/ 20852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   previewPlan: () => (/* reexport safe */ _chunk_VFF3J3O4_js__WEBPACK_IMPORTED_MODULE_0__.O)
/* harmony export */ });
/* harmony import */ var _chunk_VFF3J3O4_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11067);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(752);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7537);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83255);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13528);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6825);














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


/***/ })

};
