import { expect, test } from "vitest";
import { requestFrom } from "../support/request.js";
import { select } from "../../src/plan/select.js";
import { scratch, testHost } from "../support/scratch.js";

async function scoreOf(line: string, flag?: string) {
  const cwd = scratch({
    "benchmarks/mine.toml": `suite = "demo"\narms = ["demo-wide"]\nenv = "local"\n${line}\n`,
  });
  const options = requestFrom({ score: flag });
  return (await select(testHost(cwd), "mine", options)).score;
}

test("the flag overrules the benchmark's score, and any reward key may be one", async () => {
  expect(await scoreOf("")).toBeUndefined();
  expect(await scoreOf('score = " claimed "')).toBe("claimed");
  expect(await scoreOf('score = "claimed"', "own_reward")).toBe("own_reward");
});

test("a slip in a score's name is refused when planning", async () => {
  await expect(scoreOf('score = "Checkd"')).rejects.toThrow(/mine\.toml: score .*"checked"/);
});
