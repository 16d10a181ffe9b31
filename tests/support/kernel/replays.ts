/** The replay routes of a browser. A video is stored by its stop, and lost without one. */
import { randomBytes } from "node:crypto";
import type { Reply } from "../http.js";
import { refusal } from "./vm-routes.js";

export interface Replay {
  id: string;
  url: string;
  stored: boolean;
}

export function replayRoute(
  { replays, settings }: { replays: Replay[]; settings: Record<string, unknown> },
  call: string,
): Reply {
  if (call === "GET replays") return { json: replays.map(describe) };
  if (call === "POST replays") {
    if (settings.headless) return refusal(400, "bad_request", "replays need a headful browser");
    const [id, token] = [randomBytes(12).toString("hex"), randomBytes(24).toString("hex")];
    const url = `https://replays.example.invalid/view?jwt=${token}&replay_id=${id}`;
    replays.push({ id, url, stored: false });
    return { json: describe(replays.at(-1)!) };
  }
  const replay = replays.find(({ id }) => call === `POST replays/${id}/stop`);
  if (!replay) return refusal(404, "not_found", "replay not found");
  replay.stored = true;
  return { status: 204 };
}

const describe = ({ id, url }: Replay) => ({ replay_id: id, replay_view_url: url });
