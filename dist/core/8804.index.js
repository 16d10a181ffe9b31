export const id = 8804;
export const ids = [8804];
export const modules = {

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

/***/ 13528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aY: () => (/* binding */ findOnPath),
/* harmony export */   gf: () => (/* binding */ childEnv),
/* harmony export */   hV: () => (/* binding */ findPythonEnv),
/* harmony export */   hn: () => (/* binding */ cachedFolder),
/* harmony export */   mB: () => (/* binding */ runProgram),
/* harmony export */   vJ: () => (/* binding */ ensureCached),
/* harmony export */   wp: () => (/* binding */ ensurePythonEnv)
/* harmony export */ });
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69818);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31079);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83648);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66085);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11189);




// src/util/cache.ts



var READY = ".bench-ready";
function cachedFolder(env, name, needs = READY) {
  const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__/* .cacheDir */ .e8)(env), name);
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, READY)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, needs)) ? dir : void 0;
}
async function ensureCached(env, name, fill, needs) {
  const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__/* .cacheDir */ .e8)(env), name);
  if (cachedFolder(env, name, needs)) return dir;
  (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(dir), { recursive: true });
  const retries = { retries: 3600, factor: 1, minTimeout: 500 };
  const release = await (0,proper_lockfile__WEBPACK_IMPORTED_MODULE_5__.lock)(dir, { realpath: false, stale: 6e4, retries });
  try {
    if (cachedFolder(env, name, needs)) return dir;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(dir, { recursive: true, force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)(dir);
    await fill(dir);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, READY), "");
    return dir;
  } finally {
    await release();
  }
}

// src/util/process.ts

var SYSTEM_VARIABLES = /^(PATH|HOME|USER|LANG|LC_ALL|TZ|TMPDIR|XDG_CACHE_HOME|PYENV_ROOT|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|NODE_EXTRA_CA_CERTS|GIT_SSL_CAINFO|PIP_(CERT|INDEX_URL)|UV_(DEFAULT_INDEX|INDEX_URL|CACHE_DIR|NATIVE_TLS)|NPM_CONFIG_(REGISTRY|CACHE|CAFILE))$/i;
function childEnv(env, names = []) {
  const allowed = (name) => SYSTEM_VARIABLES.test(name) || names.includes(name);
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => value && allowed(name) ? [[name, value]] : [])
  );
}
async function runProgram(file, args, { env, cwd, input = "", timeoutSeconds = 600 }) {
  const timeout = timeoutSeconds * 1e3;
  const result = await (0,execa__WEBPACK_IMPORTED_MODULE_6__/* .execa */ .Ho)(file, args, {
    env,
    extendEnv: false,
    cwd,
    input,
    timeout,
    reject: false
  });
  if (!result.failed) return result.stdout;
  const command = [file, ...args.slice(0, 2)].join(" ").split("\n")[0];
  if (result.code === "ENOENT") throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .PreflightError */ .wG(`${file} was not found. Install it.`);
  const how = result.timedOut ? `took over ${timeoutSeconds} s` : "failed";
  const said = (result.stderr || result.stdout || result.shortMessage || "").trim();
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .PreflightError */ .wG(`${command} ${how}:
${said.split("\n").slice(-15).join("\n")}`);
}

// src/harbor/toolchain.ts



