export const id = 6495;
export const ids = [6495];
export const modules = {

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

/***/ 26495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ readTrial),
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   FX: () => (/* binding */ RESULT_FILE),
/* harmony export */   IS: () => (/* binding */ openTrialDir),
/* harmony export */   L_: () => (/* binding */ readSummary),
/* harmony export */   ST: () => (/* binding */ rewardsOf),
/* harmony export */   hc: () => (/* binding */ readRaw)
/* harmony export */ });
/* harmony import */ var _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66196);
/* harmony import */ var _chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2224);
/* harmony import */ var _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22727);
/* harmony import */ var _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49606);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50598);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31079);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76760);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(55156);









// src/harbor/read-trial.ts


// src/records/redact/last-check.ts
var MIN_EXACT = 4;
var MIN_FLATTENED = 8;
function lastCheck(secrets) {
  const exact = secrets.filter((secret) => secret.length >= MIN_EXACT);
  const flat = exact.map(flattened).filter((secret) => secret.length >= MIN_FLATTENED);
  if (exact.length === 0) return () => false;
  return (text2) => {
    const visible = text2.replaceAll(_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .MASK */ .v5, "\0");
    const [bytes, plain] = [JSON.stringify(visible), flattened(visible)];
    return exact.some((secret) => visible.includes(secret) || bytes.includes(secret)) || flat.some((secret) => plain.includes(secret));
  };
}
function flattened(text2) {
  return text2.replace(/%(?:25){0,3}([0-7][\da-f])/gi, (_, hex) => charOf(hex, 16)).replace(
    /&#(?:x([\da-f]{1,4})|(\d{1,5}));/gi,
    (_, hex, decimal) => hex ? charOf(hex, 16) : charOf(decimal, 10)
  ).replace(/[\s\\+\u00ad\u200b-\u200d]+/g, "");
}
function charOf(digits, base) {
  return String.fromCharCode(parseInt(digits, base));
}

// src/records/redact/structured.ts
var MAX_DEPTH = 64;
function redactJson(value, pass, isInput, depth = 0) {
  if (typeof value === "string") return pass.text(value);
  if (typeof value === "number") return pass.text(`${value}`) === `${value}` ? value : _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .MASK */ .v5;
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) return _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .MASK */ .v5;
  const inner = (item) => redactJson(item, pass, isInput, depth + 1);
  if (!(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .isTable */ .bI)(value)) return value.map(inner);
  const members = Object.entries(value).map(([key, item]) => {
    const redacted = inner(item);
    return [pass.text(key), hides(value, key, pass, isInput) ? _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .MASK */ .v5 : redacted];
  });
  return Object.fromEntries(members);
}
function hides(table2, key, pass, isInput) {
  const item = table2[key];
  if (item === null || item === "" || typeof item === "boolean") return false;
  const field = key === "text" || key === "value" ? (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldDescribedIn */ .Pr)(labelsOf(table2, key), key) : null;
  const kind = (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .looksSensitive */ .Dh)(field ?? "") ? "secret" : (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .sensitivityOfKey */ .ov)(key, pass.strict);
  const isTyped = pass.strict && isInput && /^(?:text|values?)$/.test(key);
  if (!kind && !isTyped) return false;
  if (typeof item !== "object") {
    if (kind || (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .isDistinctive */ .jh)(String(item))) pass.echo(String(item));
  } else if (kind === "secret") {
    for (const leaf of leavesOf(item, 0)) if ((0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .isIdentifier */ ._5)(leaf)) pass.echo(leaf);
  }
  return true;
}
function labelsOf(table2, except) {
  const labels = Object.entries(table2).filter(([k, v]) => k !== except && typeof v === "string");
  return JSON.stringify(Object.fromEntries(labels));
}
function leavesOf(value, depth) {
  if (typeof value !== "object" || value === null) return [String(value)];
  return depth > MAX_DEPTH ? [] : Object.values(value).flatMap((one) => leavesOf(one, depth + 1));
}

