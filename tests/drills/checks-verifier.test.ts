/** The in-task programs behind `expect` and `serve`, against a real Chromium. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { type BrowserContext, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { BUILD } from "../support/cli.js";
import { serve } from "../support/http.js";
import { scratch, testEnv, writeFiles } from "../support/scratch.js";

const PAGE = `<!doctype html><p>1 item</p><p hidden>Sold out</p><button>Add</button>
<a target="_blank" href="/help">Help</a><div id="host"></div><iframe srcdoc="Framed"></iframe>
<script>host.attachShadow({ mode: "open" }).innerHTML = "<style>b{}</style><b>Shaded</b>"; cart = ["mug"]</script>`;

let browser: BrowserContext, page: Page, cdpUrl: string;
let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  site = await serve(() => ({ headers: { "content-type": "text/html" }, body: PAGE }));
  const profile = scratch();
  browser = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.BENCH_CHROMIUM,
    args: ["--remote-debugging-port=0"],
    env: testEnv(),
  });
  const [port, path] = readFileSync(`${profile}/DevToolsActivePort`, "utf8").split("\n");
  cdpUrl = `ws://127.0.0.1:${port}${path}`;
});
beforeEach(async () => {
  const old = browser.pages();
  page = await browser.newPage();
  await Promise.all([page.goto(`${site.url}/cart`), ...old.map((one) => one.close())]);
});
afterAll(() => Promise.all([browser.close(), site.close()]));

const task = (files = {}, cdp_ws_url = cdpUrl) =>
  scratch({
    "harbor/kernel/connection.json": JSON.stringify({ cdp_ws_url }),
    "opt/bench/task/site/index.html": "Home",
    ...files,
  });

/** In a process group of its own, which ends with the test, as a trial's does. */
function run(root: string, name: string, ...args: string[]) {
  const options = {
    env: testEnv({ BENCH_ROOT: root }),
    extendEnv: false,
    reject: false,
    detached: true,
  };
  const child = execa(process.execPath, [`${BUILD}/programs/${name}.cjs`, ...args], options);
  onTestFinished(() => {
    try {
      process.kill(-child.pid!, "SIGKILL");
    } catch {
      // It left nothing running.
    }
  });
  return child;
}

const read = (path: string) =>
  existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;

async function verify(checks: object, root = task(), score = "checked") {
  writeFiles(root, { "tests/expect.json": JSON.stringify({ expect: checks, score }) });
  await run(root, "finalize-verifier");
  const [rewards, results, unchecked] = ["reward", "checks", "unchecked"].map((name) =>
    read(`${root}/logs/verifier/${name}.json`),
  );
  return { rewards, results, unchecked, oks: results?.map(({ ok }) => ok) };
}

const claim = (evidence: string, outcome = "success", answer?: string) => ({
  "logs/agent/finalize.json": JSON.stringify({ evidence, reasoning: "Red Mug", answer, outcome }),
});
const said = (...steps: object[]) => ({
  "logs/agent/trajectory.json": JSON.stringify({
    steps: steps.map((step) => ({ source: "agent", ...step })),
  }),
});

it.each([
  ["the evidence", claim("A red mug."), 1],
  [
    "the evidence, before the last message",
    { ...claim("A pan."), ...said({ message: "Red Mug" }) },
    0,
  ],
  ["the answer, before the evidence", claim("Red Mug, Green Mug", "success", "Green Mug"), 0],
  ["a right answer", claim("Three mugs.", "success", "Red Mug"), 1],
  ["a reported failure", claim("A red mug.", "failed"), 0],
  ["the last message", said({ message: [{ type: "text", text: "Red Mug" }] }, { message: "" }), 1],
  ["no earlier message", said({ message: "Red Mug" }, { message: "A pan." }), 0],
  ["no remark on the way", said({ message: "Red Mug?" }, { message: "", tool_calls: [{}] }), 0],
  ["no prompt", said({ source: "user", message: "Red Mug" }), 0],
])("goes by %s", async (_name, files, checked) => {
  const { rewards } = await verify({ answer: ["Red Mug"] }, task(files));
  expect(rewards).toMatchObject({ checked, reward: checked });
});

