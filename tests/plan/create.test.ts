import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { describe, expect, it, vi } from "vitest";
import { createPlan } from "../../src/plan/create.js";
import { spentOn } from "../../src/records/run.js";
import { readPlan } from "../../src/records/store.js";
import { previewPlan } from "../../src/plan/preview.js";
import { select } from "../../src/plan/select.js";
import { writeJson } from "../../src/util/files.js";
import { gateOf, same } from "../support/gate-run.js";
import { isRunning, linesIn, shellProject } from "../support/project.js";
import { commitFiles, scratch, testHost, writeFiles } from "../support/scratch.js";

async function planIn(project: string, env = {}) {
  const host = testHost(project, env);
  const selection = await select(host, "shell", { attempts: 2 });
  return createPlan(host, selection, previewPlan(selection));
}

describe("a configurator", () => {
  const arm = `agent = "scripted"\ntoolset = "none"\n[browser]\nconfig = { stealth = true, region = "us-east" }
    configurator = "pick"\nconfigurator_args = { level = 2 }`;
  const projectWith = (script: string) =>
    shellProject(
      { first: { verifier: "echo the-answer" }, second: {} },
      {
        files: {
          "arms/a.toml": arm,
          "arms/b.toml": arm,
          "configurators/pick/configure": `#!/bin/sh\n${script}\n`,
        },
      },
    );

  it.each([
    ["the cost that it prints", '{"cost_usd": 0.25}', "", 0.5],
    ["an estimate, if it takes a key and prints none", "{}", 'env = ["VENDOR_API_KEY"]', 0.2],
    ["an estimate, if it does not know", '{"cost_usd": null}', "", 0.2],
    ["nothing, if it is a plain script", "{}", "", 0],
  ])("counts against the cap with %s", async (_, answer, manifest, usd) => {
    const project = projectWith(`echo '${answer}'`);
    writeFiles(project, { "configurators/pick/configurator.toml": manifest });
    expect(spentOn({ trials: [], plan: await planIn(project) })).toBe(usd);
  });

  it("is asked no further once it has reached the cap", async () => {
    const tasks = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`t${n}`, {}]));
    const configure = `#!/bin/sh\necho >> asked 1; echo '{"cost_usd": 30}'`;
    const files = { "arms/a.toml": arm, "configurators/pick/configure": configure };
    const project = shellProject(tasks, { files });
    await expect(planIn(project)).rejects.toThrow("reached the cost cap of $25");
    expect(linesIn(project, "asked").length).toBeLessThanOrEqual(8);
  });

  it("is asked once per task, sees no verifier or foreign key, and is merged over the arm", async () => {
    const answer = {
      browser: { region: "eu-west" },
      steering: "Use the menu.",
      provenance: { from: "test" },
    };
    const project = projectWith(
      `printf '%s\\n' "$(cat)" >> asked; env > env; echo '${JSON.stringify(answer)}'`,
    );
    const plan = await planIn(project, {
      GITHUB_TOKEN: "ghs_dummy",
      KERNEL_API_KEY: "dummy-kernel",
    });
    const asked = linesIn(project, "asked").map((line) => JSON.parse(line));
    expect(asked.map(({ task }) => task.instruction).sort()).toEqual([
      "Do first.\n",
      "Do second.\n",
    ]);
    expect(asked[0]).toMatchObject({
      args: { level: 2 },
      task: { config: expect.stringContaining("timeout_sec = 60") },
    });
    expect(JSON.stringify(asked)).not.toContain("the-answer");
    expect(readFileSync(join(project, "env"), "utf8")).toMatch(
      /^(?![^]*ghs_dummy)[^]*dummy-kernel/,
    );
    expect(plan.settings.b.second).toMatchObject({
      ...answer,
      browser: { stealth: true, region: "eu-west" },
    });
  });

  it.each([
    ["fails", "echo no registry >&2; exit 3", /exit code 3[^]*no registry/],
    ["prints no JSON", "echo Thinking...", /did not print JSON/],
    ["prints the wrong shape", `echo '{"browser": []}'`, /browser must be a table/],
    ["prints without end", "yes", /over 1 MiB/],
    [
      "puts a key in the settings",
      `echo '{"browser": {"name": "'$KERNEL_API_KEY'"}}'`,
      /hold a secret/,
    ],
  ])("stops the plan, naming the task, when it %s", async (_, script, message) => {
    const planning = planIn(projectWith(script), { KERNEL_API_KEY: "dummy-kernel" });
    await expect(planning).rejects.toThrow(message);
    await expect(planning).rejects.toThrow(/on task "(first|second)"/);
  });

  it("is ended with its children when it hangs", async () => {
    const project = projectWith("sleep 600 & echo $! >> pids; wait");
    await expect(planIn(project, { BENCH_CONFIGURATOR_TIMEOUT_SECONDS: "1" })).rejects.toThrow(
      /on task .*no answer in 1 s/,
    );
    expect(linesIn(project, "pids")).toHaveLength(2);
    await vi.waitFor(() => expect(linesIn(project, "pids").filter(isRunning)).toEqual([]), 10_000);
  });
});

