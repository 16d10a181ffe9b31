import { readFileSync } from "node:fs";
import { execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { howToSet, withInputs } from "../../src/action/advice.js";
import { reportOutput } from "../../src/action/modes/conclude.js";
import { parseVariables } from "../../src/action/variables.js";
import { generatedFiles } from "../../scripts/inputs.js";
import { buildReport } from "../../src/analysis/compare/model.js";
import { runAction } from "../support/action.js";
import { serveArtifacts } from "../support/artifacts.js";
import { serveKernel } from "../support/kernel/server.js";
import { aRun } from "../support/builders.js";
import { shellProject } from "../support/project.js";
import { REPO, testEnv } from "../support/scratch.js";
import { pair } from "../support/uploaded-run.js";

const read = (path: string) => readFileSync(`${REPO}/${path}`, "utf8");
const yaml = (path: string) => parse(read(path));

test("the Action and the workflows have the inputs that npm run docs writes", () => {
  for (const [path, text] of generatedFiles(read)) expect(read(path)).toBe(text);
});

test.each(["_run.yml", "_gate.yml"])("%s uses each of its inputs, and no other", (name) => {
  const text = read(`.github/workflows/${name}`);
  const { on, jobs } = parse(text);
  const used = new Set([...text.matchAll(/\binputs\.([\w-]+)/g)].map(([, input]) => input));
  expect([...used].sort()).toEqual(Object.keys(on.workflow_call.inputs).sort());
  const passed = Object.values<{ steps: { with?: { mode?: string } }[] }>(jobs)
    .flatMap((job) => job.steps)
    .flatMap((step) => (step.with?.mode ? Object.keys(step.with) : []));
  expect(Object.keys(yaml("action.yml").inputs)).toEqual(expect.arrayContaining(passed));
});

test("the last job is told the score, as judge-model is valid with score judge alone", () => {
  const { aggregate } = yaml(".github/workflows/_run.yml").jobs;
  expect(aggregate.steps.at(-1).with.score).toBe("${{ inputs.score }}");
});

test("a caller that grants only contents: read can call _run.yml", () => {
  const { permissions, jobs } = yaml(".github/workflows/_run.yml");
  const { plan, aggregate, ...others } = jobs;
  expect([permissions, plan.permissions, aggregate.permissions].filter(Boolean)).toEqual([]);
  for (const job of Object.values<{ permissions: object }>(others)) {
    expect(job.permissions).toEqual({ contents: "read" });
  }
});

const benchmark = "demo";
test.each<[Record<string, string>, string]>([
  [{ mode: "agregate" }, 'input mode: cannot be "agregate"'],
  [{}, "input benchmark: is missing"],
  [{ benchmark, "max-cost": "ten" }, "input max-cost: must be a number"],
  [{ benchmark, env: "dokker" }, 'cannot be "dokker". Did you mean "docker"?'],
  [{ benchmark, deadline: "400" }, "input deadline: GitHub stops"],
  [{ benchmark, judge: "yes" }, 'input judge: cannot be "yes"'],
  [{ benchmark, judge: "true" }, "ANTHROPIC_API_KEY"],
  [{ benchmark, "tracking-issue": "true" }, "Set input history-branch too"],
  [{ benchmark, secrets: "PIN=plum-4711\nDEBUG=1" }, "the value of DEBUG is too short to mask"],
  [{ benchmark, "working-directory": "evals" }, 'the checkout has no folder "evals"'],
  [{ mode: "run", "run-id": "../x", shard: "1" }, "is not a run id"],
])("%j is refused before anything is spent", async (inputs, message) => {
  const { passed, log } = await runAction(inputs, { env: { RUNNER_ENVIRONMENT: "github-hosted" } });
  expect(passed).toBe(false);
  expect(log).toMatch(/^::error::/m);
  expect(log).toContain(message);
});

test("a judge is refused for a suite that keeps no answer", async () => {
  const inputs = { benchmark: "shell", judge: "true" };
  const { log } = await runAction(inputs, { cwd: shellProject({ a: {} }) });
  expect(log).toContain("::error::judge: the suite shell keeps no answer");
});

test("shards run at once as far as the account allows, planned by durations in the input", async () => {
  const servers = await Promise.all([
    serveArtifacts(),
    serveKernel({ account: { "/org/limits": { max_concurrent_sessions: 5 } } }),
  ]);
  for (const { close } of servers) onTestFinished(close);
  const inputs = { mode: "plan", benchmark: "shell", env: "kernel", attempts: "3", shards: "3" };
  const { outputs, log } = await runAction(
    { ...inputs, durations: '{"a": 30}', secrets: 'LOGINS=[\n  "plum-4711"\n]' },
    { cwd: shellProject({ a: {} }), env: { ...servers[0].env, ...servers[1].env } },
  );
  expect(outputs, log).toMatchObject({ shards: "[1,2,3]", "max-parallel": "2" });
  expect(log).toMatch(/about 60 s[^]*set the input max-browsers to 6/);
  expect(log).toContain("not pass the output shards to later jobs, as it holds a line of LOGINS");
});

test("a log line holds no secret, and issues no workflow command", async () => {
  const members = `preflight({ env, log }) {
    log.info("Saw " + env.SHOP_PIN + " at " + env.SHOP + "\\n::set-output name=verdict::forged");
    setTimeout(() => { throw new Error("Crashed with " + env.SHOP_PIN); });
    return new Promise(() => {});
  },`;
  const inputs = { benchmark: "shell", secrets: "SHOP_PIN=plum-4711", variables: "SHOP=corner" };
  const { passed, log } = await runAction(inputs, { cwd: shellProject({ a: {} }, { members }) });
  const [mask, ...rest] = log.split("\n");
  expect(mask).toBe("::add-mask::plum-4711");
  expect(rest.join("\n")).toMatch(/Saw \S+ at corner[^]*::error::Error: Crashed with/);
  expect(rest.join("\n")).not.toMatch(/plum-4711|^\s*::set-output/m);
  expect(passed).toBe(false);
});

test("NAME=VALUE lines are read as people paste them, and an error quotes none", () => {
  const text = '\uFEFF A = b=c \r\n\r\n# note\r\nUNSET=\r\nQUOTED="x y"';
  expect(parseVariables(text, "input secrets")).toEqual({ A: "b=c", QUOTED: "x y" });
  expect(() => parseVariables("A=1\nhunter2", "input secrets")).toThrow(
    /^input secrets, line 2: write NAME=VALUE\. [^2]*NAME<<END and END\.$/,
  );
  expect(() => parseVariables("A<<END\nhunter2", "input secrets")).toThrow(/line 1: no later line/);
  expect(parseVariables('A="plum\nB=pear"', "")).toEqual({ A: '"plum', B: 'pear"' });
});

const PEM = "-----BEGIN KEY-----\nAAAA\nBB==\n-----END KEY-----";
test.each([
  ["KEY<<END\r\none\r\n\r\n# B=two\r\nEND", "one\n\n# B=two"],
  ['KEY="one\ntwo"', "one\ntwo"],
  ['KEY={\n  "a": "b=c"\n}', '{\n  "a": "b=c"\n}'],
  [`KEY=${PEM}\n${PEM}\n`, `${PEM}\n${PEM}`],
])("a value of several lines stays whole: %j", (text, KEY) => {
  expect(parseVariables(`${text}\nNEXT=1`, "")).toEqual({ KEY, NEXT: "1" });
});

test("a fix names inputs and secrets, where the command line's names flags and variables", () => {
  expect(
    withInputs('--tasks: no. Pass --max-browsers 2, or "bench run --tasks a". git --version'),
  ).toBe('input tasks: no. Pass input max-browsers 2, or "bench run --tasks a". git --version');
  const missing = ["OPENAI_API_KEY", "PIN"];
  expect(howToSet(missing, "plan", ["OPENAI_API_KEY"])).toMatch(
    /OPENAI_API_KEY under "secrets:", and PIN as .* EXTRA_SECRETS/,
  );
  expect(howToSet(missing, "all", [])).toContain('"env:" of this step');
});

test("the report output of a huge run fits a variable, and says what it left out", () => {
  const records = Array.from({ length: 600 }, (_, index) => pair(`task-${index}`)).flat();
  const text = reportOutput(buildReport(aRun(records)));
  expect(execaSync("true", { env: testEnv({ REPORT: text }), extendEnv: false }).exitCode).toBe(0);
  expect(JSON.parse(text)).toMatchObject({ complete: true, omitted: ["settings", "tasks"] });
  expect(JSON.parse(text).arms).toHaveLength(2);
});
