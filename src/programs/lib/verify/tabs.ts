/** The tabs that checks read. A browser that does not answer makes these throw. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Protocol } from "devtools-protocol";
import type { Outcome, Subjects } from "../../../tasks/checks/kinds.js";
import { type Cdp, connectCdp } from "../cdp.js";
import { visibleText } from "../page-text/read.js";
import { lastUsed, savedCopy, savedUsage, type TabUse, type Usage } from "../tab-usage.js";
import { usageAfter } from "../tab-usage.js";
import { attachTo } from "../tab.js";
import { addressText, pageText } from "./texts.js";

const ANSWER_SECONDS = 30;
const SCRIPT_SECONDS = 10;
const TRIES = 3;

/** Busy sites may never finish loading, and are readable long before. */
const LOADED = `document.readyState === "complete" || new Promise((done) => {
  addEventListener("load", () => done(true));
  setTimeout(done, 5000, false);
})`;

/** A promise, a function and an empty list are all truthy, and would pass on any page. */
const TEST_VALUE = `async function () {
  let value = await this;
  if (typeof value === "function") value = await value();
  const isList = Array.isArray(value) || value instanceof NodeList || value instanceof HTMLCollection;
  if (isList) return { ok: value.length > 0, saw: "a list of " + value.length };
  return { ok: Boolean(value), saw: typeof value === "string" ? JSON.stringify(value) : String(value) };
}`;

type Tab = Subjects["tab"];

export interface Tabs {
  /** The tab that the agent used last, as it is now. */
  last(): Promise<Tab>;
  /** Whether that tab can still change. */
  isOpen: boolean;
  /** When the agent last acted, in milliseconds since 1970. */
  usedAt: number;
  /** Tabs that the agent may have meant instead. */
  others: { why: string; open: () => Promise<Tab> }[];
}

class Silence extends Error {}

export async function withTabs<T>(look: (tabs: Tabs) => Promise<T>): Promise<T> {
  const saved = savedUsage();
  let cdp: Cdp;
  try {
    cdp = timed(await connectCdp());
  } catch (error) {
    // A server may close the whole browser as it exits. It was there while the agent worked.
    const last = saved?.finalized && lastUsed(saved);
    if (!last || !savedCopy(last.id)) throw error;
    return look({ last: async () => closedTab(last), isOpen: false, usedAt: 0, others: [] });
  }
  try {
    for (let tries = 1; ; tries++) {
      try {
        return await look(tabsOf(cdp, await usageAfter(cdp, saved)));
      } catch (error) {
        // A question fails when the page moves on under it, as after the agent's last click.
        if (error instanceof Silence || tries === TRIES) throw error;
        await sleep(300 * tries);
      }
    }
  } finally {
    cdp.close();
  }
}

function tabsOf(cdp: Cdp, usage: Usage): Tabs {
  const last = lastUsed(usage);
  const open = async (tab: TabUse): Promise<Tab> =>
    tab.closed ? closedTab(tab) : openTab(cdp, tab);
  const others = usage.tabs.flatMap((tab) => {
    const what = last && tab !== last && doubtAbout(tab, last, usage);
    return what ? { why: `${tab.url}, ${what}`, open: () => open(tab) } : [];
  });
  return {
    last: async () => (last ? open(last) : alike({ ok: false, saw: "no open tab" })),
    isOpen: last !== undefined && !last.closed,
    usedAt: usage.usedAt ?? 0,
    others,
  };
}

/** Why the agent's work may be in `tab`, and not in the one that it used last. */
function doubtAbout(tab: TabUse, last: TabUse, { tabs }: Usage): string | undefined {
  if (tab.closed) return tab === tabs.at(-1) ? "a tab that was closed at the end" : undefined;
  if (last.closed === "early" && tab.context === last.context) return "a tab that is still open";
  if (last.opener === tab.id && !last.used) return "the tab that opened it by the last click";
  return tab.changed ? "a tab that changed afterwards" : undefined;
}

