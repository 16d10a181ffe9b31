/** Puts a source into a task, and builds it there. */
import { existsSync, readdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { quote } from "shlex";
import type { TaskDraft } from "../contracts/draft.js";
import type { PluginContext } from "../contracts/plugin.js";
import { InputError } from "../util/errors.js";
import { localRepository, projectNames, repositoryRoot } from "../util/git.js";
import type { Host } from "../util/host.js";
import { bundledProgram, isInside } from "../util/paths.js";
import { snapshotCommit, snapshotVersion, withheldIn } from "./commit.js";
import type { Snapshot } from "./snapshot.js";
import { withDefaultRef, type Source } from "./source.js";

const PRUNE = ".prune-source.cjs";

export interface Install {
  /** It is built in `$BENCH_TOOLS/<name>`. */
  name: string;
  /** The table that names the source, such as `toolset_args`, for messages. */
  field: string;
  source: Source;
}

/** Gives whether the source names anything to install. */
export async function installSource(
  task: TaskDraft,
  context: Host & Pick<PluginContext<unknown>, "once">,
  { name, field, source }: Install,
): Promise<boolean> {
  const { package: spec, repository, ref = "", folder, build = "" } = withDefaultRef(source);
  const { version } = task;
  const suites = await context.once("own suites", async () => ownSuites(context));
  const without = withheldIn(version, [...task.withheld, ...suites]);
  const local = repository && localRepository(context, repository);
  // An image's build cannot reach this machine's files, so it gets a copy.
  const copy = async (take: () => Promise<Snapshot | undefined>): Promise<void> => {
    const key = JSON.stringify(["source", folder, repository, ref, without, version?.commit]);
    task.install(name, build, await context.once(key, take));
  };
  if (spec) {
    task.install(name, `npm install --prefix . --no-audit --no-fund -- ${quote(spec)}\n${build}`);
  } else if (folder) {
    const options = { folder, field: `${field}.folder`, without };
    await copy(() => snapshotVersion(context, version, options));
  } else if (local) {
    const options = { field: `${field}.repository`, without };
    await copy(() => snapshotCommit(context, { repository: local, commit: ref }, options));
  } else if (repository?.includes(":")) {
    const names = await context.once("project names", () => projectNames(context));
    const own = names.includes(basename(repository, ".git")) ? fromTop(context, without) : [];
    task.install(name, `${fetchScript(repository, ref, own)}\n${build}`, {
      [PRUNE]: { copy: bundledProgram("prune-source") },
    });
  } else if (repository) {
    throw new InputError(
      `${field}.repository: "${repository}" is neither a git URL nor a folder. Check the path.`,
    );
  }
  return Boolean(spec ?? folder ?? repository);
}

/** A suite's folder holds its verifier, and a monorepo has it beside the program under test. */
function ownSuites({ cwd }: Host): string[] {
  const suites = join(cwd, "suites");
  return (existsSync(suites) ? readdirSync(suites) : [])
    .map((name) => join(suites, name))
    .filter((dir) => existsSync(join(dir, "suite.ts")));
}

/** Those of `paths` that lie in the project's repository, by path from its top. */
function fromTop({ cwd }: Host, paths: string[]): string[] {
  const top = repositoryRoot(cwd) ?? cwd;
  return paths.filter((path) => isInside(top, path)).map((path) => relative(top, path));
}

/** A URL is fetched by the install itself, so that preparing needs no network. */
function fetchScript(url: string, ref: string, without: string[]): string {
  return [
    "export GIT_TERMINAL_PROMPT=0",
    "git init --quiet",
    `git remote add origin -- ${quote(url)}`,
    `git fetch --quiet --depth=1 -- origin ${quote(ref)}`,
    "git checkout --quiet FETCH_HEAD",
    'git submodule --quiet update --init --recursive --depth=1 || echo "A submodule could not be fetched." >&2',
    ["node", PRUNE, ...without.map(quote)].join(" "),
  ].join("\n");
}
