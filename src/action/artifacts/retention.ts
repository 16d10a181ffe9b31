import type { Preview } from "../../plan/preview.js";
import { PreflightError } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import type { Host } from "../../util/host.js";

const DAY_SECONDS = 86_400;

type Estimate = Pick<Preview, "estimatedSeconds" | "tasksWithDurations"> & { tasks: unknown[] };

/** The last job needs the plan and the first shard's records, so they must outlive the run. */
export function checkRetention({ env, log }: Host, estimate: Estimate): void {
  const kept = Number(env.GITHUB_RETENTION_DAYS);
  const days = estimate.estimatedSeconds / DAY_SECONDS;
  // Queues and a second wave can double an estimate.
  if (!(kept > 0) || days * 2 < kept) return;
  const isMeasured = estimate.tasksWithDurations === estimate.tasks.length;
  const message =
    `The run should take ${isMeasured ? "about" : "up to"} ${days.toFixed(1)} days, and this ` +
    `repository deletes artifacts, the plan and the records among them, after ` +
    `${plural(kept, "day")}. Raise the retention under Settings, Actions, General; or shorten ` +
    "the run with max-browsers.";
  if (isMeasured && days >= kept) throw new PreflightError(message);
  log.warn(message);
}
