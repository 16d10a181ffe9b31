/** The little of the DevTools protocol that our programs need. */
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";

export interface Cdp {
  send<Result>(method: string, params?: object, sessionId?: string): Promise<Result>;
  /** Resolves at the next event of that name. */
  next(method: string): Promise<unknown>;
  isOpen(): boolean;
  close(): void;
}

interface Message {
  id?: number;
  method?: string;
  result?: unknown;
  error?: { message: string };
}

export async function connectCdp(url: string): Promise<Cdp> {
  let socket: WebSocket;
  try {
    socket = new WebSocket(url, { handshakeTimeout: 20_000 });
    await once(socket, "open");
  } catch (error) {
    // The URL is a credential, and the library's messages may quote it.
    const why = (error as Error).message.replaceAll(url, "<CDP URL>");
    // eslint-disable-next-line preserve-caught-error
    throw new Error(`Cannot connect to the browser: ${why}`);
  }
  const inbox = new EventEmitter();
  const lost = new Promise<never>((_resolve, reject) => {
    const fail = (): void => reject(new Error("The browser closed the connection."));
    socket.on("close", fail).on("error", fail);
  });
  lost.catch(() => {});
  socket.on("message", (data: Buffer) => {
    const message = JSON.parse(data.toString()) as Message;
    inbox.emit(String(message.id ?? message.method), message);
  });
  let lastId = 0;
  return {
    async send<Result>(method: string, params = {}, sessionId?: string): Promise<Result> {
      const id = ++lastId;
      socket.send(JSON.stringify({ id, method, params, sessionId }));
      const [reply] = (await Promise.race([once(inbox, String(id)), lost])) as [Message];
      if (reply.error) throw new Error(`${method} failed: ${reply.error.message}`);
      return reply.result as Result;
    },
    next: (method) => once(inbox, method),
    isOpen: () => socket.readyState === WebSocket.OPEN,
    close: () => socket.terminate(),
  };
}
