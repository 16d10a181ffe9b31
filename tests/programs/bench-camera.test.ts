/** The camera behind the call log, with a real Chromium. */
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { type BrowserContext, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { readCalls, readJsonLines } from "../../src/formats/logs.js";
import {
  MAX_PICTURE_BYTES_PER_TRIAL,
  pictureName,
  readPicture,
} from "../../src/formats/pictures.js";
import { PictureFolder } from "../../src/programs/lib/picture-folder.js";
import { BUILD } from "../support/cli.js";
import { serve } from "../support/http.js";
import { aJpeg } from "../support/pictures.js";
import { scratch, testEnv } from "../support/scratch.js";

let browser: BrowserContext;
let cdpUrl: string;

beforeAll(async () => {
  const profile = scratch();
  browser = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.BENCH_CHROMIUM,
    args: ["--remote-debugging-port=0"],
    viewport: { width: 400, height: 300 },
    env: testEnv(),
  });
  const [port, path] = readFileSync(`${profile}/DevToolsActivePort`, "utf8").split("\n");
  cdpUrl = `ws://127.0.0.1:${port}${path}`;
});
afterAll(() => browser.close());

const SERVER = `while read -r _; do echo '{"jsonrpc":"2.0","id":1,"result":{}}'; done`;

function task(cdp_ws_url = cdpUrl) {
  const root = scratch({
    "harbor/kernel/connection.json": JSON.stringify({ cdp_ws_url }),
    "bin/bench-camera": `#!/bin/sh\nexec '${process.execPath}' '${BUILD}/programs/bench-camera.cjs' "$@"\n`,
  });
  const env = testEnv({ BENCH_ROOT: root, PATH: join(root, "bin") + delimiter + process.env.PATH });
  const options = { env, extendEnv: false };
  const log = (folder) => readJsonLines(join(root, `logs/${folder}/screenshots/index.jsonl`));
  const start = () => {
    const argv = [`${BUILD}/programs/mcp-call-log.cjs`, "--screenshots", "--", "sh", "-c", SERVER];
    const server = execa(process.execPath, argv, options);
    const call = () => {
      server.stdin.write('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"t"}}\n');
      return once(server.stdout, "data");
    };
    return { call, end: () => (server.stdin.end(), server) };
  };
  return { root, log, start, end: (seconds) => execa("bench-camera", ["end", seconds], options) };
}

/** The strongest channel of the picture's middle, as a browser decodes it. */
async function colourOf(dir, { file }) {
  const source = `data:image/jpeg;base64,${readPicture(dir, file).data.toString("base64")}`;
  const rgb = await browser.pages()[0].evaluate(async (source) => {
    const canvas = new OffscreenCanvas(9, 9).getContext("2d");
    canvas.drawImage(await createImageBitmap(await (await fetch(source)).blob()), 0, 0, 9, 9);
    return [...canvas.getImageData(2, 2, 1, 1).data.slice(0, 3)];
  }, source);
  return ["red", "green", "blue"][rgb.indexOf(Math.max(...rgb))];
}

const paint = (page, colour) =>
  page.setContent(`<title>${colour}</title><body style="background:${colour}">`);

it("shows the tab in front after each call and at the end, and no page notices", async () => {
  const { root, log, start, end } = task();
  const { call, end: stop } = start();
  const taken = (count) => expect.poll(() => log("agent").length, { timeout: 30_000 }).toBe(count);
  await paint(browser.pages()[0], "red");
  await call();
  await taken(1);

  await paint(await browser.newPage(), "green");
  for (const page of browser.pages()) {
    await page.evaluate(() => {
      window.events = [];
      for (const name of ["focus", "blur", "resize", "visibilitychange"]) {
        addEventListener(name, () => window.events.push(name), true);
      }
    });
  }
  await call();
  // The agent ends before its last picture has been taken.
  await stop();
  await taken(2);
  await end("30");

  const ids = readCalls(join(root, "logs/agent")).map(({ id }) => id);
  expect(log("agent").map(({ call }) => call)).toEqual(ids);
  const colours = (folder) =>
    Promise.all(
      log(folder).map((line) => colourOf(join(root, `logs/${folder}/screenshots`), line)),
    );
  expect([...(await colours("agent")), ...(await colours("verifier"))]).toEqual([
    "red",
    "green",
    "green",
  ]);
  expect(await Promise.all(browser.pages().map((page) => page.evaluate("events")))).toEqual([
    [],
    [],
  ]);
});

it("answers calls, ends, and gives up the last picture, while the browser never answers", async () => {
  const silent = await serve(() => {});
  const { log, start, end } = task(silent.url.replace("http", "ws"));
  const { call, end: stop } = start();
  for (let calls = 0; calls < 5; calls++) await call();
  expect((await stop()).exitCode).toBe(0);
  await end("0.2");
  expect(log("verifier")).toEqual([{ call: null, error: expect.stringContaining("timeout") }]);
  await silent.close();
  await expect.poll(() => log("agent").length, { timeout: 30_000 }).toBe(5);
});

it("keeps its folder under the cap, with the latest picture whole", () => {
  const dir = scratch();
  const folder = new PictureFolder(dir);
  const pictures = ["a", "b", "c", "d"].map((label) =>
    aJpeg(label, MAX_PICTURE_BYTES_PER_TRIAL * 0.6),
  );
  for (const picture of pictures) folder.add("call", picture);
  const whole = readdirSync(dir).filter((name) => statSync(join(dir, name)).size > 1000);
  expect(whole).toEqual([pictureName(pictures[3])]);
});
