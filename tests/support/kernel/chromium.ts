import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { existsSync, readFileSync } from "node:fs";
import type { Vm } from "./vm.js";

/** Starts a real Chromium in the VM. Returns what joins a WebSocket upgrade to its CDP socket. */
export async function startChromium(vm: Vm, { width = 1920, height = 1080 } = {}) {
  const flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"];
  flags.push(`--window-size=${width},${height}`);
  void vm.run({
    command: process.env.BENCH_CHROMIUM!,
    args: [...flags, "--remote-debugging-port=0", "--user-data-dir=/profile", "about:blank"],
  });
  const file = vm.path("/profile/DevToolsActivePort");
  for (let tries = 0; tries < 1200 && !existsSync(file); tries++) await sleep(50);
  await sleep(50);
  const [port, path] = readFileSync(file, "utf8").split("\n");
  return (request: IncomingMessage, client: Duplex) => {
    const headers = Object.entries({ ...request.headers, host: `127.0.0.1:${port}` });
    const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`).join("");
    const browser = connect(Number(port), "127.0.0.1");
    browser.write(`GET ${path} HTTP/1.1\r\n${lines}\r\n`);
    browser.on("error", () => client.destroy()).pipe(client);
    client.on("error", () => browser.destroy()).pipe(browser);
  };
}
