export const id = 6170;
export const ids = [6170];
export const modules = {

/***/ 33151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ renderGate),
/* harmony export */   g: () => (/* binding */ headlineOf)
/* harmony export */ });
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40844);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72096);




// src/gate/markdown.ts
var TITLES = { pass: "Gate passed", fail: "Gate failed", inconclusive: "Gate inconclusive" };
var ITEMS_SHOWN = 20;
function bullets(items) {
  const more = items.length - ITEMS_SHOWN;
  return (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)([...items.slice(0, ITEMS_SHOWN), ...more > 0 ? [`and ${more} more`] : []]);
}
function reasonsOf({ problems, regressions, doubts }) {
  const withP = regressions.map(
    ({ message, p }) => p === null ? message : `${message} (p ${p < 1e-3 ? "< 0.001" : `= ${p.toFixed(3)}`})`
  );
  return [...problems, ...withP, ...doubts];
}
function headlineOf(result) {
  const [reason] = reasonsOf(result);
  return (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(`${TITLES[result.verdict]}${reason ? `: ${reason}` : ""}`.replace(/\s+/g, " "), 250);
}
function whatCouldBeSeen({ success, time, uncalledTools }) {
  const { base, head } = success;
  const limits = [
    ...success.failsAt === null ? [] : [`with ${success.failsAt} or fewer successes`],
    ...time.failsAt === null ? [] : [`at ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .times */ .Hn)(time.failsAt)} base's time`]
  ];
  const speed = time.ratio === null ? "" : `, and took ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .times */ .Hn)(time.ratio)} base's time`;
  return [
    `No regression was found. Head succeeded in ${head.hits} of ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(head.total, "trial")} (base: ${base.hits} of ${base.total})${speed}.`,
    limits.length > 0 ? `It would have failed ${limits.join(", or ")}. A true regression of that size is caught about half the time, and a smaller one usually passes.` : "These trials are too few to show a regression in overall success or time.",
    ...uncalledTools.length > 0 ? [`Not tested, as no trial called them under head: ${uncalledTools.join(", ")}.`] : []
  ];
}
function cells({ base, head, failsAt }) {
  const limit = failsAt === null ? _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .DASH */ .jr : `${failsAt > 0 ? "\u2264 " : ""}${failsAt}/${head.total}`;
  return [(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .outOf */ .GH)(base.hits, base.total), (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .outOf */ .GH)(head.hits, head.total), limit];
}
function tables({ tasks, tools, failures }) {
  const legend = '"Fails at" is the result under head that would fail that row on its own.';
  return [
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("Failures under head", [
      (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .tablePart */ .m3)({
        head: ["Task", "Tool", "Error", "Times"],
        rows: failures.map(({ task, tool, arguments: given, error, count }) => [
          task,
          [tool ?? _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .DASH */ .jr, given ?? ""].join(" "),
          error,
          String(count)
        ])
      })
    ]),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("Tasks", [
      (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .tablePart */ .m3)({
        head: ["Task", "Base success", "Head success", "Fails at", "Base time", "Head time"],
        rows: tasks.map(({ task, success, medianSeconds: { base, head } }) => [
          task,
          ...cells(success),
          (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .seconds */ .YA)(base),
          (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_2__/* .seconds */ .YA)(head)
        ])
      }),
      tasks.length > 0 ? `${legend} Times are medians of the successes.` : ""
    ]),
    ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("Tools", [
      (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .tablePart */ .m3)({
        head: ["Tool", "Worked under base", "Worked under head", "Fails at"],
        rows: tools.map(({ tool, worked }) => [tool, ...cells(worked)])
      }),
      tools.length > 0 ? "Trials in which the tool worked, out of those that called it." : ""
    ])
  ];
}
function renderGate(result, options = {}) {
  const { verdict, measured, notes } = result;
  const { links = [], maxBytes } = options;
  const parts = [
    `# ${TITLES[verdict]}`,
    bullets(reasonsOf(result)),
    verdict === "pass" && measured ? (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(whatCouldBeSeen(measured)) : "",
    ...measured ? [...tables(measured), ...(0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("Notes", [bullets(notes)])] : [],
    measured ? "" : (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(notes),
    links.map(({ title, url }) => (0,_chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(title, url)).join(" \xB7 ")
  ];
  return (0,_chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_0__/* .fit */ .Uj)(parts, maxBytes);
}




/***/ }),

/***/ 72392:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ openGitHub)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
// src/action/github.ts

var PATIENCE_MS = 3e4;
function openGitHub(action) {
  const api = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(action.required("github-token"));
  api.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(PATIENCE_MS) };
  });
  return { api, repo: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo };
}




/***/ }),

/***/ 4014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ timeRatio),
/* harmony export */   Hg: () => (/* binding */ POOLED_LEVEL),
/* harmony export */   IE: () => (/* binding */ pooled),
/* harmony export */   Ju: () => (/* binding */ pooledTimeP),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   _s: () => (/* binding */ fisherFamily),
/* harmony export */   hx: () => (/* binding */ gatherEvidence),
/* harmony export */   nA: () => (/* binding */ eachSide),
/* harmony export */   xr: () => (/* binding */ pooledSuccessP),
/* harmony export */   y_: () => (/* binding */ gateAttempts)
/* harmony export */ });
/* harmony import */ var _chunk_A3IVO7QU_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34095);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70732);
/* harmony import */ var _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71747);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4387);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72096);






