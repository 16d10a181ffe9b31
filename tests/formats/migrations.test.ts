/** Runs that earlier releases stored, held against the files themselves and what those releases printed. */
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildReport } from "../../src/analysis/compare/model.js";
import { gateResult } from "../../src/analysis/gate/result.js";
import { callsOf } from "../../src/formats/calls.js";
import { RECORD, recordSchema } from "../../src/formats/record.js";
import { readStored } from "../../src/formats/stored.js";
import { durationsFor } from "../../src/plan/durations.js";
import { exportRun } from "../../src/records/export.js";
import { localHistoryDir, readEntries } from "../../src/records/history.js";
import { loadRun } from "../../src/records/store.js";
import { readJson } from "../../src/util/files.js";
import { REPO, scratch, testHost } from "../support/scratch.js";

const folderOf = (version: number) => `${REPO}/tests/formats/version-${version}`;
const recordsIn = (dir: string) =>
  readdirSync(`${dir}/records`)
    .filter((name) => name.startsWith("trial-"))
    .map((name) => readJson(`${dir}/records/${name}`));
const RUNS = { 1: "20261231-073335-a959", 2: "20261231-072706-04da" };
const GATE = `${folderOf(2)}/runs/20261231-072718-9f65`;

describe.each([1, 2])("a run of version %i", (version) => {
  const cwd = scratch();
  cpSync(folderOf(version), cwd, { recursive: true });
  const dir = join(cwd, "runs", RUNS[version]);
  const run = loadRun(dir);
  const { name: benchmark } = run.plan.benchmark;

  test("keeps its plan, outcome and judgements", () => {
    const { runId, id, arms, tasks, limits, scoring, settings } = readJson(`${dir}/plan.json`);
    expect(run.problems).toEqual([]);
    expect(run.plan).toMatchObject({
      version: 3,
      runId,
      id,
      arms,
      tasks,
      limits,
      scoring,
      settings,
    });
    expect(run.outcomes).toMatchObject([{ shard: "1-1-1", stopped: null }]);
    const { verdicts, contradictions } = readJson(`${dir}/judgements.json`);
    expect(Object.keys(verdicts)).toHaveLength(2);
    expect(run.judgements).toMatchObject({ verdicts, contradictions });
  });

  test("keeps every figure, call, message and picture of its records", () => {
    expect(recordsIn(dir)).toHaveLength(2);
    for (const { version: _, siteTools, withheld, detail, ...summary } of recordsIn(dir)) {
      const { trajectory, calls, siteToolCalls, pictures = [], ...rest } = detail;
      const record = run.record(summary.id);
      expect(record).toMatchObject({ ...summary, detail: rest });
      expect(callsOf(record.detail)).toMatchObject(calls);
      const turns = record.detail.calls.filter(({ kind }) => kind === "turn");
      const said = (list) => list.map(({ message }) => message).filter(Boolean);
      expect(said(turns)).toEqual(said(trajectory));
      const times = Object.values(record.calls.byTool).flatMap(({ durationsMs }) => durationsMs);
      expect(times.toSorted()).toEqual(calls.map(({ durationMs }) => durationMs).toSorted());
      const shown = run.pictures(summary.id).map(({ step, file }) => ({
        call: callsOf(record.detail).find((call) => call.step === step)?.index ?? null,
        file,
      }));
      expect(shown).toEqual(pictures);
    }
  });

  test("gives the figures that its release reported", () => {
    const { totals, arms } = readJson(`${cwd}/report.json`);
    const figures = arms.map(
      ({ name, success, judged, medianCalls, medianAgentSeconds, tools }) => ({
        ...{ name, success, judged, medianCalls, medianAgentSeconds },
        ...(tools && { tools }),
      }),
    );
    expect(buildReport(run)).toMatchObject({ totals, arms: figures });
  });

  test("keeps its history and durations", () => {
    const { version: _, ...entry } = readJson(
      `${cwd}/runs/history/${benchmark}/${RUNS[version]}.json`,
    );
    expect(readEntries(localHistoryDir(cwd), benchmark)).toMatchObject({
      entries: [entry],
      unreadable: [],
    });
    const kept = readJson(`${cwd}/runs/durations/${benchmark}.json`);
    const { seconds } = kept.places?.["local/chromium"] ?? kept;
    expect(Object.keys(seconds)).toHaveLength(1);
    expect(durationsFor(testHost(cwd), run.plan).seconds).toEqual(seconds);
  });

  test("is exported in today's version, and opens as the same run", () => {
    const out = scratch();
    expect(exportRun(testHost(), run, out)).toBe(2);
    expect(recordsIn(out).map((record) => record.version)).toEqual([3, 3]);
    const copy = loadRun(out);
    expect(buildReport(copy)).toEqual(buildReport(run));
    for (const { id } of recordsIn(out)) {
      expect(copy.record(id)).toEqual(run.record(id));
      expect(copy.pictures(id)).toHaveLength(run.pictures(id).length);
    }
  });
});

