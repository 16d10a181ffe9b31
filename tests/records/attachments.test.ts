/** Screenshots and servers' stderr, from a raw trial directory to all that leaves the machine. */
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { MAX_PICTURE_BYTES_PER_TRIAL, pictureName } from "../../src/formats/pictures.js";
import { listedPictures } from "../../src/records/attachments.js";
import { exportRun } from "../../src/records/export.js";
import { runLayout } from "../../src/records/layout.js";
import { loadRun } from "../../src/records/store.js";
import { publishRun } from "../../src/report/braintrust/index.js";
import { createRecorder } from "../../src/run/recorder.js";
import { startAction } from "../support/action.js";
import { unzipped } from "../support/artifacts.js";
import { serveBraintrust } from "../support/braintrust.js";
import { aPlan, aRecord } from "../support/builders.js";
import { aSidecar, asFiles, aStepResult, at } from "../support/harbor-output.js";
import { aJpeg, aPictureFolder } from "../support/pictures.js";
import { scratch, testHost, writeFiles } from "../support/scratch.js";
import { uploadedRun } from "../support/uploaded-run.js";

const TRIAL = "jobs/run-1-base/lamp__1";
const AGENT = `${TRIAL}/steps/run/agent`;
const [HOME, CART] = [aJpeg("home"), aJpeg("cart")];
const SHOTS = {
  ...aPictureFolder(AGENT, [
    ["c", CART],
    ["a", HOME],
  ]),
  ...aPictureFolder(`${TRIAL}/steps/run/verifier`, [[null, CART]]),
};

function recorded(screenshots, files = SHOTS, tamper: (cwd: string) => void = () => {}) {
  const calls = ["a", "b", "c"].flatMap((id, index) => [
    { event: "call", id, tool: "look", arguments: {}, at: at(30 + index) },
    { event: "result", id, result: { content: [] }, durationMs: 5 },
  ]);
  const base = aPlan([aRecord({ task: "lamp" })]);
  const plan = { ...base, screenshots, benchmark: { ...base.benchmark, suite: "demo" } };
  const raw = {
    "result.json": aStepResult(),
    "bench-trial.json": aSidecar({ secrets: ["dummy-mailbox-pw"] }),
  };
  const cwd = scratch({
    ...asFiles(raw, TRIAL),
    ...asFiles({ "mcp-calls/web.jsonl": calls }, AGENT),
    ...asFiles({ "plan.json": plan }, "runs/run-1"),
    ...files,
  });
  tamper(cwd);
  const host = testHost(cwd);
  const layout = runLayout(cwd, "run-1");
  const record = createRecorder(host, plan, layout, {} as never)("base", join(cwd, TRIAL));
  return { cwd, host, plan, record, run: loadRun(layout.dir) };
}

const picturesBelow = (dir) =>
  readdirSync(dir, { recursive: true }).filter((name) => /\.jpg$/.test(name));
const seen = (run) => run.pictures("lamp__1").map(({ step, read }) => [step, read()?.data]);
const ALL = [
  [0, HOME],
  [2, CART],
  [null, CART],
];

it("ties each picture to its call, and keeps private ones out of runs/ and of an export", () => {
  const { cwd, host, run } = recorded("private");
  expect(seen(run)).toEqual(ALL);
  expect(run.pictures("lamp__1")[0].read()).toMatchObject({ width: 640, height: 480 });
  exportRun(host, run, "out");
  expect([...picturesBelow(join(cwd, "runs")), ...picturesBelow(join(cwd, "out"))]).toEqual([]);
  expect(seen(loadRun(join(cwd, "out")))).toEqual([]);
});

it("exports shared pictures, each once, with no need of the raw trial", () => {
  const { cwd, host, run } = recorded("shared");
  rmSync(join(cwd, "jobs"), { recursive: true });
  exportRun(host, run, "out");
  expect(picturesBelow(join(cwd, "out"))).toHaveLength(2);
  expect(seen(loadRun(join(cwd, "out")))).toEqual(ALL);
});

it("uploads shared pictures with the records, where a download finds them", async () => {
  const { cwd, plan, record } = recorded("shared");
  const { server } = await uploadedRun([record]);
  const STATE_running = JSON.stringify({ runId: "run-1", name: "1-1-1", shard: "1-1-1" });
  await startAction({}, { cwd, env: { ...server.env, STATE_running } }, "action-post.js").ended;
  const { dir, files } = unzipped(server.named(/records/)[0]);
  const downloaded = files.map((name) => [`records/part1/${name}`, readFileSync(join(dir, name))]);
  expect(seen(loadRun(scratch(Object.fromEntries(downloaded)), plan))).toEqual(ALL);
});

