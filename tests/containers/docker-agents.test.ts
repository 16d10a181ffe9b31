/** The real Codex and Claude Code in containers, on the project that `bench init` writes. */
import { appendFileSync } from "node:fs";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { serveAgentModel } from "../support/agent-model.js";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { runIn } from "../support/project.js";
import { scratch } from "../support/scratch.js";

const docker = await startEngine();
afterAll(docker.stop);

const answering = (evidence: string) => [
  { server: "browser", tool: "browser_click", args: { target: 'a[href*="Salt"]' } },
  { server: "bench", tool: "finalize", args: { evidence, reasoning: "Read.", outcome: "success" } },
];

test.each(["codex", "claude-code"])(
  "%s is graded on checked tasks, with screenshots",
  async (agent) => {
    const model = await serveAgentModel(answering("22 are in stock."));
    onTestFinished(model.close);
    const cwd = scratch();
    await bench(["init", `--agent=${agent}`, "--env=docker"], { cwd });
    for (const arm of agent === "codex" ? ["playwright-baseline", "my-server"] : []) {
      appendFileSync(`${cwd}/arms/${arm}.toml`, `\n${model.quietCodex}\n`);
    }
    const options = { cwd, env: { ...docker.env, ...model.env } };

    const doctor = await bench(["doctor", "my-benchmark"], options);
    expect(doctor.exitCode, doctor.stdout).toBe(0);
    const { exitCode, stderr } = await bench(["run", "my-benchmark", "--attempts=1"], options);
    expect(exitCode, stderr).toBe(0);

    const run = runIn(cwd);
    expect(run.trials).toHaveLength(4);
    for (const { record } of run.trials) {
      // The model gives one answer, whatever it is asked.
      const checked = record.task === "copies-in-stock" ? 1 : 0;
      expect(record, stderr).toMatchObject({
        status: "graded",
        score: checked,
        rewards: { checked, claimed: 1 },
        calls: { byTool: { browser_click: { calls: 1, failed: 0 } } },
      });
      expect(record.tokens.input).toBeGreaterThanOrEqual(3000);
      expect(run.pictures(record.id).length).toBeGreaterThan(0);
    }
    expect(await docker.leftovers()).toEqual([]);
  },
);
