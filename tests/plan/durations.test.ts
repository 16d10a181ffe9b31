import { join } from "node:path";
import { expect, it } from "vitest";
import {
  durationsFile,
  durationsFor,
  keepDurations,
  readDurations,
} from "../../src/plan/durations.js";
import { writeAtomic } from "../../src/util/files.js";
import { aPlan, aRecord, aRun } from "../support/builders.js";
import { scratch, testHost } from "../support/scratch.js";

it.each([
  ['```json\n{"a": 1}\n```', /Remove the Markdown code fence/],
  ['// seconds\n{"a": 1}', /Remove the comment/],
  ['{"a": 1,\n}', /Remove the last comma/],
  ['{"a": NaN}', /in place of NaN/],
  ["", /It is empty/],
  ['{"a": "20"}', /d\.json: a must be a number/],
  ['{"a": -1}', /d\.json: a: must be seconds above 0/],
  ["[1]", /must be a table/],
])("names the fault in the durations file %j", (text, message) => {
  expect(() => readDurations(join(scratch({ "d.json": text }), "d.json"))).toThrow(message);
});

it("keeps graded trials' time and cost for the next plan, over those of earlier runs", () => {
  const host = testHost();
  const first = [aRecord({ task: "old" }), aRecord({ task: "both" })];
  const second = [
    aRecord({ task: "both", finishedAt: "2026-01-05T10:05:00.000Z", costUsd: 0.25 }),
    aRecord({ task: "broken", status: "infra" }),
  ];
  for (const records of [first, second]) keepDurations(host, aPlan(records), aRun(records));
  const { seconds, costUsd } = durationsFor(host, aPlan());
  expect({ seconds, costUsd }).toEqual({
    seconds: { old: 90, both: 300 },
    costUsd: { base: 0.25 },
  });
});

it("plans without kept durations that are damaged, and says so", () => {
  const host = testHost();
  writeAtomic(durationsFile(host.cwd, "example"), "{");
  expect(durationsFor(host, aPlan()).seconds).toEqual({});
  expect(host.lines).toEqual([expect.stringMatching(/without past durations/)]);
});

it("opens kept durations of format version 1", () => {
  const stored = `{"format": "kernel-benchmarks/durations", "version": 1, "seconds": {"a": 9}, "costUsd": {"base": 0.5}}`;
  expect(readDurations(join(scratch({ "d.json": stored }), "d.json"))).toEqual(JSON.parse(stored));
});
