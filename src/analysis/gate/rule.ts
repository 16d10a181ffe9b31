/** The gate's terms and constants. `npm run bench -- gate` measures the error rates that they give. */

/** The settings that a gate's decision depends on. */
export interface GateSettings {
  /** The changed tools. Null when unknown: every tool that a trial called is then tested. */
  tools: readonly string[] | null;
  /** The slowdown that does not block, as a fraction. Null for the default. */
  margin: number | null;
  /** Attempts at each task in the first wave. Null for trials that were not run in waves. */
  firstWave: number | null;
}

export interface Regression {
  test: "success" | "score" | "time" | "task" | "tool" | "setup" | "replay";
  /** The task or tool. Null when it is about all tasks together. */
  subject: string | null;
  /** Null for set-up and replay, which are rules and not tests. */
  p: number | null;
  message: string;
}

/** The p-value at which each test fails. All tasks share `each`, and so do all tools. */
export interface Levels {
  success: number;
  time: number;
  each: number;
}

/** Exact tests on small counts are conservative, so false alarms stay well under the sum of these. */
export const ONE_LOOK: Levels = { success: 0.02, time: 0.02, each: 0.0125 };
/** Lower, as each wave is another chance of a false alarm. */
const IN_WAVES: Levels = { success: 0.005, time: 0.0125, each: 0.005 };

export const WAVE_ATTEMPTS = 4;
const MOST_WAVES = 4;
/** One more than the gate's waves, to make up for a lost runner or a deadline. */
export const MOST_ROUNDS = MOST_WAVES + 1;

const DEFAULT_MARGIN = 0.1;
/** With fewer tasks a margin would cost more power than the gate can spare. */
const MARGIN_FROM_TASKS = 5;

export interface Rule {
  levels: Levels;
  margin: number;
}

export function ruleOf({ margin, firstWave }: GateSettings, tasks: number): Rule {
  return {
    levels: firstWave === null ? ONE_LOOK : IN_WAVES,
    margin: margin ?? (tasks >= MARGIN_FROM_TASKS ? DEFAULT_MARGIN : 0),
  };
}

export function attemptLimit(firstWave: number): number {
  return Math.max(firstWave, WAVE_ATTEMPTS * MOST_WAVES);
}

/** How many waves it takes to reach `attempts`. */
export function wavesFor(attempts: number, firstWave: number): number {
  return 1 + Math.ceil(Math.max(0, attempts - firstWave) / WAVE_ATTEMPTS);
}