it("fails an answer that lists everything", async () => {
  const checks = { answer: ["4"], answer_not: ["3", "5"] };
  expect((await verify(checks, task(claim("3 or 4")))).oks).toEqual([true, false, true]);
});

it("gives no score for a doubt, unless another check fails", async () => {
  const root = () => task(claim("On 03/04/2027"));
  const { rewards, unchecked } = await verify({ answer: ["March 4, 2027"] }, root());
  expect(rewards.checked).toBeUndefined();
  expect(unchecked).toEqual({ status: "ungraded", reason: expect.stringContaining("03/04/2027") });
  expect((await verify({ answer: ["March 4, 2027", "Oslo"] }, root())).rewards.checked).toBe(0);
});

it("wants both the claim and the checks, where the reward is the claim", async () => {
  const rewardsOf = async (files: object) =>
    (await verify({ answer: ["Red Mug"] }, task(files), "claimed")).rewards;
  expect(await rewardsOf(claim("A pan."))).toMatchObject({ reward: 1, checked: 0 });
  expect(await rewardsOf(said({ message: "Red Mug" }))).toMatchObject({ reward: 0, checked: 0 });
});

it("waits for text that comes late", async () => {
  await page.evaluate("setTimeout(() => document.body.append('Sent'), 2500)");
  expect((await verify({ page: ["Sent"] })).oks).toEqual([true]);
});

