import { wholeNumber } from "../../options/parse.js";
import type { Preview } from "../../plan/preview.js";
import { PreflightError } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import type { Host } from "../../util/host.js";

const DAY_SECONDS = 86_400;

type Estimate = Pick<Preview, "estimatedSeconds" | "tasksWithDurations"> & { tasks: unknown[] };

/** The input `retention-days`. Without it, an artifact is kept as long as the repository allows. */
export function retentionDays({ env }: Host): number | undefined {
  const text = env["INPUT_RETENTION-DAYS"]?.trim();
  return text ? wholeNumber(1, 400)(text, "input retention-days") : undefined;
}

/** The last job needs the plan and the first shard's records, so they must outlive the run. */
export function checkRetention(host: Host, estimate: Estimate): void {
  const allowed = Number(host.env.GITHUB_RETENTION_DAYS) || Infinity;
  const kept = Math.min(allowed, retentionDays(host) ?? Infinity);
  const days = estimate.estimatedSeconds / DAY_SECONDS;
  // Queues and a second wave can double an estimate.
  if (days * 2 < kept) return;
  const isMeasured = estimate.tasksWithDurations === estimate.tasks.length;
  const setting =
    kept < allowed ? "the input retention-days" : "the retention under Settings, Actions, General";
  const message =
    `The run should take ${isMeasured ? "about" : "up to"} ${days.toFixed(1)} days, and its ` +
    `artifacts, the plan and the records among them, are deleted after ${plural(kept, "day")}. ` +
    `Raise ${setting}; or shorten the run with max-browsers.`;
  if (isMeasured && days >= kept) throw new PreflightError(message);
  host.log.warn(message);
}
