/** What we take Harbor's agents to need, held against the installed Harbor. */
import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, it } from "vitest";
import { harborAgent } from "../../src/harbor/driver/agents.js";
import { harborEnv } from "../../src/harbor/driver/install.js";
import { select } from "../../src/plan/select.js";
import { bench } from "../support/cli.js";
import { runIn } from "../support/project.js";
import { REPO, scratch, testEnv, testHost } from "../support/scratch.js";

const python = (args: string[], env = {}) =>
  execa(process.env.BENCH_PYTHON!, args, {
    env: testEnv({ ...harborEnv(), ...env }),
    extendEnv: false,
    stripFinalNewline: false,
  });
const project = (arm: string) => scratch({ "arms/a.toml": `toolset = "playwright-mcp"\n${arm}` });

it("has the facts of the pinned Harbor", async () => {
  const { stdout } = await python([`${REPO}/scripts/harbor-facts.py`]);
  expect(readFileSync(`${REPO}/src/harbor/driver/facts.ts`, "utf8")).toBe(stdout);
});

it("gives Claude Code a subscription's token, and no key beside it", async () => {
  const cwd = project('agent = "claude-code"\nagent_env = ["CLAUDE_CODE_OAUTH_TOKEN"]');
  const [arm] = (await select(testHost(cwd), "demo", { arms: ["a"] })).arms;
  const script = `import json, pathlib, sys
from harbor.agents.factory import AgentFactory
from harbor.models.trial.config import AgentConfig
agent = AgentFactory.create_agent_from_config(AgentConfig.model_validate_json(sys.argv[1]), pathlib.Path())
print(json.dumps(agent._resolve_auth_env() | agent.extra_env))`;
  const env = { CLAUDE_CODE_OAUTH_TOKEN: "of-subscription", ANTHROPIC_API_KEY: "billed" };
  const { stdout } = await python(["-c", script, JSON.stringify(harborAgent(arm))], env);
  expect(JSON.parse(stdout).CLAUDE_CODE_OAUTH_TOKEN).toBe("of-subscription");
  expect(stdout).not.toContain("billed");
});

it("runs nop under local", async () => {
  const cwd = project('agent = "nop"');
  const { stderr } = await bench(["run", "demo", "--arms=a", "--tasks=search-lamp"], { cwd });
  expect(runIn(cwd).trials[0].record, stderr).toMatchObject({ status: "graded", score: 0 });
});
