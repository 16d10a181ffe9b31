/**
 * `upload-proxy ADDRESS FOLDER` stands between a task and a browser in another container, which
 * cannot open the task's files. It copies each file that a client uploads by its path to FOLDER,
 * which both containers have. It prints the CDP address to use, and closes its output.
 */
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, writeSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { WebSocket, WebSocketServer } from "ws";
import { parseJson } from "../util/json.js";
import { runMain } from "./lib/task.js";

const UPLOAD_COMMANDS = ["DOM.setFileInputFiles", "Input.dispatchDragEvent"];
const SOCKET_OPTIONS = { maxPayload: 0, perMessageDeflate: false };
/** With the agent's rights, so that an upload is no way to a file that it may not read. */
const COPY = 'exec $(command -v as-agent) cp -RL -- "$0" "$1"';

interface Command {
  method?: string;
  params?: { files?: unknown; data?: { files?: unknown } };
}

runMain(async () => {
  const [address = "", folder = ""] = process.argv.slice(2);
  const { host, pathname } = new URL(address);
  // The browser writes the Host header into the addresses that it lists, so they lead here too.
  const server = createServer((incoming, response) => {
    const { url, method, headers } = incoming;
    const forwarded = request(`http://${host}`, { path: url, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(forwarded.on("error", () => response.destroy()));
  });
  const clients = new WebSocketServer({ noServer: true, ...SOCKET_OPTIONS });
  server.on("upgrade", (incoming, socket, head) => {
    // By this header, the browser refuses a web page that tries to drive it.
    const { origin } = incoming.headers;
    const browser = new WebSocket(`ws://${host}${incoming.url}`, { origin, ...SOCKET_OPTIONS });
    browser.on("error", () => socket.destroy());
    socket.on("error", () => {}).on("close", () => browser.close());
    browser.on("open", () =>
      clients.handleUpgrade(incoming, socket, head, (client) => {
        client.on("error", () => {});
        client.on("message", (data: Buffer) => browser.send(withCopies(data.toString(), folder)));
        browser.on("message", (data: Buffer) => client.send(data, { binary: false }));
        browser.on("close", () => client.close());
      }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  writeSync(1, `ws://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}`);
  closeSync(1);
  // Node takes whatever has the number 1 for its output, so no socket may get it.
  openSync("/dev/null", "w");
});

function withCopies(message: string, folder: string): string {
  const method = UPLOAD_COMMANDS.find((name) => message.includes(name));
  const command = method ? (parseJson(message) as Command | undefined) : undefined;
  const upload = command?.params?.data ?? command?.params;
  if (command?.method !== method || !Array.isArray(upload?.files)) return message;
  upload.files = upload.files.map(String).map((path) => {
    const copy = join(mkdtempSync(join(folder, "upload-")), basename(path));
    return spawnSync("sh", ["-c", COPY, path, copy]).status === 0 ? copy : path;
  });
  return JSON.stringify(command);
}
