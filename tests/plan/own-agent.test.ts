import { expect, test } from "vitest";
import { harborAgent } from "../../src/harbor/driver/agents.js";
import { agentCredentials } from "../../src/harbor/driver/keys.js";
import { agentCode } from "../../src/plan/agent-code.js";
import { createPlan } from "../../src/plan/create.js";
import { requireSameFingerprint } from "../../src/plan/fingerprint.js";
import { previewPlan } from "../../src/plan/preview.js";
import { select } from "../../src/plan/select.js";
import { shellProject } from "../support/project.js";
import { commitFiles, scratch, testHost, writeFiles } from "../support/scratch.js";

const command = (top = "", kwargs = "") =>
  `agent = "command"\n${top}\n[agent_kwargs]\ncommand = "node"\n${kwargs}`;
const hostWith = (arm: string, files = {}) =>
  testHost(shellProject({ one: {} }, { files: { "arms/a.toml": arm, ...files } }));
const selected = (host) => select(host, "shell", { arms: ["a"] });

async function planned(host) {
  const selection = await selected(host);
  return createPlan(host, selection, previewPlan(selection));
}

test.each([
  [`agent = "command"`, /agent_kwargs.command is missing/],
  [command("", `foldr = "x"`), /unknown key "agent_kwargs.foldr".*folder/],
  [command("", `folder = "gone"`), /agent_kwargs.folder: there is no folder "gone"/],
  [command("", `ref = "main"`), /agent_kwargs.ref: needs repository/],
  [command().replace('"node"', '"node a.js"'), /Put its arguments in args/],
  [command("", 'args = ["${CDP_ULR}"]'), /CDP_ULR.*CDP_URL/],
  [command("", `env.OPENAI_BASE_URL = "http://127.0.0.1"`), /Set base_url instead/],
  [command(`model = "gpt-4o"`), /names no provider/],
  [command(`max_steps = 0`), /max_steps: must be 1 or more/],
  [command(`toolset_args.name = "x"`), /toolset_args but no toolset/],
  [`agent = "basic"\nmodel = "gemini/flash"`, /needs a model that it can reach/],
  [`agent = "codex"\nmax_steps = 5`, /max_steps cannot limit/],
])("%j is refused when planning", async (arm, says) => {
  const { message } = await planned(hostWith(arm)).catch((error) => error);
  expect(message).toMatch(says);
  expect(message).toContain("arms/a.toml");
});

test("an endpoint gets its own key, and never the provider's", async () => {
  const gateway = `model = "meta/llama"\nbase_url = "http://127.0.0.1:9/v1"\napi_key_env = "OURS"`;
  const [arm] = (await selected(hostWith(command(gateway)))).arms;
  expect(harborAgent(arm).env).toEqual({
    OPENAI_API_KEY: "${OURS}",
    OPENAI_BASE_URL: "http://127.0.0.1:9/v1",
  });
  expect(agentCredentials(arm).map(({ name }) => name)).toEqual(["OURS"]);
});

test("a repository's ref is pinned, and a later commit changes nothing", async () => {
  const repository = scratch();
  const commit = commitFiles(repository, { "a.js": "1" });
  const host = hostWith(command("", `repository = "${repository}"\nref = "main"`));
  const plan = await planned(host);
  expect(plan.arms[0]).toMatchObject({
    agentKwargs: { ref: commit },
    refs: [{ ref: "main", commit }],
  });
  commitFiles(repository, { "a.js": "2" });
  await expect(requireSameFingerprint(host, plan)).resolves.toBeUndefined();
});

test.each([
  [command("", `folder = "agent"`), "agent/prompt.txt", /the install "agent" \(prompt.txt\)/],
  [`agent = "mine:Mine"`, "prompts.py", /the agent's code \(prompts.py\)/],
])("under %j, a run cannot go on once %s has changed", async (arm, file, says) => {
  const host = hostWith(arm, { "mine.py": "from prompts import FIRST", [file]: "1" });
  const plan = await planned(host);
  writeFiles(host.cwd, { [file]: "2" });
  await expect(requireSameFingerprint(host, plan)).rejects.toThrow(says);
});

test("a class's code is what it imports from the project, and the files that it names", () => {
  const root = scratch({
    "bots/mine.py": `import os, tools as t\nfrom . import (\n  near, # far\n)\nopen("prompt.md")`,
    "bots/near.py": "from pack.deep import *",
    "bots/prompt.md": "",
    "bots/far.py": "",
    "pack/__init__.py": "",
    "tools.py": "import bots.mine",
  });
  expect(agentCode(root, "bots.mine:Mine")).toEqual([
    "bots/mine.py",
    "bots/near.py",
    "bots/prompt.md",
    "pack",
    "tools.py",
  ]);
});
