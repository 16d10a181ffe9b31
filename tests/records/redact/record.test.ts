import fc from "fast-check";
import { expect, test } from "vitest";
import { readTrial, type ReadOptions } from "../../../src/harbor/output/read-trial.js";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { anException, aResult, asFiles, aSidecar, aStep, at } from "../../support/harbor-output.js";
import { scratch } from "../../support/scratch.js";

function read(files: Record<string, unknown>, options: Partial<ReadOptions> = {}) {
  const dir = scratch(asFiles({ "result.json": aResult(), ...files }));
  const plain = { arm: "base", scoring: DEFAULT_SCORING, secrets: [], strict: false };
  return readTrial(dir, { ...plain, ...options });
}

function turnsOf(steps: unknown[], options: Partial<ReadOptions> = {}) {
  return turnsIn(read({ "agent/trajectory.json": { steps } }, options).detail);
}

/** Each turn with the calls that follow it. */
function turnsIn({ calls }) {
  const turns = [];
  for (const step of calls) {
    if (step.kind === "turn") turns.push({ ...step, toolCalls: [] });
    else turns.at(-1)?.toolCalls.push(step);
  }
  return turns;
}

const use = (name: string, input: unknown, output = "ok") => aStep("", { name, input, output });

test("a secret found in one step is masked in earlier and later ones", () => {
  const turns = turnsOf([
    aStep("I will try swordfish, then search for lamps."),
    use("repl", { code: "const v = 'opensesame'" }),
    use("browser_type", { element: "Password", ref: "e5", text: "swordfish" }),
    use("repl", { code: "await fillInput('#pin', v)" }, "typed opensesame"),
    use("browser_type", { element: "Search", ref: "e6", text: "lamps" }, "Store: 12 Main St"),
  ]);
  expect(JSON.stringify(turns)).not.toMatch(/swordfish|opensesame/);
  expect(turns[0].message).toBe("I will try [redacted-1], then search for lamps.");
  expect(turns[4].toolCalls[0]).toMatchObject({
    arguments: '{"element":"Search","ref":"e6","text":"lamps"}',
    result: "Store: 12 Main St",
  });
});

test("equal values get one number, however they are written, and other values another", () => {
  const steps = [
    use("read", { url: "/contact?to=Help%40shop.test" }, "help@shop.test or sales@shop.test"),
    aStep("Write to sales@shop.test."),
  ];
  const { detail } = read({
    "bench-trial.json": aSidecar({ facts: ["help@shop.test"] }),
    "agent/trajectory.json": { steps },
  });
  expect(detail.facts).toEqual(["[redacted-1]"]);
  expect(turnsIn(detail)[0].toolCalls[0]).toMatchObject({
    arguments: '{"url":"/contact?to=[redacted-1]"}',
    result: "[redacted-1] or [redacted-2]",
  });
  expect(turnsIn(detail)[1].message).toBe("Write to [redacted-2].");
});

test("an agent that writes a placeholder has not given the hidden value", () => {
  const { detail } = read({
    "bench-trial.json": aSidecar({ facts: ["help@shop.test"] }),
    "agent/trajectory.json": { steps: [aStep("Write to [redacted-1].")] },
  });
  expect(detail.facts).toEqual(["[redacted-2]"]);
  expect(turnsIn(detail)[0].message).toBe("Write to [redacted-1].");
});

test("the focus carries from one call to the next, each time", () => {
  const codes = ["#password", "#q", "#password"].flatMap((field, index) => [
    `page.click('${field}')`,
    `page.keyboard.type('${["swordfish", "lamps", "opensesame"][index]}')`,
  ]);
  const bytes = JSON.stringify(turnsOf(codes.map((code) => use("repl", { code }))));
  expect(bytes).not.toMatch(/swordfish|opensesame/);
  expect(bytes).toContain("lamps");
});

test.each(["ref", "target"])("a %s means the box that the latest snapshot gave it to", (key) => {
  const steps = [
    ["Search", "lamps"],
    ["Password", "swordfish"],
    ["Search", "desks"],
    ["CVV", "123"],
  ].flatMap(([label, text]) => [
    use("browser_snapshot", {}, `- textbox "${label}" [ref=e7]`),
    use("browser_type", { [key]: "e7", text }),
  ]);
  const typed = turnsOf(steps).flatMap(
    (turn) => JSON.parse(turn.toolCalls[0].arguments).text ?? [],
  );
  expect(typed).toEqual(["lamps", "[redacted-1]", "desks", "[redacted-2]"]);
});

