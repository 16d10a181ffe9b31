import type { Expect } from "../checks/schema.js";
/** A task with its file's settings filled in. Dates are still placeholders. */
export interface TomlTask {
    id: string;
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
    setup?: string;
    expect?: Expect;
    solution?: string;
    goal: string;
    facts: string[];
    rules: string[];
    actions: string[];
    timeLimitSeconds: number;
    split?: string;
    kind?: string;
    profile?: string;
    toolPathFilter?: string;
    /** Why it cannot run. */
    skip?: string;
    /** It is a case of another tool's file: its text has no placeholders, and its checks alone decide. */
    isImported?: boolean;
}
