/** What a gate runs: base's tasks, under one arm at two commits. */
import { WAVE_ATTEMPTS } from "../../analysis/gate/rule.js";
import { hostAt } from "../../catalog/at-commit.js";
import { openCatalog } from "../../catalog/catalog.js";
import type { Scope } from "../../formats/gate.js";
import type { RunRequest } from "../../formats/request.js";
import { InputError } from "../../util/errors.js";
import { hashOf } from "../../util/hash.js";
import type { Host } from "../../util/host.js";
import type { SelectedArm } from "../arms.js";
import { refsOf, withRef } from "../refs.js";
import { select, type Selection } from "../select.js";
import { startingLimits } from "../settings.js";
import { versionOf } from "../version/index.js";

const USUAL_SPLIT = "validation";

export interface GateCommand {
  benchmark: string;
  arm: string;
  request: RunRequest;
  /** The slowdown that does not block, as a fraction. */
  margin?: number;
  /** By default, every task is replayed but those that are signed in to a live site. */
  replay?: boolean;
  /** How the CLI or the Action spells one of its settings, for messages. */
  spell: (name: string) => string;
}

/** The arm alone, from the catalog at `commit`, with the suite's `gateArgs` forced. */
export async function selectBase(
  host: Host,
  { benchmark, arm, request, spell }: GateCommand,
  commit: string | undefined,
): Promise<Selection> {
  const there = await hostAt(host, commit);
  const catalog = openCatalog(there);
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
  const asked = { ...request, arms: [arm], vary: {}, suiteArgs };
  let selection = await select(there, benchmark, asked);
  const isChosen = request.split ?? request.tasks ?? selection.benchmark.suiteArgs.split;
  if (!isChosen && selection.tasks.some(({ split }) => split?.toLowerCase() === USUAL_SPLIT)) {
    selection = await select(there, benchmark, { ...asked, split: [USUAL_SPLIT] });
  }
  // The copy's path would mean nothing to the reader of a message.
  const arms = selection.arms.map((one) => (commit ? { ...one, file: `arms/${arm}.toml` } : one));
  return { ...selection, arms, benchmark: { ...selection.benchmark, commit } };
}

async function armAt(
  host: Host,
  selection: Selection,
  { refArg, repository, aliases, siteTasks = [] }: Scope,
  commit: string,
): Promise<SelectedArm> {
  const [arm] = selection.arms as [SelectedArm];
  if (refArg && repository) {
    const ref = (await refsOf(host, selection, arm)).find(({ arg }) => arg === refArg);
    if (!ref) throw new InputError(`${arm.file}: has no ref "${refArg}" any more.`);
    return withRef(arm, ref, commit, repository);
  }
  const { version, ...own } = (await versionOf(host, selection, commit, aliases)).arm;
  // A site that is the same on both sides keeps what was built in the working tree.
  const sites = Object.entries(version.sites).filter(([task]) => siteTasks.includes(task));
  return { ...own, version: { commit, sites: Object.fromEntries(sites) } };
}

/** The scope's tasks under two arms, base and head. */
export async function selectGate(
  host: Host,
  command: GateCommand,
  scope: Scope,
): Promise<Selection> {
  const { request } = command;
  const narrowed = { ...command, request: { ...request, tasks: scope.tasks } };
  const selection = await selectBase(host, narrowed, scope.tasksAt);
  const attempts = Math.max(WAVE_ATTEMPTS, request.attempts ?? 0);
  if (request.attempts !== undefined && request.attempts < WAVE_ATTEMPTS) {
    host.log.warn(
      `${command.spell("attempts")}: raised to ${WAVE_ATTEMPTS}, which the gate's error rates rest on.`,
    );
  }
  const { limits, concurrency, shards, date, request: _, ...settled } = selection;
  const asked = {
    margin: command.margin ?? null,
    firstWave: attempts,
    skipsReplays: command.replay === false || undefined,
    replaysSignedIn: command.replay === true || undefined,
  };
  const change = [scope.base, scope.headHash ?? scope.head, scope.refArg ?? null];
  const arms = [
    { ...(await armAt(host, selection, scope, scope.base)), name: "base" },
    { ...(await armAt(host, selection, scope, scope.head)), name: "head" },
  ];
  return {
    ...selection,
    request: { ...request, arms: [command.arm] },
    arms,
    comparisons: [{ baseline: "base", treatment: "head" }],
    attempts,
    limits: startingLimits(host, { ...selection, request, arms }, limits.maxCostUsd),
    gate: { ...asked, scope, requestHash: hashOf([settled, asked, change], 16), replays: [] },
  };
}
