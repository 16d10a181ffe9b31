/** What the HTML file carries, read without a browser. */
import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { pictureName } from "../../../src/formats/pictures.js";
import { findPictures } from "../../../src/records/attachments.js";
import type { Run } from "../../../src/records/run.js";
import { renderHtml } from "../../../src/report/html/index.js";
import { runPage } from "../../../src/report/html/run-page.js";
import { trialView } from "../../../src/report/html/trial-view.js";
import { fitTask } from "../../../src/report/html/trim.js";
import { MIB } from "../../../src/util/files.js";
import { aCall, aDetail, aRecord, aRun } from "../../support/builders.js";
import { aJpeg } from "../../support/pictures.js";
import { scratch } from "../../support/scratch.js";
import { unpacked } from "../../support/unpack.js";

const viewed = (run: Run) => ({ run, report: buildReport(run) });
const viewOf = (run: Run) => trialView(viewed(run), run.trials[0], ({ file }) => file).view;

test("a long trial loses text, then its middle, and keeps the call that failed", () => {
  const calls = Array.from({ length: 300 }, (_, n) =>
    aCall({ result: randomBytes(600).toString("hex"), ok: n !== 150 }),
  );
  const view = viewOf(aRun([aRecord({ detail: aDetail({ calls }) })]));
  const fitted = (maxBytes: number) => {
    const { views, block } = fitTask("task", [view], maxBytes);
    expect(block.length).toBeLessThanOrEqual(maxBytes);
    return views[0];
  };
  expect(fitted(MIB)).toBe(view);
  const shorter = fitted(150_000);
  expect(shorter.steps).toHaveLength(300);
  expect(shorter).toMatchObject({ trimmed: true });
  expect(shorter.steps[0].result).toMatch(/… \[\d+ characters trimmed\]$/);
  expect(fitted(2200).steps.map(({ step }) => step)).toEqual([0, 1, 2, 150, 297, 298, 299]);
});

test("shows the tasks that matter most when a run has too many", () => {
  const records = Array.from({ length: 3100 }, (_, index) =>
    aRecord({ task: `t${index}`, score: index === 3099 ? 0 : 1 }),
  );
  const { tasks, sizeNotes } = runPage(viewed(aRun(records)));
  expect(sizeNotes[0]).toContain("3000 of 3100 tasks");
  expect(tasks.slice(-2).map(({ id }) => id)).toEqual(["t2998", "t3099"]);
});

test("past the cap, the ends of failures and of their counterparts are kept, and the file says so", () => {
  const names = ["calm", "won-1", "won-2", "lost-1", "lost-2"];
  const jpegs = names.map((name) => aJpeg(name, Math.round(1.9 * MIB)));
  const [calm, won1, won2, lost1, lost2] = jpegs.map(pictureName);
  const dir = scratch(Object.fromEntries(jpegs.map((jpeg) => [pictureName(jpeg), jpeg])));
  const detail = (lastPicture: string, picture?: string) =>
    aDetail({ calls: [aCall({ picture })], lastPicture });
  const bare = aRun([
    aRecord({ arm: "a", task: "calm", detail: detail(calm) }),
    aRecord({ arm: "b", task: "calm", detail: detail(calm) }),
    aRecord({ arm: "a", detail: detail(won2, won1) }),
    aRecord({ arm: "b", score: 0, detail: detail(lost2, lost1) }),
  ]);
  const run = { ...bare, pictures: (id) => findPictures(bare.detail(id)!, () => [dir], true) };
  const html = renderHtml(run, buildReport(run));
  const kept = names.filter((_, n) => html.includes(`id="picture-${pictureName(jpegs[n])}"`));
  expect(kept).toEqual(["won-2", "lost-1", "lost-2"]);
  expect(unpacked(html)).toContain("This file holds 3 of 5 pictures");
});

test("model time is the agent's time outside tool calls, which may overlap or never end", () => {
  const at = (second: number) => `2026-01-05T10:00:${second}Z`;
  const call = (second: number, durationMs: number | null) =>
    aCall({ startedAt: at(second), durationMs });
  const detail = aDetail({
    phases: [{ name: "agent", startedAt: at(10), finishedAt: at(50) }],
    calls: [call(15, 10_000), call(20, 1000), call(40, null)],
  });
  const lanes = (fields: object) =>
    viewOf(aRun([aRecord({ detail, ...fields })])).timeline.map(
      ({ lane, from, to }) => `${lane} ${from}-${to}`,
    );
  expect(lanes({ calls: { total: 3, byTool: {}, pending: 1, lastReturnedAt: null } })).toEqual([
    "Model 10-15",
    "Model 25-40",
    "Tool calls 15-25",
    "Tool calls 20-21",
    "Tool calls 40-50",
  ]);
  expect(lanes({})[0]).toBe("Agent 10-50");
});

test("a trial's cost is over every trial that cost something, infra errors too", () => {
  const records = [0, 1].map((n) =>
    aRecord({ task: `t${n}`, costUsd: 0.03, status: n ? "infra" : "graded" }),
  );
  expect(runPage(viewed(aRun(records))).arms[0].costPerTrialUsd).toBeCloseTo(0.03);
});
