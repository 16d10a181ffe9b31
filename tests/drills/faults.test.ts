/** Each way a trial can go wrong, under real Harbor. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { bench } from "../support/cli.js";
import { linesIn, runIdIn, runIn, shellProject } from "../support/project.js";
import { unpacked } from "../support/unpack.js";

const QUICK = { BENCH_RETRY_SECONDS: "0.1" };
/** Runs `script` the first time alone. */
const once = (name: string, script: string) => `if mkdir $PROJECT/${name}; then ${script}; fi`;
const BROWSER = `$(pgrep -of -- "--user-data-dir=$(dirname $BENCH_ROOT)/")`;

const outcomes = (cwd: string) =>
  Object.fromEntries(
    runIn(cwd).trials.map(({ task, status, record, retried }) => [
      task,
      [
        ...retried.map(({ error }) => error.kind),
        status,
        ...(record?.timedOut ? ["timed out"] : []),
      ].join(", "),
    ]),
  );

it("retries infra errors alone, and gives every other fault its own status", async () => {
  const cwd = shellProject({
    "flaky-setup": { setup: once("setup", "exit 1") },
    "lost-browser": { agent: once("browser", `kill -9 ${BROWSER}; sleep 1`) },
    "low-score": { verifier: 'echo 0 > "$BENCH_ROOT/logs/verifier/reward.txt"' },
    "agent-crash": { agent: "exit 1" },
    "agent-timeout": { agent: "sleep 600", seconds: 1 },
    "broken-verifier": {
      agent: 'echo 1 > "$BENCH_ROOT/logs/verifier/reward.txt"',
      verifier: "exit 1",
    },
  });
  const { exitCode } = await bench(["run", "shell", "--arms", "a", "--concurrency", "2"], {
    cwd,
    env: QUICK,
  });
  expect(outcomes(cwd)).toEqual({
    "flaky-setup": "setup, graded",
    "lost-browser": "browser_lost, graded",
    "low-score": "graded",
    "agent-crash": "graded",
    "agent-timeout": "graded, timed out",
    "broken-verifier": "ungraded",
  });
  expect(exitCode).toBe(3);
});

it("survives the death of Harbor's process", async () => {
  const cwd = shellProject({
    first: {
      agent: once(
        "killed",
        "until grep -qa bench_harbor /proc/${p:=$PPID}/cmdline; do p=$(ps -o ppid= -p $p | xargs); done; kill -9 $p; sleep 600",
      ),
    },
  });
  const { exitCode, stderr } = await bench(["run", "shell", "--arms", "a"], { cwd, env: QUICK });
  expect(exitCode, stderr).toBe(0);
  expect(runIn(cwd).trials[0].retried).toMatchObject([{ error: { type: "HarborDied" } }]);
});

it("stops a trial whose teardown hangs, and keeps its score", async () => {
  // A stopped keeper never ends the trial's processes, which is what teardown waits for.
  const verifier = `echo 1 > "$BENCH_ROOT/logs/verifier/reward.txt"
    keeper=$(pgrep -f "keeper $(dirname $BENCH_ROOT)$"); kill -STOP $keeper; echo $keeper > "$KEEPER_FILE"`;
  const toolset = `export default { apply(task) {
    task.passEnv("KEEPER_FILE"); task.config.verifier = { timeout_sec: 10 }; } };`;
  const cwd = shellProject(
    { first: { verifier, seconds: 3 } },
    { files: { "toolsets/none/toolset.ts": toolset } },
  );
  const env = { BENCH_TRIAL_GRACE_SECONDS: "1", KEEPER_FILE: join(cwd, "keeper") };
  const { exitCode, stderr } = await bench(["run", "shell", "--arms", "a"], { cwd, env });
  process.kill(Number(linesIn(cwd, "keeper")[0]), "SIGCONT");
  expect(exitCode, stderr).toBe(0);
  expect(outcomes(cwd)).toEqual({ first: "graded" });
});

it("stops at the cost cap, names what is missing, and reports the overshoot", async () => {
  const files = {
    "arms/a.toml": `agent = "scripted"\ntoolset = "none"\nagent_kwargs = { cost_usd = 0.75 }`,
  };
  const cwd = shellProject({ one: {}, two: {}, three: {} }, { files });
  const { exitCode, stdout } = await bench(["run", "shell", "--arms", "a", "--max-cost", "1"], {
    cwd,
  });
  expect(exitCode).toBe(3);
  expect(outcomes(cwd)).toEqual({ one: "graded", two: "graded", three: "not_run" });
  expect(runIn(cwd).outcomes).toMatchObject([{ overshootUsd: 0.5, stopped: { reason: "budget" } }]);
  expect(stdout).toMatch(/three/);
});

it("starts no further shard's trials once the cap is spent, until a resume raises it", async () => {
  const files = {
    "arms/a.toml": `agent = "scripted"\ntoolset = "none"\nagent_kwargs = { cost_usd = 5 }`,
  };
  const cwd = shellProject({ one: {}, two: {} }, { files });
  await bench(["run", "shell", "--arms", "a", "--max-cost", "1", "--shards", "2"], { cwd });
  expect(outcomes(cwd)).toEqual({ one: "graded", two: "not_run" });
  expect(
    (await bench(["run", "--resume", runIdIn(cwd), "--max-cost", "9"], { cwd })).exitCode,
  ).toBe(0);
  expect(runIn(cwd).plan.limits.maxCostUsd).toBe(9);
});

it("gives a trial only its own variables, and lets no secret or workflow command out", async () => {
  const secrets = {
    GITHUB_TOKEN: "dummy-github",
    BRAINTRUST_API_KEY: "dummy-braintrust",
    MAIL_API_KEY: "dummy-mail",
  };
  const members = `credentials: () => [{ name: "MAIL_API_KEY", purpose: "mail" }],
    beforeTrial: async () => ({ env: { MAILBOX: "made-for-this-trial" } })`;
  const setup = `env > $PROJECT/env; tr '\\0' '\\n' < /proc/$PPID/environ >> $PROJECT/env
    printf 'login %s\\n::error::forged\\n' "$MAILBOX" >&2; exit 1`;
  const cwd = shellProject({ first: { setup } }, { members });
  const { stdout, stderr } = await bench(["run", "shell", "--arms", "a", "--retries", "0"], {
    cwd,
    env: secrets,
  });

  const seen = readFileSync(join(cwd, "env"), "utf8");
  expect(seen).toMatch(/MAILBOX=made-for-this-trial/);
  expect(seen).toMatch(/KERNEL_SESSION_ID=local-/);
  expect(seen).not.toContain("dummy-");
  const stored = readdirSync(join(cwd, "runs"), { recursive: true })
    .filter((name) => /\.(json|html)$/.test(name))
    .map((name) => unpacked(readFileSync(join(cwd, "runs", name), "utf8")));
  expect(stderr).toMatch(/login/);
  expect([stdout, stderr, ...stored].join("\n")).not.toMatch(/made-for-this-trial|^\s*::error/m);
});