// src/gate/evidence.ts
function eachSide(sides, map) {
  return { base: map(sides.base), head: map(sides.head) };
}
function share(items, isHit) {
  return { hits: items.filter(isHit).length, total: items.length };
}
function pooled(shares) {
  const add = (side) => shares.reduce(
    (all, one) => ({ hits: all.hits + one[side].hits, total: all.total + one[side].total }),
    { hits: 0, total: 0 }
  );
  return { base: add("base"), head: add("head") };
}
function failedSetup(record) {
  return record.error?.kind === "setup";
}
function taskEvidence(task, trials) {
  const reachedSetup = (record) => failedSetup(record) || record.status !== "infra" || record.agentStartedAt !== null;
  return {
    task,
    success: eachSide(
      trials,
      (side) => share(
        side.filter((trial) => trial.status === "graded"),
        _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .succeeded */ .gq
      )
    ),
    seconds: eachSide(
      trials,
      (side) => side.filter(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .succeeded */ .gq).flatMap((trial) => trial.record?.agentSeconds ?? [])
    ),
    setupFailures: eachSide(
      trials,
      (side) => share(side.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_0__/* .triesOf */ .Iq).filter(reachedSetup), failedSetup)
    )
  };
}
function toolEvidence(graded, changedTools) {
  const uses = eachSide(
    graded,
    (records) => (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(
      records.flatMap(
        (record) => Object.entries({ ...record.calls?.byTool, ...record.siteTools?.byTool })
      ).filter(([, tally]) => tally.calls > 0),
      ([tool]) => tool
    )
  );
  const tools = new Set(changedTools ?? [...uses.base.keys(), ...uses.head.keys()]);
  return [...tools].sort().map((tool) => ({
    tool,
    worked: eachSide(
      uses,
      (side) => share(side.get(tool) ?? [], ([, tally]) => tally.calls > tally.failed)
    )
  }));
}
function gatherEvidence(run, changedTools) {
  const [pair] = run.comparisons;
  if (!pair) throw new Error("The gate needs a run with two arms.");
  const trials = eachSide(
    { base: pair.baseline, head: pair.treatment },
    (arm) => run.trials.filter((trial) => trial.arm === arm)
  );
  const graded = eachSide(
    trials,
    (side) => side.flatMap((trial) => trial.status === "graded" && trial.record ? [trial.record] : [])
  );
  const byTask = eachSide(trials, (side) => (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(side, (trial) => trial.task));
  const tasks = [.../* @__PURE__ */ new Set([...byTask.base.keys(), ...byTask.head.keys()])].sort().map(
    (task) => taskEvidence(
      task,
      eachSide(byTask, (side) => side.get(task) ?? [])
    )
  );
  return { trials, graded, tasks, tools: toolEvidence(graded, changedTools) };
}

// src/stats/permutation.ts
var EXACT_STEPS = 3e7;
function drawDistribution({ scores, size }) {
  const width = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)((0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .ascending */ .V_)(scores).slice(-size)) + 1;
  const ways = new Float64Array((size + 1) * width).fill(1, 0, 1);
  let reach = 0;
  for (const score of scores) {
    for (let count = size; count > 0; count--) {
      const from = (count - 1) * width;
      const last = from + Math.min(reach, width - 1 - score);
      for (let at = from; at <= last; at++) ways[at + width + score] += ways[at];
    }
    reach += score;
  }
  const row = ways.subarray(size * width);
  const all = row.reduce((total, count) => total + count);
  return row.map((count) => count / all);
}
function convolve(first, second) {
  const both = new Float64Array(first.length);
  for (let at = 0; at < first.length; at++) {
    const chance = first[at];
    const reach = chance === 0 ? 0 : Math.min(second.length, both.length - at);
    for (let more = 0; more < reach; more++) both[at + more] += chance * second[more];
  }
  return both;
}
function exactLower(urns, observed) {
  const nothing = new Float64Array(observed + 1).fill(1, 0, 1);
  const chances = urns.map(drawDistribution).reduce(convolve, nothing);
  return Math.min(1, (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)([...chances]));
}
function normalLower(urns, observed) {
  let [expected, variance] = [0, 0];
  for (const { scores, size } of urns) {
    const centre = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scores) / scores.length;
    const squares = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scores.map((score) => (score - centre) ** 2));
    expected += size * centre;
    variance += squares * size * (scores.length - size) / (scores.length * (scores.length - 1));
  }
  const z = (observed + 0.5 - expected) / Math.sqrt(variance);
  const tail = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .tTwoSided */ .uy)(z, 1e6) / 2;
  return z < 0 ? tail : 1 - tail;
}
function permutationLower(strata) {
  const urns = strata.flatMap(({ first, second }) => {
    const all = [...first, ...second];
    if (first.length === 0 || second.length === 0 || new Set(all).size === 1) return [];
    const lowest = all.reduce((a, b) => Math.min(a, b));
    const drawn = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(second) - lowest * second.length;
    return [{ scores: all.map((score) => score - lowest), size: second.length, drawn }];
  });
  const observed = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(urns.map((urn) => urn.drawn));
  const steps = urns.map(({ scores, size }) => (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(scores) * (scores.length * size + observed));
  const countable = urns.every((urn) => urn.scores.length <= 1e3);
  return countable && (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(steps) <= EXACT_STEPS ? exactLower(urns, observed) : normalLower(urns, observed);
}

// src/gate/tests.ts
var POOLED_LEVEL = 0.02;
var FISHER_LEVEL = 0.0125;
function pooledSuccessP(tasks) {
  const scores = ({ hits, total }) => new Array(total).fill(0).fill(1, 0, hits);
  return permutationLower(
    tasks.map(({ base, head }) => ({ first: scores(base), second: scores(head) }))
  );
}
function pooledTimeP(tasks) {
  return permutationLower(
    tasks.map(({ base, head }) => {
      const ranks = (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .midranks */ .UX)([...base, ...head]);
      const whole = ranks.map((rank) => rank * 2);
      return { first: whole.slice(base.length), second: whole.slice(0, base.length) };
    })
  );
}
function timeRatio(tasks) {
  return (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(
    tasks.flatMap(({ base, head }) => {
      const [before, after] = [(0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(base), (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(head)];
      return before && after ? [after / before] : [];
    })
  );
}
function fisherP({ base, head }) {
  return (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .fisherLower */ .$3)(base, head);
}
function fisherFamily(family) {
  const floorOf = ({ base, head }) => (0,_chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_2__/* .fisherFloor */ .i$)(base, head);
  const floors = family.map(floorOf);
  return (index, shares) => {
    const p = fisherP(shares);
    return p <= FISHER_LEVEL && p <= (0,_chunk_A3IVO7QU_js__WEBPACK_IMPORTED_MODULE_3__/* .taroneLevel */ .i)(floors.with(index, floorOf(shares)), FISHER_LEVEL);
  };
}

// src/gate/verdict.ts
var LEAST_GRADED = 4;
var LEAST_BASE_SUCCESS = 0.3;
var LEAST_SETUP_FAILURES = 3;
function gateAttempts(tasks) {
  return Math.max(8, Math.ceil(10 / tasks));
}
function contrast({ base, head }, what) {
  return `${head.hits} of ${head.total} ${what} under head, against ${base.hits} of ${base.total} under base`;
}
function pooledRegressions({ tasks }) {
  const successes = tasks.map((task) => task.success);
  const seconds = tasks.map((task) => task.seconds);
  const ratio = timeRatio(seconds);
  const candidates = [
    {
      test: "success",
      p: pooledSuccessP(successes),
      message: `Success fell: ${contrast(pooled(successes), "trials")}.`
    },
    {
      test: "time",
      p: pooledTimeP(seconds),
      message: `Head is slower${ratio && ratio > 1 ? `: a success takes ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .times */ .Hn)(ratio)} the time` : " on some tasks"}.`
    }
  ];
  return candidates.filter(({ p }) => p <= POOLED_LEVEL).map((found) => ({ ...found, subject: null }));
}
function fisherRegressions(test, family) {
  const fails = fisherFamily(family.map(({ shares }) => shares));
  return family.flatMap(({ subject, shares }, index) => {
    if (!fails(index, shares)) return [];
    const message = test === "task" ? `Task ${subject} succeeded in ${contrast(shares, "trials")}.` : `Tool ${subject} worked in ${contrast(shares, "trials that called it")}.`;
    return [{ test, subject, p: fisherP(shares), message }];
  });
}
function setupBroke({ base, head }) {
  const repeatedly = head.hits >= LEAST_SETUP_FAILURES && head.hits * 2 >= head.total;
  const alone = base.total > 0 && (base.hits === 0 || fisherP({ base: head, head: base }) <= 1e-3);
  return repeatedly && alone;
}
function setupRegressions({ tasks }) {
  const overall = pooled(tasks.map((task) => task.setupFailures));
  const groups = setupBroke(overall) ? [{ task: null, setupFailures: overall }] : tasks.filter((task) => setupBroke(task.setupFailures));
  return groups.map(({ task, setupFailures }) => ({
    test: "setup",
    subject: task,
    p: null,
    message: `Set-up ${task ? `of ${task} ` : ""}failed in ${contrast(setupFailures, "tries")}.`
  }));
}
function loggedNoCall(records) {
  const logs = records.flatMap((record) => record.calls ?? []);
  return logs.length > 0 && logs.every((log) => log.total === 0);
}
function loggedNoSiteToolCall(records) {
  const logs = records.flatMap((record) => record.siteTools ?? []);
  return logs.some((log) => log.registered.length > 0 && log.unobserved === null) && logs.every((log) => Object.values(log.byTool).every((tally) => tally.calls === 0));
}
function doubtsAbout({ tasks, graded }) {
  if (tasks.length === 0) return ["There are no trials."];
  const doubts = tasks.filter(({ success }) => Math.min(success.base.total, success.head.total) < LEAST_GRADED).map(
    ({ task, success: { base, head } }) => `Task ${task} has ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(base.total, "graded trial")} under base and ${head.total} under head; each needs ${LEAST_GRADED}.`
  );
  const { hits, total } = pooled(tasks.map((task) => task.success)).base;
  if (hits / total < LEAST_BASE_SUCCESS) {
    doubts.push(
      `Base succeeded in ${hits} of ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(total, "trial")}, under ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_4__/* .percent */ .KN)(LEAST_BASE_SUCCESS)}: a task may be stale or a site down.`
    );
  }
  const idle = ["base", "head"].filter((side) => loggedNoCall(graded[side]));
  if (idle.length > 0) doubts.push(`The call logs show no tool call under ${idle.join(" or ")}.`);
  else if (loggedNoSiteToolCall(graded.head)) {
    doubts.push("Site tools were registered under head, but no trial called any of them.");
  }
  return doubts;
}
function decide(evidence) {
  const regressions = [
    ...setupRegressions(evidence),
    ...fisherRegressions(
      "tool",
      evidence.tools.map(({ tool, worked }) => ({ subject: tool, shares: worked }))
    ),
    ...fisherRegressions(
      "task",
      evidence.tasks.map(({ task, success }) => ({ subject: task, shares: success }))
    ),
    ...pooledRegressions(evidence)
  ];
  const doubts = doubtsAbout(evidence);
  const verdict = regressions.length > 0 ? "fail" : doubts.length > 0 ? "inconclusive" : "pass";
  return { verdict, regressions, doubts };
}




/***/ }),

/***/ 68307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pullRequestOf),
/* harmony export */   u: () => (/* binding */ commitInput)
/* harmony export */ });
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83255);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);




