/** The life of images and containers under `--env docker`, with tasks of a few lines of Bash. */
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { hiddenSiteProject, NOTHING_FOUND } from "../support/hidden-site.js";
import { childrenOf, killTree, runIdIn, runIn, shellProject } from "../support/project.js";
import { writeFiles } from "../support/scratch.js";

const docker = await startEngine();
afterEach(async () => expect(await docker.leftovers()).toEqual([]));
afterAll(docker.stop);

const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 600_000, interval: 200 });
const allGone = () => until(async () => (await docker.leftovers()).length === 0);

const run = (cwd: string, flags: string[] = [], env = {}) =>
  bench(["run", "shell", "--env=docker", "--retries=0", ...flags], {
    cwd,
    env: { ...docker.env, ...env },
  });

const recordsIn = (cwd: string) => runIn(cwd).trials.map(({ record }) => record);

/** The path of a file that an arm's only trial left in /logs. */
function logOf(cwd: string, arm: string, name: string) {
  const { id } = recordsIn(cwd).find((record) => record.arm === arm);
  return `${cwd}/jobs/${runIdIn(cwd)}-${arm}/${id}/steps/run/${name}`;
}

/** Gives an arm a toolset that does `body` with `task`. */
const armWith = (arm: string, body: string, lines = "") => ({
  [`toolsets/${arm}/toolset.ts`]: `export default { description: "Test", apply(task) { ${body} } };`,
  [`arms/${arm}.toml`]: `agent = "scripted"\ntoolset = "${arm}"\n${lines}`,
});
const layer = (command: string) => `task.addDockerLayer("RUN ${command} # ${randomUUID()}")`;

/** A run of one trial whose agent has begun, and waits for the file /go. */
async function waitingTrial() {
  const agent = "touch /logs/agent/spent /begun; until [ -e /go ]; do sleep 0.1; done";
  const cwd = shellProject({ wait: { agent, seconds: 900 } });
  const running = run(cwd, ["--arms=a"]);
  let main = "";
  await until(async () => {
    main = (await docker.containers()).find((name) => name.endsWith("-main")) ?? "";
    return main && docker.run("exec", main, "test", "-e", "/begun").catch(() => false);
  });
  return { cwd, running, main };
}

test("an image is built once per arm, for all tasks, attempts and later runs", async () => {
  const files = { ...armWith("a", layer("echo a >/arm")), ...armWith("b", layer("echo b >/arm")) };
  const task = { agent: "test ! -e /used && touch /used && cp /arm /logs/agent/" };
  const cwd = shellProject({ one: task, two: task }, { files });
  const first = await run(cwd, ["--attempts=2"]);
  expect(first.stderr.match(/Building bench-task:/g), first.stderr).toHaveLength(2);
  expect(recordsIn(cwd)).toMatchObject(Array(8).fill({ score: 1, error: null }));
  expect(readFileSync(logOf(cwd, "b", "agent/arm"), "utf8")).toBe("b\n");

  for (const folder of ["runs", "jobs"]) rmSync(`${cwd}/${folder}`, { recursive: true });
  const second = await run(cwd, ["--tasks=two"]);
  expect(second.exitCode, second.stderr).toBe(0);
  expect(second.stderr).not.toContain("Building");
});

test("a container gets its own arm's keys, and no file of this machine", async () => {
  const agent = "env >/logs/agent/env.txt; ln -s /etc/hostname /logs/agent/link";
  const files = {
    ...armWith("a", 'task.passEnv("TOOL_KEY")', 'agent_env = ["A_KEY"]'),
    ...armWith("b", "", 'agent_env = ["B_KEY"]'),
  };
  const cwd = shellProject({ look: { agent } }, { files });
  const keys = {
    A_KEY: "dummy-of-a",
    B_KEY: "dummy-of-b",
    TOOL_KEY: "dummy-$HOME-${x}-'\"-of-tool",
    KERNEL_API_KEY: "dummy-of-kernel",
    GITHUB_TOKEN: "dummy-of-github",
  };
  const { exitCode, stderr } = await run(cwd, [], keys);
  expect(exitCode, stderr).toBe(0);
  const seen = (arm: string) =>
    readFileSync(logOf(cwd, arm, "agent/env.txt"), "utf8").match(/^\w+(_KEY|_TOKEN|_HOST)=/gm);
  expect(seen("a")?.sort()).toEqual(["A_KEY=", "TOOL_KEY="]);
  expect(seen("b")).toEqual(["B_KEY="]);
  expect(readFileSync(logOf(cwd, "a", "agent/env.txt"), "utf8")).toContain(keys.TOOL_KEY);
  expect(existsSync(logOf(cwd, "a", "agent/link"))).toBe(false);
});

