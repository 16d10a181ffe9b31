/** The watcher of secret fields, with a real Chromium. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { readTypedSecrets } from "../../src/harbor/output/trial-logs.js";
import { BUILD } from "../support/cli.js";
import { serve } from "../support/http.js";
import { scratch, testEnv } from "../support/scratch.js";

const PAGES: Record<string, string> = {
  "/start": '<input type="password" value="was-there">',
  "/login": `<form action="/pay"><input id="q"><input id="field3" type="password"></form>
    <button onclick="field3.type = 'text'">Show</button>`,
  "/pay": `<input id="code" autocomplete="one-time-code"><input id="set" type="password"><p></p>
    <iframe></iframe><script>
      document.querySelector("p").attachShadow({ mode: "open" }).innerHTML = '<input id="deep" type="password">';
      document.querySelector("iframe").src = "http://localhost:" + location.port + "/card";
    </script>`,
  "/card": '<input id="n" autocomplete="cc-number"><label>CVC <input id="c"></label>',
};

it("logs what goes into secret fields in any page, frame or tab, and nothing else", async () => {
  const site = await serve(({ url }) => ({
    headers: { "content-type": "text/html" },
    body: PAGES[url.pathname] ?? "",
  }));
  onTestFinished(site.close);
  const profile = scratch();
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.BENCH_CHROMIUM,
    args: ["--remote-debugging-port=0", "--site-per-process"],
    env: testEnv(),
  });
  onTestFinished(() => browser.close());
  const [port, path] = readFileSync(`${profile}/DevToolsActivePort`, "utf8").split("\n");
  const sockets: Socket[] = [];
  const relay = createServer((socket) => {
    const inner = connect(Number(port), "127.0.0.1");
    for (const one of [socket, inner]) one.on("error", () => socket.destroy());
    socket
      .on("close", () => inner.destroy())
      .pipe(inner)
      .pipe(socket);
    sockets.push(socket);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  const cdp_ws_url = `ws://127.0.0.1:${(relay.address() as AddressInfo).port}${path}`;
  const root = scratch({ "harbor/kernel/connection.json": JSON.stringify({ cdp_ws_url }) });
  const dirs = [`${root}/logs/agent`];
  const logged = () => expect.poll(() => readTypedSecrets(dirs), { timeout: 20_000 });

  const page = browser.pages()[0];
  await page.goto(`${site.url}/start`);
  const watcher = execa(process.execPath, [`${BUILD}/programs/watch-browser.cjs`, "100"], {
    env: testEnv({ BENCH_ROOT: root }),
    extendEnv: false,
  });
  await logged().toEqual(["was-there"]);

  await page.goto(`${site.url}/login`);
  await page.fill("#q", "lamps");
  await page.getByText("Show").click();
  await page.locator("#field3").pressSequentially("swordfish");
  await page.goto(`${site.url}/pay`);
  await page.fill("#code", "493817");
  await page.fill("#deep", "in-shadow");
  await page.evaluate('document.querySelector("#set").value = "by-script"');
  await page.frameLocator("iframe").locator("#n").fill("4242424242424242");
  await page.frameLocator("iframe").locator("#c").fill("737");
  const tab = await browser.newPage();
  await tab.goto(`${site.url}/login`);
  await tab.fill("#field3", "in-new-tab");
  const typed = [
    "swordfish",
    "493817",
    "in-shadow",
    "by-script",
    "4242424242424242",
    "737",
    "in-new-tab",
  ];
  await logged().toEqual(expect.arrayContaining(typed));
  expect(readTypedSecrets(dirs)).toHaveLength(typed.length + 1);
  expect(await page.evaluate("typeof benchTypedSecret")).toBe("undefined");

  for (const socket of sockets) socket.destroy();
  await tab.fill("#field3", "after-a-break");
  await logged().toContain("after-a-break");

  await browser.close();
  expect((await watcher).exitCode).toBe(0);
  expect(readFileSync(`${dirs[0]}/page-tools.jsonl`, "utf8").match(/broke/g)).toHaveLength(1);
});
