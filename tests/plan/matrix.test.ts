import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { harborAgent } from "../../src/harbor/driver/agents.js";
import { agentCredentials } from "../../src/harbor/driver/keys.js";
import { requestFrom } from "../support/request.js";
import { select } from "../../src/plan/select.js";
import { bench } from "../support/cli.js";
import { scratch, testHost } from "../support/scratch.js";

const BASE = `description = "The base"
agent = "codex"
agent_version = "0.163.0"
model = "small"
toolset = "mcp"
[agent_kwargs]
reasoning_effort = "low"
[toolset_args]
command = "node"
args = ["server.js"]`;

function project(arms: Record<string, string>, benchmark = "") {
  const files = Object.entries({ base: BASE, ...arms });
  const names = JSON.stringify(files.map(([name]) => name));
  return scratch({
    ...Object.fromEntries(files.map(([name, text]) => [`arms/${name}.toml`, text])),
    "benchmarks/b.toml": `suite = "demo"\nenv = "local"\narms = ${names}\n${benchmark}`,
  });
}

const selected = async (cwd: string, flags: Record<string, string> = {}) =>
  select(testHost(cwd), "b", requestFrom(flags));
const pairs = ({ comparisons }) =>
  comparisons.map(({ baseline, treatment }) => `${baseline} > ${treatment}`);

describe("extends", () => {
  test("merges tables, and drops what belonged to a toolset or agent that was replaced", async () => {
    const { arms } = await selected(
      project({
        more: 'extends = "base"\nagent_kwargs.verbosity = "high"\ntoolset_args.args = ["b.js"]',
        other: 'extends = "more"\nagent = "claude-code"\ntoolset = "playwright-mcp"',
      }),
    );
    expect(arms[1]).toMatchObject({ model: "small", agentVersion: "0.163.0" });
    expect(arms[1].agentKwargs).toEqual({ reasoning_effort: "low", verbosity: "high" });
    expect(arms[1].toolsetArgs).toEqual({ command: "node", args: ["b.js"] });
    expect(arms[2]).toMatchObject({ model: "small", agentVersion: null });
    expect([arms[2].agentKwargs, arms[2].toolsetArgs]).toEqual([{}, {}]);
  });

  test("pairs the arms that differ in one thing", async () => {
    const cwd = project({
      large: 'extends = "base"\nmodel = "large"',
      pw: 'extends = "base"\ntoolset = "playwright-mcp"',
      both: 'extends = "pw"\nmodel = "large"',
    });
    expect(pairs(await selected(cwd))).toEqual([
      "base > large",
      "base > pw",
      "large > both",
      "pw > both",
    ]);
  });

  test.each([
    [{ a: 'extends = "b"', b: 'extends = "a"' }, /b.toml: .*circle \(a extends b extends a\)/],
    [{ a: 'extends = "a"' }, /a.toml: .*circle \(a extends a\)/],
    [{ a: 'extends = "bsae"' }, /a.toml: extends: unknown arm "bsae".*Did you mean "base"/],
    [{ a: 'extends = "b"', b: 'extends = "base"\nmodle = "x"' }, /b.toml: .*modle.*"model"/],
    [{ a: "extends = 3" }, /a.toml: extends/],
  ])("refuses %j", async (arms, message) => {
    await expect(selected(project(arms))).rejects.toThrow(message);
  });
});

