import { expect, test } from "vitest";
import { secondsBetweenUploads } from "../../src/action/artifacts/checkpoints.js";

test.each([
  [330, 1, 60],
  [330, 3, 126],
  [330, 256, 600],
  [7200, 1, 919],
  [7200, 4, 919],
])("with a deadline of %i minutes and %i shards, each uploads every %i s", (minutes, shards, s) => {
  expect(Math.round(secondsBetweenUploads(minutes, shards))).toBe(s);
});
