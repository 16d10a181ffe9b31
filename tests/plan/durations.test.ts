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
  ['```json\n{"a": 1}\n```', /d\.json: is not valid JSON/],
  ['{"a": 1,\n}', /d\.json: is not valid JSON \(at position 9\)/],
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

it("keeps each environment's figures apart", () => {
  const host = testHost();
  const kernel = aPlan(undefined, { environment: "kernel" });
  keepDurations(host, aPlan(), aRun([aRecord()]));
  expect(durationsFor(host, kernel)).toEqual({ seconds: {}, costUsd: {} });
  keepDurations(host, kernel, aRun([aRecord({ finishedAt: "2026-01-05T10:05:00.000Z" })]));
  expect([aPlan(), kernel].map((plan) => durationsFor(host, plan).seconds)).toEqual([
    { "task-1": 90 },
    { "task-1": 300 },
  ]);
});

it.each([
  "[".repeat(1e6),
  "[".repeat(1e6) + "]".repeat(1e6),
  `{"a":${"[".repeat(1e6)}${"]".repeat(1e6)}}`,
])("refuses a million nested lists briefly (%#)", (text) => {
  const file = join(scratch({ "d.json": text }), "d.json");
  expect(() => readDurations(file)).toThrow(/^.*d\.json: .{10,120}$/);
});
