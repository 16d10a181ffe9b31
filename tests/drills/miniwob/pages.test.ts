import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { PAGES, SKIPPED } from "../../../suites/miniwob/pages.js";
import { until, useMiniwob } from "../../support/miniwob.js";

const { open, serve, newPage, pages } = useMiniwob();

test("the suite names every page of the package", () => {
  const inPackage = readdirSync(`${pages()}/miniwob`).map((file) => file.replace(/\.html$/, ""));
  expect(PAGES.filter((name) => !name.startsWith("flight.")).sort()).toEqual(inPackage.sort());
});

test("every page that is not skipped starts, with no error and no missing file", async () => {
  const page = await newPage();
  const faults: string[] = [];
  for (const name of PAGES.filter((name) => !SKIPPED[name])) {
    const { openIn, episode } = await serve(name);
    page.removeAllListeners();
    page.on("pageerror", ({ message }) => faults.push(`${name}: ${message}`));
    page.on("requestfailed", (request) => {
      if (!request.url().startsWith("http://127.0.0.1:")) faults.push(`${name}: ${request.url()}`);
    });
    page.on("response", (response) => {
      const missing = response.status() >= 400 && !response.url().endsWith("favicon.ico");
      if (missing) faults.push(`${name}: ${response.url()}`);
    });
    (await openIn(page)).close();
    expect(episode, name).toEqual({
      goal: expect.stringMatching(/^[A-Za-z].{10}/),
      reward: null,
      left: false,
    });
  }
  expect(faults).toEqual([]);
});

test.each(["login-user", "book-flight", "count-shape"])(
  "%s sets the task that the package's own page sets for that seed",
  async (name) => {
    const original = await newPage();
    await original.goto(pathToFileURL(`${pages()}/miniwob/${name}.html`).href);
    await original.evaluate("Math.seedrandom(7); core.startEpisodeReal()");
    const [same, other] = [await open(name, 7), await open(name, 8)];
    expect(await same.page.innerHTML("#wrap")).toBe(await original.innerHTML("#wrap"));
    expect(await other.page.innerHTML("#wrap")).not.toBe(await original.innerHTML("#wrap"));
  },
);

test.each(["chase-circle", "moving-items"])("%s is skipped: it ends by itself", async (name) => {
  const [page, { openIn, episode }] = await Promise.all([newPage(), serve(name)]);
  await page.clock.install();
  await openIn(page);
  await page.clock.runFor(11_000);
  await until(() => episode.reward !== null);
  expect(SKIPPED[name]).toMatch(/plays out/);
});