// src/records/redact/record.ts
var MAX_ERROR_LENGTH = 400;
var MAX_TEXT_LENGTH = 2e4;
var WITHHELD = "[withheld]";
var PRIVATE_OUTPUT = "[redacted: output from a private file]";
function redactRecord(record, options) {
  const survey = new _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .Survey */ .BN((0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .searchForSecrets */ .XN)(options.secrets), options.strict ?? false);
  const read = (text2) => (survey.read(text2), text2);
  mapTexts(record, read, options, (value) => survey.echo(value));
  const withheld = /* @__PURE__ */ new Set();
  const holdsSecret = lastCheck(options.secrets);
  const checked = (text2, field) => {
    if (!holdsSecret(text2)) return text2;
    withheld.add(`${field}: it still held a known secret after redaction.`);
    return WITHHELD;
  };
  const finish = (text2, field) => {
    const masked = survey.mask(text2);
    if (!survey.isOverwhelmed) return truncated(checked(masked, field), field);
    withheld.add("all text: it holds too many secrets to follow their echoes.");
    return WITHHELD;
  };
  const redactor = (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .createRedactor */ .lY)({ secrets: options.secrets });
  const rename = (name, field) => {
    const safe = checked(redactor.text(name), field);
    return safe === name && name.length <= MAX_ERROR_LENGTH ? name : `${safe.slice(0, MAX_ERROR_LENGTH)}-${(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOf */ .qQ)(name)}`;
  };
  const redacted = mapTexts(record, finish, options, () => {
  });
  const { detail, ...summary } = redacted;
  const named = mapNames(summary, rename, options.scoring);
  const earlier = record.withheld.map((reason) => checked(redactor.text(reason), "withheld"));
  return { ...named, withheld: [...earlier, ...withheld], detail };
}
function isClean(summary, { secrets, scoring }, moreSecrets) {
  if (summary.siteTools?.unobserved) return false;
  const names = [];
  mapNames(summary, (name) => (names.push(name), name), scoring);
  if (names.some((name) => name.length > MAX_ERROR_LENGTH)) return false;
  const text2 = names.join("\n");
  if (/[^\w\n./-]/.test(text2) && moreSecrets.length > 0) return false;
  const holdsSecret = moreSecrets.some((secret) => text2.includes(secret));
  return !holdsSecret && (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .createRedactor */ .lY)({ secrets }).text(text2) === text2;
}
function mapNames(summary, map, scoring) {
  const { agent, calls, error, siteTools } = summary;
  const keys = (table2, rename) => Object.fromEntries(Object.entries(table2).map(([key, value]) => [rename(key), value]));
  const isPlanned = summary.planId !== null;
  return {
    ...summary,
    id: isPlanned ? summary.id : map(summary.id, "id"),
    task: isPlanned ? summary.task : map(summary.task, "task"),
    rewards: keys(summary.rewards, (key) => isDeclared(key, scoring) ? key : map(key, "rewards")),
    error: error && { ...error, type: map(error.type, "error.type") },
    agent: {
      name: map(agent.name, "agent"),
      version: agent.version && map(agent.version, "agent"),
      model: agent.model && map(agent.model, "agent")
    },
    calls: calls && { ...calls, byTool: keys(calls.byTool, (tool) => map(tool, "calls")) },
    siteTools: siteTools && {
      ...siteTools,
      registered: siteTools.registered.map((tool) => map(tool, "siteTools")),
      byTool: keys(siteTools.byTool, (tool) => map(tool, "siteTools"))
    }
  };
}
function isDeclared(reward, { primaryScore, columns, checks }) {
  const names = (one) => "reward" in one && one.reward === reward;
  return reward === primaryScore || columns.some(names) || checks.some(names);
}
function mapTexts(record, map, options, echo) {
  const { error, siteTools } = record;
  return {
    ...record,
    error: error && { ...error, message: map(error.message, "error.message") },
    siteTools: siteTools && {
      ...siteTools,
      unobserved: siteTools.unobserved && map(siteTools.unobserved, "siteTools.unobserved")
    },
    detail: mapDetail(record.detail, map, options, echo)
  };
}
function mapDetail(detail, map, { strict = false, privatePaths = [] }, echo) {
  const passAt = (field) => ({ strict, echo, text: (text2) => map(text2, field) });
  const exchange = (call, field) => {
    const input = redactJson(JSON.parse(call.arguments), passAt(`${field}.arguments`), true);
    const result = call.result && map(call.result, `${field}.result`);
    return {
      arguments: truncated(JSON.stringify(input), field),
      result: result && namesPrivateFile(call.arguments, privatePaths) ? PRIVATE_OUTPUT : result
    };
  };
  const logged = (list) => detail[list].map((call, index) => {
    const field = `detail.${list}[${index}]`;
    const names = { server: map(call.server, field), tool: map(call.tool, field) };
    return { ...call, ...names, ...exchange(call, field) };
  });
  const notes = Object.entries(detail.notes).map(([name, note]) => [
    name,
    redactJson(note, passAt(`detail.notes.${name}`), false)
  ]);
  return {
    goal: detail.goal && map(detail.goal, "detail.goal"),
    facts: detail.facts.map((fact) => map(fact, "detail.facts")),
    phases: detail.phases,
    trajectory: detail.trajectory.map((turn, index) => {
      const field = `detail.trajectory[${index}]`;
      return {
        ...turn,
        source: map(turn.source, `${field}.source`),
        message: map(turn.message, `${field}.message`),
        toolCalls: turn.toolCalls.map((call, position) => ({
          name: map(call.name, `${field}.toolCalls[${position}].name`),
          ...exchange(call, `${field}.toolCalls[${position}]`)
        }))
      };
    }),
    calls: logged("calls"),
    siteToolCalls: logged("siteToolCalls"),
    notes: Object.fromEntries(notes)
  };
}
function namesPrivateFile(input, paths) {
  const exempt = paths.filter((path) => path.startsWith("!"));
  const rest = exempt.reduce((text2, path) => text2.replaceAll(path.slice(1), ""), input);
  return paths.some((path) => !exempt.includes(path) && rest.includes(path.replace(/\/$/, "")));
}
function truncated(text2, field) {
  const limit = field === "error.message" ? MAX_ERROR_LENGTH : MAX_TEXT_LENGTH;
  if (text2.length <= limit) return text2;
  const mark = " \u2026 [truncated] \u2026 ";
  const half = Math.floor((limit - mark.length) / 2);
  const head = text2.slice(0, half).replace(/[\ud800-\udbff]$/, "");
  return head + mark + text2.slice(-half).replace(/^[\udc00-\udfff]/, "");
}

