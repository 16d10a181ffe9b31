/** Which failures are the agent's own, and which measured nothing. */
import { describe, expect, test } from "vitest";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { readTrial } from "../../../src/harbor/output/read-trial.js";
import { anException, aResult, asFiles, aStep, at, timing } from "../../support/harbor-output.js";
import { scratch } from "../../support/scratch.js";

type Fields = Record<string, unknown>;

function read(result: Fields, files: Fields = {}) {
  const dir = scratch(asFiles({ "result.json": aResult(result), ...files }));
  return readTrial(dir, { arm: "a", scoring: DEFAULT_SCORING, secrets: [], strict: false });
}

function outcome(result: Fields, files?: Fields) {
  const { status, error } = read(result, files);
  return [status, error?.kind].filter(Boolean).join(" ");
}

const ZERO = { verifier_result: { rewards: { reward: 0 } } };
const UNSCORED = { verifier_result: null, verifier: null };
const raising = (type: string, message?: string, second = 80) => ({
  exception_info: anException(type, second, message),
});
const CRASH = "NonZeroAgentExitCodeError";
const steps = (...list: unknown[]) => ({ "agent/trajectory.json": { steps: list } });
const PROMPT = { source: "user", message: "Find a lamp." };

describe("an agent with no tokens, and a reward of 0", () => {
  const silent = { ...ZERO, agent_result: null };
  const crashed = { ...silent, ...raising(CRASH, "exit 1") };
  const early = { ...crashed, agent_execution: timing(20, 22) };
  const counted = { agent_result: { n_input_tokens: 0, n_output_tokens: 0, cost_usd: 0 } };
  const notice = { ...aStep("No."), metrics: { prompt_tokens: 0, completion_tokens: 0 } };
  const call = { event: "call", id: "1", tool: "look", arguments: {}, at: at(21) };

  test.each<[string, Fields, Fields?]>([
    ["crashed with only the prompt in its trajectory", crashed, steps(PROMPT)],
    ["crashed at once and left nothing", early],
    ["counted 0 tokens before a late crash", { ...crashed, ...counted }],
    ["crashed late, with an empty call log", crashed, { "agent/mcp-calls/web.jsonl": [] }],
    ["wrote only a notice of its own", crashed, steps(PROMPT, notice)],
    ["exited cleanly without a turn", { ...silent, ...counted }, steps(PROMPT)],
    ["timed out without a turn", { ...silent, ...raising("AgentTimeoutError") }, steps(PROMPT)],
    ["raised an error of its own at once", { ...early, ...raising("KeyError") }],
  ])("is infra when it %s", (_, result, files) => {
    const { status, error } = read(result, files);
    expect([status, error?.kind]).toEqual(["infra", "setup"]);
    expect(error?.message).toContain("never reached its model");
  });

  test.each<[string, Fields, Fields?]>([
    ["took a turn", early, steps(PROMPT, aStep("Looking."))],
    ["called a tool", early, { "agent/mcp-calls/web.jsonl": [call] }],
    ["reports nothing and crashed late", crashed],
    ["reports nothing and timed out", { ...silent, ...raising("AgentTimeoutError") }],
    ["reports nothing and ended well", silent],
    ["left a trajectory that cannot be read", early, { "agent/trajectory.json": "{" }],
    ["is scripted", { ...early, agent_info: { name: "scripted" } }, steps(PROMPT)],
    ["names no model", { ...early, agent_info: { name: "my-script" } }],
    ["was refused for safety", { ...early, ...raising("AgentSafetyRefusalError") }],
    ["earned credit after all", { ...early, verifier_result: { rewards: { reward: 0.5 } } }],
  ])("is graded when it %s", (_, result, files) => {
    expect(outcome(result, files)).toBe("graded");
  });
});

test.each([
  ["BadRequestError", "litellm.BadRequestError: credit balance is too low", "infra quota"],
  ["BadRequestError", "litellm.BadRequestError: API key not valid.", "infra auth"],
  ["RateLimitError", "You exceeded your current quota", "infra quota"],
  ["RuntimeError", "litellm.BadGatewayError: upstream", "infra provider"],
  ["BadRequestError", "litellm.BadRequestError: the image is malformed", "ungraded"],
  ["ContextWindowExceededError", "litellm.BadRequestError: too long", "ungraded"],
])("%s in Harbor's process, saying %j, is %s", (type, message, expected) => {
  expect(outcome({ ...UNSCORED, ...raising(type, message) })).toBe(expected);
});

describe("an agent's last event", () => {
  const ending = (event: Fields) => ({
    ...ZERO,
    ...raising(CRASH, `Command failed (exit 1): agent\nstdout: ${JSON.stringify(event)}`),
  });
  const turnFailed = (message: string) => ({ type: "turn.failed", error: { message } });

  test.each([
    [turnFailed("stream disconnected before completion: reset"), "infra provider"],
    [turnFailed("Some wording that no release has used yet."), "infra provider"],
    [turnFailed("unexpected status 403 Forbidden"), "infra auth"],
    [turnFailed("unexpected status 402 Payment Required"), "infra quota"],
    [{ type: "result", is_error: true, result: "API Error: Request timed out." }, "infra provider"],
    [turnFailed("stream disconnected before completion: exceeds the context window"), "graded"],
    [turnFailed("unexpected status 400: bad image"), "graded"],
    [{ type: "result", is_error: true, subtype: "error_max_turns" }, "graded"],
    [{ type: "item.completed", text: "stream disconnected before completion" }, "graded"],
  ])("%j is %s", (event, expected) => expect(outcome(ending(event))).toBe(expected));

  test("means nothing from a scripted agent", () => {
    const scripted = { agent_info: { name: "scripted" } };
    expect(outcome({ ...ending(turnFailed("invalid api key")), ...scripted })).toBe("graded");
  });
});

