/** Real output of Harbor 0.6 to 0.25, against the facts in its SOURCES.md. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { loadJobDirs } from "../../src/harbor/output/read-jobs.js";
import { bench } from "../support/cli.js";
import { REPO, testHost } from "../support/scratch.js";

const SAMPLES = join(resolve(REPO, process.env.BENCH_SAMPLES ?? "../shared/samples"), "harbor");
const load = (job: string) => loadJobDirs(testHost(), [{ name: job, dir: join(SAMPLES, job) }]);

/** The rows of the table of expected facts. A blank cell repeats the one above. */
function expectedFacts() {
  const section = readFileSync(join(SAMPLES, "SOURCES.md"), "utf8").split("## ")[1];
  const lines = section.split("\n").filter((line) => line.startsWith("|"));
  let above: string[] = [];
  return lines.slice(2).map((line) => {
    const cells = line.replaceAll("`", "").split("|").slice(1, -1);
    return (above = cells.map((cell, column) => cell.trim() || above[column]));
  });
}

const INFRA: Record<string, string> = {
  "claude-quota-hit": "quota",
  "claude-sigterm": "cancelled",
};

test("the table lists seven trials", () => expect(expectedFacts()).toHaveLength(7));

test.each(expectedFacts())(
  "%s (%s trials): %s",
  async (job, count, id, agent, reward, exception, seconds, cost, tokens) => {
    const run = await load(job);
    const record = run.record(id)!;
    const [name, version] = agent.split(" ");
    const keys = /(\d+) keys/.exec(reward)?.[1];
    expect(run.trials).toHaveLength(Number(count));
    expect(run.problems).toEqual([]);
    expect(record.agent.name).toBe(name);
    if (/^\d/.test(version)) expect(record.agent.version).toBe(version);
    expect(record.rewards.reward ?? null).toBe(JSON.parse(reward.split(" ")[0]));
    if (keys) expect(Object.keys(record.rewards)).toHaveLength(Number(keys));
    expect(record.error?.type ?? "none").toBe(exception);
    expect(record.agentSeconds).toBe(Number(seconds));
    expect(record.costUsd && Number(record.costUsd.toFixed(8))).toBe(JSON.parse(cost));
    expect(Object.values(record.tokens).join(" / ")).toBe(tokens);
    expect(record.status).toBe(INFRA[job] ? "infra" : "graded");
    expect(record.error?.kind ?? undefined).toBe(INFRA[job]);
    expect(record.withheldFields).toEqual([]);
  },
);

test("diagnostic rewards are kept as they are", async () => {
  const [{ record }] = (await load("claude-v025")).trials;
  expect(Math.max(...Object.values(record!.rewards))).toBeCloseTo(386466.5, 1);
});

test("trajectories in ATIF 1.7 and 1.2 are read", async () => {
  const codex = (await load("codex-multikey")).detail("event-summary__5E3btLv")!.calls;
  const calls = codex.filter(({ kind }) => kind === "call");
  expect(codex).toHaveLength(11 + calls.length);
  expect(calls.map((call) => call.tool)).toEqual(["exec", "exec", "exec", "exec"]);
  expect(JSON.stringify(calls)).not.toContain("[redacted");
  const claude = (await load("claude-quota-hit")).detail("fix-git__PZiHyqD")!.calls;
  expect(claude.map(({ kind }) => kind)).toEqual(["turn", "turn"]);
});

test("a timeout with full reward is a success", async () => {
  const [{ record }] = (await load("timeout-but-passed")).trials;
  expect(record).toMatchObject({ score: 1, timedOut: true, timeLimitSeconds: 900 });
});

test("bench report gives a complete job's median and cost", async () => {
  const arm = `codex=${join(SAMPLES, "codex-multikey")}`;
  const { stdout } = await bench(["report", "--arm", arm, "--format", "json"]);
  const [figures] = JSON.parse(stdout).arms;
  expect(figures).toMatchObject({ trials: 3, success: 3, infra: 0, medianAgentSeconds: 29.748 });
  expect(figures.costUsd).toBeCloseTo(0.1196464, 7);
});

test("bench report gives the agent time of a trial that was cancelled", async () => {
  const arm = `claude=${join(SAMPLES, "claude-sigterm")}`;
  const { stdout } = await bench(["report", "--arm", arm, "--format", "json"]);
  const [figures] = JSON.parse(stdout).arms;
  expect(figures).toMatchObject({ graded: 0, infra: 1, costUsd: null });
  expect(figures.medianAgentSeconds).toBeCloseTo(136.029, 2);
});
