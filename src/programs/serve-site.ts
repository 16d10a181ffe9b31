/** `serve-site start [COMMAND]` starts the trial's site in the background, and prints its origin. */
import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { chmodSync, chownSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { statSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { unescape } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, runMain, taskFile } from "./lib/task.js";
import { type Address, ADDRESS_FILE, listens, serverFault } from "./lib/site.js";
import { SITE_FOLDER, SITE_LOG } from "./lib/site.js";

/** Long enough for a command that installs its packages first. */
const START_SECONDS = 180;
const HOST = "127.0.0.1";
/** Below the ports that Linux and macOS hand out by themselves, as to another trial's browser. */
const PORTS = [20_000, 32_000] as const;
const PRIVATE_FOLDER = "/opt/bench/private";
const NOBODY = 65_534;

runMain(() => {
  const [verb, command] = process.argv.slice(2);
  if (verb === "start") return start(command);
  if (verb === "files") return serveFiles();
  throw new Error("Usage: serve-site start [COMMAND]");
});

async function start(command?: string): Promise<void> {
  const port = await reservePort();
  mkdirSync(SITE_FOLDER, { recursive: true });
  const log = openSync(SITE_LOG, "a");
  if (!ROOT && process.getuid?.() === 0) hideFiles();
  const [file, args] = command
    ? ["bash", ["-c", command]]
    : [process.execPath, [process.argv[1] ?? "", "files"]];
  const env = { ...process.env, PORT: String(port), HOST };
  const server = spawn(file, args, { cwd: SITE_FOLDER, env, stdio: [endlessInput(), log, log] });
  server.unref();

  let deadline = Date.now() + START_SECONDS * 1000;
  // A command that ends well may have left its server in the background, which gets a moment.
  server.once("exit", (code) => (deadline = Date.now() + (code === 0 ? 5000 : 0)));
  let address: Address | undefined;
  while (!(address = await listenerOn(port))) {
    if (Date.now() > deadline) {
      const ending = server.signalCode ?? server.exitCode;
      throw serverFault(
        ending === null
          ? `did not listen on $PORT (${port}) within ${START_SECONDS} s`
          : `ended (${server.signalCode ?? `exit code ${ending}`}) before it listened on $PORT`,
      );
    }
    await sleep(15);
  }
  writeFileSync(ADDRESS_FILE, JSON.stringify(address));
  console.log(`http://${address.host === HOST ? HOST : "localhost"}:${port}`);
}

/**
 * Moves the site into a folder of another user's that is closed to root's group. Root passes by its
 * rights over all files, which `as-agent` takes away. Other users pass, such as a server's workers.
 */
function hideFiles(): void {
  mkdirSync(PRIVATE_FOLDER);
  chownSync(PRIVATE_FOLDER, NOBODY, 0);
  chmodSync(PRIVATE_FOLDER, 0o705);
  for (const path of [SITE_FOLDER, SITE_LOG]) {
    const hidden = join(PRIVATE_FOLDER, basename(path));
    renameSync(path, hidden);
    symlinkSync(hidden, path);
  }
}

/** Dev servers stop when their input ends. A pipe that its reader also holds for writing never does. */
function endlessInput(): number {
  const path = taskFile("site-input");
  execFileSync("mkfifo", [path]);
  const input = openSync(path, "r+");
  rmSync(path);
  return input;
}

/** A server that is told "localhost" may take the IPv6 address alone. */
async function listenerOn(port: number): Promise<Address | undefined> {
  for (const host of [HOST, "::1"]) if (await listens({ host, port })) return { host, port };
  return undefined;
}

/**
 * Trials may share a network, and a server takes a while to claim its port. Until this program
 * ends it holds the UDP port of the same number, which keeps the other trials off.
 */
async function reservePort(): Promise<number> {
  for (;;) {
    const port = randomInt(...PORTS);
    const lock = createSocket("udp4").unref();
    const probe = createServer();
    try {
      await once(lock.bind(port, HOST), "listening");
      await once(probe.listen(port), "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      lock.close();
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
}

async function serveFiles(): Promise<void> {
  // It is slow to load, and `start` does not need it.
  const { default: serveStatic } = await import("serve-static");
  const serve = serveStatic(SITE_FOLDER, { dotfiles: "allow" });
  createServer((request, response) => {
    request.url = withExtension(request.url ?? "/");
    serve(request, response, () => {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    });
  }).listen(Number(process.env.PORT), HOST);
}

function isFile(path: string): boolean {
  try {
    return statSync(join(SITE_FOLDER, join("/", unescape(path)))).isFile();
  } catch {
    return false;
  }
}

/** /recipes is recipes.html, as on static hosts, also where a folder has the same name. */
function withExtension(url: string): string {
  const [, path = "", slash, query = ""] = /^([^?]*?)(\/?)(\?.*)?$/s.exec(url) ?? [];
  const hasOwn = isFile(slash ? `${path}/index.html` : path);
  return path && !hasOwn && isFile(`${path}.html`) ? `${path}.html${query}` : url;
}