// src/action/gate/pull-request.ts
function commitInput(action, name) {
  const commit = action.required(name).toLowerCase();
  if (/^[0-9a-f]{40}$/.test(commit)) return commit;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`input ${name}: must be a full commit id of 40 digits, not "${commit}".`);
}
function pullRequestOf(action) {
  const { env } = action.host;
  if (env.GITHUB_EVENT_NAME === "pull_request_target") {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(
      "The gate refuses pull_request_target, which would give the keys to any fork. Use pull_request."
    );
  }
  const approved = action.input("pull-request");
  if (approved) {
    if (env.GITHUB_EVENT_NAME !== "workflow_dispatch") {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(
        "input pull-request: stands for a maintainer's approval, so it needs workflow_dispatch. Leave it blank on other events."
      );
    }
    const number = (0,_chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeNumber */ .rD)(1, 1e9)(approved.replace(/^#/, ""), "input pull-request");
    return { number, commit: commitInput(action, "approved-commit"), trusted: true };
  }
  if (env.GITHUB_EVENT_NAME !== "pull_request" || !env.GITHUB_EVENT_PATH) return null;
  const { pull_request: pull } = (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(env.GITHUB_EVENT_PATH);
  if (!pull) return null;
  const trusted = pull.head.repo?.full_name === env.GITHUB_REPOSITORY && env.GITHUB_ACTOR !== "dependabot[bot]";
  return { number: pull.number, commit: pull.head.sha, trusted };
}




/***/ }),

/***/ 32849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ GATE),
/* harmony export */   x: () => (/* binding */ gateResult)
/* harmony export */ });
/* harmony import */ var _chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4014);
/* harmony import */ var _chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70732);
/* harmony import */ var _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71747);
/* harmony import */ var _chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4387);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72096);






