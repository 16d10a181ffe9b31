/** The viewer in real Chromium. A test file shares one browser. */
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { buildReport } from "../../src/analysis/compare/model.js";
import type { Run } from "../../src/records/run.js";
import { MAX_HTML_BYTES, renderHtml, type HtmlOptions } from "../../src/report/html/index.js";
import { scratch, testEnv } from "./scratch.js";

let browser: Browser;
/** Any console message, error or request for something other than the page's own fails the test. */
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

export function open(run: Run, { dir = scratch(), hash, width, ...options }: Opening = {}) {
  const html = renderHtml(run, buildReport(run), { ...options, dir });
  expect(Buffer.byteLength(html)).toBeLessThanOrEqual(MAX_HTML_BYTES);
  return openHtml(html, { dir, hash, width });
}

export function openHtml(html: string, { dir = scratch(), hash = "", width }: Opening = {}) {
  writeFileSync(`${dir}/report.html`, html);
  return openUrl(pathToFileURL(`${dir}/report.html`).href + hash, width);
}

/** A file is opened with no network at all. */
export async function openUrl(url: string, width = 1280) {
  const isFile = url.startsWith("file:");
  const own = isFile ? url.split("#")[0] : new URL(url).origin;
  const page = await browser.newPage({ offline: isFile, viewport: { width, height: 800 } });
  page.setDefaultTimeout(20_000);
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(own) || faults.push(request.url()));
  await page.goto(url);
  await drawn(page);
  return page;
}

export const drawn = (page: Page) =>
  page.waitForFunction(
    () => document.querySelector("main") && !document.querySelector(".chart:empty"),
  );
export const tasksListed = (page: Page) => page.locator(".grid tbody a").allTextContents();
/** A section, a menu or a table, by its whole name. */
export const named = (page: Page, label: string) => page.getByLabel(label, { exact: true });
/** The text of each row of a table, with a space between its cells. */
export const rowsOf = async (page: Page, table: string) =>
  (await named(page, table).locator("tbody tr").allInnerTexts()).map(oneLine);
/** Each arm's heading in the open task, such as `a ✓ Succeeded`. */
export const armsShown = async (page: Page) =>
  (await page.locator(".columns article > header").allInnerTexts()).map(oneLine);
export const windowsOpen = (page: Page) => page.locator("dialog > header h2").allTextContents();

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();
