/** Reads a benchmark, its arms and the flags into one checked selection. It spends nothing. */
import { pairsOf } from "./pairs.js";
import { axesOfFlags, axesOfTable, vary, type Matrix } from "./vary.js";
import { bindSuite, bindToolset, listTasks, type Setting } from "../catalog/bind.js";
import { openCatalog, type Named } from "../catalog/catalog.js";
import type { ArmFile, BenchmarkFile } from "../catalog/files.js";
import type { Where } from "../contracts/environment.js";
import { InputError } from "../util/errors.js";
import { environmentOf } from "../environments/index.js";
import { checkAgentSettings } from "../harbor/driver/command.js";
import { ownAgent } from "../harbor/driver/own-agents.js";
import type { Host } from "../util/host.js";
import { DEFAULT_BASE_IMAGE } from "../options/request.js";
import { capOf, limitsOf, scoreOf, screenshotsOf } from "./settings.js";
import { skipOddTasks } from "./odd-tasks.js";
import type { RunRequest } from "../formats/request.js";
import { withOverrides, withToolsetArgs } from "./overrides.js";
import type { Images, Limits, Plan, PlannedArm } from "../formats/plan.js";
import { checkHarborAgent, WITHOUT_MODEL } from "./agents.js";
import { browserCommandOf, checkBrowserCommand } from "./browser-command.js";
import { checkPairing, checkToolset, pairingOf } from "./pairing.js";
import { defaultConcurrency } from "./concurrency.js";
import { chooseTasks, type Choice } from "./choose.js";
import { inSplits } from "./splits.js";
import { checkSameArms, failuresIn } from "./failed.js";
import { chooseJudge, tasksForJudge, type SelectedJudge } from "./judge.js";
import { repeatRequest } from "./request.js";

/** An arm before planning: its git refs are still as given. `file` is where it was written. */
export type SelectedArm = Omit<PlannedArm, "refs" | "configHash"> & { file: string };

/** Plain data: a caller may narrow `tasks` or replace `arms` before planning. */
export interface Selection extends Where, Choice {
  /** With what `--failed` took over from its run. */
  request: RunRequest;
  benchmark: Plan["benchmark"];
  date: string;
  images: Images;
  screenshots: Plan["screenshots"];
  /** The score that decides every task, when one was chosen. */
  score?: string;
  /** The tasks that need a judge, and the judge, where one can be had. */
  forJudge?: Set<string>;
  judge?: SelectedJudge;
  arms: SelectedArm[];
  comparisons: Plan["comparisons"];
  /** The arms were multiplied by varying their keys. */
  isMatrix?: boolean;
  attempts: number;
  limits: Limits;
  /** The benchmark's own, where it states one. */
  concurrency?: number;
  /** A fixed number of shards, when the user gave one. */
  shards?: number;
  gate?: Plan["gate"];
}

/**
 * With `--failed`, the benchmark may be left out. It is then selected as it was in that run.
 * `standIn` makes one arm to run in place of them all.
 */
export async function select(
  host: Host,
  named: string | undefined,
  given: RunRequest,
  standIn?: (arms: Matrix["arms"]) => Matrix["arms"][number],
): Promise<Selection> {
  const catalog = openCatalog(host);
  const failures = given.failed ? failuresIn(host, given.failed, named) : undefined;
  const request = repeatRequest(failures?.request ?? {}, given);
  const name = named ?? failures?.benchmark;
  if (name === undefined) {
    const names = catalog.names("benchmark").join(", ");
    throw new InputError(
      `Name a benchmark (${names}), or a run with --resume RUN or --failed RUN.`,
    );
  }
  const written = catalog.benchmark(name);
  const file = { ...written, ...failures?.settings };
  const where = pairingOf(file, request);
  const setting = { host, ...where, date: new Date().toISOString().slice(0, 10) };
  const suiteArgs = withOverrides(file.suite_args, request.suiteArgs);
  const benchmark = { name, description: file.description, suite: file.suite, suiteArgs };
  const all = matrixOf(host, file, request);
  const matrix = standIn ? { ...all, arms: [standIn(all.arms)], comparisons: [] } : all;
  const arms = await selectArms(setting, matrix.arms, request, given);
  const source = request.suiteArgs ? `${file.file} with --suite-arg` : file.file;
  const suite = await bindSuite(setting, benchmark, source);
  const usualSplit = suite.plugin.split?.(suite.context.args);
  const listed = inSplits(await listTasks(suite), request.split, usualSplit);
  const tasks = await skipOddTasks(setting, suite, arms, listed);
  const score = scoreOf(host, file, suite.plugin, request);
  const selection = {
    request,
    benchmark,
    ...where,
    date: setting.date,
    images: { base: request.baseImage ?? DEFAULT_BASE_IMAGE, registry: request.registry ?? null },
    score,
    forJudge: tasksForJudge(suite.plugin, tasks),
    judge: standIn ? undefined : await chooseJudge(host, file, suite.plugin, { arms, score }),
    screenshots: screenshotsOf(file, suite.plugin, request),
    arms,
    comparisons: matrix.comparisons,
    isMatrix: matrix.isVaried,
    ...chooseTasks(tasks, { ...request, failures }, file.file, host.log),
    attempts: request.attempts ?? file.attempts,
    concurrency: file.concurrency,
    limits: limitsOf(request, arms.length, {
      concurrency: file.concurrency ?? defaultConcurrency(host.env, where, arms),
      maxCostUsd: capOf(file.max_cost),
    }),
    shards: request.shards,
  };
  if (failures && !given.arms && !given.vary) checkSameArms(host, failures, arms, named);
  checkPairing(host, selection);
  return selection;
}

