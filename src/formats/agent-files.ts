/** What the preparer, the launcher of a `command` agent and the reader of its trial agree on. */
import type { Program } from "./launch.js";

/** These three are in the agent's log folder. */
export const ANSWER_FILE = "answer.txt";
export const STOP_REASON_FILE = "stop-reason.txt";
/** The name, among the servers' stderr, of what the agent printed. No MCP server can have it. */
export const AGENT_OUTPUT = "agent.output";

/** A task file. It holds placeholders, never their values. */
export const AGENT_LAUNCH_FILE = "agent-launch.json";

export interface AgentLaunch extends Program {
  /** The name of its install, if it has a source. */
  install?: string;
  /** Without its provider. */
  model?: string;
  /** `compatible` is any Chat Completions endpoint. */
  provider?: string;
  /** Whose list prices apply where the endpoint's address does not say. */
  vendor?: string;
  maxSteps?: number;
  screenshots: boolean;
}

/** What the launcher sets, and `args` and `env` may name as `${NAME}`. */
export const AGENT_VARIABLES = [
  "BENCH_INSTRUCTION",
  "BENCH_MODEL",
  "BENCH_PROVIDER",
  "BENCH_MCP_CONFIG",
  "BENCH_ANSWER",
  "BENCH_STOP_REASON",
  "CDP_URL",
  "KERNEL_SESSION_ID",
  "OPENAI_BASE_URL",
  "OPENAI_API_BASE",
  "ANTHROPIC_BASE_URL",
] as const;
