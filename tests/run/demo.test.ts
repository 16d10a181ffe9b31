/** Real Harbor, Chromium and Playwright MCP, on the one demo task where the arms part. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, it } from "vitest";
import { bench } from "../support/cli.js";
import { runIdIn, runIn } from "../support/project.js";
import { openHtml } from "../support/report-page.js";
import { scratch, testEnv } from "../support/scratch.js";

const cwd = scratch();
let result, manifest;

beforeAll(async () => {
  result = await bench(["run", "demo", "--tasks", "second-page-mug"], { cwd });
  manifest = JSON.parse(readFileSync(join(cwd, `jobs/run-${runIdIn(cwd)}.json`), "utf8"));
});

it("scores what happened on the site: only the wide window reaches the second page", () => {
  expect(result.exitCode, result.stderr).toBe(0);
  const run = runIn(cwd);
  const carts = run.trials.map(({ arm, record }) => [
    arm,
    record.score,
    run.detail(record.id).notes["cart.json"].cart,
  ]);
  expect(carts).toEqual([
    ["demo-wide", 1, { "Tin Camp Mug": 1 }],
    ["demo-narrow", 0, { "Clay Mug": 1 }],
  ]);
  for (const { record } of run.trials)
    expect(record.calls.byTool.browser_click.calls).toBeGreaterThan(0);
});

it("reports the tools that were never called, and what their definitions take", () => {
  const path = join(cwd, `runs/${runIdIn(cwd)}/report.json`);
  const [{ unusedTools, toolTokens }] = JSON.parse(readFileSync(path, "utf8")).arms;
  expect(unusedTools).toContain("browser_drag");
  expect(unusedTools).not.toContain("browser_click");
  expect(toolTokens.definitions).toBeGreaterThan(toolTokens.unused);
});

it("prints plain progress and a summary, and ends with the page's path", () => {
  expect(result.stderr).toMatch(/\[[12]\/2\] second-page-mug \(demo-narrow, attempt 1\): failed/);
  expect(result.stdout).toMatch(/demo-wide +1\/1[^]*scripted[^]*Failures\n +second-page-mug/);
  expect(existsSync(/(\S+report\.html)$/.exec(result.stderr)[1])).toBe(true);
});

it("shows why in one click, with pictures that travel in the page", async () => {
  const page = await openHtml(readFileSync(`${cwd}/runs/${manifest.id}/report.html`, "utf8"));
  await page.getByRole("link", { name: "second-page-mug" }).first().click();
  expect(await page.locator(".reason dd").first().textContent()).toContain("Tin Camp Mug");
  const widths = (arm) =>
    page
      .locator(`article[aria-label=${arm}] img`)
      .evaluateAll((all) => [...new Set(all.map((image) => image.naturalWidth))]);
  await expect.poll(() => widths("demo-wide")).toEqual([1280]);
  await expect.poll(() => widths("demo-narrow")).toEqual([600]);
});

it("leaves one job directory per arm, which gives the same report as the records", async () => {
  const folders = readdirSync(join(cwd, "jobs"), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  expect(folders).toHaveLength(2);
  expect(readdirSync(join(cwd, "runs", manifest.id))).not.toContain("tasks");
  expect(manifest.arms[1]).toMatchObject({
    exitStatus: 0,
    tasks: [{ browser: { viewport: { width: 600 } } }],
  });
  const json = async (...args) =>
    JSON.parse((await bench(["report", ...args, "--format", "json"], { cwd })).stdout);
  const bare = await json(
    ...manifest.arms.flatMap(({ name, jobDir }) => ["--arm", `${name}=${jobDir}`]),
  );
  expect(bare.arms).toEqual((await json(manifest.id)).arms);
});

it("writes job directories that Harbor's viewer reads", async () => {
  const script = `
import sys, pathlib
from harbor.viewer.scanner import JobScanner
jobs = JobScanner(pathlib.Path(sys.argv[1]))
print([(jobs.get_job_config(job).job_name == job, jobs.get_job_result(job).stats.n_completed_trials) for job in jobs.list_jobs()])`;
  const env = testEnv();
  const { stdout } = await execa(
    env.BENCH_PYTHON,
    ["-c", script, dirname(manifest.arms[0].jobDir)],
    { env, extendEnv: false },
  );
  expect(stdout).toBe("[(True, 1), (True, 1)]");
});
