/** How set-up and the verifier ask the server about the episode: by a socket that no page can reach. */
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { json } from "node:stream/consumers";
import { taskFile } from "../../../../src/programs/lib/task.js";
import { messageOf } from "../../../../src/util/errors.js";
import type { Episode } from "./episode.js";

/** A socket's path has about 100 bytes at most, so it is given from its own folder. */
function socketPath(): string {
  process.chdir(taskFile(""));
  return "miniwob.sock";
}

/** What `current` throws is thrown to the one who asks. */
export async function offerEpisode(current: () => Promise<Episode>): Promise<void> {
  const server = createServer((socket) => {
    socket.on("error", () => {});
    void current()
      .catch(messageOf)
      .then((reply) => socket.end(JSON.stringify(reply)));
  });
  await once(server.listen(socketPath()), "listening");
}

export async function askEpisode(): Promise<Episode> {
  const reply = await json(connect(socketPath())).catch(() => "The page's server has stopped.");
  if (typeof reply === "string") throw new Error(reply);
  return reply as Episode;
}
