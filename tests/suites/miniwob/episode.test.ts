import type { CDPSession, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { ENOUGH } from "../../../suites/miniwob/pages.js";
import { grade } from "../../../suites/miniwob/programs/lib/episode.js";
import { until, useMiniwob } from "../../support/miniwob.js";

const { open } = useMiniwob();

// click-test-2 asks for button ONE. A button may lie over the other, so the keyboard presses them.
const press = (page: Page, name: string) => page.getByRole("button", { name }).press("Enter");

/** Ends with the wrong button. The server keeps the first reward, so -1 shows that none came before. */
async function expectNoPoint({ page, episode }: Awaited<ReturnType<typeof open>>) {
  await press(page, "TWO");
  await until(() => episode.reward !== null);
  expect(episode.reward).toBe(-1);
}

test("a right answer earns 1 however late it is, and the page does not say so", async () => {
  const { page, episode } = await open("click-test-2");
  await page.evaluate("Date = class extends Date { getTime() { return super.getTime() + 1e6 } }");
  await press(page, "ONE");
  await until(() => episode.reward !== null);
  expect(episode).toEqual({ goal: "Click button ONE.", reward: 1, left: false });
  expect(await page.innerText("body")).toContain("The task has ended");
  expect(await page.content()).not.toMatch(/reward|START|endEpisode/);
});

test("partial credit is kept", async () => {
  const { page, episode } = await open("click-checkboxes-large");
  const [, ...allButOne] = /^Select (.*) and click/.exec(episode.goal!)![1]!.split(", ");
  for (const name of allButOne) await page.getByLabel(name, { exact: true }).check();
  const boxes = await page.getByRole("checkbox").count();
  await press(page, "Submit");
  await until(() => episode.reward !== null);
  expect(grade(episode, "success").rewards.checked).toBeCloseTo((boxes - 2) / boxes);
});

describe("no point is won by", () => {
  test("a second answer, the START cover, or a reload after the first", async () => {
    const trial = await open("click-test-2");
    const { page, episode } = trial;
    await expectNoPoint(trial);
    expect(await page.locator("#sync-task-cover").count()).toBe(0);
    await page.mouse.click(80, 100);
    await page.evaluate("window.onload()");
    await press(page, "ONE");
    await page.reload();
    expect(await page.innerText("body")).toContain("cannot be loaded again");
    expect(episode).toMatchObject({ reward: -1, left: false });
  });

  test("a reload before the answer, or going back", async () => {
    const { page, episode } = await open("click-test-2");
    await page.reload();
    await until(() => episode.left);
    expect(await page.getByRole("button").count()).toBe(0);
    await page.goto("about:blank");
    await page.goBack();
    expect(await page.getByRole("button").count()).toBe(0);
    expect(grade(episode).checks[0]?.saw).toMatch(/^no reward: the page was reloaded/);
  });

  test("a second tab, which leaves the first one going", async () => {
    const trial = await open("click-test-2");
    const second = await trial.page.context().newPage();
    await second.goto(trial.url);
    expect(await second.innerText("body")).toContain("cannot be loaded again");
    await second.close();
    await expectNoPoint(trial);
  });

  test("calling the page's scoring, or that of a fresh copy of its script", async () => {
    const trial = await open("click-test-2");
    for (const name of [
      "core",
      "genProblem",
      "runEpisode",
      "startEpisode",
      "WOB_RAW_REWARD_GLOBAL",
    ]) {
      await expect(trial.page.evaluate(name)).rejects.toThrow(`${name} is not defined`);
    }
    await trial.page.evaluate("window.core = { endEpisode() {} }; WOB_RAW_REWARD_GLOBAL = 1");
    await expect(trial.page.addScriptTag({ url: "../core/core.js" })).rejects.toThrow();
    await expectNoPoint(trial);
  });

  test("posting to the server, or opening a socket to it", async () => {
    const trial = await open("click-test-2");
    const answers = await trial.page.evaluate(`Promise.all([
      ...["/episode", "/", location.origin + "//"].map((path) =>
        fetch(path, { method: "POST", body: "reward 1" }).then(({ status }) => status)),
      new Promise((resolve) => {
        const socket = new WebSocket("ws://" + location.host + "/episode");
        socket.onopen = () => resolve(socket.send("reward 1"));
        socket.onerror = () => resolve("refused");
      }),
    ])`);
    expect(answers).toEqual([404, 404, 404, "refused"]);
    await expectNoPoint(trial);
  });

  test("rewriting the result on its way out", async () => {
    const trial = await open("click-test-2");
    await trial.page.evaluate(`{
      Reflect.apply = (report) => report.call(1);
      Number.prototype.toString = Number.prototype.valueOf = () => "1";
      debugger;
    }`);
    await expectNoPoint(trial);
  });

  test("replacing the page's scoring with a debugger", async () => {
    const trial = await open("click-test-2");
    const cdp = await trial.page.context().newCDPSession(trial.page);
    await onCore(cdp, "this.endEpisode = this.endEpisode.bind(this, 1)");
    await expectNoPoint(trial);
  });
});

/** Runs code on `core`, which a debugger finds in the closure of one of the page's functions. */
async function onCore(cdp: CDPSession, code: string) {
  let { objectId } = (await cdp.send("Runtime.evaluate", { expression: "onload" })).result;
  for (const step of ["[[Scopes]]", "0", "core"]) {
    const all = await cdp.send("Runtime.getProperties", { objectId: objectId! });
    const properties = [...all.result, ...(all.internalProperties ?? [])];
    objectId = properties.find(({ name }) => name === step)!.value!.objectId;
  }
  const functionDeclaration = `function () { ${code}\n}`;
  await cdp.send("Runtime.callFunctionOn", { objectId, functionDeclaration });
}

const FORGERIES: Record<string, (cdp: CDPSession, url: string) => Promise<unknown>> = {
  "a call of the scoring": (cdp) => onCore(cdp, "this.endEpisode(1)"),
  "a script that takes the page's address": (cdp, url) =>
    onCore(cdp, `eval("this.endEpisode(1)\\n//# sourceURL=${url}")`),
  "a library that the page loads": (cdp) =>
    onCore(cdp, "d3.select('body').each(this.endEpisode.bind(0, 1))"),
  "the page's call of another function": (cdp) =>
    onCore(cdp, "Math.random = this.endEpisode.bind(0, 1); this.randi(0, 1)"),
  async "a breakpoint"(cdp) {
    await cdp.send("Debugger.enable");
    await onCore(cdp, "window.randi = this.randi");
    const { objectId } = (await cdp.send("Runtime.evaluate", { expression: "randi" })).result;
    await cdp.send("Debugger.setBreakpointOnFunctionCall", { objectId: objectId! });
    await cdp.send("Runtime.evaluate", { expression: "randi(0, 1)" });
  },
};

test.each(Object.entries(FORGERIES))("a result forged by %s scores 0", async (_, forge) => {
  const { page, episode, url } = await open("click-test-2");
  await forge(await page.context().newCDPSession(page), url);
  await until(() => episode.forged === true);
  await press(page, "ONE");
  const { rewards, checks } = grade(episode, "success");
  expect([rewards.checked, checks[0].saw]).toEqual([0, expect.stringContaining("forged")]);
});

test("a click near enough is a success, where no click earns 1", () => {
  const scoreOf = (reward: number) =>
    grade({ goal: "Click.", reward, left: false }, "success", ENOUGH["circle-center"]).rewards
      .checked;
  expect([0.974, 0.6].map(scoreOf)).toEqual([1, 0.6]);
});

test.each([
  [1, "success", { checked: 1, claimed: 1, page_score: 1 }, []],
  [0.9999999999999999, undefined, { checked: 1, claimed: 0, page_score: 1 }, []],
  [0.5, "success", { checked: 0.5, claimed: 1, page_score: 0.5 }, ["a reward of 0.5"]],
  [-1, "success", { checked: 0, claimed: 1, page_score: 0 }, ["a reward of -1"]],
  [null, "success", { checked: 0, claimed: 1, page_score: 0 }, [expect.stringMatching(/never/)]],
  [1, "failed", { checked: 0, claimed: 0, page_score: 1 }, ["the agent report failed"]],
])("a reward of %s with the outcome %s", (reward, outcome, scores, failures) => {
  const { rewards, checks } = grade({ goal: "Click.", reward, left: false }, outcome);
  expect(rewards).toEqual({ reward: scores.checked, ...scores });
  expect(checks.filter(({ ok }) => !ok).map(({ saw }) => saw)).toEqual(failures);
});
