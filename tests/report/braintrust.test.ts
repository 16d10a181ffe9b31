import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeRecord } from "../../src/records/store.js";
import { PublishError, publishRun } from "../../src/report/braintrust/index.js";
import { serveBraintrust } from "../support/braintrust.js";
import { aCall, aDetail, anArm, aPlan, aRecord, aRun, aTurn } from "../support/builders.js";
import { bench } from "../support/cli.js";
import { scratch, testHost } from "../support/scratch.js";

const at = (second: number) => `2026-01-05T10:00:${second}.000Z`;
const epoch = (second: number) => Date.parse(at(second)) / 1000;

const turn = (second: number) =>
  aTurn({ at: at(second), message: "Looking.", tokens: { input: 50, cached: 0, output: 5 } });
const detail = aDetail({
  phases: [
    { name: "agent_setup", startedAt: at(10), finishedAt: at(20) },
    { name: "agent", startedAt: at(20), finishedAt: at(50) },
  ],
  calls: [
    turn(25),
    aCall({
      tool: "browser_click",
      arguments: '{"ref":"e5"}',
      startedAt: at(26),
      durationMs: 4000,
    }),
    turn(40),
  ],
});
const graded = aRecord({
  site: "shop.test",
  rewards: { reward: 1, steps: 14 },
  tokens: { input: 100, cached: 60, output: 10 },
  calls: { total: 1, byTool: {}, pending: 0, lastReturnedAt: at(30) },
  detail,
});

async function setUp(fault?: Parameters<typeof serveBraintrust>[0]) {
  const braintrust = await serveBraintrust(fault);
  onTestFinished(braintrust.close);
  return { braintrust, host: testHost(scratch(), braintrust.env) };
}

test("a trial is a root row, with spans for its phases, turns and calls", async () => {
  const { braintrust, host } = await setUp();
  const refs = [{ arg: "server_ref", repository: "a/b", ref: "main", commit: "abc123" }];
  const plan = aPlan([graded], { arms: [anArm("base", { refs })] });
  const { url } = await publishRun(host, aRun([graded], { plan }));

  expect(url).toBe(`${braintrust.url}/app/acme/p/web/experiments/example-run-1`);
  const [root] = braintrust.roots();
  expect(root.scores).toEqual({ reward: 1, success: 1 });
  expect(root).toMatchObject({
    input: { task: "task-1" },
    metrics: { tool_calls: 1 },
    metadata: { arm: "base", task: "task-1", site: "shop.test", commits: { server_ref: "abc123" } },
  });
  const nameOf = (id: string) =>
    braintrust.rows().find((r) => r.span_id === id)?.span_attributes.name;
  const spans = braintrust.rows().filter((row) => row !== root);
  expect(spans.every((row) => row.root_span_id === root.span_id)).toBe(true);
  expect(
    spans.map((row) => [nameOf(row.span_parents[0]), nameOf(row.span_id), row.metrics]),
  ).toEqual([
    [nameOf(root.id), "agent_setup", { start: epoch(10), end: epoch(20) }],
    [nameOf(root.id), "agent", { start: epoch(20), end: epoch(50) }],
    ["agent", "model turn", { start: epoch(20), end: epoch(25) }],
    ["agent", "browser_click", { start: epoch(26), end: epoch(30) }],
    ["agent", "model turn", { start: epoch(30), end: epoch(40) }],
    ["agent", "model usage", expect.objectContaining({ estimated_cost: 0.05, tokens: 110 })],
  ]);
});

test("an incomplete run is marked and its gaps unscored; publishing again replaces rows", async () => {
  const { braintrust, host } = await setUp();
  const all = ["task-1", "task-2", "task-3", "task-4"].map((task) => aRecord({ task, detail }));
  const partial = [
    all[0],
    aRecord({ task: "task-2", id: "first-try", status: "infra", rewards: { reward: 0 }, detail }),
    aRecord({ task: "task-3", status: "ungraded" }),
  ];
  await publishRun(host, aRun(partial, { plan: aPlan(all) }));
  expect(braintrust.roots().map((row) => [row.tags, row.scores])).toEqual([
    [["graded", "incomplete-run"], { reward: 1, success: 1 }],
    [["infra", "incomplete-run"], undefined],
    [["ungraded", "incomplete-run"], undefined],
    [["not_run", "incomplete-run"], undefined],
  ]);
  expect(braintrust.experiments.get("example-run-1")!.metadata.complete).toBe(false);

  await publishRun(host, aRun(all));
  const ids = () => braintrust.rows().map((row) => [row.id, row.span_id, row.root_span_id]);
  const once = ids();
  await publishRun(host, aRun(all));
  expect(ids()).toEqual(once);
  expect(braintrust.experiments.size).toBe(1);
  expect(braintrust.experiments.get("example-run-1")!.metadata.complete).toBe(true);
  expect(braintrust.roots().map((row) => row.tags)).toEqual(all.map(() => ["graded"]));
});

