import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { snapshot, workingTree } from "../../../src/plan/gate/working-tree.js";
import { gitIn } from "../../support/pull-request.js";
import { commitFiles, scratch, testHost, writeFiles } from "../../support/scratch.js";

function repository() {
  const dir = scratch();
  const head = commitFiles(dir, { ".gitignore": "out/\n", "a.js": "1", "gone.js": "1" });
  return { dir, head, host: testHost(dir) };
}

test("a snapshot holds edits, new files and deletions, and no key, run or ignored file", async () => {
  const { dir, head, host } = repository();
  writeFiles(dir, { ".env": "KEY=1", "out/x": "", "runs/1/plan.json": "", "jobs/1/log": "" });
  expect(await snapshot(host, dir)).toBe(head);

  writeFiles(dir, { "a.js": "2", "new file.js": "3" });
  rmSync(`${dir}/gone.js`);
  const before = gitIn(dir, "status", "--short");
  const commit = await snapshot(host, dir);
  expect(gitIn(dir, "diff", "--name-status", head, commit).split("\n")).toEqual([
    "M\ta.js",
    "D\tgone.js",
    "A\tnew file.js",
  ]);
  expect(gitIn(dir, "status", "--short")).toBe(before);
  expect(await snapshot(host, dir)).toBe(commit);
});

test("the working folder stands in for the repository that it is a clone of, and for no other", async () => {
  const { dir, head, host } = repository();
  gitIn(dir, "remote", "add", "origin", "https://example.invalid/me/tools.git");
  expect(await workingTree(host, "https://example.invalid/acme/tools")).toEqual({
    repository: ".",
    head,
    uncommitted: false,
  });
  await expect(workingTree(host, "https://example.invalid/acme/other")).rejects.toThrow(
    "no clone of",
  );
});
