import type { TaskVersion } from "../contracts/draft.js";
import type { Host } from "../util/host.js";
import { type Snapshot, type SnapshotOptions } from "./snapshot.js";
interface Tree {
    /** A checkout on this machine. */
    repository: string;
    commit: string;
}
/** Each file's mode and id, by path. A submodule that is not at hand is one entry, ending in `/`. */
export declare function filesAt(host: Host, tree: Tree): Promise<Map<string, string>>;
/** A moved file counts under both its names. */
export declare function changedFiles(base: Map<string, string>, head: Map<string, string>): string[];
/**
 * The files below `folder`, with those of submodules at their own commits. Undefined when the commit
 * has no such folder. `without` are paths in the repository's working tree.
 */
export declare function snapshotCommit(host: Host, tree: Tree, { folder, field, without }: {
    folder?: string;
    field: string;
    without: string[];
}): Promise<Snapshot | undefined>;
/** From the repository's top, for a path in it or in the copy that the tasks are read from. */
export declare function pathInProject({ repository, tasksFrom }: Pick<TaskVersion, "repository" | "tasksFrom">, path: string): string | undefined;
/**
 * As `snapshotFolder`, at the version's commit if there is one. A folder that git does not hold is
 * the same in every version. With `keepIgnored`, what git ignores is added from the working tree.
 */
export declare function snapshotVersion(host: Host, version: TaskVersion | undefined, { folder, field, ...options }: SnapshotOptions & {
    folder: string;
    field: string;
}): Promise<Snapshot>;
/** The same paths, in the repository's working tree. */
export declare function withheldIn(version: TaskVersion | undefined, paths: string[]): string[];
export {};
