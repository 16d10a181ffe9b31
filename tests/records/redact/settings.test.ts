import { expect, test } from "vitest";
import { refuseSecrets } from "../../../src/plan/credentials.js";
import { shareablePlan } from "../../../src/records/redact/settings.js";
import { anArm, aPlan } from "../../support/builders.js";

const KEY = "sk-proj-Zq8vLeak0123456789abcdefXYZ";

test.each([
  { api_key: KEY },
  { args: ["--key", `glpat-${"Zq8vLeak".repeat(3)}`] },
  { url: "https://mcp.test/sse?token=Zq8vLeak" },
  { headers: { Authorization: "Zq8vLeak0123456789" } },
])("planning refuses the credential in %j, and a stored plan is shared without it", (args) => {
  expect(() => refuseSecrets(args, [], "a.toml: the args")).toThrow(
    /a.toml: the args hold a secret/,
  );
  const plan = aPlan(undefined, { arms: [anArm("base", { toolsetArgs: args })] });
  expect(JSON.stringify(shareablePlan(plan))).not.toContain("Zq8vLeak");
});

test.each([
  { api_key: "EMPTY", max_tokens: 4000 },
  { api_key: "${GATEWAY_API_KEY}", url: "https://mcp.test/sse?token=$MCP_TOKEN&code=JFK" },
  { package: "@playwright/mcp@0.0.41-alpha.next", repository: "git@github.com:acme/tools.git" },
  { ref: "4317cdb4317cdb4317cdb4317cdb4317cdb4317c", contact: "jo@a.test" },
])("%j holds none", (args) => {
  expect(() => refuseSecrets(args, [], "a.toml: the args")).not.toThrow();
  const plan = aPlan(undefined, { arms: [anArm("base", { toolsetArgs: args })] });
  expect(shareablePlan(plan)).toEqual(plan);
});
