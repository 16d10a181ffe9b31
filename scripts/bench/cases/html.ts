/** How long the HTML report of a full ClawBench-sized run takes to open. */
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";
import { ensureChromium } from "../../../src/environments/browsers/chromium/install.js";
import { renderHtml } from "../../../src/report/html/index.js";
import { table } from "../../../src/report/markdown.js";
import { median } from "../../../src/stats/summary.js";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { callsOf } from "../../../src/formats/calls.js";
import type { Picture } from "../../../src/records/attachments.js";
import type { Run } from "../../../src/records/run.js";
import { MIB } from "../../../src/util/files.js";
import { childEnv } from "../../../src/util/process.js";
import { sampleRun } from "../../../tests/support/sample-run.js";

const REPEATS = 5;

async function drawn(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      document.querySelector("main") &&
      !document.querySelector(".chart:empty") &&
      [...document.images].every((image) => image.complete),
  );
}

/** A page full of text, photographed as the harness does it. */
async function screenshot(browser: Browser): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.setContent(`<p>${"Heron Desk Lamp, $24.00, 4.5 stars, in stock. ".repeat(40)}</p>`);
  const data = await page.screenshot({ type: "jpeg", quality: 50 });
  await page.close();
  return data;
}

/** A shared picture after every call, each under a name of its own. */
function withPictures(run: Run, data: Buffer, dir: string): Run {
  const pictures = (id: string): Picture[] =>
    callsOf(run.detail(id) ?? { calls: [] }).map(({ step }) => {
      const file = `${createHash("sha256").update(`${id} ${step}`).digest("hex").slice(0, 24)}.jpg`;
      const read = (): ReturnType<Picture["read"]> => ({ data, width: 1280, height: 720 });
      const path = join(dir, "attachments", file);
      return { step, file, shared: true, path, bytes: data.length, read };
    });
  return { ...run, pictures };
}

async function timeOpening(browser: Browser, path: string): Promise<[string, string]> {
  const [report, task]: [number[], number[]] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat += 1) {
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(pathToFileURL(path).href);
    await drawn(page);
    const opened = performance.now();
    await page.locator(".grid tbody a").first().dispatchEvent("click");
    await page.locator("dialog article").first().waitFor({ state: "attached" });
    await drawn(page);
    report.push(opened - start);
    task.push(performance.now() - opened);
    await page.close();
  }
  const shown = (times: number[]): string => `${((median(times) ?? NaN) / 1000).toFixed(2)} s`;
  return [shown(report), shown(task)];
}

export default async function (): Promise<string> {
  const executablePath = await ensureChromium({ env: process.env, log: console, cwd: "." });
  const browser = await chromium.launch({ executablePath, env: childEnv(process.env) });
  const dir = mkdtempSync(join(tmpdir(), "bench-html-"));
  try {
    const picture = await screenshot(browser);
    const rows: string[][] = [];
    for (const [name, tasks, target] of [
      ["1 task (baseline)", 1, ""],
      ["129 tasks", 129, "under 2 s"],
    ] as const) {
      const run = sampleRun({ tasks, arms: ["a", "b", "c"], calls: 40, resultLength: 4000 });
      const html = renderHtml(withPictures(run, picture, dir), buildReport(run), { dir });
      const path = join(dir, `${tasks}.html`);
      writeFileSync(path, html);
      const [report, task] = await timeOpening(browser, path);
      rows.push([name, `${(Buffer.byteLength(html) / MIB).toFixed(1)} MiB`, report, target, task]);
    }
    return [
      "## Opening the HTML report",
      "Three arms, with about 40 tool calls a trial, 4,000 characters a result and a shared " +
        `picture of ${Math.round(picture.length / 1000)} kB after each call. From navigation until every plot is drawn, in headless Chromium; the median of ${REPEATS}.`,
      table({ head: ["Run", "File", "Opens in", "Target", "A task opens in"], rows }),
    ].join("\n\n");
  } finally {
    await browser.close();
    rmSync(dir, { recursive: true });
  }
}
