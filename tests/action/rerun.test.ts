import { expect, test } from "vitest";
import { shareOnRerun } from "../../src/action/rerun.js";
import { aPlan, aRecord, aRun } from "../support/builders.js";

test.each([
  { elsewhere: 0, share: 5 },
  { elsewhere: 7, share: 2 },
  { elsewhere: 12, share: 1 },
])("a re-run keeps the run within its cap: $elsewhere spent elsewhere", ({ elsewhere, share }) => {
  const whole = aPlan(
    ["done", "left", "other-done", "other-left"].map((task) => aRecord({ task })),
  );
  const plan = { ...whole, limits: { ...whole.limits, maxCostUsd: 10 } };
  const shard = { ...plan.shards[0], maxCostUsd: 5, blocks: plan.shards[0].blocks.slice(0, 2) };
  const records = [
    aRecord({ task: "done", costUsd: 1 }),
    aRecord({ task: "other-done", costUsd: elsewhere }),
  ];
  expect(shareOnRerun(plan, shard, aRun(records, { plan }))).toBe(share);
});
