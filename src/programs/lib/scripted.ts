/** The in-task half of the scripted agent: gives a script the task's MCP tools, and keeps a trajectory. */
import { openSync, writeSync } from "node:fs";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ListToolsResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { CALL_MS, connectTo, listedTools, toolNames, type StdioServer } from "./mcp.js";
import { inTask, runMain } from "./task.js";

export interface Tools {
  /** The task's id. */
  task: string;
  instruction: string;
  /** The arm's `script`, if it has one. */
  script: string | null;
  /** The names of the task's MCP servers. */
  servers: string[];
  call(
    server: string,
    tool: string,
    args?: Record<string, unknown>,
  ): Promise<{ text: string; isError: boolean }>;
  listTools(server: string): Promise<string[]>;
  /** Of every server's tools, by tool. */
  inputSchemas(): Promise<Record<string, unknown>>;
}

type Input = Pick<Tools, "task" | "instruction" | "script"> & { servers: StdioServer[] };

export function runScripted(script: (tools: Tools) => Promise<unknown>): void {
  runMain(async () => {
    const { servers, ...given } = JSON.parse(process.env.BENCH_AGENT_INPUT ?? "") as Input;
    const addStep = trajectory();
    addStep({ source: "user", message: given.instruction });
    const clients = new Map(
      await Promise.all(
        servers.map(async (server) => [server.name, await connectTo(server)] as const),
      ),
    );
    await Promise.all([...clients.values()].map(showOffer));
    const clientOf = (server: string): Client => {
      const client = clients.get(server);
      if (!client)
        throw new Error(`No MCP server "${server}" among: ${[...clients.keys()].join(", ")}.`);
      return client;
    };

    const call: Tools["call"] = async (server, tool, args = {}) => {
      const result = await clientOf(server).callTool({ name: tool, arguments: args }, undefined, {
        timeout: CALL_MS,
      });
      const blocks = (result.content ?? []) as { text?: string }[];
      const text = blocks.flatMap((block) => block.text ?? []).join("\n");
      const extra = { tool_result_is_error: result.isError === true };
      addStep({
        source: "agent",
        message: "",
        tool_calls: [{ tool_call_id: "1", function_name: `${server}__${tool}`, arguments: args }],
        observation: { results: [{ source_call_id: "1", content: text, extra }] },
      });
      return { text, isError: result.isError === true };
    };

    try {
      const answer = await script({
        ...given,
        servers: [...clients.keys()],
        call,
        listTools: (server) => toolNames(clientOf(server)),
        async inputSchemas() {
          const tools = (await Promise.all([...clients.values()].map(listedTools))).flat();
          return Object.fromEntries(tools.map(({ name, inputSchema }) => [name, inputSchema]));
        },
      });
      if (typeof answer === "string") addStep({ source: "agent", message: answer });
    } finally {
      await Promise.all([...clients.values()].map((client) => client.close()));
    }
  });
}

/**
 * Asks for the tools, as any agent does first, so that the call log holds their definitions.
 * `listTools` would also have the SDK refuse each result that misses its tool's output schema.
 */
async function showOffer(client: Client): Promise<void> {
  let cursor: string | undefined;
  do {
    const request = { method: "tools/list", params: { cursor } };
    // A script may call a server that cannot list its tools.
    cursor = (await client.request(request, ListToolsResultSchema).catch(() => null))?.nextCursor;
  } while (cursor);
}

/**
 * Harbor's trajectory format, whole after each step so that a timeout loses none. A step is written
 * over the closing brackets, as writing all of it again would take ever longer.
 */
function trajectory(): (step: object) => void {
  const file = openSync(inTask("/logs/agent/trajectory.json"), "w");
  const empty = {
    schema_version: "ATIF-v1.7",
    agent: { name: "scripted", version: "1" },
    steps: [],
  };
  const closing = "]}";
  let end = writeSync(file, JSON.stringify(empty)) - closing.length;
  let count = 0;
  return (step) => {
    const text = JSON.stringify({ step_id: ++count, timestamp: new Date().toISOString(), ...step });
    end += writeSync(file, `${count > 1 ? "," : ""}${text}${closing}`, end) - closing.length;
  };
}
