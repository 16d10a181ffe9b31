import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadJobDirs } from "../../../src/harbor/output/read-jobs.js";
import { shortfall } from "../../../src/report/prose.js";
import { bench } from "../../support/cli.js";
import { anException, aResult, asFiles, aSidecar } from "../../support/harbor-output.js";
import { aStep, at, NO_STAGE } from "../../support/harbor-output.js";
import { scratch, testHost } from "../../support/scratch.js";
import { wordedReport } from "../../support/report.js";

function load(files: Record<string, unknown>, dirs = ["a"], env = {}) {
  const arms = dirs.map((dir, index) => ({ name: `arm${index}`, dir }));
  return loadJobDirs(testHost(scratch(asFiles(files)), env), arms);
}

const scored = (rewards: Record<string, number>) => aResult({ verifier_result: { rewards } });

test("attempts are numbered by start time, and copied trial names stay apart", async () => {
  const files = { "a/x/result.json": aResult({ started_at: at(5) }), "a/y/result.json": aResult() };
  const run = await load(files, ["a", "a"]);
  expect(run.trials.map(({ arm, attempt, record }) => [arm, attempt, record!.id])).toEqual([
    ["arm0", 1, "y"],
    ["arm1", 1, "y-arm1"],
    ["arm0", 2, "x"],
    ["arm1", 2, "x-arm1"],
  ]);
  expect(run.record("x-arm1")).toMatchObject(run.trials[3].record!);
  expect(run.comparisons).toEqual([{ baseline: "arm0", treatment: "arm1" }]);
});

test("tries with sidecars are retries of one attempt; an unknown suite is redacted strictly", async () => {
  const outage = aResult({ ...NO_STAGE, exception_info: anException("RuntimeError", 5) });
  const run = await load({
    "a/x/bench-trial.json": aSidecar({ suite: "theirs" }),
    "a/x/result.json": outage,
    "a/y/bench-trial.json": aSidecar({ suite: "theirs", startedAt: at(100), goal: "Phone: 555" }),
    "a/y/result.json": aResult(),
  });
  expect(run.trials).toMatchObject([{ status: "graded", retried: [{ id: "x", status: "infra" }] }]);
  expect(run.detail("y")!.goal).toBe("Phone: [redacted-1]");
});

test("the config hash covers agent, environment and tasks, but not the order of keys", async () => {
  const { agent, environment } = aResult().config;
  const variants = [
    {},
    { config: { environment, agent: { model_name: "model-1", name: "codex", n_concurrent: 4 } } },
    { config: { agent: { ...agent, kwargs: { effort: "high" } }, environment } },
    { config: { agent, environment: { type: "kernel" } } },
    { task_checksum: "decade" },
  ];
  const files = variants.map((fields, index) => [`${index}/x/result.json`, aResult(fields)]);
  const run = await load(Object.fromEntries(files), Object.keys(variants));
  const hashes = run.trials.map((trial) => trial.record!.configHash);
  expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual([0, 0, 2, 3, 4]);
});

test("damaged and absent trials are named, and the rest still read", async () => {
  const run = await load({
    "a/result.json": { n_total_trials: 7 },
    "a/good/result.json": `\uFEFF${JSON.stringify(aResult())}\r\n`,
    "a/cut/result.json": '{"task_name": "lamp", "key": "half-a-sec',
    "a/other/result.json": [1],
    "a/killed/config.json": {},
    "a/notes/todo.txt": "",
  });
  expect(run.trials.map((trial) => trial.record!.id)).toEqual(["good"]);
  expect(run.problems.map((p) => `${p.arm} ${p.kind} ${p.source.replace(/.*\/a\b/, "a")}`)).toEqual(
    [
      "arm0 damaged a/cut/result.json",
      "arm0 missing a/killed",
      "arm0 damaged a/other/result.json",
      "arm0 missing a",
    ],
  );
  expect(run.problems[3].reason).toBe("lacks 3 of the job's 7 trials.");
  expect(JSON.stringify(run.problems)).not.toContain("half-a-sec");

  const report = wordedReport(run);
  const counts = { trials: 7, graded: 1, infra: 0, ungraded: 0, notRun: 6 };
  expect(report).toMatchObject({ totals: counts, arms: [counts] });
  expect(shortfall(report)).toBe("1 of 7 trials graded; 6 missing or unreadable.");
  expect(report.warnings[0]).toMatchObject({ kind: "not_run", items: ["arm0: 6 of 7"] });
});

