/** Where a gate's two commits are: in the project, or in another repository that its arm builds. */
import { resolve } from "node:path";
import type { RefArg } from "../../contracts/plugin.js";
import { InputError } from "../../util/errors.js";
import { git, repositoryRoot, resolveRef } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import { suggest } from "../../util/suggest.js";
import { isElsewhere, isProject, refsOfProject } from "../version/project.js";
import { commitWorkingTree } from "../version/working-tree.js";

/** As the value of `--ref-arg`. */
const PROJECT = ".";

export interface Revisions {
  base: string;
  /** Default: the working tree. */
  head?: string;
  /** They are commits of the project, whose working folder is at base. */
  local: boolean;
  /** The ref's arg, when the user named it. */
  named?: string;
  /** The name of the project's repository on its server, without its owner. */
  home?: string;
}

interface Candidates {
  /** The arm's, and its file. */
  refs: RefArg[];
  file: string;
  /** Nothing else of the arm or its sites lies in the project. */
  onlyRefs: boolean;
  /** How the choice is spelled. */
  setting: string;
}

/** The ref of another repository whose commits are compared, or else the refs that follow the project's. */
export async function chooseRepository(
  host: Host,
  { named, home, head, local }: Revisions,
  { refs, file, onlyRefs, setting }: Candidates,
): Promise<RefArg | RefArg[]> {
  const homes = await refsOfProject(host, refs, home);
  const args = refs.map(({ arg }) => arg);
  let ref = refs.find(({ arg }) => arg === named);
  if (!ref && named !== undefined && named !== PROJECT) {
    const known = suggest(named, [...args, PROJECT]);
    throw new InputError(`${setting}: ${file} has no ref "${named}". ${known}`);
  }
  if (!ref) {
    const canBeThere = (one: RefArg): boolean =>
      !local && (isElsewhere(host, one) || head !== undefined);
    const others = onlyRefs ? refs : refs.filter(canBeThere);
    if (named === PROJECT || homes.length > 0 || others.length === 0) return homes;
    if (others.length > 1) {
      throw new InputError(
        `${setting}: is missing, and ${file} has several refs. Name the one to vary: ${args.join(" or ")}.`,
      );
    }
    ref = others[0]!;
  }
  if (local || isProject(host, ref.repository)) return [ref];
  if (head !== undefined || isElsewhere(host, ref)) return ref;
  if (homes.includes(ref) || (repositoryRoot(host.cwd) && !(await git(host, ["remote"]))))
    return [ref];
  throw new InputError(
    `Head is the working tree, but this folder is no clone of ${ref.repository}. Run the gate in ` +
      "one, point the arm's repository at one with --toolset-arg, or give --head-ref.",
  );
}

export async function commitsOf(
  host: Host,
  repository: string,
  revisions: Revisions,
  spell: (name: string) => string,
): Promise<{ base: string; head: string; uncommitted?: boolean }> {
  const base = await resolveRef(host, repository, revisions.base, spell("base-ref"));
  if (revisions.head !== undefined) {
    return { base, head: await resolveRef(host, repository, revisions.head, spell("head-ref")) };
  }
  const dir = resolve(host.cwd, repository);
  const head = await commitWorkingTree(host, dir);
  const missing = await git(host, ["rev-list", "--count", `HEAD..${base}`], dir);
  if (missing !== "0") {
    host.log.warn(
      `The working tree lacks ${missing} of ${revisions.base}'s commits, so the gate also tests undoing them. Merge or rebase first to test your change alone.`,
    );
  }
  return { base, head, uncommitted: head !== (await git(host, ["rev-parse", "HEAD"], dir)) };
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
