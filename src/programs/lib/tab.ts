/** Finds the tab in front and works in it, without moving the focus. */
import { within } from "../../util/wait.js";
import type { Cdp } from "./cdp.js";

interface Target {
  targetId: string;
  type: string;
  url: string;
  title: string;
  openerId?: string;
  embedderData?: { tabActive?: boolean };
}

/** A tab that is busy, or shows a dialog, answers nothing. */
const ANSWER_MS = 1000;

/** The id of the page in front. A pop-up window counts as in front of its opener. */
export async function frontTab(cdp: Cdp): Promise<string> {
  const filter = [{ type: "page" }, { type: "tab" }];
  const { targetInfos } = await cdp.send<{ targetInfos: Target[] }>("Target.getTargets", {
    filter,
  });
  const pages = targetInfos.filter(({ type }) => type === "page");
  const [first] = pages;
  if (!first) throw new Error("The browser has no tab.");
  if (pages.length === 1) return first.targetId;
  // Playwright makes every page call itself visible, so the browser is asked first.
  const active = targetInfos.filter(({ embedderData }) => embedderData?.tabActive);
  const shown = pages.filter((page) => active.some((tab) => isSamePage(tab, page)));
  const candidates = shown.length > 0 ? shown : pages;
  if (candidates.length === 1) return (candidates[0] ?? first).targetId;
  const visible = await Promise.all(candidates.map((page) => isVisible(cdp, page)));
  const left = candidates.filter((_page, index) => visible[index]);
  return (left.findLast((page) => page.openerId) ?? left.at(-1) ?? first).targetId;
}

/** Runs `work` with a session in that page. No domain is enabled, so the page cannot tell. */
export async function inTab<T>(
  cdp: Cdp,
  targetId: string,
  work: (session: string) => Promise<T>,
): Promise<T> {
  const attach = { targetId, flatten: true };
  const { sessionId } = await cdp.send<{ sessionId: string }>("Target.attachToTarget", attach);
  try {
    return await work(sessionId);
  } finally {
    cdp.send("Target.detachFromTarget", { sessionId }).catch(() => {});
  }
}

function isSamePage(tab: Target, page: Target): boolean {
  return tab.url === page.url && tab.title === page.title;
}

function isVisible(cdp: Cdp, { targetId }: Target): Promise<boolean> {
  const ask = { expression: "document.visibilityState" };
  return inTab(cdp, targetId, async (session) => {
    const reply = cdp.send<{ result: { value?: string } }>("Runtime.evaluate", ask, session);
    return (await within(AbortSignal.timeout(ANSWER_MS), reply)).result.value === "visible";
  }).catch(() => false);
}
