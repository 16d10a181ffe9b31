import { expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { historyEntry } from "../../../src/analysis/history/entry.js";
import { buildTrend } from "../../../src/analysis/history/trend.js";
import { JUDGEMENTS } from "../../../src/formats/judgements.js";
import { writeEntry } from "../../../src/records/history.js";
import { renderHtml } from "../../../src/report/html/index.js";
import { timeline } from "../../../src/report/html/timeline.js";
import { aDetail, aPlan, aRecord, aRun } from "../../support/builders.js";
import { bench } from "../../support/cli.js";
import { armsShown, drawn, menu, open, openHtml, tasksListed } from "../../support/report-page.js";
import { sampleRecords, sampleRun } from "../../support/sample-run.js";
import { scratch } from "../../support/scratch.js";

test("plots each difference, and filters the grid by site, outcome and disagreement", async () => {
  const both = (task: string, site: string, b: object) => [
    aRecord({ arm: "a", task, site }),
    aRecord({ arm: "b", task, site, ...b }),
  ];
  const page = await open(
    aRun([
      ...both("agreed", "one", {}),
      ...both("split", "two", { score: 0 }),
      ...both("broken", "two", { status: "infra" }),
    ]),
  );
  expect(await page.locator("figure:has(svg) h3").allTextContents()).toEqual([
    "Success",
    "Median speedup",
    "Mean speedup",
    "Agent time, task by task",
    "Cost against success",
  ]);
  expect(await tasksListed(page)).toEqual(["agreed", "split", "broken"]);
  await menu(page, "Site").selectOption({ label: "two" });
  expect(await tasksListed(page)).toEqual(["split", "broken"]);
  await menu(page, "Outcome").selectOption({ label: "Infra error" });
  expect(await tasksListed(page)).toEqual(["broken"]);
  await menu(page, "Outcome").selectOption({ label: "Any" });
  await page.getByLabel("Arms disagree").check();
  expect(await tasksListed(page)).toEqual(["split"]);
  await page.getByRole("searchbox").fill("agreed");
  expect(await page.getByRole("status").textContent()).toBe("0 of 3 tasks");
});

test("opens a task by keyboard, with the arms side by side", async () => {
  const records = sampleRecords({ tasks: 1, arms: ["a", "b"], attempts: 2 });
  records.forEach((record, index) => (record.score = index === 3 ? 0 : 1));
  const { task, id } = records[3];
  const settings = {
    b: { [task]: { browser: { stealth: true }, steering: "Close the banner.", provenance: {} } },
  };
  const verdicts = { [id]: { verdict: "failure" as const, reason: "No price was read.", key: "" } };
  const judgements = { ...JUDGEMENTS, model: "judge-1", verdicts, contradictions: {} };
  const page = await open(aRun(records, { plan: aPlan(records, { settings }), judgements }));
  await page.getByLabel("Arms disagree").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  await drawn(page);
  const [a, b] = await page.getByRole("dialog").getByRole("article").all();
  expect((await a.boundingBox())?.y).toBe((await b.boundingBox())?.y);
  const text = await b.textContent();
  for (const expected of [
    "✕ Failed",
    "Tool calls",
    "No price was read.",
    "evidence: Desk lamp",
    "stealth: true",
    "Close the banner.",
    "I will read page 1",
  ]) {
    expect(text).toContain(expected);
  }
  await menu(page, "Attempt").press("ArrowUp");
  expect(await b.textContent()).toContain("✓ Succeeded");
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(await page.locator(":focus").textContent()).toBe(task);
});

test("markup in names, errors and trajectories stays text", async () => {
  const markup = '</script></title><!--<img id="planted" src="x.png" onerror="alert(1)">';
  const [record] = sampleRecords({ tasks: 1, arms: [markup] });
  const turn = { ...record.detail.calls[0], message: `said ${markup}` };
  const detail = {
    ...record.detail,
    goal: markup,
    calls: [turn],
    notes: { [markup]: markup },
  };
  const error = { type: "Error", message: markup, kind: null };
  const planted = { ...record, task: markup, site: markup, error, detail };
  const records = [planted, { ...planted, id: "other", arm: "b", score: 0 }];
  const benchmark = { name: markup, description: markup, suite: "s", suiteArgs: {} };
  const page = await open(aRun(records, { plan: aPlan(records, { benchmark }) }));
  expect(await page.title()).toContain(markup);
  expect(await tasksListed(page)).toEqual([markup]);
  await page.locator(".grid tbody a").click();
  await page.getByRole("dialog").waitFor();
  await drawn(page);
  expect(await page.locator("dialog pre").allTextContents()).toEqual(
    expect.arrayContaining([`Error: ${markup}`, `said ${markup}`]),
  );
  expect(await page.locator("img, #planted").count()).toBe(0);
});

test("follows the system's theme until it is switched, and says when nothing ran", async () => {
  const page = await open(aRun([], { plan: aPlan() }));
  const text = await page.getByRole("main").innerText();
  expect(text).toContain("Incomplete run. 0 of 1 trial graded");
  expect(text).not.toMatch(/NaN|null|undefined/);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  await page.getByRole("button", { name: "Light or dark" }).click();
  expect(await background()).toBe(light);
});

test("draws the trend, with a mark where the set-up changed", async () => {
  const run = sampleRun({ tasks: 14, arms: ["a", "b"], calls: 0 });
  const entry = historyEntry(run, buildReport(run));
  const later = { ...entry, runId: "run-2", tasks: { count: 15, hash: "other" } };
  const trend = (await open(run, { trend: buildTrend("example", [entry, later]) })).getByLabel(
    "Trend",
  );
  expect(await trend.locator("svg").first().locator("circle").count()).toBe(2);
  expect(await trend.locator("svg").first().textContent()).toContain("△");
  expect(await trend.locator("table").textContent()).toContain("tasks 14 → 15");
});

test("bench history --format html draws each benchmark's trend", async () => {
  const run = sampleRun({ tasks: 14, arms: ["a", "b"], calls: 0 });
  const entry = historyEntry(run, buildReport(run));
  const cwd = scratch();
  for (const change of [{}, { runId: "run-2" }, { benchmark: "other" }]) {
    writeEntry(`${cwd}/runs/history`, { ...entry, ...change });
  }
  const page = await openHtml((await bench(["history", "--format", "html"], { cwd })).stdout);
  const points = (name: string) => page.getByLabel(name).locator("svg").first().locator("circle");
  expect([await points("example").count(), await points("other").count()]).toEqual([2, 1]);
});

test("opens on the headline, compares tokens, lists tools, and withholds a noisy interval", async () => {
  const byTool = { click: { calls: 4, failed: 1, durationsMs: [250], resultChars: [1200] } };
  const calls = { total: 4, byTool, pending: 0, lastReturnedAt: null };
  const records = [1, 2, 3, 4, 5, 6].flatMap((n) =>
    ["a", "b"].map((arm) => {
      const tokens = { input: arm === "a" ? 1900 : 830 + 20 * n, cached: 0, output: 100 };
      const score = arm === "b" && n === 1 ? 0 : 1;
      return aRecord({ arm, task: `t${n}`, calls, tokens, score, costUsd: 0, agentSeconds: 2 });
    }),
  );
  const run = aRun(records);
  const { headline, comparisons } = buildReport(run);
  const page = await open(run);
  expect(await page.getByLabel("Verdict").locator("p").first().textContent()).toBe(headline);
  const figure = (title: string) =>
    page.locator("figure", { has: page.getByRole("heading", { name: title }) });
  expect(await figure("Tokens").textContent()).toContain("0.50× (0.47× to 0.53×), clear");
  expect(comparisons[0].timeToSuccess).toMatchObject({
    clarity: "not_enough_data",
    low: expect.any(Number),
  });
  expect(await figure("Mean speedup").textContent()).toMatch(/b vs a[\d.]+× \(too little data\)/);
  expect(await figure("Cost against success").count()).toBe(0);
  const columns = await page
    .getByLabel("Arms", { exact: true })
    .locator("thead th")
    .allTextContents();
  expect(columns).toContain("Median tokens");
  expect(columns).not.toContain("Infra");
  expect(await page.getByLabel("Tools").locator("tbody tr").allInnerTexts()).toEqual(
    Array(2).fill("click\t24\t6\t250 ms\t1.2k characters"),
  );
});

test("a trial's cost is over every trial that cost something, infra errors too", async () => {
  const records = Array.from({ length: 60 }, (_, n) =>
    aRecord({ task: `t${n}`, costUsd: 0.03, status: n % 2 ? "infra" : "graded" }),
  );
  const page = await open(aRun(records));
  expect(await page.locator(".legend").textContent()).toContain("$0.0300 a trial");
});

test("a task that a job directory lacks is not run, wherever it shows", async () => {
  const run = aRun([
    aRecord({ arm: "a" }),
    aRecord({ arm: "b" }),
    aRecord({ arm: "a", task: "own" }),
  ]);
  const page = await open({
    ...run,
    plan: null,
    trials: run.trials.filter(({ record }) => record),
  });
  expect(
    await page
      .getByLabel("Arms", { exact: true })
      .locator('[data-label="Not run"]')
      .allTextContents(),
  ).toEqual(["0", "1"]);
  await menu(page, "Outcome").selectOption("All succeeded");
  expect(await tasksListed(page)).toEqual(["task-1"]);
  await menu(page, "Outcome").selectOption("Not run");
  expect(await page.locator(".grid td").last().textContent()).toBe("– 1 not run");
  await page.locator(".grid tbody a").click();
  await expect.poll(() => armsShown(page)).toEqual(["a ✓ Succeeded", "b – Not run"]);
});

test("trims long trajectories to the size limit, and shows where", async () => {
  const page = await open(
    sampleRun({ tasks: 6, arms: ["a", "b"], calls: 60, resultLength: 20_000 }),
  );
  expect(await page.getByLabel("Tasks", { exact: true }).textContent()).toMatch(
    /\d+ trials were trimmed/,
  );
  await page.locator(".grid tbody a").first().click();
  expect(await page.locator("dialog").textContent()).toMatch(/… \[\d+ characters trimmed\]/);
});

test("shows the tasks that matter most when a run has too many", () => {
  const records = Array.from({ length: 3100 }, (_, index) =>
    aRecord({ task: `t${index}`, score: index === 3099 ? 0 : 1 }),
  );
  const run = aRun(records);
  const html = renderHtml(run, buildReport(run));
  expect(html).toContain("3000 of 3100 tasks");
  expect(html).toContain('"id":"t3099"');
  expect(html).not.toContain('"id":"t3098"');
});

test("model time is the agent's time outside tool calls, which may overlap or never end", () => {
  const at = (second: number) => `2026-01-05T10:00:${second}Z`;
  const call = (second: number, durationMs: number | null) => {
    return {
      kind: "call",
      via: "mcp",
      server: "s",
      tool: "t",
      arguments: "",
      result: null,
      ok: null,
      startedAt: at(second),
      durationMs,
    };
  };
  const detail = aDetail({
    phases: [{ name: "agent", startedAt: at(10), finishedAt: at(50) }],
    calls: [call(15, 10_000), call(20, 1000), call(40, null)],
  });
  const lanes = (record: ReturnType<typeof aRecord>) =>
    timeline(record, detail).map(({ lane, from, to }) => `${lane} ${from}-${to}`);
  const calls = { total: 3, byTool: {}, pending: 1, lastReturnedAt: null };
  expect(lanes(aRecord({ calls }))).toEqual([
    "Model 10-15",
    "Model 25-40",
    "Tool calls 15-25",
    "Tool calls 20-21",
    "Tool calls 40-50",
  ]);
  expect(lanes(aRecord())[0]).toBe("Agent 10-50");
});
