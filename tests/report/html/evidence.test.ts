import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { pictureName } from "../../../src/formats/pictures.js";
import type { TrialRecord } from "../../../src/formats/record.js";
import { findPictures } from "../../../src/records/attachments.js";
import { renderHtml } from "../../../src/report/html/index.js";
import { MIB } from "../../../src/util/files.js";
import { aCall, aDetail, aRecord, aRun, aTurn } from "../../support/builders.js";
import { aJpeg } from "../../support/pictures.js";
import { faults, open, openHtml } from "../../support/report-page.js";
import { scratch, writeFiles } from "../../support/scratch.js";

const FOLDER = "raw #1 100%";

/** Each trial has a call for each of its pictures but the last, which is of the end. */
function pictured(dir: string, shared: boolean, trials: [Partial<TrialRecord>, Buffer[]][]) {
  const records = trials.map(([fields, jpegs]) => {
    writeFiles(`${dir}/${FOLDER}`, Object.fromEntries(jpegs.map((one) => [pictureName(one), one])));
    const files = jpegs.map(pictureName);
    const calls = files
      .slice(0, -1)
      .map((picture, n) => aCall({ tool: "click", arguments: `{"step":${n}}`, picture }));
    const detail = fields.detail ?? aDetail();
    const steps = [...detail.calls, ...calls];
    return aRecord({ ...fields, detail: { ...detail, calls: steps, lastPicture: files.at(-1) } });
  });
  const run = aRun(records);
  const pictures = (id: string) =>
    findPictures(run.detail(id)!, () => [`${dir}/${FOLDER}`], shared);
  return { ...run, pictures };
}

/** Real JPEGs, told apart by their widths. */
async function photographs(...widths: number[]) {
  const page = await openHtml("<!doctype html>");
  const shots: Buffer[] = [];
  for (const width of widths) {
    shots.push(await page.screenshot({ type: "jpeg", clip: { x: 0, y: 0, width, height: 50 } }));
  }
  return shots;
}

/** Each frame of an arm, as its picture's width and the titles beside it. */
const frames = (page: Page, arm: string) =>
  page
    .locator(`article[aria-label="${arm}"] .film > li`)
    .evaluateAll((items) =>
      items.map((item) => [
        item.querySelector("img")?.naturalWidth,
        ...[...item.querySelectorAll("b")].map((title) => title.textContent),
      ]),
    );

test("a task opens on its reason, then each picture beside its calls, with prompts folded", async () => {
  const [one, two, three] = await photographs(101, 102, 103);
  const detail = aDetail({
    calls: [aTurn({ source: "system", message: "You are an agent." })],
    serverLogs: [{ server: "s", stderr: "Out of memory" }],
  });
  const checks = [{ check: "page", ok: false, wanted: "1 item", saw: "0 items" }];
  const run = pictured(scratch(), true, [
    [{ arm: "a" }, [one, two, two, three]],
    [{ arm: "b", score: 0, checks, detail }, [one, two]],
  ]);
  const html = renderHtml(run, buildReport(run));
  expect(html.split(two.toString("base64"))).toHaveLength(2);
  const page = await openHtml(html);
  await page.getByLabel("Why trials failed").getByRole("link").click();
  expect(await page.locator(".reason p").textContent()).toBe(buildReport(run).failures[0].reason);
  expect(await page.locator(".reason dd").allTextContents()).toEqual(["1 item", "0 items"]);
  await expect
    .poll(() => frames(page, "a"))
    .toEqual([
      [101, "1. click"],
      [102, "2. click", "3. click"],
      [103, "At the end"],
    ]);
  await page.getByText("Trajectory").click();
  expect(await page.getByText("System prompt").isVisible()).toBe(true);
  expect(await page.getByText("You are an agent.").isVisible()).toBe(false);
  expect(await page.getByText("Out of memory").count()).toBe(1);

  await page.locator(".shot").first().press("Enter");
  await page.locator(".viewer").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.reload();
  expect(await page.locator(".viewer h2").textContent()).toBe("a: picture 2 of 3");
  await page.keyboard.press("Escape");
  await expect.poll(() => page.locator("dialog h2").allTextContents()).toEqual(["task-1"]);
});

test("private pictures show beside the run, and do not travel with the file", async () => {
  const dir = scratch();
  const [secret] = await photographs(101);
  const run = pictured(dir, false, [[{}, [secret, secret]]]);
  const html = renderHtml(run, buildReport(run), { dir });
  expect(html).not.toContain(secret.toString("base64").slice(0, 40));
  expect(html).not.toContain(dir);
  const here = await openHtml(html, { dir, hash: "#task=task-1" });
  await expect.poll(() => frames(here, "base")).toEqual([[101, "1. click", "At the end"]]);
  const elsewhere = await openHtml(html, { hash: "#task=task-1" });
  await elsewhere.getByText("stayed on the machine that ran the trial").waitFor();
  expect(await frames(elsewhere, "base")).toEqual([[undefined, "1. click", "At the end"]]);
  expect(faults.splice(0).filter((fault) => !/\.jpg$|ERR_FILE_NOT_FOUND/.test(fault))).toEqual([]);
});

test("past the cap, the ends of failures and of their counterparts are kept, and the file says so", () => {
  const names = ["calm", "won-1", "won-2", "lost-1", "lost-2"];
  const jpegs = names.map((name) => aJpeg(name, Math.round(1.9 * MIB)));
  const [calm, won1, won2, lost1, lost2] = jpegs;
  const run = pictured(scratch(), true, [
    [{ arm: "a", task: "calm" }, [calm]],
    [{ arm: "b", task: "calm" }, [calm]],
    [{ arm: "a" }, [won1, won2]],
    [{ arm: "b", score: 0 }, [lost1, lost2]],
  ]);
  const html = renderHtml(run, buildReport(run));
  const kept = names.filter((_, n) => html.includes(`id="picture-${pictureName(jpegs[n])}"`));
  expect(kept).toEqual(["won-2", "lost-1", "lost-2"]);
  expect(html).toContain("This file holds 3 of 5 pictures");
});

test("a video is a link only when its address is whole, and HTTPS", async () => {
  const urls = [
    "https://a.example/v?t=1",
    "https://a.example/v?t=[redacted-1]",
    "javascript:0",
    null,
  ];
  const records = urls.map((url, n) =>
    aRecord({ arm: `arm-${n}`, detail: aDetail({ video: { url, problem: null } }) }),
  );
  const page = await open(aRun(records), { hash: "#task=task-1" });
  expect(await page.getByText("Watch the video").getAttribute("href")).toBe(urls[0]);
});
