/** `kernel-mcp-bridge`: the server that `kernel-mcp-start` started, on stdio. */
import { readFileSync } from "node:fs";
import { inTask, runMain } from "../../../src/programs/lib/task.js";
import { relay } from "../../../src/programs/lib/relay.js";
import { ADDRESS_FILE, authorization } from "../server.js";

runMain(() => relay(readFileSync(inTask(ADDRESS_FILE), "utf8"), authorization()));
