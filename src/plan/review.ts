import { environmentOf } from "../environments/index.js";
import type { Host } from "../util/host.js";
import type { Preview } from "./preview.js";
import type { Selection } from "./select.js";

/** Lets the sandbox and the browser refuse a run, or warn of what may go wrong at its size. */
export function reviewRun(host: Host, selection: Selection, { trials }: Preview): void {
  const { arms, images, tasks } = selection;
  const { review, overheadSeconds } = environmentOf(selection);
  const longest = tasks.reduce((most, task) => Math.max(most, task.timeLimitSeconds), 0);
  const longestSeconds = longest + overheadSeconds(selection);
  for (const warning of review({ arms, images, trials, longestSeconds })) host.log.warn(warning);
}
