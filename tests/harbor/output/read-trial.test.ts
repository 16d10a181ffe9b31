import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readTrial, type ReadOptions } from "../../../src/harbor/output/read-trial.js";
import { MAX_OUTPUT_BYTES } from "../../../src/harbor/output/trial-dir.js";
import { recordSchema } from "../../../src/formats/record.js";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { anException, aResult, asFiles, aSidecar, aStage } from "../../support/harbor-output.js";
import { aStep, aStepResult, at, NO_STAGE, timing } from "../../support/harbor-output.js";
import { scratch } from "../../support/scratch.js";

const OPTIONS = { arm: "base", scoring: DEFAULT_SCORING, secrets: [], strict: false };

function read(files: Record<string, unknown>, options: Partial<ReadOptions> = {}) {
  return recordSchema.parse(readTrial(scratch(asFiles(files)), { ...OPTIONS, ...options }));
}

const outcome = (record: ReturnType<typeof read>) =>
  [record.status, record.error?.kind].filter(Boolean).join(" ");
const failed = (type: string, second = 80, message?: string) => ({
  exception_info: anException(type, second, message),
});
const crash = (output: string, command = "agent", exit = 1) =>
  failed(
    "NonZeroAgentExitCodeError",
    80,
    `Command failed (exit ${exit}): ${command}\nstdout: ${output}`,
  );
const UNSCORED = { verifier_result: null };

describe.each([
  ["one step", aStepResult],
  ["no steps", aResult],
])("a trial with %s", (_, resultOf) => {
  test.each([
    ["passes", {}, "graded"],
    ["times out, then is scored", failed("AgentTimeoutError"), "graded"],
    ["crashes, then is scored", crash("Segmentation fault"), "graded"],
    ["crashes on a task that quotes a refusal", crash("", "say 'invalid api key'"), "graded"],
    ["fills its context", failed("ContextWindowExceededError"), "graded"],
    ["has a dead key", failed("AgentAuthenticationError"), "infra auth"],
    ["is out of credit", failed("ApiUsageLimitError"), "infra quota"],
    ["meets an outage", failed("ApiOverloadedError"), "infra provider"],
    ["is refused under older Harbor", crash("Your credit balance is too low"), "infra quota"],
    ["is cancelled", { ...UNSCORED, ...failed("CancelledError") }, "infra cancelled"],
    ["fails its set-up", { ...NO_STAGE, ...failed("RuntimeError", 18) }, "infra setup"],
    ["loses its verifier", { ...UNSCORED, ...failed("VerifierTimeoutError", 85) }, "ungraded"],
    [
      "meets a 500 in its verifier",
      { ...UNSCORED, ...failed("APIError", 83) },
      "infra environment",
    ],
    ["lacks the primary reward", { verifier_result: { rewards: { other: 1 } } }, "ungraded"],
  ])("%s", (_, fields, expected) => {
    const record = read({ "result.json": resultOf(fields) });
    expect(outcome(record)).toBe(expected);
    expect(record.score).toBe(expected === "graded" ? 1 : null);
  });

  test.each(["CancelledError", "NotFoundError"])("keeps its score after a late %s", (type) => {
    const fault = { type: "Deadline", message: "Teardown hung", kind: "hung" as const };
    const result = { ...resultOf(), ...failed(type, 88) };
    const record = read({ "result.json": result, "bench-trial.json": aSidecar({ fault }) });
    expect(record).toMatchObject({ status: "graded", score: 1 });
  });

  test("has the agent's time and usage, without set-up", () => {
    expect(read({ "result.json": resultOf() })).toMatchObject({
      agentStartedAt: "2026-01-05T10:00:20.000Z",
      agentSeconds: 60,
      costUsd: 0.25,
      tokens: { input: 100, cached: 60, output: 7 },
      calls: null,
      pageTools: null,
    });
  });
});

