/** `kernel-mcp-verify`: prints the toolset's rewards, read off the call log. */
import { readCalls } from "../../../src/formats/logs.js";
import { connection, inTask, runMain } from "../../../src/programs/lib/task.js";
import { BROWSER_TOOLS, SERVER_NAME } from "../server.js";

runMain(() => {
  const logged = readCalls(inTask("/logs/agent"));
  if (!logged) throw new Error("The trial has no call log, so its use of Kernel MCP is unknown.");
  const browserTools: string[] = Object.values(BROWSER_TOOLS);
  const calls = logged
    .filter(({ server, tool }) => server === SERVER_NAME && browserTools.includes(tool))
    .map(({ tool, arguments: given }) => ({
      ...(given as { session_id?: unknown; code?: unknown }),
      tool,
    }));

  const assigned = connection().session_id;
  const valid = calls.length > 0 && calls.every((call) => call.session_id === assigned);
  const invoked = calls.some(
    ({ tool, code }) =>
      tool === BROWSER_TOOLS.repl && /webmcp\s*\??\.invokeTool/.test(String(code)),
  );
  console.log(JSON.stringify({ kernel_mcp_valid: Number(valid), webmcp_invoked: Number(invoked) }));
});
