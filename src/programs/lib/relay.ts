import { type JSONRPCMessage, type JSONRPCRequest } from "@modelcontextprotocol/client";
import { INTERNAL_ERROR, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { messageOf } from "../../util/errors.js";
import { type Forward, translator } from "./relay-translator.js";

/** A client gives its server about two seconds to end by itself. */
const GOODBYE_MS = 1500;

/**
 * Serves a streamable HTTP MCP server on this process's stdio. It joins the two transports rather
 * than a client to a server, so messages pass as they are and no call gets the SDK's 60 s limit.
 */
export async function relay(url: string, headers: Record<string, string>): Promise<void> {
  const agent = new StdioServerTransport();
  const connect = (): StreamableHTTPClientTransport =>
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  const server = connect();
  const toAgent = (message: JSONRPCMessage): void => void agent.send(message).catch(() => {});
  const unanswered = new Map<unknown, JSONRPCRequest>();

  /** Without an answer, the agent would wait out its own tool timeout. */
  function fail({ id }: JSONRPCRequest, why: string): void {
    const message = `The MCP server failed to answer: ${why}`;
    void answer({ jsonrpc: "2.0", id, error: { code: INTERNAL_ERROR, message } });
  }

  async function answer(reply: JSONRPCMessage & { id?: unknown }): Promise<void> {
    const request = unanswered.get(reply.id);
    if (!request) return;
    unanswered.delete(reply.id);
    if (request.method !== "initialize") return toAgent(reply);
    const version = "result" in reply && reply.result.protocolVersion;
    if (typeof version === "string") server.setProtocolVersion(version);
    // Since MCP 2026-07-28 there is no handshake, and a server may refuse an agent that starts one.
    const translated = !version && (await translator(connect(), request, toAgent));
    if (translated) forward = translated;
    else toAgent(reply);
  }

  let forward: Forward = (message) => {
    if (!("method" in message && "id" in message)) return void server.send(message).catch(() => {});
    unanswered.set(message.id, message);
    server
      .send(message, { onRequestStreamEnd: () => fail(message, "its stream ended first.") })
      .catch((error: unknown) => fail(message, messageOf(error)));
  };
  server.onmessage = (message) => ("method" in message ? toAgent(message) : void answer(message));
  agent.onmessage = (message) => forward(message);

  // A hosted server may allow one session at a time, or bill for one that is left open.
  const leave = (): void => {
    const exit = (): never => process.exit(0);
    setTimeout(exit, GOODBYE_MS);
    server.terminateSession().then(exit, exit);
  };
  process.stdin.once("end", leave);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, leave);
  await server.start();
  await agent.start();
}
