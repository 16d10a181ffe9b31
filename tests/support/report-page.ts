/** The HTML report in real Chromium. */
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { buildReport } from "../../src/analysis/compare/model.js";
import type { Run } from "../../src/records/run.js";
import { MAX_HTML_BYTES, renderHtml, type HtmlOptions } from "../../src/report/html/index.js";
import { scratch, testEnv } from "./scratch.js";

let browser: Browser;
/** Any console message, error or request for something other than the file fails the test. */
export const faults: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.BENCH_CHROMIUM, env: testEnv() });
});
afterAll(() => browser.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});

interface Opening extends HtmlOptions {
  hash?: string;
  width?: number;
}

export function open(run: Run, { dir = scratch(), ...options }: Opening = {}) {
  const html = renderHtml(run, buildReport(run), { ...options, dir });
  expect(Buffer.byteLength(html)).toBeLessThanOrEqual(MAX_HTML_BYTES);
  return openHtml(html, { ...options, dir });
}

export async function openHtml(
  html: string,
  { dir = scratch(), hash = "", width = 1280 }: Opening = {},
) {
  writeFileSync(`${dir}/report.html`, html);
  const url = pathToFileURL(`${dir}/report.html`).href;
  const page = await browser.newPage({ offline: true, viewport: { width, height: 800 } });
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(url + hash);
  await drawn(page);
  return page;
}

export const drawn = (page: Page) =>
  page.locator(".chart:empty:visible").first().waitFor({ state: "detached" });
export const tasksListed = (page: Page) => page.locator(".grid tbody a").allTextContents();
export const menu = (page: Page, label: string) => page.getByLabel(label, { exact: true });
/** Each arm's heading in the open task, such as `a ✓ Succeeded`. */
export const armsShown = async (page: Page) =>
  (await page.locator("dialog article > header").allInnerTexts()).map((text) =>
    text.replaceAll("\n", " "),
  );
