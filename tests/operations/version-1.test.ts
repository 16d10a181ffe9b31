import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { blocksOf, waveOf } from "../../src/formats/waves.js";
import { listRuns } from "../../src/operations/runs.js";
import { readPlan, loadRun } from "../../src/records/store.js";
import { durationsFor } from "../../src/plan/durations.js";
import { prepareBlocks } from "../../src/prepare/prepare.js";
import { createPreparer } from "../../src/prepare/preparer.js";
import { localHistoryDir, readEntries } from "../../src/records/history.js";
import { readJson, writeJson } from "../../src/util/files.js";
import { REPO, scratch, testHost } from "../support/scratch.js";

const [WORDS, HOTEL] = ["20261225-175701-c0fe", "20261225-175724-de0e"];
const cwd = scratch();
cpSync(`${REPO}/tests/operations/version-1`, cwd, { recursive: true });
const host = testHost(cwd);

it("opens a run, its history and its durations whole", () => {
  const { plan, problems, outcomes, trials } = loadRun(join(cwd, "runs", WORDS));
  expect([problems, outcomes.map(({ shard }) => shard)]).toEqual([[], ["1-1-1", "2-1-1"]]);
  expect(trials.map(({ task, status, retried }) => `${task} ${status} ${retried.length}`)).toEqual([
    ...["first graded 0", "first graded 0", "second graded 1", "second graded 1"],
    ...["third infra 0", "third not_run 0"],
  ]);
  expect(readEntries(localHistoryDir(cwd), "words")).toMatchObject({
    entries: [{ runId: WORDS, arms: [{ success: 2 }, { success: 0 }] }],
    unreadable: [],
  });
  const { seconds } = readJson(join(cwd, "runs/durations/words.json")) as { seconds: object };
  expect(Object.keys(seconds)).toEqual(["first", "second"]);
  expect(durationsFor(host, plan).seconds).toEqual(seconds);
});

it("lists the runs, newest first", () => {
  expect(listRuns(host)).toMatchObject([
    { id: HOTEL, benchmark: "hotel", trials: 2, graded: 0 },
    { id: WORDS, benchmark: "words", trials: 6, graded: 4, arms: [{ success: 2 }, { success: 0 }] },
  ]);
});

it("keeps every planned trial of a plan that describes a second wave alone", () => {
  const file = join(scratch(), "plan.json");
  const first = readJson(join(cwd, "runs", WORDS, "plan.json")) as { shards: object[] };
  const shards = [{ ...first.shards[0], blocks: [{ task: "third", attempt: 1, arms: ["right"] }] }];
  writeJson(file, { ...first, wave: 2, shards });
  const { waves } = readPlan(file);
  expect(waves.map((wave) => blocksOf(wave).length)).toEqual([3, 1]);
});

it("does not go on under a prompt other than the one that it was planned with", async () => {
  const plan = readPlan(join(cwd, "runs", HOTEL, "plan.json"));
  const preparer = await createPreparer(host, plan);
  await expect(prepareBlocks(preparer, plan, blocksOf(waveOf(plan)), scratch())).rejects.toThrow(
    /instruction of "room" under demo-wide has changed.*start a new run/,
  );
});
