import { expect, it } from "vitest";
import { resolveDates } from "../../../src/tasks/dates.js";
import { loadTasks } from "../../../src/tasks/file/load.js";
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
  ['start_url = "/"\n' + task("a"), "unless serve is set"],
  ["serve = {}\n" + task("a"), "serve: is empty"],
  [
    'serve = { folder = "." }\n' + task("a", 'start_url = "http://localhost:3000/"'),
    "must be a path",
  ],
  [TOP, "tasks is missing"],
  [TOP + task("../a"), "tasks[0].id: must be up to 100 letters"],
  [TOP + task("a") + task("A"), 'the id "A" is used twice'],
  [TOP + task("a", "fact = []"), 'unknown key "tasks[0].fact". Did you mean "facts"?'],
  [TOP + task("a", 'facts = ["{{tomorrow}}"]'), "tasks[0].facts[0]: {{tomorrow}} is not a date"],
  [TOP + task("a", 'split = "train."'), "tasks[0].split: must be one plain word"],
  [TOP + task("a", 'solution = "await page.click("'), "tasks[0].solution: Unexpected token"],
  [TOP + task("a", 'secrets = ["my password"]'), "tasks[0].secrets[0]: must name a variable"],
  [TOP + task("a").replace("it.", "${PIN}"), "goal: ${PIN} would reach the agent as typed"],
  [
    TOP + task("a", 'secrets = ["PIN"]\nexpect.answer = "${PIN}"'),
    "expect.answer: ${PIN} is filled in only in a goal",
  ],
  [TOP + task("a", "time_limit_seconds = 0"), "time_limit_seconds: must be at least 1"],
])("names the file and the field of a fault: %#", (text, message) => {
  const load = () => loadTasks(scratch({ "t.toml": text }));
  expect(load).toThrow("t.toml: ");
  expect(load).toThrow(message);
});

it.each([
  ["", "tasks[1].expect: is empty, so it would pass anything"],
  ["answer = []", "expect.answer: is empty"],
  ['page = ["a", " "]', "expect.page[1]: is empty"],
  ['answer = ["**"]', "has no word or number"],
  ["answer = [7.25]", "expect.answer: must be text in quotes"],
  ['answer = "{{tomorrow}}"', "is not a date"],
  ['anwser = ["a"]', 'unknown key "tasks[1].expect.anwser". Did you mean "answer"?'],
  ["answer_matches = '(a'", "expect.answer_matches: Invalid regular expression"],
  ['answer_matches = "a\\b"', "Use single quotes"],
  ["url_matches = ['a', 'cart\\Z']", "url_matches[1]: \\Z is not JavaScript's syntax"],
  ['page_script = "a ==="', "expect.page_script: Unexpected end of input"],
  ['page_script = "return true"', "ends in an expression"],
])("names the file and the task of a bad check: %s", (checks, message) => {
  const text = TOP + task("a") + task("mug", `[tasks.expect]\n${checks}`);
  const load = () => loadTasks(scratch({ "t.toml": text }));
  expect(load).toThrow('t.toml: task "mug": ');
  expect(load).toThrow(message);
});

it("settles which tasks are served, and where they start", () => {
  const dir = scratch({
    "shop.toml":
      'serve = { folder = "site" }\n' +
      task("a") +
      task("b", 'start_url = "/cart"\nserve = { command = "node server.js" }') +
      task("c", TOP),
    "web.toml": TOP + task("d", 'serve = { folder = "other" }'),
  });
  expect(loadTasks(dir).map(({ site, startUrl, serve }) => [site, startUrl, serve])).toEqual([
    ["shop", "/", { folder: `${dir}/site` }],
    ["shop", "/cart", { folder: dir, command: "node server.js" }],
    ["shop.example", "https://www.shop.example/", undefined],
    ["web", "/", { folder: `${dir}/other` }],
  ]);
});

it("names both files that use an id, and a path with no tasks", () => {
  const dir = scratch({ "a.toml": TOP + task("x"), "b.toml": TOP + task("x") });
  expect(() => loadTasks(dir)).toThrow(`${dir}/b.toml: the id "x" is used in ${dir}/a.toml too`);
  expect(() => loadTasks(`${dir}/none`)).toThrow("no such file or folder. Set suite_args.path");
  expect(() => loadTasks(scratch())).toThrow("holds no .toml file");
});