// src/gate/failures.ts
var TRIALS_READ = 40;
var FAILURES_SHOWN = 15;
function failedTools(record) {
  return Object.entries({ ...record.calls?.byTool, ...record.siteTools?.byTool }).filter(([, tally]) => tally.failed > 0).map(([tool]) => tool);
}
function failuresIn(run, record) {
  const tools = failedTools(record);
  const detail = tools.length > 0 ? run.detail(record.id) : null;
  const calls = [...detail?.siteToolCalls ?? [], ...detail?.calls ?? []].filter((call) => call.ok === false).map((call) => ({
    task: record.task,
    tool: tools.find((name) => name === `${call.server}/${call.tool}`) ?? call.tool,
    arguments: /^(null|\{\})?$/.test(call.arguments) ? null : (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(call.arguments, 200),
    error: (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(call.result ?? "", 300)
  }));
  if (!record.error) return calls;
  const error = (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(`${record.error.type}: ${record.error.message}`, 600);
  return [...calls, { task: record.task, tool: null, arguments: null, error }];
}
function headFailures(run, evidence, regressions) {
  const subjects = new Set(regressions.flatMap((regression) => regression.subject ?? []));
  const named = (...names) => Number(names.some((name) => name !== null && subjects.has(name)));
  const failures = evidence.trials.head.flatMap(_chunk_X4XKZWA5_js__WEBPACK_IMPORTED_MODULE_1__/* .triesOf */ .Iq).filter((record) => record.error || failedTools(record).length > 0).map((record) => ({ record, named: named(record.task, ...failedTools(record)) })).sort((a, b) => b.named - a.named).slice(0, TRIALS_READ).flatMap(({ record }) => failuresIn(run, record));
  const alike = (0,_chunk_OBGTMX4X_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(failures, ({ task, tool, error }) => JSON.stringify([task, tool, error]));
  return [...alike.values()].map((group) => ({ ...group[0], count: group.length })).sort((a, b) => named(b.task, b.tool) - named(a.task, a.tool) || b.count - a.count).slice(0, FAILURES_SHOWN);
}

// src/gate/sensitivity.ts
function firstFailing(last, fails) {
  if (!fails(last)) return null;
  let [passing, failing] = [-1, last];
  while (failing - passing > 1) {
    const middle = Math.floor((passing + failing) / 2);
    if (fails(middle)) failing = middle;
    else passing = middle;
  }
  return failing;
}
function failingHits({ base, head }, fails) {
  const misses = firstFailing(
    head.total,
    (step) => fails({ base, head: { hits: head.total - step, total: head.total } })
  );
  return misses === null ? null : head.total - misses;
}
function failingSuccesses(tasks) {
  const successes = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .pooled */ .IE)(tasks).head.hits;
  const losingOrder = tasks.flatMap(({ head }, index) => Array.from({ length: head.hits }, (_, turn) => ({ index, turn }))).sort((a, b) => a.turn - b.turn);
  const losses = firstFailing(successes, (step) => {
    const worse = tasks.map(({ base, head }) => ({ base, head: { ...head } }));
    for (const { index } of losingOrder.slice(0, step)) worse[index].head.hits--;
    return (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .pooledSuccessP */ .xr)(worse) <= _chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .POOLED_LEVEL */ .Hg;
  });
  return losses === null ? null : successes - losses;
}
var TIME_STEP = 1.02;
var TIME_STEPS = 255;
function failingTimeRatio(tasks) {
  const slowed = (step2) => tasks.map(({ base, head }) => ({ base, head: head.map((time) => time * TIME_STEP ** step2) }));
  const step = firstFailing(TIME_STEPS, (at) => (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .pooledTimeP */ .Ju)(slowed(at)) <= _chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .POOLED_LEVEL */ .Hg);
  return step === null ? null : (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .timeRatio */ .F1)(slowed(step));
}

// src/gate/result.ts
var GATE = { format: "kernel-benchmarks/gate", version: 1 };
function notesOn(run, { trials, graded, tools }) {
  const notes = run.outcomes.flatMap((outcome) => outcome.stopped?.message ?? []);
  for (const side of ["base", "head"]) {
    const left = trials[side].filter((trial) => trial.status !== "graded");
    const kinds = [...new Set(left.map((trial) => trial.status.replace("_", " ")))].sort();
    if (left.length > 0) {
      notes.push(`Left out under ${side}: ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(left.length, "trial")} (${kinds.join(", ")}).`);
    }
  }
  const records = [...graded.base, ...graded.head];
  if (records.length > 0 && records.every((record) => !record.calls && !record.siteTools)) {
    notes.push("No trial has a call log, so only success and time were judged.");
  }
  const unobserved = records.filter((record) => record.siteTools?.unobserved).length;
  if (unobserved > 0) {
    notes.push(`Some calls of site tools went unobserved in ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unobserved, "trial")}.`);
  }
  for (const { tool, worked } of tools) {
    if (worked.base.total === 0 && worked.head.total > 0 && worked.head.hits === 0) {
      notes.push(`Tool ${tool} never worked under head. Base never called it, so no test applies.`);
    }
  }
  notes.push(...run.problems.map(({ source, reason }) => `Could not use ${source}: ${reason}`));
  if (run.scoring.selfReported) notes.push("Success is the agent's own claim.");
  return [...new Set(notes)];
}
function contrasts(family) {
  const fails = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .fisherFamily */ ._s)(family);
  return family.map((shares, index) => ({
    ...shares,
    failsAt: failingHits(shares, (worse) => fails(index, worse))
  }));
}
function gateResult(run, changedTools = null) {
  const evidence = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .gatherEvidence */ .hx)(run, changedTools);
  const decision = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .LD)(evidence);
  const successes = evidence.tasks.map((task) => task.success);
  const seconds = evidence.tasks.map((task) => task.seconds);
  const ofTask = contrasts(successes);
  const called = evidence.tools.filter(({ worked }) => worked.base.total + worked.head.total > 0);
  const ofTool = contrasts(called.map((tool) => tool.worked));
  const uncalled = changedTools ? evidence.tools.filter((tool) => !tool.worked.head.total) : [];
  const measured = {
    success: { ...(0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .pooled */ .IE)(successes), failsAt: failingSuccesses(successes) },
    time: { ratio: (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .timeRatio */ .F1)(seconds), failsAt: failingTimeRatio(seconds) },
    tasks: evidence.tasks.map((task, index) => ({
      task: task.task,
      success: ofTask[index],
      medianSeconds: (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_3__/* .eachSide */ .nA)(task.seconds, _chunk_JI6EES34_js__WEBPACK_IMPORTED_MODULE_4__/* .median */ .JZ)
    })),
    tools: called.map(({ tool }, index) => ({ tool, worked: ofTool[index] })),
    uncalledTools: uncalled.map(({ tool }) => tool),
    failures: decision.verdict === "pass" ? [] : headFailures(run, evidence, decision.regressions)
  };
  return { ...GATE, ...decision, measured, problems: [], notes: notesOn(run, evidence) };
}




