/** What the preparer and the programs inside a task agree on. */

/** Where our Node is in an image that a task brought, which may have a Node of its own. */
export const ADDED_NODE = "/opt/bench/node/bin";

/** Task files: the MCP servers to start, and the sign that the last set-up step has ended. */
export const SERVERS_FILE = "mcp-servers.json";
export const SET_UP_DONE_FILE = "set-up-done";

/** What `mcp-start` prints when every server has started, and where it leaves its process id. */
export const SERVERS_READY = "ready";
export const SERVERS_PID_FILE = "/opt/bench/servers/pid";

export function behindCallLog(
  { name, command, args = [] }: { name: string; command: string; args?: string[] },
  { screenshots = false } = {},
): { name: string; command: string; args: string[] } {
  const flags = ["--name", name, ...(screenshots ? ["--screenshots"] : [])];
  return { name, command: "mcp-call-log", args: [...flags, "--", command, ...args] };
}
