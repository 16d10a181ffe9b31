import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { shellProject } from "../support/project.js";
import { scratch, writeFiles } from "../support/scratch.js";

test("a stored plan runs a shard on each of two machines, and their folders conclude as one run", async () => {
  // A task that names its project's folder would differ between the machines.
  const here = shellProject({ one: {}, two: {} });
  const suite = readFileSync(`${here}/suites/shell/suite.ts`, "utf8").replace("+ cwd +", "+");
  writeFiles(here, { "suites/shell/suite.ts": suite });
  const there = scratch();
  cpSync(here, there, { recursive: true });
  const saved = await bench(["plan", "shell", "--shards", "2", "--save"], { cwd: here });
  expect(saved.exitCode, saved.stderr).toBe(0);
  const id = saved.stdout;
  cpSync(`${here}/runs/${id}`, `${there}/sent`, { recursive: true });
  const shard = (cwd: string, run: string, ...more: string[]) =>
    bench(["run", "--resume", run, "--shard", ...more], { cwd });

  const [first, second] = await Promise.all([shard(here, id, "1"), shard(there, "sent", "2")]);
  expect([first.stdout, second.stdout], first.stderr + second.stderr).toEqual([
    "Shard 1 has finished.",
    "Shard 2 has finished.",
  ]);
  expect((await shard(here, id, "3")).stderr).toContain("--shard: is 3, but wave 1 has 2 shards.");
  expect((await shard(here, id, "1", "--attempts", "2")).stderr).toContain(
    "--attempts: a shard follows",
  );
  expect((await bench(["conclude", id], { cwd: here })).exitCode).toBe(3);

  const whole = await bench(["conclude", id, `${there}/runs/${id}`], { cwd: here });
  expect(whole.exitCode, whole.stderr).toBe(0);
  const { arms } = JSON.parse(readFileSync(`${here}/runs/${id}/report.json`, "utf8"));
  expect(arms).toMatchObject([
    { graded: 2, success: 2 },
    { graded: 2, success: 2 },
  ]);
  const { trends } = JSON.parse((await bench(["history", "--json"], { cwd: here })).stdout);
  expect(trends[0].runs).toMatchObject([{ runId: id, complete: true }]);
});