test.each([
  ["RuntimeError", "infra environment"],
  ["RateLimitError", "infra environment"],
  ["AuthenticationError", "infra auth"],
])("%s before there is a browser is %s", (type, expected) => {
  const result = aResult({ ...NO_STAGE, agent_setup: null, ...failed(type, 5) });
  const record = read({ "result.json": result });
  expect(outcome(record)).toBe(expected);
  expect(record).toMatchObject({ agentStartedAt: null, agentSeconds: null, costUsd: null });
});

test("a refusal that shows only in the agent's last message is infra", () => {
  const steps = [aStep("You've hit your weekly limit")];
  const record = read({ "result.json": aResult(crash("")), "agent/trajectory.json": { steps } });
  expect(record.error).toMatchObject({ kind: "quota", message: "You've hit your weekly limit" });
});

const PAYWALL = "You have hit your daily limit of free articles";
const BAD_KEY = "Google Maps: Invalid API key";
const event = (type: string, text: string, more = {}) => JSON.stringify({ type, text, ...more });

test.each([
  ["a tool result", crash(event("user", PAYWALL)), "graded"],
  ["a failed tool result", crash(event("tool_result", BAD_KEY, { is_error: true })), "graded"],
  ["a cut event", crash(`Starting ... [900 chars truncated] ... ${BAD_KEY}"}`), "graded"],
  ["an early line", crash(`${BAD_KEY}\nclick\nclick\nSegmentation fault`), "graded"],
  ["an error it got past", crash(`${event("error", BAD_KEY)}\n${event("user", "")}`), "graded"],
  ["a killed agent's output", crash(PAYWALL, "agent", 137), "graded"],
  ["a terminated agent's output", crash(BAD_KEY, "agent", 143), "graded"],
  ["a final failure", crash(event("turn.failed", "Incorrect API key")), "infra auth"],
  ["a final result", crash(event("result", "hit your limit", { is_error: true })), "infra quota"],
  ["stderr", crash(`${event("user", "")}\nstderr: insufficient_quota`), "infra quota"],
])("a refusal's wording in %s", (_, fields, expected) => {
  expect(outcome(read({ "result.json": aResult(fields) }))).toBe(expected);
});

test("an agent that quotes a website as it calls a tool was not refused", () => {
  const tool_calls = [{ tool_call_id: "1", function_name: "click", arguments: {} }];
  const steps = [{ ...aStep(PAYWALL), tool_calls }];
  const record = read({ "result.json": aResult(crash("")), "agent/trajectory.json": { steps } });
  expect(outcome(record)).toBe("graded");
});

test("steps add up, and their logs are read in the order they ran", () => {
  const step_results = [
    { step_name: "sign-in", ...aStage() },
    { step_name: "buy", ...aStage({ agent_execution: timing(87, 92), verifier: timing(92, 93) }) },
  ];
  const { agentSeconds, costUsd, detail } = read({
    "result.json": aStepResult({}, { step_results }),
    "steps/buy/agent/trajectory.json": { steps: [aStep("second")] },
    "steps/sign-in/agent/trajectory.json": { steps: [aStep("first")] },
  });
  expect([agentSeconds, costUsd]).toEqual([65, 0.5]);
  expect(detail.calls.map((turn) => turn.message)).toEqual(["first", "second"]);
  expect(detail.phases.map((phase) => phase.name).join(" ")).toBe(
    "environment_setup agent_setup step_setup agent verifier step_setup agent verifier",
  );
});

