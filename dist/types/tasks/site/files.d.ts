import type { TaskDraft } from "../../contracts/draft.js";
import type { PluginContext } from "../../contracts/plugin.js";
import type { Snapshot } from "../../sources/snapshot.js";
import type { TomlTask } from "../file/task.js";
/** None, for a task that serves nothing. `withheld` are paths to leave out. */
export declare function siteFiles(task: TomlTask, context: PluginContext<unknown>, { withheld, version }?: Partial<Pick<TaskDraft, "withheld" | "version">>): Promise<Snapshot>;
/**
 * An agent or a server that is built from the whole repository would bring a copy of the site, in
 * which the agent could read an answer. A site with a command may share code that they need.
 */
export declare function withholdSite(draft: TaskDraft, { serve }: TomlTask): void;
