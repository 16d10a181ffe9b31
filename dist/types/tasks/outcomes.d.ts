/** What the suite and its in-task programs agree on about `finalize`. */
import type { CheckResult } from "../formats/checks.js";
export declare const OUTCOMES: readonly ["success", "failed", "website_error", "kernel_error"];
export declare const FINALIZE_SERVER = "bench";
/** Among the test files of a task whose agent was offered no `finalize`, and so makes no claim. */
export declare const NO_FINALIZE_FILE = "no-finalize";
/** In the agent's log folder while it works, then in the verifier's. */
export declare const FINALIZE_FILE = "finalize.json";
/** A suite's `answer`, where the agent hands it in through `finalize`. */
export declare const FINALIZE_ANSWER: {
    note: string;
    field: string;
    otherwise: string;
};
/** An agent that reports a failure has failed, and with `needsClaim` so has one that reports nothing. */
export declare function outcomeChecks(outcome: string | undefined, needsClaim?: boolean): CheckResult[];
