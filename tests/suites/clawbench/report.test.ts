import { expect, test } from "vitest";
import { rowOf } from "../../support/clawbench.js";
import { bench } from "../../support/cli.js";
import { aStepResult, asFiles } from "../../support/harbor-output.js";
import { scratch } from "../../support/scratch.js";

test("a bare job directory with a lenient reward gets ClawBench's columns", async () => {
  const trials = [
    { intercepted: 1, reward_lenient: 1, reward_strict: 0, judge_match_lenient: 1 },
    { intercepted: 0, reward_lenient: 0, reward_strict: 0 },
    { intercepted: 1, reward_lenient: 0, reward_strict: 0 },
  ].map((scores, index) => {
    const rewards = { reward: scores.reward_lenient, kernel_mcp_valid: 1, ...scores };
    const result = aStepResult({ verifier_result: { rewards } }, { task_name: `task-${index}` });
    return [`task-${index}__abcdefg/result.json`, result];
  });
  const cwd = scratch(asFiles(Object.fromEntries(trials), "job"));
  const row = rowOf((await bench(["report", "--arm", "old=job"], { cwd })).stdout);

  expect(Object.keys(row).join(", ")).toBe(
    "Arm, Configuration, Lenient, Strict, Intercepted, Ungraded, " +
      "Kernel MCP valid, Median duration, Median tokens, Cost, Time per success, Cost per success",
  );
  expect(row).toMatchObject({ Lenient: "1/2", Strict: "0/2", Intercepted: "1/2", Ungraded: "1" });
});
