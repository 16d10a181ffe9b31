/** What a verifier may leave for the core. Programs bundle this file, so it imports nothing. */

/** The reward that says whether an agent with no toolset, and so no claim, left an answer. */
export const ANSWERED = "answered";

/** The scores that mean the same in every suite. Any other name is a suite's own reward. */
export const SCORES = {
  /** A reward: 1 when every check held and the agent did not itself report a failure. */
  checked: "checked",
  /** A reward: 1 when the agent said that it succeeded. */
  claimed: "claimed",
  /** Not a reward: the judge's verdict. */
  judge: "judge",
} as const;

/** The default score of a task that has both checks and facts: its checks hold, and the judge agrees. */
export const CHECKED_AND_JUDGED = "checked+judge";

/** In the verifier's folder, /logs/verifier: a JSON array of `CheckResult`. */
export const CHECKS_FILE = "checks.json";

export interface CheckResult {
  /** What was checked, such as `answer`. */
  check: string;
  ok: boolean;
  /** Both are shown as `<check>: wanted <wanted>, saw <saw>`. */
  wanted: string;
  saw: string;
  /** The check's own code failed, so the fault may be the task's. */
  threw?: boolean;
}
