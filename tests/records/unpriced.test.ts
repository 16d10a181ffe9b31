import { expect, it } from "vitest";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { readTrial } from "../../src/harbor/output/read-trial.js";
import { spentOn } from "../../src/records/run.js";
import { anArm, aPlan, aRun } from "../support/builders.js";
import { anException, aResult, asFiles, aSidecar, NO_STAGE } from "../support/harbor-output.js";
import { scratch } from "../support/scratch.js";

const browserAt = (address: string, costUsd: number | null = null) => ({
  "bench-browser.json": { version: 1, seconds: 9, costUsd, lost: false, secrets: [address] },
});
const sidecar = (fields: object) => ({ "bench-trial.json": aSidecar(fields) });
const fault = (type: string, kind: string, more = {}) =>
  sidecar({ fault: { type, message: "No.", kind }, ...more });
const STARTED = { agentStartedAt: "2026-01-01T10:00:00.000Z" };
const request = {
  event: "request",
  at: STARTED.agentStartedAt,
  isTurn: true,
  prompt: "",
  outputs: [],
};
const cutOffAfter = (costUsd: number) => ({
  ...sidecar(STARTED),
  "agent/model-calls.jsonl": [
    { ...request, id: "1" },
    { event: "reply", id: "1", durationMs: 1, text: "", calls: [], tokens: null, costUsd },
    { ...request, id: "2" },
  ],
});
const finished = { "result.json": aResult({ agent_result: { cost_usd: 0 } }) };
const cancelledAt = (fields: object) => ({
  "result.json": aResult({
    ...NO_STAGE,
    exception_info: anException("CancelledError"),
    ...fields,
  }),
});
const { agent_execution } = aResult();
const [LOCAL, REMOTE] = ["ws://127.0.0.1:9222/devtools", "wss://provider.test/session"];

it.each([
  ["was killed, and left no log", sidecar(STARTED), 0.5],
  ["was killed before its agent began", {}, 0],
  ["hung, and left no log", fault("TrialDeadline", "hung", STARTED), 0.5],
  ["lost its VM, and its logs with it", fault("KernelFault", "browser_lost", STARTED), 0.5],
  ["was cut off after a cheap reply", cutOffAfter(0.2), 0.5],
  ["was cut off after a dear one", cutOffAfter(3), 3],
  ["was cancelled while its agent worked", cancelledAt({ agent_execution }), 0.5],
  ["was cancelled before its agent began", cancelledAt({}), 0],
  ["never got a browser", fault("NoBrowser", "cancelled"), 0],
  ["failed in the suite's hook", fault("BeforeTrialError", "environment"), 0],
  ["had a browser on this machine", { ...finished, ...browserAt(LOCAL) }, 0],
  ["had a browser elsewhere", { ...finished, ...browserAt(REMOTE) }, 0.1],
  ["had one at a known price", { ...finished, ...browserAt(REMOTE, 0.03) }, 0.03],
  [
    "had a browser that took a key",
    { ...finished, ...browserAt(LOCAL), ...sidecar({ keyed: ["browser"] }) },
    0.1,
  ],
  ["had a verifier that took a key", { ...finished, ...sidecar({ keyed: ["verifier"] }) }, 0.1],
  ["never reached that verifier", { ...cancelledAt({}), ...sidecar({ keyed: ["verifier"] }) }, 0],
])("counts against the cap a try that %s", (_, files, usd) => {
  const options = { arm: "base", scoring: DEFAULT_SCORING, secrets: [], strict: false };
  const records = [readTrial(scratch(asFiles({ ...sidecar({}), ...files })), options)];
  const plan = aPlan(records, { arms: [anArm("base", { model: "m" })] });
  expect(spentOn(aRun(records, { plan }))).toBe(usd);
});
