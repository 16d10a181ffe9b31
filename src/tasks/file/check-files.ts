/** A task's `check_files`: a folder that reaches the sandbox only once the agent has ended. */
import type { TaskDraft } from "../../contracts/draft.js";
import type { PluginContext } from "../../contracts/plugin.js";
import { snapshotFolder } from "../../sources/snapshot.js";
import { isInside } from "../../util/paths.js";
import { InputError } from "../../util/errors.js";
import { shown } from "../../util/files.js";
import type { TomlTask } from "./task.js";

export async function addCheckFiles(
  draft: TaskDraft,
  { id, file, checkFiles: folder, serve }: TomlTask,
  context: PluginContext<unknown>,
): Promise<void> {
  if (folder === undefined) return;
  const field = `${shown(file)}: task "${id}": check_files`;
  if (serve && isInside(folder, serve.folder)) {
    throw new InputError(
      `${field}: holds the served site, which the agent must have. Give checks a folder of their own.`,
    );
  }
  const files = await context.once(`checks ${folder}`, () =>
    snapshotFolder(context, folder, field, { keepIgnored: true }),
  );
  for (const [path, source] of Object.entries(files)) draft.addTestFile(`checks/${path}`, source);
}
