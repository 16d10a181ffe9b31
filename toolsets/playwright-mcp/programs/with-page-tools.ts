/**
 * `with-page-tools COMMAND [ARG...]` runs Playwright MCP, and mends how it offers a page's WebMCP
 * tools. The server learns of them only from a snapshot, so this takes one before the agent's first
 * list of tools, and after a call that changed them. It also answers for a call as the browser saw it.
 */
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { PageResult } from "../../../src/formats/page-log.js";
import { attachToAll } from "../../../src/programs/lib/tab.js";
import { connectCdp } from "../../../src/programs/lib/cdp.js";
import { isReply, lineOf, lines, messagesIn } from "../../../src/programs/lib/json-rpc.js";
import type { Message } from "../../../src/programs/lib/json-rpc.js";
import { followPageTools } from "../../../src/programs/lib/page-tools.js";
import type { Invocation, PageTools } from "../../../src/programs/lib/page-tools.js";
import { type Reply, replyTo, withPage } from "./lib/reply.js";

/** `tool` is the page's name for it, once the browser has told of the call. */
interface Sent {
  name: string;
  tool?: string;
}

const PREFIX = "webmcp_";
/** The server also answers for a tool that is still open, as when it shows a dialog. */
const RESULT_MS = 1000;
/** A page that shows a dialog answers nothing. */
const ATTACH_MS = 5000;

const [command = "", ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
/** By request id, who takes the server's reply in place of the agent. */
const takers = new Map<Message["id"], (reply: Message) => void>();
/** The agent's calls that the browser has not told of yet. */
const sent = new Map<Sent, (result: PageResult) => void>();
let snapshots = 0;
let started: Promise<PageTools | undefined> | undefined;

function ask(request: Message): Promise<Message> {
  server.stdin.write(lineOf(request));
  return new Promise((resolve) => takers.set(request.id, resolve));
}

function snapshot(): Promise<Message> {
  const params = { name: "browser_snapshot", arguments: {} };
  return ask({ id: `with-page-tools-${++snapshots}`, method: "tools/call", params });
}

/** The server's name for a tool. A second one of that name gets a number after it. */
function offeredAs(tool: string): string {
  return PREFIX + tool.replace(/[^\w-]/g, "_").slice(0, 64);
}

/** Without the browser's view, the server's replies pass as they are. */
async function start(): Promise<PageTools | undefined> {
  const follow = async (): Promise<PageTools> => {
    const cdp = await connectCdp();
    const tools = followPageTools(cdp, { onCall });
    await Promise.race([attachToAll(cdp, tools.follow), sleep(ATTACH_MS)]);
    return tools;
  };
  const [tools] = await Promise.all([follow().catch(() => undefined), snapshot()]);
  return tools;
}

function onCall({ tool, result }: Invocation): void {
  const own = offeredAs(tool.name);
  for (const [call, end] of sent) {
    if (![call.name, call.name.replace(/_\d+$/, "")].includes(own)) continue;
    sent.delete(call);
    call.tool = tool.name;
    return void result.then(end);
  }
}

async function answer(request: Message, name: string): Promise<Message> {
  const tools = await (started ??= start());
  const before = tools?.offered();
  const call: Sent = { name };
  const ended = new Promise<PageResult>((end) => sent.set(call, end));
  const replied = ask(request);
  const waits = ended.then(({ state }) => (state === "waiting" ? { id: request.id } : replied));
  const given: Message = await Promise.race([replied, waits]);
  sent.delete(call);
  await tools?.settled();
  const result = call.tool && (await Promise.race([ended, sleep(RESULT_MS)]));
  const reply = (result && replyTo(call.tool!, result)) || (given.result as Reply | undefined);
  if (!reply) return given;
  if (call.tool && tools?.offered() === before) return { id: request.id, result: reply };
  const page = (await snapshot()).result as Reply | undefined;
  const names = tools?.offered().map((tool) => offeredAs(tool.name)) ?? [];
  return { id: request.id, result: page ? withPage(reply, page, names) : reply };
}

process.stdin.on(
  "data",
  lines((line) => {
    const [request = {}, ...batch] = messagesIn(line);
    const name = request.method === "tools/call" && batch.length === 0 && request.params?.name;
    if (typeof name === "string" && name.startsWith(PREFIX)) {
      void answer(request, name).then((reply) => process.stdout.write(lineOf(reply)));
    } else if ([request, ...batch].some(({ method }) => method === "tools/list")) {
      // Some agents never ask for a second list.
      void (started ??= start()).then(() => server.stdin.write(line));
    } else server.stdin.write(line);
  }),
);
server.stdout.on(
  "data",
  lines((line) => {
    const [reply = {}] = messagesIn(line);
    const take = isReply(reply) && takers.get(reply.id);
    if (!take) return void process.stdout.write(line);
    takers.delete(reply.id);
    take(reply);
  }),
);

process.stdin.on("end", () => server.stdin.end());
// A broken pipe means that the server has gone, which `close` reports.
server.stdin.on("error", () => {});
process.on("SIGTERM", () => server.kill());
// The connection to the browser would keep this process alive.
server.on("close", (code) => process.stdout.write("", () => process.exit(code ?? 1)));
