/**
 * `load-storage-state [ORIGIN]` gives the browser the task's cookies and local storage. What was
 * saved for localhost goes to ORIGIN, the served site, whose port differs in every trial.
 */
import { rmSync } from "node:fs";
import type { Protocol } from "devtools-protocol";
import { addressOf, STORAGE_STATE_FILE, type StorageState } from "../formats/storage-state.js";
import { isLoopback } from "../util/host.js";
import { type Cdp, withBrowser } from "./lib/cdp.js";
import { attachTo } from "./lib/tab.js";
import { jsonAt, runMain, taskFile } from "./lib/task.js";

runMain(async () => {
  const served = process.argv[2];
  const path = taskFile(STORAGE_STATE_FILE);
  const { cookies, origins } = jsonAt<StorageState>(path)!;
  rmSync(path);
  await withBrowser(async (cdp) => {
    await cdp.send("Storage.setCookies", { cookies: cookies.map((one) => cookieOf(one, served)) });
    for (const { origin, localStorage } of origins) {
      await store(cdp, served && isLoopback(origin) ? served : origin, localStorage);
    }
  });
});

function cookieOf(
  saved: StorageState["cookies"][number],
  served?: string,
): Protocol.Network.CookieParam {
  const { expires, partitionKey, _crHasCrossSiteAncestor = true, ...cookie } = saved;
  return {
    ...cookie,
    ...(served && isLoopback(addressOf(saved)) && { domain: new URL(served).hostname }),
    ...(expires >= 0 && { expires }),
    partitionKey: partitionKey
      ? { topLevelSite: partitionKey, hasCrossSiteAncestor: _crHasCrossSiteAncestor }
      : undefined,
  };
}

/** Only a page of that origin can write its storage. This one is blank, and the site is not asked. */
async function store(cdp: Cdp, origin: string, items: object[]): Promise<void> {
  const blank = { url: "about:blank", background: true };
  const { targetId } = await cdp.send("Target.createTarget", blank);
  const sessionId = await attachTo(cdp, targetId);
  cdp.on("Fetch.requestPaused", ({ requestId }, session) => {
    if (session !== sessionId) return;
    const responseHeaders = [{ name: "content-type", value: "text/html" }];
    const reply = { requestId, responseCode: 200, responseHeaders, body: "" };
    cdp.send("Fetch.fulfillRequest", reply, sessionId).catch(() => {});
  });
  await cdp.send("Fetch.enable", {}, sessionId);
  await cdp.send("Page.navigate", { url: origin }, sessionId);
  const expression = `for (const { name, value } of ${JSON.stringify(items)}) localStorage.setItem(name, value)`;
  const { exceptionDetails } = await cdp.send("Runtime.evaluate", { expression }, sessionId);
  if (exceptionDetails) throw new Error(`storage_state: ${origin} refused its local storage.`);
  await cdp.send("Target.closeTarget", { targetId });
}
