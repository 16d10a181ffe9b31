/** Where a `command` agent runs, and what it is told. */
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { ANSWER_FILE, STOP_REASON_FILE } from "../../formats/agent-files.js";
import type { AGENT_VARIABLES, AgentLaunch } from "../../formats/agent-files.js";
import { ADDED_NODE } from "../../formats/task-layout.js";
import type { ModelLog } from "./model-log/server.js";
import { connection, inTask } from "./task.js";

/** From Harbor, whose servers include those that a task declares itself. */
export interface AgentInput {
  instruction: string;
  servers: { name: string; transport: string; command?: string; args?: string[]; url?: string }[];
}

type Variables = Record<(typeof AGENT_VARIABLES)[number], string>;

export function sourceFolder({ install }: AgentLaunch): string | undefined {
  return install ? inTask(`/opt/bench/tools/${install}`) : undefined;
}

export function agentEnv(
  launch: AgentLaunch,
  { instruction, servers }: AgentInput,
  baseUrls: ModelLog["baseUrls"],
): NodeJS.ProcessEnv & Variables {
  const browser = connection();
  const variables: Variables = {
    BENCH_INSTRUCTION: instruction,
    BENCH_MODEL: launch.model ?? "",
    BENCH_PROVIDER: launch.provider ?? "",
    BENCH_MCP_CONFIG: writeMcpConfig(servers),
    BENCH_ANSWER: inTask(`/logs/agent/${ANSWER_FILE}`),
    BENCH_STOP_REASON: inTask(`/logs/agent/${STOP_REASON_FILE}`),
    CDP_URL: browser.cdp_ws_url,
    KERNEL_SESSION_ID: browser.session_id,
    OPENAI_BASE_URL: baseUrls.openai,
    // The name that LiteLLM, LangChain and LlamaIndex read.
    OPENAI_API_BASE: baseUrls.openai,
    ANTHROPIC_BASE_URL: baseUrls.anthropic,
  };
  const { BENCH_AGENT_INPUT, ...inherited } = process.env;
  // Its source was built with our Node, which in a task's own image comes last.
  const bin = dirname(process.execPath) === ADDED_NODE ? [ADDED_NODE] : [];
  // No proxy elsewhere can reach the log.
  const direct = [inherited.NO_PROXY ?? inherited.no_proxy, "127.0.0.1"].filter(Boolean).join(",");
  return {
    ...inherited,
    ...variables,
    PATH: [...bin, inherited.PATH].join(delimiter),
    NO_PROXY: direct,
    no_proxy: direct,
    // Or an agent that runs out of time would take its last lines with it.
    PYTHONUNBUFFERED: "1",
  };
}

function writeMcpConfig(servers: AgentInput["servers"]): string {
  const entries = servers.map(({ name, transport, command, args, url }) => [
    name,
    transport === "stdio" ? { command, args } : { type: transport === "sse" ? "sse" : "http", url },
  ]);
  const path = join(mkdtempSync(join(tmpdir(), "mcp-")), "mcp.json");
  writeFileSync(path, JSON.stringify({ mcpServers: Object.fromEntries(entries) as object }));
  return path;
}
