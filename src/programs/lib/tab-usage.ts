/**
 * Follows which tab the agent used last: the last that it brought to the front, sent to an address,
 * or gave a click or a key. The one in front is not enough, since tools work behind a pop-up.
 */
import { renameSync, writeFileSync } from "node:fs";
import type { Cdp } from "./cdp.js";
import { frontTab, openPages, valueIn } from "./tab.js";
import { jsonAt, taskFile } from "./task.js";

const USAGE_FILE = "tab-usage.json";
const BLANK = /^(?:about:blank|chrome:\/\/new-?tab.*|)$/;

/** The browser counts real input by itself, so nothing has to be added to the page. */
const SIGNS = `({
  loadedAt: performance.timeOrigin,
  inputs: ["pointerdown", "keydown", "input"].reduce((sum, type) => sum + performance.eventCounts.get(type), 0),
  length: document.documentElement?.textContent.length,
})`;

interface Signs {
  loadedAt: number;
  inputs: number;
  length: number;
}

export interface TabUse {
  id: string;
  url: string;
  context?: string;
  /** The tab whose page opened this one. */
  opener?: string;
  signs?: Signs;
  /** The agent has acted in it, which a tab that merely opened in front does not show. */
  used?: boolean;
  /** Its address or text has changed since the agent last used any tab. */
  changed?: boolean;
  /** `late` is after the agent handed in its answer. */
  closed?: "early" | "late";
}

export interface Usage {
  /** The one used last is at the end. */
  tabs: TabUse[];
  front?: string;
  /** When the agent last acted in any tab, in milliseconds since 1970. */
  usedAt?: number;
  /** The agent has called `finalize`, and the copy of its tab is from then. */
  finalized?: boolean;
}

/** What a tab showed, for when it is closed before the checks run. */
export interface TabCopy {
  url: string;
  text: string;
  /** The page had had a moment to answer the agent's last action. */
  settled: boolean;
}

export const savedUsage = (): Usage | undefined => jsonAt(taskFile(USAGE_FILE));
export const saveUsage = (usage: Usage): void => save(USAGE_FILE, usage);
export const savedCopy = (id: string): TabCopy | undefined => jsonAt(taskFile(`tab-${id}.json`));
export const saveCopy = (id: string, copy: TabCopy): void => save(`tab-${id}.json`, copy);

function save(name: string, value: unknown): void {
  writeFileSync(taskFile(`${name}.new`), JSON.stringify(value));
  renameSync(taskFile(`${name}.new`), taskFile(name));
}

/** The tab that the checks read and the pictures show. */
export function lastUsed({ tabs }: Usage): TabUse | undefined {
  const last = tabs.at(-1);
  if (last?.closed !== "early") return last;
  // An agent that closes a side tab is back in its own. One that had no other was in the closed one.
  return tabs.findLast((tab) => !tab.closed && tab.used && tab.context === last.context) ?? last;
}

/**
 * Looks at the tabs, and moves those that were used since `before` to the end. `navigated` are
 * tabs that the agent has sent to an address since then.
 */
export async function usageAfter(
  cdp: Cdp,
  before: Usage = { tabs: [] },
  navigated: string[] = [],
): Promise<Usage> {
  const pages = await openPages(cdp);
  const isOpen = (id?: string): boolean => pages.some(({ targetId }) => targetId === id);
  const inFront = pages.length > 0 ? await frontTab(cdp) : undefined;
  const oldFront = before.tabs.find(({ id }) => id === before.front);

  const looks = pages.map(
    async ({ targetId: id, openerId, browserContextId: context, ...page }) => {
      const was = before.tabs.find((tab) => tab.id === id);
      // A tab that is closing has no address.
      const url = page.url || (was?.url ?? "");
      const signs = (await valueIn<Signs>(cdp, id, SIGNS)) ?? was?.signs;
      const tab: TabUse = { ...was, id, url, context, opener: was?.opener ?? openerId, signs };
      const isNew = !BLANK.test(url) && (!was || BLANK.test(was.url));
      // The browser picks the next tab by itself when one closes, and each window has its own front.
      const isSelected =
        id === inFront &&
        id !== before.front &&
        isOpen(oldFront?.id) &&
        oldFront?.context === context;
      const cameForward = isNew
        ? id === inFront || (oldFront !== undefined && context !== oldFront.context)
        : isSelected && !BLANK.test(url);
      const acted = navigated.includes(id) || hadInput(was, tab) || movedBehindPopUp(before, tab);
      tab.used ||= acted || (cameForward && !isNew);
      const changed = was && (url !== was.url || signs?.length !== was.signs?.length);
      return { tab, changed, acted, cameForward };
    },
  );
  const open = await Promise.all(looks);

  const closed = before.tabs
    .filter(({ id }) => !isOpen(id))
    .map((tab): TabUse => ({ ...tab, closed: tab.closed ?? (before.finalized ? "late" : "early") }))
    // Such as a window for signing in, whose result is in the page that opened it.
    .filter((tab) => tab.closed === "late" || !isOpen(tab.opener));

  // The click that opens a tab comes before that tab, so coming forward outranks an action.
  const moved = [...open.filter((one) => one.acted), ...open.filter((one) => one.cameForward)];
  const order = [...before.tabs, ...moved.map(({ tab }) => tab)].map(({ id }) => id);
  for (const { tab, changed } of open) tab.changed = moved.length === 0 && (tab.changed || changed);
  const tabs = [...open.map(({ tab }) => tab), ...closed].sort(
    (a, b) => order.lastIndexOf(a.id) - order.lastIndexOf(b.id),
  );
  const usedAt = open.some(({ acted }) => acted) ? Date.now() : before.usedAt;
  return { ...before, tabs, front: inFront, usedAt };
}

function hadInput(was: TabUse | undefined, { signs }: TabUse): boolean {
  if (!was || !signs) return false;
  return signs.inputs > (was.signs?.loadedAt === signs.loadedAt ? was.signs.inputs : 0);
}

/** A click that loads a new page takes its count along, so the new page has to stand for it. */
function movedBehindPopUp(before: Usage, { id, signs }: TabUse): boolean {
  const last = before.tabs.at(-1);
  const was = before.tabs.find((tab) => tab.id === id)?.signs;
  return last?.opener === id && !last.used && was !== undefined && was.loadedAt !== signs?.loadedAt;
}
