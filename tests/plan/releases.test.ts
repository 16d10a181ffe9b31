/** The real npm, against a registry on loopback. */
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { stringify } from "smol-toml";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createPlan } from "../../src/plan/create.js";
import { requireSameFingerprint } from "../../src/plan/fingerprint.js";
import { previewPlan } from "../../src/plan/preview.js";
import { select } from "../../src/plan/select.js";
import { shellProject } from "../support/project.js";
import { scratch, testHost } from "../support/scratch.js";

const asked: string[] = [];
const registry = createServer(({ url }, response) => {
  const name = decodeURIComponent(url.slice(1));
  asked.push(name);
  if (!["server", "@openai/codex"].includes(name)) return void response.writeHead(404).end("{}");
  const versions = ["1.10.0", "1.9.0", "2.0.0"].map((version) => [version, { name, version }]);
  const body = { name, "dist-tags": { latest: "2.0.0" }, versions: Object.fromEntries(versions) };
  response.setHeader("content-type", "application/json").end(JSON.stringify(body));
});
beforeAll(() => new Promise<void>((resolve) => registry.listen(0, "127.0.0.1", resolve)));
afterAll(() => void registry.close());

async function planOf(a: object, b: object, files = {}) {
  asked.length = 0;
  const arms = { "arms/a.toml": stringify(a), "arms/b.toml": stringify(b) };
  const host = testHost(shellProject({ first: {} }, { files: { ...arms, ...files } }), {
    NPM_CONFIG_REGISTRY: `http://127.0.0.1:${(registry.address() as AddressInfo).port}`,
    NPM_CONFIG_CACHE: scratch(),
    OPENAI_API_KEY: "dummy-key",
    ANTHROPIC_API_KEY: "dummy-key",
  });
  const selection = await select(host, "shell", {});
  expect(asked).toEqual([]);
  return { host, plan: await createPlan(host, selection, previewPlan(selection)) };
}
const from = (spec: string) => ({ package: spec, command: "server" });

test("an agent and a package are pinned once, when the run is planned", async () => {
  const server = { toolset: "mcp", toolset_args: from("server@^1") };
  const { host, plan } = await planOf(
    { agent: "codex", ...server },
    { agent: "command", agent_kwargs: from("server@^1"), ...server },
  );
  const pinned = { package: "server@1.10.0" };
  expect(plan.arms).toMatchObject([
    { agentVersion: "2.0.0", toolsetArgs: pinned },
    { agentVersion: null, agentKwargs: pinned, toolsetArgs: pinned },
  ]);
  await requireSameFingerprint(host, plan);
  expect(asked.filter((name) => name !== "npm")).toEqual(["@openai/codex", "server"]);
  expect(host.lines).toContain("Release    1.10.0 of server@^1");
});

test("a version, an address and another toolset's own `package` are left as they are", async () => {
  const toolset = `import { z } from "zod";
    export default { args: z.object({ package: z.string() }), apply() {} };`;
  const { plan } = await planOf(
    {
      ...{ agent: "command", agent_kwargs: from("github:acme/agent#v1") },
      ...{ toolset: "mcp", toolset_args: from("@acme/server@1.0.0-beta.1") },
    },
    { agent: "codex", agent_version: "0.1.0", toolset: "pip", toolset_args: { package: "server" } },
    { "toolsets/pip/toolset.ts": toolset },
  );
  expect(plan.arms[1].toolsetArgs).toEqual({ package: "server" });
  expect(asked).toEqual([]);
});

test("a package that cannot be pinned is refused", async () => {
  const arm = { agent: "command", agent_kwargs: from("sever") };
  await expect(planOf(arm, arm)).rejects.toThrow(
    /a\.toml: agent_kwargs\.package: cannot find the release that "sever" stands for/,
  );
});
