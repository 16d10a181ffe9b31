/** A toolset's own free checks of a change, which also narrow it to some sites and tools. */
import pMap from "p-map";
import { bindToolset, calling } from "../../catalog/bind.js";
import type { Change, RefArg } from "../../contracts/plugin.js";
import type { Scope } from "../../formats/gate.js";
import { createPreparer } from "../../prepare/preparer.js";
import { clip } from "../../util/format.js";
import { checkout } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import type { Selection } from "../select.js";

/** The scope travels between jobs as an output, and then as an environment variable. */
const MAX_PROBLEMS = 50;

export type Reviewed = Pick<Scope, "tasks" | "tools" | "uncovered" | "unoffered" | "problems">;

interface Changed extends Pick<Scope, "base" | "head"> {
  repository: string;
  files: string[];
  /** The arm's refs that take these commits. */
  refs: RefArg[];
}

/** Undefined when the toolset cannot tell what the change touches. */
export async function reviewByToolset(
  host: Host,
  selection: Selection,
  { repository, base, head, files, refs }: Changed,
): Promise<Reviewed | undefined> {
  const toolset = await bindToolset({ host, ...selection }, selection.arms[0]!);
  const { plugin, context } = toolset;
  const all = plugin.refs?.(context.args) ?? [];
  const own = all.filter(({ arg }) => refs.some((ref) => ref.arg === arg));
  // A toolset that lays its own files over a server reviews those files, and not the server's.
  const isBeneath = all.length > 1 && own.some(({ server }) => server);
  if (!plugin.review || own.length === 0 || isBeneath) return undefined;
  const change = {
    baseDir: await checkout(host, repository, base),
    headDir: await checkout(host, repository, head),
    files,
    tasks: () => withMetadata(host, selection),
  };
  const { sites, tools, unoffered, problems } = await calling(toolset, "review()", () =>
    plugin.review!(change, context),
  );
  const tasks = selection.tasks.filter(({ site }) => site !== undefined && sites.includes(site));
  return {
    tasks: problems.length > 0 ? [] : tasks.map((task) => task.id),
    tools,
    uncovered: sites.filter((site) => !tasks.some((task) => task.site === site)),
    unoffered,
    problems: problems.slice(0, MAX_PROBLEMS).map((problem) => clip(problem, 500)),
  };
}

async function withMetadata(
  host: Host,
  selection: Selection,
): ReturnType<NonNullable<Change["tasks"]>> {
  const preparer = await createPreparer(host, selection);
  const drafts = await pMap(selection.tasks, ({ id }) => preparer.generate(id), { concurrency: 1 });
  return drafts.map(({ info, metadata }) => ({ ...info, metadata }));
}
