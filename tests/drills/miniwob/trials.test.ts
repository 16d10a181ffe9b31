import { readFileSync } from "node:fs";
import { stringify } from "smol-toml";
import { expect, test } from "vitest";
import { bench } from "../../support/cli.js";
import { REPO, scratch } from "../../support/scratch.js";
import { recordsIn } from "../../support/toolset-catalog.js";

async function reportIn(cwd: string) {
  const json = await bench(["report", "latest", "--format", "json"], { cwd });
  return JSON.parse(json.stdout);
}

test("the scripted benchmark solves its twelve kinds of page on both real servers", async () => {
  const cwd = scratch();
  const { exitCode, stdout, stderr } = await bench(["run", "miniwob-scripted"], { cwd });
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toMatch(/\bchecked\b/);
  const { arms } = await reportIn(cwd);
  const solved = { graded: 12, success: 12, meanScore: 1, falseClaims: 0 };
  expect(arms).toMatchObject([solved, solved]);
  const used = arms.map(({ tools }: { tools: { name: string }[] }) =>
    tools.map(({ name }) => name.replace(/^(browser|bench)(__|\W)/, "")).sort(),
  );
  expect(used).toEqual([
    ["browser_click", "browser_select_option", "browser_snapshot", "browser_type", "finalize"],
    ["click", "fill", "finalize", "list_pages", "take_snapshot"],
  ]);
});

test("a claim alone scores 0, and a lost browser is no failure of the agent's", async () => {
  const claim = `await call("bench", "finalize", { evidence: "1", reasoning: "Said so.", outcome: "success" });`;
  const playwright = readFileSync(`${REPO}/arms/miniwob-scripted-playwright.toml`, "utf8");
  const arm = (script: string) => `${playwright}\n${stringify({ agent_kwargs: { script } })}`;
  const cwd = scratch({
    "benchmarks/b.toml": `suite = "miniwob"\nenv = "local"\narms = ["claims", "loses"]\n`,
    "arms/claims.toml": arm(`
      await call("browser", "browser_evaluate", { function: "() => core.endEpisode(1)" });
      ${claim}`),
    "arms/loses.toml": arm(`
      await call("browser", "browser_run_code_unsafe", { code: \`async (page) => {
        const session = await page.context().browser().newBrowserCDPSession();
        await session.send("Browser.close");
      }\` });
      ${claim}`),
  });
  const flags = ["--tasks", "click-button-1", "--retries", "0"];
  const { stdout, stderr } = await bench(["run", "b", ...flags], { cwd });

  expect(recordsIn(cwd), stderr).toMatchObject({
    claims: { status: "graded", score: 0, rewards: { checked: 0, claimed: 1 } },
    loses: { status: "infra", score: null },
  });
  expect(stderr + stdout).toMatch(/wanted a reward of 1 for “Click on the .*Ok.*saw no reward/);
  expect((await reportIn(cwd)).arms).toMatchObject([{ falseClaims: 1 }, { infra: 1 }]);
});
