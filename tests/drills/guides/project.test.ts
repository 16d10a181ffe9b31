/** The guides that go on from a project made by `bench init`. */
import { expect, test } from "vitest";
import { ownServer, reader } from "../../support/reader.js";
import { commitFiles, writeFiles } from "../../support/scratch.js";

test("fix, rerun and compare", async () => {
  const { cwd, follow, run, saw, startProject } = reader();
  await startProject(ownServer('text.replace(/In stock.*/, "")'));
  await follow("docs/guides/debugging.md#Fix, rerun and compare", {
    before: { "--arms my-server": () => writeFiles(cwd, ownServer()) },
    ends: { "bench pull": [2, /GITHUB_TOKEN/] },
  });
  const [second, first] = JSON.parse(await run("npx bench runs --json"));
  const successes = ({ arms }) => arms.map(({ success, graded }) => `${success}/${graded}`);
  expect(successes(first)).toEqual(["2/2", "1/2"]);
  expect(successes(second)).toEqual(["4/4"]);
  expect(second).toMatchObject({ tasks: 2, attempts: 2 });
  expect(saw("--resume").match(/passed in/g)).toHaveLength(2);
  expect(saw("--resume")).toMatch(/extended once, from 1 to 2 attempts/);
  expect(saw("report before latest")).toMatch(/copies-in-stock.*0\/1.*2\/2/);
});

test("gate pull requests", async () => {
  const { cwd, follow, saw, startProject } = reader();
  await startProject(ownServer());
  commitFiles(cwd, { ".gitignore": "jobs\nruns\nnode_modules\n" });
  await follow("docs/guides/gate.md", {
    before: { "bench gate": () => writeFiles(cwd, ownServer("text.trimmed()")) },
    ends: { "bench gate": [1, /trimmed is not a function/] },
  });
  expect(saw("bench gate")).toMatch(/8 trials in 1 wave/);
});
