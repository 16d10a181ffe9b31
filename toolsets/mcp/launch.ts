/** What the toolset tells `mcp-launch`, in a task file. It holds placeholders, never their values. */
export const LAUNCH_FILE = "mcp-launch.json";

export type Launch =
  | {
      command: string;
      args: string[];
      env: Record<string, string>;
      /** A package is a tool like any other, and works on the task's files where the agent has them. */
      inWorkdir: boolean;
    }
  | { url: string; headers: Record<string, string> };

export const PLACEHOLDER = /\$\{(\w+)\}/g;

/** The placeholders that stand for the trial's browser. */
export const BROWSER_VARIABLES = {
  CDP_URL: "cdp_ws_url",
  KERNEL_SESSION_ID: "session_id",
} as const;
