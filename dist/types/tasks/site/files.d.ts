import type { TaskDraft } from "../../contracts/draft.js";
import type { PluginContext } from "../../contracts/plugin.js";
import type { Snapshot } from "../../sources/snapshot.js";
import type { TomlTask } from "../file/task.js";
/** None, for a task that serves nothing. `withheld` are paths to leave out. */
export declare function siteFiles(task: TomlTask, context: PluginContext<unknown>, { withheld, version }?: Partial<Pick<TaskDraft, "withheld" | "version">>): Promise<Snapshot>;
/**
 * Keeps a static site's files from the agent, who could read an answer in them. A site with a
 * command, a set-up or a check of its own needs them on disk.
 */
export declare function hideSite(draft: TaskDraft, { serve, setup, expect }: TomlTask): void;
