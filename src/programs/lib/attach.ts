/** Attaches a connection to every page and frame of the browser, now and later. */
import type { Protocol } from "devtools-protocol";
import type { Cdp } from "./cdp.js";

/**
 * Runs `start` for each, with Page events on. Gives how that went for the pages that are open now.
 * No target waits for us, so a fault here cannot hold up the agent.
 */
export async function attachToAll(
  cdp: Cdp,
  start: (session: string) => Promise<unknown>,
): Promise<PromiseSettledResult<unknown>[]> {
  const attach = (type: "page" | "iframe", session?: string): Promise<unknown> => {
    const how = { autoAttach: true, waitForDebuggerOnStart: false, flatten: true };
    return cdp.send("Target.setAutoAttach", { ...how, filter: [{ type }] }, session);
  };
  const started: Promise<unknown>[] = [];
  cdp.on<Protocol.Target.AttachedToTargetEvent>("Target.attachedToTarget", ({ sessionId }) => {
    // Commands run in order. Any of them fails when its tab closes first.
    const enabled = cdp.send("Page.enable", {}, sessionId);
    const own = start(sessionId);
    started.push(own);
    // A frame from another site, as card fields mostly are in, is a target of its own.
    void Promise.allSettled([enabled, own, attach("iframe", sessionId)]);
  });
  await attach("page");
  return Promise.allSettled(started);
}
