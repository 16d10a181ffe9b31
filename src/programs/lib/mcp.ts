/** Connects to a task's stdio MCP server as an agent would: with next to no environment. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { messageOf } from "../../util/errors.js";
import { withoutStack } from "../../util/text.js";

const START_MS = 120_000;
/** For one tool call, in place of the SDK's minute. */
export const CALL_MS = 600_000;
const SAID_LENGTH = 2000;

export interface StdioServer {
  name: string;
  command: string;
  args: string[];
}

export async function connectTo({ name, command, args }: StdioServer): Promise<Client> {
  const transport = new StdioClientTransport({ command, args, stderr: "pipe" });
  let said = "";
  transport.stderr?.on("data", (chunk: Buffer) => (said = lastWords(said + chunk.toString())));
  return connectOver(transport, name, () => said.trim());
}

/** `said` gives the server's own account of a failure, if it has one. */
export async function connectOver(
  transport: Transport,
  name: string,
  said = (): string => "",
): Promise<Client> {
  const client = new Client({ name: "kernel-benchmarks", version: "1" });
  try {
    await client.connect(transport, { timeout: START_MS });
    return client;
  } catch (error) {
    const why = said() || messageOf(error);
    throw new Error(`The MCP server "${name}" did not start: ${why}`, { cause: error });
  }
}

/** Cut between two words, as redaction could not recognise half a secret. */
export function lastWords(stderr: string): string {
  const text = withoutStack(stderr);
  return text.length > SAID_LENGTH ? text.slice(-SAID_LENGTH).replace(/^\S*/, "") : text;
}

export async function listedTools(client: Client): Promise<Tool[]> {
  const tools: Tool[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.listTools({ cursor });
    tools.push(...page.tools);
    cursor = page.nextCursor;
  } while (cursor);
  return tools;
}

export async function toolNames(client: Client): Promise<string[]> {
  return (await listedTools(client)).map((tool) => tool.name);
}
