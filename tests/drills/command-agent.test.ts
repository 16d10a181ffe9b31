/** Real trials of a user's own program, which ends in each of the ways that it can. */
import { appendFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { bench } from "../support/cli.js";
import { serveModel } from "../support/model.js";
import { runIn } from "../support/project.js";
import { scratch } from "../support/scratch.js";
import { serveTurns } from "../support/turn-model.js";

const AGENT = String.raw`
const fs = require("node:fs");
const { env } = process;
const ask = (content) => fetch(env.OPENAI_BASE_URL + "/chat/completions", {
  method: "POST",
  headers: { "content-type": "application/json", authorization: "Bearer " + env.OPENAI_API_KEY },
  body: JSON.stringify({ model: env.BENCH_MODEL, messages: [{ role: "user", content }] }),
});
const ways = {
  async prints() { await ask("hi"); console.log("Thinking\n\x1b[1m22\x1b[0m\n"); console.error(env.OPENAI_API_KEY); },
  async crashes() { await ask("hi"); console.log("22"); throw new Error("The page says: invalid API key"); },
  async loops() { while ((await ask("hi")).ok); throw new Error("Refused"); },
  async outage() { await ask("hi"); await ask("down"); },
  async unchecked() { fs.writeFileSync(env.BENCH_ANSWER, "22"); fs.writeFileSync(env.BENCH_STOP_REASON, "Tired."); console.log("Bye"); },
};
// It fails if an earlier trial's note is still there.
fs.writeFileSync("note", "", { flag: "wx" });
ways[process.argv[2].split("\n")[0]]();`;

const CLASS = `
from harbor.agents.nop import NopAgent
from words import ANSWER

class Mine(NopAgent):
    async def run(self, instruction, environment, context):
        await environment.exec(f"echo {ANSWER} > /logs/agent/answer.txt")
`;

const task = (id: string) =>
  `[[tasks]]\nid = "${id}"\ngoal = "${id}"\n${id === "unchecked" ? "" : 'expect.answer = ["22"]'}\n`;

function project(arm: string) {
  return scratch({
    "agent/agent.cjs": AGENT,
    "my_agent.py": CLASS,
    "words.py": "ANSWER = 22",
    "site/index.html": "<p>Hello",
    "tasks.toml": `serve.folder = "site"\nstart_url = "/"\n${["prints", "crashes", "loops", "outage", "unchecked"].map(task).join("")}`,
    "arms/mine.toml": arm,
    "benchmarks/b.toml": `suite = "toml-tasks"\narms = ["mine"]\nenv = "local"\nconcurrency = 2\nsuite_args.path = "tasks.toml"`,
  });
}
const RUN = ["run", "b", "--allow-local-agents", "--retries=0"];

test("a command's answer, crash, step limit and outage are each recorded as such", async () => {
  const model = await serveTurns(({ json }) =>
    json.messages[0].content === "down" ? { status: 503, message: "Down." } : { text: "Hi." },
  );
  onTestFinished(model.close);
  const cwd = project(`agent = "command"\nmodel = "openai/gpt-4o"\nmax_steps = 3
    agent_kwargs = { folder = "agent", command = "node", args = ["agent.cjs", "\${BENCH_INSTRUCTION}"] }`);
  const judge = await serveModel(() => ({ reason: "It is 22.", verdict: "success" }));
  onTestFinished(judge.close);
  appendFileSync(
    `${cwd}/benchmarks/b.toml`,
    `\njudge = { model = "m", base_url = "${judge.url}/v1" }`,
  );
  const env = { OPENAI_API_KEY: "dummy-model-key", OPENAI_BASE_URL: `${model.url}/v1` };
  const { stderr } = await bench(RUN, { cwd, env });
  const run = runIn(cwd);
  const records = Object.fromEntries(
    run.trials.map(({ task, record }) => [task, run.record(record!.id)]),
  );
  const says = (pattern: RegExp) => expect.stringMatching(pattern);
  expect(records, stderr).toMatchObject({
    prints: {
      status: "graded",
      score: 1,
      error: null,
      costUsd: expect.closeTo(0.00035, 9),
      detail: { answer: "22" },
    },
    crashes: {
      status: "graded",
      score: 0,
      error: { type: "NonZeroAgentExitCodeError" },
      detail: { answer: null },
    },
    loops: {
      status: "graded",
      score: 0,
      tokens: { input: 300 },
      error: { message: says(/max_steps \(3\)/) },
    },
    outage: {
      status: "infra",
      tokens: { input: 100 },
      error: { kind: "provider", message: says(/503: Down/) },
    },
    unchecked: {
      status: "ungraded",
      tokens: { input: null },
      error: { message: "Tired." },
      detail: { answer: "22" },
    },
  });
  // It makes no claim, so only the judge can score it.
  expect(run.trials.at(-1)).toMatchObject({ task: "unchecked", record: { score: 1 } });
  expect(records.prints.rewards).not.toHaveProperty("claimed");
  expect(records.prints.detail.serverLogs[0].stderr).toContain("Thinking");
  expect(JSON.stringify(records)).not.toContain(env.OPENAI_API_KEY);
});

test("a Harbor class is imported from the project", async () => {
  const cwd = project(`agent = "my_agent:Mine"`);
  const { stderr } = await bench([...RUN, "--tasks=prints"], { cwd });
  expect(runIn(cwd).trials[0].record, stderr).toMatchObject({ status: "graded", score: 1 });
});
