/** The gate's free steps. They settle what to run, and need no credential. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { hostAt } from "../../catalog/at-commit.js";
import { openCatalog } from "../../catalog/catalog.js";
import type { RefArg } from "../../contracts/plugin.js";
import type { Scope } from "../../formats/gate.js";
import { AGENT_REF } from "../../formats/plan.js";
import { commandOf } from "../../harbor/driver/command.js";
import { changedFiles, filesAt } from "../../sources/commit.js";
import type { Source } from "../../sources/source.js";
import { InputError } from "../../util/errors.js";
import { clip, some } from "../../util/format.js";
import { checkout, repositoryRoot, resolveRef } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import { refsOf } from "../refs.js";
import type { Selection } from "../select.js";
import { compareVersions, isUsedBy, type Differences } from "../version/compare.js";
import { NeedsBaseError, versionOf, type Version } from "../version/index.js";
import { aliasesIn, isProject } from "../version/project.js";
import { chooseRepository, commitsOf, type Revisions } from "./change.js";
import { reviewByToolset, type Reviewed } from "./review.js";
import { selectBase, type GateCommand } from "./select.js";

type Commits = Awaited<ReturnType<typeof commitsOf>>;

const NOTHING: Reviewed = { tasks: [], tools: null, uncovered: [], problems: [] };

/** Finds what differs between base and head, maps that to tasks, and runs the free checks. */
export async function scopeChange(
  host: Host,
  command: GateCommand,
  revisions: Revisions,
): Promise<Scope> {
  const { spell } = command;
  const tasksAt = await baseWithTasks(host, command, revisions);
  const selection = await selectBase(host, command, tasksAt);
  const arm = selection.arms[0]!;
  const refs = await refsOf(host, selection, arm);
  const isOwnArm = existsSync(join((await hostAt(host, tasksAt)).cwd, `arms/${command.arm}.toml`));
  const chosen = await chooseRepository(host, revisions, {
    refs,
    file: arm.file,
    onlyRefs: !isOwnArm && !selection.tasks.some(({ serve }) => serve),
    setting: spell("ref-arg"),
  });
  if (!Array.isArray(chosen)) {
    const commits = await commitsOf(host, chosen.repository, revisions, spell);
    const here = tasksAt ? await selectBase(host, command, undefined) : selection;
    return scopeOfRef(host, here, chosen, commits);
  }
  const commits = await commitsOf(host, ".", revisions, spell);
  const aliases = aliasesIn(host, chosen);
  const scope = await scopeOfProject(host, selection, { ...commits, aliases }, refs);
  if (revisions.local || tasksAt) return { ...scope, tasksAt };
  const note = "Base lacks this benchmark or arm, so the tasks are those of the working tree.";
  return { ...scope, notes: [note, ...(scope.notes ?? [])] };
}

/** Base's commit, if the project has it with this benchmark and arm, and is not checked out at it. */
async function baseWithTasks(
  host: Host,
  { benchmark, arm }: GateCommand,
  { base, local }: Revisions,
): Promise<string | undefined> {
  if (local || !repositoryRoot(host.cwd)) return undefined;
  let commit: string;
  try {
    commit = await resolveRef(host, ".", base);
    await checkout(host, ".", commit);
  } catch {
    // It may be a ref of another repository.
    return undefined;
  }
  const catalog = openCatalog(await hostAt(host, commit));
  const hasBoth =
    catalog.names("benchmark").includes(benchmark) && catalog.names("arm").includes(arm);
  return hasBoth ? commit : undefined;
}

/** Two commits of another repository, from which the arm builds its agent or its server. */
async function scopeOfRef(
  host: Host,
  selection: Selection,
  ref: RefArg,
  commits: Commits,
): Promise<Scope> {
  const { repository } = ref;
  const arm = selection.arms[0]!;
  const files = changedFiles(
    await filesAt(host, { repository, commit: commits.base }),
    await filesAt(host, { repository, commit: commits.head }),
  );
  const part = ref.arg === AGENT_REF ? "agent" : "server";
  const { paths } = (part === "agent" ? commandOf(arm) : arm.toolsetArgs) as Source;
  const isUsed = files.some((path) => isUsedBy({ folder: "", paths }, path));
  const sides: Scope = { ...NOTHING, ...commits, refArg: ref.arg, repository, differs: [] };
  if (!isUsed) return sides;
  const changed = { ...commits, repository, files, refs: [ref] };
  const tasks = selection.tasks.map(({ id }) => id);
  const reviewed = (await reviewByToolset(host, selection, changed)) ?? { tasks };
  return { ...sides, ...reviewed, differs: [part] };
}

async function scopeOfProject(
  host: Host,
  selection: Selection,
  sides: Commits & { aliases: string[] },
  refs: RefArg[],
): Promise<Scope> {
  const { aliases } = sides;
  const base = await versionOf(host, selection, sides.base, aliases);
  let head: Version;
  try {
    head = await versionOf(host, selection, sides.head, aliases);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const top = await checkout(host, ".", sides.head);
    const why = [clip(error.message.replaceAll(`${top}/`, ""), 500)];
    const found = error instanceof NeedsBaseError ? { obstacles: why } : { problems: why };
    return { ...NOTHING, ...sides, ...found };
  }
  const differences = await compareVersions(host, selection, [base, head]);
  const { parts, siteTasks, obstacles, files, hash } = differences;
  const own = refs.filter(
    (ref) => aliases.includes(ref.repository) || isProject(host, ref.repository),
  );
  const others = parts.length === 0 ? refs.filter((ref) => !own.includes(ref)) : [];
  const notes = notesOn(differences, head, others);
  const scope = { ...NOTHING, ...sides, differs: parts, siteTasks, headHash: hash, notes };
  if (obstacles.length > 0) return { ...scope, obstacles };

  const changed = { ...sides, repository: ".", files, refs: own };
  const reviewed = parts.includes("server")
    ? await reviewByToolset(host, selection, changed)
    : undefined;
  if (reviewed?.problems.length) return { ...scope, ...reviewed };
  const touchesAll =
    differences.isReconfigured ||
    parts.includes("agent") ||
    (parts.includes("server") && !reviewed);
  const tasks = selection.tasks
    .map(({ id }) => id)
    .filter((id) => touchesAll || siteTasks.includes(id) || reviewed?.tasks.includes(id));
  const tools = reviewed && !touchesAll && siteTasks.length === 0 ? reviewed.tools : null;
  return { ...scope, ...reviewed, tasks, tools };
}

function notesOn({ testFiles, shared }: Differences, head: Version, others: RefArg[]): string[] {
  const said = (names: string[], why: string): string[] =>
    names.length > 0 ? [`${why}: ${some(names)}.`] : [];
  return [
    ...said([...head.fromBase, ...testFiles], "Not tested, as these come from base until merged"),
    ...said(shared, "Both sides get the working tree's copy of what git does not hold"),
    ...said(
      others.map(({ repository }) => repository),
      "Not compared, as ref-arg does not name it and it is not this repository",
    ),
  ];
}