test("arguments lose cookies, a year and a plain token, and only the cookie is echoed", () => {
  const cookie = { name: "sid", value: "Zq8vLeakC1", domain: "a.test" };
  const [turn] = turnsOf([
    use("set", { jar: [cookie], pin: "2026", csrfToken: "main" }, "Zq8vLeakC1 2026 main"),
  ]);
  expect(turn.toolCalls[0].arguments).not.toMatch(/Zq8v|2026|"main"/);
  expect(turn.toolCalls[0].result).toBe("[redacted-1] 2026 main");
});

test("a count of cookies in a call's arguments is no secret", () => {
  const [turn] = turnsOf([use("order", { cookies: 2, cvv: 123 })]);
  expect(turn.toolCalls[0].arguments).toBe('{"cookies":2,"cvv":"[redacted-1]"}');
});

test("a form's fields are masked one by one, and all of them in strict mode", () => {
  const fields = [
    { name: "City", type: "textbox", value: "Toronto" },
    { name: "Password", type: "textbox", value: "swordfish" },
  ];
  const values = (strict: boolean) => {
    const [turn] = turnsOf([use("browser_fill_form", { fields })], { strict });
    return JSON.parse(turn.toolCalls[0].arguments).fields.map((f: { value: string }) => f.value);
  };
  expect(values(false)).toEqual(["Toronto", "[redacted-1]"]);
  expect(values(true)).toEqual(["[redacted-1]", "[redacted-2]"]);
});

test.each([
  ["exec_command", { cmd: "cat ./my-info/me.json" }],
  ["Bash", { command: "cd my-info && cat *" }],
  ["Read", { file_path: "/app/my-info/me.json" }],
])("%s on a private file loses its output, and the file's numbers their echoes", (name, input) => {
  const file = JSON.stringify({
    city: "Toronto",
    age: 34,
    passport: { number: "JK482913", country: "Canada", expiry: "2031-05-14" },
    health_card: { number: "6789-012-345" },
    sin: "472 345 678",
    credit_cards: [{ number: "4519 8734 2510 4532" }],
  });
  const turns = turnsOf(
    [
      use(name, input, file),
      use("Read", { file_path: "my-info/browser.json" }, "1280x720"),
      aStep("JK482913 6789-012-345 472345678 4519873425104532; Toronto, Canada, 34, 2031-05-14"),
    ],
    { strict: true, privatePaths: ["my-info/", "!my-info/browser.json"] },
  );
  expect(turns[0].toolCalls[0].result).toBe("[redacted: output from a private file]");
  expect(turns[1].toolCalls[0].result).toBe("1280x720");
  expect(turns[2].message).toMatch(/^(\[redacted-\d\] ?){4}; Toronto, Canada, 34, 2031-05-14$/);
});

test("a known secret that is a short word leaves longer words whole", () => {
  const said = "A flight to the lighthouse, in light mode: 147110 and 4711.\\nlight";
  const record = read(
    { "agent/trajectory.json": { steps: [aStep(said)] } },
    { secrets: ["light", "4711"] },
  );
  expect(record.detail.calls[0].message).toBe(
    "A flight to the lighthouse, in [redacted-1] mode: 147110 and [redacted-2].\\n[redacted-1]",
  );
});

test.each([
  ["input", { index: 4, text: "swordfish" }],
  ["AgentOutput", { action: [{ input_text: { index: 4, text: "swordfish" } }] }],
  ["act", { action: "type swordfish into the password field" }],
  ["act", { description: "Password box", method: "fill", arguments: ["swordfish"] }],
  ["fillForm", { fields: [{ action: "the password input", value: "swordfish" }] }],
  ["type", { describe: "the password field", text: "swordfish", coordinates: [4, 5] }],
])("a password is masked in browser-use's or Stagehand's %s %j", (name, input) => {
  const page = "[3]<input name=q />\n*[4]<input type=password id=field3 />";
  const bytes = JSON.stringify(
    turnsOf([
      { ...aStep(page), source: "user" },
      use(name, input, "Input swordfish"),
      use("input", { index: 3, text: "lamps" }),
    ]),
  );
  expect(bytes).not.toContain("swordfish");
  expect(bytes).toContain("lamps");
});

