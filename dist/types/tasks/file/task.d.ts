import type { Task } from "./schema.js";
/** The keys of a task file that need no default, no path resolved and no other name. */
type AsWritten = Omit<Task, "serve" | "start_url" | "storage_state" | "check_files" | "time_limit_seconds">;
/** A task with its file's settings filled in. Dates are still placeholders. */
export interface TomlTask extends AsWritten {
    file: string;
    /** Its line or row, in a JSON list. */
    place?: string;
    site: string;
    /** With `serve`, a path. */
    startUrl: string;
    serve?: {
        folder: string;
        command?: string;
        paths?: string[];
    };
    /** These two paths are absolute. */
    storageState?: string;
    checkFiles?: string;
    secrets: string[];
    rules: string[];
    timeLimitSeconds: number;
    toolPathFilter?: string;
    /** Why it cannot run. */
    skip?: string;
    /** It is a case of another tool's file: its text has no placeholders, and its checks alone decide. */
    isImported?: boolean;
}
export {};
