// Runs in the confined process that evaluate.ts starts. Reads a JSON list of expressions, and
// prints for each `{ definitions }` or `{ error }`.
import { json } from "node:stream/consumers";
import { createContext, runInContext } from "node:vm";

const TIMEOUT_MS = 2000;

/** What a file may ask of this realm. Only JSON crosses over, as any object of ours leads to the rest. */
const SERVICES = {
  href: (...args) => new URL(...args).href,
  read: (href, part) => new URL(href)[part],
  write: (href, part, value) => Object.assign(new URL(href), { [part]: value }).href,
  query: (init) => String(new URLSearchParams(init)),
  search(query, method, args) {
    const params = new URLSearchParams(query);
    const result = params[method](...args);
    return [String(params), result?.next ? [...result] : result];
  },
  encode: (text) => [...new TextEncoder().encode(text)],
  decode: (bytes) => new TextDecoder().decode(Uint8Array.from(bytes)),
  atob: (text) => atob(text),
  btoa: (text) => btoa(text),
};

function serve(request) {
  const [name, ...args] = JSON.parse(request);
  return JSON.stringify([SERVICES[name](...args)]);
}

/** Kernel loads a file with Node's globals. This runs inside the context, and makes the usual ones. */
function giveGlobals(serve) {
  const ask = (...request) => {
    try {
      return JSON.parse(serve(`${JSON.stringify(request)}`))[0];
    } catch {
      throw new TypeError(request[0] === "href" ? "Invalid URL" : "Invalid argument");
    }
  };
  const stores = new WeakMap();
  class URLSearchParams {
    constructor(init = "") {
      const isPairs = typeof init === "object" && Symbol.iterator in init;
      stores.set(this, { search: ask("query", isPairs ? [...init] : init) });
    }
    get size() {
      return [...this].length;
    }
    forEach(visit) {
      for (const [name, value] of this) visit(value, name, this);
    }
    [Symbol.iterator]() {
      return this.entries();
    }
  }
  const lists = ["entries", "keys", "values"];
  const writers = ["append", "delete", "set", "sort"];
  for (const method of ["get", "getAll", "has", "toString", ...writers, ...lists]) {
    URLSearchParams.prototype[method] = function (...args) {
      const store = stores.get(this);
      const [search, result] = ask("search", store.search, method, args.map(String));
      if (writers.includes(method)) store.search = search;
      return lists.includes(method) ? result.values() : result;
    };
  }
  class URL {
    constructor(...args) {
      const given = args.filter((arg) => arg !== undefined).map(String);
      stores.set(this, { href: ask("href", ...given) });
    }
    static canParse(...args) {
      return URL.parse(...args) !== null;
    }
    static parse(...args) {
      try {
        return new URL(...args);
      } catch {
        return null;
      }
    }
    get searchParams() {
      const params = new URLSearchParams();
      stores.set(params, this);
      return params;
    }
    toString() {
      return this.href;
    }
    toJSON() {
      return this.href;
    }
  }
  const parts = "href origin protocol username password host hostname port pathname search hash";
  for (const part of parts.split(" ")) {
    Object.defineProperty(URL.prototype, part, {
      get() {
        return ask("read", stores.get(this).href, part);
      },
      set(value) {
        stores.get(this).href = ask("write", stores.get(this).href, part, `${value}`);
      },
    });
  }
  Object.assign(globalThis, {
    URL,
    URLSearchParams,
    TextEncoder: class {
      encode = (text = "") => Uint8Array.from(ask("encode", `${text}`));
    },
    TextDecoder: class {
      decode = (bytes = []) => ask("decode", [...bytes]);
    },
    atob: (text) => ask("atob", `${text}`),
    btoa: (text) => ask("btoa", `${text}`),
    structuredClone: (value) => JSON.parse(JSON.stringify(value)),
  });
}

// Kernel runs a file as a module, which is strict.
const describe = (expression) => `"use strict"; (async () => ${expression})()
  .then((list) => JSON.stringify({ definitions: list.map((item) => ({
    ...item,
    execute: typeof item?.execute === "function" ? String(item.execute) : false,
  })) }))
  .catch((error) => JSON.stringify({ error: String(error) }))
  .then((text) => { globalThis.outcome = text; }); undefined`;

function evaluate(expression) {
  // Promises then settle within the same call, and so within its timeout.
  const context = createContext(Object.create(null), { microtaskMode: "afterEvaluate" });
  const run = (code) => runInContext(code, context, { timeout: TIMEOUT_MS });
  try {
    run(`"use strict"; (${giveGlobals})`)(serve);
    run(describe(expression));
    const outcome = run(`typeof outcome === "string" ? outcome : ""`);
    return outcome ? JSON.parse(outcome) : { error: "its promise never settles" };
  } catch (error) {
    return { error: String(error) };
  }
}

// A stray rejection in one file must not end the process that the others share.
process.on("unhandledRejection", () => {});
process.stdout.write(JSON.stringify((await json(process.stdin)).map(evaluate)));
