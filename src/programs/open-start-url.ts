/** `open-start-url URL`: opens a page in the browser's own tab, so that there is only ever one. */
import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { CALL_LOG_DIR } from "../formats/logs.js";
import { connection, inTask, runMain, taskFile } from "./lib/task.js";
import { type Cdp, connectCdp } from "./lib/cdp.js";

/** Busy sites may never finish loading, and are usable long before. */
const LOAD_WAIT_MS = 20_000;
const TIME_LIMIT_MS = 90_000;
const TRIES = 3;
/** How long after the start a page's alerts are still closed, unless the agent has begun. */
const LATE_ALERTS_MS = 30_000;
const LATE_ALERTS = "--late-alerts";

/** The site answered, with an error page or a redirect of its own: that is for the agent to meet. */
const ANSWERED = ["net::ERR_HTTP_RESPONSE_CODE_FAILURE", "net::ERR_ABORTED"];

runMain(async () => {
  const url = process.argv[2];
  if (!url) throw new Error("Usage: open-start-url URL");
  const cdp = await connectCdp(connection().cdp_ws_url);
  if (url === LATE_ALERTS) return closeLateAlerts(cdp);
  if (existsSync(taskFile("mcp-servers.json"))) {
    spawn(process.execPath, [process.argv[1] ?? "", LATE_ALERTS], { stdio: "ignore" }).unref();
  }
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
  await acceptDialogs(cdp, session, () => true);
  for (let tries = 1; ; tries++) {
    const page = await cdp.send<{ errorText?: string }>("Page.navigate", { url }, session);
    if (!page.errorText || ANSWERED.includes(page.errorText)) break;
    if (tries === TRIES) throw new Error(`Cannot open ${url}: ${page.errorText}.`);
    await sleep(500 * tries);
  }
  await Promise.race([loaded(cdp, session), sleep(LOAD_WAIT_MS, undefined, { ref: false })]);
}

/** An open dialog stops its page, and a server that connects later can neither see nor close it. */
async function acceptDialogs(
  cdp: Cdp,
  session: string,
  isOurs: (type: string) => boolean,
): Promise<void> {
  cdp.on<{ type: string }>("Page.javascriptDialogOpening", ({ type }) => {
    if (!isOurs(type)) return;
    cdp.send("Page.handleJavaScriptDialog", { accept: true }, session).catch(() => {});
  });
  await cdp.send("Page.enable", {}, session);
}

/** Servers connect at the agent's first call, and a page may show its notice a little after loading. */
async function closeLateAlerts(cdp: Cdp): Promise<void> {
  const logs = inTask(`/logs/agent/${CALL_LOG_DIR}`);
  const hasBegun = (): boolean =>
    existsSync(logs) &&
    readdirSync(logs).some((name) => readFileSync(`${logs}/${name}`).includes('"event":"call"'));
  await acceptDialogs(cdp, await attachToTab(cdp), (type) => type === "alert" && !hasBegun());
  const deadline = Date.now() + LATE_ALERTS_MS;
  while (cdp.isOpen() && Date.now() < deadline && !hasBegun()) await sleep(250);
  cdp.close();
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
