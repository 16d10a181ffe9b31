/** A version: an arm with its own sources, prompt and `[tools]` as one commit of the project has them. */
import { relative, resolve } from "node:path";
import { filesAtCommit, hostAt } from "../../catalog/at-commit.js";
import { bind, bindSuite, bindToolset, listTasks } from "../../catalog/bind.js";
import { openCatalog } from "../../catalog/catalog.js";
import type { ArmVersion } from "../../formats/plan.js";
import { ownAgent } from "../../harbor/driver/own-agents.js";
import { filesAt, pathInProject } from "../../sources/commit.js";
import { isInside } from "../../util/paths.js";
import { InputError } from "../../util/errors.js";
import { checkout } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import { credentialsOf } from "../credentials.js";
import { select, type SelectedArm, type Selection } from "../select.js";
import { keysFromBase, withVersion } from "./arm-file.js";
import { isProject, projectOf, refsOf, sourcesOf, withRef, type Project } from "./project.js";

export interface Version {
  arm: SelectedArm & { version: ArmVersion };
  /** The keys that its arm's file changes in vain, as they come from base. */
  fromBase: string[];
}

/** A version that needs something which only base may give. That is no fault in it. */
export class NeedsBaseError extends InputError {}

/**
 * The selection's one arm at `commit`, which for the working tree is that of `snapshot()`. The
 * selection is base's: it gives the tasks, the plugins, the keys and the endpoints. The commit's
 * files are only read. `aliases` are other names of the project's repository.
 */
export async function versionOf(
  host: Host,
  selection: Selection,
  commit: string,
  aliases: string[] = [],
): Promise<Version> {
  const project = await projectOf(host, selection);
  const top = await checkout(host, project.repository, commit);
  const quiet = { ...host, log: { info() {}, warn() {} } };
  const there = await filesAtCommit(quiet, commit);
  const [base] = selection.arms as [SelectedArm];
  const catalog = openCatalog(there);
  const name = base.origin.arm;
  const own = catalog.names("arm").includes(name) ? catalog.arm(name) : undefined;

  let fromBase: string[] = [];
  const { arms } = await select(
    await hostAt(quiet, selection.benchmark.commit),
    selection.benchmark.name,
    { ...selection.request, arms: [name], vary: {} },
    ([written]) => {
      if (!own) return written!;
      const used = withVersion(written!, own);
      fromBase = keysFromBase(used, own);
      return used;
    },
  );
  let arm = { ...arms[0]!, file: base.file };
  await requireNoMoreThanBase(host, selection, arm, project);
  for (const ref of await refsOf(host, selection, arm)) {
    if (aliases.includes(ref.repository)) arm = withRef(arm, ref, ".", commit);
    else if (isProject(host, ref.repository)) arm = withRef(arm, ref, ref.repository, commit);
  }

  const sites = await sitesAt(host, selection, { project, top, there });
  const folders = [...(await sourcesOf(host, selection, arm)), ...Object.values(sites)];
  await requireFolders(host, selection, commit, folders);
  return { arm: { ...arm, version: { commit, sites } }, fromBase };
}

/** A version gets no key, address or file of this machine that base does not give its arm. */
async function requireNoMoreThanBase(
  host: Host,
  selection: Selection,
  arm: SelectedArm,
  { repository }: Project,
): Promise<void> {
  const reach = async (one: SelectedArm): Promise<string[]> => {
    const { plugin, context } = await bindToolset({ host, ...selection }, one);
    const keys = await credentialsOf(host, { ...selection, arms: [one] });
    const refs = await refsOf(host, selection, one);
    const local = refs
      .map((ref) => ref.repository)
      .filter((name) => !/^(https?|ssh):\/\/|^git@/.test(name) && !isProject(host, name));
    const outside = [one.agentKwargs.folder, one.toolsetArgs.folder]
      .filter((folder) => typeof folder === "string")
      .filter((folder) => !isInside(repository, resolve(host.cwd, folder)));
    return [
      ...keys.map(({ name }) => `the key ${name}`),
      ...(plugin.urls?.(context.args) ?? []).map((url) => `the address ${url}`),
      ...[...local, ...outside].map((path) => `the folder ${path}`),
      ...(!ownAgent(one.agent) && one.agent.includes(":") ? [`the class ${one.agent}`] : []),
    ];
  };
  const had = await reach(selection.arms[0]!);
  const more = new Set((await reach(arm)).filter((one) => !had.includes(one)));
  if (more.size === 0) return;
  throw new NeedsBaseError(
    `${arm.file}: asks for ${[...more].join(", ")}, which only base can give. Merge that first.`,
  );
}

/** Each served site that lies in the project, as the commit's task files name it. */
async function sitesAt(
  host: Host,
  selection: Selection,
  { project, top, there }: { project: Project; top: string; there: Host },
): Promise<ArmVersion["sites"]> {
  if (!selection.tasks.some(({ serve }) => serve)) return {};
  const { benchmark } = selection;
  const suite = await bindSuite({ host, ...selection }, benchmark);
  const given = { args: benchmark.suiteArgs, source: benchmark.name, key: "suite_args" };
  // The tasks are base's. Where the commit's cannot be read, so is the way to serve them.
  const listed = await listTasks(bind(suite, { ...selection, host: there }, given)).catch(() => []);
  const sites: ArmVersion["sites"] = {};
  for (const { id, serve } of selection.tasks) {
    const folder = serve && pathInProject(project, serve.folder);
    if (!serve || folder === undefined) continue;
    const own = listed.find((task) => task.id === id)?.serve;
    sites[id] =
      own && isInside(top, own.folder)
        ? { folder: relative(top, own.folder), command: own.command }
        : { folder, command: serve.command };
  }
  return sites;
}

/** A folder that git does not hold is read from the working tree, and only if base names it. */
async function requireFolders(
  host: Host,
  selection: Selection,
  commit: string,
  used: { folder: string }[],
): Promise<void> {
  const project = await projectOf(host, selection);
  const { repository } = project;
  const pathsAt = async (at: string): Promise<string[]> => [
    ...(await filesAt(host, { repository, commit: at })).keys(),
  ];
  const [own, base] = [await pathsAt(commit), await pathsAt(selection.benchmark.commit ?? "HEAD")];
  const named = [
    ...(await sourcesOf(host, selection, selection.arms[0]!)).map(({ folder }) => folder),
    ...selection.tasks.map(({ serve }) => serve && pathInProject(project, serve.folder)),
  ];
  for (const folder of new Set(used.map((one) => one.folder))) {
    if (holdsFolder(own, folder) || (named.includes(folder) && !holdsFolder(base, folder)))
      continue;
    throw new InputError(
      `The commit ${commit.slice(0, 7)} has no folder "${folder}", which its trials need. Commit it, or name another.`,
    );
  }
}

/** `paths` are a commit's files, where a submodule that is not at hand ends in a slash. */
export function holdsFolder(paths: string[], folder: string): boolean {
  return paths.some((path) => touches(folder, path));
}

export function touches(folder: string, path: string): boolean {
  return folder === "" || path.startsWith(`${folder}/`) || isUnder(path, folder);
}

function isUnder(submodule: string, folder: string): boolean {
  return submodule.endsWith("/") && folder.startsWith(submodule);
}
