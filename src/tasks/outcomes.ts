/** What the suite and its in-task programs agree on about `finalize`. */

export const OUTCOMES = ["success", "failed", "website_error", "kernel_error"] as const;

export const FINALIZE_SERVER = "bench";

/** In the agent's log folder while it works, then in the verifier's. */
export const FINALIZE_FILE = "finalize.json";
