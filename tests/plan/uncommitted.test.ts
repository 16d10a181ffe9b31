import { expect, test } from "vitest";
import { createPlan } from "../../src/plan/create.js";
import { previewPlan } from "../../src/plan/preview.js";
import { select } from "../../src/plan/select.js";
import { warnOfUncommitted } from "../../src/plan/refs.js";
import { git } from "../../src/util/git.js";
import { commitFiles, scratch, testHost, writeFiles } from "../support/scratch.js";
import { shopCatalog } from "../support/toolset-catalog.js";

test('a run of repository = "." warns once of the edits that it leaves out', async () => {
  const arm = { toolset: "mcp", args: { repository: ".", command: "node" } };
  const host = testHost(shopCatalog({ one: arm, two: arm }));
  commitFiles(host.cwd, { "server.js": "good" });
  writeFiles(host.cwd, { "server.js": "broken", "new é.js": "" });
  const selection = await select(host, "shop", {});
  await createPlan(host, selection, previewPlan(selection));
  expect(host.lines.filter((line) => line.includes("uncommitted"))).toEqual([
    expect.stringMatching(/one\.toml: .*at "HEAD".*\(server\.js, new é\.js\)\. Commit them/),
  ]);
});

test("ignored files, run output, a commit id and a bare repository draw no warning", async () => {
  const host = testHost();
  const commit = commitFiles(host.cwd, { ".gitignore": "dist\n", "server.js": "" });
  writeFiles(host.cwd, { "dist/a.js": "", "runs/1/plan.json": "", "jobs/1.log": "" });
  await warnOfUncommitted(host, ".", "main", "arm.toml");

  writeFiles(host.cwd, { "server.js": "edited", a: "", b: "", c: "" });
  await warnOfUncommitted(host, ".", commit, "arm.toml");
  const bare = scratch();
  await git(host, ["clone", "--bare", ".", bare]);
  await warnOfUncommitted(host, bare, "main", "arm.toml");
  expect(host.lines).toEqual([]);

  await warnOfUncommitted(host, ".", "main", "arm.toml");
  expect(host.lines).toEqual([expect.stringContaining("(server.js, a, b and 1 more)")]);
});
