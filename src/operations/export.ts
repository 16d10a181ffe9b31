import { resolve } from "node:path";
import { exportRun } from "../records/export.js";
import type { Host } from "../util/host.js";
import { carryHistory, historyOf } from "../results/history.js";
import { openRun } from "../results/open.js";
import { runFolderOf } from "../records/find.js";

export interface ExportRequest {
  run?: string;
  /** `NAME=JOB_DIR`, in place of a run. */
  arm?: string[];
  out: string;
}

/** `whole` is false when a file of the run could not be read. Each has been named in a warning. */
export async function exportRecords(
  host: Host,
  { run: name, arm, out }: ExportRequest,
): Promise<{ written: number; whole: boolean }> {
  const run = await openRun(host, name, arm, { showsText: true });
  const written = exportRun(host, run, out);
  if (name && run.plan) {
    carryHistory(historyOf(host, runFolderOf(host, name)), run.plan, resolve(host.cwd, out));
  }
  for (const { source, reason } of run.problems) host.log.warn(`${source}: ${reason}`);
  return { written, whole: run.problems.length === 0 };
}
