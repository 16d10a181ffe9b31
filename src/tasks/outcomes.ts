/** What the suite and its in-task programs agree on about `finalize`. */

export const OUTCOMES = ["success", "failed", "website_error", "kernel_error"] as const;

export const FINALIZE_SERVER = "bench";

/** Among the test files of a task whose agent was offered no `finalize`, and so makes no claim. */
export const NO_FINALIZE_FILE = "no-finalize";

/** In the agent's log folder while it works, then in the verifier's. */
export const FINALIZE_FILE = "finalize.json";
