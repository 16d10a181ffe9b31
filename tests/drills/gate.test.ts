/** `bench gate` on a working tree with a site, its page tool and an agent, with real Harbor and Chromium. */
import { expect, test, vi } from "vitest";
import { bench } from "../support/cli.js";
import { EDITS, siteRepository } from "../support/own-site.js";
import { runIdIn, runIn } from "../support/project.js";
import { gitIn } from "../support/pull-request.js";
import { scratch, writeFiles } from "../support/scratch.js";

const gate = (cwd: string, arm: string, ...flags: string[]) =>
  bench(["gate", "shop", "--arm", arm, "--base-ref", "main", "--allow-local-agents", ...flags], {
    cwd,
  });

function edited(files: Record<string, string>) {
  const cwd = siteRepository();
  writeFiles(cwd, files);
  return cwd;
}

test("harmless edits to all three pass after one wave, and the repository is untouched", async () => {
  const cwd = edited({ "README.md": "# Shop\n" });
  const free = await gate(cwd, "tools");
  expect(free.stdout, free.stderr).toMatch(/^Gate passed[^]*nothing was spent/);

  writeFiles(cwd, EDITS.harmless);
  const { exitCode, stdout, stderr } = await gate(cwd, "tools");
  expect(stdout, stderr).toMatch(/^Gate passed[^]*Ruled out[^]*8 trials in 1 wave/);
  expect(stdout).toContain("Base and head differ in the agent and the served site.");
  expect(stdout).toMatch(/\nReplay[^]*\n +\+ .*It costs 24 dollars/);
  expect(exitCode).toBe(0);
  expect(gitIn(cwd, "diff", "--cached")).toBe("");
  expect(gitIn(cwd, "rev-list", "--all", "--count")).toBe("1");
});

test("a site that does not start fails, with its own error", async () => {
  const { exitCode, stdout, stderr } = await gate(edited(EDITS.brokenSite), "plain", "--retries=0");
  expect(stdout, stderr).toMatch(/^Gate failed[^]*Set-up failed in 4 of 4 tries under head/);
  expect(stdout).toMatch(/differ in the served site[^]*The catalogue has moved/);
  expect(exitCode).toBe(1);
});

test("a page tool that loses its data fails, though the agent finds the answer elsewhere", async () => {
  const { exitCode, stdout, stderr } = await gate(edited(EDITS.brokenTool), "tools");
  expect(stdout, stderr).toMatch(/^Gate failed[^]*get.?_price returned the task's expected/);
  expect(stdout).toMatch(/\n +- .*Price: \$24[^]*\+ .*\[object Object\]/);
  expect(stdout).toContain("8 trials in 1 wave");
  expect(exitCode).toBe(1);
});

test("a worse agent fails, across a kill and a second start, and again from an export", async () => {
  const cwd = edited(EDITS.worseAgent);
  const graded = () =>
    runIn(cwd).trials.flatMap(({ status, record }) => (status === "graded" ? record.id : []));
  const killed = gate(cwd, "plain");
  await vi.waitFor(() => expect(graded().length).toBeGreaterThan(0), {
    timeout: 240_000,
    interval: 200,
  });
  expect((await gate(cwd, "plain", "--restart")).stderr).toContain("still going in another");
  killed.kill("SIGKILL");
  await killed;
  const kept = graded();
  const cut = await bench(["gate", "latest", "--format", "json"], { cwd });
  expect(JSON.parse(cut.stdout)).toMatchObject({ verdict: "inconclusive", interrupted: true });
  expect(cut.exitCode).toBe(3);

  writeFiles(cwd, { "gate.txt": "What the first start printed." });
  const { exitCode, stdout, stderr } = await gate(cwd, "plain");
  expect(stderr).toContain(`Resuming gate ${runIdIn(cwd)}`);
  expect(stdout, stderr).toContain("Task kettle succeeded in 0 of 8 trials under head");
  expect(stdout).toMatch(/differ in the agent\. 16 trials in 2 waves[^]*It is free/);
  expect(stdout).not.toContain("Cancelled");
  expect(exitCode).toBe(1);
  expect(graded()).toEqual(expect.arrayContaining(kept));

  const out = `${scratch()}/gate`;
  await bench(["export", "latest", "--out", out], { cwd });
  expect(await bench(["gate", out])).toMatchObject({ exitCode: 1, stdout });
});