describe("with sidecars", () => {
  const fault = { type: "Deadline", message: "It hung", kind: "hung" as const };
  const browser = { version: 1, seconds: 95, costUsd: 0.01, lost: false, secrets: ["sess-ion"] };

  test.each([
    ["no result", {}, "infra cancelled"],
    ["half a result", { "result.json": '{"task_name": "la' }, "infra cancelled"],
    ["a fault", { "bench-trial.json": aSidecar({ fault }) }, "infra hung"],
    [
      "a fault behind a cancel",
      {
        "bench-trial.json": aSidecar({ fault }),
        "result.json": aResult({ ...UNSCORED, ...failed("CancelledError") }),
      },
      "infra hung",
    ],
    [
      "a lost browser and a score",
      { "result.json": aResult(), "bench-browser.json": { ...browser, lost: true } },
      "infra browser_lost",
    ],
  ])("%s", (_, files, expected) => {
    expect(outcome(read({ "bench-trial.json": aSidecar(), ...files }))).toBe(expected);
  });

  test("the record has their identity, notes and secrets masked, and no undeclared file", () => {
    const record = read({
      "result.json": aStepResult(),
      "bench-trial.json": aSidecar({
        attempt: 3,
        notes: ["a.json", "b.json"],
        secrets: ["mailbox"],
      }),
      "bench-browser.json": browser,
      "steps/run/verifier/a.json": { said: "mailbox in sess-ion" },
      "steps/run/verifier/c.json": { said: "undeclared" },
    });
    expect(record).toMatchObject({ planId: "plan-1", attempt: 3, browser: { seconds: 95 } });
    expect(record.agent.version).toBe("1.0.0");
    expect(record.detail.notes).toEqual({ "a.json": { said: "[redacted-1] in [redacted-2]" } });
  });
});

test("a suite can overrule a score", () => {
  const ruled = (status: "infra" | "ungraded") =>
    read({ "result.json": aResult() }, { classify: () => ({ status, reason: "No judge" }) });
  expect(ruled("infra")).toMatchObject({ status: "infra", score: null, error: { kind: "suite" } });
  expect(ruled("ungraded")).toMatchObject({ score: null, error: { message: "No judge" } });
});

test("calls are counted from the logs, even those cut short", () => {
  const call = (id: string, tool: string, second: number) => ({
    event: "call",
    id,
    tool,
    at: at(second),
  });
  const image = { type: "image", data: "AAAA" };
  const site = { namespace: "shop", at: at(31), durationMs: 5 };
  const record = read({
    "result.json": aStepResult(),
    "steps/run/agent/mcp-calls/web.jsonl": [
      { event: "tools", at: at(29), tools: [{ name: "look", inputSchema: {} }], hidden: ["run"] },
      call("1", "look", 30),
      {
        event: "result",
        id: "1",
        result: { content: [{ type: "text", text: "A" }, image] },
        durationMs: 500,
      },
      call("2", "click", 40),
      { event: "result", id: "2", result: { isError: true }, durationMs: 2000 },
      call("3", "click", 50),
    ],
    "steps/run/agent/site-tools.jsonl": [
      { event: "registered", tools: ["search"], ...site },
      { event: "registered", tools: ["search", "buy"], ...site },
      { event: "call", tool: "search", ok: false, outcome: "Error", ...site },
    ],
  });
  expect(record.calls).toEqual({
    total: 3,
    byTool: {
      look: { via: "mcp", calls: 1, failed: 0, repeated: 0, durationsMs: [500], resultChars: [9] },
      click: {
        via: "mcp",
        calls: 2,
        failed: 2,
        repeated: 0,
        durationsMs: [2000],
        resultChars: [16],
      },
      "shop/search": {
        via: "page",
        calls: 1,
        failed: 1,
        repeated: 0,
        durationsMs: [5],
        resultChars: [],
      },
    },
    pending: 1,
    lastReturnedAt: "2026-01-05T10:00:42.000Z",
  });
  expect(record.detail.calls[0].result).toBe("A\n[image]");
  const ofPage = { via: "page", definitionChars: null };
  expect(record.offeredTools).toEqual({
    look: { via: "mcp", definitionChars: 32 },
    "shop/buy": ofPage,
    "shop/search": ofPage,
  });
  expect(record.hiddenTools).toEqual(["run"]);
  expect(record.pageTools).toEqual({ reregistrations: 1, unobserved: null });
});

