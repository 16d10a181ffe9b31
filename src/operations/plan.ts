/** A look at what a run would be. */
import { durationsFor } from "../plan/durations.js";
import type { RunRequest } from "../formats/request.js";
import { previewPlan, type Preview } from "../plan/preview.js";
import { reviewRun } from "../plan/review.js";
import { select, type Selection } from "../plan/select.js";
import type { Host } from "../util/host.js";

/** Needs no credential, and stores nothing. */
export async function previewBenchmark(
  host: Host,
  benchmark: string,
  request: RunRequest,
): Promise<{ selection: Selection; preview: Preview }> {
  const selection = await select(host, benchmark, request);
  const preview = previewPlan(selection, durationsFor(host, selection, request.durations));
  reviewRun(host, selection, preview);
  return { selection, preview };
}