/***/ }),

/***/ 26512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ aggregate),
/* harmony export */   f: () => (/* binding */ gatherRun)
/* harmony export */ });
/* harmony import */ var _chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96178);
/* harmony import */ var _chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83879);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7321);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85582);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21785);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72096);







// src/action/aggregate.ts
async function aggregate(action) {
  const extras = (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .extrasOf */ .bI)(action);
  const toFinish = '"Re-run failed jobs" runs only trials that are missing or hit infra errors.';
  await (0,_chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_0__/* .conclude */ .Ep)(action, { ...await gatherRun(action), extras, toFinish });
}
async function gatherRun(action) {
  const { host } = action;
  const runId = (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_3__/* .runIdOf */ .SR)(action);
  const artifacts = await (0,_chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_2__/* .listArtifacts */ .wn)();
  const plan = await (0,_chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__/* .openPlan */ .uD)(action, artifacts, { runId, wave: 1 });
  const { browsers } = await (0,_chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_4__/* .sweepRun */ .iU)(host, plan);
  if (browsers > 0) host.log.info(`Deleted ${(0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(browsers, "leftover browser")}.`);
  const run = await (0,_chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__/* .collectRecords */ .nn)(action, plan, artifacts);
  run.problems.push(...await (0,_chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_1__/* .silentShards */ .v7)(action, plan, artifacts, run));
  return { plan, run };
}




/***/ }),

/***/ 6271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: () => (/* binding */ parentsOfMerge),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   fo: () => (/* binding */ requestOf),
/* harmony export */   ge: () => (/* binding */ selectGate),
/* harmony export */   lt: () => (/* binding */ scopeChange)
/* harmony export */ });
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85582);
/* harmony import */ var _chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4014);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27395);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58702);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62972);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6825);
/* harmony import */ var _chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72096);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55156);










// src/gate/change.ts

