import type { Host } from "./host.js";
export declare function git(host: Host, args: string[], cwd?: string, more?: {
    env?: Record<string, string>;
    input?: string;
}): Promise<string>;
/** The entries that a command with `-z` prints. */
export declare function gitList(...call: Parameters<typeof git>): Promise<string[]>;
/** Whether a workflow has checked out the proposed change that started it, merged or not. */
export declare function isAtPullRequestHead(host: Host): Promise<boolean>;
/** The folder a repository setting names, when it is a local checkout rather than a URL. */
export declare function localRepository(host: Host, repository: string): string | undefined;
/** The top of the checkout that holds `dir`: in a monorepo, "." means the whole repository. */
export declare function repositoryRoot(dir: string): string | undefined;
/** A URL that ends in one of these is the project's own: its folder's name, and its remotes'. */
export declare function projectNames(host: Host): Promise<string[]>;
export declare function isCommitId(ref: string): boolean;
/** The commit id that a branch, tag, full ref or commit id stands for. */
export declare function resolveRef(host: Host, repository: string, ref: string, source?: string): Promise<string>;
/** A cached folder with the repository's files at `ref`. Nothing in it has been run. */
export declare function checkout(host: Host, repository: string, ref: string): Promise<string>;
