/** A connection to the browser. The types of commands and events are in `devtools-protocol`. */
import connect from "chrome-remote-interface";
import { messageOf } from "../../util/errors.js";
import { within } from "../../util/wait.js";

const CONNECT_MS = 20_000;
/** Without one, the library asks the browser for its own over HTTP, which providers do not serve. */
const NO_PROTOCOL = { version: { major: "1", minor: "3" }, domains: [] };

export interface Cdp {
  send<Result>(method: string, params?: object, sessionId?: string): Promise<Result>;
  /** Calls `listener` at every event of that name, from any session. */
  on<Params>(method: string, listener: (params: Params, sessionId?: string) => void): void;
  /** Resolves at the next event of that name. */
  next(method: string): Promise<unknown>;
  /** Resolves when the connection ends, from either side. */
  closed: Promise<void>;
  isOpen(): boolean;
  close(): void;
}

export async function connectCdp(url: string): Promise<Cdp> {
  const client = await open(url);
  const send = client.send.bind(client) as (...args: unknown[]) => Promise<never>;
  let isOpen = true;
  let end = (): void => {};
  const closed = new Promise<void>((resolve) => {
    end = () => {
      isOpen = false;
      resolve();
    };
  });
  client.on("disconnect", end);
  return {
    send: (method, params = {}, sessionId) =>
      send(method, params, sessionId).catch((error: Error) => {
        const isRefusal = "response" in error;
        throw new Error(
          isRefusal ? `${method} failed: ${error.message}` : "The browser closed the connection.",
        );
      }),
    on: (method, listener) => client.on(method, listener as (params: object) => void),
    next: (method) => new Promise((resolve) => client.on(method, resolve)),
    closed,
    isOpen: () => isOpen,
    close() {
      end();
      void client.close();
    },
  };
}

async function open(url: string): Promise<connect.Client> {
  try {
    // As text, an address that is no WebSocket's would be looked up on this machine's port 9222.
    const target = { webSocketDebuggerUrl: new URL(url).href } as connect.Target;
    const client = connect({ target, protocol: NO_PROTOCOL });
    return await within(AbortSignal.timeout(CONNECT_MS), client);
  } catch (error) {
    // The URL is a credential, and the library's messages may quote it.
    const why = messageOf(error).replaceAll(url, "<CDP URL>");
    // eslint-disable-next-line preserve-caught-error
    throw new Error(`Cannot connect to the browser: ${why}`);
  }
}