function chooseRef(host, refs, choice, file) {
  if (refs.length === 0) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
      `${file}: its toolset builds nothing from git, so it has no base and head. Give [toolset_args] a repository and a ref, or gate another arm.`
    );
  }
  const args = refs.map((ref2) => ref2.arg);
  const { named, home } = choice;
  if (named !== void 0) {
    const ref2 = refs.find(({ arg }) => arg === named);
    if (ref2) return ref2;
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`input ref-arg: ${file} has no ref "${named}". ${(0,_chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__/* .suggest */ .Z)(named, args)}`);
  }
  const isHome = ({ repository }) => (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .localRepository */ .ik)(host, repository) === host.cwd || (0,node_path__WEBPACK_IMPORTED_MODULE_7__.basename)(repository, ".git") === home;
  const [ref, ...others] = refs.length === 1 ? refs : refs.filter(isHome);
  if (ref && others.length === 0) return ref;
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
    `input ref-arg: is missing, and ${file} has several refs. Name the one to vary: ${args.join(" or ")}.`
  );
}
async function parentsOfMerge(host, merge) {
  const listed = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(host, ["rev-list", "--parents", "--max-count=1", merge, "--"]);
  const [, base, branch] = listed.split(" ");
  if (!base || !branch) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
      `${merge} is not a merge commit with both parents at hand. Check out the pull request's merge commit with fetch-depth: 2.`
    );
  }
  if (await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(host, ["rev-parse", "HEAD"]) !== base) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(
      `The workspace must be at the base commit, so that no plugin of the pull request is loaded. Run "git checkout --detach ${base}" before this step.`
    );
  }
  return { base, branch };
}
async function changedFiles(host, baseDir, headDir) {
  const entries = async (dir) => new Set((await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(host, ["ls-tree", "-r", "-z", "HEAD"], dir)).split("\0"));
  const [base, head] = [await entries(baseDir), await entries(headDir)];
  const differing = [...base, ...head].filter((entry) => !base.has(entry) || !head.has(entry));
  const paths = differing.filter(Boolean).map((entry) => entry.slice(entry.indexOf("	") + 1));
  return [...new Set(paths)].sort();
}

// src/gate/scope.ts

var DEFAULT_MAX_COST_USD = 25;
var MAX_PROBLEMS = 50;
var commit = zod__WEBPACK_IMPORTED_MODULE_8__.string().regex(/^[0-9a-f]{40}$/);
var names = zod__WEBPACK_IMPORTED_MODULE_8__.array(zod__WEBPACK_IMPORTED_MODULE_8__.string());
var scopeSchema = zod__WEBPACK_IMPORTED_MODULE_8__.object({
  base: commit,
  head: commit,
  /** The arm's toolset args that each side gets besides, and the one that holds its commit. */
  toolsetArgs: zod__WEBPACK_IMPORTED_MODULE_8__.record(zod__WEBPACK_IMPORTED_MODULE_8__.string(), zod__WEBPACK_IMPORTED_MODULE_8__.string()),
  refArg: zod__WEBPACK_IMPORTED_MODULE_8__.string(),
  /** Empty when there is nothing to run. */
  tasks: names,
  /** Null when the toolset cannot tell which tools changed. */
  tools: names.nullable(),
  /** Changed sites that have no task. */
  uncovered: names,
  problems: names
});
async function selectArm(host, { benchmark, arm, options }) {
  const catalog = (0,_chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_3__/* .openCatalog */ .O_)(host);
  const file = catalog.benchmark(benchmark);
  catalog.arm(arm, "input arm");
  const { gateArgs = {} } = (await catalog.suite(file.suite, file.file)).plugin;
  const suiteArgs = { ...options.suiteArgs };
  for (const [key, value] of Object.entries(gateArgs)) {
    const forced = typeof value === "string" ? value : JSON.stringify(value);
    if ((suiteArgs[key] ??= forced) !== forced) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz(`input suite-arg: a gate always runs with ${key}=${forced}. Remove it.`);
    }
  }
  if (options.registry) {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz("input registry: would build head's code on the runner. Remove it.");
  }
  const selection = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .select */ .Lt)(host, benchmark, { ...options, arms: [arm], suiteArgs });
  return { selection, arm: selection.arms[0] };
}
async function scopeChange(host, request, revisions) {
  const { selection, arm } = await selectArm(host, request);
  const toolset = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .bindToolset */ .Mt)({ host, ...selection }, arm);
  const { plugin, context } = toolset;
  const refs = plugin.refs?.(context.args) ?? [];
  const ref = chooseRef(host, refs, revisions, arm.file);
  const repository = revisions.local ? "." : ref.repository;
  const base = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRef */ .qE)(host, repository, revisions.base, "input base-ref");
  const head = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRef */ .qE)(host, repository, revisions.head, "input head-ref");
  const baseDir = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .checkout */ .Pt)(host, repository, base);
  const headDir = await (0,_chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_1__/* .checkout */ .Pt)(host, repository, head);
  const files = await changedFiles(host, baseDir, headDir);
  const holders = Object.entries(context.args).filter(
    ([, value]) => value === ref.repository
  );
  const toolsetArgs = Object.fromEntries(holders.map(([key]) => [key, repository]));
  const sides = { base, head, toolsetArgs, refArg: ref.arg };
  if (!plugin.review || ref.server && refs.length > 1) {
    const tasks2 = files.length > 0 ? selection.tasks.map((task) => task.id) : [];
    return { ...sides, tasks: tasks2, tools: null, uncovered: [], problems: [] };
  }
  const { sites, tools, problems } = await (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .calling */ .X_)(
    toolset,
    "review()",
    () => plugin.review({ baseDir, headDir, files }, context)
  );
  const tasks = selection.tasks.filter(({ site }) => site !== void 0 && sites.includes(site));
  return {
    ...sides,
    tasks: problems.length > 0 ? [] : tasks.map((task) => task.id),
    tools,
    uncovered: sites.filter((site) => !tasks.some((task) => task.site === site)),
    problems: problems.slice(0, MAX_PROBLEMS).map((problem) => (0,_chunk_NS3QHZWJ_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(problem, 500))
  };
}
async function selectGate(host, request, scope) {
  const { options } = request;
  const { selection, arm } = await selectArm(host, {
    ...request,
    options: { ...options, tasks: scope.tasks }
  });
  const least = (0,_chunk_FLMKZC3H_js__WEBPACK_IMPORTED_MODULE_10__/* .gateAttempts */ .y_)(selection.tasks.length);
  if (options.attempts !== void 0 && options.attempts < least) {
    host.log.warn(`input attempts: raised to ${least}, which the gate's error rates rest on.`);
  }
  const { concurrency } = selection.limits;
  return {
    ...selection,
    arms: ["base", "head"].map((name) => ({
      ...arm,
      name,
      toolsetArgs: { ...arm.toolsetArgs, ...scope.toolsetArgs, [scope.refArg]: scope[name] }
    })),
    comparisons: [{ baseline: "base", treatment: "head" }],
    attempts: Math.max(least, options.attempts ?? 0),
    limits: (0,_chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_2__/* .limitsOf */ .Af)(options, 2, { concurrency, maxCostUsd: DEFAULT_MAX_COST_USD })
  };
}

