import * as z from "zod";
import { migration } from "./migration.js";

const entryVersion1 = z.looseObject({ comparisons: z.array(z.looseObject({})) });

export const entryFromVersion1 = migration(1, entryVersion1, (old) => ({
  ...old,
  comparisons: old.comparisons.map((pair) => ({ ...pair, scoreDiff: null })),
  score: null,
  suiteScore: null,
  undecided: null,
  otherScores: {},
}));

const count = z.number().int().min(0).max(1e6);
const entryVersion2 = z.looseObject({
  arms: z.array(z.looseObject({ name: z.string(), graded: count, success: count })),
  otherScores: z.record(z.string(), z.looseObject({})),
});

/** It kept each arm's totals under the deciding score, and nothing by task. */
export const entryFromVersion2 = migration(2, entryVersion2, (old) => ({
  ...old,
  accepted: false,
  timedServerStart: true,
  arms: old.arms.map((arm) => ({ ...arm, settings: null, planned: null })),
  cells: old.arms.map(({ name, graded, success }) => ({
    arm: name,
    task: null,
    site: null,
    scores: Array.from({ length: graded }, (_, index) => Number(index < success)),
    undecided: 0,
    seconds: [],
  })),
  otherScores: Object.fromEntries(
    Object.entries(old.otherScores).map(([name, results]) => [name, { ...results, cells: [] }]),
  ),
}));
