/**
 * Follows which tab the agent used last: the last to come to the front, change its address, or get
 * a click or a key. The one in front is not enough, since tools work in a tab behind a pop-up.
 */
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { Cdp } from "../cdp.js";
import { frontTab, inTab } from "../tab.js";
import { taskFile } from "../task.js";
import { within } from "../../../util/wait.js";
import { INPUT_COUNT } from "./in-page.js";

const USAGE_FILE = taskFile("tab-usage.json");
/** A tab that is busy, or shows a dialog, answers nothing. */
const ANSWER_MS = 2000;

export interface Target {
  targetId: string;
  type: string;
  url: string;
}

export interface Usage {
  /** The open tabs, the one used last at the end. */
  tabs: { id: string; url: string; inputs: number }[];
  front?: string;
}

export function savedUsage(): Usage {
  if (!existsSync(USAGE_FILE)) return { tabs: [] };
  return JSON.parse(readFileSync(USAGE_FILE, "utf8")) as Usage;
}

export function saveUsage(usage: Usage): void {
  writeFileSync(`${USAGE_FILE}.new`, JSON.stringify(usage));
  renameSync(`${USAGE_FILE}.new`, USAGE_FILE);
}

/** Looks at the tabs, and moves those that were used since `before` to the end. */
export async function usageAfter(cdp: Cdp, before: Usage): Promise<Usage> {
  const { targetInfos } = await cdp.send<{ targetInfos: Target[] }>("Target.getTargets");
  const pages = targetInfos.filter(({ type }) => type === "page");
  if (pages.length === 0) return { tabs: [] };
  const front = await frontTab(cdp);
  // When the front tab closes, the browser picks the next by itself.
  const frontClosed = before.front && !pages.some(({ targetId }) => targetId === before.front);
  const ranked = pages.map(async ({ targetId: id, url }) => {
    const place = before.tabs.findIndex((tab) => tab.id === id);
    const was = before.tabs[place];
    const inputs = (await inputsIn(cdp, id)) ?? was?.inputs ?? 0;
    const cameForward = id === front && id !== before.front && !(frontClosed && was);
    const changed = was && (url !== was.url || inputs > was.inputs);
    // The click that opens a tab comes before that tab, so coming forward outranks a change.
    const rank = cameForward
      ? pages.length + before.tabs.length
      : changed
        ? before.tabs.length
        : place;
    return { tab: { id, url, inputs }, rank };
  });
  const tabs = (await Promise.all(ranked)).sort((a, b) => a.rank - b.rank).map(({ tab }) => tab);
  return { tabs, front };
}

function inputsIn(cdp: Cdp, id: string): Promise<number | undefined> {
  return inTab(cdp, id, async (session) => {
    const ask = { expression: INPUT_COUNT };
    const reply = cdp.send<{ result: { value?: number } }>("Runtime.evaluate", ask, session);
    return (await within(AbortSignal.timeout(ANSWER_MS), reply)).result.value;
  }).catch(() => undefined);
}
