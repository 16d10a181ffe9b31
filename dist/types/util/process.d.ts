import type { Env } from "./host.js";
/** The environment for a child process: system settings, plus the variables named. */
export declare function childEnv(env: Env, names?: readonly string[]): Record<string, string>;
export interface ProgramOptions {
    /** The child's whole environment; see `childEnv`. */
    env: Record<string, string>;
    cwd?: string;
    input?: string;
    /** Default 600. */
    timeoutSeconds?: number;
    /** How many of its last lines a failure quotes. Default 15. */
    quotedLines?: number;
    /** Abort it to end the program, and all that it started. */
    signal?: AbortSignal;
}
/** Runs a program to its end and returns its output. A failure quotes the end of what it said. */
export declare function runProgram(file: string, args: readonly string[], { env, cwd, input, timeoutSeconds, quotedLines, signal }: ProgramOptions): Promise<string>;
/** Ends a child that was started `detached`, with all that it started. */
export declare function killGroup(pid: number | undefined): void;
