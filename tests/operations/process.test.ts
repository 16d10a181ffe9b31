import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { checkJudge } from "../../src/run/verdicts.js";
import { runAction } from "../support/action.js";
import { aPlan, aRecord } from "../support/builders.js";
import { bench, BUILD } from "../support/cli.js";
import { serveModel } from "../support/model.js";
import { shellProject } from "../support/project.js";
import { REPO, scratch, testEnv, testHost } from "../support/scratch.js";

test("a plugin's stray rejection is a masked warning in the CLI and the Action, and they go on", async () => {
  const members = `async preflight({ env }) {
    void Promise.reject(new Error("Lost " + env.SHOP_TOKEN));
    await new Promise((resolve) => setTimeout(resolve, 20));
    throw new PreflightError("Went on.");
  },`;
  const step = { cwd: shellProject({ a: {} }, { members }), env: { SHOP_TOKEN: "plum-4711" } };
  const [cli, action] = await Promise.all([
    bench(["run", "shell"], step),
    runAction({ benchmark: "shell" }, step),
  ]);
  expect(cli.stderr).toMatch(/Warning: Lost \[redacted[^]*Error: .*Went on/);
  expect(action.log).toMatch(/::warning::Lost \[redacted[^]*::error::.*Went on/);
});

test.runIf(process.platform === "linux")("output that cannot be written is a failure", async () => {
  const cwd = scratch({ "runs/run-1/plan.json": JSON.stringify(aPlan([aRecord()])) });
  const script = '"$0" "$1" report run-1 > /dev/full';
  const options = { cwd, env: testEnv(), extendEnv: false, reject: false };
  const full = await execa("sh", ["-c", script, process.execPath, `${BUILD}/bench.js`], options);
  expect(full.stderr).toMatch(/^Error: The output could not be written whole: ENOSPC/);
  expect(full.exitCode).toBe(3);
});

test("--version prints the package's, and one bad arm file hides no other", async () => {
  const cwd = scratch({ "arms/typo.toml": 'agnet = "codex"\n' });
  const [version, list] = await Promise.all([bench(["--version"]), bench(["list"], { cwd })]);
  const manifest = JSON.parse(readFileSync(`${REPO}/package.json`, "utf8"));
  expect(version).toMatchObject({ exitCode: 0, stdout: manifest.version });
  expect(list.stdout).toMatch(/Benchmarks[^]*demo-wide/);
  expect(list.stderr).toMatch(/Not listed: arms\/typo\.toml[^]*agnet/);
  expect(list.exitCode).toBe(2);
});

test("planning asks the judge one question, and stops at a wrong key or model", async () => {
  const model = await serveModel(() => ({ ready: true }));
  onTestFinished(model.close);
  const check = (name: string, env = {}) =>
    checkJudge(testHost(scratch(), { ...model.env, ...env }), { model: name });

  await check("openai/gpt-6");
  expect(model.asked).toHaveLength(1);
  await expect(check("openai/gpt-6", { OPENAI_API_KEY: "dummy-wrong" })).rejects.toThrow(
    /no trial was started.*OPENAI_API_KEY.*401/,
  );
  await expect(check("anthropic/sonet")).rejects.toThrow(/judge-model.*404/);
});