it("reads the text that shows, in frames and shadow trees too", async () => {
  const { oks, results } = await verify({
    page: ["1 item", "Framed", "Shaded", "Sold out", "b{}"],
  });
  expect(oks).toEqual([true, true, true, false, false]);
  expect(results[3]).toMatchObject({
    wanted: '"Sold out"',
    saw: expect.stringMatching(/^"1 item\s+Add/),
  });
});

it("fails a script that is false, throws or never ends", async () => {
  const scripts = {
    "const [first] = cart; first === 'mug'": [true, "true"],
    "(await fetch('/')).ok": [true, "true"],
    "fetch('/').then((reply) => reply.status === 404)": [false, "false"],
    "() => cart.length === 2": [false, "false"],
    "document.querySelectorAll('table')": [false, "a list of 0"],
    "order.id": [false, "ReferenceError: order is not defined"],
    "for (;;);": [false, "no result in 10 s"],
    "document.querySelector('button')": [true, "[object HTMLButtonElement]"],
  };
  const { results, rewards } = await verify({ page_script: Object.keys(scripts) });
  expect(results.map(({ ok, saw }) => [ok, saw])).toEqual(Object.values(scripts));
  expect(results.filter(({ threw }) => threw).map(({ wanted }) => wanted)).toEqual([
    "order.id",
    "for (;;);",
  ]);
  expect(rewards.checked).toBe(0);
});

const usageIn = (root: string) => read(`${root}/opt/bench/task/tab-usage.json`);
const until = (holds: () => unknown) => expect.poll(holds, { timeout: 60_000 }).toBeTruthy();

async function watched() {
  const root = task();
  writeFiles(root, { "opt/bench/task/watch-tabs": "" });
  void run(root, "watch-browser", "600");
  await until(() => usageIn(root));
  return root;
}

async function finalize(root: string) {
  writeFiles(root, claim("Done."));
  await until(() => usageIn(root).finalized);
}

it("keeps to the agent's tab while another changes its own address, in the picture too", async () => {
  const root = await watched();
  const [help] = await Promise.all([browser.waitForEvent("page"), page.click("a")]);
  await until(() => usageIn(root).tabs.at(-1).url.endsWith("/help"));
  await help.evaluate("document.body.innerHTML = ''");
  await page.click("button");
  await until(() => usageIn(root).tabs.at(-1).url.endsWith("/cart"));
  await run(root, "bench-camera", "end", "30");
  const [picture] = readdirSync(`${root}/logs/verifier/screenshots`).filter((name) =>
    /jpe?g$/.test(name),
  );
  const source = `data:image/jpeg;base64,${readFileSync(`${root}/logs/verifier/screenshots/${picture}`, "base64")}`;
  const isBlank = await help.evaluate(`(async () => {
    const image = await createImageBitmap(await (await fetch("${source}")).blob());
    const canvas = new OffscreenCanvas(200, 200).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, 200, 200).data.every((value) => value > 240);
  })()`);
  expect(isBlank).toBe(false);
  await help.evaluate("history.replaceState(null, '', '#2'); setTimeout(() => (location = '?3'))");
  await until(() => usageIn(root).tabs[0].url.endsWith("?3"));
  expect((await verify({ url_matches: ["/cart$"] }, root)).oks).toEqual([true]);
});

it("gives no score where only the opener of an untouched pop-up passes", async () => {
  const root = await watched();
  await Promise.all([browser.waitForEvent("page"), page.evaluate("void open('/help')")]);
  await until(() => usageIn(root).tabs.at(-1).url.endsWith("/help"));
  const { unchecked } = await verify({ url_matches: ["/cart$"] }, root);
  expect(unchecked).toEqual({ status: "ungraded", reason: expect.stringContaining("opened it") });
});

it("reads what a tab showed before its server closed it", async () => {
  const root = await watched();
  const own = await browser.browser()!.newContext();
  const tab = await own.newPage();
  await tab.goto(`${site.url}/own`);
  await tab.evaluate("document.body.append('Saved')");
  await finalize(root);
  await own.close();
  const checks = { url_matches: ["/own$"], page: ["Saved", "Sold out"] };
  expect((await verify(checks, root)).oks).toEqual([true, true, false]);
  const { unchecked } = await verify({ page_script: ["true"] }, root);
  expect(unchecked).toEqual({ status: "ungraded", reason: expect.stringContaining("was closed") });
  writeFiles(root, { "harbor/kernel/connection.json": `{ "cdp_ws_url": "${site.url}" }` });
  expect((await verify({ page: ["Saved"] }, root)).oks).toEqual([true]);
});

it("follows the agent to a new tab, back behind it, and to the tab that it selects", async () => {
  const root = await watched();
  const reaches = (path: string) =>
    expect
      .poll(() => read(`${root}/opt/bench/task/tab-usage.json`)?.tabs.at(-1).url, {
        timeout: 60_000,
      })
      .toBe(site.url + path);
  await reaches("/cart");
  const [help] = await Promise.all([browser.waitForEvent("page"), page.click("a")]);
  await reaches("/help");
  await page.goto(`${site.url}/next`);
  await reaches("/next");
  await help.click("button");
  await reaches("/help");
  const third = await browser.newPage();
  await third.goto(`${site.url}/third`);
  await reaches("/third");
  await help.bringToFront();
  await reaches("/help");
  await page.click("button");
  await reaches("/next");
  expect((await verify({ url_matches: ["/next$"] }, root)).oks).toEqual([true]);
});

it("reads a page that the agent left at one dialog after another", async () => {
  const root = await watched();
  page.on("dialog", () => {});
  await Promise.all([
    page.waitForEvent("dialog"),
    page.evaluate("setTimeout(() => (alert('Done'), confirm('Sure?')))"),
  ]);
  expect((await verify({ page: ["1 item"] }, root)).oks).toEqual([true]);
});

it("fails a wrong answer beside a dialog that nobody can close", async () => {
  await Promise.all([page.waitForEvent("dialog"), page.evaluate("setTimeout(alert)")]);
  const { rewards } = await verify(
    { answer: ["Red Mug"], page: ["1 item"] },
    task(claim("A pan.")),
  );
  expect(rewards.checked).toBe(0);
});

it("fails an agent that closed its tabs", async () => {
  await page.close();
  const { rewards, results } = await verify({
    url_matches: [".*"],
    page: ["a"],
    page_script: ["true"],
  });
  expect(rewards.checked).toBe(0);
  expect(results.map(({ ok, saw }) => [ok, saw])).toEqual(Array(3).fill([false, "no open tab"]));
});

it("gives no score without a browser", async () => {
  const lost = () => task(claim("Done."), `${site.url.replace("http", "ws")}/?jwt=hidden`);
  const { rewards, unchecked } = await verify({ page: ["1 item"] }, lost());
  expect(Object.keys(rewards).filter((name) => /reward|checked/.test(name))).toEqual([]);
  expect(unchecked.reason).toContain("Cannot connect to the browser");
  expect(unchecked.reason).not.toContain("hidden");
});

describe("a served site", () => {
  it("has a port of its own in each trial, and nothing outside its folder", async () => {
    const names = ["a", "b", "c"];
    const roots = names.map((name) => task({ "opt/bench/task/site/cart.html": name }));
    const starts = await Promise.all(roots.map((root) => run(root, "serve-site", "start")));
    const texts = starts.map(async ({ stdout }) => (await fetch(`${stdout}/cart`)).text());
    expect(await Promise.all(texts)).toEqual(names);
    expect((await fetch(`${starts[0].stdout}/..%2fsite.log`)).status).toBe(404);
  });

  it("serves pages as static hosts do", async () => {
    const names = ["a.html", "a/b.html", "c/index.html", "v1.2.html"];
    const root = task(
      Object.fromEntries(names.map((name) => [`opt/bench/task/site/${name}`, name])),
    );
    const { stdout } = await run(root, "serve-site", "start");
    const texts = ["/a?q", "/a/b", "/c", "/v1.2", "/", "/none"].map(async (path) =>
      (await fetch(stdout + path)).text(),
    );
    expect(await Promise.all(texts)).toEqual([...names, "Home", "Not found"]);
  });

  it("keeps a server that stops with its input, and checks its state by commands", async () => {
    const root = task({
      "tests/checks/rows.sh": "echo Looking; echo 2 rows; exit 1",
      "opt/bench/task/site/server.js": `process.stdin.on("end", process.exit).resume();
        setTimeout(() => require("http").createServer().listen(process.env.PORT), 200)`,
    });
    const { stdout } = await run(root, "serve-site", "start", "node server.js");
    const command = [
      "ls server.js && echo $PORT",
      'bash "$CHECKS/rows.sh"',
      "false",
      "nosuch",
      "if",
    ];
    const { results } = await verify({ command }, root);
    expect(results.map(({ ok, saw, threw }) => [ok, saw, threw])).toEqual([
      [true, new URL(stdout).port, undefined],
      [false, "2 rows", undefined],
      [false, "exit code 1 and no output", undefined],
      [false, expect.stringContaining("not found"), true],
      [false, expect.stringContaining("syntax error"), true],
    ]);
  });

  it("quotes a server that does not start", async () => {
    const { exitCode, stderr } = await run(
      task(),
      "serve-site",
      "start",
      `node -e 'fs.truncateSync("../site.log", 1e9)'; printf '\\nNo database'; exit 3`,
    );
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/exit code 3.*\nNo database/);
  });

  it("gives no score when its server died on the way", async () => {
    const root = task({
      ...claim("Red Mug"),
      "opt/bench/task/site/server.js": `require("http").createServer(() => { console.log("Out of memory"); process.exit(1) }).listen(process.env.PORT)`,
    });
    const { stdout } = await run(root, "serve-site", "start", "node server.js");
    await expect(fetch(stdout)).rejects.toThrow();
    const { rewards, unchecked } = await verify({ answer: ["Red Mug"] }, root);
    expect(rewards.reward).toBeUndefined();
    expect(unchecked.reason).toMatch(/stopped while the agent worked.*\nOut of memory/);
  });
});
