export const id = 2408;
export const ids = [2408];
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

/***/ 82408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseList: () => (/* reexport safe */ _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__.E1),
/* harmony export */   parseRunOptions: () => (/* reexport safe */ _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__.di)
/* harmony export */ });
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83255);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6825);






/***/ })

};