// src/harbor/evidence.ts


// src/harbor/tool-logs.ts



// src/harbor/time.ts
var TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:?\d\d)?$/;
var IN_UTC = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3])(?::[0-5]\d){2}\.\d{3,6}Z$/;
function millisOf(value) {
  const parts = typeof value === "string" ? TIMESTAMP.exec(value) : null;
  if (!parts) return null;
  const whole = Date.parse(`${parts[1]}T${parts[2]}${parts[4] ?? "Z"}`);
  return Number.isNaN(whole) ? null : whole + Number(parts[3] ?? 0) * 1e3;
}
function instantOf(value) {
  if (typeof value === "string" && IN_UTC.test(value)) return `${value.slice(0, 23)}Z`;
  const millis = millisOf(value);
  return millis === null ? null : new Date(millis).toISOString();
}

// src/harbor/trajectory.ts


// src/harbor/trial-dir.ts



// src/harbor/result.ts

var text = zod__WEBPACK_IMPORTED_MODULE_10__.string().nullish();
var figure = zod__WEBPACK_IMPORTED_MODULE_10__.number().nullish().catch(null);
var table = zod__WEBPACK_IMPORTED_MODULE_10__.record(zod__WEBPACK_IMPORTED_MODULE_10__.string(), zod__WEBPACK_IMPORTED_MODULE_10__.unknown());
var timing = zod__WEBPACK_IMPORTED_MODULE_10__.object({ started_at: text, finished_at: text }).nullish();
var exception = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  exception_type: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  exception_message: text,
  occurred_at: text
});
var stage = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  agent_result: zod__WEBPACK_IMPORTED_MODULE_10__.object({
    n_input_tokens: figure,
    n_cache_tokens: figure,
    n_output_tokens: figure,
    cost_usd: figure
  }).nullish(),
  verifier_result: zod__WEBPACK_IMPORTED_MODULE_10__.object({ rewards: table.nullish() }).nullish(),
  exception_info: exception.nullish(),
  agent_execution: timing,
  verifier: timing
});
var resultSchema = stage.extend({
  task_name: zod__WEBPACK_IMPORTED_MODULE_10__.string(),
  task_checksum: text,
  config: zod__WEBPACK_IMPORTED_MODULE_10__.object({
    agent: zod__WEBPACK_IMPORTED_MODULE_10__.unknown().optional(),
    environment: zod__WEBPACK_IMPORTED_MODULE_10__.unknown().optional(),
    verifier: zod__WEBPACK_IMPORTED_MODULE_10__.unknown().optional(),
    timeout_multiplier: figure,
    agent_timeout_multiplier: figure
  }).nullish(),
  agent_info: zod__WEBPACK_IMPORTED_MODULE_10__.object({ name: text, version: text, model_info: zod__WEBPACK_IMPORTED_MODULE_10__.object({ name: text }).nullish() }).nullish(),
  started_at: text,
  finished_at: text,
  environment_setup: timing,
  agent_setup: timing,
  step_results: zod__WEBPACK_IMPORTED_MODULE_10__.array(stage.extend({ step_name: text })).nullish()
});
function stagesOf(result) {
  return [...result.step_results ?? [], result];
}
function rewardsOf(result) {
  for (const one of [result, result.step_results?.at(-1)]) {
    const rewards = Object.entries(one?.verifier_result?.rewards ?? {}).filter(
      (entry) => Number.isFinite(entry[1])
    );
    if (rewards.length > 0) return Object.fromEntries(rewards);
  }
  return {};
}
function exceptionsOf(result) {
  return stagesOf(result).flatMap((one) => one.exception_info ?? []);
}
function agentStartOf(result) {
  const first = stagesOf(result).find((one) => one.agent_execution?.started_at);
  return first?.agent_execution?.started_at ?? null;
}
function agentSecondsOf(result) {
  const millis = sumKnown(
    stagesOf(result).map(({ agent_execution: span }) => {
      const [start, end] = [millisOf(span?.started_at), millisOf(span?.finished_at)];
      return start === null || end === null || end < start ? null : end - start;
    })
  );
  return millis === null ? null : Math.round(millis) / 1e3;
}
function usageOf(result, field) {
  const own = result.agent_result?.[field];
  return own ?? sumKnown((result.step_results ?? []).map((step2) => step2.agent_result?.[field]));
}
function sumKnown(figures) {
  return figures.reduce((sum, one) => one == null ? sum : (sum ?? 0) + one, null);
}