describe("vary", () => {
  test("three models by two toolsets are six arms, in pairs that differ in one key", async () => {
    const vary = "model=small, openai/large,1.0\ntoolset=mcp,playwright-mcp";
    const selection = await selected(project({}), { vary });
    expect(selection.arms.map(({ name, model }) => `${name} ${model}`)).toEqual([
      "base-small-mcp small",
      "base-small-playwright-mcp small",
      "base-openai-large-mcp openai/large",
      "base-openai-large-playwright-mcp openai/large",
      "base-1.0-mcp 1.0",
      "base-1.0-playwright-mcp 1.0",
    ]);
    expect(selection.comparisons).toHaveLength(7);
    for (const pair of selection.comparisons) {
      const [a, b] = Object.values(pair).map((n) => selection.arms.find(({ name }) => name === n));
      expect(Number(a.model !== b.model) + Number(a.toolset !== b.toolset)).toBe(1);
    }
  });

  test("a benchmark's table takes dotted keys, and the flag replaces it", async () => {
    const cwd = project({}, "[vary]\nbrowser.config.stealth = [false, true]");
    expect((await selected(cwd)).arms.map(({ name, browser }) => [name, browser])).toEqual([
      ["base-stealth-false", { stealth: false }],
      ["base-stealth-true", { stealth: true }],
    ]);
    const { arms } = await selected(cwd, { vary: 'instruction=["", "Look first, then act."]' });
    expect(arms.map(({ name, instruction }) => [name, instruction])).toEqual([
      ["base-no-instruction", undefined],
      ["base-Look-first-then-act", "Look first, then act."],
    ]);
  });

  test.each([
    ['instruction="Be careful, then answer.",Go fast', ["Be careful, then answer.", "Go fast"]],
    ["instruction=Don't guess,'Say \"hi\", then go'", ["Don't guess", 'Say "hi", then go']],
    ["agent_kwargs.x=1.10,1.20", ["1.10", "1.20"]],
    ["agent_kwargs.x=1.9,1.10", ["1.9", "1.10"]],
    ["agent_kwargs.x=0.5,1.0,", [0.5, 1, undefined]],
  ])("keeps the values of %s as typed", async (vary, values) => {
    const { arms } = await selected(project({}), { vary });
    expect(arms.map((arm) => arm.instruction ?? arm.agentKwargs.x)).toEqual(values);
  });

  test.each([
    ["instruction=Be careful, then answer.,Go fast", /Put each value in quotes/],
    ["modle=a,b", /--vary.*modle.*Did you mean "model"/],
    ["toolset_args.comand=a,b", /--vary.*comand/],
    ["model=a,a", /--vary: model has the same value twice/],
    ["model=a,b\nmodel=c", /--vary: .*model twice/],
    ["model=", /--vary: model has no value/],
    [`model=${[..."abcdefghi"]}\nagent_version=${[..."12345678"]}`, /72 arms, over the limit/],
  ])("refuses %j", async (vary, message) => {
    await expect(selected(project({}), { vary })).rejects.toThrow(message);
  });

  test("a matrix that cannot fit the cost cap is refused when planning", async () => {
    const flags = ["plan", "b", "--env", "kernel", "--vary", "model=a,b,c", "--max-cost"];
    const cwd = project({});
    const refused = await bench([...flags, "0.05"], { cwd });
    expect(refused.stderr).toMatch(/3 arms.*over the cap of \$0.05/);
    expect(refused.exitCode).toBe(2);
    expect((await bench([...flags, "500"], { cwd })).exitCode).toBe(0);
  });
});

test("an arm's instruction is added to its prompt alone", async () => {
  const cwd = project({ brief: 'extends = "base"\ninstruction = "Use few calls."' });
  await bench(["prepare", "b", "--tasks", "cart-remove", "--out", "out"], { cwd });
  const [base, brief] = ["base", "brief"].map((arm) =>
    readFileSync(`${cwd}/out/${arm}/cart-remove/steps/run/instruction.md`, "utf8").trim(),
  );
  expect(brief).toBe(`${base}\n\nUse few calls.`);
});

test("an arm with its own endpoint never gets the provider's key", async () => {
  const { arms } = await selected(
    project({
      local: 'extends = "base"\nbase_url = "http://127.0.0.1:9/v1"',
      gateway: 'extends = "base"\nbase_url = "http://127.0.0.1:9/v1"\napi_key_env = "GATEWAY_KEY"',
    }),
  );
  expect(arms.slice(1).map((arm) => agentCredentials(arm).map(({ name }) => name))).toEqual([
    [],
    ["GATEWAY_KEY"],
  ]);
  expect(arms.slice(1).map((arm) => harborAgent(arm).env)).toMatchObject([
    { OPENAI_API_KEY: "no-key-needed" },
    { OPENAI_API_KEY: "${GATEWAY_KEY}" },
  ]);
});

test("[tools] is inherited, varied and checked", async () => {
  const cwd = project({ base: `${BASE}\n[tools]\nhide = []\ndescribe.a = "A."` });
  const tools = async (vary: string) =>
    (await selected(cwd, { vary })).arms.map((arm) => arm.tools);
  const describe = { a: "A." };
  expect(await tools("tools.only=,b*")).toEqual([{ describe }, { describe, only: ["b*"] }]);
  expect(await tools('tools.hide=[[], ["b", "c"]]')).toEqual([
    { describe },
    { describe, hide: ["b", "c"] },
  ]);
  expect(await tools("tools.describe.a=,1")).toEqual([undefined, { describe: { a: "1" } }]);
  await expect(tools("tools.only=[[], ['a']]")).rejects.toThrow(/tools\.only.*is empty/);
  await expect(tools("tools.hid=a,b")).rejects.toThrow(/"hide"/);
});