test("a served site works, and neither the agent nor its tools can read its files", async () => {
  const cwd = hiddenSiteProject();
  const flags = ["--env=docker", "--attempts=1", "--retries=0"];
  const { stderr } = await bench(["run", "shop", ...flags], { cwd, env: docker.env });
  expect(recordsIn(cwd), stderr).toMatchObject([{ score: 1 }]);
  expect(readFileSync(logOf(cwd, "a", "agent/answer.txt"), "utf8")).toBe(NOTHING_FOUND);
});

test("an agent that is out of time is stopped before it is scored", async () => {
  const agent = "setsid sh -c 'while :; do date +%N >/beat; sleep 0.1; done' & sleep 600";
  const verifier = `before=$(cat /beat); sleep 1
    [ "$(cat /beat)" = "$before" ]; echo $((1 - $?)) >/logs/verifier/reward.txt`;
  const cwd = shellProject({ slow: { agent, verifier, seconds: 10 } });
  const { stderr } = await run(cwd, ["--arms=a"]);
  expect(recordsIn(cwd), stderr).toMatchObject([{ status: "graded", rewards: { reward: 1 } }]);
});

test.each(["main", "chromium"])("losing the %s container is an infra error", async (name) => {
  const { cwd, running, main } = await waitingTrial();
  await docker.run("kill", main.replace(/main$/, name));
  if (name !== "main") await docker.run("exec", main, "touch", "/go");
  const { stderr } = await running;
  expect(recordsIn(cwd), stderr).toMatchObject([{ status: "infra", score: null }]);
});

test("a cancel keeps the logs, and removes the containers before the command ends", async () => {
  const { cwd, running } = await waitingTrial();
  running.kill("SIGINT");
  const { stderr } = await running;
  expect(stderr).not.toContain("Cannot remove");
  expect(recordsIn(cwd), stderr).toMatchObject([{ score: null }]);
  expect(existsSync(logOf(cwd, "a", "../../agent/spent"))).toBe(true);
});

test("the containers go by themselves when bench and Harbor are killed", async () => {
  const { running } = await waitingTrial();
  for (const pid of [running.pid!, ...childrenOf(running.pid!)]) process.kill(pid, "SIGKILL");
  await allGone();
});

test("a Compose service runs beside the trial, and goes with it", async () => {
  const stock = { image: "node:22-bookworm-slim", command: "sleep infinity" };
  const compose = JSON.stringify({ services: { stock } });
  const body = `task.addEnvironmentFile("docker-compose.yaml", '${compose}');`;
  const cwd = shellProject({ one: { agent: "getent hosts stock" } }, { files: armWith("a", body) });
  const { stderr } = await run(cwd, ["--arms=a"]);
  expect(recordsIn(cwd), stderr).toMatchObject([{ score: 1, error: null }]);
});

test("a sweep removes what a lost machine's processes left, and nothing else", async () => {
  const other = ["--name=other", "--label=com.docker.compose.project=bench-other"];
  await docker.run("create", ...other, "--network=host", "node:22-bookworm-slim", "true");
  const { cwd, running } = await waitingTrial();
  killTree(running.pid!);
  await running;
  expect(await docker.containers()).toHaveLength(3);

  const swept = await bench(["sweep", `--run=${runIdIn(cwd)}`], { env: docker.env });
  expect(swept.stderr).toContain("Removed 2 leftover containers");
  expect(await docker.containers()).toEqual(["other"]);
  await docker.run("rm", "other");
});

test("an image that cannot be built stops the run, with the build's last words", async () => {
  const cwd = shellProject({ one: {} });
  writeFiles(cwd, armWith("b", layer("echo no such $((6 * 7)) >&2; false")));
  const { exitCode, stdout, stderr } = await run(cwd);
  expect(exitCode, stderr).toBe(3);
  for (const text of [stdout, stderr]) expect(text).toMatch(/arm b cannot be built[^]*no such 42/);
  expect(recordsIn(cwd).filter(Boolean)).toEqual([]);
});

test("a cancel during a build ends the run as cancelled", async () => {
  const cwd = shellProject({ one: {} }, { files: armWith("a", layer("sleep infinity")) });
  const running = run(cwd, ["--arms=a"]);
  for await (const line of running.iterable({ from: "stderr" })) {
    if (line.includes("Building bench-task")) running.kill("SIGINT");
  }
  const { stdout, stderr } = await running;
  expect(stdout).toContain("--resume");
  expect(stderr).not.toMatch(/failed|abort/i);
  await allGone();
});
