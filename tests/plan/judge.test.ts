import { expect, test } from "vitest";
import { describePlan } from "../../src/plan/describe.js";
import { judgingOf } from "../../src/plan/judge.js";
import { previewPlan } from "../../src/plan/preview.js";
import { select } from "../../src/plan/select.js";
import { scratch, testHost } from "../support/scratch.js";

const task = (id: string, more = "") => `[[tasks]]\nid = "${id}"\ngoal = "Look."\n${more}\n`;
const CHECK = 'expect.answer = ["1"]';
const basic = (more: string) => `agent = "basic"\n${more}`;

async function planned(
  arm: string,
  benchmark = "",
  request = {},
  toolset = 'toolset = "playwright-mcp"',
) {
  const cwd = scratch({
    "benchmarks/b.toml": `suite = "toml-tasks"\narms = ["a"]\nenv = "local"\nsuite_args.path = "t.toml"\n${benchmark}`,
    "arms/a.toml": `${toolset}\n${arm}`,
    "t.toml": `start_url = "https://shop.example"\n${task("bare")}${task("checked", CHECK)}${task("both", `facts = ["A price"]\n${CHECK}`)}`,
  });
  const selection = await select(testHost(cwd, { ANTHROPIC_API_KEY: "dummy" }), "b", request);
  const preview = previewPlan(selection);
  return { ...judgingOf(selection, new Set()), preview, text: describePlan(selection, preview) };
}

test("the judge is of the arms' provider, and its cost is in the estimate", async () => {
  const { judge, forJudge, preview, text } = await planned(basic('model = "openai/gpt-6-luna"'));
  expect([judge?.model, forJudge]).toEqual(["openai/gpt-6-sol", ["bare", "both"]]);
  expect(preview.judgeCostUsd).toBeGreaterThan(0.1);
  expect(text).toMatch(/judge about \$0\.\d\d[^]*Judge +openai\/gpt-6-sol, for 2 trials/);
});

test.each([
  'agent = "scripted"',
  basic('model = "smol"\nbase_url = "http://localhost:1/v1"\napi_key_env = "ANTHROPIC_API_KEY"'),
])(
  "a key that no arm uses at its provider pays for no judge, and the plan says so: %j",
  async (arm) => {
    const { judge, text } = await planned(arm);
    expect(judge).toBeUndefined();
    expect(text).toMatch(/Judge +none, so the agent's own claim decides 2 tasks/);
  },
);

test("the plan warns of an arm that can make no claim where a claim decides", async () => {
  const { text } = await planned('agent = "command"\nagent_kwargs.command = "node"', "", {}, "");
  expect(text).toMatch(/Warning +An arm with no toolset makes no claim/);
});

test("--score claimed asks no judge, and a sample adds checked trials", async () => {
  const named = 'judge = { model = "smol", base_url = "http://localhost:1/v1"';
  const claimed = await planned('agent = "scripted"', `${named} }`, { score: "claimed" });
  expect([claimed.judge, claimed.preview.judgeCostUsd]).toEqual([undefined, 0]);
  const sampled = await planned('agent = "scripted"', `${named}, sample = 9 }`);
  expect(sampled.text).toMatch(/judge unknown[^]*Judge +smol, for 3 trials/);
});

test.each([
  ['judge.model = "smol"', /b\.toml: judge: .*anthropic\/<name>.*base_url/],
  ['judge.base_url = "http://localhost:1"', /has base_url but no model/],
  ['judge = { model = "openai/m", api_key_env = "K" }', /has api_key_env but no base_url/],
  ['judge.modle = "openai/m"', /unknown key "judge.modle".*model/],
])("%s is refused", async (line, message) => {
  await expect(planned('agent = "scripted"', line)).rejects.toThrow(message);
});
