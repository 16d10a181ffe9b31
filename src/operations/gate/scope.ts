/** The gate's free steps. They settle what to run, and need no credential. */
import { z } from "zod";
import { calling } from "../../catalog/bind.js";
import { openCatalog } from "../../catalog/catalog.js";
import { InputError } from "../../util/errors.js";
import { limitsOf } from "../../plan/limits.js";
import type { RunOptions } from "../../plan/options.js";
import { select, type SelectedArm, type Selection } from "../../plan/select.js";
import { bindToolset } from "../../catalog/bind.js";
import { clip } from "../../util/format.js";
import { checkout, resolveRef } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import { changedFiles, chooseRef, type RefChoice } from "./change.js";
import { gateAttempts } from "../../analysis/gate/verdict.js";

export const DEFAULT_MAX_COST_USD = 25;
/** The scope travels between jobs as an output, and then as an environment variable. */
const MAX_PROBLEMS = 50;

const commit = z.string().regex(/^[0-9a-f]{40}$/);
const names = z.array(z.string());

export const scopeSchema = z.object({
  base: commit,
  head: commit,
  /** The arm's toolset args that each side gets besides, and the one that holds its commit. */
  toolsetArgs: z.record(z.string(), z.string()),
  refArg: z.string(),
  /** Empty when there is nothing to run. */
  tasks: names,
  /** Null when the toolset cannot tell which tools changed. */
  tools: names.nullable(),
  /** Changed sites that have no task. */
  uncovered: names,
  problems: names,
});
export type Scope = z.infer<typeof scopeSchema>;

export interface GateRequest {
  benchmark: string;
  arm: string;
  options: RunOptions;
}

export interface Revisions extends RefChoice {
  base: string;
  head: string;
  /** They are commits of the working folder, which then stands in for the toolset's repository. */
  local: boolean;
}

/** The arm alone, with the suite's `gateArgs` forced. */
async function selectArm(
  host: Host,
  { benchmark, arm, options }: GateRequest,
): Promise<{ selection: Selection; arm: SelectedArm }> {
  const catalog = openCatalog(host);
  const file = catalog.benchmark(benchmark);
  catalog.arm(arm, "input arm");
  const { gateArgs = {} } = (await catalog.suite(file.suite, file.file)).plugin;
  const suiteArgs = { ...options.suiteArgs };
  for (const [key, value] of Object.entries(gateArgs)) {
    const forced = typeof value === "string" ? value : JSON.stringify(value);
    if ((suiteArgs[key] ??= forced) !== forced) {
      throw new InputError(`input suite-arg: a gate always runs with ${key}=${forced}. Remove it.`);
    }
  }
  if (options.registry) {
    throw new InputError("input registry: would build head's code on the runner. Remove it.");
  }
  const selection = await select(host, benchmark, { ...options, arms: [arm], suiteArgs });
  return { selection, arm: selection.arms[0]! };
}

/** Maps the changed files to tasks, and runs the toolset's free checks on them. */
export async function scopeChange(
  host: Host,
  request: GateRequest,
  revisions: Revisions,
): Promise<Scope> {
  const { selection, arm } = await selectArm(host, request);
  const toolset = await bindToolset({ host, ...selection }, arm);
  const { plugin, context } = toolset;
  const refs = plugin.refs?.(context.args) ?? [];
  const ref = chooseRef(host, refs, revisions, arm.file);
  const repository = revisions.local ? "." : ref.repository;
  const base = await resolveRef(host, repository, revisions.base, "input base-ref");
  const head = await resolveRef(host, repository, revisions.head, "input head-ref");
  const baseDir = await checkout(host, repository, base);
  const headDir = await checkout(host, repository, head);
  const files = await changedFiles(host, baseDir, headDir);

  // The workspace has both commits, and needs no token even when the repository is private.
  const holders = Object.entries(context.args as object).filter(
    ([, value]) => value === ref.repository,
  );
  const toolsetArgs = Object.fromEntries(holders.map(([key]) => [key, repository]));
  const sides = { base, head, toolsetArgs, refArg: ref.arg };
  // A toolset that lays its own files over a server reviews those files, and not the server's.
  if (!plugin.review || (ref.server && refs.length > 1)) {
    const tasks = files.length > 0 ? selection.tasks.map((task) => task.id) : [];
    return { ...sides, tasks, tools: null, uncovered: [], problems: [] };
  }
  const { sites, tools, problems } = await calling(toolset, "review()", () =>
    plugin.review!({ baseDir, headDir, files }, context),
  );
  const tasks = selection.tasks.filter(({ site }) => site !== undefined && sites.includes(site));
  return {
    ...sides,
    tasks: problems.length > 0 ? [] : tasks.map((task) => task.id),
    tools,
    uncovered: sites.filter((site) => !tasks.some((task) => task.site === site)),
    problems: problems.slice(0, MAX_PROBLEMS).map((problem) => clip(problem, 500)),
  };
}

/** The scope's tasks under two arms, base and head, which differ in one commit. */
export async function selectGate(
  host: Host,
  request: GateRequest,
  scope: Scope,
): Promise<Selection> {
  const { options } = request;
  const { selection, arm } = await selectArm(host, {
    ...request,
    options: { ...options, tasks: scope.tasks },
  });
  const least = gateAttempts(selection.tasks.length);
  if (options.attempts !== undefined && options.attempts < least) {
    host.log.warn(`input attempts: raised to ${least}, which the gate's error rates rest on.`);
  }
  const { concurrency } = selection.limits;
  return {
    ...selection,
    arms: (["base", "head"] as const).map((name) => ({
      ...arm,
      name,
      toolsetArgs: { ...arm.toolsetArgs, ...scope.toolsetArgs, [scope.refArg]: scope[name] },
    })),
    comparisons: [{ baseline: "base", treatment: "head" }],
    attempts: Math.max(least, options.attempts ?? 0),
    limits: limitsOf(options, 2, { concurrency, maxCostUsd: DEFAULT_MAX_COST_USD }),
  };
}
