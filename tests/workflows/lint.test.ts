import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { initProject } from "../../src/operations/init/index.js";
import { ownWorkflows } from "../support/act/index.js";
import { tool } from "../support/act/tools.js";
import { commitFiles, REPO, scratch, testEnv, writeFiles } from "../support/scratch.js";

const ZIZMOR = ["--offline", "--strict-collection", ".github/workflows"];

async function expectClean(name: "actionlint" | "zizmor", args: string[], cwd: string) {
  const options = { cwd, env: testEnv(), extendEnv: false, reject: false };
  const { exitCode, all } = await execa(await tool(name), args, { ...options, all: true });
  expect(exitCode, all).toBe(0);
}

test("our own workflows pass both linters", async () => {
  await expectClean("actionlint", [], REPO);
  await expectClean("zizmor", [...ZIZMOR, "action.yml"], REPO);
});

test.each([
  [".", {}],
  ["packages/my evals", { agent: "codex", env: "local" }],
])("the three workflows that bench init writes in %s pass them too", async (folder, flags) => {
  const repo = scratch();
  commitFiles(repo, { [`${folder}/README.md`]: "" });
  initProject(join(repo, folder), flags);
  const written = readdirSync(`${repo}/.github/workflows`).map(
    (name) => `.github/workflows/${name}`,
  );
  expect(written).toHaveLength(3);
  await expectClean("zizmor", ZIZMOR, repo);

  // actionlint checks the inputs of a called workflow only when it lies beside the caller.
  writeFiles(repo, ownWorkflows());
  for (const path of written) {
    const text = readFileSync(join(repo, path), "utf8");
    writeFiles(repo, { [path]: text.replace(/kernel\/benchmarks(\S+)@v1/, ".$1") });
  }
  await expectClean("actionlint", written, repo);
});
