/** The suite's side of checks. */
import type { TaskDraft } from "../../contracts/draft.js";
import type { Suite } from "../../contracts/plugin.js";
import type { Expectation } from "./files.js";
/** Has the task scored by its checks, if it has any, and by the agent's `finalize` call. */
export declare function addVerifier(draft: TaskDraft, expectation?: Expectation): void;
/** A check that could not run says nothing of the agent, so the trial gets no score. */
export declare const classifyUnchecked: Suite["classify"];
