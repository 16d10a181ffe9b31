/** Runs that are killed or cancelled, under real Harbor. */
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { bench } from "../support/cli.js";
import { isRunning, linesIn, runIdIn, runIn, shellProject } from "../support/project.js";
import { writeFiles } from "../support/scratch.js";

const WAIT = { timeout: 180_000, interval: 100 };
const log = (name: string) => `echo ${name} >> $PROJECT/started`;
/** Until the file `go` exists, notes its own and its browser's process ids, and hangs. */
const STUCK = `${log("stuck")}; [ -e $PROJECT/go ] && exit
  echo $$ $(pgrep -of -- "--user-data-dir=$(dirname $BENCH_ROOT)/") >> $PROJECT/pids; sleep 600`;
const HOOKS = `async afterTrial({ task }, { cwd }) { appendFileSync(cwd + "/hooks", "after " + task + "\\n"); },
  async sweep({ runId }, { cwd }) { appendFileSync(cwd + "/hooks", "sweep " + runId + "\\n"); }`;

/** Starts a run, and waits until its first block is done and its second hangs. */
async function runUntilStuck(members = HOOKS) {
  const tasks = {
    first: { agent: log("first") },
    stuck: { agent: STUCK },
    last: { agent: log("last") },
  };
  const cwd = shellProject(tasks, { members });
  const running = bench(["run", "shell"], { cwd });
  await vi.waitFor(() => expect(linesIn(cwd, "pids")).toHaveLength(2), WAIT);
  const pids = linesIn(cwd, "pids").flatMap((line) => line.split(" "));
  expect(pids.filter(isRunning)).toHaveLength(4);
  return { cwd, running, pids };
}

it("after kill -9, a resume counts each trial once and runs no graded trial again", async () => {
  const { cwd, running, pids } = await runUntilStuck();
  const id = runIdIn(cwd);
  expect(await bench(["run", "--resume", id], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/still going/),
  });
  running.kill("SIGKILL");
  await running;
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), WAIT);

  // As if the kill had come between Harbor's result and our record.
  const records = join(cwd, "runs", id, "records");
  rmSync(
    join(
      records,
      readdirSync(records).find((name) => name.includes("first")),
    ),
  );
  writeFiles(cwd, { go: "" });
  expect((await bench(["run", "shell", "--resume", id, "--arms", "b"], { cwd })).stderr).toMatch(
    /--arms differs/,
  );
  const resumed = await bench(["run", "shell", "--resume", id], { cwd });
  expect(resumed.exitCode, resumed.stderr).toBe(0);

  expect(linesIn(cwd, "started").sort().join(" ")).toBe(
    "first first last last stuck stuck stuck stuck",
  );
  expect(
    runIn(cwd).trials.map(({ task, status, retried }) => `${task} ${status} ${retried.length}`),
  ).toEqual(["first graded 0", "last graded 0", "stuck graded 1"].flatMap((line) => [line, line]));
  expect(linesIn(cwd, "hooks")).toContain(`sweep ${id}`);
  expect((await bench(["run", "--resume", id], { cwd })).exitCode).toBe(0);
  expect(linesIn(cwd, "started")).toHaveLength(8);
});

it.each(["SIGINT", "SIGTERM"])(
  "%s saves records, releases browsers and cleans up",
  async (signal) => {
    const { cwd, running, pids } = await runUntilStuck();
    running.kill(signal);
    const { exitCode, stdout, stderr } = await running;
    expect(exitCode, stderr).toBe(3);
    expect(pids.filter(isRunning)).toEqual([]);
    expect(stdout).toMatch(/incomplete/i);
    expect(stdout).toContain(`bench run --resume ${runIdIn(cwd)}`);
    const run = runIn(cwd);
    expect(run.trials.map(({ status }) => status)).toEqual([
      "graded",
      "graded",
      "not_run",
      "not_run",
      "infra",
      "infra",
    ]);
    expect(run.outcomes).toMatchObject([{ stopped: { reason: "cancelled" } }]);
    expect(linesIn(cwd, "hooks").filter((line) => line === "after stuck")).toHaveLength(2);
  },
);

it("a cancel does not wait for a suite's hooks that hang or throw astray", async () => {
  const { running } = await runUntilStuck(`
    sweep: () => new Promise(() => setInterval(() => {}, 1000)),
    async afterTrial({ task }) {
      Promise.reject(new Error("A stray promise"));
      if (task === "stuck") await new Promise(() => {});
    }`);
  // Its own `kill` follows up with SIGKILL after 5 s, which a busy machine can need.
  process.kill(running.pid!, "SIGTERM");
  const { exitCode, stdout, stderr } = await running;
  expect(exitCode, stderr).toBe(3);
  expect(stdout).toMatch(/2 of 6 trials graded/);
  expect(stderr).toMatch(/A stray promise[^]*Cleaning up after stuck[^]*bench sweep --run/);
});

it("a resume refuses a task whose instruction has changed", async () => {
  const cwd = shellProject({ first: { setup: "false" } });
  expect((await bench(["run", "shell", "--arms", "a", "--retries", "0"], { cwd })).exitCode).toBe(
    3,
  );
  const suite = readFileSync(join(cwd, "suites/shell/suite.ts"), "utf8");
  writeFiles(cwd, { "suites/shell/suite.ts": suite.replace('"Do "', '"Undo "') });
  expect(await bench(["run", "--resume", runIdIn(cwd)], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/the instruction: in first, under a/),
  });
});
