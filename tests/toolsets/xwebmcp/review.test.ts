import { existsSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { review } from "../../../toolsets/xwebmcp/review.js";
import { scratch } from "../../support/scratch.js";
import { SHOP, SHOP_TOOLS, toolFile, toolFiles, type ToolSpec } from "../../support/xwebmcp.js";

const FLIGHTS = {
  namespace: "google.com",
  name: "search_flights",
  pattern: "https://www.google.com/travel/*",
};
const MAPS = {
  namespace: "google.com",
  name: "get_place",
  pattern: "https://www.google.com/maps/*",
};
const TOOLS: ToolSpec[] = [...SHOP_TOOLS, FLIGHTS, MAPS];
const BASE = toolFiles(TOOLS);
const PRICE = `domains/${SHOP}/get_price.js`;
const SOUND = toolFile({ name: "get_price" });

function reviewHead(head: Record<string, string>, base = BASE, actions?: string[]) {
  const files = Object.keys({ ...base, ...head }).filter((path) => base[path] !== head[path]);
  const task = { id: "a", timeLimitSeconds: 60, metadata: { namespace: SHOP, actions } };
  const tasks = actions && (async () => [task]);
  return review({ baseDir: scratch(base), headDir: scratch(head), files, tasks });
}
const edited = (path: string) => ({ ...BASE, [path]: `// Edited\n${BASE[path] ?? ""}` });
const problemsOf = async (source: string) =>
  (await reviewHead({ ...BASE, [PRICE]: source })).problems;

describe("changed paths", () => {
  test.each([
    [PRICE, [SHOP], [`${SHOP}/get_price`]],
    ["domains/google.com/search_flights.js", ["google.com"], ["google.com/search_flights"]],
    ["domains/google.com/get_place.js", [], []],
    [`domains/${SHOP}/README.md`, [], []],
    ["lib/wait.js", [], []],
  ])("%s", async (path, sites, tools) => {
    expect(await reviewHead(edited(path))).toEqual({ sites, tools, problems: [] });
  });

  test("the registry selects the namespaces whose entries differ, in any order or layout", async () => {
    const head = toolFiles([{ ...FLIGHTS, status: "broken" }, MAPS, ...SHOP_TOOLS]);
    head["registry.json"] = JSON.stringify(JSON.parse(head["registry.json"]!));
    expect(await reviewHead(head)).toEqual({
      sites: ["google.com"],
      tools: ["google.com/search_flights"],
      problems: [],
    });
  });

  test("notes and review status select nothing", async () => {
    const head = toolFiles([...SHOP_TOOLS, { ...FLIGHTS, status: "verified" }, MAPS]);
    head["registry.json"] = head["registry.json"]!.replaceAll('"notes": ""', '"notes": "Read"');
    expect(await reviewHead(head)).toEqual({ sites: [], tools: [], problems: [] });
  });

  test("a tool selects its site only if a task is offered it, before or after the change", async () => {
    const head = edited(`domains/${SHOP}/buy_now.js`);
    const tested = { sites: [SHOP], tools: [`${SHOP}/buy_now`], problems: [] };
    const untested = { sites: [], tools: [], unoffered: [`${SHOP}/buy_now`], problems: [] };
    expect(await reviewHead(head, BASE, ["add_to_cart"])).toEqual(untested);
    expect(await reviewHead(head, BASE, ["buy_now"])).toEqual(tested);
    const noLongerReadOnly = { ...BASE, [PRICE]: toolFile({ name: "get_price", readOnly: false }) };
    expect((await reviewHead(noLongerReadOnly, BASE, [])).sites).toEqual([SHOP]);
  });

  test("a removed tool selects its site, and a new site is named", async () => {
    const head = toolFiles([...TOOLS.slice(1), { namespace: "new.test", name: "search" }]);
    expect(await reviewHead(head)).toEqual({
      sites: ["new.test", SHOP],
      tools: ["new.test/search"],
      problems: [],
    });
  });

  test("a fault that base already had is not the change's", async () => {
    const base = { ...BASE, [`domains/${SHOP}/buy_now.js`]: "[{" };
    expect((await reviewHead({ ...base, [PRICE]: SOUND }, base)).problems).toEqual([]);
    expect((await reviewHead(BASE, { ...BASE, "registry.json": "{" })).problems).toEqual([]);
  });
});

describe("free checks", () => {
  test.each([
    [
      "a function call",
      `(() => { const url = new URL("/a", "https://b.test"); return url.host === "b.test" && ${SOUND} })()`,
    ],
    [
      "Node's globals as it loads",
      `(() => {
        const url = new URL("https://b.test/?q=a+b");
        url.searchParams.set("n", btoa("1"));
        url.pathname = "/x";
        const seen = [url, url.searchParams.get("q"), new URLSearchParams({ a: 1 }).size, [...url.searchParams.keys()]];
        return seen.join(" ") === "https://b.test/x?q=a+b&n=MQ%3D%3D a b 1 q,n" && ${SOUND} })()`,
    ],
    [
      "a method, in a tool that runs in the REPL",
      SOUND.replace('"page"', '"cdp"').replace("execute: async () => ({})", "async execute() {}"),
    ],
    ["a promise", `(async () => { await 1; return ${SOUND} })();;\n`],
    [
      "a mark, CRLF and a last comment",
      `\uFEFF${SOUND.replace("];", "] // End").replaceAll("\n", "\r\n")}`,
    ],
  ])("accept %s", async (_name, source) => {
    expect(await problemsOf(source)).toEqual([]);
  });

  test.each([
    ["[{", /does not evaluate.*SyntaxError/],
    ["missing()", /does not evaluate.*missing is not defined/],
    ["new Promise(() => {})", /never settles/],
    [SOUND.replace("];", ", {}]"), /defines 2 tools/],
    [SOUND.replace('"get_price"', '"get_prices"'), /tool.name cannot be "get_prices"/],
    [SOUND.replace('"page"', '"pgae"'), /kind cannot be "pgae"/],
    [SOUND.replace("http://*/*", "shop.test"), /url_patterns\[0\]: must have the form/],
    [SOUND.replace("async () => ({})", '"code"'), /execute: must be a function/],
    [SOUND.replace("execute: async () => ({})", "async execute() {}"), /cannot be put in a page/],
    [SOUND.replace("() => ({})", "() => { with (document) return 1 }"), /SyntaxError.*[Ss]trict/],
    [
      toolFile({
        name: "get_price",
        outputSchema: { type: "object", properties: { a: { type: "text" } } },
      }),
      /outputSchema: does not compile/,
    ],
    [SOUND.replace("readOnlyHint", 'idempotentHint: "yes", readOnlyHint'), /idempotentHint/],
  ])("refuse %j", async (source, message) => {
    const problems = await problemsOf(source);
    expect(problems).toEqual([expect.stringMatching(message)]);
    expect(problems[0]).toMatch(PRICE);
  });

  test("the registry and the files must agree", async () => {
    const { [PRICE]: _removed, ...rest } = BASE;
    const head = {
      ...rest,
      ...toolFiles([...TOOLS.slice(1), MAPS]),
      [`domains/${SHOP}/extra.js`]: SOUND,
    };
    expect((await reviewHead(rest)).problems).toEqual([`${PRICE}: is missing.`]);
    expect((await reviewHead(head)).problems).toEqual([
      `domains/${SHOP}/extra.js: is not in registry.json. Add its entry.`,
      "registry.json: lists google.com/get_place twice. Keep one.",
    ]);
    expect((await reviewHead({ ...BASE, "registry.json": "{" })).problems).toEqual([
      "registry.json: is not valid JSON.",
    ]);
  });
});

describe("a hostile tool file", () => {
  test("reaches nothing outside its context", async () => {
    const marker = `${scratch()}/written`;
    const write = `getBuiltinModule("fs").writeFileSync(${JSON.stringify(marker)}, "")`;
    const attempts = [
      `process.${write}`,
      `globalThis.constructor.constructor("return process")().${write}`,
      `import("node:fs").catch((error) => error.constructor.constructor("return process")().${write})`,
    ];
    for (const attempt of attempts) {
      expect(await problemsOf(attempt)).toEqual([expect.stringContaining("does not evaluate")]);
    }
    expect(existsSync(marker)).toBe(false);
  });

  test.each([
    ["loops", "(async () => { for (;;) await 1; })()", /timed out/],
    ["floods", SOUND.replace(/"The .*"/, '"x".repeat(2e7)'), /output limit/],
  ])("that %s is stopped, and takes no blame to its neighbour", async (_name, source, message) => {
    const { problems } = await reviewHead({
      ...edited(`domains/${SHOP}/buy_now.js`),
      [PRICE]: source,
    });
    expect(problems).toEqual([expect.stringMatching(message)]);
    expect(problems[0]).toMatch(PRICE);
  });

  test("cannot lead out of the checkout by a link or by its registry path", async () => {
    const outside = scratch({ "get_price.js": "TOP_SECRET" });
    const [baseDir, headDir] = [scratch(BASE), scratch(BASE)];
    rmSync(`${headDir}/domains/${SHOP}`, { recursive: true });
    symlinkSync(outside, `${headDir}/domains/${SHOP}`);
    const linked = await review({ baseDir, headDir, files: [PRICE] });
    expect(linked.problems).toEqual([expect.stringContaining("is a link")]);

    const registry = BASE["registry.json"]!.replace(PRICE, `../..${outside}/get_price.js`);
    const { problems } = await reviewHead({ ...BASE, "registry.json": registry });
    expect(problems).toEqual([expect.stringContaining("must be domains/<namespace>/<tool>.js")]);
  });
});
