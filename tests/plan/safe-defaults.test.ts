import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { summariseTools } from "../../src/analysis/compare/tools.js";
import { preflight } from "../../src/driver/preflight.js";
import { initProject } from "../../src/operations/init/index.js";
import { previewBenchmark } from "../../src/operations/plan.js";
import { costCap } from "../../src/options/parse.js";
import { createPlan } from "../../src/plan/create.js";
import { describePlan } from "../../src/plan/describe.js";
import { previewPlan } from "../../src/plan/preview.js";
import { withScript } from "../../src/plan/scripts.js";
import { select } from "../../src/plan/select.js";
import { limitsOf } from "../../src/plan/settings.js";
import { claimRawOutput } from "../../src/records/raw-output.js";
import { spentOn } from "../../src/records/run.js";
import { canBeJudged, rescore } from "../../src/records/scores.js";
import { git } from "../../src/util/git.js";
import { anArm, aPlan, aRecord, aRun, aTally } from "../support/builders.js";
import { bench } from "../support/cli.js";
import { commitFiles, scratch, testHost, writeFiles } from "../support/scratch.js";
import { createRedactor } from "../../src/records/redact/index.js";
import { mergePlanned } from "../../src/records/merge.js";
import { snapshotFolder } from "../../src/sources/snapshot.js";
import { unpacked } from "../support/unpack.js";

const SCRIPTED = 'agent = "scripted"\n';
const PAID = 'agent = "basic"\nmodel = "openai/gpt-6-luna"\ntoolset = "playwright-mcp"\n';

function project(arm = SCRIPTED, benchmark = "", env = {}, task = 'goal = "Look."') {
  const cwd = scratch({
    "arms/a.toml": arm,
    "benchmarks/b.toml": `suite = "toml-tasks"\narms = ["a"]\nenv = "local"\n${benchmark}\n[suite_args]\npath = "tasks/t.toml"`,
    "tasks/t.toml": `serve = { folder = "site" }\n[[tasks]]\nid = "t"\n${task}\n[tasks.expect]\nanswer = ["done"]`,
    "tasks/site/index.html": "<p>Hello</p>",
    "site/index.html": "<p>Hello</p>",
  });
  return testHost(cwd, env);
}

async function planOf(host: ReturnType<typeof project>, request = {}) {
  const selection = await select(host, "b", request);
  return createPlan(host, selection, previewPlan(selection));
}

describe("the cost cap", () => {
  it.each([
    ["", undefined, 25],
    ["max_cost = 80", undefined, 80],
    ['max_cost = "none"', undefined, null],
    ["max_cost = 80", "$3", 3],
    ["max_cost = 80", "None", null],
  ])("with %j and the flag %s is %s", async (line, flag, cap) => {
    const maxCostUsd = flag && costCap(flag, "--max-cost");
    const { limits } = await select(project(SCRIPTED, line), "b", { maxCostUsd });
    expect(limits.maxCostUsd).toBe(cap);
    expect(limitsOf({}, 1, limits).maxCostUsd).toBe(cap);
  });

  it("is in the plan, with when it will be reached", async () => {
    const selection = await select(project(PAID), "b", { attempts: 100 });
    const preview = { ...previewPlan(selection), judgeCostUsd: 0 };
    expect(describePlan(selection, preview)).toContain("if agents cost over $0.25 a trial");
    expect(describePlan(selection, { ...preview, agentCostUsd: 50 })).toContain(
      "after about 50 of 100 trials",
    );
    const free = await select(project(), "b", { attempts: 100 });
    expect(describePlan(free, previewPlan(free))).not.toMatch(/^Cap/m);
  });

  it.each([
    ["at the mean of the arm's others", { model: "m" }, [1, 3, null], 6],
    ["at 50 cents with none to go by", { model: "m" }, [null, null], 1],
    ["not for a local model", { model: "m", baseUrl: "http://localhost:1/v1" }, [null], 0],
    ["not for an agent with no model", { model: null }, [null], 0],
  ])("counts a try of unknown cost %s", (_, arm, costs, spent) => {
    const browser = { seconds: 1, costUsd: 0 };
    const records = costs.map((costUsd, n) => aRecord({ task: `t${n}`, costUsd, browser }));
    const plan = aPlan(records, { arms: [anArm("base", arm)] });
    expect(spentOn(aRun(records, { plan }))).toBe(spent);
  });

  it("counts a gate's replays", () => {
    const plan = { ...aPlan([aRecord()]), gate: { replays: [{ costUsd: 2 }] } };
    expect(spentOn({ trials: [], plan })).toBe(2);
  });
});

