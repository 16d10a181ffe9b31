export const id = 6705;
export const ids = [6705];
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

/***/ 56705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   durationsFor: () => (/* reexport safe */ _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_0__.BG)
/* harmony export */ });
/* harmony import */ var _chunk_UV7ZAKAV_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7537);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6825);








/***/ })

};
