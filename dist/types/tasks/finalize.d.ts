import type { TaskDraft } from "../contracts/draft.js";
/** Gives the agent the `finalize` tool, and tells it to end with it, if it takes our tools at all. */
export declare function addFinalize(draft: TaskDraft): void;