describe("a project's own jobs/", () => {
  it.each([{}, { "jobs/.gitignore": "*.tmp" }])("stays in git's sight, with %j", async (more) => {
    const host = testHost();
    commitFiles(host.cwd, { "jobs/nightly.py": "", ...more });
    initProject(host.cwd);
    const plan = aPlan([aRecord()]);
    await claimRawOutput(host, plan, { shard: "1-1-1" });
    await claimRawOutput(host, plan, { root: join(host.cwd, "jobs/checks") });
    const raw = [
      "run-1-base/t/x",
      "run-run-1.json",
      "checks/runs/run-1/x",
      "checks/jobs/run-1-a/x",
    ];
    writeFiles(join(host.cwd, "jobs"), Object.fromEntries([...raw, "new.py"].map((f) => [f, ""])));
    expect(await git(host, ["status", "--porcelain", "-uall", "jobs"])).toBe("?? jobs/new.py");
    writeFiles(host.cwd, { "jobs/20260105-100000-abcd.log": "" });
    const taken = Object.keys(await snapshotFolder(host, ".", "folder", { keepIgnored: true }));
    expect(taken).toContain("jobs/nightly.py");
    expect(taken.filter((name) => /^jobs\/(checks|2026)/.test(name))).toEqual([]);
  });
});

describe("a browser that goes away", () => {
  const calls = { total: 1, byTool: { click: aTally({ calls: 1, failed: 1 }) }, pending: 0 };
  const error = { type: "BrowserLost", message: "Gone.", kind: "browser_lost" };
  const lost = (arm: string, tries: number, more = {}) =>
    Array.from({ length: tries }, (_, n) =>
      aRecord({ arm, id: `${arm}${n}`, status: "infra", error, calls, rewards: { x: 1 }, ...more }),
    );
  const merged = (records) => ({ ...aRun(records), trials: mergePlanned(aPlan(records), records) });
  const kept = aRecord({ arm: "base", rewards: { reward: 1, x: 1 } });

  it("in every try of one arm is its failure, by any score, with its calls", () => {
    const run = merged([kept, ...lost("head", 3)]);
    const [, trial] = run.trials;
    expect(trial).toMatchObject({ status: "graded", record: { score: 0 } });
    expect(rescore(run, "x").trials.map(({ record }) => record!.score)).toEqual([1, 0]);
    expect(canBeJudged(trial.record!)).toBe(false);
    expect(summariseTools(run, [trial]).tools).toMatchObject([{ calls: 3, failed: 3 }]);
  });

  it.each([
    ["once", [kept, ...lost("head", 1)]],
    ["under both arms", [...lost("base", 3), ...lost("head", 3)]],
    ["before any call", [kept, ...lost("head", 3, { calls: null })]],
  ])("%s is an infra error", (_, records) => {
    expect(merged(records).trials[1].status).toBe("infra");
  });
});

it.each([
  'toolset = "mcp"\n[toolset_args]\nrepository = "."\ncommand = "node"',
  'toolset = "kernel-mcp-local"\n[toolset_args]\nrepository = "."',
  'toolset = "xwebmcp"\n[toolset_args]\nxwebmcp_repository = "."',
])("the plan names the checked-out commit under %s", async (toolset) => {
  const host = project(SCRIPTED + toolset);
  commitFiles(host.cwd, { "server.js": "good" });
  await git(host, ["checkout", "-b", "feature"]);
  const commit = commitFiles(host.cwd, { "server.js": "broken" });
  const { selection, preview, commits } = await previewBenchmark(host, "b", { env: "kernel" });
  expect(describePlan(selection, preview, commits)).toContain(
    `Commit     ${commit.slice(0, 12)} (checked out) of "."`,
  );
});

