import { join } from "node:path";
import { InputError } from "../util/errors.js";
import type { Block, Plan } from "../formats/plan.js";
import { hashOf } from "../util/hash.js";
import type { TaskBuilder } from "./builder.js";
import type { Preparer } from "./preparer.js";
import { sharedFiles } from "./shared-files.js";
import { writeTask } from "./write.js";

export interface PreparedTask {
  /** It holds only `environment/`, which images are built from, until `complete` is called. */
  dir: string;
  draft: TaskBuilder;
  /** Writes the rest, which a task does not need before its first trial. */
  complete(): void;
}

/** Prepared tasks by `<arm>/<task id>`, which is also their path below the tasks folder. */
export type PreparedTasks = Map<string, PreparedTask>;

/** Writes the tasks that `blocks` need into `out`, exactly as planned. Remove it when they have run. */
export async function prepareBlocks(
  preparer: Preparer,
  plan: Plan,
  blocks: Block[],
  out: string,
): Promise<PreparedTasks> {
  const prepared: PreparedTasks = new Map();
  const keep = sharedFiles(join(out, ".files"));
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
      const later: (() => void)[] = [];
      writeTask(draft, dir, plan.images.base, (target, file, path) => {
        const put = keep(file, path);
        if (path.startsWith("environment/")) put(target);
        else later.push(() => put(target));
      });
      const complete = (): void => {
        for (const put of later) put();
        later.length = 0;
      };
      prepared.set(`${arm}/${task}`, { dir, draft, complete });
    }
  }
  return prepared;
}
