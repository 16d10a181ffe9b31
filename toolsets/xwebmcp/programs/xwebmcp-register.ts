/**
 * `xwebmcp-register`: registers the task's site tools, and leaves a process behind that keeps them
 * registered. Prints the address at which the MCP server is to reach Kernel's API through it.
 */
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync } from "node:fs";
import { inTask, jsonAt, runMain, taskFile } from "../../../src/programs/lib/task.js";
import { BATCH_FILE, type Batch } from "../batch.js";
import { confirmListed } from "./lib/confirm.js";
import { Keeper } from "./lib/keeper.js";
import { serveProxy } from "./lib/proxy.js";

const KEEP = "--keep";

runMain(process.argv.includes(KEEP) ? keep : start);

async function start(): Promise<void> {
  mkdirSync(inTask("/logs/agent"), { recursive: true });
  const logFile = inTask("/logs/agent/xwebmcp-register.log");
  const log = openSync(logFile, "w");
  const keeper = fork(process.argv[1]!, [KEEP], { stdio: ["ignore", log, log, "ipc"] });
  const [address] = (await Promise.race([
    once(keeper, "message"),
    once(keeper, "exit"),
  ])) as unknown[];
  if (typeof address !== "string") {
    throw new Error(
      `The site's tools could not be registered. ${readFileSync(logFile, "utf8").trim()}`,
    );
  }
  keeper.disconnect();
  keeper.unref();
  console.log(address);
}

async function keep(): Promise<void> {
  const batch = jsonAt<Batch>(taskFile(BATCH_FILE))!;
  const keeper = new Keeper(batch);
  const patterns = await keeper.register({ reset: false });
  await confirmListed(batch.namespace, patterns);
  process.send!(await serveProxy(keeper));
}