// src/action/gate/inputs.ts
function requestOf(action) {
  return {
    benchmark: action.required("benchmark"),
    arm: action.required("arm"),
    options: (0,_chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_0__/* .runOptionsOf */ .Fq)(action)
  };
}
function scopeOf(action) {
  const text = action.required("scope");
  let scope;
  try {
    scope = JSON.parse(text);
  } catch {
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__/* .InputError */ .dz("input scope: is not JSON. Pass the output of mode gate-review.");
  }
  return (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_4__/* .validate */ .tf)(scopeSchema, scope, "input scope");
}




/***/ }),

/***/ 46170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   decided: () => (/* binding */ decided),
/* harmony export */   giveVerdict: () => (/* binding */ giveVerdict)
/* harmony export */ });
/* harmony import */ var _chunk_3Y6P2ZHZ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72392);
/* harmony import */ var _chunk_WYWVFVAH_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26512);
/* harmony import */ var _chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96178);
/* harmony import */ var _chunk_HSO632EU_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68307);
/* harmony import */ var _chunk_2F4DO5MC_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78984);
/* harmony import */ var _chunk_M6F52COG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83879);
/* harmony import */ var _chunk_DJQYQCSN_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7321);
/* harmony import */ var _chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6271);
/* harmony import */ var _chunk_EM2NLVRX_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85582);
/* harmony import */ var _chunk_TNFTBL7V_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93315);
/* harmony import */ var _chunk_PB3UJN4L_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(91866);
/* harmony import */ var _chunk_YWGYV5ZE_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(29520);
/* harmony import */ var _chunk_UOUP6B3Q_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4357);
/* harmony import */ var _chunk_XVAUZ73R_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(28554);
/* harmony import */ var _chunk_5U5SWRQE_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(21785);
/* harmony import */ var _chunk_J24N4EHQ_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(98054);
/* harmony import */ var _chunk_U6YWLRN7_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(45030);
/* harmony import */ var _chunk_DSWDKER6_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(11562);
/* harmony import */ var _chunk_MJMUAVJD_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(752);
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(7537);
/* harmony import */ var _chunk_H4K4OLFS_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(10031);
/* harmony import */ var _chunk_4PXCNVQQ_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(26495);
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(66196);
/* harmony import */ var _chunk_FRVKPQLO_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(6277);
/* harmony import */ var _chunk_3K7ALATR_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(10963);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(2224);
/* harmony import */ var _chunk_ISDZTLXN_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(9800);
/* harmony import */ var _chunk_LLDOQGZJ_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(32849);
/* harmony import */ var _chunk_3LM4JU6F_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(33151);
/* harmony import */ var _chunk_WTSICUIV_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(18668);
/* harmony import */ var _chunk_6NAG7BPC_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(91088);
/* harmony import */ var _chunk_2FKS7O2Q_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(37037);
/* harmony import */ var _chunk_BTKCIE5M_js__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(40844);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(83255);
/* harmony import */ var _chunk_UNYBT4Z4_js__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(20982);
/* harmony import */ var _chunk_M4RS5WJT_js__WEBPACK_IMPORTED_MODULE_35__ = __webpack_require__(8680);
/* harmony import */ var _chunk_4PFHDLGF_js__WEBPACK_IMPORTED_MODULE_36__ = __webpack_require__(96879);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_37__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_38__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_39__ = __webpack_require__(50598);
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_40__ = __webpack_require__(14436);
/* harmony import */ var _chunk_KSCVO6WJ_js__WEBPACK_IMPORTED_MODULE_41__ = __webpack_require__(27395);
/* harmony import */ var _chunk_YXRWXYCU_js__WEBPACK_IMPORTED_MODULE_42__ = __webpack_require__(94553);
/* harmony import */ var _chunk_XRQZCU42_js__WEBPACK_IMPORTED_MODULE_43__ = __webpack_require__(30535);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_44__ = __webpack_require__(13528);
/* harmony import */ var _chunk_2C4JWX2V_js__WEBPACK_IMPORTED_MODULE_45__ = __webpack_require__(58702);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_46__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_47__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_48__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_49__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_50__ = __webpack_require__(6825);
































































// src/gate/outcome.ts
var NOTHING_RUN = {
  ..._chunk_LLDOQGZJ_js__WEBPACK_IMPORTED_MODULE_27__/* .GATE */ .k,
  regressions: [],
  doubts: [],
  measured: null,
  problems: [],
  notes: []
};
function undecided(reason) {
  return { ...NOTHING_RUN, verdict: "inconclusive", doubts: [reason] };
}
function scopeNotes({ base, head, uncovered }) {
  const compared = `Base is ${base.slice(0, 7)} and head is ${head.slice(0, 7)}.`;
  if (uncovered.length === 0) return [compared];
  return [`Not tested, as these changed sites have no task: ${uncovered.join(", ")}.`, compared];
}
function freeResult(scope) {
  const { problems, uncovered } = scope;
  const why = problems.length > 0 ? "The free checks failed" : uncovered.length > 0 ? "The free checks passed, and no task covers the change" : "The change touches no site or tool";
  const notes = [`${why}, so no trial was run and nothing was spent.`, ...scopeNotes(scope)];
  return { ...NOTHING_RUN, verdict: problems.length > 0 ? "fail" : "pass", problems, notes };
}
function trialResult(scope, run) {
  const result = (0,_chunk_LLDOQGZJ_js__WEBPACK_IMPORTED_MODULE_27__/* .gateResult */ .x)(run, scope.tools);
  return { ...result, notes: [...scopeNotes(scope), ...result.notes] };
}

