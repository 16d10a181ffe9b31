import { expect, onTestFinished, test } from "vitest";
import { GITHUB_TOKEN } from "../support/github.js";
import { serveHistoryHost } from "../support/history-host.js";
import { pair, uploadedRun } from "../support/uploaded-run.js";

test("the tracking issue follows the trend, and a missing permission is only a warning", async () => {
  const github = await serveHistoryHost();
  onTestFinished(github.close);
  const inputs = {
    "history-branch": "kept",
    "tracking-issue": "true",
    "github-token": GITHUB_TOKEN,
  };
  async function aggregate(day: number, score: number) {
    const runId = `run-${day}`;
    const records = pair("a", { runId, score });
    const createdAt = `2026-01-0${day}T00:00:00.000Z`;
    const { upload, step } = await uploadedRun(records, { runId, createdAt });
    upload("1-1-1", records, { stopped: null });
    const result = await step({ mode: "aggregate", ...inputs }, { env: github.env });
    expect(result.passed, result.log).toBe(true);
    return result.summary;
  }

  await aggregate(1, 0);
  expect(await aggregate(2, 0)).toContain(`[Tracking issue](${github.issues[0].html_url})`);

  github.access.write = false;
  const refused = await aggregate(3, 0);
  expect(refused).toMatch(/## Trend[^]*## Not done[^]*contents: write[^]*issues: write/);

  github.access.write = true;
  await aggregate(4, 1);
  expect(github.issues).toMatchObject([{ state: "closed" }]);
  expect(github.filesOn("kept")).toEqual([1, 2, 4].map((n) => `history/example/run-${n}.json`));
});
