import { readdirSync } from "node:fs";
import { execa } from "execa";
import { expect, it } from "vitest";
import { prepared, suiteProject } from "../../support/prepared.js";

const TASKS = `
start_url = "https://www.shop.example/?a=1&b='2'"
rules = ["Skip ads."]
tool_path_filter = "/shop/"

[[tasks]]
id = "lamp"
split = "test"
goal = "Find a lamp that arrives by {{today+7}}."
facts = ["ONLY FOR THE JUDGE"]
actions = ["add_to_cart"]
time_limit_seconds = 120

[[tasks]]
id = "orders"
split = "test"
profile = "shopper"
goal = "List my orders."

[[tasks]]
id = "desk"
split = "train"
goal = "Find a desk."
`;
const project = () => suiteProject("toml-tasks", { "tasks/shop.toml": TASKS });

it("prepares a split's tasks, and says that it skips one whose profile is not configured", async () => {
  const { stderr, dir, read, config } = await prepared(project(), ["--suite-arg", "split=test"]);
  expect(stderr).toContain("suite_args.profiles.shopper");
  expect(readdirSync(dir)).toEqual(["lamp"]);
  const instruction = read("lamp", "steps/run/instruction.md");
  expect(instruction).toMatch(/^Find a lamp that arrives by \w+day, \w+ \d+, \d{4}\.\n/);
  expect(instruction).toContain("- Skip ads.\n");
  expect(config("lamp")).toMatchObject({
    agent: { timeout_sec: 120 },
    environment: { mcp_servers: [{ name: "bench" }] },
    metadata: {
      site: "shop.example",
      namespace: "shop.example",
      start_url: "https://www.shop.example/?a=1&b='2'",
      actions: ["add_to_cart"],
      tool_path_filter: "/shop/",
    },
  });
  const search = await execa("grep", ["-r", "ONLY FOR THE JUDGE", dir], { reject: false });
  expect(search.exitCode).toBe(1);
});

it("gives a configured profile to the browser, unsaved", async () => {
  const { read } = await prepared(project(), ["--suite-arg", 'profiles={shopper="team-1"}']);
  const browser = (task: string) => JSON.parse(read(task, "environment/kernel-config.json"));
  expect(browser("orders").profile).toEqual({ name: "team-1", save_changes: false });
  expect(browser("lamp").profile).toBeUndefined();
});

it.each([
  [["--suite-arg", "split=tset"], 'no task is in "tset". Did you mean "test"?'],
  [["--suite-arg", "split=test", "--tasks", "desk"], "it is in the train split"],
])("refuses %j", async (flags, message) => {
  const { exitCode, stderr } = await prepared(project(), flags);
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
});
