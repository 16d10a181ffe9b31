/** What two versions differ in, of all that a trial uses. */
import { join, relative } from "node:path";
import picomatch from "picomatch";
import { PARTS, type Part } from "../../formats/gate.js";
import { changedFiles, filesAt, pathInProject } from "../../sources/commit.js";
import { holdsSecrets, isTaskList } from "../../sources/private-files.js";
import { checkout } from "../../util/git.js";
import { canonicalJson, hashOf } from "../../util/hash.js";
import type { Host } from "../../util/host.js";
import { isInside, packageRoot } from "../../util/paths.js";
import { agentCode } from "../agent-code.js";
import type { SelectedArm } from "../arms.js";
import type { Selection } from "../select.js";
import type { Version } from "./index.js";
import { holdsFolder, projectOf, sourcesOf, touches, type OwnSource } from "./project.js";

export interface Differences {
  parts: Part[];
  /** The arm's own settings differ, and not only files. */
  isReconfigured: boolean;
  /** The tasks whose served site differs. */
  siteTasks: string[];
  /** Every path that differs, and those of them that are tasks, checks or plugins. */
  files: string[];
  testFiles: string[];
  /** Why trials of these two would not test the change. */
  obstacles: string[];
  /** Folders that git does not hold, so that both get the same copy. */
  shared: string[];
  /** The same for any two commits that give a trial the same files and settings. */
  hash: string;
}

const OBSTACLES = {
  submodule: (path: string) =>
    `The submodule ${path} has changed, and is not checked out at both commits. Run "git submodule update --init" first.`,
  newFolder: (folder: string) =>
    `Base has no folder "${folder}", so there is nothing to compare with. Merge it first.`,
  agentClass: (path: string, agent: string) =>
    `${path} is part of the agent ${agent}, which runs outside the sandbox. Make it a command agent to gate it.`,
  ignoredFolder: (folder: string) =>
    `Git does not hold "${folder}", so base has no copy of its own. Name the folder of its source, and build it in the trial.`,
};

/** An arm's settings by part, without the commit that pins its own sources. */
function settingsOf(arm: SelectedArm, commit: string): Record<Exclude<Part, "site">, string> {
  const text = (...values: unknown[]): string => canonicalJson(values).replaceAll(commit, "");
  const [kwargs, args] = [arm.agentKwargs, arm.toolsetArgs].map(({ paths, ...rest }) => rest);
  const { agent, model, agentVersion, maxSteps, disableWebSearch } = arm;
  return {
    agent: text({ agent, model, agentVersion, maxSteps, disableWebSearch, kwargs }),
    server: text(arm.toolset, args),
    prompt: text(arm.instruction ?? null),
    tools: text(arm.tools ?? null, arm.webmcp ?? false),
  };
}

export function isUsedBy({ folder, paths }: Omit<OwnSource, "part">, path: string): boolean {
  if (!touches(folder, path)) return false;
  if (!paths || path.endsWith("/")) return true;
  const globs = paths.map((glob) => glob.replace(/^\.?\//, "").replace(/\/$/, ""));
  const [ignore, wanted] = [true, false].map((isNegated) =>
    globs
      .filter((glob) => glob.startsWith("!") === isNegated)
      .flatMap((glob) => [glob.replace(/^!/, ""), `${glob.replace(/^!/, "")}/**`]),
  );
  const options = { dot: true, ignore };
  return picomatch.isMatch(relative(folder, path), wanted!.length > 0 ? wanted! : "**", options);
}

export async function compareVersions(
  host: Host,
  selection: Selection,
  versions: [base: Version, head: Version],
): Promise<Differences> {
  const project = await projectOf(host, selection);
  const { repository, prefix } = project;
  const [base, head] = [versions[0].arm, versions[1].arm];
  const before = await filesAt(host, { repository, commit: base.version.commit });
  const after = await filesAt(host, { repository, commit: head.version.commit });
  const baseDir = await checkout(host, repository, base.version.commit);
  const files = changedFiles(before, after);

  const tests = selection.tasks
    .flatMap((task) => task.testFiles ?? [])
    .flatMap((path) => pathInProject(project, path) ?? []);
  const isTest = (path: string): boolean =>
    tests.some((test) => isInside(test, path)) || isTaskList(join(baseDir, path));
  const inCatalog = (path: string, kinds: RegExp): boolean => kinds.test(relative(prefix, path));
  const usable = files.filter(
    (path) =>
      !isTest(path) &&
      !holdsSecrets(join(baseDir, path)) &&
      !inCatalog(path, /^(arms|benchmarks)\/[^/]+\.toml$/),
  );
  const usedBy = (sources: OwnSource[]): string[] =>
    usable.filter((path) => sources.some((source) => isUsedBy(source, path)));

  // Both versions' `paths` count, so that a change cannot hide itself by narrowing them.
  const builtByBase = await sourcesOf(project, base);
  const built = [...builtByBase, ...(await sourcesOf(project, head))];
  const served = selection.tasks.map(({ id, serve }) => {
    const sites = [base, head].flatMap(({ version }) => version.sites[id] ?? []);
    const sources = sites.map(({ folder }) => ({
      part: "site" as const,
      folder,
      paths: serve?.paths,
    }));
    return { id, sources, isMoved: new Set(sites.map(canonicalJson)).size > 1 };
  });
  const siteTasks = served
    .filter(({ sources, isMoved }) => isMoved || usedBy(sources).length > 0)
    .map(({ id }) => id);
  const [was, is] = [base, head].map((arm) => settingsOf(arm, arm.version.commit));
  const parts = PARTS.filter((part) =>
    part === "site"
      ? siteTasks.length > 0
      : was![part] !== is![part] || usedBy(built.filter((one) => one.part === part)).length > 0,
  );

  const sources = [...built, ...served.flatMap((site) => site.sources)];
  const used = usedBy(sources);
  const folders = [...new Set(sources.map(({ folder }) => folder))];
  const isNew = (folder: string): boolean =>
    !holdsFolder(before, folder) && holdsFolder(after, folder);
  const shared = folders.filter(
    (folder) =>
      !holdsFolder(before, folder) &&
      !holdsFolder(after, folder) &&
      !isInside(packageRoot(), join(repository, folder)),
  );
  const code = agentCode(host.cwd, base.agent).map((path) => join(prefix, path));
  const ofBase = [...builtByBase, ...served.flatMap(({ sources: [own] }) => own ?? [])];
  // What is built from the changed files may be in such a folder.
  const mayBeBuilt = parts.length === 0 && usable.length > 0 && shared.length === folders.length;
  const obstacles = [
    ...used.filter((path) => path.endsWith("/")).map(OBSTACLES.submodule),
    ...ofBase
      .map(({ folder }) => folder)
      .filter(isNew)
      .map(OBSTACLES.newFolder),
    ...files
      .filter((path) => code.some((own) => isInside(own, path)))
      .map((path) => OBSTACLES.agentClass(path, base.agent)),
    ...(mayBeBuilt ? shared.map(OBSTACLES.ignoredFolder) : []),
  ];
  return {
    parts,
    isReconfigured: canonicalJson(was) !== canonicalJson(is),
    siteTasks,
    files,
    testFiles: files.filter(
      (path) => isTest(path) || inCatalog(path, /^(benchmarks|suites|toolsets|configurators)\//),
    ),
    obstacles: [...new Set(obstacles)],
    shared,
    hash: hashOf([is, head.version.sites, used.map((path) => [path, after.get(path) ?? null])], 16),
  };
}
