/** What a verifier may leave for the core. Programs bundle this file, so it imports nothing. */
/** The reward that says whether an agent with no toolset, and so no claim, left an answer. */
export declare const ANSWERED = "answered";
/** The scores that mean the same in every suite. Any other name is a suite's own reward. */
export declare const SCORES: {
    /** A reward: 1 when every check held and the agent did not itself report a failure. */
    readonly checked: "checked";
    /** A reward: 1 when the agent said that it succeeded. */
    readonly claimed: "claimed";
    /** Not a reward: the judge's verdict. */
    readonly judge: "judge";
};
/** The default score of a task that has both checks and facts: its checks hold, and the judge agrees. */
export declare const CHECKED_AND_JUDGED = "checked+judge";
/** In the verifier's folder, /logs/verifier: a JSON array of `CheckResult`. */
export declare const CHECKS_FILE = "checks.json";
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
