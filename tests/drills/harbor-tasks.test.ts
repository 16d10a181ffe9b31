/** Harbor tasks as people write and save them, under real Harbor. */
import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { harborTask, verifying } from "../support/harbor-task.js";
import { suiteProject } from "../support/prepared.js";
import { runIn } from "../support/project.js";

async function scoresIn(cwd: string, ...flags: string[]) {
  const args = ["run", "b", "--env=local", "--retries=0", ...flags];
  const { exitCode, stderr } = await bench(args, { cwd });
  expect(exitCode, stderr).toBe(0);
  return Object.fromEntries(runIn(cwd).trials.map(({ task, record }) => [task, record?.rewards]));
}

const writing = (rewards: string) => ({
  "tests/test.sh": `#!/bin/sh\necho '${rewards}' >"$BENCH_ROOT/logs/verifier/reward.json"\n`,
});

test("a fallback reward may be true or false, and tests may come from Windows", async () => {
  const fromWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const cwd = suiteProject(
    "harbor-tasks",
    {
      ...harborTask("true", writing('{"solved": true}')),
      ...harborTask("false", writing('{"solved": false}')),
      ...harborTask("windows", {
        "tests/test.sh": fromWindows(
          verifying({ '"$BENCH_ROOT/tests/lib/count"': "3", 'cat "$BENCH_ROOT/tests/given"': "7" }),
        ),
        "tests/lib/count": fromWindows('#!/bin/sh\nwc -c <"$BENCH_ROOT/tests/rows.csv"\n'),
        "tests/rows.csv": "a\r\n",
        "environment/given": "7",
      }),
    },
    "return;",
  );
  symlinkSync("../environment/given", `${cwd}/tasks/windows/tests/given`);
  expect(await scoresIn(cwd, "--suite-arg=fallback_reward=solved")).toEqual({
    true: { solved: 1, reward: 1 },
    false: { solved: 0, reward: 0 },
    windows: { reward: 1 },
  });
});

test("the working directory holds the task's files, and none of ours or the toolset's", async () => {
  const cwd = suiteProject("harbor-tasks", {
    "arms/a.toml": `agent = "scripted"\ntoolset = "playwright-mcp"
      agent_kwargs.script = 'await call("playwright", "browser_navigate", { url: "data:text/html,<p>Hi" });'`,
    ...harborTask("empty", {
      "environment/Dockerfile": "FROM debian\nWORKDIR /srv\nWORKDIR shop\n",
      "tests/test.sh": verifying({ "ls -A": "", 'echo "${PWD#$BENCH_ROOT}"': "/srv/shop" }),
    }),
    ...harborTask("stepped", {
      "task.toml": 'environment.docker_image = "debian"\nsteps = [{ name = "première étape" }]',
      "environment/Dockerfile": null,
      "environment/given.txt": "",
      "steps/première étape/instruction.md": "Look.",
      "steps/première étape/workdir/setup.sh": 'basename "$0" >made.txt\r\n',
      "tests/test.sh": verifying({
        "ls -A | xargs": "given.txt made.txt setup.sh",
        "cat made.txt setup.sh | xargs": "setup.sh basename $0 >made.txt",
      }),
    }),
  });
  const passed = { reward: 1, mcp_used: 1 };
  expect(await scoresIn(cwd)).toEqual({ empty: passed, stepped: passed });
});
