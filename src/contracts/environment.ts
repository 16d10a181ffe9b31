/**
 * Where a trial runs: its task in a sandbox, with a browser. Each sandbox also has a Harbor
 * environment class in Python, with two methods more than Harbor asks for. `acquire()` waits for
 * what the trial needs, outside any time limit. `release()` ends all that it holds, at any time.
 */
import type { TaskDraft } from "./draft.js";
import type { Capabilities, Credential, SweepScope } from "./plugin.js";
import type { Plan, PlannedArm, Wave } from "../formats/plan.js";
import type { Env, Host } from "../util/host.js";

/** Thrown by `open` when no block of the shard can run, and another try would do no better. */
export class SandboxError extends Error {}

export type Where = Pick<Plan, "environment" | "browser">;

/** The body of Kernel's `POST /browsers`. */
type Settings = Record<string, unknown>;

/** Harbor's `environment` setting for one trial. It is saved with the trial: keep secrets out. */
export interface HarborEnvironment {
  import_path: string;
  kwargs: Record<string, unknown>;
}

export interface ShardScope extends Required<SweepScope> {
  plan: Plan;
  wave: Wave;
  /** The prepared tasks that the shard will run. Those of one arm share a folder. */
  taskDirs: string[];
  /** An arm that cannot be built fails its own trials, and does not stop the shard. */
  armsMayFail?: boolean;
  /** Aborted on a cancel. */
  signal: AbortSignal;
}

/** What differs from trial to trial, other than the prepared task. */
export interface TrialNeeds {
  /** The longest that it may hold its browser. */
  allowanceSeconds: number;
  arm: PlannedArm;
}

/** What an arm asks of its browser. `file` is where it was written. */
export type BrowserAsked = Pick<PlannedArm, "browser" | "video" | "browserCommand"> & {
  file: string;
};

/** A run before it is planned. */
export interface Intended extends Pick<Plan, "images"> {
  arms: BrowserAsked[];
  trials: number;
  /** The most that any of its trials may take, set-up included. */
  longestSeconds: number;
}

/** An address that a trial calls: a model's other than its provider's, or an MCP server's. */
export interface Endpoint {
  url: string;
  /** The variable or field that gives it. */
  source: string;
  /** The task may serve it itself. */
  mayBeInTask?: boolean;
}

/** What sandboxes and browsers both have. */
export interface Part {
  credentials: Credential[];
  /** What it needs of this machine, for when no benchmark says whether it is used. */
  needs?: {
    subject: string;
    check: (env: Env) => Promise<{ isMet: boolean; text: string }>;
  };
  /** Throws `InputError` for browser settings that could never work. `source` names their file. */
  checkSettings?: (settings: Settings, source: string) => void;
  /** Throws `InputError` for a run that cannot work. Gives what may go wrong in one that can. */
  review?: (run: Intended) => string[];
  /** Removes what was left in `scope`, and nothing else. Gives how many browsers it deleted. */
  sweep?: (host: Host, scope: SweepScope) => Promise<number>;
}

/** What `--env` names. */
export interface Sandbox extends Part {
  capabilities: Pick<Capabilities, "isolated" | "compose" | "inBrowserVm">;
  defaultBrowser: string;
  /** Whether its localhost is this machine's. */
  sharesHostNetwork?: (env: Env) => boolean;
  /** Further host variables that its Python class needs. None is a secret. */
  variables?: string[];
  /** The most that a trial may spend outside the agent's time limit: set-up and verification. */
  overheadSeconds: (plan: Pick<Plan, "images">) => number;
  /** Checks that this machine can run it. Returns what it found. */
  preflight?: (host: Host, endpoints: Endpoint[]) => Promise<string[]>;
  /** Runs once per shard. Returns the Harbor setting for a trial of one prepared task. */
  open: (host: Host, scope: ShardScope) => Promise<(taskDir: string) => HarborEnvironment>;
}

/** What `--browser` names. Its folder has the same name, and a browser.py; see browsers/base.py. */
export interface Browser extends Part {
  capabilities: Partial<Omit<Capabilities, keyof Sandbox["capabilities"]>>;
  /** The sandboxes that can drive it. An error suggests the first. */
  sandboxes: [string, ...string[]];
  /** Whose localhost it opens: the sandbox's, this machine's, or that of a machine elsewhere. */
  runsOn: "sandbox" | "host" | "remote";
  /** It runs each arm's `browser.command`. */
  runsCommand?: boolean;
  /** The keys of `browser.config` that have an effect. By default, all. */
  settings?: string[];
  /** A sentence for a user who lacks its credentials. */
  alternative?: string;
  /** What a second of a browser with these settings costs, where that is known. */
  usdPerSecond: (settings: Settings) => number | null;
  /** Adds to a task what it needs there. */
  prepare?: (task: TaskDraft, capabilities: Capabilities) => void;
  /** How many may exist at once. Undefined when that cannot be learnt; `preflight` says why. */
  limit?: (host: Host) => Promise<number | undefined>;
  /** Checks, before any browser exists, that `browsers` can run at once. Returns what it found. */
  preflight?: (
    host: Host,
    browsers: number,
    run: { capabilities: Capabilities; arms?: Omit<BrowserAsked, "file">[] },
  ) => Promise<string[]>;
  /** Runs once per shard. Returns the options of its Python class for one trial. */
  open: (
    host: Host,
    scope: ShardScope,
    capabilities: Capabilities,
  ) => Promise<(trial: TrialNeeds) => Record<string, unknown>>;
}
