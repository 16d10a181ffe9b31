/** Finds the browser's tabs and works in them, without moving the focus. */
import type { Protocol } from "devtools-protocol";
import { within } from "../../util/wait.js";
import type { Cdp } from "./cdp.js";

type Target = Protocol.Target.TargetInfo & { embedderData?: { tabActive?: boolean } };

export async function openPages(cdp: Cdp): Promise<Target[]> {
  const { targetInfos } = await cdp.send("Target.getTargets");
  return targetInfos.filter(({ type }) => type === "page");
}

/** The id of the page in front. A pop-up window counts as in front of its opener. */
export async function frontTab(cdp: Cdp): Promise<string> {
  const filter = [{ type: "page" }, { type: "tab" }];
  const targets: Target[] = (await cdp.send("Target.getTargets", { filter })).targetInfos;
  const pages = targets.filter(({ type }) => type === "page");
  const [first] = pages;
  if (!first) throw new Error("The browser has no tab.");
  // Playwright makes every page call itself visible, so the browser is asked first.
  const active = targets.filter(({ embedderData }) => embedderData?.tabActive);
  const shown = pages.filter(({ url, title }) =>
    active.some((tab) => tab.url === url && tab.title === title),
  );
  const candidates = shown.length > 0 ? shown : pages;
  if (candidates.length === 1) return candidates[0]!.targetId;
  const states = await Promise.all(
    candidates.map(({ targetId }) => valueIn(cdp, targetId, "document.visibilityState")),
  );
  const left = candidates.filter((_page, index) => states[index] === "visible");
  return (left.findLast((page) => page.openerId) ?? left.at(-1) ?? first).targetId;
}

/** Gives a new session in that page. No domain is enabled, so the page cannot tell. */
export async function attachTo(cdp: Cdp, targetId: string): Promise<string> {
  return (await cdp.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
}

/** Runs `work` with a session of its own in that page. */
export async function inTab<T>(
  cdp: Cdp,
  targetId: string,
  work: (session: string) => Promise<T>,
): Promise<T> {
  const sessionId = await attachTo(cdp, targetId);
  try {
    return await work(sessionId);
  } finally {
    cdp.send("Target.detachFromTarget", { sessionId }).catch(() => {});
  }
}

/** Undefined for a tab that has gone, or does not answer because it is busy or shows a dialog. */
export function valueIn<T>(
  cdp: Cdp,
  targetId: string,
  expression: string,
  ms = 1000,
): Promise<T | undefined> {
  return inTab(cdp, targetId, async (session) => {
    const reply = cdp.send("Runtime.evaluate", { expression, returnByValue: true }, session);
    return (await within(AbortSignal.timeout(ms), reply)).result.value as T;
  }).catch(() => undefined);
}

/**
 * Attaches to every page and frame, now and later, and runs `start` for each, with Page events on.
 * Gives how that went for the pages that are open now. No target waits for us, so a fault here
 * cannot hold up the agent.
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
  cdp.on("Target.attachedToTarget", ({ sessionId }) => {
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