// src/harbor/trial-dir.ts
var RESULT_FILE = "result.json";
var MAX_OUTPUT_BYTES = 64 * _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .MIB */ .D6;
function openTrialDir(path) {
  const damaged = [];
  const entries = entriesOf(path, damaged);
  const read = (file, parse) => {
    if (!entries.includes(file)) return null;
    const full = path + node_path__WEBPACK_IMPORTED_MODULE_8__.sep + file;
    try {
      return parse(full);
    } catch (error) {
      damaged.push({ file, reason: reasonOf(error, full) });
      return null;
    }
  };
  return {
    path,
    result: read(RESULT_FILE, (file) => readRaw(file, resultSchema)),
    sidecar: read(
      _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIAL_SIDECAR_FILE */ .Ie,
      (file) => (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .readStored */ .CL)(file, _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_2__/* .trialSidecarSchema */ .P3, _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIAL_SIDECAR */ .F5)
    ),
    browser: read(_chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_2__/* .BROWSER_SIDECAR_FILE */ .gu, (file) => readRaw(file, _chunk_33JIYPSZ_js__WEBPACK_IMPORTED_MODULE_2__/* .browserSidecarSchema */ .PX)),
    entries,
    damaged
  };
}
function entriesOf(path, damaged) {
  try {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.readdirSync)(path);
  } catch (error) {
    const { code } = error;
    const isNoFolder = code === "ENOTDIR" || code === "ENOENT";
    if (!isNoFolder) damaged.push({ file: ".", reason: `cannot be read (${code}).` });
    return [];
  }
}
function readRaw(path, schema) {
  const parsed = schema.safeParse(parseFile(path));
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join(".") || "the top level";
  throw new Error(`is not what Harbor writes: ${field} is missing or of the wrong type.`);
}
function parseFile(path) {
  try {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_9__.statSync)(path).size <= MAX_OUTPUT_BYTES) return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_9__.readFileSync)(path, "utf8"));
  } catch {
  }
  return (0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(path, MAX_OUTPUT_BYTES);
}
function reasonOf(error, path) {
  const [line = ""] = (0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error).replace(`${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .shown */ .SP)(path)}: `, "").split("\n");
  return line.replace(/, not .*|\. (?:Repair|Check) .*/, ".");
}
function logDirs(trial, name) {
  const steps = trial.path + node_path__WEBPACK_IMPORTED_MODULE_8__.sep + "steps";
  const ran = (trial.result?.step_results ?? []).map((step2) => step2.step_name);
  const parents = (trial.entries.includes("steps") && isOwn(steps, "folder") ? (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.readdirSync)(steps) : []).sort((a, b) => ran.indexOf(a) - ran.indexOf(b)).map((step2) => steps + node_path__WEBPACK_IMPORTED_MODULE_8__.sep + step2);
  if (trial.entries.includes(name)) parents.push(trial.path);
  return parents.map((dir) => dir + node_path__WEBPACK_IMPORTED_MODULE_8__.sep + name).filter((d) => isOwn(d, "folder"));
}
function isOwn(path, kind) {
  const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.lstatSync)(path, { throwIfNoEntry: false });
  return (kind === "file" ? stats?.isFile() : stats?.isDirectory()) ?? false;
}

// src/harbor/trajectory.ts
var TRAJECTORY_FILE = "trajectory.json";
var figure2 = zod__WEBPACK_IMPORTED_MODULE_10__.number().nullish().catch(null);
var id = zod__WEBPACK_IMPORTED_MODULE_10__.string().nullish().catch(null);
var anything = zod__WEBPACK_IMPORTED_MODULE_10__.unknown().optional();
var step = zod__WEBPACK_IMPORTED_MODULE_10__.object({
  source: zod__WEBPACK_IMPORTED_MODULE_10__.string().catch("agent"),
  timestamp: anything,
  message: anything,
  tool_calls: zod__WEBPACK_IMPORTED_MODULE_10__.array(zod__WEBPACK_IMPORTED_MODULE_10__.object({ tool_call_id: id, function_name: zod__WEBPACK_IMPORTED_MODULE_10__.string().catch(""), arguments: anything })).nullish(),
  observation: zod__WEBPACK_IMPORTED_MODULE_10__.object({ results: zod__WEBPACK_IMPORTED_MODULE_10__.array(zod__WEBPACK_IMPORTED_MODULE_10__.object({ source_call_id: id, content: anything })).nullish() }).nullish(),
  metrics: zod__WEBPACK_IMPORTED_MODULE_10__.object({
    prompt_tokens: figure2,
    cached_tokens: figure2,
    completion_tokens: figure2,
    cost_usd: figure2
  }).nullish()
});
var trajectorySchema = zod__WEBPACK_IMPORTED_MODULE_10__.object({ steps: zod__WEBPACK_IMPORTED_MODULE_10__.array(step) });
function readTrajectory(path) {
  return readRaw(path, trajectorySchema).steps.map(turnOf);
}
function turnOf(step2) {
  const unclaimed = [...step2.observation?.results ?? []];
  const toolCalls = (step2.tool_calls ?? []).map((call) => {
    const own = unclaimed.findIndex((result2) => result2.source_call_id === call.tool_call_id);
    const index = own >= 0 ? own : unclaimed.findIndex((result2) => !result2.source_call_id);
    const [result] = index >= 0 ? unclaimed.splice(index, 1) : [];
    return {
      name: call.function_name,
      arguments: JSON.stringify(call.arguments ?? {}),
      result: result ? textOf(result.content) : null
    };
  });
  const { metrics } = step2;
  return {
    source: step2.source,
    at: instantOf(step2.timestamp),
    message: textOf(step2.message),
    toolCalls,
    tokens: {
      input: metrics?.prompt_tokens ?? null,
      cached: metrics?.cached_tokens ?? null,
      output: metrics?.completion_tokens ?? null
    },
    costUsd: metrics?.cost_usd ?? null
  };
}
function textOf(content) {
  if (typeof content === "string") return content;
  if (content === null || content === void 0) return "";
  if (Array.isArray(content)) return content.map(textOf).join("\n");
  if ((0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .isTable */ .bI)(content)) {
    if (content.type === "image" || content.type === "audio") return `[${content.type}]`;
    if (content.type === "text" && typeof content.text === "string") return content.text;
    if (Array.isArray(content.content) && content.content.length > 0)
      return textOf(content.content);
  }
  return JSON.stringify(content);
}

