import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import type { TrialRecord } from "../../../src/formats/record.js";
import { aRecord, aRun } from "../../support/builders.js";
import { armsShown, menu, open, tasksListed } from "../../support/report-page.js";
import { sampleRun } from "../../support/sample-run.js";

const KINDS: Record<string, Partial<TrialRecord>> = {
  "+": {},
  x: { score: 0 },
  t: { score: 0, timedOut: true },
  "!": { status: "infra" },
};

/** Each task has a word for arm a and one for arm b, with a sign for each attempt. */
function runOf(tasks: Record<string, string>) {
  const records = Object.entries(tasks).flatMap(([task, words]) =>
    words
      .split(" ")
      .flatMap((word, arm) =>
        [...word].map((sign, index) =>
          aRecord({ task, arm: "ab"[arm], attempt: index + 1, ...KINDS[sign] }),
        ),
      ),
  );
  return aRun(records);
}

const ODD = "a b&c=d#e: 100%, é";
const RUN = runOf({ calm: "+++ +++", [ODD]: "+++ !xx", late: "x+t x++", apart: "+!! !x!" });

test("a task, its attempt and the filters survive reload, Back, Forward and sharing", async () => {
  const page = await open(RUN);
  const state = async (of = page) => ({
    listed: await tasksListed(of),
    ticked: await of.getByLabel("Arms disagree").isChecked(),
    search: await of.locator("[type=search]").inputValue(),
    arms: await armsShown(of),
  });
  const filtered = { listed: [ODD], ticked: true, search: "b&c", arms: [] };
  const steps = [
    { listed: ["calm", ODD, "late", "apart"], ticked: false, search: "", arms: [] },
    { listed: [ODD, "apart"], ticked: true, search: "", arms: [] },
    filtered,
    { ...filtered, arms: ["a ✓ Succeeded", "b ✕ Failed"] },
    { ...filtered, arms: ["a ✓ Succeeded", "b ! Infra error"] },
  ];
  await page.getByLabel("Arms disagree").check();
  await page.getByRole("searchbox").pressSequentially("b&c");
  await page.locator(".grid tbody a").click();
  await menu(page, "Attempt").selectOption("1");
  await page.reload();
  expect(await state()).toEqual(steps[4]);
  expect(await state(await open(RUN, { hash: new URL(page.url()).hash }))).toEqual(steps[4]);
  for (const step of [3, 2, 1, 0]) {
    await page.goBack();
    await expect.poll(state).toEqual(steps[step]);
  }
  for (const step of [1, 2, 3]) {
    await page.goForward();
    await expect.poll(state).toEqual(steps[step]);
  }
  await page.getByRole("button", { name: "Close" }).click();
  expect(await state()).toEqual(filtered);
});

test("every link that names an attempt leads to that attempt", async () => {
  const run = runOf({ [ODD]: "+x!t+ x++!", plain: "+t+++ +!x++" });
  const page = await open(run);
  const links = await page
    .locator(".findings li:has(a)")
    .evaluateAll((items) =>
      items.map((item) => ({ text: item.textContent, hash: item.querySelector("a")!.hash })),
    );
  const named = links.filter(({ text }) => /attempt \d/.test(text));
  expect(named.length).toBeGreaterThanOrEqual(11);
  for (const { text, hash } of named) {
    await page.evaluate((next) => (location.hash = next), hash);
    expect(await menu(page, "Attempt").inputValue(), text).toBe(/attempt (\d)/.exec(text)![1]);
    expect(text.startsWith((await page.locator("dialog h2").textContent())!)).toBe(true);
  }
});

test("arms that disagree are shown doing so, even when no one attempt has it", async () => {
  const page = await open(RUN, { hash: "#task=apart" });
  expect(await armsShown(page)).toEqual(["a, attempt 1 ✓ Succeeded", "b, attempt 2 ✕ Failed"]);
  expect(await page.locator(".grid").textContent()).toContain("half or more apart");
});

test("timeouts are marked, can be filtered for, and are what the task then opens on", async () => {
  const page = await open(RUN);
  await menu(page, "Outcome").selectOption("Timed out");
  expect(await page.locator(".grid .timeout").allTextContents()).toEqual(["◷ 1 timed out"]);
  await page.locator(".grid tbody a").click();
  await expect.poll(() => armsShown(page)).toEqual(["a ✕ Failed ◷ Timed out", "b ✓ Succeeded"]);
  expect(await page.locator(".reason p").textContent()).toBe("Timed out after 900 s.");
});

test("an address that names what the report lacks says so", async () => {
  const page = await open(RUN, { hash: "#task=calm&attempt=9&outcome=%zz&picture=1&arm=c" });
  expect(await page.getByRole("dialog").textContent()).toContain("This task has no attempt 9.");
  await page.evaluate(() => (location.hash = "task=gone"));
  await page.getByText("This report has no task of that name.").waitFor();
});

test("a section has an address, which moves the window and the focus there", async () => {
  const page = await open(RUN);
  await page.getByLabel("Sections").getByText("Tasks").press("Enter");
  await expect.poll(() => page.locator(":focus").textContent()).toBe("Tasks");
  const shared = await open(RUN, { hash: new URL(page.url()).hash });
  expect((await shared.locator(".grid").boundingBox())!.y).toBeLessThan(800);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test("the keyboard goes from task to task within the filters", async () => {
  const page = await open(RUN, { hash: "#task=calm&q=l" });
  await page.getByLabel("Next task").press("Enter");
  await expect.poll(() => page.locator("dialog h2").textContent()).toBe("late");
  expect(await page.getByLabel("Next task").count()).toBe(0);
  await page.evaluate(() => (location.hash = "task=apart"));
  await page.getByRole("dialog", { name: "apart" }).getByLabel("Previous task").press("Enter");
  await page.getByRole("dialog", { name: "late" }).waitFor();
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator("dialog h2").textContent()).toBe(ODD);
});

test.each([390, 1280])("at %i px every arm shows, and names and Close stay", async (width) => {
  const arms = ["playwright-mcp-baseline", "kernel-repl", "kernel-repl-with-site-tools"];
  const page = await open(sampleRun({ tasks: 30, arms, calls: 60 }), { width });
  const inSight = (all: Locator, down = true) =>
    all.evaluateAll(
      (found, down) =>
        found.filter((one) => {
          const { left, right, top, bottom, width } = one.getBoundingClientRect();
          const within = !down || (top >= -1 && bottom <= innerHeight);
          return width > 0 && left >= 0 && right <= innerWidth && within;
        }).length,
      down,
    );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  const last = page.locator(".grid tbody tr").last();
  await last.scrollIntoViewIfNeeded();
  expect(await inSight(page.locator(".grid thead th + th"))).toBe(3);
  expect(await inSight(last.locator("td"))).toBe(3);
  await last.getByRole("link").click();
  await page.getByRole("dialog").waitFor();
  expect(await inSight(page.getByLabel("Arms shown").locator("b"))).toBe(3);
  const third = page.getByRole("article").last();
  await third.locator(".call").last().scrollIntoViewIfNeeded();
  expect(await inSight(page.getByRole("article"), false)).toBe(3);
  expect(await inSight(third.locator("h3"))).toBe(1);
  expect(await inSight(page.getByRole("button", { name: "Close" }))).toBe(1);
  await page.getByLabel("Arms shown").getByRole("link").last().click();
  await expect.poll(() => page.getByRole("article").count()).toBe(1);
  expect(await page.getByRole("article").getAttribute("aria-label")).toBe(arms[2]);
});
