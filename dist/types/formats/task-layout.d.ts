/** What the preparer and the programs inside a task agree on. */
/** Where our Node is in an image that a task brought, which may have a Node of its own. */
export declare const ADDED_NODE = "/opt/bench/node/bin";
/** What `mcp-start` prints when every server has started, and where it leaves its process id. */
export declare const SERVERS_READY = "ready";
export declare const SERVERS_PID_FILE = "/opt/bench/servers/pid";
export declare function behindCallLog({ name, command, args }: {
    name: string;
    command: string;
    args?: string[];
}, { screenshots }?: {
    screenshots?: boolean | undefined;
}): {
    name: string;
    command: string;
    args: string[];
};
/** A task file. While it is there, a static site is served from memory, and its folder is removed. */
export declare const HIDE_SITE_FILE = "hide-site";