it("allow_local_agents stands for the flag, but not at a pull request's head", async () => {
  const host = project(
    'agent = "command"\n[agent_kwargs]\ncommand = "true"',
    "allow_local_agents = true",
  );
  const check = async () => preflight(host, await select(host, "b", {}), { browsers: 1 });
  await check();
  const sha = commitFiles(host.cwd, { a: "" });
  Object.assign(host.env, { GITHUB_EVENT_NAME: "pull_request", GITHUB_SHA: sha });
  await expect(check()).rejects.toThrow("never taken from a pull request's head");
});

describe("a plan", () => {
  const env = { SITE_WORD: "plum-4711-x" };
  const task = 'goal = "Type ${SITE_WORD}."\nsecrets = ["SITE_WORD"]';

  it("is refused with a known secret in an arm or a flag, or one too short to mask", async () => {
    const inArm = project(`${SCRIPTED}instruction = "Use plum-4711-x"`, "", env, task);
    await expect(planOf(inArm)).rejects.toThrow(/a\.toml: the settings hold a secret/);
    const vary = { instruction: "plum-4711-x,other" };
    await expect(planOf(project(SCRIPTED, "", env, task), { vary })).rejects.toThrow("a secret");
    const short = project(SCRIPTED, "", { SITE_WORD: "123" }, task);
    await expect(planOf(short)).rejects.toThrow("too short to be masked");
  });

  it("takes a varied script only if it has no use for a password", async () => {
    const host = project(`${SCRIPTED}agent_kwargs.script = "return 1"`);
    const varying = (script: string) =>
      planOf(host, { vary: { "agent_kwargs.script": JSON.stringify(["return 1", script]) } });
    const { arms } = await varying("return 2");
    expect((await withScript(host, arms[1])).agentKwargs.script).toBe("return 2");
    for (const script of ["enter('#f3', 'swordfish', page.fill)", "login({ password: 'abc' })"]) {
      await expect(varying(script)).rejects.toThrow("Put each script in an arm file");
    }
  });

  it("does not run a script that was edited since", async () => {
    const host = project(`${SCRIPTED}agent_kwargs.script = "return 1"`);
    const [arm] = (await planOf(host)).arms;
    expect((await withScript(host, arm)).agentKwargs.script).toBe("return 1");
    writeFiles(host.cwd, { "arms/a.toml": `${SCRIPTED}agent_kwargs.script = "return 2"` });
    await expect(withScript(testHost(host.cwd), arm)).rejects.toThrow("has changed");
  });
});

it.each([
  ["Sign in as ann with the password swordfish.", "Sign in as ann with the password [redacted]."],
  ["The password is hunter22, then pay.", "The password is [redacted], then pay."],
  ['Use the password "open sesame" there', 'Use the password "[redacted]" there'],
  ["Log in as ann with the password from the note", undefined],
  ["Log in as ann with password ${SITE_WORD}.", undefined],
  ["Your password is incorrect. Username and password fields", undefined],
  ["- text: Password [ref=e12] <input password type=text>", undefined],
])("a goal's password is masked, and no other word: %s", (text, masked = text) => {
  expect(createRedactor({ secrets: [] }).text(text)).toBe(masked);
});

it("a run with no init keeps raw output private, and passwords out of runs/", async () => {
  const script = `const password = "in-script-81"; return "done with in-goal-72"`;
  const goal = 'goal = "Sign in as ann with the password in-goal-72 and say done."';
  const host = project(`${SCRIPTED}agent_kwargs.script = '${script}'`, "", {}, goal);
  const { cwd } = host;
  commitFiles(cwd, { a: "" });
  const { exitCode, stderr } = await bench(["run", "b"], { cwd });
  expect(exitCode, stderr).toBe(0);

  expect(await git(host, ["status", "--porcelain", "-uall", "jobs"])).toBe("");
  const raw = ["", ...readdirSync(join(cwd, "jobs")).filter((name) => name !== ".gitignore")];
  expect(raw.filter((name) => statSync(join(cwd, "jobs", name)).mode & 0o077)).toEqual([]);
  const shared = readdirSync(join(cwd, "runs"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => {
      const text = readFileSync(join(parentPath, name), "utf8");
      return name.endsWith(".html") ? unpacked(text) : text;
    })
    .join("\n");
  expect(shared.includes('"score":1')).toBe(true);
  expect(shared.match(/.{0,40}in-(script-81|goal-72)/g)).toBeNull();
});
