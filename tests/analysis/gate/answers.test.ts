/** The gate on trials that a loopback judge has read. */
import { expect, onTestFinished, test } from "vitest";
import { decideRun, gateResult } from "../../../src/analysis/gate/result.js";
import { rescore } from "../../../src/records/scores.js";
import { openRunFolder } from "../../../src/records/store.js";
import { settleVerdicts } from "../../../src/run/verdicts.js";
import { aCall } from "../../support/builders.js";
import { aReplay, gateOf, same } from "../../support/gate-run.js";
import { answered, storeJudged } from "../../support/judged.js";
import { fairJudge, ModelFault, partsOf, serveModel } from "../../support/model.js";
import { scratch, testHost } from "../../support/scratch.js";

const diff = ["- $12", "+ $99"];
const differs = { call: 1, tool: "look", arguments: "{}", kind: "differs", diff } as const;
const replays = [aReplay({ differences: [{ ...differs, excuse: null, isRegression: false }] })];

/** Each answer is what the trial's tool said, but for "guess". The judge cannot tell one with "hmm". */
async function gated(base: string[], head: string[], hasJudge = true) {
  const model = await serveModel((asked) => {
    const [answer, other] = partsOf(asked, "answer");
    if (answer!.includes("down")) return new ModelFault(503);
    return !other && answer!.includes("hmm")
      ? { reason: "", verdict: "unclear" }
      : fairJudge(asked);
  });
  onTestFinished(model.close);
  const records = Object.entries({ base, head }).flatMap(([arm, answers]) =>
    answers.map((text, index) => {
      const calls = [aCall({ result: text.includes("guess") ? "Nothing" : text })];
      return answered(text, { arm, task: "t0", attempt: index + 1 }, { calls });
    }),
  );
  const host = testHost(scratch(), model.env);
  const judge = hasJudge ? { model: "openai/gpt-6-sol" } : undefined;
  const { gate } = gateOf(same, same, { replays }).plan!;
  const stored = openRunFolder(storeJudged(host.cwd, records, { judge }, { gate }));
  await settleVerdicts(host, stored);
  return stored.run;
}

const times = (count: number, answer: string) => Array<string>(count).fill(answer);

test("a steady conflict does not pass, and shows both answers", async () => {
  expect(decideRun(await gated(times(4, "$12"), times(4, "$99")))).toMatchObject({
    verdict: "inconclusive",
    doubts: [
      expect.stringMatching(/4 of 4 blocks.* 0 of 3 pairs. Base answered "\$12", and head "\$99"/),
    ],
    next: null,
  });
});

test("one conflict asks for another wave, and base's own conflicts excuse it", async () => {
  const once = ["$12", "$99", "$12", "$12"];
  expect(decideRun(await gated(times(4, "$12"), once)).next).toEqual({ t0: 8 });
  expect(gateResult(await gated(once, times(4, "$12"))).verdict).toBe("pass");
});

test("a change that mends base's wrong answers passes", async () => {
  const base = [...times(4, "$12"), ...times(4, "I guess $99")];
  expect(gateResult(await gated(base, times(8, "$12"))).verdict).toBe("pass");
});

test("other data passes once a judge has cleared it, and never on the agent's word", async () => {
  const [base, head] = [times(4, "$12"), times(4, "It costs $12")];
  const judged = await gated(base, head);
  expect(gateResult(judged).verdict).toBe("pass");
  for (const run of [rescore(judged, "claimed"), await gated(base, head, false)]) {
    expect(gateResult(run)).toMatchObject({
      verdict: "inconclusive",
      doubts: [expect.stringMatching(/look steadily returns other data .* own claim/)],
    });
  }
});

test("undecided trials stop a pass or a failure only if they could reverse it", async () => {
  const verdictOf = async (head: string[]) => gateResult(await gated(times(16, "$12"), head));
  expect((await verdictOf([...times(15, "$12"), "hmm $12"])).verdict).toBe("pass");
  expect((await verdictOf([...times(15, "I guess $12"), "hmm $12"])).verdict).toBe("fail");
  for (const decided of [times(6, "$12"), times(4, "I guess $12")]) {
    const { verdict, doubts } = await verdictOf([
      ...decided,
      ...times(16 - decided.length, "hmm $12"),
    ]);
    expect(verdict).toBe("inconclusive");
    expect(doubts.join()).toContain("could reverse the verdict");
  }
});

test("no wave is planned while verdicts are owed", async () => {
  const run = await gated(times(4, "$12"), [...times(3, "$12"), "down $12"]);
  expect(decideRun(run).next).toEqual({});
  expect(gateResult(run)).toMatchObject({ verdict: "inconclusive", interrupted: true });
  expect(gateResult(run).doubts[0]).toContain("The judge owes 1 verdict.");
});
