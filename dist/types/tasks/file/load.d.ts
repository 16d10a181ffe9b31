import { type TaskFile } from "./schema.js";
import type { TomlTask } from "./task.js";
/** The tasks of a file, or of every .toml file directly in a folder. */
export declare function loadTasks(path: string): TomlTask[];
type Start = Pick<TaskFile, "serve" | "start_url">;
/** A task's own whole address sets its file's `serve` aside, as its own `serve` does the reverse. */
export declare function startOf(file: Start, own: Start, fault: (text: string) => Error): Pick<Start, "serve"> & {
    startUrl: string;
};
export {};
