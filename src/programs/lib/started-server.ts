/** A server that set-up has started: it is checked, handed to the agent, and ended after the checks. */
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { getDefaultEnvironment } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { McpServer } from "../../index.js";
import { isReply, type Message, messages } from "./json-rpc.js";
import { connectOver, lastWords } from "./mcp.js";
import { serverSocket } from "./server-files.js";
import { spawnServer } from "./server-process.js";

/** How long a server gets to end by itself, and then again after each signal. */
const ENDING_MS = 2000;

export class StartedServer {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private said = "";
  private agent: Socket | undefined;

  constructor(private readonly server: McpServer) {
    const { name, command, args = [] } = server;
    // As most agents would start it: with next to no environment.
    this.child = spawnServer(name, [command, ...args], getDefaultEnvironment());
    this.closed = new Promise((resolve) => this.child.on("close", () => resolve()));
    this.child.stderr.on("data", (chunk: Buffer) => {
      this.said = lastWords(this.said + chunk.toString());
    });
  }

  connect(): Promise<Client> {
    // Despite its name, this transport serves either end of a pair of streams.
    const transport = new StdioServerTransport(this.child.stdout, this.child.stdin);
    void this.closed.then(() => transport.close());
    return connectOver(transport, this.server.name, () => this.said.trim());
  }

  /** Waits on a socket for `mcp-call-log`, which starts a server of its own if it is turned away. */
  async offer(): Promise<void> {
    this.child.stdout.resume();
    const listener = createServer({ allowHalfOpen: true }, (socket) => {
      socket.on("error", () => {});
      if (!this.agent) this.serve(socket);
      else if (this.agent.readableEnded) void this.end().then(() => socket.destroy());
      else socket.destroy();
    });
    void this.closed.then(() => {
      listener.close();
      this.agent?.end();
    });
    await once(listener.listen(serverSocket(this.server.name)), "listening");
  }

  /**
   * The server outlives its agent, as some close their tab or the browser when they end. But a call
   * that is still running must not go on changing the page while it is checked.
   */
  private serve(socket: Socket): void {
    this.agent = socket;
    const unanswered = new Set<Message["id"]>();
    const onRequest = messages(
      ({ id, method }) => method && id !== undefined && unanswered.add(id),
    );
    const onReply = messages((message) => isReply(message) && unanswered.delete(message.id));
    socket.on("data", onRequest).pipe(this.child.stdin, { end: false });
    // The agent hears of an exit only once it is logged, or its leaving would pass for the cause.
    this.child.stdout.on("data", onReply).pipe(socket, { end: false });
    socket.on("end", () => (unanswered.size > 0 ? void this.end() : socket.end()));
    socket.on("close", () => {
      this.child.stdout.unpipe(socket).resume();
      if (unanswered.size > 0) void this.end();
    });
  }

  /** In MCP's order: its input is closed, and then it gets signals. */
  async end(): Promise<void> {
    this.child.stdout.resume();
    this.child.stdin.end();
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      const late = await Promise.race([this.closed, sleep(ENDING_MS, true, { ref: false })]);
      if (!late) return;
      this.child.kill(signal);
    }
  }
}
