import { expect, test } from "vitest";
import { parentsOfMerge } from "../../../src/plan/gate/change.js";
import { freeResult } from "../../../src/analysis/gate/result.js";
import { scopeChange } from "../../../src/plan/gate/scope.js";
import { selectGate } from "../../../src/plan/gate/select.js";
import type { RunRequest } from "../../../src/formats/request.js";
import { CHANGES, gitIn, openPullRequest, toolsRepository } from "../../support/pull-request.js";
import { commitFiles, scratch, testHost } from "../../support/scratch.js";
import { shopCatalog } from "../../support/toolset-catalog.js";
import { SHOP, toolFile, toolFiles, xwebmcpRepository } from "../../support/xwebmcp.js";

const SHOP_GATE = {
  benchmark: "shop",
  arm: "tools",
  request: {},
  spell: (name) => `input ${name}`,
};

async function scopeOf(files: Record<string, string>, request = SHOP_GATE, named?: string) {
  const host = testHost(toolsRepository());
  const { base, merge } = openPullRequest(host.cwd, files);
  const revisions = { base, head: merge, local: true, home: "widgets", named };
  return { host, base, merge, scope: await scopeChange(host, request, revisions) };
}

test("a changed tool selects its site's tasks, under one arm at two commits", async () => {
  const { host, base, merge, scope } = await scopeOf(CHANGES.harmless);
  expect(scope).toMatchObject({ tasks: ["kettle"], tools: [`${SHOP}/get_price`], problems: [] });
  expect(await selectGate(host, { ...SHOP_GATE, request: { attempts: 2 } }, scope)).toMatchObject({
    attempts: 4,
    gate: { scope, firstWave: 4, margin: null },
    limits: { maxCostUsd: 25, maxBrowsers: 2 },
    arms: [
      { name: "base", toolsetArgs: { xwebmcp_repository: ".", xwebmcp_ref: base } },
      { name: "head", toolsetArgs: { xwebmcp_repository: ".", xwebmcp_ref: merge } },
    ],
  });
});

test.each([
  [CHANGES.readme, "pass", "touches nothing that a trial uses"],
  [CHANGES.malformed, "fail", "does not evaluate"],
  [
    { "domains/other.test/find.js": toolFile({ name: "find", kind: "cdp" }) },
    "pass",
    "no task: other.test",
  ],
])("some changes need no trial (%#)", async (files, verdict, words) => {
  const { scope } = await scopeOf(files);
  expect(scope.tasks).toEqual([]);
  expect(freeResult(scope).verdict).toBe(verdict);
  expect(JSON.stringify(freeResult(scope))).toContain(words);
});

test("a changed tool that no task is offered costs no trial, and is named", async () => {
  const host = testHost(toolsRepository());
  const buy = (execute) => toolFiles([{ name: "buy_now", readOnly: false, execute }]);
  commitFiles(host.cwd, buy("async () => 1"));
  const { base, merge } = openPullRequest(host.cwd, buy("async () => 2"));
  const revisions = { base, head: merge, local: true, home: "widgets" };
  const scope = await scopeChange(host, SHOP_GATE, revisions);
  expect(scope).toMatchObject({ tasks: [], unoffered: [`${SHOP}/buy_now`] });
  expect(freeResult(scope).notes.join()).toContain(
    `is offered these changed tools: ${SHOP}/buy_now`,
  );
});

test("the first wave has four attempts or more, and the judge may decide it", async () => {
  const { host, scope } = await scopeOf(CHANGES.harmless);
  const asked = { ...SHOP_GATE, request: { attempts: 2 }, margin: 0.2 };
  expect(await selectGate(host, asked, scope)).toMatchObject({
    attempts: 4,
    gate: { firstWave: 4, margin: 0.2 },
  });
  const judged = { ...SHOP_GATE, request: { score: "judge" } };
  expect(await selectGate(host, judged, scope)).toMatchObject({ score: "judge", judge: {} });
});

test("a change to the server beneath the site tools runs every task", async () => {
  const { scope } = await scopeOf({ "src/server.ts": "" }, SHOP_GATE, "ref");
  expect(scope).toMatchObject({ aliases: ["server"], tasks: ["kettle"], tools: null });
});

test("the built-in benchmark is gated on its validation split, and on no other", async () => {
  const host = testHost(xwebmcpRepository([{ name: "search", namespace: "etsy.com" }]));
  const change = { "domains/etsy.com/search.js": toolFile({ name: "search", kind: "cdp" }) };
  const { base, merge } = openPullRequest(host.cwd, change);
  const revisions = { base, head: merge, local: true, home: "xwebmcp" };
  const command = (request: RunRequest) => ({
    ...SHOP_GATE,
    benchmark: "xwebmcp-repl",
    arm: "codex-repl-xwebmcp",
    request,
  });
  const scope = await scopeChange(host, command({}), revisions);
  const { benchmark, tasks } = await selectGate(host, command({}), scope);
  expect(benchmark.suiteArgs.split).toBe("validation");
  expect(tasks.map((task) => task.site)).toEqual(["etsy.com"]);
  await expect(
    scopeChange(host, command({ suiteArgs: { split: "test" } }), revisions),
  ).rejects.toThrow("always runs with split=validation");
});

test("any toolset is gated on two refs of its own repository", async () => {
  const repository = scratch();
  const base = commitFiles(repository, { "server.js": "1" });
  const head = commitFiles(repository, { "server.js": "2" });
  const args = { repository, command: "node", args: ["server.js"] };
  const host = testHost(shopCatalog({ tools: { toolset: "mcp", args } }));
  const scope = (from: string) =>
    scopeChange(host, SHOP_GATE, { base: from, head: "main", local: false });
  expect(await scope("main~1")).toMatchObject({ base, head, tasks: ["kettle"], tools: null });
  expect((await scope("main")).tasks).toEqual([]);
  await expect(scope("mian")).rejects.toThrow('input base-ref: cannot find "mian"');
});

test("a workspace that holds the pull request's files is refused", async () => {
  const host = testHost(toolsRepository());
  const { base, branch, merge } = openPullRequest(host.cwd, CHANGES.readme);
  expect(await parentsOfMerge(host, merge)).toEqual({ base, branch });
  await expect(parentsOfMerge(host, branch)).rejects.toThrow("not a merge commit");
  gitIn(host.cwd, "checkout", "--quiet", merge);
  await expect(parentsOfMerge(host, merge)).rejects.toThrow("must be at the base commit");
});
