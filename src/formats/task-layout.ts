/** What the preparer and the programs inside a task agree on. */

/** Where our Node is in an image that a task brought, which may have a Node of its own. */
export const ADDED_NODE = "/opt/bench/node/bin";

export function behindCallLog(
  { name, command, args = [] }: { name: string; command: string; args?: string[] },
  { screenshots = false, probe = false } = {},
): { name: string; command: string; args: string[] } {
  const flags = [
    "--name",
    name,
    ...(screenshots ? ["--screenshots"] : []),
    ...(probe ? ["--probe"] : []),
  ];
  return { name, command: "mcp-call-log", args: [...flags, "--", command, ...args] };
}

/** A task file. While it is there, a static site is served from memory, and its folder is removed. */
export const HIDE_SITE_FILE = "hide-site";
