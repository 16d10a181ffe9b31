/** A version: an arm with its own sources, prompt and `[tools]` as one commit of the project has them. */
import { relative, resolve } from "node:path";
import { filesAtCommit, hostAt } from "../../catalog/at-commit.js";
import { bind, bindSuite, bindToolset, listTasks } from "../../catalog/bind.js";
import { openCatalog } from "../../catalog/catalog.js";
import type { ArmVersion } from "../../formats/plan.js";
import { ownAgent } from "../../harbor/driver/own-agents.js";
import { filesAt, pathInProject } from "../../sources/commit.js";
import { InputError } from "../../util/errors.js";
import { checkout } from "../../util/git.js";
import { silent, type Host } from "../../util/host.js";
import { isInside } from "../../util/paths.js";
import { selectArms, type SelectedArm } from "../arms.js";
import { credentialsOf } from "../credentials.js";
import { refsOf, withRef } from "../refs.js";
import type { Selection } from "../select.js";
import { keysFromBase, withVersion } from "./arm-file.js";
import { holdsFolder, isProject, projectOf, sourcesOf, type Project } from "./project.js";

export interface Version {
  arm: SelectedArm & { version: ArmVersion };
  /** The keys that its arm's file changes in vain, as they come from base. */
  fromBase: string[];
}

/** A version that needs something which only base may give. That is no fault in it. */
export class NeedsBaseError extends InputError {}

/**
 * The selection's one arm at `commit`, which for the working tree is that of `commitWorkingTree`. The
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
  const there = await filesAtCommit(silent(host), commit);
  const atBase = await hostAt(silent(host), selection.benchmark.commit);
  const [{ origin, file }] = selection.arms as [SelectedArm];
  const written = { ...openCatalog(atBase).arm(origin.arm), origin };
  const own = openCatalog(there).armIfAny(origin.arm);
  const used = own ? withVersion(written, own) : written;

  const { environment, browser, date, request } = selection;
  const context = { host: atBase, environment, browser, date };
  let arm = { ...(await selectArms(context, [used], request, request))[0]!, file };
  await requireNoMoreThanBase(project, arm);
  for (const ref of await refsOf(host, selection, arm)) {
    if (aliases.includes(ref.repository)) arm = withRef(arm, ref, commit, ".");
    else if (isProject(host, ref.repository)) arm = withRef(arm, ref, commit);
  }

  const sites = await sitesAt(project, commit, there);
  const sources = [...(await sourcesOf(project, arm)), ...Object.values(sites)];
  await requireFolders(project, commit, sources);
  const fromBase = own ? keysFromBase(used, own) : [];
  return { arm: { ...arm, version: { commit, sites } }, fromBase };
}

/** A version gets no key, address or file of this machine that base does not give its arm. */
async function requireNoMoreThanBase(project: Project, arm: SelectedArm): Promise<void> {
  const { host, selection, repository } = project;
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
  project: Project,
  commit: string,
  there: Host,
): Promise<ArmVersion["sites"]> {
  const { host, selection, repository } = project;
  if (!selection.tasks.some(({ serve }) => serve)) return {};
  const { benchmark } = selection;
  const top = await checkout(host, repository, commit);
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
  project: Project,
  commit: string,
  used: { folder: string }[],
): Promise<void> {
  const { host, selection, repository } = project;
  const own = await filesAt(host, { repository, commit });
  const base = await filesAt(host, { repository, commit: selection.benchmark.commit ?? "HEAD" });
  const named = [
    ...(await sourcesOf(project, selection.arms[0]!)).map(({ folder }) => folder),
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
