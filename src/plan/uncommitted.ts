/** A toolset is built from a commit, which surprises someone who has just edited its files. */
import { join, relative } from "node:path";
import { git, isCommitId, localRepository } from "../util/git.js";
import type { Host } from "../util/host.js";
import { ACTION_CHECKOUT, isInside } from "../util/paths.js";

const NAMED = 3;

/** To give a commit id, as the gate does, is to ask for that commit and nothing else. */
export async function warnOfUncommitted(
  host: Host,
  repository: string,
  ref: string,
  source: string,
): Promise<void> {
  const dir = localRepository(host, repository);
  if (!dir || isCommitId(ref)) return;
  if ((await git(host, ["rev-parse", "--is-inside-work-tree"], dir)) !== "true") return;
  const status = ["--no-optional-locks", "status", "--porcelain", "-z", "--no-renames"];
  const ours = ["runs", "jobs"]
    .map((name) => join(host.cwd, name))
    .filter((path) => isInside(dir, path));
  const ignored = [...ours.map((path) => relative(dir, path)), ACTION_CHECKOUT];
  const listed = await git(
    host,
    [...status, "--", ":/", ...ignored.map((path) => `:!${path}`)],
    dir,
  );
  const files = listed
    .split("\0")
    .filter(Boolean)
    .map((line) => line.slice(3));
  if (files.length === 0) return;
  const more = files.length > NAMED ? ` and ${files.length - NAMED} more` : "";
  host.log.warn(
    `${source}: "${repository}" is built as committed at "${ref}", without your uncommitted ` +
      `changes (${files.slice(0, NAMED).join(", ")}${more}). Commit them to have them tested.`,
  );
}
