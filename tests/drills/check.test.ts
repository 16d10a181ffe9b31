/** `bench check` on real Harbor, Chromium and Playwright: on faulty tasks, and on all that we ship. */
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { WEBMCP_TASKS } from "../../suites/demo/webmcp-tasks.js";
import { runAction } from "../support/action.js";
import { bench } from "../support/cli.js";
import { scratch } from "../support/scratch.js";

const SERVER = `require("http").createServer(({ url }, response) => {
  response.writeHead(url === "/wall" ? 403 : 200, { "content-type": "text/html" });
  response.end(url === "/wall" ? "Go away" : "<button onclick='this.textContent = 42'>Count</button>");
}).listen(process.env.PORT);`;

test("names each kind of faulty task, with no key and no trace in runs/", async () => {
  const once = `${scratch()}/once`;
  const click = 'await page.goto("http://localhost:3000/"); await page.click("button");';
  const tasks = [
    { id: "idle", expect: { page: "Count" } },
    { id: "throws", expect: { page_script: "nosuch.thing" } },
    { id: "impossible", expect: { page: "43" }, solution: click },
    {
      id: "flaky",
      expect: { page: "42" },
      solution: `${click}\nprocess.getBuiltinModule("fs").mkdirSync("${once}");`,
    },
    { id: "walled", start_url: "/wall" },
    { id: "judged" },
    { id: "unseeded", setup: "echo no such table; exit 3", solution: click },
  ].map((task) => ({ goal: "Count.", ...task }));
  const cwd = scratch({
    "benchmarks/b.toml": 'suite = "toml-tasks"\narms = ["paid"]\nsuite_args.path = "t.json"',
    "arms/paid.toml": 'agent = "codex"\nmodel = "gpt-6-luna"\ntoolset = "kernel-mcp-local"',
    "site/server.js": SERVER,
    "t.json": JSON.stringify({ serve: { folder: "site", command: "node server.js" }, tasks }),
  });
  const { stdout, stderr, exitCode } = await bench(["check", "b", "--json", "--retries", "0"], {
    cwd,
  });
  expect(exitCode, stderr).toBe(1);
  expect(stderr).toContain("KERNEL_API_KEY is not set, so the tasks are checked on this machine");
  const report = JSON.parse(stdout);
  const faulty = (id: string, fault: string, reason: RegExp) => ({
    id,
    ok: false,
    faults: [fault],
    reasons: [expect.stringMatching(reason)],
  });
  expect(report).toMatchObject({
    ok: false,
    tasks: [
      {
        ...faulty("idle", "passes_untouched", /nothing is done/),
        notes: [expect.stringMatching(/no solution/)],
      },
      faulty("throws", "check_throws", /page_script.*nosuch is not defined/),
      faulty("impossible", "solution_fails", /wanted "43", saw "42"/),
      faulty("flaky", "flaky", /Line 2: EEXIST/),
      faulty("walled", "start_fails", /blocked.*403.*Go away/),
      { id: "judged", ok: true, faults: [], notes: [expect.stringMatching(/Only the judge/)] },
      faulty("unseeded", "start_fails", /setup failed \(exit code 3\).*no such table/),
    ],
  });
  expect(existsSync(report.tasks[2].picture)).toBe(true);
  expect(existsSync(`${cwd}/runs`)).toBe(false);
});

// The webmcp benchmark's other tasks are the demo's.
test.each([
  ["demo", "*"],
  ["webmcp", WEBMCP_TASKS.map(({ id }) => id).join()],
])("every task of %s has a solution, and is sound", async (benchmark, tasks) => {
  const { stdout, stderr, exitCode } = await bench([
    "check",
    benchmark,
    "--tasks",
    tasks,
    "--json",
  ]);
  expect(exitCode, stdout + stderr).toBe(0);
  expect(JSON.parse(stdout).tasks.flatMap(({ notes }) => notes)).toEqual([]);
});

test("so are the tasks that init writes, as the Action finds", async () => {
  const cwd = scratch();
  await bench(["init", "--env", "local"], { cwd });
  const { passed, log, summary } = await runAction(
    { mode: "check", benchmark: "my-benchmark" },
    { cwd },
  );
  expect(passed, log).toBe(true);
  expect(summary).toBe("## Tasks of my-benchmark\n\nNo fault was found in 2 tasks.");
});
