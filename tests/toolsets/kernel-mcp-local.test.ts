import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveKernelRepl } from "../support/kernel-repl/index.js";
import { fakeTask, launchBrowser, textOf } from "../support/kernel-task.js";

let kernel: Awaited<ReturnType<typeof serveKernelRepl>>;
let browser: Awaited<ReturnType<typeof launchBrowser>>;
let outages = 0;
beforeAll(async () => {
  kernel = await serveKernelRepl(() => (outages-- > 0 ? { status: 500 } : undefined));
  browser = await launchBrowser();
});
afterAll(async () => {
  await kernel.close();
  await browser.close();
});

describe("kernel-mcp-start and its bridge", () => {
  test("serve the enabled toolset on stdio, once Kernel answers", async () => {
    const session_id = `local-${browser.port}-one`;
    const task = fakeTask({ sessionId: session_id, env: kernel.env });
    outages = 1;
    const started = await task.run("kernel-mcp-start", [`${task.root}/server`, "playwright"]);
    expect(started).toMatchObject({ exitCode: 0, stderr: "" });

    const client = await task.connect("kernel-mcp-bridge");
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual([
      "get_connection_context",
      "execute_playwright_code",
    ]);
    const code = "await page.setContent('<title>Café</title>'); return page.title()";
    const call = () =>
      client.callTool({ name: "execute_playwright_code", arguments: { session_id, code } });
    expect(JSON.parse(textOf(await call()))).toEqual({ success: true, result: "Café" });

    outages = 1;
    await expect(call()).rejects.toThrow("The MCP server failed to answer");
    expect((await call()).isError).toBe(false);
  });

  test.each([
    [
      { fault: "crashes" as const },
      "server",
      /fixture server crashed\n.*stopped while starting \(1\)/s,
    ],
    [{ fault: "predates the REPL" as const }, "server", /has no toolset "repl" at this revision/],
    [{}, "nowhere", /ENOENT\n.*stopped while starting/s],
    [{ env: { KERNEL_API_KEY: "wrong" } }, "server", /refused KERNEL_API_KEY/],
  ])("say why the server is of no use: %j in %s", async (options, folder, message) => {
    const env = { ...kernel.env, ...("env" in options ? options.env : {}) };
    const task = fakeTask({ sessionId: "any", ...options, env });
    const { exitCode, stderr } = await task.run("kernel-mcp-start", [
      `${task.root}/${folder}`,
      "repl",
    ]);
    expect(stderr).toMatch(message);
    expect(exitCode).toBe(1);
  });
});

describe("kernel-mcp-verify", () => {
  const line = (tool: string, args: unknown, id: number) =>
    JSON.stringify({
      event: "call",
      id: String(id),
      tool,
      arguments: args,
      at: "2026-01-01T00:00:00Z",
    });
  const mine = { session_id: "mine", code: "await webmcp.listTools()" };
  const invoking = { ...mine, code: "await browser.webmcp\n  .invokeTool(ref)" };

  test.each<[string, [string, unknown][], number, number]>([
    ["no browser call", [["get_connection_context", {}]], 0, 0],
    [
      "its own browser",
      [
        ["get_connection_context", {}],
        ["browser_repl", mine],
      ],
      1,
      0,
    ],
    [
      "another browser once",
      [
        ["browser_repl", mine],
        ["browser_repl", { session_id: "theirs" }],
      ],
      0,
      0,
    ],
    ["no arguments", [["execute_playwright_code", null]], 0, 0],
    ["a site tool from the REPL", [["browser_repl", invoking]], 1, 1],
    ["a site tool from Playwright", [["execute_playwright_code", invoking]], 1, 0],
  ])("%s", async (_name, calls, kernel_mcp_valid, webmcp_invoked) => {
    const files = {
      "logs/agent/mcp-calls/kernel.jsonl": calls
        .map(([tool, args], id) => line(tool, args, id))
        .join("\n"),
      "logs/agent/mcp-calls/other.jsonl": line("browser_repl", invoking, 0),
    };
    const { stdout } = await fakeTask({ sessionId: "mine", files }).run("kernel-mcp-verify");
    expect(JSON.parse(stdout)).toEqual({ kernel_mcp_valid, webmcp_invoked });
  });

  test("without a call log the rewards are unknown, not 0", async () => {
    const result = await fakeTask({ sessionId: "mine" }).run("kernel-mcp-verify");
    expect(result).toMatchObject({ exitCode: 1, stdout: "" });
  });
});
