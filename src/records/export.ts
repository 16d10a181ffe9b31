/** Writes a run as the files that leave a runner. */
import { mkdirSync, readdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../util/errors.js";
import { sharePictures } from "./attachments.js";
import { runFolder } from "./layout.js";
import { shown, writeJson } from "../util/files.js";
import type { Host } from "../util/host.js";
import { shareablePlan } from "./redact/settings.js";
import { triesOf, withheldLines, type OpenedRun } from "./run.js";
import { writeOutcome, writeRecord } from "./store.js";

/** Returns the number of records written. With a plan, `out` can be opened as a run. */
export function exportRun(host: Host, run: OpenedRun, out: string): number {
  const folder = runFolder(resolve(host.cwd, out));
  const stats = statSync(folder.dir, { throwIfNoEntry: false });
  // Whatever else lay there would be taken for redacted, and uploaded with the records.
  if (stats && (!stats.isDirectory() || readdirSync(folder.dir).length > 0)) {
    throw new InputError(`--out ${shown(folder.dir)}: is not empty. Name a new or empty folder.`);
  }
  mkdirSync(folder.records, { recursive: true });
  if (run.plan) writeJson(folder.plan, shareablePlan(run.plan));
  if (run.judgements) writeJson(folder.judgements, run.judgements);
  run.outcomes.forEach((outcome, index) => {
    // Two copies of a run that went on apart may each have had a shard of this name.
    const isFirst = run.outcomes.findIndex(({ shard }) => shard === outcome.shard) === index;
    writeOutcome(isFirst ? folder.records : resolve(folder.records, String(index)), outcome);
  });
  let written = 0;
  for (const { id } of run.trials.flatMap(triesOf)) {
    const record = run.record(id);
    if (!record) continue;
    writeRecord(folder.records, record);
    sharePictures(run.pictures(id, record.detail), folder.dir);
    for (const reason of withheldLines(record)) host.log.warn(`${id}: withheld ${reason}`);
    written++;
  }
  return written;
}
