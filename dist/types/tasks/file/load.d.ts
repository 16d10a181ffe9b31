import { type TaskFile } from "./schema.js";
import type { TomlTask } from "./task.js";
/** The tasks of a file, or of every .toml file directly in a folder. */
export declare function loadTasks(path: string): TomlTask[];
type Start = Pick<TaskFile, "serve" | "start_url">;
export declare function hostOf(url: string): string;
/**
 * A task's own whole address sets its file's `serve` aside, as its own `serve` does the reverse.
 * The served folder counts from `dir`.
 */
export declare function startOf(file: Start, own: Start, dir: string, message: (fault: string) => string): Pick<TomlTask, "startUrl"> & {
    serve: TomlTask["serve"];
};
export {};
