import { existsSync } from "node:fs";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import type { Launch } from "../../../toolsets/mcp/launch.js";
import { serve } from "../../support/http.js";
import { fakeTask } from "../../support/kernel-task.js";

function taskWith(launch: Launch, files = {}) {
  const all = { "opt/bench/task/mcp-launch.json": JSON.stringify(launch), ...files };
  return fakeTask({ sessionId: "browser-1", env: { TOKEN: "a $b 'c'" }, files: all });
}

test("runs a command in a copy of its folder, with the browser and secrets filled in", async () => {
  const script = `#!/bin/sh\nprintf '%s\\n' "$(cat note)" "$@" "$ENDPOINT"\nrm note\nexit 4`;
  const task = taskWith(
    {
      command: "my-server",
      args: ["--id=${KERNEL_SESSION_ID}", "${TOKEN}", "$HOME"],
      env: { ENDPOINT: "${CDP_URL}" },
    },
    { "installed/node_modules/.bin/my-server": script, "installed/note": "Noted" },
  );
  const folder = `${task.root}/installed`;
  const { stdout, exitCode } = await task.run("mcp-launch", [folder]);
  expect(stdout.split("\n")).toEqual([
    "Noted",
    "--id=browser-1",
    "a $b 'c'",
    "$HOME",
    task.connection.cdp_ws_url,
  ]);
  expect([exitCode, existsSync(`${folder}/note`)]).toEqual([4, true]);
});

test("names a command that does not exist", async () => {
  const { stderr, exitCode } = await taskWith({ command: "no-such-server", args: [], env: {} }).run(
    "mcp-launch",
  );
  expect(stderr).toMatch(/Cannot start "no-such-server".*toolset_args.command/);
  expect(exitCode).toBe(1);
});

test("relays a URL with its headers and session, fails a call whose stream breaks or ends, and ends the session", async () => {
  const server = await serve(({ method, json }, response) => {
    if (method !== "POST") return { status: 405 };
    if (json.id === undefined) return { status: 202 };
    if (json.method === "initialize") {
      const serverInfo = { name: "remote", version: "0" };
      const result = { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo };
      return { headers: { "mcp-session-id": "s1" }, json: { jsonrpc: "2.0", id: json.id, result } };
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (json.params.name === "ends") return void response.end();
    response.write(": working\n\n", () => response.destroy());
  });
  onTestFinished(server.close);
  const task = taskWith({
    url: `${server.url}/mcp`,
    headers: { Authorization: "Bearer ${TOKEN}" },
  });
  const client = await task.connect("mcp-relay");

  await expect(client.callTool({ name: "click" })).rejects.toThrow(
    "The MCP server failed to answer",
  );
  expect(server.requests.find(({ json }) => json?.method === "tools/call")!.headers).toMatchObject({
    authorization: "Bearer a $b 'c'",
    "mcp-session-id": "s1",
    "mcp-protocol-version": "2025-06-18",
  });
  await expect(client.callTool({ name: "ends" })).rejects.toThrow("its stream ended first");
  await client.close();
  const endings = server.requests.filter(({ method }) => method === "DELETE");
  expect(endings.map(({ headers }) => headers["mcp-session-id"])).toEqual(["s1"]);
});

test("lets an agent of the old protocol use a server that speaks only 2026-07-28", async () => {
  const handler = createMcpHandler(
    () => {
      const mcp = new McpServer({ name: "new", version: "1" });
      const inputSchema = z.object({ city: z.string().meta({ "x-mcp-header": "City" }) });
      mcp.registerTool("go", { inputSchema }, ({ city }) => ({
        content: [{ type: "text", text: `In ${city}` }],
      }));
      return mcp;
    },
    { legacy: "reject" },
  );
  const server = await serve(async ({ url, method, headers, body }, response) => {
    const reply = await handler.fetch(new Request(url, { method, headers, body }));
    response.writeHead(reply.status, Object.fromEntries(reply.headers));
    for await (const chunk of reply.body ?? []) response.write(chunk);
    response.end();
  });
  onTestFinished(server.close);
  const client = await taskWith({ url: `${server.url}/mcp`, headers: {} }).connect("mcp-relay");

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["go"]);
  const { content } = await client.callTool({ name: "go", arguments: { city: "Oslo" } });
  expect(content).toEqual([{ type: "text", text: "In Oslo" }]);
  await expect(client.callTool({ name: "stay" })).rejects.toThrow(/stay.*not found/);
});
