import { expect, test } from "vitest";
import { previewBenchmark } from "../../src/operations/plan.js";
import type { RunRequest } from "../../src/formats/request.js";
import { suiteProject } from "../support/prepared.js";
import { shellProject } from "../support/project.js";
import { testHost } from "../support/scratch.js";

async function warnings(cwd: string, benchmark: string, options: RunRequest, about: RegExp) {
  const host = testHost(cwd);
  await previewBenchmark(host, benchmark, options);
  return host.lines.filter((line) => about.test(line));
}

test("arms that differ in a setting which the browser ignores draw a warning", async () => {
  const cwd = shellProject({ one: {} });
  const said = (options: RunRequest) => warnings(cwd, "shell", options, /arms differ/);
  const warning = expect.stringMatching(/browser\.config\.stealth, which does not apply/);
  expect(await said({})).toEqual([warning]);
  expect(await said({ env: "docker" })).toEqual([warning]);
  expect(await said({ env: "docker", browser: "kernel" })).toEqual([]);
  expect(await said({ arms: ["b"] })).toEqual([]);
});

test("a start URL on this machine draws a warning where the browser is elsewhere", async () => {
  const said = (start: string, options: RunRequest) => {
    const cwd = suiteProject("toml-tasks", {
      "benchmarks/b.toml": 'suite = "toml-tasks"\narms = ["a"]\nsuite_args.path = "tasks.toml"',
      "tasks.toml": `${start}\n[[tasks]]\nid = "look"\ngoal = "Look."`,
    });
    return warnings(cwd, "b", options, /cannot reach/);
  };
  const local = 'start_url = "http://127.0.0.1:3000/"';
  expect(await said(local, { env: "kernel" })).toEqual([
    expect.stringMatching(/"look" is on this machine \(127\.0\.0\.1:3000\)/),
  ]);
  expect(await said(local, { env: "local" })).toEqual([]);
  expect(await said('serve = { command = "node a.js" }', { env: "kernel" })).toEqual([]);
});
