/** A task as plugins list it and fill it in. */
export interface TaskInfo {
    /** Letters, digits, dots, dashes and underscores: it names a folder. */
    id: string;
    /** Tasks that share a site are resampled together. */
    site?: string;
    /** The part of the suite that it is in, such as `train` or `test`. `--split` selects by it. */
    split?: string;
    /** The agent's time limit. */
    timeLimitSeconds: number;
    /** The name of the score that decides this task, such as `checked`. Default: the suite's. */
    score?: string;
    /** Its draft has `facts`. The judge then has a say in it, and the plan's estimate counts that. */
    hasFacts?: boolean;
    /**
     * The tools whose calls its checks expect. It is left out of a comparison with an arm that lacks
     * a page's tool among them. An empty list expects that no page's tool is called.
     */
    expectedTools?: string[];
    /** The task serves its own site on 127.0.0.1, so the browser must share its network. */
    servesSite?: boolean;
    /** The source of that site, if a version of the project may have its own. `folder` is absolute. */
    serve?: {
        folder: string;
        command?: string;
        paths?: string[];
    };
    /** The files and folders that hold its goal, checks and login, by absolute path. */
    testFiles?: string[];
    /** Where the task starts, on a site that it does not serve. */
    startUrl?: string;
    /** Why the task cannot run as configured. It is left out, and the plan and report say so. */
    skip?: string;
    /** Why the suite's args leave it out. Naming it in `--tasks` is an error. */
    excluded?: string;
}
/** The commit that a trial's own sources are taken from, as in a gate. */
export interface TaskVersion {
    commit: string;
    /** The top of the project's repository, and of the copy of it that the tasks are read from. */
    repository: string;
    tasksFrom: string;
    /** The version's own site, in place of `TaskInfo.serve`. */
    serve?: {
        folder: string;
        command?: string;
    };
}
/** A file's content, or a file or folder on this machine to copy. */
export type FileSource = string | Uint8Array | {
    copy: string;
};
/**
 * A stdio MCP server. It runs behind `mcp-call-log`, and set-up checks that it starts and lists
 * its tools: if not, the trial is an infra error and the agent never runs.
 */
export interface McpServer {
    /** Letters, digits, dashes and underscores. */
    name: string;
    /** In the command and its arguments, `$BENCH_TOOLS` and `$BENCH_TASK` are expanded. */
    command: string;
    args?: string[];
    /** Names of the task's variables that it needs. Agents forward few on their own. */
    env?: string[];
    /**
     * It relays to a server elsewhere, where each client needs a session of its own. So the agent
     * starts it again, in place of taking over the one that set-up started.
     */
    relays?: boolean;
    /**
     * It needs nothing from set-up, and leaves the browser alone until it is asked for its tools. So
     * it may start while the site does, which shortens each trial.
     */
    startsEarly?: boolean;
    requiredTools?: string[];
    forbiddenTools?: string[];
    /** Tools that the agent is not shown and cannot call, whatever its arm says. */
    hiddenTools?: string[];
    /**
     * Text that shows in a call's arguments when it may call a site's own tools. A replay plays such
     * a call only if the record shows which, and the task is offered them all.
     */
    nestedCallMark?: string;
}
/**
 * One Harbor task in the making. The suite fills it in, then the browser settings, then the
 * toolset. It has one step, `run`.
 *
 * Scripts are Bash, run with `set -euo pipefail`. They see `$BENCH_ROOT` (empty in a container,
 * the scratch folder under `local`: put it before every absolute path), `$BENCH_TOOLS` (what
 * `install` made) and `$BENCH_TASK` (what `addTaskFile` gave).
 */
export interface TaskDraft {
    readonly info: TaskInfo;
    /** Without one, sources are taken from the working tree. */
    readonly version?: TaskVersion;
    /** The instruction so far. */
    readonly instruction: string;
    /** False under an agent that brings its own tools, and may know nothing of MCP. */
    readonly hasToolset: boolean;
    /** task.toml, for what no helper covers. */
    readonly config: Record<string, unknown>;
    /** task.toml's `[metadata]`: how a suite tells toolsets and configurators about the task. */
    readonly metadata: Record<string, unknown>;
    /** `POST /browsers` parameters that the task itself needs, such as a profile. */
    readonly browser: Record<string, unknown>;
    /** What a right answer must hold, for the judge. They do not enter the task. */
    facts: string[];
    /** For the toolset: the arm has `browser.webmcp`, so the page's own tools are to be offered. */
    readonly webmcp: boolean;
    /**
     * For a `confinable` toolset: nothing isolates this task, and its agent has no shell. No tool may
     * let the model run code on the host or reach its files.
     */
    readonly confined: boolean;
    /**
     * Playwright code that does the task, for `bench check`: the body of an async function of `page`,
     * `context`, `expect` and `callTool`. What it returns is the answer. It enters no task that an
     * agent works on.
     */
    solution?: string;
    /**
     * Files and folders on this machine, by absolute path, that hold the suite's checks, solutions or
     * logins. No source brings them into the sandbox.
     */
    withheld: string[];
    /** Values that the trial's record masks, such as the tokens of a saved login. */
    readonly masked: string[];
    /** Appends a paragraph to the instruction. */
    addInstructions(text: string): void;
    addMcpServer(server: McpServer): void;
    /** Appends a script to run before the agent. If it fails, the trial is an infra error. */
    addSetupStep(script: string): void;
    /** The script that scores the trial, by writing `$BENCH_ROOT/logs/verifier/reward.json`. */
    setVerifier(script: string): void;
    /**
     * Appends a script to run after the verifier. It prints a JSON object of further rewards, which
     * never replace the task's own. If it fails, its rewards are left out.
     */
    addVerifierCheck(script: string): void;
    /** Hands a host variable to the task (where the agent can read it) or to its verifier alone. */
    passEnv(name: string, options?: {
        to?: "task" | "verifier";
        optional?: boolean;
    }): void;
    /** Hands a host variable to the task, and fills it in for `${NAME}` as the agent gets its prompt. */
    addSecret(name: string): void;
    /** Starts the image from the task's own Dockerfile. Node is added, after any of its own on PATH. */
    setBaseDockerfile(text: string): void;
    /** Appends Dockerfile instructions. The `local` environment builds no image, and skips them. */
    addDockerLayer(text: string): void;
    /**
     * Installs something in `$BENCH_TOOLS/<name>`, the script's working directory: as an image layer,
     * or under `local` once into the cache. `files` are put there first. It sees no secret,
     * and what it makes must not hold the path `$BENCH_TOOLS`, which differs between local trials.
     */
    install(name: string, script: string, files?: Record<string, FileSource>): void;
    /** Puts a program on the task's PATH. */
    addExecutable(name: string, source: FileSource): void;
    /** Puts one of the bundled programs on the task's PATH, under its own name or `as`. */
    addProgram(name: string, as?: string): void;
    /** Adds to the image's build context. Keep it the same for all tasks, so they share one image. */
    addEnvironmentFile(path: string, source: FileSource): void;
    /** A file of this task alone, in `$BENCH_TASK`. */
    addTaskFile(path: string, source: FileSource): void;
    /** A file in the agent's working directory. */
    addWorkdirFile(path: string, source: FileSource): void;
    /** A file in `$BENCH_ROOT/tests`, which exists only once the agent has finished. */
    addTestFile(path: string, source: FileSource): void;
}