it("pins git refs to commits, and stores a plan that reads back whole", async () => {
  const repository = scratch();
  const commit = commitFiles(repository, { "server.js": "" });
  const toolset = `import { z } from "zod";
    export default { args: z.object({ ref: z.string().default("main") }), apply() {},
      refs: () => [{ arg: "ref", repository: "file://${repository}" }] };`;
  const project = shellProject({ first: {} }, { files: { "toolsets/none/toolset.ts": toolset } });
  const plan = await planIn(project);
  expect(plan.arms[0]).toMatchObject({
    toolsetArgs: { ref: commit },
    refs: [{ ref: "main", commit }],
  });
  writeJson(join(project, "plan.json"), plan);
  expect(readPlan(join(project, "plan.json"))).toEqual(plan);

  writeJson(join(project, "plan.json"), { ...plan, version: 4 });
  expect(() => readPlan(join(project, "plan.json"))).toThrow(/format version 4.*Upgrade/);
  writeFiles(project, {
    "arms/a.toml": `agent = "scripted"\ntoolset = "none"\ntoolset_args = { ref = "gone" }`,
  });
  await expect(planIn(project)).rejects.toThrow(/a\.toml: ref: cannot find "gone"/);
});

it("gives arms the same config hash only when agent, browser, toolset and instruction agree", async () => {
  const hashOf = async (files: Record<string, string>) =>
    (await planIn(shellProject({ first: {} }, { files }))).arms.map((arm) => arm.configHash);
  const [plain, stealthy] = await hashOf({});
  const same = await hashOf({ "arms/b.toml": `agent = "scripted"\ntoolset = "none"` });
  const [worded] = await hashOf({
    "toolsets/none/toolset.ts": `export default { apply: (task) => task.addInstructions("Hurry.") };`,
  });
  expect(same).toEqual([plain, plain]);
  expect(new Set([plain, stealthy, worded]).size).toBe(3);
});

it("never hands the GitHub token to a trial, and names a variable that a task lacks", async () => {
  const passing = (name: string) =>
    shellProject(
      { first: {} },
      {
        files: {
          "toolsets/none/toolset.ts": `export default { apply: (task) => task.passEnv("${name}") };`,
        },
      },
    );
  await expect(planIn(passing("GITHUB_TOKEN"))).rejects.toThrow(/GITHUB_TOKEN is never given/);
  await expect(planIn(passing("SHOP_LOGIN"))).rejects.toThrow(/SHOP_LOGIN, for the task/);
  const plan = await planIn(passing("SHOP_LOGIN"), { SHOP_LOGIN: "open-sesame" });
  expect(plan.secretNames).toEqual(["SHOP_LOGIN"]);
  expect(JSON.stringify(plan)).not.toContain("open-sesame");
});

it.each([
  [
    "a secret in an arm's args",
    {
      "arms/a.toml": `agent = "scripted"\ntoolset = "none"\nagent_kwargs = { note = "dummy-token" }`,
    },
    /a\.toml: the args hold a secret/,
  ],
  [
    "a login in a URL",
    {
      "arms/a.toml": `agent = "scripted"\ntoolset = "none"\nagent_kwargs = { at = "https://bot:pw@git.test/x" }`,
    },
    /hold a secret/,
  ],
  [
    "a file to copy that is not there",
    {
      "toolsets/none/toolset.ts": `export default { apply: (task) => task.addTaskFile("x", { copy: "/no/such" }) };`,
    },
    /cannot copy \/no\/such/,
  ],
  [
    "what a shard could not read back",
    {
      "toolsets/none/toolset.ts": `export default { checks: [{ title: 1, reward: "x" }], apply() {} };`,
    },
    /scoring\.checks\[0\]\.title/,
  ],
])("refuses to plan with %s", async (_, files, message) => {
  await expect(
    planIn(shellProject({ first: {} }, { files }), { MY_API_TOKEN: "dummy-token" }),
  ).rejects.toThrow(message);
});

it("masks a variable that a configurator declares, whatever its name", async () => {
  const files = {
    "arms/a.toml": `agent = "scripted"\ntoolset = "none"\nbrowser = { configurator = "pick" }`,
    "configurators/pick/configurator.toml": `env = ["PROXY_LOGIN"]`,
    "configurators/pick/configure": `#!/bin/sh\necho '{"provenance": {"via": "as '$PROXY_LOGIN'"}}'`,
  };
  const plan = await planIn(shellProject({ first: {} }, { files }), { PROXY_LOGIN: "open-sesame" });
  expect(plan.settings.a.first.provenance).toEqual({ via: "as [redacted]" });
});

it("tells a gate which tasks are signed in to a live site", async () => {
  const cookies = [{ name: "id", value: "dummy-session-1", domain: "shop.test", path: "/" }];
  const live = { goal: "Look.", start_url: "https://shop.test/" };
  const tasks = [
    { ...live, id: "guest" },
    { ...live, id: "saved", storage_state: "login.json" },
    { ...live, id: "typed", secrets: ["SHOP_PASSWORD"] },
    { id: "served", goal: "Look.", serve: { folder: "site" }, secrets: ["SHOP_PASSWORD"] },
  ];
  const project = scratch({
    "benchmarks/b.toml": 'suite = "toml-tasks"\nenv = "local"\narms = ["a"]',
    "arms/a.toml": 'agent = "scripted"',
    "tasks/shop.toml": stringify({ tasks }),
    "tasks/login.json": JSON.stringify({ cookies, origins: [] }),
    "tasks/site/index.html": "",
  });
  const host = testHost(project, { SHOP_PASSWORD: "dummy-password" });
  const selection = { ...(await select(host, "b", {})), gate: gateOf(same, same).plan.gate };
  const { gate } = await createPlan(host, selection, previewPlan(selection));
  expect(gate.signedInTasks).toEqual(["saved", "typed"]);
});
