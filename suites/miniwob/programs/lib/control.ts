/** How set-up and the verifier ask the server about the episode: by a socket that no page can reach. */
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { json } from "node:stream/consumers";
import { taskFile } from "../../../../src/programs/lib/task.js";
import type { Episode } from "./episode.js";

/** A socket's path has about 100 bytes at most, so it is given from its own folder. */
function socketPath(): string {
  process.chdir(taskFile(""));
  return "miniwob.sock";
}

export async function offerEpisode(episode: Episode): Promise<void> {
  const server = createServer((socket) => socket.end(JSON.stringify(episode)));
  await once(server.listen(socketPath()), "listening");
}

export async function askEpisode(): Promise<Episode> {
  try {
    return (await json(connect(socketPath()))) as Episode;
  } catch (error) {
    throw new Error("The page's server has stopped.", { cause: error });
  }
}
