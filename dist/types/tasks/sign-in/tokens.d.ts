import type { StorageState } from "../../formats/storage-state.js";
export declare function tokensOf({ cookies, origins }: StorageState): string[];
