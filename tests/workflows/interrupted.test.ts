/** act sends no signals and cannot re-run a job, so these start the shipped bundle themselves. */
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { stagedPackage } from "../support/act/package.js";
import { tool } from "../support/act/tools.js";
import { startAction } from "../support/action.js";
import { serveArtifacts, unzipped } from "../support/artifacts.js";
import { isRunning, linesIn, shellProject } from "../support/project.js";
import { scratch } from "../support/scratch.js";

const patiently = { timeout: 240_000, interval: 100 };

/** A planned shard of two trials: the first to start ends, and the second hangs until released. */
async function plannedShard(env: Record<string, string> = {}) {
  const notes = scratch();
  const task = (id: string) => ({
    agent: `echo ${id} >> ${notes}/ran
      [ $(wc -l < ${notes}/ran) = 1 ] || [ -e ${notes}/release ] || { echo $$ > ${notes}/pid; sleep 50; }`,
  });
  const project = shellProject({ one: task("one"), two: task("two") });
  const server = await serveArtifacts();
  onTestFinished(server.close);
  const runner = { node: await tool("node"), bundle: `${stagedPackage()}/dist` };
  const job = (inputs: Record<string, string>, attempt = 1) => {
    const cwd = scratch();
    cpSync(project, cwd, { recursive: true });
    return startAction(inputs, { ...runner, cwd, attempt, env: { ...server.env, ...env } });
  };
  const { outputs } = await job({ mode: "plan", benchmark: "shell", arms: "a", deadline: "7" })
    .ended;
  const ofRun = { "run-id": outputs["run-id"] };

  return {
    server,
    shard: (attempt?: number) => job({ ...ofRun, mode: "run", shard: "1" }, attempt),
    hangs: () => vi.waitUntil(() => existsSync(`${notes}/pid`), patiently),
    agentRuns: () => isRunning(linesIn(notes, "pid")[0]),
    uploadedTrials: () =>
      server.named(/records/).flatMap((one) => unzipped(one).files.filter((f) => /^trial/.test(f))),
    async expectRerunToComplete() {
      writeFileSync(`${notes}/release`, "");
      const rerun = await this.shard(2).ended;
      expect(rerun.passed, rerun.log).toBe(true);
      const [first, second, ...again] = linesIn(notes, "ran");
      expect([first === second, again]).toEqual([false, [second]]);
      const { outputs } = await job({ ...ofRun, mode: "aggregate" }, 2).ended;
      expect(JSON.parse(outputs.report)).toMatchObject({ complete: true, problems: [] });
    },
  };
}

test("SIGINT uploads the records and ends the trial; a re-run runs only that one", async () => {
  const run = await plannedShard();
  const { child, ended } = run.shard();
  await run.hangs();
  // What GitHub does on a cancel.
  child.kill("SIGINT");
  const later = [
    setTimeout(() => child.kill("SIGTERM"), 7500),
    setTimeout(() => child.kill("SIGKILL"), 10_000),
  ];
  const { passed, log, post } = await ended;
  later.forEach(clearTimeout);

  expect(passed).toBe(false);
  expect(log).toContain("Stopping: saving records");
  expect(run.uploadedTrials().length).toBeGreaterThan(0);
  expect((await post()).passed).toBe(true);
  expect(run.agentRuns()).toBe(false);
  expect(run.uploadedTrials()).toHaveLength(2);
  await run.expectRerunToComplete();
});

test("a checkpoint outlasts failed uploads, and after kill -9 the post step sends the rest", async () => {
  const run = await plannedShard({ BENCH_CHECKPOINT_SECONDS: "1" });
  let refusals = 6;
  run.server.faults.refuse = (call) => call === "FinalizeArtifact" && refusals-- > 0;
  const { child, ended } = run.shard();
  await run.hangs();
  await vi.waitUntil(() => run.server.named(/records/).length > 0, patiently);
  child.kill("SIGKILL");
  const { log, post } = await ended;
  expect(log).toContain("Its records go with the next upload.");

  const cleanUp = await post();
  expect(cleanUp.passed, cleanUp.log).toBe(true);
  expect(cleanUp.log).toContain("Recovered 1 record.");
  expect(new Set(run.uploadedTrials()).size).toBe(2);
  expect(run.agentRuns()).toBe(false);
  await run.expectRerunToComplete();
});