/** A tab in which every check comes out the same. */
function alike(outcome: Outcome): Tab {
  return {
    address: { matches: () => outcome },
    text: async () => ({ holds: () => outcome }),
    run: async () => outcome,
  };
}

function closedTab({ id, url }: TabUse): Tab {
  const unclear = (more: string): Outcome => ({
    ok: { unclear: `The agent's tab was closed ${more}.` },
    saw: "a closed tab",
  });
  const copy = savedCopy(id);
  const tooSoon = unclear("before it could be read");
  const isCurrent = copy?.url === url;
  // What was not there yet may have come in the last moment.
  const ifSure = (outcome: Outcome): Outcome =>
    outcome.ok || (isCurrent && copy.settled) ? outcome : tooSoon;
  const fix = "Check with page or command, or have the server leave its tab open";
  return {
    address: { matches: (pattern) => ifSure(addressText(url).matches(pattern)) },
    text: async () => ({
      holds: (phrase) => (isCurrent ? ifSure(pageText(copy.text).holds(phrase)) : tooSoon),
    }),
    run: async () => unclear(`before the script could run in it. ${fix}`),
  };
}

async function openTab(cdp: Cdp, { id: targetId, url }: TabUse): Promise<Tab> {
  const sessionId = await attachTo(cdp, targetId);
  const evaluate = (
    expression: string,
    replMode = false,
  ): Promise<Protocol.Runtime.EvaluateResponse> =>
    cdp.send("Runtime.evaluate", { expression, replMode, awaitPromise: true }, sessionId);

  const test = async (expression: string): Promise<Outcome> => {
    const given = await evaluate(expression, true);
    const { objectId, description } = given.result;
    const ask = {
      objectId,
      functionDeclaration: TEST_VALUE,
      returnByValue: true,
      awaitPromise: true,
    };
    const { result, exceptionDetails } =
      objectId && !given.exceptionDetails
        ? await cdp.send("Runtime.callFunctionOn", ask, sessionId)
        : given;
    if (exceptionDetails) return { ok: false, saw: thrown(exceptionDetails), threw: true };
    const value: unknown = result.value;
    if (objectId) return value as Outcome;
    return { ok: Boolean(value), saw: description ?? JSON.stringify(value) ?? "undefined" };
  };

  const answers = await within(SCRIPT_SECONDS * 2, evaluate(LOADED));
  const { targetInfo } = await cdp.send("Target.getTargetInfo", { targetId });
  const address = addressText(targetInfo.url);
  if (!answers) {
    const unclear = `The tab at ${url} does not answer: a dialog is open in it, or its script is stuck.`;
    return { ...alike({ ok: { unclear }, saw: "no answer" }), address };
  }
  let text: ReturnType<Tab["text"]> | undefined;
  return {
    address,
    text: () => (text ??= visibleText(cdp, targetId).then(pageText)),
    async run(script) {
      const outcome = await within(SCRIPT_SECONDS, test(script));
      if (outcome) return outcome;
      // It is the script that is stuck only if the tab answers without it.
      await cdp.send("Runtime.terminateExecution", {}, sessionId);
      await evaluate("0").catch(() => evaluate("0"));
      return { ok: false, saw: `no result in ${SCRIPT_SECONDS} s`, threw: true };
    },
  };
}

function timed(cdp: Cdp): Cdp {
  return {
    ...cdp,
    async send(...args) {
      const result = await within(ANSWER_SECONDS, cdp.send(...args));
      if (result) return result;
      throw new Silence(`The browser did not answer ${args[0]} in ${ANSWER_SECONDS} s.`);
    },
  };
}

/** Undefined when time is up. */
function within<T>(seconds: number, work: Promise<T>): Promise<T | undefined> {
  return Promise.race([work, sleep(seconds * 1000, undefined, { ref: false })]);
}

function thrown({ text, exception }: Protocol.Runtime.ExceptionDetails): string {
  return exception?.description?.split("\n")[0] ?? `${text} ${JSON.stringify(exception?.value)}`;
}
