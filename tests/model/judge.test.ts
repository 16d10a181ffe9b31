/** A small real model judges three short stored trials. What it says is printed, and not asserted. */
import { expect, onTestFinished, test } from "vitest";
import { pictureName } from "../../src/formats/pictures.js";
import { loadRun } from "../../src/records/store.js";
import { judgeOwes } from "../../src/records/verdicts.js";
import { aCall } from "../support/builders.js";
import { bench } from "../support/cli.js";
import { answered, storeJudged } from "../support/judged.js";
import { aJpeg } from "../support/pictures.js";
import { scratch, writeFiles } from "../support/scratch.js";
import { MODEL, startModel } from "./ollama.js";

const calls = [aCall({ result: "Desk lamp $12\nFloor lamp $40" })];
const picture = aJpeg("page");
const lastPicture = pictureName(picture);
const CASES = [
  { task: "right", answer: "The desk lamp, at $12.", truth: "success" },
  { task: "wrong-price", answer: "The desk lamp, at $7.", truth: "failure" },
  { task: "not-cheapest", answer: "The floor lamp, at $40.", truth: "failure" },
];

test(
  "a model that takes no pictures gives each trial a verdict",
  { timeout: 1_800_000 },
  async () => {
    const model = await startModel();
    onTestFinished(model.stop);
    const cwd = scratch();
    const records = CASES.map(({ task, answer }) =>
      answered(answer, { task }, { calls, lastPicture }),
    );
    const dir = storeJudged(cwd, records, {}, { screenshots: "shared" });
    writeFiles(dir, { [`attachments/${lastPicture}`]: picture });
    const startedAt = Date.now();
    const { exitCode, stdout, stderr } = await bench(
      ["judge", "run-1", "--model", MODEL, "--base-url", model.url],
      { cwd },
    );

    const run = loadRun(dir);
    const lines = CASES.map(({ task, answer, truth }, index) => {
      const { verdict, reason } = run.judgements?.verdicts[records[index]!.id] ?? {};
      return `${task}: "${answer}" is a ${truth}. The model said ${verdict}: ${reason}`;
    });
    const seconds = Math.round((Date.now() - startedAt) / 1000);
    console.log([...lines, `It took ${seconds} s.`, stdout, stderr].join("\n"));
    expect(exitCode, stderr).toBe(0);
    expect(judgeOwes(run)).toBe(false);
    expect(run.judgements!.usage!.inputTokens).toBeGreaterThan(0);
  },
);
