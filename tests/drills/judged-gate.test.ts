/** `bench gate` on a task with no `expect`, with real Harbor and Chromium and a judge on loopback. */
import { readdirSync } from "node:fs";
import { execa } from "execa";
import { stringify } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";
import { bench } from "../support/cli.js";
import { type Asked, fairJudge, ModelFault, partsOf, serveModel } from "../support/model.js";
import { pageServerRepository } from "../support/page-server.js";
import { runIdIn, runIn } from "../support/project.js";
import { writeFiles } from "../support/scratch.js";

const GATE = ["gate", "shop", "--arm", "pages", "--base-ref", "main"];
const env = { JUDGE_KEY: "dummy-key-of-the-judge", BENCH_RETRY_SECONDS: "0.01" };

/** Head's tool opens the right page, and changes what it returns with `edit`. */
async function shop(edit: string, respond: (asked: Asked) => unknown = fairJudge) {
  const judge = await serveModel(respond);
  onTestFinished(judge.close);
  const cwd = pageServerRepository({
    "benchmarks/shop.toml": stringify({
      suite: "toml-tasks",
      env: "local",
      arms: ["pages"],
      judge: { model: "reader", base_url: `${judge.url}/v1`, api_key_env: "JUDGE_KEY" },
    }),
    "tasks/shop.toml": stringify({
      serve: { folder: "site" },
      start_url: "/",
      tasks: [{ id: "kettle", goal: "Find the kettle's price." }],
    }),
  });
  const page = "(await visit(`/${name}.html`))";
  writeFiles(cwd, { "page.cjs": `module.exports = async (name, visit) => ${page}.${edit};\n` });
  return { cwd, judge };
}

test("a tool that returns a wrong price does not pass, though it fools the agent and the judge", async () => {
  const { cwd, judge } = await shop('replace("24", "42")');
  const { exitCode, stdout, stderr } = await bench(GATE, { cwd, env });
  expect(stdout, stderr).toMatch(/^Gate inconclusive/);
  expect(stdout).toMatch(/conflicts with base's in 4 of 4 blocks.*Base answered.*24.*head.*42/);
  expect(stdout).toMatch(/\nReplay[^]*\n +- .*\$24[^]*\+ .*\$42/);
  expect(exitCode).toBe(3);
  expect(stderr).toMatch(/Judge +reader, for 8 trials/);

  const gradings = judge.asked.filter((asked) => partsOf(asked, "tool-result").length > 0);
  expect(gradings.map(({ pictures }) => pictures.length > 0)).toEqual(Array(8).fill(true));
  expect(judge.requests[0]!.headers.authorization).toBe(`Bearer ${env.JUDGE_KEY}`);
  expect((await execa("grep", ["-rl", env.JUDGE_KEY, cwd], { reject: false })).stdout).toBe("");
  const stored = readdirSync(`${cwd}/runs/${runIdIn(cwd)}/records`);
  expect(stored).toContainEqual(expect.stringMatching(/^judgements-1-1-1-/));
});

test("a tool that rewords its result passes, once a resume has got what an outage left owed", async () => {
  let isDown = true;
  const { cwd } = await shop('replace("Price:", "It costs")', (asked) =>
    isDown && asked.prompt.includes("It costs") ? new ModelFault(503) : fairJudge(asked),
  );
  const first = await bench(GATE, { cwd, env });
  expect(first.stdout, first.stderr).toMatch(/^Gate inconclusive[^]*The judge owes [4-8] verdicts/);
  expect(first.stderr).toContain("Undecided.");
  const tries = () => runIn(cwd).trials.map(({ record }) => record!.id);
  const before = tries();

  isDown = false;
  const { exitCode, stdout, stderr } = await bench(GATE, { cwd, env });
  expect(stdout, stderr).toMatch(/^Gate passed[^]*8 trials in 1 wave.*"judge"/);
  expect(exitCode).toBe(0);
  expect(tries()).toEqual(before);

  const byClaim = await bench(["gate", "latest", "--score", "claimed"], { cwd });
  expect(byClaim.stdout).toMatch(/^Gate inconclusive[^]*steadily returns other data/);
});
