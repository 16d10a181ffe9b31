import type { TaskDraft } from "../../contracts/draft.js";
import type { StorageState } from "../../formats/storage-state.js";
import type { Expectation } from "../checks/files.js";
import type { TomlTask } from "./task.js";
/** Fills in a Harbor task: the instruction, the open start page, `finalize` and its verifier. */
export declare function generateTask(draft: TaskDraft, task: TomlTask, score: Expectation["score"], today: string, state?: StorageState): void;