test("a gate of version 2 keeps its waves and replays, and its verdict", () => {
  const run = loadRun(GATE);
  const { scope, replays } = readJson(`${GATE}/plan.json`).gate;
  expect(run.problems).toEqual([]);
  expect(replays).toMatchObject([{ differences: [{ kind: "differs" }] }]);
  const { toolsetArgs, ...kept } = scope;
  const { repository } = toolsetArgs;
  expect(run.plan.gate).toMatchObject({ scope: { ...kept, repository }, replays });
  const { verdict, trials, waves, measured } = readJson(`${folderOf(2)}/gate.json`);
  expect(gateResult(run)).toMatchObject({
    verdict,
    trials,
    waves,
    measured: { success: measured.success, tools: measured.tools },
  });
});

describe.each([1, 2])("a record of version %i", (version) => {
  const [stored] = recordsIn(`${folderOf(version)}/runs/${RUNS[version]}`);
  const read = (fields: object) => {
    const dir = scratch({ "old.json": JSON.stringify({ ...stored, ...fields }) });
    return readStored(`${dir}/old.json`, recordSchema, RECORD);
  };

  test("keeps its page tools, and the reason for each withheld text", () => {
    const [first] = stored.detail.calls;
    const record = read({
      siteTools: {
        ...{ registered: ["shop/find"], reregistrations: 1, unobserved: "Cut short" },
        byTool: { "shop/find": { calls: 1, failed: 0 } },
      },
      withheld: ["detail.calls[1].result: it held: a secret.", "detail.trajectory: is not JSON."],
      withheldFields: ["detail.calls[1].result", "detail.trajectory"],
      detail: { ...stored.detail, siteToolCalls: [{ ...first, server: "shop", tool: "find" }] },
    });
    const [, ofPage, second] = callsOf(record.detail);
    expect(ofPage).toMatchObject({ via: "page", name: "shop/find" });
    expect(record).toMatchObject({
      calls: { total: stored.calls.total, byTool: { "shop/find": { via: "page", calls: 1 } } },
      offeredTools: { "shop/find": { via: "page" } },
      pageTools: { reregistrations: 1, unobserved: "Cut short" },
      withheldFields: [
        { field: `detail.calls[${second.step}].result`, reason: "it held: a secret." },
        { field: "trajectory", reason: "is not JSON." },
      ],
    });
  });

  test("is refused by the name of the field that is damaged", () => {
    const calls = [{ ...stored.detail.calls[0], durationMs: "soon" }];
    expect(() => read({ detail: { ...stored.detail, calls } })).toThrow(/old\.json.*durationMs/s);
  });
});

describe("the files of version 3", () => {
  const [RUN, GATED] = ["20261231-105108-c781", "20261231-105124-95af"];
  const dirOf = (id: string) => `${folderOf(3)}/runs/${id}`;

  test.each([RUN, GATED])("of run %s open with every field as it was written", (id) => {
    const dir = dirOf(id);
    const run = loadRun(dir);
    expect(run.problems).toEqual([]);
    expect(run.plan).toMatchObject(readJson(`${dir}/plan.json`));
    expect(run.judgements).toMatchObject(readJson(`${dir}/judgements.json`));
    expect(run.outcomes[0]).toMatchObject(readJson(`${dir}/records/shard-1-1-1.json`));
    expect(recordsIn(dir)).toHaveLength(run.trials.length);
    for (const record of recordsIn(dir)) {
      expect(run.record(record.id)).toMatchObject(record);
      expect(run.pictures(record.id).at(-1).file).toBe(record.detail.lastPicture);
    }
  });

  test("give the figures and the verdict that their release reported", () => {
    const { totals, score, arms } = readJson(`${folderOf(3)}/report.json`);
    const figures = arms.map(({ name, success, medianCalls }) => ({ name, success, medianCalls }));
    expect(buildReport(loadRun(dirOf(RUN)))).toMatchObject({ totals, score, arms: figures });
    const { verdict, trials, waves } = readJson(`${folderOf(3)}/gate.json`);
    expect(gateResult(loadRun(dirOf(GATED)))).toMatchObject({ verdict, trials, waves });
  });

  test("keep their history and durations", () => {
    const entries = [readJson(dirOf(`history/prices/${RUN}.json`))];
    expect(readEntries(dirOf("history"), "prices")).toMatchObject({ entries, unreadable: [] });
    const { seconds } = readJson(dirOf("durations/prices.json")).places["local/chromium"];
    expect(durationsFor(testHost(folderOf(3)), loadRun(dirOf(RUN)).plan).seconds).toEqual(seconds);
  });
});
