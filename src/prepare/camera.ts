import { PICTURE_SECONDS } from "../formats/pictures.js";
import { isTable } from "../util/hash.js";
import type { TaskBuilder } from "./builder.js";

/** The most of a verifier's time limit that a page which is never drawn may use up. */
const SHARE_OF_LIMIT = 0.1;

/** The line of the verifier's script that takes the last screenshot. It cannot fail the verifier. */
export function lastPicture({ config }: TaskBuilder): string {
  const steps = Array.isArray(config.steps) ? config.steps.filter(isTable) : [];
  const limits = [config, ...steps].flatMap(({ verifier }) =>
    isTable(verifier) && typeof verifier.timeout_sec === "number" ? verifier.timeout_sec : [],
  );
  const seconds = Math.min(PICTURE_SECONDS, ...limits.map((limit) => limit * SHARE_OF_LIMIT));
  return `bench-camera end ${seconds} >/dev/null 2>&1 || true`;
}
