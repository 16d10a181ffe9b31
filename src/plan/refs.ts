/** The git refs that an arm builds from, and the commits that they stand for. */
import { join, relative } from "node:path";
import { bindToolset, type RunContext } from "../catalog/bind.js";
import { openCatalog } from "../catalog/catalog.js";
import type { RefArg } from "../contracts/plugin.js";
import { AGENT_REF, type Plan, type PlannedArm } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { commandOf } from "../harbor/driver/command.js";
import { SCRIPTED } from "../harbor/driver/own-agents.js";
import { createOnce } from "../util/cache.js";
import { InputError } from "../util/errors.js";
import { some } from "../util/format.js";
import { git, gitList, isCommitId, localRepository, resolveRef } from "../util/git.js";
import type { Host } from "../util/host.js";
import { ACTION_CHECKOUT, isInside } from "../util/paths.js";
import type { SelectedArm } from "./arms.js";
import { withToolsetArgs } from "./overrides.js";
import { releasePinner } from "./releases.js";
import type { Selection } from "./select.js";

type Where = Omit<RunContext, "host">;
type PinnedArm = SelectedArm & Pick<PlannedArm, "refs">;
export type Commit = Omit<PlannedArm["refs"][number], "arg">;

/** Those of the arm's toolset, and then of its agent. */
export async function refsOf(
  host: Host,
  where: Where,
  arm: SelectedArm,
): Promise<(RefArg & { ref: string })[]> {
  const { plugin, context } = await bindToolset({ host, ...where }, arm);
  const args = context.args as Record<string, unknown>;
  const { repository, ref } = commandOf(arm) ?? {};
  return [
    ...(plugin.refs?.(args) ?? []).map((one) => ({ ...one, ref: String(args[one.arg]) })),
    ...(repository && ref ? [{ arg: AGENT_REF, repository, ref }] : []),
  ];
}

/** The arm with one of its refs at `commit`, and read from the repository `from`. */
export function withRef(
  arm: SelectedArm,
  { arg, repository }: RefArg,
  commit: string,
  from = repository,
): SelectedArm {
  if (arg === AGENT_REF) {
    return { ...arm, agentKwargs: { ...arm.agentKwargs, repository: from, ref: commit } };
  }
  const holders = Object.keys(arm.toolsetArgs).filter((key) => arm.toolsetArgs[key] === repository);
  // A ref's repository is named as the ref is, and may be left to the toolset's default.
  const keys = holders.length > 0 ? holders : [arg.replace(/ref$/, "repository")];
  const moved = from === repository ? [] : keys.map((key) => [key, from] as const);
  return {
    ...arm,
    toolsetArgs: { ...arm.toolsetArgs, ...Object.fromEntries(moved), [arg]: commit },
  };
}

/** Each ref and release is looked up once, so that a push during planning cannot split the arms. */
export async function pinArms(host: Host, where: Where, arms: SelectedArm[]): Promise<PinnedArm[]> {
  const once = createOnce();
  const withReleases = releasePinner(host);
  const pinned: PinnedArm[] = [];
  for (let arm of arms) {
    const { file } = arm;
    const refs: PlannedArm["refs"] = [];
    for (const { arg, repository, ref } of await refsOf(host, where, arm)) {
      const commit = await once(`${repository} ${ref}`, async () => {
        const found = await resolveRef(host, repository, ref, `${file}: ${arg}`);
        await warnOfUncommitted(host, repository, ref, file);
        return found;
      });
      refs.push({ arg, repository, ref, commit });
      arm = withRef(arm, { arg, repository }, commit);
    }
    const { plugin } = await bindToolset({ host, ...where }, arm);
    pinned.push({ ...(await withReleases(arm, plugin)), refs });
  }
  return pinned;
}

/** Those of checkouts on this machine, which take no network to find. A run reports a bad ref. */
export async function localCommits(host: Host, selection: Selection): Promise<Commit[]> {
  const commits = new Map<string, Commit>();
  for (const arm of selection.arms) {
    for (const { repository, ref } of await refsOf(host, selection, arm)) {
      const key = `${repository} ${ref}`;
      if (commits.has(key) || !localRepository(host, repository)) continue;
      const commit = await resolveRef(host, repository, ref).catch(() => undefined);
      if (commit) commits.set(key, { repository, ref, commit });
    }
  }
  return [...commits.values()];
}

/** A run's arm with its toolset as it is today: its args read again, and its refs looked up again. */
export async function armOfToday(
  host: Host,
  plan: Plan,
  stored: PlannedArm,
  request: Pick<RunRequest, "toolsetRef" | "toolsetArgs">,
): Promise<PlannedArm> {
  // An arm that a run made up, as a gate does, has no file.
  const written = openCatalog(host).armIfAny(stored.name);
  const unpinned = Object.fromEntries(
    stored.refs.filter(({ arg }) => arg !== AGENT_REF).map(({ arg, ref }) => [arg, ref]),
  );
  const args =
    written?.toolset === stored.toolset
      ? written.toolset_args
      : { ...stored.toolsetArgs, ...unpinned };
  const [toolsetArgs = {}] = withToolsetArgs([args], request.toolsetArgs);
  // A replay has no use for the agent, so nothing of it is looked up.
  let arm: SelectedArm = { ...stored, agent: SCRIPTED, toolsetArgs, file: `Arm ${stored.name}` };
  if (request.toolsetRef) {
    const server = (await refsOf(host, plan, arm)).find((ref) => ref.server);
    if (!server) {
      throw new InputError(`--toolset-ref: ${arm.name} builds no MCP server from git. Remove it.`);
    }
    arm = withRef(arm, server, request.toolsetRef);
  }
  const [pinned] = (await pinArms(host, plan, [arm])) as [PinnedArm];
  return { ...stored, refs: pinned.refs, toolsetArgs: pinned.toolsetArgs };
}

/** A source is built from a commit, which surprises someone who has just edited its files. */
export async function warnOfUncommitted(
  host: Host,
  repository: string,
  ref: string,
  source: string,
): Promise<void> {
  const dir = localRepository(host, repository);
  // To give a commit id, as the gate does, is to ask for that commit and nothing else.
  if (!dir || isCommitId(ref)) return;
  if ((await git(host, ["rev-parse", "--is-inside-work-tree"], dir)) !== "true") return;
  const status = ["--no-optional-locks", "status", "--porcelain", "-z", "--no-renames"];
  const ours = ["runs", "jobs"]
    .map((name) => join(host.cwd, name))
    .filter((path) => isInside(dir, path))
    .map((path) => relative(dir, path));
  const ignored = [...ours, ACTION_CHECKOUT].map((path) => `:!${path}`);
  const listed = await gitList(host, [...status, "--", ":/", ...ignored], dir);
  const files = listed.map((line) => line.slice(3));
  if (files.length === 0) return;
  host.log.warn(
    `${source}: "${repository}" is built as committed at "${ref}", without your uncommitted ` +
      `changes (${some(files, 3)}). Commit them to have them tested.`,
  );
}
