/** Says which commit of each repository is to run, so that no branch is tested in silence. */
import { bindToolset } from "../catalog/bind.js";
import type { PlannedArm } from "../formats/plan.js";
import { commandOf } from "../harbor/driver/command.js";
import { localRepository, resolveRef } from "../util/git.js";
import type { Host } from "../util/host.js";
import type { Selection } from "./select.js";

export type Commit = Omit<PlannedArm["refs"][number], "arg">;

/** Those of checkouts on this machine, which take no network to find. A run reports a bad ref. */
export async function localCommits(host: Host, selection: Selection): Promise<Commit[]> {
  const wanted = new Map<string, Omit<Commit, "commit">>();
  const want = (repository?: string, ref?: string): void => {
    if (!repository || !ref || !localRepository(host, repository)) return;
    wanted.set(`${repository} ${ref}`, { repository, ref });
  };
  for (const arm of selection.arms) {
    const { plugin, context } = await bindToolset({ host, ...selection }, arm);
    for (const { arg, repository } of plugin.refs?.(context.args) ?? []) {
      want(repository, String((context.args as Record<string, unknown>)[arg]));
    }
    const agent = commandOf(arm);
    want(agent?.repository, agent?.ref);
  }
  const commits: Commit[] = [];
  for (const { repository, ref } of wanted.values()) {
    const commit = await resolveRef(host, repository, ref).catch(() => undefined);
    if (commit) commits.push({ repository, ref, commit });
  }
  return commits;
}

export function describeCommits(commits: Commit[]): string[] {
  const lines = commits.map(({ repository, ref, commit }) => {
    const named = ref === commit ? "" : ` (${ref === "HEAD" ? "checked out" : ref})`;
    return `Commit     ${commit.slice(0, 12)}${named} of "${repository}"`;
  });
  return [...new Set(lines)];
}
