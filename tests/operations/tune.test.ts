import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runTune } from "../../src/operations/tune/index.js";
import { openScratch } from "../../src/plan/tune/scratch.js";
import { selectSubject } from "../../src/plan/tune/select.js";
import { gitIn } from "../support/pull-request.js";
import { scratch, testHost, writeFiles } from "../support/scratch.js";
import { shopTasks, tunedShop } from "../support/tuned-shop.js";

const COMMAND = {
  benchmark: "shop",
  arm: "shop",
  propose: "true",
  request: {},
  reporter: undefined,
};

test("what cannot be judged is refused before anything is stored or spent", async () => {
  const host = testHost(tunedShop());
  const refusal = (more = {}) => expect(runTune(host, { ...COMMAND, ...more })).rejects;
  await refusal({ propose: undefined }).toThrow("--propose: is missing");
  await refusal({ request: { attempts: 1 } }).toThrow("the test needs 2 or more");
  await refusal({ request: { maxBrowsers: 4 } }).toThrow("--max-browsers");
  await refusal({ resume: "latest" }).toThrow('there is no search "latest"');
  for (const score of ["claimed", "outcome_success"]) {
    await refusal({ request: { score } }).toThrow("own claim would decide 7 tasks");
  }
  const faults = {
    "own claim would decide 7 tasks": ({ expect, ...task }) => task,
    "(0 train, 0 validation, 0 test)": ({ split, ...task }) => task,
    "(2 train, 2 validation, 2 test)": (task) => ({
      ...task,
      ...(task.id === "vase" && { profile: "own" }),
    }),
  };
  for (const [message, edit] of Object.entries(faults)) {
    writeFiles(host.cwd, { "tasks/shop.toml": shopTasks(edit) });
    await refusal().toThrow(message);
  }
  expect(existsSync(join(host.cwd, "runs"))).toBe(false);
});

test("a proposer can neither see nor change tasks, checks, secrets and exported runs", async () => {
  const cwd = tunedShop({
    "tasks/shop.toml": `check_files = "../checks"\n${shopTasks((task) => ({ ...task, expect: { command: "true" } }))}`,
    "checks/answers.txt": "83",
    "before/plan.json": "{}",
    "before/records/trial.json": "{}",
    ".env": "KEY=dummy",
  });
  const host = testHost(cwd);
  const start = gitIn(cwd, "rev-parse", "HEAD");
  const { top, commit } = await openScratch(
    host,
    await selectSubject(host, COMMAND),
    start,
    scratch(),
  );
  expect(readdirSync(top).sort()).toEqual([".gitignore", "arms", "propose.cjs", "server", "site"]);
  expect(await commit()).toBeUndefined();

  const written = [
    "tasks/shop.toml",
    "checks/new.txt",
    ".env",
    "server/.env",
    "node_modules/a/b.js",
  ];
  writeFiles(
    top,
    Object.fromEntries([...written, "server/néw file.js"].map((path) => [path, "new"])),
  );
  rmSync(join(top, "site/index.html"));
  expect((await commit())!.files).toEqual(["server/néw file.js", "site/index.html"]);
  expect(gitIn(cwd, "status", "--porcelain")).toBe("");
});
