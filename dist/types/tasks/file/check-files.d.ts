/** A task's `check_files`: a folder that reaches the sandbox only once the agent has ended. */
import type { TaskDraft } from "../../contracts/draft.js";
import type { PluginContext } from "../../contracts/plugin.js";
import type { TomlTask } from "./task.js";
export declare function addCheckFiles(draft: TaskDraft, { id, file, checkFiles: folder, serve }: TomlTask, context: PluginContext<unknown>): Promise<void>;
