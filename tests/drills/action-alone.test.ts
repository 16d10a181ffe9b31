import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { runAction } from "../support/action.js";
import { serveArtifacts } from "../support/artifacts.js";
import { serveWorkflowRun } from "../support/github-actions.js";
import { GITHUB_TOKEN } from "../support/github.js";
import { linesIn, shellProject } from "../support/project.js";

test("a full quota stops new trials, a re-run goes on, and a later run takes its failures", async () => {
  const artifacts = await serveArtifacts();
  onTestFinished(artifacts.close);
  const task = (id: string) => ({ agent: `echo ${id} >> "$PROJECT/ran"` });
  const wrong = { verifier: 'echo 0 > "$BENCH_ROOT/logs/verifier/reward.txt"' };
  const cwd = shellProject({
    one: task("one"),
    two: { ...task("two"), ...wrong },
    three: task("three"),
  });
  const onNewRunner = (inputs: object, attempt: number, env: Record<string, string>) => {
    for (const name of ["runs", "jobs"]) rmSync(`${cwd}/${name}`, { recursive: true, force: true });
    return runAction({ benchmark: "shell", arms: "a", ...inputs }, { cwd, attempt, env });
  };

  artifacts.faults.refuse = (_, name = "") => {
    artifacts.faults.isFull ||= name.includes("records");
    return false;
  };
  const first = await onNewRunner({}, 1, artifacts.env);
  expect(first.log).toMatch(/storage quota is full.*No further trial was started/);
  expect([first.passed, linesIn(cwd, "ran").length < 3]).toEqual([false, true]);
  Object.assign(artifacts.faults, { refuse: undefined, isFull: false });
  expect((await first.post()).passed).toBe(true);

  const second = await onNewRunner({}, 2, artifacts.env);
  expect(second.passed, second.log).toBe(true);
  const runId = first.outputs["run-id"];
  expect(second.outputs).toMatchObject({ "run-id": runId, complete: "true" });
  expect(linesIn(cwd, "ran").sort()).toEqual(["one", "three", "two"]);

  const [earlier, later] = [await serveWorkflowRun(artifacts.artifacts), await serveArtifacts()];
  onTestFinished(later.close);
  const server = earlier.env.GITHUB_SERVER_URL.replace("127.0.0.1", "github.localhost");
  const env = { ...later.env, GITHUB_API_URL: earlier.api.url, GITHUB_SERVER_URL: server };
  const plan = (failed: string) =>
    onNewRunner({ mode: "plan", failed, "github-token": GITHUB_TOKEN }, 1, env);
  for (const name of [runId, "7"]) {
    expect((await plan(name)).log).toMatch(new RegExp(`1 task × .*\\n.*failed in run ${runId}`));
  }
  expect((await plan("lastweek")).log).toContain('::error::input failed: "lastweek" is no folder');
});
