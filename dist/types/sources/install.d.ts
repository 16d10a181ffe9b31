import type { TaskDraft } from "../contracts/draft.js";
import type { PluginContext } from "../contracts/plugin.js";
import type { Host } from "../util/host.js";
import { type Source } from "./source.js";
export interface Install {
    /** It is built in `$BENCH_TOOLS/<name>`. */
    name: string;
    /** The table that names the source, such as `toolset_args`, for messages. */
    field: string;
    source: Source;
}
/** Gives whether the source names anything to install. */
export declare function installSource(task: TaskDraft, context: Host & Pick<PluginContext<unknown>, "once">, { name, field, source }: Install): Promise<boolean>;
