/** How often held-out tasks have been looked at. Each look lets choices fit them a little more. */
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plan } from "../formats/plan.js";
import { isUserError } from "../util/errors.js";
import { isRunFolder } from "./find.js";
import { runFolder } from "./layout.js";

function testTasks({ benchmark, tasks }: Plan): string[] {
  const held = tasks.filter(({ split }) => split?.toLowerCase() === "test");
  return held.map(({ id }) => `${benchmark.suite} ${id}`);
}

/**
 * The runs beside `dir` that began before it, have results, and share a task of its test split.
 * Null when it has no such task.
 */
export function countEarlierTestRuns(
  dir: string,
  plan: Plan,
  readPlan: (path: string) => Plan,
): number | null {
  const own = new Set(testTasks(plan));
  if (own.size === 0) return null;
  const hasLooked = (other: string): boolean => {
    const { records, plan: path } = runFolder(other);
    if (!existsSync(records) || readdirSync(records).length === 0) return false;
    try {
      const earlier = readPlan(path);
      return earlier.createdAt < plan.createdAt && testTasks(earlier).some((id) => own.has(id));
    } catch (error) {
      // Another run's damaged plan must not cost this one its report.
      if (isUserError(error)) return false;
      throw error;
    }
  };
  const folders = readdirSync(dirname(dir)).map((name) => join(dirname(dir), name));
  return folders.filter(isRunFolder).filter(hasLooked).length;
}
