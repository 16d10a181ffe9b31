import * as z from "zod";
import type { Where } from "../contracts/environment.js";
import type { PluginContext, Suite, TaskInfo, Toolset } from "../contracts/plugin.js";
import { environmentOf } from "../environments/index.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import { DEFAULT_SCORING, type Scoring } from "../formats/scoring.js";
import { createOnce } from "../util/cache.js";
import { BenchError, InputError, messageOf } from "../util/errors.js";
import { shown } from "../util/files.js";
import type { Host } from "../util/host.js";
import { validate } from "../util/validate.js";
import { hostAt } from "./at-commit.js";
import { openCatalog, type Loaded } from "./catalog.js";
import { NAME, NAME_RULE } from "./files.js";

/** A plugin with its checked args: ready to be called. */
export interface Bound<Plugin> extends Loaded<Plugin> {
  context: PluginContext<unknown>;
}

/** What all plugins of one run share. */
export interface RunContext extends Where {
  host: Host;
  date: string;
  benchmark?: Pick<Plan["benchmark"], "commit">;
}

/** `source` and `key` say where the args were written, for errors. */
export function bind<Plugin extends Suite | Toolset>(
  loaded: Loaded<Plugin>,
  { host, environment, browser, date }: RunContext,
  given: { args: Record<string, unknown>; source: string; key: string },
): Bound<Plugin> {
  const schema = loaded.plugin.args ?? z.strictObject({});
  const args = validate(schema, given.args, given.source, [given.key]);
  const { capabilities } = environmentOf({ environment, browser });
  const shared = { ...host, environment, browser, capabilities, date };
  return { ...loaded, context: { ...shared, args, dir: loaded.dir, once: createOnce() } };
}

/** Calls into a plugin before any trial. Whatever it throws becomes an error that names it. */
export async function calling<T>(
  plugin: { dir: string },
  what: string,
  work: () => T | Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof BenchError) throw error;
    throw new InputError(`${shown(plugin.dir)}: ${what} failed: ${messageOf(error)}`, {
      cause: error,
    });
  }
}

export async function bindSuite(
  run: RunContext,
  benchmark: Plan["benchmark"],
  source = `benchmark ${benchmark.name}`,
): Promise<Bound<Suite>> {
  const host = await hostAt(run.host, benchmark.commit);
  const suite = await openCatalog(host).suite(benchmark.suite, source);
  return bind(suite, { ...run, host }, { args: benchmark.suiteArgs, source, key: "suite_args" });
}

/** Stands for the toolset of an arm that has none, so that no caller has to ask. */
const NO_TOOLSET: Loaded<Toolset> = {
  name: "none",
  dir: ".",
  plugin: { description: "No tools", confinable: true, apply() {} },
};

export async function bindToolset(
  run: RunContext,
  arm: Pick<PlannedArm, "name" | "toolset" | "toolsetArgs"> & { file?: string },
): Promise<Bound<Toolset>> {
  const source = arm.file ?? `arm ${arm.name}`;
  const catalog = openCatalog(await hostAt(run.host, run.benchmark?.commit));
  const toolset = arm.toolset ? await catalog.toolset(arm.toolset, source) : NO_TOOLSET;
  return bind(toolset, run, { args: arm.toolsetArgs, source, key: "toolset_args" });
}

/** All of a suite's tasks, checked, including those it skips or excludes. */
export async function listTasks(suite: Bound<Suite>): Promise<TaskInfo[]> {
  const tasks = await calling(suite, "tasks()", async () => [
    ...(await suite.plugin.tasks(suite.context)),
  ]);
  const seen = new Set<string>();
  for (const { id, timeLimitSeconds } of tasks) {
    const fault = (text: string): Error =>
      new InputError(`${shown(suite.dir)}: task "${id}" ${text}.`);
    if (typeof id !== "string" || !NAME.test(id)) throw fault(`has a bad id: ${NAME_RULE}`);
    if (seen.has(id)) throw fault("is listed twice. Rename one");
    if (!Number.isFinite(timeLimitSeconds) || timeLimitSeconds <= 0) {
      throw fault("needs a number above 0 as its timeLimitSeconds");
    }
    seen.add(id);
  }
  return tasks;
}

/** What a suite and its arms' toolsets declare about scoring, as data. */
export function scoringOf(suite: Suite | undefined, toolsets: Toolset[]): Scoring {
  const checks = toolsets.flatMap((toolset) => toolset.checks ?? []);
  return {
    primaryScore: suite?.primaryScore ?? DEFAULT_SCORING.primaryScore,
    selfReported: suite?.selfReported ?? false,
    ...(suite?.answer && { answer: suite.answer }),
    columns: suite?.columns ?? DEFAULT_SCORING.columns,
    checks: [...new Map(checks.map((check) => [check.reward, check])).values()],
  };
}
