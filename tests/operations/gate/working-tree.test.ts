import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { chooseRepository } from "../../../src/plan/gate/change.js";
import { commitWorkingTree } from "../../../src/plan/version/working-tree.js";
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
  expect(await commitWorkingTree(host, dir)).toBe(head);

  writeFiles(dir, { "a.js": "2", "new file.js": "3" });
  rmSync(`${dir}/gone.js`);
  const before = gitIn(dir, "status", "--short");
  const commit = await commitWorkingTree(host, dir);
  expect(gitIn(dir, "diff", "--name-status", head, commit).split("\n")).toEqual([
    "M\ta.js",
    "D\tgone.js",
    "A\tnew file.js",
  ]);
  expect(gitIn(dir, "status", "--short")).toBe(before);
  expect(await commitWorkingTree(host, dir)).toBe(commit);
});

test("a snapshot reads files that are marked unchanged and submodules, and takes no secret", async () => {
  const { dir, host } = repository();
  const inner = commitFiles(`${dir}/lib`, { "b.js": "1" });
  const head = commitFiles(dir, { ".env.local": "A=1", "c.js": "1" });
  gitIn(dir, "update-index", "--assume-unchanged", "a.js");
  gitIn(dir, "update-index", "--skip-worktree", "c.js");
  const secrets = [".env.local", ".netrc", ".envrc", "prod.env", "staged.env", ".aws/config"];
  writeFiles(dir, Object.fromEntries(secrets.map((name) => [name, "KEY=2"])));
  writeFiles(dir, { ".npmrc": "_authToken=abc", "gate.log": "1" });
  gitIn(dir, "add", "staged.env");
  const warnings: string[] = [];
  const log = { info() {}, warn: (text: string) => warnings.push(text) };
  expect(await commitWorkingTree({ ...host, log }, dir)).toBe(head);
  for (const name of [...secrets, ".npmrc"]) expect(warnings.join()).toContain(name);

  writeFiles(dir, { "a.js": "2", "c.js": "2", "lib/b.js": "2" });
  const commit = await commitWorkingTree(host, dir);
  expect(gitIn(dir, "diff", "--name-only", head, commit)).toBe("a.js\nc.js\nlib");
  const edited = gitIn(dir, "rev-parse", `${commit}:lib`);
  expect(gitIn(`${dir}/lib`, "diff", "--name-only", inner, edited)).toBe("b.js");
});

test("the working folder stands in for the repository that it is a clone of, and for no other", async () => {
  const { dir, host } = repository();
  gitIn(dir, "remote", "add", "origin", "https://example.invalid/me/tools.git");
  const chosenFor = (repository: string, onlyRefs = true) =>
    chooseRepository(
      host,
      { base: "main", local: false },
      { refs: [{ arg: "ref", repository }], file: "arm.toml", onlyRefs, setting: "--ref-arg" },
    );
  const [own, other] = ["tools", "other"].map((name) => `https://example.invalid/acme/${name}`);
  expect(await chosenFor(own!)).toEqual([{ arg: "ref", repository: own }]);
  expect(await chosenFor(other!, false)).toEqual([]);
  await expect(chosenFor(other!)).rejects.toThrow("no clone of");
});
