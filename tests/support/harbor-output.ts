/** The files of Harbor trial directories, shaped as Harbor 0.26 writes them. Needs no test runner. */
import { TRIAL_SIDECAR, type TrialSidecar } from "../../src/formats/sidecar.js";

type Fields = Record<string, unknown>;

/** So many seconds into the trial. */
export function at(seconds: number) {
  return new Date(Date.UTC(2026, 0, 5, 10) + seconds * 1000).toISOString().replace("Z", "000Z");
}

export function timing(start: number, end: number) {
  return { started_at: at(start), finished_at: at(end) };
}

export function anException(type: string, second = 80, message = "It went wrong") {
  return {
    exception_type: type,
    exception_message: message,
    exception_traceback: "Traceback (most recent call last): ...",
    occurred_at: at(second),
  };
}

/** The agent runs from second 20 to 80, and the verifier until 85. */
export function aStage(fields: Fields = {}) {
  return {
    agent_result: { n_input_tokens: 100, n_cache_tokens: 60, n_output_tokens: 7, cost_usd: 0.25 },
    verifier_result: { rewards: { reward: 1 } },
    exception_info: null,
    agent_execution: timing(20, 80),
    verifier: timing(81, 85),
    ...fields,
  };
}

export const NO_STAGE = {
  agent_result: null,
  verifier_result: null,
  agent_execution: null,
  verifier: null,
};

/** A single-step trial that passed. */
export function aResult(fields: Fields = {}) {
  return {
    task_name: "lamp",
    task_checksum: "c0ffee",
    config: { agent: { name: "codex", model_name: "model-1" }, environment: { type: "docker" } },
    agent_info: { name: "codex", version: "1.0.0", model_info: { name: "model-1" } },
    started_at: at(0),
    finished_at: at(90),
    environment_setup: timing(0, 10),
    agent_setup: timing(10, 15),
    step_results: null,
    ...aStage(),
    ...fields,
  };
}

/** A trial with one step, named "run". */
export function aStepResult(step: Fields = {}, fields: Fields = {}) {
  const run = { step_name: "run", ...aStage(step) };
  const { verifier_result } = run;
  return aResult({ ...NO_STAGE, verifier_result, step_results: [run], ...fields });
}

export function aSidecar(fields: Partial<TrialSidecar> = {}): TrialSidecar {
  return {
    ...TRIAL_SIDECAR,
    runId: "run-1",
    planId: "plan-1",
    shard: "1-1-1",
    suite: "demo",
    arm: "base",
    task: "lamp",
    attempt: 1,
    site: "shop.test",
    agent: { name: "codex", version: null, model: "model-1" },
    configHash: "0123abcd",
    timeLimitSeconds: 900,
    startedAt: at(0),
    goal: "Find the cheapest lamp.",
    facts: [],
    notes: [],
    secrets: [],
    ...fields,
  };
}

/** An ATIF step of the agent's, with one tool call if `call` is given. */
export function aStep(message: string, call?: { name: string; input: unknown; output: unknown }) {
  return {
    source: "agent",
    timestamp: at(30),
    message,
    ...(call && {
      tool_calls: [{ tool_call_id: "c1", function_name: call.name, arguments: call.input }],
      observation: { results: [{ source_call_id: "c1", content: call.output }] },
    }),
  };
}

/** File contents as text: JSON, or a line per item in a .jsonl file. */
export function asFiles(files: Fields, folder = "."): Record<string, string> {
  const textOf = (name: string, value: unknown) => {
    if (typeof value === "string") return value;
    if (!name.endsWith(".jsonl")) return JSON.stringify(value, null, 4);
    return (value as unknown[]).map((line) => `${JSON.stringify(line)}\n`).join("");
  };
  return Object.fromEntries(
    Object.entries(files).map(([name, value]) => [`${folder}/${name}`, textOf(name, value)]),
  );
}
