/** Notes which tab was used last and keeps a copy of its text, until the verifier starts. */
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { EXPECT_FILE } from "../../../tasks/checks/files.js";
import { FINALIZE_FILE } from "../../../tasks/outcomes.js";
import { poll, within } from "../../../util/wait.js";
import { type Cdp, connectCdp } from "../cdp.js";
import { visibleText } from "../page-text/read.js";
import { lastUsed, saveCopy, saveUsage, type Usage, usageAfter } from "../tab-usage.js";
import { inTask } from "../task.js";

const PAUSE_MS = 250;
/** Reading a large page holds it up, so after each reading it is left alone this many times as long. */
const REST_FACTOR = 20;
/** How long after an action a page is read again even if its length is the same, as it may fade in. */
const SETTLE_MS = 1000;
const READ_MS = 2000;
/** A navigation that starts this soon after the page asked for one is the page's own. */
const ASKED_MS = 1000;

const isOver = (): boolean => existsSync(inTask(`/tests/${EXPECT_FILE}`));
const hasFinalized = (): boolean => existsSync(inTask(`/logs/agent/${FINALIZE_FILE}`));

/** It has a connection of its own, since its short looks would set the other watchers off. */
export async function watchTabs(): Promise<void> {
  const cdp = await connectCdp();
  const { navigated, dismissDialogs } = await listen(cdp);
  const keepCopy = copier(cdp);
  let usage: Usage = { tabs: [] };
  const isLastLook = (): boolean => !usage.finalized && hasFinalized();
  const isDue = (): boolean => navigated.length > 0 || isLastLook();
  while (cdp.isOpen() && !isOver()) {
    const isLast = isLastLook();
    const moved = navigated.splice(0);
    // The tab may be closed before its new page is read.
    for (const id of usage.finalized ? [] : moved)
      saveCopy(id, { url: "", text: "", settled: false });
    // A look fails when a tab closes under it.
    const next = await usageAfter(cdp, usage, moved).catch(() => usage);
    if (!isDeepStrictEqual(next, usage)) saveUsage((usage = next));
    await keepCopy(usage, isLast);
    if (isLast) saveUsage((usage = { ...usage, finalized: true }));
    await poll(isDue, PAUSE_MS);
  }
  await dismissDialogs();
  cdp.close();
}

function copier(cdp: Cdp): (usage: Usage, isLast: boolean) => Promise<void> {
  let [copied, restUntil, wasSettled] = ["", 0, true];
  return async (usage, isLast) => {
    const tab = lastUsed(usage);
    // A server that is shutting down may clear its page first.
    if (!tab || tab.closed || usage.finalized) return;
    const start = Date.now();
    const settled = isLast || start - (usage.usedAt ?? 0) > SETTLE_MS;
    const state = JSON.stringify([tab.id, tab.url, tab.signs, usage.usedAt, settled]);
    const isUrgent = isLast || settled !== wasSettled;
    if (!isUrgent && (state === copied || start < restUntil)) return;
    wasSettled = settled;
    try {
      const text = await within(AbortSignal.timeout(READ_MS), visibleText(cdp, tab.id));
      saveCopy(tab.id, { url: tab.url, text, settled });
      copied = state;
    } catch {
      // The page moved on or is busy, and the next look tries again.
    }
    restUntil = Date.now() + (Date.now() - start) * REST_FACTOR;
  };
}

/** Follows every tab from its start. `navigated` collects those that the agent sends somewhere. */
async function listen(
  cdp: Cdp,
): Promise<{ navigated: string[]; dismissDialogs: () => Promise<void> }> {
  const navigated: string[] = [];
  const tabs = new Map<string | undefined, { id: string; askedAt: number }>();
  const dialogs = new Set<string | undefined>();

  cdp.on("Target.attachedToTarget", (event) => {
    const { targetId: id, openerId } = event.targetInfo;
    // Our own short looks attach too.
    if ([...tabs.values()].some((tab) => tab.id === id) || event.targetInfo.type !== "page") return;
    tabs.set(event.sessionId, { id, askedAt: openerId ? Date.now() : 0 });
    cdp.send("Page.enable", {}, event.sessionId).catch(() => {});
  });
  // A page asks before it navigates, and a tool does not. A link or a form is the agent's all the same.
  cdp.on("Page.frameRequestedNavigation", ({ frameId, reason, disposition }, session) => {
    const tab = tabs.get(session);
    if (tab?.id !== frameId || disposition !== "currentTab") return;
    tab.askedAt = /^(?:anchorClick|formSubmission)/.test(reason) ? 0 : Date.now();
  });
  cdp.on("Page.frameStartedNavigating", ({ frameId, navigationType }, session) => {
    const tab = tabs.get(session);
    if (tab?.id !== frameId || /sameDocument/i.test(navigationType)) return;
    if (Date.now() - tab.askedAt > ASKED_MS) navigated.push(frameId);
  });
  cdp.on("Page.javascriptDialogOpening", (_event, session) => dialogs.add(session));
  const filter = [{ type: "page" }];
  const options = { autoAttach: true, waitForDebuggerOnStart: false, flatten: true, filter };
  await cdp.send("Target.setAutoAttach", options);

  // An open alert stops its page, and only a client that saw it open may dismiss it.
  async function dismissDialogs(): Promise<void> {
    for (let round = 0; round < 20 && dialogs.size > 0; round++) {
      const sessions = [...dialogs];
      dialogs.clear();
      const dismiss = (session?: string): Promise<unknown> =>
        cdp.send("Page.handleJavaScriptDialog", { accept: false }, session);
      await Promise.allSettled(sessions.map(dismiss));
      // One may lead to the next.
      await sleep(PAUSE_MS);
    }
  }
  return { navigated, dismissDialogs };
}
