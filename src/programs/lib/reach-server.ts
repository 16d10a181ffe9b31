/** Takes over the server that set-up started, or starts one where that cannot be done. */
import { existsSync } from "node:fs";
import { connect } from "node:net";
import { constants } from "node:os";
import { PassThrough, type Readable } from "node:stream";
import { isReply, lines, messagesIn } from "./json-rpc.js";
import { serverSocket } from "./server-files.js";
import { spawnServer } from "./server-process.js";

/** A server that is running answers a handshake at once, unless it ignores a second one. */
const HANDSHAKE_MS = 5000;
const NOT_FOUND = 127;

export interface Reached {
  replies: Readable;
  stop(signal: NodeJS.Signals): void;
  /** The exit code. */
  ended: Promise<number>;
}

export function reachServer(name: string, words: string[], requests: Readable): Reached {
  const replies = new PassThrough();
  const stopping = new AbortController();
  const streams = { requests, replies, stopped: stopping.signal };
  async function run(): Promise<number> {
    const socket = serverSocket(name);
    const unanswered = existsSync(socket) ? await takeOver(socket, streams) : [];
    if (unanswered && !stopping.signal.aborted) return startOwn(name, words, unanswered, streams);
    replies.end();
    return requests.readableEnded || stopping.signal.aborted ? 0 : 1;
  }
  return { replies, stop: (signal) => stopping.abort(signal), ended: run() };
}

interface Streams {
  requests: Readable;
  replies: PassThrough;
  /** Its reason is the signal to pass on. */
  stopped: AbortSignal;
}

/**
 * The agent's own handshake goes to the server, which has had one from set-up already. Most take
 * it. If this one does not, the result is what the agent has sent so far, for a new server.
 */
async function takeOver(path: string, streams: Streams): Promise<Buffer[] | undefined> {
  const { requests, replies, stopped } = streams;
  const socket = connect(path);
  const sent: Buffer[] = [];
  let isTaken = false;
  let isRefused = false;
  let timer: NodeJS.Timeout | undefined;
  const leave = (): void => {
    isRefused = true;
    requests.unpipe(socket);
    socket.end();
  };
  const note = (chunk: Buffer): void => {
    if (!isTaken) sent.push(chunk);
    timer ??= setTimeout(() => isTaken || leave(), HANDSHAKE_MS).unref();
  };
  requests.on("data", note).pipe(socket);
  socket.on(
    "data",
    lines((line) => {
      const reply = isTaken ? undefined : messagesIn(line).find(isReply);
      if (reply?.error) leave();
      if (isRefused) return;
      isTaken ||= reply !== undefined;
      replies.write(line);
    }),
  );
  stopped.addEventListener("abort", () => socket.destroy());
  await closeOf(socket);
  requests.off("data", note).unpipe(socket).pause();
  if (isTaken || (requests.readableEnded && sent.length === 0)) return undefined;
  // A second connection ends the server that was left, which may hold a port or a lock.
  await closeOf(connect(path).resume());
  return sent;
}

function closeOf(socket: ReturnType<typeof connect>): Promise<unknown> {
  return new Promise((resolve) => socket.on("error", () => {}).on("close", resolve));
}

function startOwn(
  name: string,
  words: string[],
  sent: Buffer[],
  streams: Streams,
): Promise<number> {
  const { requests, replies, stopped } = streams;
  const server = spawnServer(name, words, process.env);
  for (const chunk of sent) server.stdin.write(chunk);
  requests.pipe(server.stdin);
  server.stdout.pipe(replies);
  server.stderr.on("data", (chunk: Buffer) => process.stderr.write(chunk));
  stopped.addEventListener("abort", () => server.kill(stopped.reason as NodeJS.Signals));
  return new Promise((resolve) => {
    server.on("error", () => resolve(NOT_FOUND));
    server.on("close", (code, signal) =>
      resolve(code ?? 128 + constants.signals[signal ?? "SIGTERM"]),
    );
  });
}
