/** What the suite and its verifier agree on about checks. */
import type { Expect } from "./schema.js";

/** Among the test files, which enter a task only once the agent has finished. */
export const EXPECT_FILE = "expect.json";

export interface Expectation {
  expect: Expect;
  /** The score that the reward `reward` repeats. */
  score: "checked" | "claimed";
}

/** In the verifier's folder, as `{ reason }`, when a trial could not be scored fairly. */
export const UNCHECKED_FILE = "unchecked.json";

export function needsTab({ url_matches, page, page_script }: Expect): boolean {
  return Boolean(url_matches ?? page ?? page_script);
}
