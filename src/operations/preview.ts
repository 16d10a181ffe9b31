/** A look at what a run would be. */
import { durationsFor } from "../plan/durations.js";
import type { RunOptions } from "../plan/options.js";
import { previewPlan, type Preview } from "../plan/preview.js";
import { reviewRun } from "../plan/review.js";
import { select, type Selection } from "../plan/select.js";
import type { Host } from "../util/host.js";

/** Needs no credential, and stores nothing. */
export async function previewBenchmark(
  host: Host,
  benchmark: string,
  options: RunOptions,
): Promise<{ selection: Selection; preview: Preview }> {
  const selection = await select(host, benchmark, options);
  const preview = previewPlan(selection, durationsFor(host, selection, options.durations));
  reviewRun(host, selection, preview);
  return { selection, preview };
}