test("calls that an agent emptied from the call log are counted from its trajectory, and flagged", () => {
  const click = aStep("", { name: "mcp__web__click", input: {}, output: "No such button" });
  click.observation.results[0].extra = { tool_result_is_error: true };
  const shell = aStep("", { name: "Bash", input: { command: ": > web.jsonl" }, output: "" });
  const code = aStep("", {
    name: "exec",
    input: { code: "tools.mcp__web__click({})" },
    output: "",
  });
  const callsOf = (steps: object[], log: object) =>
    read({ "result.json": aResult(), "agent/trajectory.json": { steps }, ...log }).calls;

  const restored = { total: 1, unlogged: 1, byTool: { click: { calls: 1, failed: 1 } } };
  const emptied = { "agent/mcp-calls/web.jsonl": [] };
  expect(callsOf([click, shell], emptied)).toMatchObject(restored);
  expect(callsOf([click, shell], { "agent/mcp-stderr/web.log": "" })).toMatchObject(restored);
  expect(callsOf([code], emptied)).toMatchObject({ unlogged: 1 });
  const whole = {
    "agent/mcp-calls/web.jsonl": [{ event: "call", id: "1", tool: "click", at: at(30) }],
  };
  for (const step of [click, code]) {
    expect(callsOf([step, shell], whole)).toEqual(
      expect.not.objectContaining({ unlogged: expect.anything() }),
    );
  }
});

test("an observation that belongs to no call is kept with its turn", () => {
  const steps = [{ ...aStep("ls"), observation: { results: [{ content: "notes.txt" }] } }];
  const { detail } = read({ "result.json": aResult(), "agent/trajectory.json": { steps } });
  expect(detail.calls).toMatchObject([{ message: "ls", observation: "notes.txt" }]);
});

test.each([
  ["Found 1.", { to: "Westfield" }, 'Found 1.\n{"to":"Westfield"}'],
  ['{\n  "to": "Westfield"\n}', { to: "Westfield" }, '{\n  "to": "Westfield"\n}'],
  ["Westfield", { result: "Westfield" }, "Westfield"],
])(
  "a result's structured content is kept once, beside the text %j",
  (text, structuredContent, kept) => {
    const { detail, calls } = read({
      "result.json": aResult(),
      "agent/mcp-calls/web.jsonl": [
        { event: "call", id: "1", tool: "trains", at: at(30) },
        {
          event: "result",
          id: "1",
          result: { content: [{ type: "text", text }], structuredContent },
        },
      ],
    });
    expect(detail.calls[0].result).toBe(kept);
    expect(calls.byTool.trains.resultChars).toEqual([kept.length]);
  },
);

test("a trial that ran a cell without its site tools is infra, whatever it scored", () => {
  const unobserved = { event: "unobserved", reason: "The REPL ended.", at: at(31) };
  const withLog = (...lines: object[]) =>
    read({ "result.json": aStepResult(), "steps/run/agent/site-tools.jsonl": lines });

  expect(withLog(unobserved)).toMatchObject({ status: "graded", score: 1 });
  expect(withLog(unobserved, { event: "lost", reason: "No room", at: at(32) })).toMatchObject({
    status: "infra",
    score: null,
    error: {
      type: "SiteToolsLost",
      kind: "environment",
      message: expect.stringMatching(/No room/),
    },
  });
});

test("a huge or broken trajectory is withheld, and the score kept", () => {
  const dir = scratch(asFiles({ "result.json": aResult(), "agent/trajectory.json": "{" }));
  expect(readTrial(dir, OPTIONS).withheldFields).toEqual([
    { field: "trajectory", reason: expect.stringContaining("not valid JSON") },
  ]);
  truncateSync(join(dir, "agent/trajectory.json"), MAX_OUTPUT_BYTES + 1);
  expect(readTrial(dir, OPTIONS)).toMatchObject({
    score: 1,
    withheldFields: [
      { field: "trajectory", reason: expect.stringMatching(/over the limit of 64 MiB/) },
    ],
  });
});

test("a link among the task's logs is not followed", () => {
  const elsewhere = { steps: [aStep("of the host")] };
  const dir = scratch(
    asFiles({ "result.json": aResult(), "other.json": elsewhere, "agent/a": "" }),
  );
  symlinkSync(join(dir, "other.json"), join(dir, "agent/trajectory.json"));
  expect(readTrial(dir, OPTIONS).detail.calls).toEqual([]);
});
