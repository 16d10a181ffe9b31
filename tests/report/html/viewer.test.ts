/** Every screen of the viewer, in one file so that they share one Chromium. */
import { writeFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { historyEntry } from "../../../src/analysis/history/entry.js";
import { JUDGEMENTS } from "../../../src/formats/judgements.js";
import { pictureName } from "../../../src/formats/pictures.js";
import { serveViewer } from "../../../src/operations/view/index.js";
import { writeEntry } from "../../../src/records/history.js";
import { withLock } from "../../../src/records/lock.js";
import { loadRun, writeRecord } from "../../../src/records/store.js";
import { whileWorking } from "../../../src/records/working.js";
import { renderHtml } from "../../../src/report/html/index.js";
import { headlineOf } from "../../../src/report/words/headline.js";
import { aCall, aDetail, anArm, aPlan, aRecord, aRun } from "../../support/builders.js";
import { bench } from "../../support/cli.js";
import { aReplay, gateOf, same, siteTool } from "../../support/gate-run.js";
import {
  armsShown,
  drawn,
  faults,
  named,
  open,
  openHtml,
  openUrl,
} from "../../support/report-page.js";
import { rowsOf, tasksListed, windowsOpen } from "../../support/report-page.js";
import { sampleRecords, sampleRun } from "../../support/sample-run.js";
import { scratch, testHost, writeFiles } from "../../support/scratch.js";
import { startViewer, storeRun, troubledRecords } from "../../support/troubled-run.js";

const ODD = "a b&c=d#e: 100%, é";
// One task has the name of the tool that fails.
const RECORDS = troubledRecords({
  calm: "+++ +++",
  [ODD]: "+++ !xx",
  search: "x+t xxx",
  apart: "+!! !x!",
});
const RUN = aRun(RECORDS);

const shows = (read: () => unknown) => expect.poll(read, { timeout: 10_000 });
const goTo = (page: Page, hash: string) => page.evaluate((next) => (location.hash = next), hash);
const focused = (page: Page) => page.locator(":focus").textContent();

describe("a run", () => {
  test("answers both questions, and its tables sort", async () => {
    const planned = aPlan(RECORDS);
    const tasks = planned.tasks.map((task, at) => ({ ...task, split: at < 3 ? "train" : "test" }));
    const run = aRun(RECORDS, { plan: { ...planned, tasks } });
    const page = await open(run);
    expect(await page.locator(".headline").textContent()).toBe(headlineOf(buildReport(run)));
    for (const question of ["On these tasks", "On tasks like these"]) {
      expect(await named(page, question).locator("li").first().innerText()).toMatch(
        /^Success[^]*-\d+(\.\d)? points/,
      );
    }
    expect(await page.locator("figure:has(svg) h3").allTextContents()).toEqual([
      "Success against cost",
      "Success against time",
      "Agent time, task by task",
    ]);
    expect(await named(page, "Tools").locator(".tags").allTextContents()).toEqual([
      "browser_drag",
      "browser_drag",
    ]);
    expect((await rowsOf(page, "Tools of b"))[0]).toMatch(
      /^search 6× No element e\d was found 9 6 \(67%\)/,
    );

    const sort = (table: string, name: string) =>
      named(page, table).getByRole("button", { name, exact: true }).click();
    await sort("Each task under each arm", "a");
    expect((await tasksListed(page))[0]).toBe("search");
    await sort("Each task under each arm", "Task");
    await sort("Each task under each arm", "Task");
    expect(await tasksListed(page)).toEqual(["search", "calm", "apart", ODD]);
    expect(await page.locator(".grid [aria-sort=descending]").textContent()).toBe("Task");
    await sort("Figures of each arm", "Success");
    await sort("Figures of each arm", "Success");
    expect(await named(page, "Figures of each arm").locator("tbody th").allTextContents()).toEqual([
      "b",
      "a",
    ]);

    await named(page, "Results by split").getByRole("link", { name: "test" }).click();
    await shows(() => tasksListed(page)).toEqual(["apart"]);
  });

  test("a failing tool leads to its call in two clicks, and the call has an address", async () => {
    const page = await open(RUN);
    await named(page, "Worth a look")
      .getByRole("link", { name: "search", exact: true })
      .first()
      .click();
    await shows(() => rowsOf(page, "Failed calls")).toHaveLength(7);
    expect((await rowsOf(page, "Slowest calls"))[0]).toMatch(/^search \(a, attempt 3\) 9.0 s/);
    await named(page, "Failed calls").getByRole("link", { name: "search (b, attempt 2)" }).click();
    const call = (of: Page) => of.locator(".call[aria-current]").innerText();
    expect(await call(page)).toMatch(
      /2\. search 200 ms, failed[^]*q: lamp 2[^]*No element e2 was found/,
    );
    await shows(() => focused(page)).toContain("2. search");
    expect(await call(await openUrl(page.url()))).toBe(await call(page));

    await page.keyboard.press("Escape");
    await shows(() => page.locator("dialog").count()).toBe(1);
    expect(await focused(page)).toBe("search (b, attempt 2)");
  });

  test("every link to a trial leads to that trial, and a wrong address says so", async () => {
    const page = await open(RUN);
    const links = await page
      .locator(".facts a")
      .evaluateAll((all) => all.map((a) => [a.textContent, a.hash]));
    const trials = links.filter(([text]) => /attempt \d/.test(text));
    expect(trials.length).toBeGreaterThanOrEqual(5);
    for (const [text, hash] of trials) {
      const [, task, attempt] = /^(.*) \(\w, attempt (\d)\)$/.exec(text)!;
      await goTo(page, hash);
      await shows(async () => [
        await windowsOpen(page),
        await named(page, "Attempt").inputValue(),
      ]).toEqual([[task], attempt]);
    }
    await goTo(page, "task=apart");
    await shows(() => armsShown(page)).toEqual([
      "a, attempt 1 ✓ Succeeded",
      "b, attempt 2 ✕ Failed",
    ]);
    await goTo(page, "task=calm&attempt=9&outcome=%zz&picture=1&arm=c");
    await page.getByText("This task has no attempt 9.").waitFor();
    await goTo(page, "task=gone&tool=gone");
    await page.getByText("This report has no task of that name.").waitFor();
    await page.keyboard.press("Escape");
    await shows(() => page.locator("dialog[open]").getAttribute("class")).toBe("tool");
  });

  test("filters, a task and its attempt survive reload, Back and Forward, as do folds and the place", async () => {
    const page = await open(RUN);
    await page.getByText("In words").click();
    await page.getByText("tool never called").first().click();
    const place = async () => [
      await page.locator("details[open]").count(),
      await page.evaluate(() => scrollY),
    ];
    const before = await place();
    await page.reload();
    await shows(place).toEqual(before);

    const state = async () => [
      await tasksListed(page),
      await page.locator("[type=search]").inputValue(),
      await armsShown(page),
    ];
    const steps = [
      [["calm", ODD, "search", "apart"], "", []],
      [[ODD, "apart"], "", []],
      [[ODD], "b&c", []],
      [[ODD], "b&c", ["a ✓ Succeeded", "b ✕ Failed"]],
      [[ODD], "b&c", ["a ✓ Succeeded", "b ! Infra error"]],
    ];
    await page.getByLabel("Arms disagree").check();
    await page.getByRole("searchbox").pressSequentially("b&c");
    await page.locator(".grid tbody a").click();
    await named(page, "Attempt").selectOption("1");
    await page.reload();
    await shows(state).toEqual(steps[4]);
    for (const step of [3, 2, 1, 0]) {
      await page.goBack();
      await shows(state).toEqual(steps[step]);
    }
    for (const step of [1, 2, 3, 4]) {
      await page.goForward();
      await shows(state).toEqual(steps[step]);
    }
    await page.getByRole("button", { name: "Close" }).click();
    await shows(state).toEqual(steps[2]);

    await goTo(page, "outcome=timeout");
    await shows(() => page.locator(".grid .timeout").allTextContents()).toEqual(["◷ 1 timed out"]);
    await page.locator(".grid tbody a").click();
    await shows(() => armsShown(page)).toEqual(["a ✕ Failed ◷ Timed out", "b ✕ Failed"]);
  });

  test("the keyboard reaches a task, scrolls it, and goes on while Next stays put", async () => {
    const page = await open(sampleRun({ tasks: 3, arms: ["a", "b"], calls: 40 }));
    const ids = await tasksListed(page);
    await named(page, "Sections").getByText("Tasks").press("Enter");
    await shows(() => focused(page)).toBe("Tasks");
    while ((await focused(page)) !== ids[0]) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    const next = named(page, "Next task");
    const box = await next.boundingBox();
    await next.focus();
    for (const id of [ids[1], ids[2], ids[2]]) {
      await page.keyboard.press("Enter");
      await shows(() => windowsOpen(page)).toEqual([id]);
      expect(await next.boundingBox()).toEqual(box);
    }
    await page.locator(".film").first().waitFor();
    await page.keyboard.press("PageDown");
    await shows(() => page.locator("dialog").evaluate((one) => one.scrollTop)).toBeGreaterThan(300);
    await page.keyboard.press("Escape");
    await shows(() => focused(page)).toBe(ids[0]);
  });

  test("on a phone nothing runs off the screen, and each of four arms is labelled", async () => {
    const page = await open(aRun(troubledRecords({ fixed: "x x x +", other: "+ ! t +" })), {
      width: 390,
    });
    const labels = page.locator(".grid tbody tr").first().locator("td");
    expect(
      await labels.evaluateAll((all) => all.map((td) => getComputedStyle(td, "::before").content)),
    ).toEqual(['"a"', '"b"', '"c"', '"d"']);
    const lines = (one: Locator) =>
      one.evaluate((a) => new Set([...a.getClientRects()].map(({ top }) => top)).size);
    expect(
      await lines(named(page, "Tools of a").getByRole("link", { name: "browser_take_screenshot" })),
    ).toBe(1);
    const widest = () =>
      page
        .locator("html, dialog, .table")
        .evaluateAll((all) => Math.max(...all.map((one) => one.scrollWidth)));
    expect(await widest()).toBe(390);
    const overlaps = (all: Element[]) => all.filter((a) => a.scrollWidth > a.clientWidth).length;
    expect(await named(page, "Sections").locator("a").evaluateAll(overlaps)).toBe(0);
    await goTo(page, "tool=search&task=other");
    await page.locator(".columns article").last().scrollIntoViewIfNeeded();
    expect(await widest()).toBe(390);
    expect((await page.locator(".task").getByText("Close").boundingBox())!.y).toBeGreaterThan(0);
    await named(page, "d: Succeeded").click();
    await shows(() => armsShown(page)).toEqual(["d ✓ Succeeded"]);
  });

  test("shows the judge's verdicts, both answers of a conflict, and how each arm was set up", async () => {
    const records = ["a", "b"].map((arm, at) =>
      aRecord({ arm, detail: aDetail({ answer: `It costs $${at + 1}` }) }),
    );
    const ids = records.map(({ id }) => id);
    const verdicts = {
      [ids[1]]: { verdict: "failure" as const, reason: "No price was read.", key: "k" },
    };
    const contradictions = {
      [ids.join(" ")]: { task: "task-1", trials: ids, reason: "Two prices.", key: "k" },
    };
    const judgements = { ...JUDGEMENTS, model: "judge-1", charges: {}, verdicts, contradictions };
    const settings = {
      b: {
        "task-1": { browser: { stealth: true }, steering: "Close the banner.", provenance: {} },
      },
    };
    const page = await open(aRun(records, { plan: aPlan(records, { settings }), judgements }));
    expect(await named(page, "Conflicts").locator("pre").allTextContents()).toEqual([
      "It costs $1",
      "It costs $2",
    ]);
    await named(page, "Conflicts").getByRole("link", { name: "b, attempt 1" }).click();
    expect(await page.locator(".columns").textContent()).toMatch(
      /Judge: failure No price was read[^]*stealth: true[^]*Close the banner/,
    );
  });

  test("markup stays text, and a video is a link only when its address is whole and HTTPS", async () => {
    const markup = '</script></title><!--<img id="planted" src="x.png" onerror="alert(1)">';
    const [record] = sampleRecords({ tasks: 1, arms: [markup] });
    const calls = [
      { ...record.detail.calls[0], message: `said ${markup}` },
      aCall({ tool: markup }),
    ];
    const error = { type: "Error", message: markup, kind: null };
    const urls = ["https://a.example/v?t=1", "https://a.example/v?t=[redacted-1]", "javascript:0"];
    const records = urls.map((url, n) => ({
      ...{
        ...record,
        id: `${n}`,
        arm: markup + n,
        task: markup,
        site: markup,
        error,
        score: n % 2,
      },
      detail: {
        ...record.detail,
        goal: markup,
        calls,
        notes: { [markup]: markup },
        video: { url, problem: null },
      },
    }));
    const benchmark = { name: markup, description: markup, suite: "s", suiteArgs: {} };
    const page = await open(aRun(records, { plan: aPlan(records, { benchmark }) }));
    expect(await page.title()).toContain(markup);
    expect(await tasksListed(page)).toEqual([markup]);
    await page.locator(".grid tbody a").click();
    expect(await page.getByText("Watch the video").getAttribute("href")).toBe(urls[0]);
    expect(await page.locator("dialog pre").allTextContents()).toEqual(
      expect.arrayContaining([`Error: ${markup}`, `said ${markup}`]),
    );
    expect(await page.locator("img, #planted").count()).toBe(0);
  });

  test("follows the system's theme until it is switched, and says what did not run", async () => {
    const run = aRun([
      aRecord({ arm: "a" }),
      aRecord({ arm: "b" }),
      aRecord({ arm: "a", task: "own" }),
    ]);
    // A job directory has no trial at all for a task that it lacks.
    const page = await open({
      ...run,
      plan: null,
      trials: run.trials.filter(({ record }) => record),
    });
    const text = await page.getByRole("main").innerText();
    expect(text).toContain("Incomplete run. 3 of 4 trials graded");
    expect(text).not.toMatch(/NaN|null|undefined/);
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(light);
    await page.getByRole("button", { name: "Light or dark" }).click();
    expect(await background()).toBe(light);
    await named(page, "Outcome").selectOption("Not run");
    await page.locator(".grid tbody a").click();
    await shows(() => armsShown(page)).toEqual(["a ✓ Succeeded", "b – Not run"]);
  });
});

/** A run whose pictures lie in jobs/: real JPEGs, told apart by their widths. */
async function pictured(screenshots: "shared" | "private") {
  const camera = await open(aRun([], { plan: aPlan() }));
  expect(await camera.getByRole("main").innerText()).not.toMatch(/NaN|null|undefined/);
  const jpegs: Buffer[] = [];
  for (const width of [101, 102, 103]) {
    jpegs.push(await camera.screenshot({ type: "jpeg", clip: { x: 0, y: 0, width, height: 50 } }));
  }
  const [one, two, three] = jpegs.map(pictureName);
  const calls = [one, two, two].map((picture) => aCall({ tool: "click", picture }));
  const checks = [{ check: "page", ok: false, wanted: "1 item", saw: "0 items" }];
  const record = aRecord({
    id: "try #1 100%",
    score: 0,
    checks,
    detail: aDetail({ calls, lastPicture: three }),
  });
  const cwd = scratch();
  const dir = storeRun(cwd, [record], { screenshots });
  writeFiles(
    `${cwd}/jobs/run-1-base/${record.id}/agent/screenshots`,
    Object.fromEntries(jpegs.map((jpeg) => [pictureName(jpeg), jpeg])),
  );
  const run = loadRun(dir);
  return { cwd, dir, jpegs, html: renderHtml(run, buildReport(run), { dir }) };
}

/** Each frame, as its picture's width and the titles beside it. */
const frames = (page: Page) =>
  page
    .locator(".film > li")
    .evaluateAll((items) =>
      items.map((item) => [
        item.querySelector("img")?.naturalWidth,
        ...[...item.querySelectorAll("b")].map((b) => b.textContent),
      ]),
    );
const FRAMES = [
  [101, "1. click"],
  [102, "2. click", "3. click"],
  [103, "At the end"],
];

describe("pictures", () => {
  test("shared ones travel in the file, and Back does not open closed ones again", async () => {
    const { cwd, html, jpegs } = await pictured("shared");
    const viewer = await serveViewer(testHost(cwd), {});
    onTestFinished(viewer.close);
    const plain = await openUrl(new URL("/runs/run-1/#task=task-1", viewer.url).href);
    await shows(() => frames(plain)).toEqual(FRAMES);
    await plain.close();
    expect(html.split(jpegs[1].toString("base64"))).toHaveLength(2);
    const page = await openHtml(html);
    await named(page, "Failed trials").getByRole("link").click();
    await shows(() => frames(page)).toEqual(FRAMES);
    expect(await page.locator(".reason dd").allTextContents()).toEqual(["1 item", "0 items"]);
    for (const at of [0, 1]) {
      await page.locator(".shot").nth(at).press("Enter");
      await page.locator(".picture").waitFor();
      await page.keyboard.press("ArrowRight");
      if (at === 1) await page.reload();
      await shows(() => windowsOpen(page)).toEqual(["task-1", `base: picture ${at + 2} of 3`]);
      await page.keyboard.press("Escape");
      await shows(() => windowsOpen(page)).toEqual(["task-1"]);
    }
    await page.goBack();
    await shows(() => windowsOpen(page)).toEqual([]);
    expect(await page.title()).toBe("Benchmark: example");
  });

  test("private ones show in bench view with its key and beside the run, and do not travel", async () => {
    const { cwd, dir, html, jpegs } = await pictured("private");
    expect(html).not.toContain(jpegs[0].toString("base64").slice(0, 40));
    const { url } = await startViewer(cwd, "latest");
    const hash = "#task=task-1";
    const served = await openUrl(url);
    for (const name of ["History", "Runs", "run-1", "task-1"])
      await served.getByRole("link", { name, exact: true }).first().click();
    await served.reload();
    const plain = await openUrl(new URL(`/runs/run-1/${hash}`, url).href);
    await plain.getByText('open the whole address that "bench view" printed').waitFor();
    expect(await frames(plain)).toEqual([[undefined, "1. click", "2. click", "3. click"]]);
    for (const page of [served, await openHtml(html, { dir, hash })]) {
      await shows(() => frames(page)).toEqual(FRAMES);
      await page.close();
    }
    const elsewhere = await openHtml(html, { hash });
    await shows(() => elsewhere.getByText("stayed on the machine that ran the trial").count()).toBe(
      1,
    );
    await shows(() => elsewhere.locator("img").count()).toBe(0);
    expect(faults.splice(0).filter((fault) => !/\.jpg$|ERR_FILE_NOT_FOUND/.test(fault))).toEqual(
      [],
    );
  });
});

test("a gate opens on its verdict and its replay diffs", async () => {
  const difference = {
    ...{ call: 2, tool: "search", arguments: '{"q":"lamp"}', kind: "error" as const, excuse: null },
    ...{ isRegression: true, diff: ["- <b>3 lamps</b>", "+ error: no such button"] },
  };
  const head = (attempt: number) =>
    attempt === 6 ? { status: "infra" as const } : { score: 0, ...siteTool(1, 1)() };
  const page = await open(
    gateOf(same, head, { attempts: 6, replays: [aReplay({ differences: [difference] })] }),
  );
  expect(await page.locator(".headline").textContent()).toBe("✕ Gate failed");
  expect(await named(page, "Replays").innerText()).toMatch(
    /Regression\s+Call 2: search fails, where it worked/,
  );
  expect(await page.locator(".diff :is(.removed, .added)").allInnerTexts()).toEqual(
    difference.diff.map((line) => `${line}\n`),
  );
  expect((await rowsOf(page, "The gate's tasks"))[0]).toMatch(/^t0 6\/6 0\/5/);
  await named(page, "Replays").getByRole("link").click();
  await shows(() => armsShown(page)).toEqual(["base ✓ Succeeded", "head ✕ Failed"]);
});

test("two runs open on what changed and what flipped, as a file and in bench view", async () => {
  const cwd = scratch();
  storeRun(cwd, troubledRecords({ fixed: "xx", broken: "++", calm: "+!" }));
  storeRun(cwd, troubledRecords({ fixed: "++", broken: "xt", calm: "++" }), {
    ...{ runId: "run-2", id: "plan-2", createdAt: "2026-01-06T09:59:00.000Z" },
    arms: [anArm("a", { browser: { viewport: { width: 600, height: 800 } } })],
  });
  const served = await openUrl((await startViewer(cwd)).url);
  for (const id of ["run-2", "run-1"]) await served.getByLabel(`Compare ${id}`).check();
  await served.getByRole("link", { name: "Compare the two runs" }).click();
  const file = await openHtml(
    (await bench(["report", "run-1", "run-2", "--format", "html"], { cwd })).stdout,
  );
  for (const page of [served, file]) {
    const flipped = named(page, "Tasks whose outcome changed");
    const { y, height } = (await flipped.boundingBox())!;
    expect(y + height).toBeLessThan(800);
    expect(await named(page, "What changed").innerText()).toContain(
      "viewport.width was unset, and is 600",
    );
    expect(await rowsOf(page, "Tasks whose outcome changed")).toEqual([
      expect.stringMatching(/^broken a ✕ worse 2\/2 0\/2 The call to search failed/),
      expect.stringMatching(/^fixed a ✓ better 0\/2 2\/2/),
    ]);
    expect(await page.getByRole("main").textContent()).not.toMatch(/\bgate\b/);
    await flipped.getByRole("link").first().click();
    expect(await named(page, "a (run 2)").textContent()).toContain('viewport: {"width":600');
  }
});

test("history draws each benchmark, with a hollow point for too little data and the setting named", async () => {
  const cwd = scratch();
  const whole = sampleRecords({ tasks: 14, arms: ["a", "b"], calls: 0 });
  const thin = whole.map((one, at) =>
    at < 2 ? one : aRecord({ ...one, status: "infra", score: null }),
  );
  const changed = [anArm("a"), anArm("b", { model: "model-2", configHash: "4567abcd" })];
  const runs = [
    aRun(whole),
    aRun(thin, {
      plan: aPlan(thin, { runId: "run-2", createdAt: "2026-01-12T09:59:00.000Z", arms: changed }),
    }),
  ];
  const entries = runs.map((run) => historyEntry(run, buildReport(run)));
  for (const entry of [...entries, { ...entries[0], benchmark: "other" }])
    writeEntry(`${cwd}/runs/history`, entry);
  const page = await openHtml((await bench(["history", "--format", "html"], { cwd })).stdout);
  const chart = (name: string) =>
    named(page, name).locator("figure", { hasText: "Success, in points" });
  const fills = (name: string) =>
    chart(name)
      .locator("circle")
      .evaluateAll((all) => all.map((one) => one.getAttribute("fill")));
  expect(await fills("example")).toEqual(["var(--accent)", "var(--card)"]);
  expect(await fills("other")).toHaveLength(1);
  expect(await chart("example").textContent()).toContain("△");
  expect((await rowsOf(page, "Runs of example"))[0]).toMatch(/^run-2 .*too little data.*model-2/);
});

test("bench view shows a run as it starts, goes and ends, with no reload", async () => {
  const cwd = scratch();
  const page = await openUrl((await startViewer(cwd)).url);
  await page.getByText("This folder has no runs yet").waitFor();
  const records = troubledRecords({ lamp: "+ x", mug: "! +" });
  const dir = storeRun(cwd, records, {}, []);
  const lines = (name: string) => named(page, name).locator("li").allInnerTexts();

  await withLock(dir, "run-1", async () => {
    await shows(() => rowsOf(page, "Runs on this machine")).toEqual([
      expect.stringContaining("Running"),
    ]);
    await page.getByRole("link", { name: "run-1" }).click();
    for (const [done, record] of records.entries()) {
      await whileWorking(dir, record, async () => {
        await shows(() => lines("Still working")).toEqual([
          expect.stringContaining(`${record.task} ${record.arm}, attempt 1`),
        ]);
        if (done === 1) await named(page, "Still working").getByRole("link").click();
        if (done === 1)
          await shows(() => armsShown(page)).toEqual(["a ✓ Succeeded", "b ● Running"]);
        writeRecord(`${dir}/records`, record);
      });
      if (done === 1) await shows(() => armsShown(page)).toEqual(["a ✓ Succeeded", "b ✕ Failed"]);
      if (done === 1) await page.keyboard.press("Escape");
      await shows(() => lines("Latest results")).toHaveLength(done + 1);
    }
    expect(await named(page, "Progress").innerText()).toContain("4 of 4 trials finished");
  });
  await shows(() => named(page, "Progress").count()).toBe(0);
  await drawn(page);
  expect(await named(page, "Verdict").innerText()).toContain("3 of 4 trials graded; 1 infra error");
  await named(page, "Tools of b").getByRole("link", { name: "search", exact: true }).click();
  await shows(() => rowsOf(page, "Failed calls")).toEqual([
    expect.stringContaining("No element e1"),
  ]);

  writeFileSync(`${dir}/plan.json`, "{");
  await shows(() => page.locator(".problem").textContent()).toContain(
    "plan.json: is not valid JSON",
  );
  await page.close();
  expect(faults.splice(0).filter((fault) => !fault.includes("status of 500"))).toEqual([]);
});
