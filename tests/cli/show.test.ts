import { expect, it } from "vitest";
import { pictureName } from "../../src/formats/pictures.js";
import { showTrial } from "../../src/operations/show.js";
import { aCall, aDetail, aPlan, aRecord } from "../support/builders.js";
import { bench } from "../support/cli.js";
import { asFiles } from "../support/harbor-output.js";
import { aJpeg } from "../support/pictures.js";
import { scratch, testHost } from "../support/scratch.js";

const picture = aJpeg("cart");
const call = aCall({ durationMs: 1200 });
const failed = aRecord({
  arm: "head",
  task: "lamp",
  score: 0,
  checks: [{ check: "page", ok: false, wanted: '"1 item"', saw: '"Your cart is empty"' }],
  detail: aDetail({
    calls: [
      {
        ...call,
        tool: "look",
        arguments: "{}",
        ok: true,
        result: `Shop\u001b[2J \u202eexe\u009b ${"row ".repeat(99)}END`,
      },
      {
        ...call,
        tool: "buy",
        arguments: '{"id":7}',
        ok: false,
        result: "No such button",
        picture: pictureName(picture),
      },
    ],
    lastPicture: pictureName(aJpeg("end")),
    serverLogs: [{ server: "web", stderr: "TypeError: boom\n::error::at buy.js:3" }],
  }),
});
const records = [aRecord({ task: "lamp" }), failed];
const cwd = scratch({
  ...asFiles(
    {
      "plan.json": aPlan(records, { screenshots: "shared" }),
      "records/trial-base.json": records[0],
      "records/trial-head.json": failed,
    },
    "runs/run-1",
  ),
  [`runs/run-1/attachments/${pictureName(picture)}`]: picture,
});
const show = (choice) => showTrial(testHost(cwd), { run: "run-1", task: "lamp", ...choice }).text;

it("opens on the trial that failed: its reason, checks, calls, pictures, stderr and files", async () => {
  const { stdout, exitCode } = await bench(["show", "latest", "lamp"], { cwd });
  expect(exitCode).toBe(0);
  expect(stdout.split("\n").slice(0, 2)).toEqual([
    "lamp (head, attempt 1): failed",
    'The page check failed: wanted "1 item", saw "Your cart is empty".',
  ]);
  expect(stdout).toContain(
    `2. buy {"id":7} (FAILED, 1.2 s)\n       No such button\n       picture: runs/run-1/attachments/${pictureName(picture)}`,
  );
  for (const part of [
    "\\u202eexe\\u009b",
    "TypeError: boom",
    "1 picture stayed on the machine",
    "records/trial-head.json",
  ]) {
    expect(stdout).toContain(part);
  }
  expect(stdout).toContain("--arm base --attempt 1: passed");
  for (const part of ["\u001b", "::error", "END"]) expect(stdout).not.toContain(part);
});

it("shows the arm that is named, and whole results when asked", () => {
  expect(show({ arm: "base" })).toMatch(/^lamp \(base, attempt 1\): passed\n\nScore 1/);
  expect(show({ full: true })).toContain("row END");
});

it.each([
  [{ task: "lamb" }, /no task "lamb".*lamp/],
  [{ arm: "heda" }, /--arm: the run has no arm "heda".*head/],
  [{ attempt: 3 }, /--attempt 3: the last attempt at "lamp" is 1/],
])("refuses %j", (choice, message) => {
  expect(() => show(choice)).toThrow(message);
});
