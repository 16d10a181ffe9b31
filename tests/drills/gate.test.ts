/** `bench gate` on a real MCP server's working tree, with real Harbor and Chromium. */
import { expect, test, vi } from "vitest";
import { bench } from "../support/cli.js";
import { EDITS, pageServerRepository } from "../support/page-server.js";
import { runIdIn, runIn } from "../support/project.js";
import { gitIn } from "../support/pull-request.js";
import { scratch, writeFiles } from "../support/scratch.js";

const GATE = ["gate", "shop", "--arm", "pages", "--base-ref", "main"];

function edited(files: Record<string, string>) {
  const cwd = pageServerRepository();
  writeFiles(cwd, files);
  return cwd;
}

test("a harmless uncommitted edit passes after one wave, and the repository is untouched", async () => {
  const cwd = edited({});
  const unedited = await bench(GATE, { cwd });
  expect(unedited.stdout, unedited.stderr).toContain("no trial was run and nothing was spent");

  writeFiles(cwd, EDITS.harmless);
  const { exitCode, stdout, stderr } = await bench(GATE, { cwd });
  expect(stdout, stderr).toMatch(/^# Gate passed[^]*Ruled out[^]*8 trials in 1 wave/);
  expect(stdout).toContain("a snapshot of the working tree");
  expect(stdout).toMatch(/## Replay[^]*no more than base's do from each other/);
  expect(exitCode).toBe(0);
  expect(gitIn(cwd, "status", "--short", "--untracked-files=no")).toBe(" M page.cjs");
  expect(gitIn(cwd, "rev-list", "--all", "--count")).toBe("1");
});

test("an edit that throws fails after one wave, though the agent finishes the task", async () => {
  const cwd = edited(EDITS.throwing);
  const { exitCode, stdout, stderr } = await bench([...GATE, "--format", "json"], { cwd });
  expect(exitCode, stderr).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    trials: 8,
    waves: 1,
    regressions: [{ test: "replay", subject: "open_product" }],
    measured: { success: { head: { hits: 4 } }, failures: [{ error: "The catalogue has moved" }] },
  });
});

test("an edit that returns the wrong page fails, across a kill, and again from an export", async () => {
  const cwd = edited(EDITS.wrongPage);
  const graded = () =>
    runIn(cwd).trials.flatMap(({ status, record }) => (status === "graded" ? record.id : []));
  const killed = bench(GATE, { cwd });
  await vi.waitFor(() => expect(graded().length).toBeGreaterThan(1), {
    timeout: 240_000,
    interval: 200,
  });
  killed.kill("SIGKILL");
  await killed;
  const kept = graded();
  const cut = await bench(["gate", "latest", "--format", "json"], { cwd });
  expect(JSON.parse(cut.stdout)).toMatchObject({ verdict: "inconclusive", interrupted: true });
  expect(cut.exitCode).toBe(3);

  const { exitCode, stdout, stderr } = await bench(GATE, { cwd });
  expect(stderr).toContain(`Resuming gate ${runIdIn(cwd)}`);
  expect(stdout, stderr).toContain("Task kettle succeeded in 0 of 8 trials under head");
  expect(stdout).toContain("16 trials in 2 waves");
  expect(stdout).toMatch(/```diff\n- Kettle[^]*\+ Toaster/);
  expect(stdout).not.toContain("Cancelled");
  expect(exitCode).toBe(1);
  expect(graded()).toEqual(expect.arrayContaining(kept));

  const out = `${scratch()}/gate`;
  await bench(["export", "latest", "--out", out], { cwd });
  expect(await bench(["gate", out])).toMatchObject({ exitCode: 1, stdout });
});
