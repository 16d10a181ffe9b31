import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { parse } from "smol-toml";
import { describe, expect, it } from "vitest";
import { select } from "../../src/plan/select.js";
import { prepareSelection } from "../../src/plan/prepare-selection.js";
import { shellProject } from "../support/project.js";
import { scratch, testEnv, testHost, writeFiles } from "../support/scratch.js";

async function prepare(apply: string, { task = {}, files = {}, options = {} } = {}) {
  const toolset = { "toolsets/none/toolset.ts": `export default { apply(task) { ${apply} } };` };
  const host = testHost(shellProject({ first: task }, { files: { ...toolset, ...files } }));
  await prepareSelection(host, await select(host, "shell", options), join(host.cwd, "out"));
  const dir = join(host.cwd, "out/b/first");
  return { dir, read: (path: string) => readFileSync(join(dir, path), "utf8") };
}

it("writes what the suite, the browser settings and the toolset each add", async () => {
  const { read } = await prepare(
    `task.addInstructions("Use the tools.");
     task.addDockerLayer("RUN echo layer");
     task.addMcpServer({ name: "one", command: "serve", args: ["--x"] });
     task.addMcpServer({ name: "two", command: "other" });
     task.passEnv("JUDGE_KEY", { to: "verifier" });`,
    {
      files: {
        "arms/b.toml": `agent = "codex"\nagent_version = "0.163.0"\ntoolset = "none"\n[browser]\nconfig = { stealth = true }\nconfigurator = "pick"`,
        "configurators/pick/configure": `#!/bin/sh\necho '{"steering": "Close the banner."}'`,
      },
      options: { env: "kernel", baseImage: "base:1" },
    },
  );
  expect(read("steps/run/instruction.md")).toBe(
    "Do first.\n\nUse the tools.\n\n## Site guidance\n\nClose the banner.\n",
  );
  expect(JSON.parse(read("environment/kernel-config.json"))).toEqual({ stealth: true });
  expect(read("environment/Dockerfile")).toMatch(
    /FROM base:1[^]*@openai\/codex@0\.163\.0[^]*RUN echo layer/,
  );
  const config = parse(read("task.toml"));
  expect(config).toMatchObject({
    agent: { timeout_sec: 60 },
    verifier: { env: { JUDGE_KEY: "${JUDGE_KEY}" } },
    environment: {
      mcp_servers: [
        {
          name: "one",
          command: "mcp-call-log",
          args: ["--name", "one", "--screenshots", "--", "serve", "--x"],
        },
        { name: "two" },
      ],
    },
  });
  expect(config.environment.env).toBeUndefined();
});

it("refuses a file outside the task, and a folder that is not ours", async () => {
  await expect(prepare(`task.addTaskFile("../../x", "")`)).rejects.toThrow(/cannot have a file at/);
  await expect(prepare("", { files: { "out/b/first/notes.txt": "mine" } })).rejects.toThrow(
    /is not a prepared task/,
  );
});

describe("the verifier script", () => {
  async function verify(verifier: string, checks: string[]) {
    const { dir } = await prepare(
      checks.map((check) => `task.addVerifierCheck(${JSON.stringify(check)});`).join(""),
      { task: { verifier } },
    );
    const root = scratch();
    writeFiles(root, { "logs/verifier/reward.json": '{"reward": 1, "planted": 1}' });
    const env = testEnv({ BENCH_ROOT: root, PATH: `${dir}/environment/bin:${process.env.PATH}` });
    await execa(join(dir, "steps/run/tests/test.sh"), { env, extendEnv: false, reject: false });
    const file = join(root, "logs/verifier/reward.json");
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : null;
  }

  it("adds the checks' rewards, and leaves the task's own alone", async () => {
    const checks = [
      `echo '{"reward": 1, "used": 1}'`,
      "exit 1",
      `echo '{"bad": "yes"}'`,
      `echo '{"valid": 0}'`,
    ];
    const rewards = await verify('echo 0 > "$BENCH_ROOT/logs/verifier/reward.txt"; exit 1', checks);
    expect(rewards).toEqual({ reward: 0, used: 1, valid: 0 });
  });

  it("gives no reward, not even one the agent planted, when the verifier breaks", async () => {
    expect(
      await verify('false\necho 1 > "$BENCH_ROOT/logs/verifier/reward.txt"', [
        `echo '{"used": 1}'`,
      ]),
    ).toBeNull();
  });
});