test.each([
  ["nowhere", /is not a folder/],
  ["empty", /holds no trials\. Name a Harbor job directory/],
  ["jobs", /holds no trials\. Name one job inside it, such as .*jobs\/monday/],
  ["jobs/monday/x", /It is a single trial/],
])("%s is refused with the fix", async (dir, message) => {
  const files = {
    "empty/readme.txt": "",
    "jobs/monday/result.json": { n_total_trials: 1 },
    "jobs/monday/x/result.json": aResult(),
  };
  await expect(load(files, [dir])).rejects.toThrow(message);
});

test("a suite is recognised by its reward, and a toolset's check by its own", async () => {
  const run = await load({
    "a/x/result.json": scored({ reward: 0, reward_lenient: 1, kernel_mcp_valid: 1 }),
    "a/y/result.json": scored({ reward: 1 }),
  });
  expect(run.scoring.primaryScore).toBe("reward_lenient");
  expect(run.scoring.checks.map((check) => check.reward)).toEqual(["kernel_mcp_valid"]);
  expect(run.trials.map((trial) => trial.record!.score)).toEqual([1, 1]);
});

test("with no suite recognised, a trial that shows signs of a strict one is redacted strictly", async () => {
  const repl = (code: string) => aStep("", { name: "repl", input: { code }, output: "ok" });
  const typing = repl("page.fill('#f3', 'Toronto')");
  const run = await load({
    "a/x/result.json": scored({ reward: 1, intercepted: 1 }),
    "a/x/agent/trajectory.json": { steps: [repl("read('my-info/me.json')"), typing] },
    "a/y/result.json": aResult(),
    "a/y/agent/trajectory.json": { steps: [typing] },
    "a/y/verifier/clawbench-result.json": {},
    "a/z/result.json": aResult(),
    "a/z/agent/trajectory.json": { steps: [typing] },
  });
  const shown = ["x", "y", "z"].filter((id) => JSON.stringify(run.detail(id)).includes("Toronto"));
  expect(shown).toEqual(["z"]);
});

test("a summary is redacted without its trajectory being asked for", async () => {
  const files = { "a/x/result.json": aResult({ task_name: "org/open-sesame" }) };
  const run = await load(files, ["a"], { MY_TOKEN: "open-sesame" });
  expect(run.trials[0].task).toMatch(/^org\/\[redacted\]-/);
});

test("bench export writes redacted records alone, and only to an empty folder", async () => {
  const steps = [
    aStep("Using open-sesame to find lamps"),
    aStep("", { name: "Bash", input: { command: "cat my-info/me.json" }, output: "Alex" }),
  ];
  const files = {
    "a/x/result.json": aResult(),
    "a/x/trial.log": "open-sesame",
    "a/x/agent/trajectory.json": { steps },
  };
  const options = { cwd: scratch(asFiles(files)), env: { SHOP_API_KEY: "open-sesame" } };
  const args = ["export", "--arm", "base=a", "--out", "out"];
  expect(await bench(args, options)).toMatchObject({
    exitCode: 0,
    stdout: "Wrote 1 record to out.",
  });
  const written = readdirSync(join(options.cwd, "out"), { recursive: true }).sort();
  expect(written).toEqual(["records", expect.stringMatching(/^records\/trial-x-\w+\.json$/)]);
  const bytes = readFileSync(join(options.cwd, "out", written[1] as string), "utf8");
  expect(bytes).toContain("Using [redacted-1] to find lamps");
  expect(bytes).not.toContain("Alex");
  const again = await bench(args, options);
  expect(again).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("is not empty") });
});