// src/harbor/tool-logs.ts
function readCallLog(agentDirs) {
  const logged = agentDirs.filter((dir) => isOwn(dir + node_path__WEBPACK_IMPORTED_MODULE_8__.sep + _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_0__/* .CALL_LOG_DIR */ .MX, "folder"));
  if (logged.length === 0) return null;
  return logged.flatMap((dir) => {
    const logs = dir + node_path__WEBPACK_IMPORTED_MODULE_8__.sep + _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_0__/* .CALL_LOG_DIR */ .MX;
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.readdirSync)(logs)) checkLog(logs + node_path__WEBPACK_IMPORTED_MODULE_8__.sep + name);
    return (0,_chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_0__/* .readCalls */ .sS)(dir) ?? [];
  }).filter(isTimed);
}
function readSiteToolLog(agentDirs) {
  const logs = agentDirs.map((dir) => dir + node_path__WEBPACK_IMPORTED_MODULE_8__.sep + _chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_0__/* .SITE_TOOL_LOG */ .kN).filter((p) => isOwn(p, "file"));
  if (logs.length === 0) return null;
  logs.forEach(checkLog);
  return logs.flatMap((path) => (0,_chunk_D7RSWNSH_js__WEBPACK_IMPORTED_MODULE_0__/* .readJsonLines */ .$u)(path));
}
function countCalls(calls) {
  const answered = calls.filter((call) => call.ok !== null);
  const last = answered.reduce(
    (latest, call) => Math.max(latest, millisOf(call.at) + (durationOf(call) ?? 0)),
    -Infinity
  );
  return {
    total: calls.length,
    byTool: tally(calls),
    pending: calls.length - answered.length,
    lastReturnedAt: answered.length > 0 ? new Date(last).toISOString() : null
  };
}
function countSiteTools(lines) {
  const registrations = lines.filter((line) => line.event === "registered");
  const names = registrations.flatMap(
    ({ namespace, tools }) => Array.isArray(tools) ? tools.map((tool) => `${namespace}/${tool}`) : []
  );
  const calls = siteToolCallsOf(lines).map((call) => ({
    ...call,
    tool: `${call.server}/${call.tool}`
  }));
  const unobserved = lines.find((line) => line.event === "unobserved");
  return {
    registered: [...new Set(names)].sort(),
    reregistrations: Math.max(0, registrations.length - 1),
    byTool: tally(calls),
    unobserved: unobserved ? String(unobserved.reason) : null
  };
}
function toolCallOf(call) {
  return {
    server: call.server,
    tool: call.tool,
    arguments: JSON.stringify(call.arguments ?? {}),
    result: call.ok === null ? null : textOf(call.result),
    ok: call.ok,
    startedAt: instantOf(call.at),
    durationMs: durationOf(call)
  };
}
function siteToolCallsOf(lines) {
  return lines.filter((line) => line.event === "call").map((line) => ({
    server: String(line.namespace),
    tool: String(line.tool),
    arguments: {},
    at: line.at,
    result: line.outcome,
    ok: line.ok === true,
    durationMs: line.durationMs
  })).filter(isTimed);
}
function tally(calls) {
  const counts = /* @__PURE__ */ new Map();
  for (const { tool, ok } of calls) {
    const { calls: calls2 = 0, failed = 0 } = counts.get(tool) ?? {};
    counts.set(tool, { calls: calls2 + 1, failed: failed + (ok ? 0 : 1) });
  }
  return Object.fromEntries(counts);
}
function isTimed(call) {
  return millisOf(call.at) !== null;
}
function durationOf({ durationMs }) {
  const isPlausible = typeof durationMs === "number" && durationMs >= 0 && durationMs < 2 ** 31;
  return isPlausible ? durationMs : null;
}
function checkLog(path) {
  const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.lstatSync)(path);
  if (!stats.isFile()) throw new Error("the log is not a plain file.");
  if (stats.size > MAX_OUTPUT_BYTES) {
    throw new Error(`the log is over the limit of ${MAX_OUTPUT_BYTES / _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .MIB */ .D6} MiB.`);
  }
}

