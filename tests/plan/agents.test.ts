import { expect, it } from "vitest";
import { preflightChecks } from "../../src/driver/preflight.js";
import { harborAgent } from "../../src/harbor/driver/agents.js";
import { agentCredentials } from "../../src/harbor/driver/keys.js";
import { select } from "../../src/plan/select.js";
import { scratch, testHost } from "../support/scratch.js";

async function choose(agent: string, more = "", env = {}, where = "local") {
  const toolset = more.includes("toolset") ? "" : 'toolset = "playwright-mcp"';
  const host = testHost(scratch({ "arms/a.toml": `agent = "${agent}"\n${toolset}\n${more}` }), env);
  const selection = await select(host, "demo", { arms: ["a"], env: where });
  const [sandbox] = preflightChecks(host, selection, { browsers: 1 });
  return { host, arm: selection.arms[0], checkSandbox: sandbox.run };
}

it.each([
  ["gemini-cli", "", [], "GEMINI_API_KEY"],
  ["gemini-cli", "google/gemini-3", ["GEMINI_API_KEY"], "GEMINI_API_KEY"],
  ["opencode", "gemini/gemini-3", ["GOOGLE_API_KEY", "GEMINI_API_KEY"], "GEMINI_API_KEY"],
  ["opencode", "google/gemini-3", ["GOOGLE_GENERATIVE_AI_API_KEY"], "GOOGLE_GENERATIVE_AI_API_KEY"],
  ["opencode", "openrouter/x/y", ["OPENAI_API_KEY"], "OPENROUTER_API_KEY"],
  ["claude-code", "openrouter/x/y", ["ANTHROPIC_AUTH_TOKEN"], "OPENROUTER_API_KEY"],
  ["claude-code", "", ["ANTHROPIC_AUTH_TOKEN"], "ANTHROPIC_AUTH_TOKEN"],
  ["openhands", "openai/x", ["LLM_API_KEY"], "LLM_API_KEY"],
  ["cursor-cli", "anthropic/x", [], undefined],
  ["opencode", "github-copilot/x", ["GITHUB_TOKEN"], undefined],
])("%s on %j, with %j set, needs %s", async (agent, model, set, key) => {
  const env = Object.fromEntries(set.map((name) => [name, "dummy"]));
  const { arm } = await choose(agent, model && `model = "${model}"`);
  const passed = agentCredentials(arm, env).filter(({ name, optional }) => !optional || env[name]);
  expect(passed.map(({ name }) => name)).toEqual(key ? [key] : []);
});

it("sends no key of Gemini's to an arm's own endpoint", async () => {
  const { arm } = await choose("gemini-cli", 'base_url = "https://gateway.test"');
  const none = "no-key-needed";
  expect(harborAgent(arm).env).toMatchObject({ GEMINI_API_KEY: none, GOOGLE_API_KEY: none });
});

it.each([
  ["claude-cod", "", /a\.toml: Harbor .* has no agent "claude-cod".*claude-code/],
  ["COMMAND", "", /Did you mean "command"/],
  ["ｃｏｄｅｘ", "", /Did you mean "codex"/],
  ["aider", "", /a\.toml: the agent "aider" cannot use MCP servers/],
  ["computer-1", "", /cannot use MCP servers/],
  ["cursor-cli", 'base_url = "https://gateway.test"', /takes no base_url/],
])("refuses %s %s when planning", async (agent, more, message) => {
  await expect(choose(agent, more)).rejects.toThrow(message);
});

it.each([
  ["terminus-2", ["only told of MCP servers", "ignores disable_web_search"]],
  ["goose", ["ignores disable_web_search"]],
  ["codex", []],
])("warns of what %s will not do", async (agent, warnings) => {
  const { host } = await choose(agent, "disable_web_search = true");
  expect(host.lines).toEqual(warnings.map((text) => expect.stringContaining(text)));
});

const SERVER = 'toolset = "mcp"\ntoolset_args.url = "http://localhost:9/mcp"';

it.each([
  ["nop", "", true],
  ["basic", 'model = "openai/x"', true],
  ["basic", `model = "openai/x"\n${SERVER}`, false],
  ["command", 'agent_kwargs.command = "true"', false],
  ["codex", "", false],
])("lets %s %j run under local with no flag: %s", async (agent, more, allowed) => {
  const checking = (await choose(agent, more)).checkSandbox();
  if (allowed) await expect(checking).resolves.toBeUndefined();
  else await expect(checking).rejects.toThrow("--allow-local-agents");
});

it.runIf(process.platform === "linux").each([
  ["Debian GNU/Linux 12", /that name\. Set BENCH_DOCKER_NETWORK=host/],
  ["Docker Desktop", /that name\. Write host\.docker\.internal in its place\.$/],
])("says how a container on %s reaches localhost", async (system, advice) => {
  const env = { PATH: scratch({ docker: `#!/bin/sh\necho ${system}` }) };
  const model = await choose("codex", 'base_url = "http://localhost:9/v1"', env, "docker");
  await expect(model.checkSandbox()).rejects.toThrow(advice);
  const server = await choose("codex", SERVER, env, "docker");
  await server.checkSandbox().catch(() => {});
  expect(server.host.lines).toEqual([expect.stringMatching(advice)]);
});
