import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { expect, it } from "vitest";
import { initProject } from "../../src/operations/init/index.js";
import { select } from "../../src/plan/select.js";
import { scratch, testHost } from "../support/scratch.js";

const armIn = (cwd: string, name: string) =>
  parse(readFileSync(`${cwd}/arms/${name}.toml`, "utf8"));

it("compares a server with Playwright MCP on one key, and asks for consent", async () => {
  const cwd = scratch();
  const server = "node 'my server.js' --cdp=${CDP_URL}";
  const { text: said } = initProject(cwd, { server }, { ANTHROPIC_API_KEY: "dummy" });
  expect(said.match(/\w+_API_KEY/g)).toEqual(["ANTHROPIC_API_KEY"]);
  expect(said).toContain("npx bench run my-benchmark --allow-local-agents");
  const arm = { agent: "basic", model: expect.stringMatching(/^anthropic\//), toolset: "mcp" };
  expect(await select(testHost(cwd), "my-benchmark", {})).toMatchObject({
    environment: "local",
    arms: [arm, arm],
  });
  expect(armIn(cwd, "playwright-baseline").tools).toEqual({ hide: ["browser_run_code_unsafe"] });
  expect(armIn(cwd, "my-server").toolset_args).toEqual({
    folder: ".",
    command: "node",
    args: ["my server.js", "--cdp=${CDP_URL}"],
    env: { CDP_URL: "${CDP_URL}" },
  });
});

it.each([
  [{ devDependencies: { "kernel-benchmarks": "1" } }, false],
  [{ dependencies: { zod: "4" } }, true],
  [{ scripts: { build: "make" } }, true],
])("for the package %j, builds the server: %s", (manifest, builds) => {
  const cwd = scratch({ "package.json": JSON.stringify(manifest) });
  initProject(cwd, { server: "node server.js", agent: "codex", env: "docker" });
  const arm = armIn(cwd, "my-server");
  expect([arm.agent, "build" in arm.toolset_args]).toEqual(["codex", builds]);
});

it.each([
  [{ server: " " }, /--server is empty/],
  [{ server: "node 'server.js" }, /--server: .*Give one command/],
  [{ server: "make && node server.js" }, /without a shell/],
  [{ server: "DEBUG=1 node server.js" }, /without a shell/],
  [{ server: "node server.js", site: "." }, /not both/],
  [{ server: "node server.js", agent: "command" }, /Choose basic, codex or claude-code/],
])("writes nothing for %j", (flags, message) => {
  const cwd = scratch();
  expect(() => initProject(cwd, flags)).toThrow(message);
  expect(readdirSync(cwd)).toEqual([]);
});
