export const id = 9782;
export const ids = [9782];
export const modules = {

/***/ 66418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ inert)
/* harmony export */ });
// src/util/text.ts
function inert(text) {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "").replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}




/***/ }),

/***/ 79782:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createAction: () => (/* binding */ createAction)
/* harmony export */ });
/* harmony import */ var _chunk_ALA52XLM_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66418);
/* harmony import */ var _chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83255);
/* harmony import */ var _chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50598);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6825);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73024);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33838);






// src/action/context.ts



// src/action/variables.ts
function parseVariables(text, source) {
  const variables = {};
  for (const [index, line] of (text ?? "").split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [, name, value = ""] = /^\s*([A-Za-z_]\w*)\s*=(.*)$/s.exec(line) ?? [];
    if (!name) {
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${source}, line ${index + 1}: write NAME=VALUE, each on one line.`);
    }
    const unquoted = value.trim().replace(/^(["'])(.*)\1$/s, "$2");
    if (unquoted) variables[name] = unquoted;
  }
  return variables;
}

// src/action/context.ts
function createAction() {
  const env = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const names = [];
  let redactor;
  const redact = (text) => (redactor ??= (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_1__/* .createRedactor */ .lY)({ secrets: (0,_chunk_CAJ3XGA7_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsIn */ .VY)(env, names) })).text(text);
  const safe = (text) => (0,_chunk_ALA52XLM_js__WEBPACK_IMPORTED_MODULE_6__/* .inert */ .t)(redact(text));
  const input = (name) => _actions_core__WEBPACK_IMPORTED_MODULE_5__/* .getInput */ .V4(name) || void 0;
  const maskVariables = (more) => {
    names.push(...more);
    redactor = void 0;
  };
  return {
    host: {
      env,
      cwd: process.cwd(),
      log: { info: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_5__/* .info */ .pq(safe(text)), warn: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_5__/* .warning */ .$e(safe(text)) }
    },
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    input,
    required(name) {
      const value = input(name);
      if (value) return value;
      throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`input ${name}: is missing. Mode ${input("mode") ?? "all"} needs it.`);
    },
    flag: (name) => (0,_chunk_CDZQUA7D_js__WEBPACK_IMPORTED_MODULE_0__/* .parseBoolean */ .yG)(input(name) ?? "false", `input ${name}`),
    output: _actions_core__WEBPACK_IMPORTED_MODULE_5__/* .setOutput */ .uH,
    summary(markdown) {
      if (env.GITHUB_STEP_SUMMARY) (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.writeFileSync)(env.GITHUB_STEP_SUMMARY, markdown);
    },
    fail: (message) => _actions_core__WEBPACK_IMPORTED_MODULE_5__/* .setFailed */ .C1(safe(message)),
    redact,
    maskVariables,
    loadVariables() {
      const secrets = parseVariables(input("secrets"), "input secrets");
      for (const value of Object.values(secrets)) _actions_core__WEBPACK_IMPORTED_MODULE_5__/* .setSecret */ .Pq(value);
      Object.assign(env, parseVariables(input("variables"), "input variables"), secrets);
      maskVariables(Object.keys(secrets));
    }
  };
}



/***/ })

};