test("what the browser saw in a secret field is masked, and the keys on the way there are not", () => {
  const values = [
    "s",
    "sw",
    "swo",
    "swor",
    "sword",
    "swordf",
    "swordfi",
    "swordfis",
    "swordfish",
    "737",
  ];
  const steps = [use("keys", { a: "swordfish", b: "737" }, "A sword, on a Boeing 737.")];
  const { detail } = read({
    "agent/trajectory.json": { steps },
    "agent/typed-secrets.jsonl": values.map((value) => ({ value })),
  });
  expect(detail.calls[1]).toMatchObject({
    arguments: '{"a":"[redacted-1]","b":"[redacted-2]"}',
    result: "A sword, on a Boeing 737.",
  });
});

test("a result is kept whole up to a million characters", () => {
  const page = (rows: number) => `${"row\n".repeat(rows)}Kettle $31\n${"row\n".repeat(rows)}`;
  const turns = turnsOf([use("look", {}, page(20_000)), use("look", {}, page(126_000))]);
  expect(turns[0].toolCalls[0].result).toBe(page(20_000));
  expect(turns[1].toolCalls[0].result.length).toBeLessThanOrEqual(1_000_000);
});

test("text is redacted before it is truncated", () => {
  const secret = "ZQ".repeat(40);
  const across = (length: number) => `${"a".repeat(length / 2 - 30)}${secret}${"b".repeat(length)}`;
  const record = read(
    {
      "result.json": aResult({ exception_info: anException("AgentTimeoutError", 80, across(400)) }),
      "agent/trajectory.json": { steps: [aStep(across(20_000))] },
    },
    { secrets: [secret] },
  );
  expect(JSON.stringify(record)).not.toContain("ZQ");
  expect(record.error!.message).toMatch(/^a+\[redacted-1\]b+ … \[truncated\] … b+$/);
  expect(record.error!.message.length).toBeLessThanOrEqual(400);
  expect(turnsIn(record.detail)[0].message.length).toBeLessThanOrEqual(20_000);
});

test("the last check withholds text that the rules missed, and keeps the score and the rest", () => {
  const steps = [aStep("the key, wrapped: correct-ho\nrse-battery"), aStep("Found it.")];
  const record = read(
    { "agent/trajectory.json": { steps } },
    { secrets: ["correct-horse-battery"] },
  );
  expect(record).toMatchObject({ status: "graded", score: 1, rewards: { reward: 1 } });
  expect(turnsIn(record.detail).map((turn) => turn.message)).toEqual(["[withheld]", "Found it."]);
  expect(record.withheldFields).toEqual([
    { field: "detail.calls[0].message", reason: "it still held a known secret after redaction." },
  ]);
});

test("with too many secrets to follow, all text is withheld and the score is kept", () => {
  const dump = Array.from({ length: 4000 }, (_, n) => `token=${"k".repeat(60)}${n}`).join("\n");
  const record = read({ "agent/trajectory.json": { steps: [aStep(dump)] } });
  expect(record.score).toBe(1);
  expect(turnsIn(record.detail)[0].message).toBe("[withheld]");
  expect(record.withheldFields).toEqual([
    { field: "all text", reason: expect.stringContaining("too many secrets") },
  ]);
});

test("names that trials are merged and counted by survive echoes and chance matches", () => {
  const record = read(
    {
      "bench-trial.json": aSidecar({ task: "checkout" }),
      "agent/trajectory.json": { steps: [aStep("password: model-1\ntoken: browser_click")] },
      "agent/mcp-calls/web.jsonl": [{ event: "call", id: "1", tool: "browser_click", at: at(30) }],
    },
    { secrets: ["checkout", "reward"] },
  );
  expect(record).toMatchObject({
    task: "checkout",
    rewards: { reward: 1 },
    agent: { model: "model-1" },
    calls: { byTool: { browser_click: { calls: 1 } } },
  });
});

test("names that hold a secret are masked, and stay distinct", () => {
  const taskOf = (task_name: string) =>
    read({ "result.json": aResult({ task_name }) }, { secrets: ["secret-a", "secret-b"] }).task;
  expect(taskOf("secret-a")).toMatch(/^\[redacted\]-\w{8}$/);
  expect(taskOf("secret-a")).toBe(taskOf("secret-a"));
  expect(taskOf("secret-a")).not.toBe(taskOf("secret-b"));
});

