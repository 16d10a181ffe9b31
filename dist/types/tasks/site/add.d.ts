import type { TaskDraft } from "../../contracts/draft.js";
interface Site {
    command?: string;
    path: string;
    /** Commands to run once it is up, before it is opened. Each gets its origin as a last argument. */
    first?: string[];
}
/** Starts the site from the task's files in `site/`, and opens `path` on it. */
export declare function addSite(draft: TaskDraft, { command, path, first }: Site): void;
export {};
