/** A connection to the browser. Commands and events take their types from `devtools-protocol`. */
import connect from "chrome-remote-interface";
import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";
import { messageOf } from "../../util/errors.js";
import { within } from "../../util/wait.js";
import { connection } from "./task.js";

const CONNECT_MS = 20_000;
/** Without one, the library asks the browser for its own over HTTP, which providers do not serve. */
const NO_PROTOCOL = { version: { major: "1", minor: "3" }, domains: [] };

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

export interface Cdp {
  send<Name extends keyof Commands>(
    method: Name,
    params?: Commands[Name]["paramsType"][0] | Record<string, never>,
    session?: string,
  ): Promise<Commands[Name]["returnType"]>;
  /** Calls `listener` at every event of that name, from any session. */
  on<Name extends keyof Events>(
    method: Name,
    listener: (params: Events[Name][0], session?: string) => void,
  ): void;
  /** Resolves when the connection ends, from either side. */
  closed: Promise<void>;
  isOpen(): boolean;
  close(): void;
}

export async function connectCdp(url = connection().cdp_ws_url): Promise<Cdp> {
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
    closed,
    isOpen: () => isOpen,
    close() {
      end();
      void client.close();
    },
  };
}

/** Runs `work` on a connection of its own to the trial's browser. */
export async function withBrowser<T>(work: (cdp: Cdp) => Promise<T>): Promise<T> {
  const cdp = await connectCdp();
  return work(cdp).finally(() => cdp.close());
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
