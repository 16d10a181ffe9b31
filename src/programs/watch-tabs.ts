/** `watch-tabs SECONDS` notes which tab was used last, until the verifier starts or time is up. */
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Cdp, connectCdp } from "./lib/cdp.js";
import { connection, inTask, runMain } from "./lib/task.js";
import { EXPECT_FILE } from "../tasks/checks/files.js";
import { saveUsage, type Usage, usageAfter } from "./lib/verify/tab-usage.js";

const PAUSE_MS = 250;

runMain(async () => {
  // An open connection keeps a cloud browser awake, so it must end even if the trial is abandoned.
  setTimeout(() => process.exit(), Number(process.argv[2]) * 1000).unref();
  const cdp = await connectCdp(connection().cdp_ws_url);
  let usage: Usage = { tabs: [] };
  const sessions = new Map<string, string | undefined>();
  while (!existsSync(inTask(`/tests/${EXPECT_FILE}`))) {
    // A look fails when a tab closes under it.
    const next = await usageAfter(cdp, usage).catch(() => usage);
    for (const { id } of next.tabs) {
      if (!sessions.has(id)) sessions.set(id, await listenTo(cdp, id).catch(() => undefined));
    }
    if (!isDeepStrictEqual(next, usage)) saveUsage((usage = next));
    await sleep(PAUSE_MS);
  }
  // An open alert stops its page, and only a client that saw it open may dismiss it.
  const dismiss = (session?: string): Promise<unknown> =>
    cdp.send("Page.handleJavaScriptDialog", { accept: false }, session);
  await Promise.allSettled([...sessions.values()].map(dismiss));
  cdp.close();
});

async function listenTo(cdp: Cdp, targetId: string): Promise<string> {
  const attach = { targetId, flatten: true };
  const { sessionId } = await cdp.send<{ sessionId: string }>("Target.attachToTarget", attach);
  // A busy tab answers late, and the others must still be watched.
  cdp.send("Page.enable", {}, sessionId).catch(() => {});
  return sessionId;
}