test("a website's words are no refusal, in the model's message or in another exception", () => {
  const quoted = { ...aStep("The page says: invalid API key."), metrics: { completion_tokens: 9 } };
  expect(outcome({ ...ZERO, ...raising(CRASH) }, steps(quoted))).toBe("graded");
  expect(outcome({ ...ZERO, ...raising("ValueError", "Page: invalid API key") })).toBe("graded");
});

describe("a crash that Harbor names after words in the output", () => {
  const PAGE = "Docs\nOur rate limit is 60 a minute\nInvalid API key: see the guide";
  const saw = (output: string) => steps(PROMPT, aStep("", { name: "look", input: {}, output }));
  const logged = {
    "agent/mcp-calls/web.jsonl": [
      { event: "call", id: "1", tool: "look", arguments: {}, at: at(21) },
      { event: "result", id: "1", result: { content: [{ type: "text", text: PAGE }] } },
    ],
  };
  const crash = (type: string, stdout: string, stderr = "None", name = "gemini-cli") => ({
    ...ZERO,
    agent_info: { name, model_info: { name: "model-1" } },
    ...raising(type, `Command failed (exit 1): agent\nstdout: ${stdout}\nstderr: ${stderr}`),
  });
  const [LIMIT, AUTH] = ["ApiRateLimitError", "AgentAuthenticationError"];
  const CUT = "Starting ... [9000 chars truncated] ... click\nKilled";
  const REFUSED = `Error: 429 Too Many Requests\n${"    at send (/a.js:1:2)\n".repeat(5)}`;
  const asked = steps({ source: "user", message: "Find the rate limit." }, aStep("Looking."));

  test.each<[string, Fields, Fields?]>([
    ["a page that it printed earlier", crash(LIMIT, CUT), saw(PAGE)],
    ["a page in the call log", crash(LIMIT, CUT), logged],
    ["a page that it printed last", crash(AUTH, PAGE), saw(PAGE)],
    ["a page after a prefix", crash(LIMIT, "tool> Our rate limit is 60 a minute"), logged],
    ["a page that no log has", crash(LIMIT, `${PAGE}\nclick\nclick\nSegmentation fault`)],
    ["a page in an event", crash(LIMIT, JSON.stringify({ type: "tool_result", output: PAGE }))],
    ["a shell command", crash("NetworkConnectionError", CUT), saw("curl: (7) No route to host")],
    ["the task", crash(LIMIT, CUT), asked],
    ["its own limit", crash("ApiUsageLimitError", "Turn limit of 40 reached"), saw("Lamps")],
  ])("keeps its score when they are those of %s", (_, result, files) => {
    expect(read(result, files)).toMatchObject({ score: 0, error: { type: CRASH, kind: null } });
  });

  test.each<[string, Fields, Fields?]>([
    ["it ends on them, after such a page", crash(LIMIT, PAGE, REFUSED), saw(PAGE)],
    ["no page has them", crash(LIMIT, CUT), saw("Lamps")],
    ["it did no work", { ...crash(LIMIT, CUT), agent_result: null }],
    ["Harbor searched only its errors", crash(LIMIT, CUT, "None", "claude-code"), saw(PAGE)],
  ])("is the provider's when %s", (_, result, files) => {
    expect(outcome(result, files)).toBe("infra provider");
  });

  test("is not made a refusal by a last message that may quote the page", () => {
    const [prompt, look] = saw(PAGE)["agent/trajectory.json"].steps;
    const files = steps(prompt, look, aStep("It says that I have an invalid API key."));
    expect(outcome(crash(AUTH, CUT), files)).toBe("graded");
  });
});

test.each([
  ["AddTestsDirError", UNSCORED, "infra environment"],
  ["SandboxLikelyOutOfMemoryError", ZERO, "infra environment"],
  ["SomeNewError", UNSCORED, "infra environment"],
  ["SomeNewError", ZERO, "graded"],
  ["RewardFileNotFoundError", UNSCORED, "ungraded"],
  ["VerifierTimeoutError", UNSCORED, "ungraded"],
])("%s with %j is %s, as Harbor would retry it or not", (type, result, expected) => {
  expect(outcome({ ...result, ...raising(type) })).toBe(expected);
});

test("a cost of 0 is unknown when tokens were used, and 0 when none were", () => {
  const cost = (tokens: number) => read({ agent_result: { n_input_tokens: tokens, cost_usd: 0 } });
  expect([cost(5000).costUsd, cost(0).costUsd]).toEqual([null, 0]);
});

describe("a trajectory that goes on in another file", () => {
  const part = (message: string, next?: string, ...before: unknown[]) => ({
    steps: [...before, aStep(message)],
    continued_trajectory_ref: next,
  });
  const messages = (files: Fields) => {
    const { detail, withheldFields } = read({}, files);
    return [
      ...detail.calls.map((turn) => turn.message),
      ...withheldFields.map(({ reason }) => reason),
    ];
  };

  test("is read whole, with no step twice, even in a loop", () => {
    const copied = { ...aStep("One."), is_copied_context: true };
    expect(
      messages({
        "agent/trajectory.json": part("One.", "b.json"),
        "agent/b.json": part("Two.", "c.json", copied),
        "agent/c.json": part("Three.", "b.json"),
      }),
    ).toEqual(["One.", "Two.", "Three."]);
  });

  test("is not followed out of its folder, and says what is lacking", () => {
    expect(
      messages({ "agent/trajectory.json": part("One.", "../b.json"), "b.json": part("Two.") }),
    ).toEqual(["One.", "it goes on in a file that is not there."]);
  });
});
