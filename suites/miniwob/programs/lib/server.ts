/** Serves one page for one episode, and follows that episode as the page's debugger. */
import { createServer, type Server } from "node:http";
import serveStatic from "serve-static";
import type { Cdp } from "../../../../src/programs/lib/cdp.js";
import { attachTo } from "../../../../src/programs/lib/tab.js";
import { PAGE_PATH } from "../../files.js";
import type { Episode } from "./episode.js";

const NO_SECOND_TRY = `<!DOCTYPE html><title>No second try</title>
<p>The task runs once, in the tab where it was first opened. It cannot be loaded again.</p>`;

const START = `new Promise((loaded) => {
  if (document.readyState === "complete") loaded();
  addEventListener("load", () => setTimeout(loaded));
}).then(() => startEpisode())`;

export interface EpisodeSite {
  /** Kept up to date. */
  episode: Episode;
  /** Not yet listening. */
  server: Server;
  /** Starts the episode in the tab `targetId`, which has opened the page. */
  start: (cdp: Cdp, targetId: string) => Promise<void>;
}

/** `assets` is the folder of the files that `html` loads. */
export function episodeSite(html: string, assets: string): EpisodeSite {
  const episode: Episode = { goal: null, reward: null, left: false };
  const files = serveStatic(assets);
  const server = createServer((request, response) => {
    if (request.url !== PAGE_PATH) {
      return files(request, response, () => response.writeHead(404).end());
    }
    response.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-store",
    });
    response.end(episode.goal === null ? html : NO_SECOND_TRY);
  });
  return { episode, server, start: (cdp, targetId) => follow(cdp, targetId, html, episode) };
}

async function follow(cdp: Cdp, targetId: string, html: string, episode: Episode): Promise<void> {
  const sessionId = await attachTo(cdp, targetId);
  const send: Cdp["send"] = (method, params) => cdp.send(method, params, sessionId);
  const lines = html.split("\n");
  const ownScripts = new Set<string>();

  cdp.on("Debugger.scriptParsed", ({ url, scriptId }) => {
    // A later script can give itself any address.
    if (episode.goal === null && url.endsWith(PAGE_PATH)) ownScripts.add(scriptId);
  });
  cdp.on("Debugger.paused", ({ callFrames: [top, , caller] }) => {
    send("Debugger.resume").catch(() => {});
    if (!top || !ownScripts.has(top.location.scriptId) || episode.left) return;
    const { scriptId = "", lineNumber = 0, columnNumber } = caller?.location ?? {};
    // The scoring may have been put in the place of some other function that the page calls.
    const isOwnCall =
      ownScripts.has(scriptId) && lines[lineNumber]?.startsWith("endEpisode(", columnNumber);
    // Any other pause in the page's script is a breakpoint, at which its variables can be set.
    if (top.functionName !== "reportReward" || !isOwnCall) episode.forged = true;
    // A reward that is not a number still ends the episode.
    else episode.reward ??= Number(top.this.value) || 0;
  });
  await Promise.all([send("Debugger.enable"), send("Page.enable")]);
  const { result, exceptionDetails } = await send("Runtime.evaluate", {
    expression: START,
    awaitPromise: true,
  });
  if (exceptionDetails) throw new Error(`The page did not start its task. ${result.description}`);
  episode.goal = String(result.value);

  const leave = (): void => void (episode.left = episode.reward === null);
  cdp.on("Page.frameNavigated", ({ frame }) => {
    if (!frame.parentId) leave();
  });
  cdp.on("Target.detachedFromTarget", leave);
}
