/** The history branch and the tracking issue, as steps of a run's conclusion. */
import type { Extras } from "../../options/table.js";
import type { ConcludeHooks } from "../../results/conclude.js";
import { acceptRun } from "../../results/history.js";
import type { Action } from "../context.js";
import { withHistoryBranch } from "./history.js";
import type { TrackingIssue } from "./issue.js";

export function alarmHooks(
  action: Action,
  { benchmark, runId }: { benchmark: string; runId: string },
  { historyBranch: branch, trackingIssue, notify = [] }: Extras,
): Required<Pick<ConcludeHooks, "history" | "track">> {
  let issue: TrackingIssue | undefined;
  return {
    async history(record, note) {
      if (!branch) return;
      if (trackingIssue)
        issue = new (await import("./issue.js")).TrackingIssue(action, benchmark, notify);
      // The entry is kept even if the issue cannot be read. `track` then reports that.
      const accepted = await issue?.acceptedRun().catch(() => null);
      const acceptAndRecord = (dir: string, url: string): void => {
        if (accepted) acceptRun(dir, benchmark, accepted);
        record(dir, url);
      };
      await withHistoryBranch(action, { branch, runId, record: acceptAndRecord, note });
    },
    async track(trend) {
      const url = await issue?.update(trend);
      return url ? [{ title: "Tracking issue", url }] : [];
    },
  };
}
