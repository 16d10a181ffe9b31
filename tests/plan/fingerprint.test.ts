import { chmodSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import type { Plan } from "../../src/formats/plan.js";
import { createPlan } from "../../src/plan/create.js";
import { requireSameFingerprint } from "../../src/plan/fingerprint.js";
import { previewPlan } from "../../src/plan/preview.js";
import { select } from "../../src/plan/select.js";
import { shellProject } from "../support/project.js";
import { scratch, testHost, writeFiles } from "../support/scratch.js";
import { PieceHasher } from "../../src/plan/pieces.js";
import { TaskBuilder } from "../../src/prepare/builder.js";

const tasks = (answer = "Red Mug", goal = "Buy a mug by {{today+7}}.") => `
  serve = { folder = "site" }
  start_url = "/"
  [[tasks]]
  id = "mug"
  goal = "${goal}"
  expect = { answer = ["${answer}"] }`;

const FILES = {
  "benchmarks/shop.toml": `suite = "toml-tasks"\narms = ["own"]\nenv = "local"\n[suite_args]\npath = "tasks"`,
  "arms/own.toml": `agent = "scripted"\ntoolset = "mcp"\n[toolset_args]\nfolder = "server"\ncommand = "node"\nargs = ["main.mjs"]`,
  "server/main.mjs": "// A server",
  "server/lib/tools.mjs": "// Its tools",
  "tasks/shop.toml": tasks(),
  "tasks/site/index.html": "<h1>Shop</h1>",
};

async function planIn(host, name = "shop", fields = {}) {
  const selection = { ...(await select(host, name, {})), ...fields };
  return createPlan(host, selection, previewPlan(selection));
}

let plan: Plan;
beforeAll(async () => void (plan = await planIn(testHost(scratch(FILES)))));

it("is the same in another folder on another day, as the config hash is", async () => {
  const host = testHost(scratch({ ...FILES, "server/lib/.DS_Store": "x" }));
  const later = await planIn(host, "shop", { date: "2031-03-09" });
  expect(later.settings.own.mug.instructionHash).not.toBe(plan.settings.own.mug.instructionHash);
  expect([later.fingerprint, later.arms]).toEqual([plan.fingerprint, plan.arms]);
  await requireSameFingerprint(host, plan);
});

it.each([
  [
    { "server/lib/tools.mjs": "// New" },
    /- the install ".*" \(lib\/tools\.mjs\): in mug, under own/,
  ],
  [{ "server/extra.mjs": "// New" }, /the install ".*" \(extra\.mjs\)/],
  [{ "tasks/site/index.html": "<h1>New</h1>" }, /\(.*index\.html\)/],
  [{ "tasks/shop.toml": tasks("Blue Mug") }, /- the verifier \(/],
  [
    { "tasks/shop.toml": tasks("Red Mug", "Buy a mug by {{today+8}}.") },
    /- the instruction: in mug/,
  ],
])("names the edit %j, which also changes the config hash", async (edit, message) => {
  const host = testHost(scratch({ ...FILES, ...edit }));
  await expect(requireSameFingerprint(host, plan)).rejects.toThrow(message);
  expect((await planIn(host)).arms[0].configHash).not.toBe(plan.arms[0].configHash);
});

it("holds a run to its hooks, except across an upgrade, which compiles them anew", async () => {
  const host = testHost(scratch(FILES));
  const earlier = structuredClone(plan);
  earlier.fingerprint.tasks.own.mug["the suite's hooks"] = "0123456789ab";
  await expect(requireSameFingerprint(host, earlier)).rejects.toThrow(/the suite's hooks/);
  earlier.fingerprint.programs = "another release";
  await requireSameFingerprint(host, earlier);
  earlier.fingerprint.tasks.own.mug["the instruction"] = "0123456789ab";
  await expect(requireSameFingerprint(host, earlier)).rejects.toThrow(/release that began it/);
});

it("notices a file that is gone, or that has become executable", async () => {
  const [without, executable] = [scratch(FILES), scratch(FILES)];
  rmSync(join(without, "server/lib/tools.mjs"));
  chmodSync(join(executable, "server/main.mjs"), 0o755);
  await expect(requireSameFingerprint(testHost(without), plan)).rejects.toThrow(/the install/);
  await expect(requireSameFingerprint(testHost(executable), plan)).rejects.toThrow(/main\.mjs/);
});

it("leaves our own bundled programs out, which an upgrade may change", () => {
  const task = new TaskBuilder({ id: "mug", timeLimitSeconds: 60 });
  const hasher = new PieceHasher(testHost());
  const before = hasher.ofDraft(task);
  task.addProgram("mcp-start");
  expect(hasher.ofDraft(task)).toEqual(before);
});

it("follows a plugin that names its own folder to another, but not to other hooks", async () => {
  const [here, there] = [shellProject({ one: {} }), scratch()];
  cpSync(here, there, { recursive: true });
  const planned = await planIn(testHost(here), "shell");
  await requireSameFingerprint(testHost(there), planned);
  const members = `classify: () => ({ status: "infra", reason: "Always" })`;
  const hooked = testHost(shellProject({ one: {} }, { members }));
  await expect(requireSameFingerprint(hooked, planned)).rejects.toThrow(/hooks \(classify\)/);
});

it("lets a plugin make part of a task anew each time, and says that it goes unchecked", async () => {
  const host = testHost(shellProject({ one: {} }));
  writeFiles(host.cwd, {
    "toolsets/none/toolset.ts": `export default { description: "", apply: (task) => task.addTaskFile("token", String(Math.random())) };`,
  });
  await requireSameFingerprint(host, await planIn(host, "shell"));
  expect(host.lines).toEqual([
    expect.stringMatching(/makes the task's files differently each time/),
  ]);
});
