import type { Host } from "../util/host.js";
/** History, and what was built for this machine. They would give each shard an image of its own. */
export declare const NOT_SOURCE: Set<string>;
/** By path in the source: each file, link and empty folder, in the order of their paths. */
export type Snapshot = Record<string, {
    copy: string;
}>;
export interface SnapshotOptions {
    /** Files and folders that hold checks, solutions or logins: see `TaskDraft.withheld`. */
    without?: string[];
    /** A served site is taken as it was built, which git often ignores. */
    keepIgnored?: boolean;
}
/**
 * The folder's files, less secrets, task files, run output and what git ignores. `field` starts
 * each message, and says where the folder was named.
 */
export declare function snapshotFolder(host: Host, folder: string, field: string, { without, keepIgnored }?: SnapshotOptions): Promise<Snapshot>;
/** What git ignores below `dir`, by path from there. */
export declare function ignoredIn(host: Host, dir: string): Promise<string[]>;
