/** A task's solution: Playwright code. Programs bundle this file. */
import { runInThisContext } from "node:vm";

/** Among the task's files, in the trials of `bench check` alone. */
export const SOLUTION_FILE = "solution.json";

/** What runs it, and the name of its folder in `$BENCH_TOOLS`. */
export const PLAYWRIGHT = { spec: "playwright@1.66.1", install: "solution-runner" };

export interface Solution {
  code: string;
  servesSite: boolean;
  /** The variables that it may write as `${NAME}`. */
  secrets: string[];
}

export type Solver = (
  tools: Record<"page" | "context" | "expect" | "callTool", unknown>,
) => Promise<unknown>;

/** Runs none of it. The inner block lets the code declare a `page` of its own. */
export function compileSolution(code: string): Solver {
  return runInThisContext(
    `async ({ page, context, expect, callTool }) => {{${code}\n}}`,
    "solution",
  ) as Solver;
}
