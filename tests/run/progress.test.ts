import { expect, test } from "vitest";
import { ProgressBoard } from "../../src/run/progress.js";
import { aPlan, aRecord } from "../support/builders.js";

test("progress counts all arms' trials, and tells the score, the cost and the time left", () => {
  const times = { startedAt: "2026-01-05T10:00:00.000Z", finishedAt: "2026-01-05T10:05:00.000Z" };
  const records = ["t1", "t2", "t3"].flatMap((task) =>
    ["a", "b"].map((arm) =>
      aRecord({ task, arm, score: Number(arm === "a"), costUsd: 1, ...times }),
    ),
  );
  const board = new ProgressBoard(aPlan(records));
  const runBlock = (block: typeof records) => {
    for (const { arm } of block) board.update({ event: "start", arm });
    return block.flatMap((record) => [
      board.update({ event: "end", record, willRetry: false })!.slice(0, 5),
      board.statusIfDue() ?? [],
    ]);
  };
  expect(runBlock(records.slice(0, 2)).flat()).toEqual([
    "[1/6]",
    "[2/6]",
    "So far: a 1/1, b 0/1 passed; $2.00 spent; about 10 minutes left.",
  ]);
  runBlock([records[2]!, { ...records[3]!, costUsd: null }]);
  expect(board.lines().at(-1)).toBe("at least $3.00 spent; about 5 minutes left");
});
