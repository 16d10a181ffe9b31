import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { historyEntry } from "../../src/analysis/history/entry.js";
import { buildTrend, type Trend } from "../../src/analysis/history/trend.js";
import { JUDGEMENTS } from "../../src/formats/judgements.js";
import type { Run } from "../../src/records/run.js";
import { MAX_HTML_BYTES, renderHtml } from "../../src/report/html/index.js";
import { timeline } from "../../src/report/html/timeline.js";
import { buildReport } from "../../src/analysis/compare/model.js";
import { aDetail, aPlan, aRecord, aRun } from "../support/builders.js";
import { sampleRecords, sampleRun } from "../support/sample-run.js";
import { scratch, testEnv } from "../support/scratch.js";

let browser: Browser;
const faults: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.BENCH_CHROMIUM, env: testEnv() });
});
afterAll(() => browser.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});

/** Any console message, error or request for something other than the file fails the test. */
async function open(run: Run, trend?: Trend): Promise<Page> {
  const html = renderHtml(run, buildReport(run), { trend });
  expect(Buffer.byteLength(html)).toBeLessThanOrEqual(MAX_HTML_BYTES);
  const url = pathToFileURL(`${scratch({ "report.html": html })}/report.html`).href;
  const page = await browser.newPage({ offline: true });
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  await page.goto(url);
  await drawn(page);
  return page;
}

const drawn = (page: Page) => page.locator(".chart:empty").first().waitFor({ state: "detached" });
const tasksListed = (page: Page) => page.locator(".grid tbody button").allTextContents();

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
  await page.getByLabel("Site", { exact: true }).selectOption({ label: "two" });
  expect(await tasksListed(page)).toEqual(["split", "broken"]);
  await page.getByLabel("Outcome", { exact: true }).selectOption({ label: "Infra error" });
  expect(await tasksListed(page)).toEqual(["broken"]);
  await page.getByLabel("Outcome", { exact: true }).selectOption({ label: "Any" });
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
  await page.getByLabel("Attempt", { exact: true }).press("ArrowUp");
  expect(await b.textContent()).toContain("✓ Succeeded");
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(await page.locator(":focus").textContent()).toBe(task);
});

test("markup in names, errors and trajectories stays text", async () => {
  const markup = '</script></title><!--<img id="planted" src="x.png" onerror="alert(1)">';
  const [record] = sampleRecords({ tasks: 1, arms: [markup] });
  const turn = { ...record.detail.trajectory[0], message: `said ${markup}` };
  const detail = {
    ...record.detail,
    goal: markup,
    trajectory: [turn],
    notes: { [markup]: markup },
  };
  const error = { type: "Error", message: markup, kind: null };
  const planted = { ...record, task: markup, site: markup, error, detail };
  const records = [planted, { ...planted, id: "other", arm: "b", score: 0 }];
  const benchmark = { name: markup, description: markup, suite: "s", suiteArgs: {} };
  const page = await open(aRun(records, { plan: aPlan(records, { benchmark }) }));
  expect(await page.title()).toContain(markup);
  expect(await tasksListed(page)).toEqual([markup]);
  await page.locator(".grid tbody button").click();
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
  const trend = (await open(run, buildTrend("example", [entry, later]))).getByLabel("Trend");
  expect(await trend.locator("svg").first().locator("circle").count()).toBe(2);
  expect(await trend.locator("svg").first().textContent()).toContain("△");
  expect(await trend.locator("table").textContent()).toContain("tasks 14 → 15");
});

test("trims long trajectories to the size limit, and shows where", async () => {
  const page = await open(
    sampleRun({ tasks: 6, arms: ["a", "b"], calls: 60, resultLength: 20_000 }),
  );
  expect(await page.getByLabel("Tasks", { exact: true }).textContent()).toMatch(
    /\d+ trials were trimmed/,
  );
  await page.locator(".grid tbody button").first().click();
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
