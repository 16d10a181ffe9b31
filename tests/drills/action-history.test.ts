/** The weekly alarm, through the Action's last step, a real git server and GitHub's issues. */
import { expect, onTestFinished, test } from "vitest";
import { runAction } from "../support/action.js";
import { aRecord } from "../support/builders.js";
import { GITHUB_TOKEN } from "../support/github.js";
import { serveHistoryHost } from "../support/history-host.js";
import { uploadedRun } from "../support/uploaded-run.js";

const INPUTS = {
  benchmark: "example",
  "history-branch": "kept",
  "tracking-issue": "true",
  notify: "ada, @acme/web",
  "fail-on": "regression",
  "github-token": GITHUB_TOKEN,
};

async function weeklyRuns() {
  const github = await serveHistoryHost();
  onTestFinished(github.close);
  /** Six trials an arm, of which head's all have `score`. */
  async function week(number: number, score: number, inputs: Record<string, string> = {}) {
    const runId = `run-${number}`;
    const records = ["a", "b", "c"].flatMap((task) =>
      [1, 2].flatMap((attempt) => [
        aRecord({ runId, arm: "base", task, attempt }),
        aRecord({ runId, arm: "head", task, attempt, score }),
      ]),
    );
    const createdAt = new Date(Date.UTC(2020, 0, 7 * number)).toISOString();
    const { upload, step } = await uploadedRun(records, { runId, createdAt });
    upload("1-1-1", records, { stopped: null });
    const env = { ...github.env, GITHUB_RUN_ID: String(number) };
    return step({ mode: "aggregate", ...INPUTS, ...inputs }, { env });
  }
  return { github, week };
}

const GREEN = { passed: true, outputs: { regressed: "false" } };
const RED = { passed: false, outputs: { regressed: "true" } };

test("a break in the sixth of eight weeks leaves the issue open and the job red, until a fix", async () => {
  const { github, week } = await weeklyRuns();
  for (const number of [1, 2, 3, 4, 5]) expect(await week(number, 1)).toMatchObject(GREEN);
  expect(github.issues).toEqual([]);

  for (const number of [6, 7, 8]) {
    const result = await week(number, 0);
    expect(result, result.log).toMatchObject(RED);
    expect(result.summary).toMatch(
      /^## Why this job failed\n\n.*head: success is 0%, against an accepted 100%/,
    );
    expect(result.summary).toContain(`[Tracking issue](${github.issues[0].html_url})`);
    expect(github.issues).toMatchObject([
      { state: "open", comments: [expect.stringMatching(/^@ada @acme\/web New in \[run run-6\]/)] },
    ]);
  }

  // A re-run of a week before the break says nothing about today.
  expect(await week(5, 1)).toMatchObject(GREEN);
  expect(github.issues[0].state).toBe("open");

  expect(await week(9, 1)).toMatchObject(GREEN);
  expect(github.issues).toMatchObject([{ state: "closed" }]);
  expect(github.issues[0].comments.slice(1)).toEqual([
    expect.stringMatching(/^Nothing is flagged/),
  ]);

  // That closing was no person's, so it accepted nothing.
  expect(await week(10, 0)).toMatchObject(RED);
  expect(github.issues[0].state).toBe("open");
  expect(github.issues[0].comments[2]).toContain("@ada");
}, 180_000);

test("closing the issue accepts the level, and a missing permission loses nothing", async () => {
  const { github, week } = await weeklyRuns();
  await week(1, 1);
  expect(await week(2, 0, { "fail-on": "" })).toMatchObject({ ...RED, passed: true });

  github.access.write = false;
  const refused = await week(3, 0, { "fail-on": "" });
  expect(refused.passed).toBe(true);
  expect(refused.summary).toMatch(/## Trend[^]*## Not done[^]*contents: write[^]*issues: write/);
  github.access.write = true;

  github.issues[0].state = "closed";
  expect(await week(4, 0)).toMatchObject(GREEN);
  const floor = await week(5, 0, { "min-success": "0.5" });
  expect(floor).toMatchObject(RED);
  expect(floor.log).toContain("head succeeded in 0/6 trials, which is below min-success 0.5.");
  expect(github.issues).toMatchObject([{ state: "closed", comments: [expect.any(String)] }]);
  expect(github.filesOn("kept")).toEqual([1, 2, 4, 5].map((n) => `history/example/run-${n}.json`));
}, 120_000);

test.each([
  ["aggregate", "died while it was planned"],
  ["all", "example"],
])("a run that died in planning is a finding, with a summary, in mode %s", async (mode, reason) => {
  const { github } = await weeklyRuns();
  const { passed, summary } = await runAction({ mode, ...INPUTS }, { env: github.env });
  expect(passed).toBe(false);
  expect(summary).toMatch(new RegExp(`^## No report[^]*${reason}[^]*Tracking issue`));
  expect(github.issues).toMatchObject([
    { state: "open", comments: [expect.stringMatching(/^@ada[^]*Run workflow-7 died/)] },
  ]);
});
