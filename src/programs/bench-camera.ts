/**
 * `bench-camera calls` takes a screenshot for each call id on its stdin, and `bench-camera end
 * SECONDS` one for the end. It is a process of its own, so that nothing ever waits for a picture.
 */
import { createInterface } from "node:readline";
import { PICTURE_DIR, PICTURE_SECONDS } from "../formats/pictures.js";
import { messageOf } from "../util/errors.js";
import { within } from "../util/wait.js";
import { PictureFolder } from "./lib/picture-folder.js";
import { connectCdp, type Cdp } from "./lib/cdp.js";
import { lastUsed, savedUsage, usageAfter } from "./lib/tab-usage.js";
import { frontTab, inTab, openPages } from "./lib/tab.js";
import { inTask, runMain } from "./lib/task.js";

/** With a clip or a scale Chromium would resize the page, and other formats are slower to encode. */
const CAPTURE = { format: "jpeg", quality: 50 } as const;
/** Pictures that the browser is asked for at once. An agent that never pauses could flood it. */
const AT_ONCE = 3;
/** A picture that takes longer is dropped if another call has come, as it would show that call. */
const LATE_MS = 2000;

let browser: Promise<Cdp> | undefined;

runMain(async () => {
  const [mode, seconds] = process.argv.slice(2);
  if (mode === "calls") await afterCalls(new PictureFolder(inTask(`/logs/agent/${PICTURE_DIR}`)));
  else if (mode === "end" && Number(seconds) > 0) {
    const folder = new PictureFolder(inTask(`/logs/verifier/${PICTURE_DIR}`));
    await take(folder, null, { seconds: Number(seconds) });
  } else throw new Error("Usage: bench-camera calls | bench-camera end SECONDS");
  process.exit();
});

async function afterCalls(folder: PictureFolder): Promise<void> {
  // Connecting takes longer than a picture does, so it is done before the first call.
  connected().catch(() => {});
  const taking = new Set<Promise<void>>();
  let latest = "";
  for await (const call of createInterface({ input: process.stdin })) {
    latest = call;
    if (taking.size >= AT_ONCE) {
      folder.log({ call, error: "Earlier pictures were still being taken." });
      continue;
    }
    const asked = performance.now();
    const isStale = (): boolean => latest !== call && performance.now() - asked > LATE_MS;
    const one = take(folder, call, { seconds: PICTURE_SECONDS, isStale }).finally(() =>
      taking.delete(one),
    );
    taking.add(one);
  }
  await Promise.all(taking);
}

async function take(
  folder: PictureFolder,
  call: string | null,
  { seconds, isStale }: { seconds: number; isStale?: () => boolean },
): Promise<void> {
  const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
  try {
    const data = await within(signal, capture(signal));
    if (isStale?.()) throw new Error("The page was drawn only after a later call.");
    folder.add(call, data);
  } catch (error) {
    folder.log({ call, error: messageOf(error) });
  }
}

async function capture(signal: AbortSignal): Promise<Buffer> {
  const cdp = await connected();
  const { data } = await inTab(cdp, await checkedTab(cdp), (session) =>
    within(signal, cdp.send("Page.captureScreenshot", CAPTURE, session)),
  );
  return Buffer.from(data, "base64");
}

/** Where checks read a tab, the picture shows that one. */
async function checkedTab(cdp: Cdp): Promise<string> {
  const before = savedUsage();
  if (!before || (before.tabs.length === 1 && (await openPages(cdp)).length === 1))
    return frontTab(cdp);
  const tab = lastUsed(await usageAfter(cdp, before));
  if (!tab || tab.closed) throw new Error("The agent's tab was closed.");
  return tab.id;
}

/** A remote browser may close a connection that has been open for long. */
function connected(): Promise<Cdp> {
  const connect = (): Promise<Cdp> => connectCdp();
  const stillOpen = async (cdp: Cdp): Promise<Cdp> => (cdp.isOpen() ? cdp : connect());
  return (browser = (browser ?? connect()).then(stillOpen, connect));
}
