/** The gate's free steps. They settle what to run, and need no credential. */
import pMap from "p-map";
import { bindToolset, calling } from "../../catalog/bind.js";
import { openCatalog } from "../../catalog/catalog.js";
import type { Change, RefArg } from "../../contracts/plugin.js";
import { InputError } from "../../util/errors.js";
import { limitsOf } from "../settings.js";
import type { RunRequest } from "../../formats/request.js";
import { select, type SelectedArm, type Selection } from "../select.js";
import { createPreparer } from "../../prepare/preparer.js";
import { clip } from "../../util/format.js";
import { checkout, resolveRef } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import { changedFiles, chooseRef, type RefChoice } from "./change.js";
import { WAVE_ATTEMPTS } from "../../analysis/gate/rule.js";
import type { Scope } from "../../formats/gate.js";
import { hashOf } from "../../util/hash.js";
import { warnIfBehind, workingTree } from "./working-tree.js";

export const DEFAULT_MAX_COST_USD = 25;
/** The scope travels between jobs as an output, and then as an environment variable. */
const MAX_PROBLEMS = 50;

export interface GateCommand {
  benchmark: string;
  arm: string;
  request: RunRequest;
  /** The slowdown that does not block, as a fraction. */
  margin?: number;
  /** How the CLI or the Action spells one of its settings, for messages. */
  spell: (name: string) => string;
}

export interface Revisions extends RefChoice {
  base: string;
  /** Default: the working tree. */
  head?: string;
  /** They are commits of the working folder, which then stands in for the toolset's repository. */
  local: boolean;
}

/** The arm alone, with the suite's `gateArgs` forced. */
async function selectArm(
  host: Host,
  { benchmark, arm, request, spell }: GateCommand,
): Promise<{ selection: Selection; arm: SelectedArm }> {
  const catalog = openCatalog(host);
  const file = catalog.benchmark(benchmark);
  catalog.arm(arm, spell("arm"));
  const { gateArgs = {} } = (await catalog.suite(file.suite, file.file)).plugin;
  const suiteArgs = { ...request.suiteArgs };
  for (const [key, value] of Object.entries(gateArgs)) {
    const forced = typeof value === "string" ? value : JSON.stringify(value);
    if ((suiteArgs[key] ??= forced) !== forced) {
      throw new InputError(
        `${spell("suite-arg")}: a gate always runs with ${key}=${forced}. Remove it.`,
      );
    }
  }
  if (request.registry) {
    throw new InputError(
      `${spell("registry")}: would build head's code on this machine. Remove it.`,
    );
  }
  const selection = await select(host, benchmark, { ...request, arms: [arm], vary: {}, suiteArgs });
  return { selection, arm: selection.arms[0]! };
}

async function headOf(
  host: Host,
  ref: RefArg,
  { head, local }: Revisions,
  spell: GateCommand["spell"],
): Promise<{ repository: string; head: string; uncommitted?: boolean }> {
  if (head === undefined) return workingTree(host, ref.repository);
  const repository = local ? "." : ref.repository;
  return { repository, head: await resolveRef(host, repository, head, spell("head-ref")) };
}

async function withMetadata(
  host: Host,
  selection: Selection,
): ReturnType<NonNullable<Change["tasks"]>> {
  const preparer = await createPreparer(host, selection);
  return pMap(
    selection.tasks,
    async ({ id }) => {
      const { info, metadata } = await preparer.generate(id);
      return { ...info, metadata };
    },
    { concurrency: 1 },
  );
}

/** Maps the changed files to tasks, and runs the toolset's free checks on them. */
export async function scopeChange(
  host: Host,
  command: GateCommand,
  revisions: Revisions,
): Promise<Scope> {
  const { selection, arm } = await selectArm(host, command);
  const toolset = await bindToolset({ host, ...selection }, arm);
  const { plugin, context } = toolset;
  const refs = plugin.refs?.(context.args) ?? [];
  const { spell } = command;
  const ref = chooseRef(host, refs, revisions, { file: arm.file, setting: spell("ref-arg") });
  const { repository, head, uncommitted } = await headOf(host, ref, revisions, spell);
  const base = await resolveRef(host, repository, revisions.base, spell("base-ref"));
  if (revisions.head === undefined) await warnIfBehind(host, repository, revisions.base);
  const baseDir = await checkout(host, repository, base);
  const headDir = await checkout(host, repository, head);
  const files = await changedFiles(host, baseDir, headDir);

  // The workspace has both commits, and needs no token even when the repository is private.
  const holders = Object.entries(context.args as object).filter(
    ([, value]) => value === ref.repository,
  );
  const toolsetArgs = Object.fromEntries(holders.map(([key]) => [key, repository]));
  const sides = { base, head, toolsetArgs, refArg: ref.arg, uncommitted };
  // A toolset that lays its own files over a server reviews those files, and not the server's.
  if (!plugin.review || (ref.server && refs.length > 1)) {
    const tasks = files.length > 0 ? selection.tasks.map((task) => task.id) : [];
    return { ...sides, tasks, tools: null, uncovered: [], problems: [] };
  }
  const change = { baseDir, headDir, files, tasks: () => withMetadata(host, selection) };
  const { sites, tools, unoffered, problems } = await calling(toolset, "review()", () =>
    plugin.review!(change, context),
  );
  const tasks = selection.tasks.filter(({ site }) => site !== undefined && sites.includes(site));
  return {
    ...sides,
    tasks: problems.length > 0 ? [] : tasks.map((task) => task.id),
    tools,
    uncovered: sites.filter((site) => !tasks.some((task) => task.site === site)),
    unoffered,
    problems: problems.slice(0, MAX_PROBLEMS).map((problem) => clip(problem, 500)),
  };
}

/** The scope's tasks under two arms, base and head, which differ in one commit. */
export async function selectGate(
  host: Host,
  command: GateCommand,
  scope: Scope,
): Promise<Selection> {
  const { request } = command;
  const { selection, arm } = await selectArm(host, {
    ...command,
    request: { ...request, tasks: scope.tasks },
  });
  const attempts = Math.max(WAVE_ATTEMPTS, request.attempts ?? 0);
  if (request.attempts !== undefined && request.attempts < WAVE_ATTEMPTS) {
    host.log.warn(
      `${command.spell("attempts")}: raised to ${WAVE_ATTEMPTS}, which the gate's error rates rest on.`,
    );
  }
  const { limits, shards, date, request: _, ...settled } = selection;
  const asked = {
    scope,
    margin: command.margin ?? null,
    firstWave: attempts,
  };
  return {
    ...selection,
    request: { ...request, arms: [command.arm] },
    arms: (["base", "head"] as const).map((name) => ({
      ...arm,
      name,
      toolsetArgs: { ...arm.toolsetArgs, ...scope.toolsetArgs, [scope.refArg]: scope[name] },
    })),
    comparisons: [{ baseline: "base", treatment: "head" }],
    attempts,
    limits: limitsOf(request, 2, {
      concurrency: limits.concurrency,
      maxCostUsd: DEFAULT_MAX_COST_USD,
    }),
    gate: { ...asked, requestHash: hashOf([settled, asked], 16), replays: [] },
  };
}
