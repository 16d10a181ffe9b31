/** MiniWoB++ pages, served as in a trial, in a real Chromium. */
import { once } from "node:events";
import { cpSync } from "node:fs";
import type { AddressInfo } from "node:net";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { connectCdp } from "../../src/programs/lib/cdp.js";
import { PAGE_PATH } from "../../suites/miniwob/files.js";
import { ensurePages, sealPage } from "../../suites/miniwob/package.js";
import { episodeSite } from "../../suites/miniwob/programs/lib/server.js";
import { launchBrowser } from "./kernel-task.js";
import { REPO, scratch, testHost } from "./scratch.js";

export const SUITE = `${REPO}/suites/miniwob`;

/** Call it at the top of a test file. */
export function useMiniwob() {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  let pages: string;
  beforeAll(async () => {
    pages = await ensurePages(testHost(), SUITE);
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function newPage() {
    const context = await browser.page.context().browser()!.newContext();
    onTestFinished(() => context.close());
    return context.newPage();
  }

  /** Serves only the files that a task would be given. */
  async function serve(name: string, seed = 1) {
    const { html, assets } = sealPage(pages, SUITE, name, seed);
    const folder = scratch();
    for (const path of assets) cpSync(`${pages}/${path}`, `${folder}/${path}`, { recursive: true });
    const { episode, server, start } = episodeSite(html, folder);
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PAGE_PATH}`;
    async function openIn(page: Page) {
      await page.goto(url);
      const session = await page.context().newCDPSession(page);
      const { targetInfo } = await session.send("Target.getTargetInfo");
      await session.detach();
      const cdp = await connectCdp(browser.cdpUrl);
      onTestFinished(cdp.close);
      await start(cdp, targetInfo.targetId);
      return cdp;
    }
    return { episode, url, openIn };
  }

  async function open(name: string, seed = 1) {
    const [site, page] = await Promise.all([serve(name, seed), newPage()]);
    await site.openIn(page);
    return { ...site, page };
  }

  return { open, serve, newPage, pages: () => pages };
}

export function until(holds: () => boolean) {
  return vi.waitUntil(holds, { timeout: 30_000, interval: 10 });
}
