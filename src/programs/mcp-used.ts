/** `mcp-used SERVER`, a verifier check: did the agent call any tool of that server? */
import { readCalls } from "../formats/logs.js";
import { inTask, runMain } from "./lib/task.js";

runMain(() => {
  const server = process.argv[2];
  if (!server) throw new Error("Usage: mcp-used SERVER");
  const used = readCalls(inTask("/logs/agent"))?.some((call) => call.server === server);
  console.log(JSON.stringify({ mcp_used: used ? 1 : 0 }));
});
