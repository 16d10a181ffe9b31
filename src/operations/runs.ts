/** The runs on this machine, newest first. */
import { runFolders } from "../records/find.js";
import { runRow, type RunRow } from "../records/listing.js";
import { loadRun } from "../records/store.js";
import { messageOf } from "../util/errors.js";
import { successOutOf } from "../util/format.js";
import { columns } from "../util/text.js";
import type { Host } from "../util/host.js";

/** A run that cannot be opened is left out, with a warning. */
export function listRuns(host: Host): RunRow[] {
  return runFolders(host).flatMap((dir) => {
    try {
      return runRow(dir, loadRun(dir));
    } catch (error) {
      host.log.warn(messageOf(error));
      return [];
    }
  });
}

export function renderRuns(runs: RunRow[]): string {
  if (runs.length === 0) return 'This folder has no runs yet: try "bench run".';
  const rows = runs.map(({ id, benchmark, environment, trials, graded, arms }) => [
    id,
    benchmark,
    environment,
    `${graded}/${trials}`,
    arms
      .map(
        (arm) =>
          `${arm.name} ${arm.undecided ? successOutOf(arm) : `${arm.success}/${arm.graded}`}`,
      )
      .join(", "),
  ]);
  return columns([["Run", "Benchmark", "Environment", "Graded", "Successes"], ...rows]).join("\n");
}
