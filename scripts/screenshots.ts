/**
 * Writes the pictures in docs/images, from the report of a demo run:
 * `node dist/bench.js run demo && npx tsx scripts/screenshots.ts runs/<id>/report.html`.
 */
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium, type Locator, type Page } from "playwright-core";
import { ensureChromium } from "../src/environments/browsers/chromium/install.js";
import { childEnv } from "../src/util/process.js";

const WIDTH = 1200;
const MAX_BYTES = 250_000;

const [report] = process.argv.slice(2);
if (!report) throw new Error("Name the report.html of a demo run.");

/** From the top of the window to a little below `last`. */
async function save(page: Page, name: string, last: Locator, margin: number): Promise<void> {
  await last.waitFor();
  await page.waitForFunction(
    () =>
      !document.querySelector(".chart:empty") && [...document.images].every((one) => one.complete),
  );
  const { y, height } = (await last.boundingBox())!;
  const png = await page.screenshot({
    clip: { x: 0, y: 0, width: WIDTH, height: y + height + margin },
  });
  if (png.length > MAX_BYTES) throw new Error(`${name} would take ${png.length} bytes.`);
  writeFileSync(new URL(`../docs/images/${name}`, import.meta.url), png);
}

const executablePath = await ensureChromium({ env: process.env, log: console, cwd: "." });
const env = childEnv(process.env, ["FONTCONFIG_FILE"]);
const browser = await chromium.launch({ executablePath, env });
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 1800 } });
  await page.goto(pathToFileURL(report).href);
  await save(page, "report.png", page.locator(".pair"), 6);
  await page.getByRole("link", { name: "second-page-mug" }).first().click();
  // The task's window alone, without the page behind it.
  await page.addStyleTag({
    content: "dialog { width: 100vw; height: 100vh; border: 0; border-radius: 0 }",
  });
  await save(page, "filmstrip.png", page.locator(".film").first().locator("li").nth(2), 0);
} finally {
  await browser.close();
}
