/** The MCP server through which an agent hands in its answer. */
import { constants } from "node:buffer";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { savedUsage } from "./lib/tab-usage.js";
import { runMain } from "./lib/task.js";
import { FINALIZE_SERVER } from "../tasks/outcomes.js";
import { poll } from "../util/wait.js";
import { claimSchema, keepFirstClaim } from "./lib/verify/claim.js";

const COPY_WAIT_MS = 3000;

const description =
  "Hand in your answer and end the task. Call it once, last, whether or not you succeeded. " +
  "The first valid call is final.";

runMain(async () => {
  const server = new McpServer({ name: FINALIZE_SERVER, version: "1.0.0" });
  server.registerTool(
    "finalize",
    { description, inputSchema: claimSchema.shape },
    async (claim) => {
      const kept = keepFirstClaim(claim);
      await tabIsCopied();
      const text = kept
        ? "Recorded. The task is over: stop now."
        : "Refused: the task is already finalized, and the first call stands. Stop now.";
      return { content: [{ type: "text", text }], isError: !kept };
    },
  );
  // The transport ends at a larger message, and the agent would never learn of the schema's limit.
  const options = { maxBufferSize: constants.MAX_STRING_LENGTH };
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, options));
});

/** Once the agent has its reply it ends, and its servers may close their tabs. */
async function tabIsCopied(): Promise<void> {
  const isCopied = (usage = savedUsage()): boolean => !usage || usage.finalized === true;
  await poll(isCopied, COPY_WAIT_MS, 10);
}
