import { execa } from "execa";
import { type BrowserContext, chromium } from "playwright-core";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { BUILD } from "../support/cli.js";
import { serve } from "../support/http.js";
import { scratch, testEnv } from "../support/scratch.js";

let browser: BrowserContext;
let site: Awaited<ReturnType<typeof serve>>;
let cdpUrl: string;

beforeAll(async () => {
  site = await serve(({ url }, response) => {
    if (url.pathname === "/down") return void response.destroy();
    if (url.pathname === "/blocked") return { status: 403, body: "" };
    if (url.pathname === "/notice") {
      const body =
        "<script>alert(); confirm(); setTimeout(() => (alert(), document.title = 'Read'), 1000)</script>";
      return { headers: { "content-type": "text/html" }, body };
    }
    if (url.pathname === "/late.js") {
      return void setTimeout(() => response.end("document.title = 'Loaded'"), 400);
    }
    const body = "<title>Loading</title><script src=/late.js></script>";
    return { headers: { "content-type": "text/html" }, body };
  });
  const profile = scratch();
  browser = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.BENCH_CHROMIUM,
    args: ["--remote-debugging-port=0"],
    env: testEnv(),
  });
  const [port, path] = readFileSync(`${profile}/DevToolsActivePort`, "utf8").split("\n");
  cdpUrl = `ws://127.0.0.1:${port}${path}`;
});
afterAll(() => Promise.all([browser.close(), site.close()]));

function run(program: string, arg: string, cdp_ws_url = cdpUrl) {
  const root = scratch({
    "harbor/kernel/connection.json": JSON.stringify({ cdp_ws_url }),
    "opt/bench/task/mcp-servers.json": "[]",
  });
  const env = testEnv({ BENCH_ROOT: root });
  const args = [`${BUILD}/programs/${program}.cjs`, arg];
  return execa(process.execPath, args, { env, extendEnv: false, reject: false });
}

const open = (url: string, cdp?: string) => run("open-start-url", url, cdp);

it("loads the page in the one existing tab", async () => {
  expect((await open(`${site.url}/shop?q=a&b`)).exitCode).toBe(0);
  expect(await browser.pages()[0].title()).toBe("Loaded");
  expect(browser.pages().map((page) => page.url())).toEqual([`${site.url}/shop?q=a&b`]);
});

it("leaves a site's refusal for the agent to meet", async () => {
  expect((await open(`${site.url}/blocked`)).exitCode).toBe(0);
});

it("fails when the site never answers", async () => {
  const { exitCode, stderr } = await open(`${site.url}/down`);
  expect(exitCode).toBe(1);
  expect(stderr).toContain(`Cannot open ${site.url}/down: net::ERR_`);
});

it("does not print the browser's address when it cannot connect", async () => {
  for (const url of [`${site.url.replace("http", "ws")}/?jwt=hidden`, "nonsense?jwt=hidden"]) {
    const { stderr } = await open(site.url, url);
    expect(stderr).toContain("Cannot connect to the browser");
    expect(stderr).not.toContain("hidden");
  }
});

it("closes the dialogs that the page opens before the agent has begun", async () => {
  // Without a listener, Playwright would close them itself.
  browser.on("dialog", () => {});
  const watcher = run("watch-browser", "30");
  onTestFinished(() => void watcher.kill());
  await open(`${site.url}/notice`);
  await expect.poll(() => browser.pages()[0].title(), { timeout: 20_000 }).toBe("Read");
});
