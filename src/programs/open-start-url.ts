/** `open-start-url URL`: opens a page in the browser's own tab, so that there is only ever one. */
import { setTimeout as sleep } from "node:timers/promises";
import { connection, runMain } from "./lib/task.js";
import { type Cdp, connectCdp } from "./lib/cdp.js";

/** Busy sites may never finish loading, and are usable long before. */
const LOAD_WAIT_MS = 20_000;
const TIME_LIMIT_MS = 90_000;
const TRIES = 3;

/** The site answered, with an error page or a redirect of its own: that is for the agent to meet. */
const ANSWERED = ["net::ERR_HTTP_RESPONSE_CODE_FAILURE", "net::ERR_ABORTED"];

runMain(async () => {
  const url = process.argv[2];
  if (!url) throw new Error("Usage: open-start-url URL");
  const cdp = await connectCdp(connection().cdp_ws_url);
  const tooLate = sleep(TIME_LIMIT_MS, undefined, { ref: false }).then(() => {
    throw new Error(`Cannot open ${url}: no answer in ${TIME_LIMIT_MS / 1000} s.`);
  });
  try {
    await Promise.race([open(cdp, url), tooLate]);
  } finally {
    cdp.close();
  }
});

async function open(cdp: Cdp, url: string): Promise<void> {
  const session = await attachToTab(cdp);
  // An open dialog stops its page, and a server that connects later can neither see nor close it.
  cdp.on("Page.javascriptDialogOpening", () => {
    cdp.send("Page.handleJavaScriptDialog", { accept: true }, session).catch(() => {});
  });
  await cdp.send("Page.enable", {}, session);
  for (let tries = 1; ; tries++) {
    const page = await cdp.send<{ errorText?: string }>("Page.navigate", { url }, session);
    if (!page.errorText || ANSWERED.includes(page.errorText)) break;
    if (tries === TRIES) throw new Error(`Cannot open ${url}: ${page.errorText}.`);
    await sleep(500 * tries);
  }
  await Promise.race([loaded(cdp, session), sleep(LOAD_WAIT_MS, undefined, { ref: false })]);
}

async function attachToTab(cdp: Cdp): Promise<string> {
  type Target = { targetId: string; type: string };
  const { targetInfos } = await cdp.send<{ targetInfos: Target[] }>("Target.getTargets");
  const { targetId } =
    targetInfos.find((target) => target.type === "page") ??
    (await cdp.send<Target>("Target.createTarget", { url: "about:blank" }));
  const attach = { targetId, flatten: true };
  return (await cdp.send<{ sessionId: string }>("Target.attachToTarget", attach)).sessionId;
}

async function loaded(cdp: Cdp, session: string): Promise<void> {
  const load = cdp.next("Page.loadEventFired");
  const ask = { expression: "document.readyState", returnByValue: true };
  // The evaluation fails if the page redirects meanwhile; the next document's load event follows.
  const state = await cdp
    .send<{ result: { value?: string } }>("Runtime.evaluate", ask, session)
    .catch(() => undefined);
  if (state?.result.value !== "complete") await load;
}
