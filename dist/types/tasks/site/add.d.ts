import type { TaskDraft } from "../../contracts/draft.js";
interface Site {
    command?: string;
    path: string;
    /** Commands to run once it is up, before it is opened. Each gets its origin as a last argument. */
    first?: string[];
}
/**
 * `as-agent COMMAND...` runs an agent or its tools without root's rights over other users' files.
 * In a container, that keeps them out of the folder where `serve-site` puts the site. Before set-up
 * it takes nothing away, as an agent may have to install itself.
 */
export declare const AS_AGENT = "#!/bin/sh\n[ -z \"${BENCH_ROOT-}\" ] && [ -d /opt/bench/task ] && [ \"$(id -u)\" = 0 ] || exec \"$@\"\nrights=-chown,-dac_override,-dac_read_search,-fowner,-setgid,-setuid,-sys_ptrace\nexec setpriv --bounding-set=$rights --inh-caps=$rights -- \"$@\"\n";
/** Starts the site from the task's files in `site/`, and opens `path` on it. */
export declare function addSite(draft: TaskDraft, { command, path, first }: Site): void;
export {};
