/** Runs that go on after they have stopped, under real Harbor. */
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it, onTestFinished, vi } from "vitest";
import { loadRun } from "../../src/records/store.js";
import { bench, BUILD } from "../support/cli.js";
import { linesIn, runIdIn, runIn, shellProject } from "../support/project.js";
import { REPO, scratch, testEnv, writeFiles } from "../support/scratch.js";

const WAIT = { timeout: 180_000, interval: 100 };
const log = (name: string) => `echo ${name} >> $PROJECT/started`;

it("resumes an unfinished run of the first release, once the disk takes its plan", async () => {
  const [cwd, id] = [scratch(), "20261225-175701-c0fe"];
  cpSync(`${REPO}/tests/operations/version-1`, cwd, { recursive: true });
  const dir = join(cwd, "runs", id);
  const [before, plan] = [loadRun(dir), readFileSync(join(dir, "plan.json"))];
  // Plugins are compiled into the cache, which must not meet the limit.
  await bench(["list", "words"], { cwd });
  const command = ["-c", 'ulimit -f 2; exec "$@"', "-", process.execPath, `${BUILD}/bench.js`];
  const options = { cwd, env: testEnv(), extendEnv: false, reject: false };
  const cut = await execa("bash", [...command, "run", "--resume", id], options);
  expect([cut.exitCode, cut.stderr]).toEqual([
    3,
    expect.stringMatching(/plan\.json: cannot be written/),
  ]);
  expect(readFileSync(join(dir, "plan.json"))).toEqual(plan);

  const { exitCode, stdout, stderr } = await bench(["run", "--resume", id], { cwd });
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toMatch(/2 of 6 trials to run/);
  expect(stdout).toMatch(/began under one release/);
  const after = loadRun(dir);
  expect(after.trials.slice(0, 4)).toEqual(before.trials.slice(0, 4));
  expect(after.trials.map(({ record }) => record.score)).toEqual([1, 0, 1, 0, 1, 0]);
  expect(after.outcomes.map(({ shard }) => shard)).toEqual(["1-1-1", "2-1-1", "3-1-1"]);
});

it("adds attempts to an exported run, refuses after an edit, and runs the failures anew", async () => {
  const fails = 'echo 0 > "$BENCH_ROOT/logs/verifier/reward.txt"';
  const tasks = { good: { agent: log("good") }, bad: { agent: log("bad"), verifier: fails } };
  const [first, cwd, out] = [shellProject(tasks), shellProject(tasks), join(scratch(), "out")];
  await bench(["run", "shell", "--arms", "a"], { cwd: first });
  await bench(["export", "latest", "--out", out], { cwd: first });
  const exported = readdirSync(out, { recursive: true });

  const extended = await bench(["run", "--resume", out, "--attempts", "2"], { cwd });
  expect(extended.exitCode, extended.stderr).toBe(0);
  expect(extended.stdout).toMatch(/extended once, from 1 to 2 attempts/);
  expect(extended.stdout).not.toMatch(/release/);
  expect(linesIn(cwd, "started").sort()).toEqual(["bad", "good"]);
  expect(readdirSync(out, { recursive: true })).toEqual(exported);
  const [id, { trials }] = [runIdIn(cwd), runIn(cwd)];
  expect(trials.map(({ status }) => status)).toEqual(Array(4).fill("graded"));

  const suite = readFileSync(join(cwd, "suites/shell/suite.ts"), "utf8");
  writeFiles(cwd, { "suites/shell/suite.ts": suite.replace("echo 0", "echo 1") });
  expect(await bench(["run", "--resume", "latest", "--attempts", "3"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("- the verifier: in bad, under a"),
  });

  const again = await bench(["run", "--failed", "latest"], { cwd });
  expect(again.stdout).toContain(`because an arm failed them in run ${id}`);
  expect(JSON.parse((await bench(["runs", "--json"], { cwd })).stdout)).toMatchObject([
    { benchmark: "shell", trials: 1, arms: [{ name: "a", success: 1 }] },
    { id, trials: 4, arms: [{ name: "a", success: 2 }] },
  ]);
});

it("stops a suspended process whose run another has taken over, and leaves that one alone", async () => {
  const waits = `${log("waits")}; until [ -e $PROJECT/go ]; do sleep 0.1; done`;
  const members = `async sweep(_, { cwd }) { appendFileSync(cwd + "/sweeps", process.pid + "\\n"); }`;
  const cwd = shellProject({ waits: { agent: waits }, yet: { agent: log("yet") } }, { members });
  const suspended = bench(["run", "shell", "--arms", "a"], { cwd });
  onTestFinished(() => void suspended.kill("SIGKILL"));
  await vi.waitFor(() => expect(linesIn(cwd, "started")).toEqual(["waits"]), WAIT);
  suspended.kill("SIGSTOP");
  const resumed = bench(["run", "--resume", "latest"], { cwd });
  await vi.waitFor(() => expect(linesIn(cwd, "started")).toHaveLength(2), WAIT);

  suspended.kill("SIGCONT");
  expect(await suspended).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/took over/),
  });
  expect(existsSync(join(cwd, "runs", runIdIn(cwd), "plan.json.lock"))).toBe(true);
  writeFiles(cwd, { go: "" });
  expect((await resumed).exitCode).toBe(0);
  expect(linesIn(cwd, "started")).toEqual(["waits", "waits", "yet"]);
  expect(new Set(linesIn(cwd, "sweeps"))).toEqual(new Set([String(resumed.pid)]));
});
