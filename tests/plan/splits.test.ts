import { expect, test } from "vitest";
import { inSplits } from "../../src/plan/choose.js";

const TASKS = ["train", "validation", "test", undefined].map((split) => ({
  id: split ?? "loose",
  split,
  timeLimitSeconds: 1,
}));
const chosen = (asked?: string[], usual?: string) =>
  inSplits(TASKS, asked, usual).flatMap(({ id, excluded }) => (excluded ? [] : id));

test("--split takes the place of the suite's own", () => {
  expect(chosen(undefined, "test")).toEqual(["test"]);
  expect(chosen(["Train", "validation"], "test")).toEqual(["train", "validation"]);
  expect(chosen(["all"], "test")).toEqual(["train", "validation", "test", "loose"]);
});

test("a split that no task is in is refused", () => {
  expect(() => chosen(["train", "tset"])).toThrow(
    '--split: no task is in "tset". Did you mean "test"?',
  );
  expect(() => inSplits(TASKS.slice(3), ["train"])).toThrow("No task has a split.");
});
