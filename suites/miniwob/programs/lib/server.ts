/** Serves one page for one episode. */
import { createServer, type Server } from "node:http";
import serveStatic from "serve-static";
import { WebSocketServer } from "ws";
import { PAGE_PATH } from "../../files.js";
import type { Episode } from "./episode.js";

const NO_SECOND_TRY = `<!DOCTYPE html><title>No second try</title>
<p>The task runs once, in the tab where it was first opened. It cannot be loaded again.</p>`;

export interface EpisodeSite {
  /** Kept up to date. */
  episode: Episode;
  /** Not yet listening. */
  server: Server;
}

/** `assets` is the folder of the files that `html` loads. */
export function episodeSite(html: string, assets: string): EpisodeSite {
  const episode: Episode = { goal: null, reward: null, left: false };
  let taken = false;

  const files = serveStatic(assets);
  const server = createServer((request, response) => {
    if (request.url !== PAGE_PATH) {
      return files(request, response, () => response.writeHead(404).end());
    }
    response.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-store",
    });
    response.end(taken ? NO_SECOND_TRY : html);
  });

  // The page connects as it loads. Nothing else that reaches this server can touch the result.
  new WebSocketServer({ server, verifyClient: () => !taken }).on("connection", (socket) => {
    taken = true;
    let key: string | undefined;
    socket.on("message", (data: Buffer) => {
      const [, kind, value = ""] = /^(\w+) ([^]*)$/.exec(data.toString()) ?? [];
      if (kind === "key" && key === undefined) key = value;
      else if (kind === "goal") episode.goal ??= value;
      else if (kind === "reward" && value.startsWith(`${key} `)) {
        // A reward that is not a number still ends the episode.
        episode.reward ??= Number(value.slice(`${key} `.length)) || 0;
      } else episode.forged = true;
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => (episode.left = episode.reward === null));
  });

  return { episode, server };
}
