/** A real run, watched in `bench view` from before it starts until it ends. */
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { runIdIn } from "../support/project.js";
import { named, openUrl } from "../support/report-page.js";
import { scratch } from "../support/scratch.js";
import { startViewer } from "../support/troubled-run.js";

test("the demo's trials show as working, then as results with their pictures", async () => {
  const cwd = scratch();
  const page = await openUrl((await startViewer(cwd)).url);
  page.setDefaultTimeout(300_000);
  const running = bench(["run", "demo", "--tasks", "second-page-mug"], { cwd });
  await page.getByRole("row", { name: "Running" }).getByRole("link").click();
  await named(page, "Still working").getByText("demo-narrow, attempt 1").waitFor();
  await named(page, "Latest results").getByRole("link").first().waitFor();
  const { exitCode, stderr } = await running;
  expect(exitCode, stderr).toBe(0);
  await named(page, "Progress").waitFor({ state: "detached" });
  expect(existsSync(`${cwd}/runs/${runIdIn(cwd)}/working`)).toBe(false);

  await named(page, "Failed trials").getByRole("link").click();
  const picture = named(page, "demo-narrow").locator("img").first();
  await expect
    .poll(() => picture.evaluate((one) => one.naturalWidth), { timeout: 10_000 })
    .toBe(600);
});
