import { beforeAll, describe, expect, test } from "vitest";
import type { TaskInfo } from "../../../src/index.js";
import suite from "../../../suites/clawbench/suite.js";
import { aCase, clawbenchContext } from "../../support/clawbench.js";
import { scratch } from "../../support/scratch.js";

describe("the V2 tasks", () => {
  let tasks: TaskInfo[];
  beforeAll(async () => void (tasks = await suite.tasks(clawbenchContext())));

  test("are 129, each with its time limit", () => {
    expect(tasks).toHaveLength(129);
    expect(tasks).toContainEqual({
      id: "v2-1134-chapter-finder-redcross",
      site: "redcross.org",
      timeLimitSeconds: 1800,
    });
  });

  test("spell each site one way", () => {
    for (const { site } of tasks) expect(site).toMatch(/^(?!www\.)[a-z0-9-]+(\.[a-z]+)+$/);
    expect(tasks.filter(({ site }) => site === "eventbrite.com")).toHaveLength(5);
  });
});

describe("cases of one's own", () => {
  const tasksOf = (files: Record<string, string>) =>
    suite.tasks(clawbenchContext({}, { cases_dir: "cases" }, scratch(files)));

  test("are read with any byte-order mark, and again when they change", async () => {
    const [first] = await tasksOf({ "cases/lamp/task.json": `\uFEFF${aCase()}\r\n` });
    const [second] = await tasksOf({ "cases/lamp/task.json": aCase({ time_limit: 3 }) });
    expect(first).toEqual({ id: "lamp", site: "lamps.example", timeLimitSeconds: 120 });
    expect(second.timeLimitSeconds).toBe(180);
  });

  test.each([
    [{ eval_schema: { url_pattern: "", method: "POST" } }, /task.json: eval_schema.url_pattern/],
    [{ time_limit: "soon" }, /task.json: time_limit must be a number/],
    [{ extra_info: [{ path: "../../outside.txt" }] }, /extra_info\[0\].path.*the case's folder/],
    [{ extra_info: [{ path: "missing.txt" }] }, /extra_info\[0\].path/],
  ])("are refused with %j", async (fields, message) => {
    const files = { "cases/lamp/task.json": aCase(fields), "outside.txt": "private" };
    await expect(tasksOf(files)).rejects.toThrow(message);
  });

  test("must exist", async () => {
    await expect(tasksOf({})).rejects.toThrow("cases holds no <task id>/task.json");
  });
});
