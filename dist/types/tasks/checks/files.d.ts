/** What the suite and its verifier agree on about checks. */
import type { Expect } from "./schema.js";
/** Among the test files, which enter a task only once the agent has finished. */
export declare const EXPECT_FILE = "expect.json";
/** Set-up makes it among the task's files, to have `watch-browser` follow the tabs from then on. */
export declare const WATCH_TABS_FILE = "watch-tabs";
export interface Expectation {
    expect: Expect;
    /**
     * The score that the reward `reward` repeats. `claimed` is for checks that cannot tell a right
     * answer by themselves: then `checked` needs the agent's claim of success too.
     */
    score: "checked" | "claimed";
    /** The checks alone decide, even where the agent reports a failure. */
    ignoresClaim?: boolean;
    /** The goal speaks of a version, so 3.10 in the answer is not 3.1. */
    asksForVersion?: true;
}
/** In the verifier's folder, when a trial could not be scored fairly. */
export declare const UNCHECKED_FILE = "unchecked.json";
export interface Unchecked {
    reason: string;
    /** `infra`, the default, is tried again. `ungraded` is for what the agent's own work left unclear. */
    status?: "infra" | "ungraded";
}
