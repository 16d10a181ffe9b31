/** The suite's side of `storage_state`. */
import type { TaskDraft } from "../../contracts/draft.js";
import { type StorageState } from "../../formats/storage-state.js";
/** Refuses a state that would leave every trial signed out. `isServed`: the trial starts the site. */
export declare function readStorageState(path: string, isServed: boolean): StorageState;
/** Gives the line of set-up that signs the browser in. A served site's origin follows it. */
export declare function addStorageState(draft: TaskDraft, state: StorageState): string;
