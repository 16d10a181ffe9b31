/** The contracts of suites and toolsets. */
import type { z } from "zod";
import type { TaskDraft, TaskInfo } from "./draft.js";
import type { Check, Column } from "../formats/scoring.js";
import type { Host } from "../util/host.js";
export type { TaskInfo };
/** The value of `--env`: where a task runs. */
export type EnvironmentName = string;
/** The value of `--browser`: what a task drives. */
export type BrowserName = string;
/** What a run's sandbox and browser can do. Ask these, and not their names. */
export interface Capabilities {
    /** The task runs in a container of its own image. Otherwise it shares this machine. */
    isolated: boolean;
    /** A task's own Compose services, volumes and users work. */
    compose: boolean;
    /** The task runs on the browser's own machine. */
    inBrowserVm: boolean;
    /** Kernel's API can drive the browser. */
    kernelApi: boolean;
    /** The browser loads the saved profile that its settings name. */
    profiles: boolean;
    /** The browser can record a video of a trial. */
    video: boolean;
}
/** A variable that must be set on the host. All that are missing are reported together. */
export interface Credential {
    name: string;
    /** Completes "needed for ...". */
    purpose: string;
    optional?: boolean;
}
export interface PluginContext<Args> extends Host {
    /** The benchmark's `[suite_args]` or the arm's `[toolset_args]`, checked by the plugin's schema. */
    args: Args;
    /** The plugin's own folder. */
    dir: string;
    environment: EnvironmentName;
    browser: BrowserName;
    capabilities: Capabilities;
    /** The day that relative dates count from (YYYY-MM-DD, UTC): the same in every shard. */
    date: string;
    /** Runs `work` once per key for this plugin and these args, however many tasks ask. */
    once<T>(key: string, work: () => Promise<T>): Promise<T>;
}
/** Whose leftovers: a whole run's, or one shard's (`<wave>-<index>-<attempt>`). */
export interface SweepScope {
    runId: string;
    shard?: string;
}
export interface TrialInfo extends Required<SweepScope> {
    /** Unique per try: a retry has another. */
    id: string;
    arm: string;
    task: string;
    attempt: number;
}
export interface TrialSetup {
    /** Variables for this trial's task. Their values are masked in its record. */
    env?: Record<string, string>;
}
/** What a verifier left, for a suite to read before the trial's status is settled. */
export interface Evidence {
    rewards: Record<string, number>;
    notes: Record<string, unknown>;
}
interface Plugin<Args> {
    /** One line, for `bench list`. */
    description: string;
    /** The schema of the plugin's args. Use `z.strictObject`, so that a mistyped key is an error. */
    args?: z.ZodType<Args>;
    credentials?(args: Args): Credential[];
    /** JSON files in the verifier's folder that records keep, redacted. */
    notes?: string[];
}
export interface Suite<Args = unknown> extends Plugin<Args> {
    /** The reward that decides success. Default `reward`. */
    primaryScore?: string;
    /** The report's columns after Arm. */
    columns?: Column[];
    /** A bare job directory whose trials have this reward is scored as this suite's. */
    signatureReward?: string;
    /** The primary score is the agent's own claim; reports say so. */
    selfReported?: boolean;
    /** `strict` masks all typed text and personal fields: for tasks that hold a persona. */
    redaction?: "default" | "strict";
    /** The output of a tool that reads from these paths is masked whole. `!path` exempts one. */
    privatePaths?: string[];
    /** Where the agent's answer is, for the judge: a field of one of the `notes`, or `otherwise` another. */
    answer?: {
        note: string;
        field: string;
        otherwise?: string;
    };
    /** Suite args that a gate always runs with, such as the validation split. */
    gateArgs?: Record<string, unknown>;
    /** Others wrote the tasks: one that `generate` throws for is skipped, and the rest still run. */
    foreignTasks?: boolean;
    /** The one split that runs under these args, unless `--split` names others. Default: `all`. */
    split?(args: Args): string | undefined;
    tasks(context: PluginContext<Args>): TaskInfo[] | Promise<TaskInfo[]>;
    /** Runs before any browser exists. Throw `PreflightError` to stop the run. */
    preflight?(context: PluginContext<Args>): void | Promise<void>;
    /** Fills in one task: instruction, set-up and verifier. Tools are the toolset's business. */
    generate(task: TaskDraft, context: PluginContext<Args>): void | Promise<void>;
    /** Overrules a score that means nothing, as after a judge outage. */
    classify?(evidence: Evidence): {
        status: "infra" | "ungraded";
        reason: string;
    } | undefined;
    /** These three run on the host, so their keys never enter a task. */
    beforeTrial?(trial: TrialInfo, context: PluginContext<Args>): Promise<TrialSetup | void>;
    /** Runs after every try, even a cancelled one or one whose `beforeTrial` threw. */
    afterTrial?(trial: TrialInfo, context: PluginContext<Args>): Promise<void>;
    /** Removes what a killed shard left, and nothing outside `scope`. */
    sweep?(scope: SweepScope, context: PluginContext<Args>): Promise<void>;
}
/** An arg that holds a git ref. The plan replaces its value with a commit id. */
export interface RefArg {
    arg: string;
    repository: string;
    /** It is the browser MCP server's ref: the one `--toolset-ref` sets. */
    server?: boolean;
}
/** A pull request against a toolset's repository. Head is data: never run it unconfined. */
export interface Change {
    baseDir: string;
    headDir: string;
    /** Changed paths, from the repository's root. */
    files: string[];
    /** The tasks that the gate could run, each with the metadata that its suite gives it. */
    tasks?(): Promise<(TaskInfo & Pick<TaskDraft, "metadata">)[]>;
}
export interface Review {
    /** The sites whose tasks the gate should run, named as in `TaskInfo.site`. */
    sites: string[];
    /** The changed tools, as `<namespace>/<tool>`. */
    tools: string[];
    /** Changed tools that no task is offered, so that no trial could test them. */
    unoffered?: string[];
    /** Free checks that failed. Any of them fails the gate. */
    problems: string[];
}
export interface Toolset<Args = unknown> extends Plugin<Args> {
    /** Rewards, added by the toolset's verifier checks, that say whether it was used. */
    checks?: Check[];
    /** It heeds `task.confined`, so an agent with no shell may use it under `local` with no flag. */
    confinable?: boolean;
    /** Why it cannot work with the run's sandbox and browser, if so. Completes "its toolset ...". */
    obstacle?(context: PluginContext<Args>): string | undefined;
    /** The addresses that it calls from the sandbox, for a warning where one is out of reach. */
    urls?(args: Args): string[];
    refs?(args: Args): RefArg[];
    /** Narrows a gate to what a change touches. Without it, the gate runs every selected task. */
    review?(change: Change, context: PluginContext<Args>): Promise<Review>;
    apply(task: TaskDraft, context: PluginContext<Args>): void | Promise<void>;
}
export declare function defineSuite<Args>(suite: Suite<Args>): Suite<Args>;
export declare function defineToolset<Args>(toolset: Toolset<Args>): Toolset<Args>;