/** Punctuation around two marks that no encoding but base64 changes. */
const punctuation = fc.string({ unit: fc.constantFrom(..."!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ é") });
const aSecret = fc
  .tuple(punctuation, punctuation, punctuation)
  .map(([head, middle, tail]) => `${head}QZJ7${middle}XVK9${tail}`.trim());
const SEEDED = { seed: 20260105, numRuns: 150 };

const ENCODINGS: ((text: string) => string)[] = [
  (text) => text,
  (text) => JSON.stringify(text),
  (text) => JSON.stringify({ body: JSON.stringify({ a: text }) }),
  (text) => `https://a.test/?q=${encodeURIComponent(text)}`,
  (text) => new URLSearchParams({ q: text }).toString(),
  (text) => `echo '${text.replaceAll("'", `'\\''`)}'`,
  (text) => Buffer.from(text).toString("base64"),
];

function everyField(planted: string, withSidecar: boolean) {
  const table = { [planted]: [planted, { deep: planted }] };
  const sidecar = aSidecar({ goal: planted, facts: [planted], notes: ["note.json"] });
  return {
    ...(withSidecar && { "bench-trial.json": sidecar }),
    "result.json": aResult({
      task_name: planted,
      agent_info: { name: planted, version: planted, model_info: { name: planted } },
      verifier_result: { rewards: { reward: 1, [planted]: 1 } },
      exception_info: anException(planted, 80, planted),
    }),
    "agent/trajectory.json": {
      steps: [
        { ...aStep(planted, { name: planted, input: table, output: planted }), source: planted },
        { ...aStep(""), timestamp: planted, message: [{ type: "text", text: planted }] },
        { ...aStep(""), observation: { results: [{ content: planted }] } },
      ],
    },
    "agent/mcp-calls/web.jsonl": [
      { event: "call", id: "1", tool: planted, arguments: table, at: at(30) },
      { event: "result", id: "1", error: { message: planted }, durationMs: planted },
      { event: "tools", at: at(29), tools: [{ name: planted }], hidden: [planted] },
    ],
    "agent/site-tools.jsonl": [
      { event: "registered", namespace: planted, tools: [planted], at: planted },
      { event: "call", namespace: planted, tool: planted, outcome: planted, at: at(31) },
      { event: "unobserved", reason: planted, at: planted },
    ],
    "agent/answer.txt": planted,
    "verifier/note.json": table,
  };
}

test("a known secret planted in every field, in any encoding, never comes out", () => {
  const cases = [aSecret, fc.constantFrom(...ENCODINGS), fc.boolean()] as const;
  const property = fc.property(...cases, (secret, encode, withSidecar) => {
    const files = everyField(`see ${encode(secret)} here`, withSidecar);
    const record = read(files, { secrets: [secret], notes: ["note.json"] });
    const bytes = JSON.stringify(record);
    expect(bytes).not.toMatch(/QZJ7|XVK9/);
    expect(bytes).not.toContain(Buffer.from(secret).toString("base64").slice(0, 8));
    expect(record).toMatchObject({ score: 1, withheldFields: [] });
    expect(turnsIn(record.detail)[0].message).toMatch(/^see .*\[redacted-\d\].* here$/);
  });
  fc.assert(property, SEEDED);
});

test("a secret known only by its field is masked there and wherever it is echoed", () => {
  const reveals: ((secret: string) => unknown)[] = [
    (secret) => use("login", { user: "jo", password: secret }),
    (secret) => use("browser_type", { element: "Password", text: secret }),
    (secret) => use("repl", { code: `await fillInput("#password", ${JSON.stringify(secret)})` }),
    (secret) => use("get", {}, JSON.stringify({ clientSecret: secret, next: 1 })),
    (secret) => use("get", {}, JSON.stringify({ body: JSON.stringify({ api_key: secret }) })),
    (secret) => use("snapshot", {}, `- textbox "Password" [ref=e1]: ${JSON.stringify(secret)}`),
  ];
  const cases = [aSecret, fc.constantFrom(...reveals), fc.nat(ENCODINGS.length - 2)] as const;
  const property = fc.property(...cases, (secret, reveal, encoding) => {
    const turns = turnsOf([aStep(`see ${ENCODINGS[encoding](secret)} here`), reveal(secret)]);
    expect(JSON.stringify(turns)).not.toMatch(/QZJ7|XVK9/);
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});
