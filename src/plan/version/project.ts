/** The project's repository, and the sources of an arm that lie in it. */
import { relative, resolve } from "node:path";
import { hostAt } from "../../catalog/at-commit.js";
import { bindToolset } from "../../catalog/bind.js";
import type { RefArg } from "../../contracts/plugin.js";
import { AGENT_REF } from "../../formats/plan.js";
import { commandOf } from "../../harbor/driver/command.js";
import { pathInProject } from "../../sources/commit.js";
import type { Source } from "../../sources/source.js";
import { InputError } from "../../util/errors.js";
import { localRepository, repositoryRoot } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import type { SelectedArm, Selection } from "../select.js";

export interface Project {
  /** The top of its repository, and of the copy that the catalog is read from. */
  repository: string;
  tasksFrom: string;
  /** The working folder, from the top. */
  prefix: string;
}

export async function projectOf(host: Host, { benchmark }: Selection): Promise<Project> {
  const repository = repositoryRoot(host.cwd);
  if (!repository) {
    throw new InputError(
      `${host.cwd} is in no git repository, so it has no versions. Run "git init", and commit it.`,
    );
  }
  const { cwd } = await hostAt(host, benchmark.commit);
  return { repository, tasksFrom: repositoryRoot(cwd)!, prefix: relative(repository, host.cwd) };
}

/** The git refs of an arm's toolset and of its agent. */
export async function refsOf(
  host: Host,
  selection: Selection,
  arm: SelectedArm,
): Promise<RefArg[]> {
  const { plugin, context } = await bindToolset({ host, ...selection }, arm);
  const repository = commandOf(arm)?.repository;
  return [
    ...(plugin.refs?.(context.args) ?? []),
    ...(repository ? [{ arg: AGENT_REF, repository }] : []),
  ];
}

export function isProject(host: Host, repository: string): boolean {
  return localRepository(host, repository) === localRepository(host, ".");
}

/** The arm with one of its refs at `commit`, and read from the repository `from`. */
export function withRef(arm: SelectedArm, ref: RefArg, from: string, commit: string): SelectedArm {
  if (ref.arg === AGENT_REF) {
    return { ...arm, agentKwargs: { ...arm.agentKwargs, repository: from, ref: commit } };
  }
  // A ref's repository is named as the ref is, and may be left to the toolset's default.
  const named = ref.arg.replace(/ref$/, "repository");
  const holders = Object.keys(arm.toolsetArgs).filter(
    (key) => arm.toolsetArgs[key] === ref.repository,
  );
  const keys = holders.length > 0 ? holders : [named];
  const moved = from === ref.repository ? [] : keys.map((key) => [key, from] as const);
  const toolsetArgs = { ...arm.toolsetArgs, ...Object.fromEntries(moved), [ref.arg]: commit };
  return { ...arm, toolsetArgs };
}

export interface OwnSource {
  part: "agent" | "server" | "site";
  /** From the repository's top. */
  folder: string;
  paths?: string[];
}

/** The agent and the server that an arm builds from the project. */
export async function sourcesOf(
  host: Host,
  selection: Selection,
  arm: SelectedArm,
): Promise<OwnSource[]> {
  const project = await projectOf(host, selection);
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