// src/harbor/evidence.ts
function evidenceIn(trial, declaredNotes = []) {
  const withheld = [];
  const attempt = (field, read, path = "") => {
    try {
      return read(path);
    } catch (error) {
      withheld.push(`${field}: ${reasonOf(error, path).replace(/^is /, "the file is ")}`);
      return null;
    }
  };
  const agentDirs = attempt("detail", () => logDirs(trial, "agent")) ?? [];
  const filesIn = (dirs, name) => dirs.map((dir) => (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(dir, name)).filter((path) => attempt(name, () => isOwn(path, "file")));
  const readTurns = () => filesIn(agentDirs, TRAJECTORY_FILE).flatMap(
    (path) => attempt("detail.trajectory", readTrajectory, path) ?? []
  );
  const readNotes = () => {
    const dirs = attempt("detail.notes", () => logDirs(trial, "verifier")) ?? [];
    const notes2 = (trial.sidecar?.notes ?? declaredNotes).flatMap((name) => {
      const path = filesIn(dirs, name).at(-1);
      const note = path ? attempt(`detail.notes.${name}`, _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh, path) : null;
      return note === null ? [] : [[name, note]];
    });
    return Object.fromEntries(notes2);
  };
  const calls = attempt("calls", () => readCallLog(agentDirs));
  const siteTools = attempt("siteTools", () => readSiteToolLog(agentDirs));
  let turns;
  let notes;
  return {
    withheld,
    calls,
    siteTools,
    toolCalls: () => attempt("detail.calls", () => calls?.map(toolCallOf)) ?? [],
    siteToolCalls: () => siteToolCallsOf(siteTools ?? []).map(toolCallOf),
    trajectory: () => turns ??= readTurns(),
    notes: () => notes ??= readNotes()
  };
}

// src/harbor/status.ts
var AGENT_TIMEOUT = "AgentTimeoutError";
var AGENT_CRASH = "NonZeroAgentExitCodeError";
var CANCELLED = "CancelledError";
var REFUSALS = kindsByType({
  auth: [
    "AgentAuthenticationError",
    "ModelNotFoundError",
    "ApiProviderResourceNotFoundError",
    "UnsupportedModelParametersError"
  ],
  quota: ["ApiUsageLimitError", "BudgetExceededError"],
  provider: [
    "ApiError",
    "ApiRateLimitError",
    "ApiInternalServerError",
    "ApiOverloadedError",
    "ApiConnectionClosedError",
    "ApiConnectionError",
    "ApiResponseStalledError",
    "UnknownApiError",
    "NetworkConnectionError"
  ]
});
var SDK_ERRORS = kindsByType({
  auth: ["AuthenticationError", "PermissionDeniedError"],
  provider: [
    "RateLimitError",
    "InternalServerError",
    "ServiceUnavailableError",
    "APIConnectionError",
    "APITimeoutError",
    "APIError",
    "NotFoundError",
    "Timeout"
  ]
});
var REFUSAL_WORDING = [
  ["quota", /hit your (?:\w+ )?limit|usage limit reached|credit balance is too low/i],
  ["quota", /insufficient_quota|exceeded your current quota|no credits remaining/i],
  ["auth", /(?:invalid|incorrect)[ _](?:x-)?api[ _-]key|authentication_error|run \/login/i],
  ["provider", /API Error: (?:429|5\d\d|overloaded)|overloaded_error|rate_limit_error/i]
];
function verdictOf(trial, isScored, lastWords) {
  const { result } = trial;
  const fault = trial.sidecar?.fault;
  if (!result) return { status: "infra", error: fault ?? lostBrowser(trial) ?? noResult(trial) };
  const exceptions = exceptionsOf(result);
  const faults = exceptions.filter((one) => !(isScored && followsScoring(one, result))).flatMap((one) => infraFault(one, result, lastWords) ?? []);
  const refusal = faults.find(({ kind }) => kind === "auth" || kind === "quota");
  const stands = isScored && faults.length === 0;
  const infra = refusal ?? (stands ? null : fault) ?? lostBrowser(trial) ?? faults[0];
  if (infra) return { status: "infra", error: infra };
  const error = exceptions[0] ? faultOf(exceptions[0], null) : null;
  return { status: isScored ? "graded" : "ungraded", error };
}
function infraFault(exception2, result, lastWords) {
  const type = exception2.exception_type;
  if (type === CANCELLED) return faultOf(exception2, "cancelled");
  if (type === AGENT_TIMEOUT) return null;
  if (!agentStartOf(result)) return faultOf(exception2, kindBeforeAgent(exception2, result));
  if (type === AGENT_CRASH) return refusalBehind(exception2, lastWords());
  const inVerifier = happenedAfter(exception2, lastVerifier(result)?.started_at);
  const kind = REFUSALS.get(type) ?? (inVerifier ? void 0 : SDK_ERRORS.get(type));
  return kind ? faultOf(exception2, kind) : null;
}
function kindBeforeAgent(exception2, result) {
  const type = exception2.exception_type;
  if (/Error code: 402\b/.test(exception2.exception_message ?? "")) return "quota";
  const kind = REFUSALS.get(type) ?? SDK_ERRORS.get(type);
  if (kind === "auth" || kind === "quota") return kind;
  return result.agent_setup?.started_at || result.step_results?.length ? "setup" : "environment";
}
function refusalBehind(crash, lastWords) {
  const output = /\nstdout: ([^]*)/.exec(crash.exception_message ?? "")?.[1] ?? "";
  for (const [kind, wording] of REFUSAL_WORDING) {
    if (wording.test(lastWords)) return { type: crash.exception_type, message: lastWords, kind };
    if (wording.test(output)) return faultOf(crash, kind);
  }
  return null;
}
function followsScoring(exception2, result) {
  const type = exception2.exception_type;
  if (type === AGENT_CRASH || REFUSALS.has(type) || exception2 !== result.exception_info) {
    return false;
  }
  return !!result.verifier_result && happenedAfter(exception2, lastVerifier(result)?.finished_at);
}
function lastVerifier(result) {
  return stagesOf(result).findLast((stage2) => stage2.verifier)?.verifier;
}
function happenedAfter(exception2, moment) {
  return (millisOf(exception2.occurred_at) ?? -Infinity) >= (millisOf(moment) ?? Infinity);
}
function lostBrowser(trial) {
  if (!trial.browser?.lost) return null;
  const message = "The browser went away before the trial ended.";
  return { type: "BrowserLost", message, kind: "browser_lost" };
}
function noResult(trial) {
  const damage = trial.damaged.find(({ file }) => file === RESULT_FILE);
  const message = damage ? `Harbor's ${RESULT_FILE} ${damage.reason}` : "The trial was stopped before Harbor wrote its result.";
  return { type: "NoResult", message, kind: "cancelled" };
}
function faultOf(exception2, kind) {
  return { type: exception2.exception_type, message: exception2.exception_message ?? "", kind };
}
function kindsByType(types) {
  return new Map(
    Object.entries(types).flatMap(([kind, names]) => names.map((n) => [n, kind]))
  );
}

// src/harbor/read-trial.ts
function readTrial(trialDir, options) {
  const trial = openTrialDir(trialDir);
  if (!trial.result && !trial.sidecar) {
    const { file, reason } = trial.damaged[0] ?? { file: RESULT_FILE, reason: "no such file." };
    throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_7__/* .InputError */ .dz(`${(0,_chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_5__/* .shown */ .SP)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(trialDir, file))}: ${reason}`);
  }
  return recordOf(trial, options);
}
function readSummary(trial, options) {
  const raw = summaryOf(trial, options, evidenceIn(trial, options.notes));
  if (!raw.error && raw.withheld.length === 0 && isClean(raw, options, secretsOf(trial)))
    return raw;
  const { detail, ...summary } = recordOf(trial, options);
  return summary;
}
function recordOf(trial, options) {
  const evidence = evidenceIn(trial, options.notes);
  const detail = detailOf(trial, evidence);
  const secrets = [...options.secrets, ...secretsOf(trial)];
  return redactRecord({ ...summaryOf(trial, options, evidence), detail }, { ...options, secrets });
}
function secretsOf({ sidecar, browser, result }) {
  const { agent, environment, verifier } = result?.config ?? {};
  const configured = [agent, environment, verifier].flatMap((part) => {
    if (!(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .isTable */ .bI)(part) || !(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .isTable */ .bI)(part.env)) return [];
    const values = Object.entries(part.env).map(([name, value]) => [name, String(value)]);
    return (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_4__/* .secretsIn */ .VY)(Object.fromEntries(values));
  });
  return [...sidecar?.secrets ?? [], ...browser?.secrets ?? [], ...configured];
}
function summaryOf(trial, options, evidence) {
  const { sidecar, browser } = trial;
  const result = trial.result ?? { task_name: "" };
  const rewards = rewardsOf(result);
  const fallback = sidecar ? void 0 : rewards[_chunk_GFO5HIFT_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_SCORING */ .cH.primaryScore];
  const score = rewards[options.scoring.primaryScore] ?? fallback ?? null;
  const { status, error } = settle(trial, { rewards, score }, options, evidence);
  return {
    format: _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_3__/* .RECORD */ .gv.format,
    version: _chunk_TEVGAEIG_js__WEBPACK_IMPORTED_MODULE_3__/* .RECORD */ .gv.version,
    id: (0,node_path__WEBPACK_IMPORTED_MODULE_8__.basename)(trial.path),
    runId: sidecar?.runId ?? null,
    planId: sidecar?.planId ?? null,
    arm: options.arm,
    task: sidecar?.task ?? result.task_name,
    attempt: sidecar?.attempt ?? 1,
    site: sidecar?.site ?? null,
    status,
    score: status === "graded" ? score : null,
    rewards,
    error,
    agent: agentOf(trial),
    configHash: sidecar?.configHash ?? "",
    startedAt: instantOf(sidecar?.startedAt ?? result.started_at),
    finishedAt: instantOf(result.finished_at),
    agentStartedAt: instantOf(agentStartOf(result) ?? (trial.result ? null : firstCall(evidence))),
    agentSeconds: agentSecondsOf(result),
    timeLimitSeconds: sidecar?.timeLimitSeconds ?? timeLimitOf(result),
    timedOut: exceptionsOf(result).some((one) => one.exception_type === AGENT_TIMEOUT),
    costUsd: usageOf(result, "cost_usd"),
    tokens: {
      input: usageOf(result, "n_input_tokens"),
      cached: usageOf(result, "n_cache_tokens"),
      output: usageOf(result, "n_output_tokens")
    },
    browser: { seconds: browser?.seconds ?? null, costUsd: browser?.costUsd ?? null },
    calls: evidence.calls && countCalls(evidence.calls),
    siteTools: evidence.siteTools && countSiteTools(evidence.siteTools),
    withheld: evidence.withheld
  };
}
function settle(trial, { rewards, score }, { classify }, evidence) {
  const lastWords = () => evidence.trajectory().findLast((turn) => turn.source === "agent")?.message ?? "";
  const verdict = verdictOf(trial, score !== null, lastWords);
  if (verdict.status === "infra" || !classify) return verdict;
  try {
    const ruling = classify({ rewards, notes: evidence.notes() });
    if (!ruling) return verdict;
    const kind = ruling.status === "infra" ? "suite" : null;
    return { status: ruling.status, error: { type: "SuiteRuling", message: ruling.reason, kind } };
  } catch (error) {
    const message = `The suite's classify failed: ${String(error)}`;
    return { status: "ungraded", error: { type: "SuiteError", message, kind: null } };
  }
}
function agentOf({ sidecar, result }) {
  const info = result?.agent_info;
  const installed = info?.version && info.version !== "unknown" ? info.version : null;
  if (sidecar) return { ...sidecar.agent, version: sidecar.agent.version ?? installed };
  return {
    name: info?.name ?? "unknown",
    version: installed,
    model: info?.model_info?.name ?? null
  };
}
function firstCall(evidence) {
  return evidence.calls?.[0]?.at;
}
function timeLimitOf(result) {
  const timeout = exceptionsOf(result).find((one) => one.exception_type === AGENT_TIMEOUT);
  const reached = /after (\d+(?:\.\d+)?) seconds/.exec(timeout?.exception_message ?? "")?.[1];
  if (reached) return Number(reached);
  const { agent, agent_timeout_multiplier, timeout_multiplier } = result.config ?? {};
  const set = (0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_6__/* .isTable */ .bI)(agent) ? agent.override_timeout_sec : null;
  return typeof set === "number" ? set * (agent_timeout_multiplier ?? timeout_multiplier ?? 1) : null;
}
function detailOf({ sidecar, result }, evidence) {
  return {
    goal: sidecar?.goal ?? null,
    facts: sidecar?.facts ?? [],
    phases: result ? phasesOf(result) : [],
    trajectory: evidence.trajectory(),
    calls: evidence.toolCalls(),
    siteToolCalls: evidence.siteToolCalls(),
    notes: evidence.notes()
  };
}
function phasesOf(result) {
  const phases = [];
  const add = (name, timing2) => {
    const startedAt = instantOf(timing2?.started_at);
    if (startedAt) phases.push({ name, startedAt, finishedAt: instantOf(timing2?.finished_at) });
  };
  add("environment_setup", result.environment_setup);
  add("agent_setup", result.agent_setup);
  for (const stage2 of stagesOf(result)) {
    if (stage2 !== result) {
      const finished_at = stage2.agent_execution?.started_at ?? stage2.exception_info?.occurred_at;
      add("step_setup", { started_at: phases.at(-1)?.finishedAt, finished_at });
    }
    add("agent", stage2.agent_execution);
    add("verifier", stage2.verifier);
  }
  return phases;
}




/***/ }),

