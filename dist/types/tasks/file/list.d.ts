import { type TaskFile } from "./schema.js";
/** `places` says where in the file each task is. */
export declare function readList(path: string): TaskFile & {
    places: string[];
};