var UV_VERSION = "0.13.15";
var PYTHON = ">=3.12";
function findOnPath(env, ...names) {
  const found = names.map((name) => which__WEBPACK_IMPORTED_MODULE_7__.sync(name, { nothrow: true, path: env.PATH ?? "" }));
  return found.find((path) => path !== null);
}
function venvName(name, lockFile) {
  return `python/${name}-${(0,_chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)((0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(lockFile, "utf8"))}`;
}
function findPythonEnv(env, name, lockFile) {
  return cachedFolder(env, venvName(name, lockFile), "bin/python");
}
function ensurePythonEnv(host, name, lockFile) {
  const fill = async (dir) => {
    host.log.info(`Installing ${name} in ${dir} (first use only)`);
    const uv = await ensureUv(host);
    const env = {
      ...childEnv(host.env),
      UV_PYTHON_INSTALL_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,_chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_0__/* .cacheDir */ .e8)(host.env), "pythons")
    };
    const python = await ensurePython(host, uv, env);
    await runProgram(uv, ["venv", "--quiet", "--no-project", "--python", python, dir], { env });
    const install = ["pip", "install", "--quiet", "--no-config", "--compile-bytecode", "--no-deps"];
    await runProgram(uv, [...install, "--python", dir, "--requirement", lockFile], { env });
  };
  return ensureCached(host.env, venvName(name, lockFile), fill, "bin/python");
}
async function ensureUv(host) {
  const installed = findOnPath(host.env, "uv");
  if (installed) return installed;
  const env = childEnv(host.env);
  const dir = await ensureCached(
    host.env,
    `uv-${UV_VERSION}`,
    (target) => firstThatWorks("uv", "Install it, so that `uv` is on PATH.", [
      async () => {
        const pip = ["-m", "pip", "install", "--quiet", "--target", target, `uv==${UV_VERSION}`];
        await runProgram("python3", pip, { env });
      },
      async () => {
        const url = `https://astral.sh/uv/${UV_VERSION}/install.sh`;
        const input = await runProgram("curl", ["-fsSL", url], { env });
        await runProgram("sh", [], {
          input,
          env: { ...env, UV_UNMANAGED_INSTALL: `${target}/bin` }
        });
      }
    ])
  );
  return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, "bin/uv");
}
function ensurePython(host, uv, env) {
  const find = (request, path = env.PATH) => runProgram(uv, ["python", "find", "--no-project", "--system", request], {
    env: { ...env, PATH: path ?? "" }
  });
  if (host.env.BENCH_PYTHON) return find(host.env.BENCH_PYTHON);
  return firstThatWorks("Python 3.12 or newer", "Install it, or set BENCH_PYTHON to its path.", [
    () => find(PYTHON, [env.PATH, ...pyenvFolders(host.env)].join(":")),
    async () => {
      await runProgram(uv, ["python", "install", "--no-bin", "3.12"], { env });
      return find(PYTHON);
    },
    async () => {
      const dir = await ensureCached(host.env, "pythons/conda-3.12", async (target) => {
        const create = ["create", "-yq", "-p", `${target}/env`, "-c", "conda-forge", "python=3.12"];
        await runProgram("micromamba", create, { env });
      });
      return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(dir, "env/bin/python");
    }
  ]);
}
function pyenvFolders(env) {
  const versions = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(env.PYENV_ROOT ?? (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(env.HOME ?? "", ".pyenv"), "versions");
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(versions)) return [];
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readdirSync)(versions).map((version) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(versions, version, "bin"));
}
async function firstThatWorks(what, fix, ways) {
  const failures = [];
  for (const way of ways) {
    try {
      return await way();
    } catch (error) {
      failures.push((0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error));
    }
  }
  throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_2__/* .PreflightError */ .wG(`Cannot find or install ${what}. ${fix}
${failures.join("\n")}`);
}




/***/ }),

/***/ 8804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   InputError: () => (/* reexport safe */ _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__.dz),
/* harmony export */   PreflightError: () => (/* reexport safe */ _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__.wG),
/* harmony export */   checkout: () => (/* reexport safe */ _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_0__.Pt),
/* harmony export */   childEnv: () => (/* reexport safe */ _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_1__.gf),
/* harmony export */   defineSuite: () => (/* binding */ defineSuite),
/* harmony export */   defineToolset: () => (/* binding */ defineToolset),
/* harmony export */   ensureCached: () => (/* reexport safe */ _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_1__.vJ),
/* harmony export */   ensurePythonEnv: () => (/* reexport safe */ _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_1__.wp),
/* harmony export */   hashOf: () => (/* reexport safe */ _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_4__.qQ),
/* harmony export */   localRepository: () => (/* reexport safe */ _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_0__.ik),
/* harmony export */   readJson: () => (/* reexport safe */ _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__.Vh),
/* harmony export */   readText: () => (/* reexport safe */ _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__.yR),
/* harmony export */   readToml: () => (/* reexport safe */ _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__.D7),
/* harmony export */   runProgram: () => (/* reexport safe */ _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_1__.mB),
/* harmony export */   shellQuote: () => (/* reexport safe */ shlex__WEBPACK_IMPORTED_MODULE_7__.hD),
/* harmony export */   suggest: () => (/* reexport safe */ _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__.Z),
/* harmony export */   validate: () => (/* reexport safe */ _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__.tf),
/* harmony export */   z: () => (/* reexport module object */ zod__WEBPACK_IMPORTED_MODULE_8__)
/* harmony export */ });
/* harmony import */ var _chunk_IWW7URNU_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14436);
/* harmony import */ var _chunk_TR2PD4RR_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13528);
/* harmony import */ var _chunk_DQLHZMUC_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69818);
/* harmony import */ var _chunk_TMTYWWBL_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62972);
/* harmony import */ var _chunk_2IZ5C22R_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74337);
/* harmony import */ var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31079);
/* harmony import */ var _chunk_FIP7GD2P_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6825);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29618);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95637);








// src/index.ts



// src/catalog/plugin.ts
function defineSuite(suite) {
  return suite;
}
function defineToolset(toolset) {
  return toolset;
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
