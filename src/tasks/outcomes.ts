/** What the suite and its in-task programs agree on about `finalize`. */
import type { CheckResult } from "../formats/checks.js";

export const OUTCOMES = ["success", "failed", "website_error", "kernel_error"] as const;

export const FINALIZE_SERVER = "bench";

/** Among the test files of a task whose agent was offered no `finalize`, and so makes no claim. */
export const NO_FINALIZE_FILE = "no-finalize";

/** In the agent's log folder while it works, then in the verifier's. */
export const FINALIZE_FILE = "finalize.json";

/** A suite's `answer`, where the agent hands it in through `finalize`. */
export const FINALIZE_ANSWER = { note: FINALIZE_FILE, field: "answer", otherwise: "evidence" };

/** An agent that reports a failure has failed, and with `needsClaim` so has one that reports nothing. */
export function outcomeChecks(outcome: string | undefined, needsClaim = false): CheckResult[] {
  if (outcome === "success" || (outcome === undefined && !needsClaim)) return [];
  const wanted = needsClaim ? "a report of success" : "no report of failure";
  const saw = outcome ? `the agent report ${outcome}` : "no call of finalize";
  return [{ check: "outcome", ok: false, wanted, saw }];
}
