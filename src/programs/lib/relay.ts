import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { ErrorCode, type JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";

/**
 * Serves a streamable HTTP MCP server on this process's stdio. It joins the two transports rather
 * than a client to a server, so messages pass as they are and no call gets the SDK's 60 s limit.
 */
export async function relay(url: string, headers: Record<string, string>): Promise<void> {
  const agent = new StdioServerTransport();

  /** Without an answer, the agent would wait out its own tool timeout. */
  function fail(request: JSONRPCMessage, error: Error): void {
    if (!("method" in request && "id" in request)) return;
    const message = `The MCP server failed to answer: ${error.message}`;
    const reply = { id: request.id, error: { code: ErrorCode.InternalError, message } };
    void agent.send({ jsonrpc: "2.0", ...reply });
  }

  const server = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers },
    // The SDK does not say which request a broken stream belonged to.
    async fetch(target, init) {
      const response = await fetch(target, init);
      const { body } = init ?? {};
      if (typeof body === "string" && response.headers.get("content-type")?.includes("stream")) {
        const whole = response.clone().arrayBuffer();
        whole.catch((error: Error) => fail(JSON.parse(body) as JSONRPCMessage, error));
      }
      return response;
    },
  });

  server.onmessage = (message) => {
    const version = "result" in message && message.result.protocolVersion;
    if (typeof version === "string") server.setProtocolVersion(version);
    void agent.send(message);
  };
  agent.onmessage = (message) => {
    server.send(message).catch((error: Error) => fail(message, error));
  };
  process.stdin.on("end", () => process.exit(0));
  await server.start();
  await agent.start();
}
