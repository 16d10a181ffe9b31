/** What a stored request is for: `--failed`, `--resume`, and comparing two runs. */
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { changedParts } from "../../src/analysis/across/set-up.js";
import type { Plan } from "../../src/formats/plan.js";
import type { RunRequest } from "../../src/formats/request.js";
import { REQUEST, SELECTION } from "../../src/options/request.js";
import { createPlan } from "../../src/plan/create.js";
import { previewPlan } from "../../src/plan/preview.js";
import { checkSameRequest, repeatRequest } from "../../src/plan/request.js";
import { select } from "../../src/plan/select.js";
import { writeRecord } from "../../src/records/store.js";
import { writeJson } from "../../src/util/files.js";
import { aRecord, aRun } from "../support/builders.js";
import { scratch, testHost, writeFiles } from "../support/scratch.js";

const task = (id: string) =>
  `[[tasks]]\nid = "${id}"\ngoal = "Find the ${id}."\nexpect = { answer = ["${id}"] }\n`;
const FILES = {
  "benchmarks/shop.toml": `suite = "toml-tasks"\narms = ["own", "own-plain"]\nenv = "local"\n[suite_args]\npath = "tasks"`,
  "arms/own.toml": `agent = "scripted"\ntoolset = "mcp"\n[toolset_args]\nfolder = "server"\ncommand = "node"\nargs = ["main.mjs"]`,
  "arms/own-plain.toml": `agent = "scripted"\ntoolset = "playwright-mcp"`,
  "server/main.mjs": "// A server",
  "tasks/shop.toml": `serve = { folder = "site" }\nstart_url = "/"\n${task("mug")}${task("lamp")}`,
  "tasks/site/index.html": "<h1>Shop</h1>",
};

async function planOf(host, request: RunRequest): Promise<Plan> {
  const selection = await select(host, "shop", request);
  return createPlan(host, selection, previewPlan(selection));
}

const ASKED = {
  vary: { instruction: '"Look, then act.",Go fast' },
  toolsetArgs: { args: "other.mjs" },
};
let plan: Plan;
beforeAll(async () => void (plan = await planOf(testHost(scratch(FILES)), ASKED)));

describe("--failed", () => {
  it("repeats every flag that sets up arms and tasks, and no other", () => {
    const earlier = Object.fromEntries(Object.keys(REQUEST).map((key) => [key, { given: key }]));
    const { tasks, sample, failed, attempts, ...setUp } = SELECTION;
    expect(Object.keys(repeatRequest(earlier, {}))).toEqual([...Object.keys(setUp), "score"]);
  });

  function after(stored: Plan) {
    const host = testHost(scratch(FILES));
    const { runId, id: planId, arms } = stored;
    writeJson(join(host.cwd, "runs", runId, "plan.json"), stored);
    const failure = aRecord({ runId, planId, arm: arms[0].name, task: "lamp", score: 0 });
    writeRecord(join(host.cwd, "runs", runId, "records"), failure);
    return host;
  }
  const settings = ({ arms }) => arms.map((arm) => [arm.name, arm.instruction, arm.toolsetArgs]);

  it.each([undefined, "shop"])("runs the arms that failed, with the benchmark %s", async (name) => {
    const again = await select(after(plan), name, { failed: "latest" });
    expect(settings(again)).toEqual(settings(plan));
    expect(again).toMatchObject({ tasks: [{ id: "lamp" }], comparisons: plan.comparisons });
    // A further --failed starts from this request.
    expect(again.request).toMatchObject(ASKED);
  });

  it("lets flags replace those of the run", async () => {
    const request = { failed: "latest", arms: ["own-plain"], vary: { instruction: "Hurry" } };
    const { arms } = await select(after(plan), undefined, request);
    expect(arms.map(({ name }) => name)).toEqual(["own-plain-Hurry"]);
  });

  it("rebuilds the variants of a [vary] table that the benchmark no longer has", async () => {
    const again = await select(after({ ...plan, request: {} }), undefined, { failed: "latest" });
    expect(again.arms.map(({ name }) => name)).toEqual(plan.arms.map(({ name }) => name));
    expect(again.comparisons).toEqual(plan.comparisons);
  });

  it("never runs other arms unasked, when an older plan does not say where its own came from", async () => {
    const arms = plan.arms.map((arm) => ({ ...arm, origin: { arm: arm.name, varied: {} } }));
    const host = after({ ...plan, request: null, arms });
    await expect(select(host, undefined, { failed: "latest" })).rejects.toThrow(
      /had own-Look-then-act.*Give --arms or --vary/,
    );
    expect((await select(host, undefined, { failed: "latest", ...ASKED })).arms).toHaveLength(4);
  });
});

describe("--resume", () => {
  it.each<RunRequest>([
    ASKED,
    { vary: ASKED.vary, attempts: 3, maxCostUsd: 9 },
    { arms: ["own", "own-plain"], env: "local", tasks: ["lamp", "mug"] },
  ])("takes %j", (request) => {
    expect(() => checkSameRequest(plan, request, "shop")).not.toThrow();
  });

  it.each<[RunRequest, RegExp]>([
    [{ arms: ["own"] }, /--arms differs .* has own,own-plain/],
    [{ arms: ["own-plain", "own"] }, /--arms differs/],
    [{ vary: { instruction: "Go fast" } }, /--vary differs/],
    [{ toolsetArgs: { args: "main.mjs" } }, /--toolset-arg differs .* has args=other.mjs/],
    [{ tasks: ["mug"] }, /--tasks differs/],
    [{ failed: "latest" }, /--failed differs .* started without it/],
  ])("refuses %j", (request, message) => {
    expect(() => checkSameRequest(plan, request)).toThrow(message);
  });
});

it("gives an arm one hash whichever tasks run, and names each change between two runs once", async () => {
  const host = testHost(scratch(FILES));
  const arms = ["own"];
  const whole = await planOf(host, { arms });
  const changes = async (request: RunRequest) => {
    const later = await planOf(host, { arms, tasks: ["lamp"], ...request });
    const runs = [whole, later].map((plan) => ({ ...aRun([]), plan }));
    const parts = changedParts(runs, "own", ["lamp"]).map(({ part }) => part);
    return { isSameHash: later.arms[0].configHash === whole.arms[0].configHash, parts };
  };
  expect(await changes({})).toEqual({ isSameHash: true, parts: [] });

  const edited = `instruction = "Hurry."\nbrowser.config.viewport = { width = 800, height = 600 }\n`;
  writeFiles(host.cwd, { "arms/own.toml": edited + FILES["arms/own.toml"] });
  const { toolsetArgs } = ASKED;
  expect(await changes({ toolsetArgs })).toEqual({ isSameHash: false, parts: [] });

  // No setting hides an edit that was made beside it.
  writeFiles(host.cwd, { "server/main.mjs": "// New", "tasks/site/index.html": "<h1>New</h1>" });
  expect((await changes({ toolsetArgs })).parts).toEqual(
    expect.arrayContaining(["the task's files", expect.stringContaining("the install")]),
  );
});
