/** Which of a folder's files make up a served site. */
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { unescape } from "node:querystring";
import type { PluginContext } from "../../contracts/plugin.js";
import { InputError } from "../../util/errors.js";
import { readText } from "../../util/files.js";
import type { TomlTask } from "../file/load.js";

/** The site is copied once per task and arm, and again for every trial. */
const MAX_MEGABYTES = 200;

/** Secrets, history, and packages that were built for this machine. */
const NEVER = /^(\.env.*|.*\.env|\.git|\.npmrc|\.netrc|\.ssh|\.aws|node_modules)$/i;

/** By path in the site, the real path of each file and empty folder. */
type Files = Map<string, string>;
type Fault = (text: string) => Error;

/** None, for a task that serves nothing. */
export async function siteFiles(task: TomlTask, context: PluginContext<unknown>): Promise<Files> {
  if (!task.serve) return new Map();
  const { folder, command } = task.serve;
  const fault: Fault = (text) => new InputError(`${task.file}: task "${task.id}": serve: ${text}`);
  const files = await context.once(`site ${task.file} ${folder}`, async () => {
    // The output of runs holds credentials, and every task's checks.
    const without = [task.file, join(context.cwd, "jobs"), join(context.cwd, "runs")];
    return filesIn(
      folder,
      without.filter(existsSync).map((path) => realpathSync(path)),
      fault,
    );
  });
  if (!command && !hasPage(files, task.startUrl)) {
    const fix = "Add an index.html, or set start_url to one of its files.";
    throw fault(`${folder} has no page for the start_url "${task.startUrl}". ${fix}`);
  }
  return files;
}

function hasPage(files: Files, startUrl: string): boolean {
  const path = unescape(new URL(`http://site${startUrl}`).pathname).slice(1);
  return [path, `${path}.html`, posix.join(path, "index.html")].some((name) => files.has(name));
}

function filesIn(folder: string, without: string[], fault: Fault): Files {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw fault(`there is no folder ${folder}. Give its path from the task file's folder.`);
  }
  const root = realpathSync(folder);
  const files = new Map<string, string>();
  let bytes = 0;

  const visit = (path: string, parents: string[]): void => {
    const source = join(root, path);
    if (path.split("/").some((name) => NEVER.test(name)) || !existsSync(source)) return;
    const real = realpathSync(source);
    const steps = relative(root, real).split(sep);
    if (steps[0] === "..") {
      throw fault(`${source} is a link that leads out of the folder. Put a copy in its place.`);
    }
    if (steps.some((name) => NEVER.test(name)) || parents.includes(real)) return;
    if (without.includes(real) || holdsChecks(real)) return;
    const stats = statSync(real);
    const names = stats.isDirectory() ? readdirSync(real).sort() : undefined;
    if (path && (stats.isFile() || names?.length === 0)) files.set(path, real);
    if ((bytes += stats.size) > MAX_MEGABYTES * 1e6) {
      throw fault(`${folder} holds over ${MAX_MEGABYTES} MB. Set folder to the site's own files.`);
    }
    for (const name of names ?? []) visit(path ? `${path}/${name}` : name, [...parents, real]);
  };
  visit("", []);
  return files;
}

/** A task file of any suite or an editor's copy of one, or a task that `bench prepare` wrote. */
function holdsChecks(path: string): boolean {
  if (existsSync(join(path, "environment/kernel-config.json"))) return true;
  const mayBeTasks = /\.toml\b[^/]*$/i.test(path) && statSync(path).isFile();
  return mayBeTasks && /\[\[\s*tasks\s*\]\]/.test(readText(path));
}