test("the cost of a trial is that of all its tries, each once, before and after a resume", async () => {
  const { braintrust, host } = await setUp();
  const cost = () =>
    braintrust.rows().reduce((all, row) => all + (row.metrics.estimated_cost ?? 0), 0);
  const lost = [1, 2].map((costUsd) =>
    aRecord({ id: `lost-${costUsd}`, status: "infra", costUsd }),
  );
  const publish = (record: (typeof lost)[0], retried: typeof lost) => {
    const run = aRun([record]);
    return publishRun(host, { ...run, trials: [{ ...run.trials[0], retried }] });
  };
  await publish(lost[1], [lost[0]]);
  expect(cost()).toBe(3);
  await publish(aRecord({ costUsd: 4 }), lost);
  expect(cost()).toBe(7);
});

test("each arm is an experiment, compared with its baseline on the same inputs", async () => {
  const { braintrust, host } = await setUp();
  const records = [aRecord({ arm: "base", score: 0 }), aRecord({ arm: "head", score: 1 })];
  const { url } = await publishRun(host, aRun(records));
  const [base, head] = ["base", "head"].map((arm) =>
    braintrust.experiments.get(`example-run-1-${arm}`)!,
  );
  expect([base.base_exp_id, head.base_exp_id]).toEqual([undefined, base.id]);
  const roots = braintrust.roots();
  expect(roots.map((row) => [row.experiment_id, row.scores.success])).toEqual([
    [base.id, 0],
    [head.id, 1],
  ]);
  expect(roots[0].input).toEqual(roots[1].input);
  expect(url).toMatch(/example-run-1-head$/);
});

test("a reward that counts is a score in no trial, even where it is 0 or 1", async () => {
  const { braintrust, host } = await setUp();
  const records = [0, 1, 7].map((steps) =>
    aRecord({ task: `t${steps}`, rewards: { reward: 1, steps } }),
  );
  await publishRun(host, aRun(records));
  expect(braintrust.roots().map((row) => row.scores)).toEqual(
    records.map(() => ({ reward: 1, success: 1 })),
  );
  expect(braintrust.roots().map((row) => row.metadata.rewards.steps)).toEqual([0, 1, 7]);
});

test.concurrent("a rate limit is waited out", async ({ expect }) => {
  let refusals = 3;
  const braintrust = await serveBraintrust(({ url }) =>
    url.pathname === "/logs3" && refusals-- > 0
      ? { status: 429, headers: { "retry-after": "1" } }
      : undefined,
  );
  await publishRun(testHost(scratch(), braintrust.env), aRun([graded])).finally(braintrust.close);
  expect(braintrust.roots()).toHaveLength(1);
});

test("a rate limit of an hour is reported, and not knocked at again", async () => {
  const { braintrust, host } = await setUp(() => ({
    status: 429,
    headers: { "retry-after": "3600" },
  }));
  await expect(publishRun(host, aRun([graded]))).rejects.toThrow(/429/);
  expect(braintrust.requests).toHaveLength(1);
});

test("one 502 at any request loses no row", async () => {
  let [seen, failing] = [0, -1];
  const { braintrust, host } = await setUp(() =>
    seen++ === failing ? { status: 502 } : undefined,
  );
  await publishRun(host, aRun([graded]));
  const [requests, rows] = [seen, braintrust.rows().length];
  for (failing = 0; failing < requests; failing++) {
    seen = 0;
    const records = [{ ...graded, task: `t${failing}` }];
    await publishRun(host, aRun(records));
    expect([seen, braintrust.rows().length]).toEqual([requests + 1, rows * (failing + 2)]);
  }
});

