import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../util/errors.js";
import { configureTasks } from "../plan/configure.js";
import type { Block, Plan } from "../formats/plan.js";
import type { Selection } from "../plan/select.js";
import { shown } from "../util/files.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import type { TaskBuilder } from "./builder.js";
import { createPreparer, type Preparer } from "./preparer.js";
import { writeTask } from "./write.js";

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
  for (const [arm, tasks] of Object.entries(await configureTasks(host, selection, preparer))) {
    for (const [task, settings] of Object.entries(tasks)) {
      drafts.set(join(out, arm, task), await preparer.draft(arm, task, settings));
    }
  }
  for (const [dir, draft] of drafts) writeTask(draft, dir, selection.images.base);
}

function refuseToReplaceOtherFiles(dir: string): void {
  if (!existsSync(dir) || existsSync(join(dir, "environment/kernel-config.json"))) return;
  if (readdirSync(dir).length === 0) return;
  throw new InputError(
    `--out: ${shown(dir)} is not a prepared task, and would be replaced. Choose another folder.`,
  );
}

export interface PreparedTask {
  dir: string;
  draft: TaskBuilder;
}

/** Prepared tasks by `<arm>/<task id>`, which is also their path below the tasks folder. */
export type PreparedTasks = Map<string, PreparedTask>;

/** Writes the tasks that `blocks` need, exactly as planned. */
export async function prepareBlocks(
  preparer: Preparer,
  plan: Plan,
  blocks: Block[],
  out: string,
): Promise<PreparedTasks> {
  const prepared: PreparedTasks = new Map();
  for (const { task, arms = plan.arms.map(({ name }) => name) } of blocks) {
    for (const arm of arms) {
      const settings = plan.settings[arm]?.[task];
      if (!settings) throw new InputError(`The plan has no settings for "${task}" under ${arm}.`);
      if (prepared.has(`${arm}/${task}`)) continue;
      const draft = await preparer.draft(arm, task, settings);
      if (settings.instructionHash && settings.instructionHash !== hashOf(draft.instruction)) {
        throw new InputError(
          `The instruction of "${task}" under ${arm} has changed since run ${plan.runId} was ` +
            "planned, so its trials would not be comparable. Undo the change, or start a new run.",
        );
      }
      const dir = join(out, arm, task);
      writeTask(draft, dir, plan.images.base);
      prepared.set(`${arm}/${task}`, { dir, draft });
    }
  }
  return prepared;
}
