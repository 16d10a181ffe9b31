import { expect, it } from "vitest";
import { resolveDates } from "../../../suites/toml-tasks/dates.js";
import { loadTasks } from "../../../suites/toml-tasks/load.js";
import { scratch } from "../../support/scratch.js";

const TOP = 'start_url = "https://www.shop.example/"\n';
const task = (id: string, more = "") => `[[tasks]]\nid = "${id}"\ngoal = "Find it."\n${more}\n`;

it.each([
  ["{{today}}", "Friday, December 25, 2026"],
  ["{{today+28}}", "Friday, January 22, 2027"],
  ["{{ Today - 1 }}", "Thursday, December 24, 2026"],
  ["{{friday}}", "Friday, December 25, 2026"],
  ["{{friday+1}}", "Friday, January 1, 2027"],
  ["{{tuesday+7}}", "Tuesday, January 5, 2027"],
])("resolves %s", (placeholder, date) => {
  expect(resolveDates(`On ${placeholder}.`, "2026-12-25")).toBe(`On ${date}.`);
});

it("lays a task's settings over its file's, over the defaults", () => {
  const own = 'start_url = "http://other.example/a"\ntime_limit_seconds = 60';
  const dir = scratch({
    "b.toml": `time_limit_seconds = 300\n${TOP}${task("b1")}${task("b2", own)}`,
    "a.toml": `site = "mine"\n${TOP}${task("a1")}`,
    "._a.toml": "not a task file",
    "notes.md": "nor this",
  });
  expect(loadTasks(dir)).toMatchObject([
    { id: "a1", site: "mine", timeLimitSeconds: 900 },
    { id: "b1", site: "shop.example", timeLimitSeconds: 300 },
    { id: "b2", site: "other.example", timeLimitSeconds: 60, startUrl: "http://other.example/a" },
  ]);
});

it("reads a byte-order mark, CRLF and stray spaces as a clean file", () => {
  const read = (text: string) => ({ ...loadTasks(scratch({ "t.toml": text }))[0], file: "" });
  const messy = `\uFEFF${TOP.replace('/"', '/ "')}${task(" a ", 'split = "Test "')}`;
  expect(read(messy.replaceAll("\n", "  \r\n"))).toEqual(read(TOP + task("a", 'split = "test"')));
});

it.each([
  [task("a"), "tasks[0].start_url: is missing"],
  ['start_url = "shop.example"\n' + task("a"), "start_url: must be a whole address"],
  [TOP, "tasks is missing"],
  [TOP + task("../a"), "tasks[0].id: must be up to 100 letters"],
  [TOP + task("a") + task("A"), 'the id "A" is used twice'],
  [TOP + task("a", "fact = []"), 'unknown key "tasks[0].fact". Did you mean "facts"?'],
  [TOP + task("a", 'facts = ["{{tomorrow}}"]'), "tasks[0].facts[0]: {{tomorrow}} is not a date"],
  [TOP + task("a", 'split = "train."'), "tasks[0].split: must be one plain word"],
  [TOP + task("a", "time_limit_seconds = 0"), "time_limit_seconds: must be at least 1"],
])("names the file and the field of a fault: %#", (text, message) => {
  const load = () => loadTasks(scratch({ "t.toml": text }));
  expect(load).toThrow("t.toml: ");
  expect(load).toThrow(message);
});

it("names both files that use an id, and a path with no tasks", () => {
  const dir = scratch({ "a.toml": TOP + task("x"), "b.toml": TOP + task("x") });
  expect(() => loadTasks(dir)).toThrow(`${dir}/b.toml: the id "x" is used in ${dir}/a.toml too`);
  expect(() => loadTasks(`${dir}/none`)).toThrow("no such file or folder. Set suite_args.path");
  expect(() => loadTasks(scratch())).toThrow("holds no .toml file");
});
