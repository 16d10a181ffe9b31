/** The little of the DevTools protocol that the guard needs. */
import { once } from "node:events";
import WebSocket from "ws";

const TIMEOUT_MS = 15_000;

export interface Browser {
  send<T>(method: string, params?: object): Promise<T>;
  close(): void;
}

export async function connect(url: string): Promise<Browser> {
  const socket = new WebSocket(url, { handshakeTimeout: TIMEOUT_MS });
  await once(socket, "open");
  // A lost connection shows as a command that gets no answer.
  socket.on("error", () => undefined);
  socket.on("message", (data: Buffer) => {
    const message = JSON.parse(data.toString()) as { id?: number };
    if (message.id) socket.emit(`answer-${message.id}`, message);
  });
  let lastId = 0;
  return {
    async send<T>(method: string, params: object = {}): Promise<T> {
      const id = ++lastId;
      socket.send(JSON.stringify({ id, method, params }));
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const [answer] = (await once(socket, `answer-${id}`, { signal })) as [
        { result: T; error?: { message: string } },
      ];
      if (answer.error) throw new Error(`${method} failed: ${answer.error.message}`);
      return answer.result;
    },
    close: () => socket.terminate(),
  };
}

/** Leaves one blank tab, as a headful browser quits with its last. */
export async function closeTabs(browser: Browser): Promise<void> {
  const { targetInfos } = await browser.send<{ targetInfos: { type: string; targetId: string }[] }>(
    "Target.getTargets",
  );
  await browser.send("Target.createTarget", { url: "about:blank" });
  const tabs = targetInfos.filter(({ type }) => type === "page");
  await Promise.allSettled(
    tabs.map(({ targetId }) => browser.send("Target.closeTarget", { targetId })),
  );
}
