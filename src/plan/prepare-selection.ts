import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { TaskBuilder } from "../prepare/builder.js";
import { createPreparer } from "../prepare/preparer.js";
import { writeTask } from "../prepare/write.js";
import { isPreparedTask } from "../sources/private-files.js";
import { InputError } from "../util/errors.js";
import { shown } from "../util/files.js";
import type { Host } from "../util/host.js";
import { configureTasks } from "./configure.js";
import type { Selection } from "./select.js";

/** Writes `out/<arm>/<task id>/`, with git refs as given. */
export async function prepareSelection(
  host: Host,
  selection: Selection,
  out: string,
): Promise<void> {
  for (const arm of selection.arms) {
    for (const task of selection.tasks) refuseToReplaceOtherFiles(join(out, arm.name, task.id));
  }
  const preparer = await createPreparer(host, selection);
  const drafts = new Map<string, TaskBuilder>();
  const configured = await configureTasks(host, selection, preparer);
  for (const [arm, tasks] of Object.entries(configured.settings)) {
    for (const [task, settings] of Object.entries(tasks)) {
      drafts.set(join(out, arm, task), await preparer.draft(arm, task, settings));
    }
  }
  for (const [dir, draft] of drafts) writeTask(draft, dir, selection.images.base);
}

function refuseToReplaceOtherFiles(dir: string): void {
  if (!existsSync(dir) || isPreparedTask(dir) || readdirSync(dir).length === 0) return;
  throw new InputError(
    `--out: ${shown(dir)} is not a prepared task, and would be replaced. Choose another folder.`,
  );
}
