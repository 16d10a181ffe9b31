/** Serves the arm's HTTP server on stdio. It is apart from `mcp-launch`, as its SDK is slow to load. */
import { expand, expandValues } from "../../../src/programs/lib/launch.js";
import { relay } from "../../../src/programs/lib/relay.js";
import { runMain } from "../../../src/programs/lib/task.js";
import type { Launch } from "../launch.js";
import { readLaunch } from "./lib/read-launch.js";

runMain(() => {
  const { launch, values } = readLaunch<Extract<Launch, { url: string }>>();
  return relay(expand(launch.url, values), expandValues(launch.headers, values));
});
