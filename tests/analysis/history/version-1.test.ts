import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readEntries } from "../../../src/records/history.js";
import { REPO } from "../../support/scratch.js";

/** Every release must open this entry. Never edit it: for a new version, add a folder beside it. */
const FOLDER = `${REPO}/tests/analysis/history/version-1`;

it("opens a history entry of format version 1, whole", () => {
  const stored = JSON.parse(readFileSync(`${FOLDER}/demo/20261225-122431-f2a9.json`, "utf8"));
  const added = {
    version: 3,
    accepted: false,
    score: null,
    suiteScore: null,
    otherScores: {},
    undecided: null,
  };
  const comparisons = stored.comparisons.map((pair: object) => ({ ...pair, scoreDiff: null }));
  const arms = stored.arms.map((arm: object) => ({ ...arm, settings: null, planned: null }));
  const cells = stored.arms.map(({ name, graded, success }) => ({
    ...{ arm: name, task: null, site: null, undecided: 0, seconds: [] },
    scores: [...Array(success).fill(1), ...Array(graded - success).fill(0)],
  }));
  expect(readEntries(FOLDER, "demo")).toEqual({
    entries: [{ ...stored, ...added, timedServerStart: true, comparisons, arms, cells }],
    unreadable: [],
  });
});
