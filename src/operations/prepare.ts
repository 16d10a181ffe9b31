import { resolve } from "node:path";
import type { RunRequest } from "../formats/request.js";
import { select, type Selection } from "../plan/select.js";
import { prepareSelection } from "../plan/prepare-selection.js";
import type { Host } from "../util/host.js";

/** Writes a benchmark's Harbor tasks as `<out>/<arm>/<task id>/`. */
export async function prepareBenchmark(
  host: Host,
  benchmark: string,
  request: RunRequest,
  out: string,
): Promise<Selection> {
  const selection = await select(host, benchmark, request);
  for (const { id, reason } of selection.skipped) host.log.warn(`Skipped ${id}: ${reason}`);
  await prepareSelection(host, selection, resolve(host.cwd, out));
  return selection;
}
