/** Which of a folder's files make up a served site. */
import { lstatSync } from "node:fs";
import { posix } from "node:path";
import { unescape } from "node:querystring";
import type { TaskDraft } from "../../contracts/draft.js";
import type { PluginContext } from "../../contracts/plugin.js";
import { snapshotVersion } from "../../sources/commit.js";
import type { Snapshot } from "../../sources/snapshot.js";
import { InputError } from "../../util/errors.js";
import { shown } from "../../util/files.js";
import type { TomlTask } from "../file/task.js";

/** The site is copied for every trial. */
const MAX_MEGABYTES = 200;

/** None, for a task that serves nothing. `withheld` are paths to leave out. */
export async function siteFiles(
  task: TomlTask,
  context: PluginContext<unknown>,
  { withheld = [], version }: Partial<Pick<TaskDraft, "withheld" | "version">> = {},
): Promise<Snapshot> {
  if (!task.serve) return {};
  const { folder, command } = task.serve;
  const field = `${shown(task.file)}: task "${task.id}": serve`;
  // What was built in the working tree belongs to neither of two sites that differ.
  const keepIgnored = !version?.serve;
  const files = await context.once(
    `site ${task.file} ${folder} ${version?.commit} ${keepIgnored}`,
    async () => {
      const without = [task.file, ...withheld];
      const found = await snapshotVersion(context, version, {
        folder,
        field,
        without,
        keepIgnored,
      });
      const bytes = Object.values(found).reduce((sum, { copy }) => sum + lstatSync(copy).size, 0);
      if (bytes <= MAX_MEGABYTES * 1e6) return found;
      throw new InputError(
        `${field}: ${folder} holds over ${MAX_MEGABYTES} MB. Set folder to the site's own files.`,
      );
    },
  );
  if (!command && !hasPage(files, task.startUrl)) {
    throw new InputError(
      `${field}: ${folder} has no page for the start_url "${task.startUrl}". ` +
        "Add an index.html, or set start_url to one of its files.",
    );
  }
  return files;
}

/**
 * An agent or a server that is built from the whole repository would bring a copy of the site, in
 * which the agent could read an answer. A site with a command may share code that they need.
 */
export function withholdSite(draft: TaskDraft, { serve }: TomlTask): void {
  if (serve && !serve.command) draft.withheld = [...draft.withheld, serve.folder];
}

function hasPage(files: Snapshot, startUrl: string): boolean {
  const path = unescape(new URL(`http://site${startUrl}`).pathname).slice(1);
  return [path, `${path}.html`, posix.join(path, "index.html")].some((name) => name in files);
}
