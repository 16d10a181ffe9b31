/** Among the task's files, in the trials of `bench check` alone. */
export declare const SOLUTION_FILE = "solution.json";
/** What runs it, and the name of its folder in `$BENCH_TOOLS`. */
export declare const PLAYWRIGHT: {
    spec: string;
    install: string;
};
export interface Solution {
    code: string;
    servesSite: boolean;
    /** The variables that it may write as `${NAME}`. */
    secrets: string[];
}
export type Solver = (tools: Record<"page" | "context" | "expect" | "callTool", unknown>) => Promise<unknown>;
/** Runs none of it. The inner block lets the code declare a `page` of its own. */
export declare function compileSolution(code: string): Solver;