// src/action/gate/publish.ts
var MAX_BODY_BYTES = 65e3;
async function createCheck({ api, repo }, pull, { name, conclusion, title, markdown }, url) {
  await api.rest.checks.create({
    ...repo,
    name,
    head_sha: pull.commit,
    status: "completed",
    conclusion,
    details_url: url,
    output: { title, summary: markdown }
  });
}
async function upsertComment({ api, repo }, pull, { name, markdown }) {
  const { data: now } = await api.rest.pulls.get({ ...repo, pull_number: pull.number });
  if (now.head.sha !== pull.commit) return;
  const marker = `<!-- kernel-benchmarks gate: ${encodeURIComponent(name)} -->`;
  const body = `${marker}
${markdown}`;
  const issue = { ...repo, issue_number: pull.number };
  const comments = await api.paginate(api.rest.issues.listComments, { ...issue, per_page: 100 });
  const ours = comments.find((one) => one.user?.type === "Bot" && one.body?.startsWith(marker));
  if (ours) await api.rest.issues.updateComment({ ...repo, comment_id: ours.id, body });
  else await api.rest.issues.createComment({ ...issue, body });
}
async function publish(action, pull, notice) {
  const { env, log } = action.host;
  const github = (0,_chunk_3Y6P2ZHZ_js__WEBPACK_IMPORTED_MODULE_0__/* .openGitHub */ .o)(action);
  const warn = (what, permission) => (error) => {
    const refused = [403, 404].includes(error.status ?? 0);
    const remedy = pull.trusted ? `Give the calling job the permission "${permission}: write".` : "A fork's run may not write; the job summary has the result.";
    log.warn(`Cannot post the gate's ${what}. ${refused ? remedy : (0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_49__/* .messageOf */ .bD)(error)}`);
  };
  await createCheck(github, pull, notice, (0,_chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_2__/* .workflowRunUrl */ .CX)(env)).catch(warn("check", "checks"));
  await upsertComment(github, pull, notice).catch(warn("comment", "pull-requests"));
}

// src/action/gate/verdict.ts
var DEFAULT_CHECK_NAME = "Benchmark gate";
function broken(reason) {
  return { result: undecided(reason), conclusion: "failure" };
}
function decided(result, allowInconclusive) {
  const inconclusive = allowInconclusive ? "neutral" : "failure";
  const conclusions = { pass: "success", fail: "failure", inconclusive };
  return { result, conclusion: conclusions[result.verdict] };
}
async function reachEnding(action, pull) {
  const allowInconclusive = action.flag("allow-inconclusive");
  if (!action.input("scope")) return broken("The free checks did not finish. Their log says why.");
  const scope = (0,_chunk_X4CPG7R4_js__WEBPACK_IMPORTED_MODULE_7__/* .scopeOf */ .Od)(action);
  if (scope.tasks.length === 0) return decided(freeResult(scope), allowInconclusive);
  if (pull && !pull.trusted) {
    const reason = `The free checks passed. The trials need keys, so they wait for a maintainer to read the change and run this workflow with pull-request ${pull.number} and approved-commit ${pull.commit}.`;
    return { result: undecided(reason), conclusion: "action_required" };
  }
  if (!action.input("run-id")) return broken("The trials could not be planned. The log says why.");
  const { run } = await (0,_chunk_WYWVFVAH_js__WEBPACK_IMPORTED_MODULE_1__/* .gatherRun */ .f)(action);
  const links = await (0,_chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_2__/* .uploadResults */ .g4)(action, run, (0,_chunk_DSWDKER6_js__WEBPACK_IMPORTED_MODULE_17__/* .buildReport */ .F)(run));
  return { ...decided(trialResult(scope, run), allowInconclusive), links };
}
async function giveVerdict(action) {
  const pull = (0,_chunk_HSO632EU_js__WEBPACK_IMPORTED_MODULE_3__/* .pullRequestOf */ ._)(action);
  const {
    result,
    conclusion,
    links = []
  } = await reachEnding(action, pull).catch(
    (error) => broken(`The gate could not finish: ${action.redact((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_49__/* .messageOf */ .bD)(error))}`)
  );
  const markdown = (0,_chunk_3LM4JU6F_js__WEBPACK_IMPORTED_MODULE_28__/* .renderGate */ .e)(result, {
    maxBytes: MAX_BODY_BYTES,
    links: [...links, { title: "Workflow run", url: (0,_chunk_UYHGYZBX_js__WEBPACK_IMPORTED_MODULE_2__/* .workflowRunUrl */ .CX)(action.host.env) }]
  });
  const title = (0,_chunk_3LM4JU6F_js__WEBPACK_IMPORTED_MODULE_28__/* .headlineOf */ .g)(result);
  action.output("verdict", result.verdict);
  action.output("gate", JSON.stringify(result));
  action.summary(markdown);
  if (conclusion === "success" || conclusion === "neutral") action.host.log.info(title);
  else action.fail(title);
  const name = action.input("check-name") ?? DEFAULT_CHECK_NAME;
  if (pull) await publish(action, pull, { name, conclusion, title, markdown });
}



/***/ })

};
