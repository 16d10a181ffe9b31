/** The MCP server through which an agent hands in its answer. */
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { runMain } from "./lib/task.js";
import { FINALIZE_SERVER } from "../tasks/outcomes.js";
import { claimSchema, keepFirstClaim } from "./lib/verify/claim.js";

const description =
  "Hand in your answer and end the task. Call it once, last, whether or not you succeeded. " +
  "The first valid call is final.";

runMain(async () => {
  const server = new McpServer({ name: FINALIZE_SERVER, version: "1.0.0" });
  server.registerTool("finalize", { description, inputSchema: claimSchema.shape }, (claim) => {
    const kept = keepFirstClaim(claim);
    const text = kept
      ? "Recorded. The task is over: stop now."
      : "Refused: the task is already finalized, and the first call stands. Stop now.";
    return { content: [{ type: "text", text }], isError: !kept };
  });
  await server.connect(new StdioServerTransport());
});
