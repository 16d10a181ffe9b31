/** The project's repository, and the sources of an arm that lie in it. */
import { basename, relative, resolve } from "node:path";
import { hostAt } from "../../catalog/at-commit.js";
import type { RefArg } from "../../contracts/plugin.js";
import { AGENT_REF } from "../../formats/plan.js";
import { commandOf } from "../../harbor/driver/command.js";
import { pathInProject } from "../../sources/commit.js";
import type { Source } from "../../sources/source.js";
import { InputError } from "../../util/errors.js";
import { localRepository, projectNames, repositoryRoot } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import type { SelectedArm } from "../arms.js";
import { refsOf } from "../refs.js";
import type { Selection } from "../select.js";

/** What all versions share: the repository, and base's selection with its one arm. */
export interface Project {
  host: Host;
  selection: Selection;
  /** The top of its repository, and of the copy that the catalog is read from. */
  repository: string;
  tasksFrom: string;
  /** The working folder, from the top. */
  prefix: string;
}

export async function projectOf(host: Host, selection: Selection): Promise<Project> {
  const repository = repositoryRoot(host.cwd);
  if (!repository) {
    throw new InputError(
      `${host.cwd} is in no git repository, so it has no versions. Run "git init", and commit it.`,
    );
  }
  const tasksFrom = repositoryRoot((await hostAt(host, selection.benchmark.commit)).cwd)!;
  return { host, selection, repository, tasksFrom, prefix: relative(repository, host.cwd) };
}

export function isProject(host: Host, repository: string): boolean {
  return localRepository(host, repository) === localRepository(host, ".");
}

export interface OwnSource {
  part: "agent" | "server" | "site";
  /** From the repository's top. */
  folder: string;
  paths?: string[];
}

/** The agent and the server that an arm builds from the project. */
export async function sourcesOf(project: Project, arm: SelectedArm): Promise<OwnSource[]> {
  const { host, selection } = project;
  const refs = (await refsOf(host, selection, arm)).filter(({ repository }) =>
    isProject(host, repository),
  );
  const tables = { agent: commandOf(arm) ?? {}, server: arm.toolsetArgs };
  return (["agent", "server"] as const).flatMap((part) => {
    const { folder: given, paths } = tables[part] as Source;
    const isWhole = refs.some(({ arg }) => (arg === AGENT_REF) === (part === "agent"));
    const path = typeof given === "string" ? resolve(host.cwd, given) : undefined;
    const folder = isWhole ? "" : path && pathInProject(project, path);
    return folder === undefined ? [] : { part, folder, paths };
  });
}

/** Whether a commit's file lies in `folder`. A submodule that is not at hand ends in a slash. */
export function touches(folder: string, path: string): boolean {
  const isHolder = path.endsWith("/") && folder.startsWith(path);
  return folder === "" || path.startsWith(`${folder}/`) || isHolder;
}

export function holdsFolder(files: Map<string, string>, folder: string): boolean {
  return [...files.keys()].some((path) => touches(folder, path));
}

export function isElsewhere(host: Host, { repository }: RefArg): boolean {
  return localRepository(host, repository) !== undefined && !isProject(host, repository);
}

/** The refs whose repository is the project's: by its path, or by a URL with its name or `home`. */
export async function refsOfProject(host: Host, refs: RefArg[], home?: string): Promise<RefArg[]> {
  const names = [home, ...(repositoryRoot(host.cwd) ? await projectNames(host) : [])];
  return refs.filter(
    (ref) =>
      isProject(host, ref.repository) ||
      (!isElsewhere(host, ref) && names.includes(basename(ref.repository, ".git"))),
  );
}

/** The other names by which these refs know the project's repository. */
export function aliasesIn(host: Host, refs: RefArg[]): string[] {
  return refs.map(({ repository }) => repository).filter((name) => !isProject(host, name));
}
