/** A task's `secrets`: variables that its prompt names as `${NAME}`, and only a trial fills in. */
import type { TaskDraft } from "../../contracts/draft.js";
import type { PluginContext } from "../../contracts/plugin.js";
import type { TomlTask } from "./task.js";
/** What is wrong with how a task writes its secrets, beginning with the field. */
export declare function secretsFault(task: TomlTask): string | undefined;
/** `$${NAME}` is the text `${NAME}`. */
export declare function unescaped(text: string): string;
export declare function addSecrets(draft: TaskDraft, { file, secrets }: TomlTask, { env }: PluginContext<unknown>): void;