/***/ 66196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ readJsonLines),
/* harmony export */   MX: () => (/* binding */ CALL_LOG_DIR),
/* harmony export */   kN: () => (/* binding */ SITE_TOOL_LOG),
/* harmony export */   sS: () => (/* binding */ readCalls)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
// src/programs/lib/logs.ts


var CALL_LOG_DIR = "mcp-calls";
var SITE_TOOL_LOG = "site-tools.jsonl";
function readJsonLines(path) {
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8").split("\n").flatMap((line) => {
    if (!line.startsWith("{")) return [];
    try {
      return [JSON.parse(line)];
    } catch {
      return [];
    }
  });
}
function readCalls(agentDir) {
  const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(agentDir, CALL_LOG_DIR);
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir)) return null;
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir).filter((name) => name.endsWith(".jsonl")).flatMap((name) => callsIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name))).sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
function callsIn(path) {
  const server = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path, ".jsonl");
  const calls = /* @__PURE__ */ new Map();
  for (const line of readJsonLines(path)) {
    if (line.event === "call") {
      const started = { server, tool: String(line.tool), arguments: line.arguments, at: line.at };
      calls.set(line.id, { ...started, result: null, ok: null, durationMs: null });
      continue;
    }
    const call = calls.get(line.id);
    if (!call) continue;
    call.result = line.error ?? line.result ?? null;
    call.ok = line.error === void 0 && !line.result?.isError;
    call.durationMs = line.durationMs;
  }
  return [...calls.values()];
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




/***/ })

};
