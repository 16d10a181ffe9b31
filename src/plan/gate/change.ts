/** What a gate compares: one arm at two commits of one of its toolset's repositories. */
import { basename } from "node:path";
import type { RefArg } from "../../contracts/plugin.js";
import { InputError } from "../../util/errors.js";
import { git, localRepository } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import { suggest } from "../../util/suggest.js";

export interface RefChoice {
  /** The ref's arg, when the user named it. */
  named?: string;
  /** The name of the repository that the change is in, without its owner. */
  home?: string;
}

/** The ref that differs between base and head. `file` is the arm's, and `setting` names the choice. */
export function chooseRef(
  host: Host,
  refs: RefArg[],
  choice: RefChoice,
  { file, setting }: { file: string; setting: string },
): RefArg {
  if (refs.length === 0) {
    throw new InputError(
      `${file}: its toolset builds nothing from git, so it has no base and head. ` +
        `Give [toolset_args] a repository and a ref, or gate another arm.`,
    );
  }
  const args = refs.map((ref) => ref.arg);
  const { named, home } = choice;
  if (named !== undefined) {
    const ref = refs.find(({ arg }) => arg === named);
    if (ref) return ref;
    throw new InputError(`${setting}: ${file} has no ref "${named}". ${suggest(named, args)}`);
  }
  const isHome = ({ repository }: RefArg): boolean =>
    localRepository(host, repository) === localRepository(host, ".") ||
    basename(repository, ".git") === home;
  const [ref, ...others] = refs.length === 1 ? refs : refs.filter(isHome);
  if (ref && others.length === 0) return ref;
  throw new InputError(
    `${setting}: is missing, and ${file} has several refs. Name the one to vary: ${args.join(" or ")}.`,
  );
}

/** The two parents of a pull request's merge commit. */
export async function parentsOfMerge(
  host: Host,
  merge: string,
): Promise<{ base: string; branch: string }> {
  const listed = await git(host, ["rev-list", "--parents", "--max-count=1", merge, "--"]);
  const [, base, branch] = listed.split(" ");
  if (!base || !branch) {
    throw new InputError(
      `${merge} is not a merge commit with both parents at hand. ` +
        `Check out the pull request's merge commit with fetch-depth: 2.`,
    );
  }
  await requireWorkspaceAt(host, base);
  return { base, branch };
}

export async function requireWorkspaceAt(host: Host, base: string): Promise<void> {
  if ((await git(host, ["rev-parse", "HEAD"])) !== base) {
    throw new InputError(
      `The workspace must be at the base commit, so that no plugin of the pull request is loaded. ` +
        `Run "git checkout --detach ${base}" before this step.`,
    );
  }
}

/** The paths that differ between two checkouts. A moved file counts under both its names. */
export async function changedFiles(
  host: Host,
  baseDir: string,
  headDir: string,
): Promise<string[]> {
  const entries = async (dir: string): Promise<Set<string>> =>
    new Set((await git(host, ["ls-tree", "-r", "-z", "HEAD"], dir)).split("\0"));
  const [base, head] = [await entries(baseDir), await entries(headDir)];
  const differing = [...base, ...head].filter((entry) => !base.has(entry) || !head.has(entry));
  const paths = differing.filter(Boolean).map((entry) => entry.slice(entry.indexOf("\t") + 1));
  return [...new Set(paths)].sort();
}
