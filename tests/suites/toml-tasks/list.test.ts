import { expect, it } from "vitest";
import { loadTasks } from "../../../src/tasks/file/load.js";
import { scratch } from "../../support/scratch.js";

const read = (text: string, name = "t.jsonl") =>
  loadTasks(`${scratch({ [name]: text })}/${name}`).map((task) => ({
    ...task,
    file: "",
    place: "",
  }));
const lines = (rows: unknown[]) => rows.map((row) => JSON.stringify(row)).join("\n");
const own = (id: unknown, more = {}) => ({
  id,
  goal: "Find it.",
  start_url: "https://a.example/",
  ...more,
});

const ROWS = [
  own(7, { split: "Train", expect: { answer: "4" }, site: null, kind: "" }),
  {
    web_name: "Tide Tables",
    id: "Tide Tables--1",
    ques: " When is high tide? ",
    web: "https://t.example/",
  },
  {
    task_id: "9f2c",
    confirmed_task: "List ferries.",
    website: "www.f.example",
    level: "easy",
    reference_length: 4,
  },
];

it("reads our keys, WebVoyager's and Online-Mind2Web's", () => {
  expect(read(lines(ROWS))[0].kind).toBeUndefined();
  expect(read(lines(ROWS))).toMatchObject([
    { id: "7", site: "a.example", split: "train", expect: { answer: ["4"] } },
    {
      id: "Tide-Tables--1",
      site: "Tide Tables",
      goal: "When is high tide?",
      startUrl: "https://t.example/",
    },
    {
      id: "9f2c",
      site: "f.example",
      goal: "List ferries.",
      startUrl: "https://www.f.example",
      kind: "easy",
    },
  ]);
});

it.each([
  ["t.jsonl", `\uFEFF\r\n${lines(ROWS).replaceAll("\n", " \r\n\r\n{}\r\n ")}\r\n`],
  ["t.json", JSON.stringify(ROWS)],
  ["T.JSON", `\uFEFF${JSON.stringify(ROWS, null, 2).replaceAll("\n", "\r\n")}`],
  ["t.json", JSON.stringify({ tasks: ROWS }, null, 2)],
  ["t.json", lines(ROWS)],
  ["t.jsonl", JSON.stringify(ROWS, null, 2)],
])("reads a list alike however it was saved: %#", (name, text) => {
  expect(read(text, name)).toEqual(read(lines(ROWS)));
});

it("lays a row over the settings at the top of a JSON file", () => {
  const file = {
    time_limit_seconds: 60,
    serve: { folder: "site" },
    tasks: [{ id: "a", goal: "Go." }],
  };
  expect(read(JSON.stringify(file), "t.json")).toMatchObject([
    { timeLimitSeconds: 60, startUrl: "/" },
  ]);
});

it("makes odd ids valid, and keeps them apart", () => {
  const odd = [
    "a-b",
    "a b",
    "a/b",
    "../Café (new)",
    "任务",
    "商店",
    "x".repeat(150),
    "x".repeat(151),
  ];
  const ids = read(lines(odd.map((id) => own(id)))).map(({ id }) => id);
  for (const id of ids) expect(id).toMatch(/^[A-Za-z\d][\w.-]{0,99}$/);
  expect(new Set(ids).size).toBe(odd.length);
  expect([ids[0], ids[3]]).toEqual(["a-b", "Cafe-new"]);
});

it.each([
  [`${lines([own("a")])}\n\n{"id": "b",`, "t.jsonl: line 3 is not valid JSON"],
  [lines([own("a"), { id: "b", web: "https://a.example/" }]), "t.jsonl, line 2: ques is missing"],
  [lines([{ ...ROWS[2], website: "the ferry site" }]), "line 1: website: must be a whole address"],
  [lines([own("a", { expcet: {} })]), 'line 1: unknown key "expcet". Did you mean "expect"?'],
  [lines([own("a"), { id: "b", goal: "Go." }]), "line 2: start_url: is missing"],
  [lines([own("a b"), own("c"), own("a b")]), 'the id "a-b" is used twice, in line 1 and line 3'],
  [JSON.stringify([own("a"), "b"]), "row 2: the top level must be a table"],
  ["\n", "holds no task"],
  ["[]", "holds no task"],
])("names a bad row: %#", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
