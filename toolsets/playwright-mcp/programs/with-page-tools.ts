/**
 * `with-page-tools COMMAND [ARG...]` runs Playwright MCP, which learns of a page's WebMCP tools only
 * from a snapshot. This takes one before the agent's first list of tools, so that the start page's
 * are in it: some agents never ask for a second list.
 */
import { spawn } from "node:child_process";
import { lineOf, lines, messagesIn } from "../../../src/programs/lib/json-rpc.js";

const ID = "with-page-tools";

const [command = "", ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
/** The requests for the list that wait for the snapshot. Null once that is taken. */
let waiting: Buffer[] | null = [];

process.stdin.on(
  "data",
  lines((line) => {
    if (!waiting || !messagesIn(line).some(({ method }) => method === "tools/list")) {
      server.stdin.write(line);
    } else if (waiting.push(line) === 1) {
      const params = { name: "browser_snapshot", arguments: {} };
      server.stdin.write(lineOf({ id: ID, method: "tools/call", params }));
    }
  }),
);
server.stdout.on(
  "data",
  lines((line) => {
    if (waiting && messagesIn(line).some(({ id }) => id === ID)) {
      server.stdin.write(Buffer.concat(waiting));
      waiting = null;
    } else process.stdout.write(line);
  }),
);

process.stdin.on("end", () => server.stdin.end());
// A broken pipe means that the server has gone, which `close` reports.
server.stdin.on("error", () => {});
process.on("SIGTERM", () => server.kill());
server.on("close", (code) => {
  process.exitCode = code ?? 1;
  process.stdin.destroy();
});
