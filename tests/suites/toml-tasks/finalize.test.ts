import { existsSync, readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { execa } from "execa";
import { expect, it, onTestFinished } from "vitest";
import { BUILD } from "../../support/cli.js";
import { scratch, testEnv } from "../../support/scratch.js";

const claim = { evidence: "Flight 12, $99", reasoning: "The cheapest of 4.", outcome: "success" };
const NOTHING = {
  reward: 0,
  claimed: 0,
  finalized: 0,
  outcome_success: 0,
  outcome_failed: 0,
  outcome_website_error: 0,
  outcome_kernel_error: 0,
};

async function server(root: string) {
  const client = new Client({ name: "test", version: "1" });
  const args = [`${BUILD}/programs/finalize-server.cjs`];
  const env = testEnv({ BENCH_ROOT: root });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  onTestFinished(() => client.close());
  const finalize = async (fields: Record<string, unknown> = {}) => {
    const result = await client.callTool({ name: "finalize", arguments: { ...claim, ...fields } });
    return result.isError ? "refused" : "kept";
  };
  return { client, finalize };
}

async function verify(root: string) {
  const env = testEnv({ BENCH_ROOT: root });
  const program = `${BUILD}/programs/finalize-verifier.cjs`;
  await execa(process.execPath, [program], { env, extendEnv: false });
  const read = (name: string) => {
    const path = `${root}/logs/verifier/${name}`;
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  };
  return { rewards: read("reward.json"), note: read("finalize.json"), text: read("reward.txt") };
}

it("offers one tool, whose evidence comes before its outcome", async () => {
  const { client } = await server(scratch());
  const { tools } = await client.listTools();
  expect(client.getServerVersion()?.name).toBe("bench");
  expect(tools.map((tool) => tool.name)).toEqual(["finalize"]);
  const { properties, required } = tools[0].inputSchema;
  expect(Object.keys(properties!)).toEqual(["evidence", "reasoning", "answer", "outcome"]);
  expect(required).toEqual(["outcome"]);
  expect(properties!.answer).toMatchObject({ type: "string" });
});

it("scores an answer that comes alone, even as a number", async () => {
  const checks = { expect: { answer: ["320"] }, score: "checked" };
  const root = scratch({ "tests/expect.json": JSON.stringify(checks) });
  const { finalize } = await server(root);
  expect(await finalize({ evidence: undefined, reasoning: null, answer: 320 })).toBe("kept");
  expect(await verify(root)).toMatchObject({ rewards: { checked: 1 }, note: { answer: "320" } });
});

it("keeps the first valid call, through invalid ones, later ones and a restart", async () => {
  const root = scratch();
  const first = await server(root);
  for (const bad of [{ outcome: undefined }, { outcome: "done" }]) {
    expect(await first.finalize(bad)).toBe("refused");
  }
  const huge = { ...claim, evidence: "x".repeat(11e6) };
  const refusal = await first.client.callTool({ name: "finalize", arguments: huge });
  expect(JSON.stringify(refusal.content)).toContain("at most 1,000,000 characters");
  expect(await first.finalize()).toBe("kept");
  expect(await first.finalize({ outcome: "failed" })).toBe("refused");
  await first.client.close();
  expect(await (await server(root)).finalize({ outcome: "failed" })).toBe("refused");
  expect(await verify(root)).toEqual({
    rewards: { ...NOTHING, reward: 1, claimed: 1, finalized: 1, outcome_success: 1 },
    note: { format: "kernel-benchmarks/finalize", version: 1, ...claim },
  });
});

it("gives one of several simultaneous calls the win, and scores it by its outcome", async () => {
  const root = scratch();
  const outcomes = ["failed", "website_error", "kernel_error"];
  const servers = await Promise.all(outcomes.map(() => server(root)));
  const replies = await Promise.all(outcomes.map((outcome, i) => servers[i].finalize({ outcome })));
  expect(replies.toSorted()).toEqual(["kept", "refused", "refused"]);
  const winner = `outcome_${outcomes[replies.indexOf("kept")]}`;
  expect((await verify(root)).rewards).toEqual({ ...NOTHING, finalized: 1, [winner]: 1 });
});

it.each([
  ["no call", {}],
  ["a damaged file", { "logs/agent/finalize.json": "{" }],
  ["a file that no call could have written", { "logs/agent/finalize.json": '{"outcome":"won"}' }],
])("scores 0 after %s, whatever lies in the verifier's folder", async (_name, files) => {
  const root = scratch({
    ...files,
    "logs/verifier/reward.json": '{"reward": 1}',
    "logs/verifier/reward.txt": "1",
    "logs/verifier/finalize.json": JSON.stringify(claim),
  });
  expect(await verify(root)).toEqual({ rewards: NOTHING });
});
