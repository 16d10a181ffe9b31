/** Where trials run. The `local` and `kernel` environments each implement this. */
import type { Credential, SweepScope } from "./plugin.js";
import type { Plan, Wave } from "../formats/plan.js";
import type { Host } from "../util/host.js";

/** Harbor's `environment` setting for one trial. It is saved with the trial: keep secrets out. */
export interface HarborEnvironment {
  import_path: string;
  kwargs: Record<string, unknown>;
}

export interface ShardScope extends Required<SweepScope> {
  plan: Plan;
  wave: Wave;
  /** The prepared tasks that the shard will run. */
  taskDirs: string[];
}

export interface Environment {
  credentials: Credential[];
  /** The most that a trial may spend outside the agent's time limit: set-up and verification. */
  overheadSeconds(plan: Pick<Plan, "images">): number;
  /** What a second of a browser with these settings costs. */
  usdPerSecond(browser: Record<string, unknown>): number;
  /** Throws `InputError` for browser settings that could never work. `source` names their file. */
  checkSettings(browser: Record<string, unknown>, source: string): void;
  /** Checks, before any browser exists, that `browsers` can run at once. Returns what it found. */
  preflight(host: Host, browsers: number): Promise<string[]>;
  /** Runs once per run, after planning: work that all shards share, such as pushing images. */
  beforeRun?(host: Host, plan: Plan, taskDirs: string[]): Promise<void>;
  /** Runs once per shard. Returns the Harbor setting for a trial of one prepared task. */
  open(host: Host, scope: ShardScope): Promise<(taskDir: string) => HarborEnvironment>;
  /** Deletes the browsers left in `scope`, and no others. Returns how many. */
  sweep(host: Host, scope: SweepScope): Promise<number>;
}
