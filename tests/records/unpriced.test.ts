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
const fault = (type: string, kind: string) => sidecar({ fault: { type, message: "No.", kind } });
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
  ["was killed, and left no log", {}, 0.5],
  ["hung, and left no log", fault("TrialDeadline", "hung"), 0.5],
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