test("turns that account for a trial's usage carry it, with the model, and nothing else does", async () => {
  const { braintrust, host } = await setUp();
  const agent = { name: "basic", version: "1", model: "openai/gpt-6-luna" };
  const tokens = { input: 100, cached: 0, output: 10 };
  await publishRun(host, aRun([{ ...graded, agent, tokens, costUsd: null }]));
  const counted = braintrust.rows().filter((row) => row.metrics.tokens);
  expect(
    counted.map((row) => [row.span_attributes.type, row.metadata.model, row.metrics.tokens]),
  ).toEqual([
    ["llm", "gpt-6-luna", 55],
    ["llm", "gpt-6-luna", 55],
  ]);
});

test("a lone arm is compared with its own previous run, on equal inputs", async () => {
  const { braintrust, host } = await setUp();
  for (const [day, arm] of [
    [1, "base"],
    [2, "base"],
    [3, "other"],
    [4, "base"],
  ] as const) {
    const records = [aRecord({ arm, detail: aDetail({ goal: `Fly on day ${day}.` }) })];
    const plan = aPlan(records, {
      runId: `day-${day}`,
      createdAt: `2026-01-0${day}T00:00:00.000Z`,
    });
    await publishRun(host, aRun(records, { plan }));
  }
  const all = [...braintrust.experiments.values()];
  expect(all.map((one) => one.base_exp_id)).toEqual([undefined, all[0].id, undefined, all[1].id]);
  expect(new Set(braintrust.roots().map((row) => JSON.stringify(row.input))).size).toBe(1);
});

test("a blank organization is unset, and BRAINTRUST_API_URL is used", async () => {
  const { braintrust } = await setUp(({ url }) =>
    url.pathname === "/api/apikey/login"
      ? { json: { org_info: [{ id: "org-1", name: "acme" }] } }
      : undefined,
  );
  const env = { BRAINTRUST_ORG_NAME: " ", BRAINTRUST_API_URL: `${braintrust.url}/` };
  await publishRun(testHost(scratch(), { ...braintrust.env, ...env }), aRun([graded]));
  expect(braintrust.roots()).toHaveLength(1);
});

test("every row of a large run arrives", async () => {
  const { braintrust, host } = await setUp();
  const records = Array.from({ length: 200 }, (_, n) => ({
    ...graded,
    id: `r${n}`,
    task: `t${n}`,
  }));
  await publishRun(host, aRun(records));
  expect(braintrust.rows()).toHaveLength(200 * 7);
});

test.concurrent.for([
  ["/logs3", 500, /500 at \/logs3/],
  ["/logs3", "stall", /no answer within 0.2 s/],
  ["/api/experiment/register", 500, /500/],
  ["/api/apikey/login", "stall", /no answer within 0.2 s/],
] as const)("%s answering %s is reported", async ([path, fault, reason], { expect }) => {
  const reply = fault === "stall" ? fault : { status: fault, body: "It broke" };
  const braintrust = await serveBraintrust(({ url }) =>
    url.pathname === path ? reply : undefined,
  );
  const host = testHost(scratch(), braintrust.env);
  const error = await publishRun(host, aRun([graded]), fault === "stall" ? 0.2 : 30).catch(
    (error) => error,
  );
  await braintrust.close();
  expect(error).toBeInstanceOf(PublishError);
  expect(error.message).toMatch(reason);
  expect(braintrust.experiments.get("example-run-1")?.metadata.complete).not.toBe(true);
  expect(error.message).toContain('"bench publish run-1"');
});

test("bench publish prints the link, and explains a refused key or a missing setting", async () => {
  const { braintrust } = await setUp();
  const cwd = scratch({ "runs/run-1/plan.json": JSON.stringify(aPlan([graded])) });
  writeRecord(join(cwd, "runs/run-1/records"), graded);
  const publish = (env: Record<string, string>) =>
    bench(["publish", "run-1"], { cwd, env: { ...braintrust.env, ...env } });
  const [done, refused, unset] = await Promise.all([
    publish({}),
    publish({ BRAINTRUST_API_KEY: "wrongwrong" }),
    publish({ BRAINTRUST_PROJECT: "" }),
  ]);
  expect(done).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/example-run-1$/) });
  expect(refused).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("401") });
  expect(refused.stderr).not.toContain("wrongwrong");
  expect(unset).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("BRAINTRUST_PROJECT"),
  });
});