function matrixOf(
  host: Host,
  benchmark: Named<BenchmarkFile>,
  request: RunRequest,
): Matrix & { isVaried: boolean } {
  const catalog = openCatalog(host);
  const source = request.arms ? "--arms" : benchmark.file;
  const names = request.arms ?? benchmark.arms;
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new InputError(`${source}: arms lists "${twice}" twice. Remove one.`);
  const arms = names.map((name) => catalog.arm(name, source));
  const where = request.vary ? "--vary" : `${benchmark.file}: vary`;
  const axes = request.vary ? axesOfFlags(request.vary, arms) : axesOfTable(benchmark.vary, where);
  const written = arms.map((arm) => ({ ...arm, origin: { arm: arm.name, varied: {} } }));
  const matrix = vary({ arms: written, comparisons: pairsOf(benchmark, arms) }, axes, where);
  return { ...matrix, isVaried: axes.length > 0 };
}

/** What `request` has beyond `given` comes from an earlier run, whose other arms it may have been for. */
async function selectArms(
  setting: Setting,
  files: Matrix["arms"],
  request: RunRequest,
  given: RunRequest,
): Promise<SelectedArm[]> {
  const catalog = openCatalog(setting.host);
  const args = withToolsetArgs(
    files.map((file) => file.toolset_args),
    request.toolsetArgs,
    given.toolsetArgs ?? {},
  );
  const arms = files.map((file, index): SelectedArm => ({
    name: file.name,
    origin: file.origin,
    file: file.file,
    agent: file.agent,
    model: file.model ?? null,
    agentVersion: file.agent_version ?? null,
    agentKwargs: file.agent_kwargs,
    agentEnv: file.agent_env,
    baseUrl: file.base_url,
    apiKeyEnv: file.api_key_env,
    instruction: file.instruction,
    disableWebSearch: file.disable_web_search,
    maxSteps: file.max_steps,
    toolset: file.toolset ?? null,
    toolsetArgs: args[index] ?? {},
    browser: file.browser.config,
    ...browserCommandOf(setting, file),
    video: file.browser.video || undefined,
    webmcp: file.browser.webmcp || undefined,
    tools: toolRulesOf(file),
    configurator: file.browser.configurator ?? null,
    configuratorArgs: file.browser.configurator_args,
  }));

  let buildsServer = false;
  for (const arm of arms) {
    if (arm.apiKeyEnv && !arm.baseUrl) {
      throw new InputError(`${arm.file}: has api_key_env but no base_url. Add one, or remove it.`);
    }
    checkBrowserCommand(setting.host, arm);
    checkHarborAgent(setting.host.log, arm);
    checkOwnTools(setting.host, arm);
    checkAgentSettings(arm);
    if (arm.configurator) catalog.configurator(arm.configurator, arm.file);
    environmentOf(setting).checkSettings(arm.browser, arm.file);
    const toolset = await bindToolset(setting, arm);
    await checkToolset(toolset, arm.file);
    const { plugin, context } = toolset;
    const server = plugin.refs?.(context.args).find((ref) => ref.server);
    if (server && request.toolsetRef) arm.toolsetArgs[server.arg] = request.toolsetRef;
    buildsServer ||= server !== undefined;
  }
  if (given.toolsetRef && !buildsServer) {
    throw new InputError(
      "--toolset-ref: no selected arm builds an MCP server from git. Remove it.",
    );
  }
  return arms;
}

/** An empty list or table is left out, so that it sets no arm apart from one that has none. */
function toolRulesOf({ tools }: ArmFile): SelectedArm["tools"] {
  const given = Object.entries(tools).filter(([, value]) => Object.keys(value).length > 0);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** A toolset may be left out, but is more often forgotten. */
function checkOwnTools(host: Host, arm: SelectedArm): void {
  if (arm.toolset) return;
  if (Object.keys(arm.toolsetArgs).length > 0 || arm.tools) {
    const table = arm.tools ? "tools" : "toolset_args";
    throw new InputError(`${arm.file}: has ${table} but no toolset. Name one, or remove them.`);
  }
  if (ownAgent(arm.agent)?.bringsTools || WITHOUT_MODEL.includes(arm.agent)) return;
  host.log.warn(`${arm.file}: has no toolset, so "${arm.agent}" gets no tools for the browser.`);
}
