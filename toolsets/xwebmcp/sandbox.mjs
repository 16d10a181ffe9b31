// Runs in the confined process that evaluate.ts starts. Reads a JSON list of expressions, and
// prints for each `{ definitions }` or `{ error }`.
import { json } from "node:stream/consumers";
import { createContext, runInContext } from "node:vm";

const TIMEOUT_MS = 2000;
const URL_PARTS = ["href", "origin", "protocol", "host", "hostname", "pathname", "search", "hash"];

function parseUrl(href, base) {
  if (!URL.canParse(href, base)) return "";
  const url = new URL(href, base);
  return JSON.stringify(Object.fromEntries(URL_PARTS.map((part) => [part, url[part]])));
}

// Some files build URLs as they load. Only strings cross over, as any object of ours leads to the rest.
const GIVE_URL = `(parse) => {
  globalThis.URL = class {
    constructor(href, base) {
      try {
        Object.assign(this, JSON.parse(parse(\`\${href}\`, base === undefined ? base : \`\${base}\`)));
      } catch {
        throw new TypeError("Invalid URL");
      }
    }
    toString() { return this.href; }
  };
}`;

const describe = (expression) => `(async () => ${expression})()
  .then((list) => JSON.stringify({ definitions: list.map((item) => ({ ...item, execute: typeof item?.execute })) }))
  .catch((error) => JSON.stringify({ error: String(error) }))
  .then((text) => { globalThis.outcome = text; }); undefined`;

function evaluate(expression) {
  // Promises then settle within the same call, and so within its timeout.
  const context = createContext(Object.create(null), { microtaskMode: "afterEvaluate" });
  const run = (code) => runInContext(code, context, { timeout: TIMEOUT_MS });
  try {
    run(GIVE_URL)(parseUrl);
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
