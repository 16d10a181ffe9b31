/** What the toolset tells `mcp-launch`, in a task file. It holds placeholders, never their values. */
import type { Program } from "kernel-benchmarks";

export const LAUNCH_FILE = "mcp-launch.json";

export type Launch = Program | { url: string; headers: Record<string, string> };

/** The placeholders that stand for the trial's browser. */
export const BROWSER_VARIABLES = {
  CDP_URL: "cdp_ws_url",
  KERNEL_SESSION_ID: "session_id",
} as const;
