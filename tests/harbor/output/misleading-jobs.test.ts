/** Job directories in which a trial's own figures mislead, as far as the report. */
import { expect, test } from "vitest";
import { loadJobDirs } from "../../../src/harbor/output/read-jobs.js";
import { anException, aResult, asFiles, timing } from "../../support/harbor-output.js";
import { scratch, testHost } from "../../support/scratch.js";
import { wordedReport } from "../../support/report.js";

type Fields = Record<string, unknown>;

/** Beside one trial that succeeded. */
async function reportWith(result: Fields, files: Fields = {}) {
  const dir = scratch({
    ...asFiles({ "result.json": aResult({ task_name: "fine" }) }, "fine"),
    ...asFiles({ "result.json": aResult({ task_name: "odd", ...result }), ...files }, "odd"),
  });
  return wordedReport(await loadJobDirs(testHost(), [{ name: "a", dir }]));
}

const ZERO = { verifier_result: { rewards: { reward: 0 } } };
const UNSCORED = { verifier_result: null, verifier: null };
const raising = (type: string, text: string) => ({ exception_info: anException(type, 21, text) });
const crash = (stdout: string, stderr = "None") => ({
  ...ZERO,
  ...raising(
    "NonZeroAgentExitCodeError",
    `Command failed (exit 1): agent\nstdout: ${stdout}\nstderr: ${stderr}`,
  ),
});
const event = (fields: Fields) => crash(`{"type":"turn.started"}\n${JSON.stringify(fields)}`);
const rejected = (text: string) => ({
  ...UNSCORED,
  ...raising("BadRequestError", `litellm.BadRequestError: ${text}`),
});
const traceback = (last: string) =>
  crash("None", `Traceback (most recent call last):\n  File "a.py"\n${last}`);

test.each<[string, string, Fields, Fields?]>([
  [
    "a crash before any token",
    "setup",
    { ...crash("None"), agent_result: { cost_usd: 0 }, agent_execution: timing(20, 22) },
    { "agent/trajectory.json": { steps: [{ source: "user", message: "Go." }] } },
  ],
  [
    "a broken stream",
    "provider",
    event({ type: "turn.failed", error: { message: "stream disconnected before completion" } }),
  ],
  [
    "a spent quota",
    "quota",
    event({
      type: "turn.failed",
      error: { message: "Quota exceeded. Check your plan and billing details." },
    }),
  ],
  [
    "a last error event",
    "provider",
    event({ type: "error", message: "exceeded retry limit, last status: 429" }),
  ],
  [
    "a last error event with a status",
    "auth",
    event({ type: "error", message: "unexpected status 401 Unauthorized" }),
  ],
  ["no credit", "quota", rejected("Your credit balance is too low")],
  ["a billing limit", "quota", rejected("Billing hard limit has been reached")],
  ["a gateway's budget", "quota", rejected("Budget has been exceeded! Current cost: 11")],
  ["a spending limit", "quota", rejected("Your team has reached its monthly spending limit")],
  [
    "retries that ran out",
    "provider",
    {
      ...ZERO,
      ...raising("RetryError", "RetryError[<Future at 0x7f state=finished raised RateLimitError>]"),
    },
  ],
  [
    "LiteLLM in the agent's process",
    "provider",
    traceback("litellm.exceptions.InternalServerError: litellm.InternalServerError: busy"),
  ],
  [
    "an SDK in the agent's process",
    "auth",
    traceback("openai.AuthenticationError: Error code: 401"),
  ],
])("%s is an infra error of the kind %s, and in no rate", async (_, kind, result, files) => {
  const report = await reportWith(result, files);
  expect(report).toMatchObject({
    complete: false,
    arms: [{ graded: 1, infra: 1, ungraded: 0, success: 1, successRate: 1 }],
    diagnosis: [],
  });
  expect(report.warnings[0]!.text).toContain(`(${kind}: 1)`);
});

test.each([
  ["an error event of the agent's own", event({ type: "error", message: "Unknown tool" })],
  ["too long a context", traceback("litellm.exceptions.ContextWindowExceededError: too long")],
  ["a bad request", { ...rejected("thinking.budget_tokens is too small"), ...ZERO }],
  ["another library's error", traceback("requests.exceptions.Timeout: shop.test")],
])("%s is the agent's failure", async (_, result) => {
  expect((await reportWith(result)).arms).toMatchObject([{ graded: 2, infra: 0 }]);
});

test("a late crash with no sign of a model counts, and is named in a warning", async () => {
  const report = await reportWith({ ...crash("None"), agent_result: null });
  expect(report.arms).toMatchObject([{ graded: 2 }]);
  expect(report.warnings).toContainEqual(
    expect.objectContaining({ kind: "silent_crash", items: [expect.stringContaining("odd")] }),
  );
});

test.each([
  { n_input_tokens: 2_400_000, cost_usd: 0 },
  { n_cache_tokens: 5000, cost_usd: 0 },
  { n_output_tokens: 5000, cost_usd: -1 },
])("the cost in %j is unknown", async (agent_result) => {
  const report = await reportWith({ agent_result });
  expect(report.arms).toMatchObject([{ costUsd: 0.25, unknownCostTries: 1 }]);
  expect(report.warnings).toMatchObject([{ kind: "unknown_cost" }]);
});
