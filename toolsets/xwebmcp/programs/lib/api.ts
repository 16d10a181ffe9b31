/** Kernel's API, as far as this toolset calls it. */
import pRetry, { AbortError } from "p-retry";
import { connection } from "../../../../src/programs/lib/task.js";
import { authorization } from "../../../kernel-mcp-local/server.js";

export const API = (process.env.KERNEL_BASE_URL || "https://api.onkernel.com").replace(/\/+$/, "");

export interface Cell {
  code?: string;
  reset?: boolean;
  /** Names a process of its own, apart from the REPL that holds the tools. */
  executor?: string;
}

export interface CellResult {
  success: boolean;
  repl_id: string;
  content?: { text?: string }[];
  error?: string;
  content_truncated?: boolean;
  repl_terminated?: boolean;
}

/** An error of Kernel's, on its way to the MCP server as it came. */
export class Refusal extends Error {
  constructor(readonly response: Response) {
    super();
  }
}

export function browserPath(route: string): string {
  return `/browsers/${encodeURIComponent(connection().session_id)}/${route}`;
}

/** Calls the trial's browser, by POST if there is a body. It retries, so it must be safe to do twice. */
export function request<Reply>(route: string, body?: object): Promise<Reply> {
  const method = body ? "POST" : "GET";
  const attempt = async (): Promise<Reply> => {
    const response = await fetch(API + browserPath(route), {
      method,
      headers: { ...authorization(), "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(70_000),
    });
    if (response.ok) return (await response.json()) as Reply;
    const said = (await response.text()).slice(0, 500);
    const message = `Kernel answered ${method} ${route} with ${response.status}: ${said}`;
    const passing = response.status === 429 || response.status >= 500;
    throw passing ? new Error(message) : new AbortError(message);
  };
  return pRetry(attempt, { retries: 2, minTimeout: 500 });
}
