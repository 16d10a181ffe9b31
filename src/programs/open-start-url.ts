/** `open-start-url URL`: opens a page in the browser's own tab, so that there is only ever one. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Cdp, withBrowser } from "./lib/cdp.js";
import { attachTo, openPages } from "./lib/tab.js";
import { runMain } from "./lib/task.js";

/** Busy sites may never finish loading, and are usable long before. */
const LOAD_WAIT_MS = 20_000;
const TIME_LIMIT_MS = 90_000;
const TRIES = 3;

/** The site answered, with an error page or a redirect of its own: that is for the agent to meet. */
const ANSWERED = ["net::ERR_HTTP_RESPONSE_CODE_FAILURE", "net::ERR_ABORTED"];

runMain(async () => {
  const url = process.argv[2];
  if (!url) throw new Error("Usage: open-start-url URL");
  const tooLate = sleep(TIME_LIMIT_MS, undefined, { ref: false }).then(() => {
    throw new Error(`Cannot open ${url}: no answer in ${TIME_LIMIT_MS / 1000} s.`);
  });
  await withBrowser((cdp) => Promise.race([open(cdp, url), tooLate]));
});

async function open(cdp: Cdp, url: string): Promise<void> {
  const [tab] = await openPages(cdp);
  const { targetId } = tab ?? (await cdp.send("Target.createTarget", { url: "about:blank" }));
  const session = await attachTo(cdp, targetId);
  // An open dialog stops its page, and a server that connects later can neither see nor close it.
  cdp.on("Page.javascriptDialogOpening", () => {
    cdp.send("Page.handleJavaScriptDialog", { accept: true }, session).catch(() => {});
  });
  await cdp.send("Page.enable", {}, session);
  for (let tries = 1; ; tries++) {
    const page = await cdp.send("Page.navigate", { url }, session);
    if (!page.errorText || ANSWERED.includes(page.errorText)) break;
    if (tries === TRIES) throw new Error(`Cannot open ${url}: ${page.errorText}.`);
    await sleep(500 * tries);
  }
  await Promise.race([loaded(cdp, session), sleep(LOAD_WAIT_MS, undefined, { ref: false })]);
}

async function loaded(cdp: Cdp, session: string): Promise<void> {
  const load = new Promise((resolve) => cdp.on("Page.loadEventFired", resolve));
  const ask = { expression: "document.readyState", returnByValue: true };
  // The evaluation fails if the page redirects meanwhile; the next document's load event follows.
  const state = await cdp.send("Runtime.evaluate", ask, session).catch(() => undefined);
  if (state?.result.value !== "complete") await load;
}