it.each([
  ["shared", { look: [HOME, undefined, CART], trial: CART, uploads: 2 }],
  ["private", { look: [undefined, undefined, undefined], trial: undefined, uploads: 0 }],
])("gives Braintrust what a plan with %s pictures allows", async (screenshots, expected) => {
  const braintrust = await serveBraintrust();
  onTestFinished(braintrust.close);
  await publishRun(testHost(scratch(), braintrust.env), recorded(screenshots).run);
  const bytesOf = (row) => braintrust.attachments.get(row.metadata.screenshot?.key);
  const looks = braintrust.rows().filter((row) => row.span_attributes.name === "look");
  expect({
    look: looks.sort((a, b) => a.metrics.start - b.metrics.start).map(bytesOf),
    trial: bytesOf(braintrust.roots()[0]),
    uploads: braintrust.attachments.size,
  }).toEqual(expected);
});

it("publishes every row without a picture that fails, and later sends only that one", async () => {
  let broken: string | null | undefined;
  const braintrust = await serveBraintrust(({ method, url }) => {
    if (method !== "PUT") return undefined;
    if (broken === undefined) broken = url.search;
    return url.search === broken ? { status: 502 } : undefined;
  });
  onTestFinished(braintrust.close);
  const [host, { run }] = [testHost(scratch(), braintrust.env), recorded("shared")];
  await publishRun(host, run);
  expect(host.lines.join()).toContain("lacks 1 screenshot");
  const [rows, uploaded] = [braintrust.rows().length, braintrust.attachments.size];

  broken = null;
  braintrust.requests.length = 0;
  await publishRun(host, run);
  expect(braintrust.requests.filter(({ method }) => method === "PUT")).toHaveLength(1);
  expect([braintrust.rows().length, braintrust.attachments.size]).toEqual([rows, uploaded + 1]);
});

it("takes no link, no path, no renamed file and nothing that is not a picture", () => {
  const text = Buffer.from("KEY=dummy-value");
  const outside = scratch({ [pictureName(HOME)]: HOME });
  const files = {
    ...aPictureFolder(AGENT, [
      ["a", HOME],
      ["b", text],
      ["c", CART],
    ]),
    [`${AGENT}/screenshots/${pictureName(CART)}`]: aJpeg("another"),
    [`${TRIAL}/steps/run/verifier/screenshots/index.jsonl`]: JSON.stringify({
      call: null,
      file: `../../../../../../${pictureName(HOME)}`,
    }),
    [pictureName(HOME)]: HOME,
  };
  const { cwd, record } = recorded("shared", files, (cwd) => {
    const link = join(cwd, AGENT, "screenshots", pictureName(HOME));
    rmSync(link);
    symlinkSync(join(outside, pictureName(HOME)), link);
  });
  expect(record.score).toBe(1);
  expect(listedPictures(record.detail)).toEqual([]);
  expect(existsSync(join(cwd, "runs/run-1/attachments"))).toBe(false);
});

it("does not read a shared picture that has changed since", () => {
  const { cwd, run } = recorded("shared");
  writeFiles(cwd, { [`runs/run-1/attachments/${pictureName(HOME)}`]: "<script>" });
  expect(seen(run)[0]).toEqual([0, undefined]);
});

it("keeps the latest pictures of a trial that is over the cap", () => {
  const large = (label) => aJpeg(label, MAX_PICTURE_BYTES_PER_TRIAL * 0.4);
  const { record } = recorded(
    "private",
    aPictureFolder(
      AGENT,
      ["a", "b", "c"].map((id) => [id, large(id)]),
    ),
  );
  expect(listedPictures(record.detail).map(({ step }) => step)).toEqual([1, 2]);
});

it("keeps the end of each server's stderr, redacted", () => {
  const stderr = `${"Listening.\n".repeat(20_000)}login with dummy-mailbox-pw failed\n`;
  const files = { [`${AGENT}/mcp-stderr/web.log`]: stderr, [`${AGENT}/mcp-stderr/quiet.log`]: "" };
  const { serverLogs } = recorded("off", files).record.detail;
  expect(serverLogs).toEqual([
    { server: "web", stderr: expect.stringMatching(/^… [^]{3900,4000}$/) },
  ]);
  expect(serverLogs[0].stderr).toMatch(/login with \[redacted[^ ]* failed$/);
});
