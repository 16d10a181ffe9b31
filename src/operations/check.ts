/** Tests a benchmark's tasks with no model: doing nothing must fail, and a solution must pass. */
import { type CheckReport, failedToStart, type Tried, resultOf } from "../analysis/check/result.js";
import { openCatalog } from "../catalog/catalog.js";
import { armFile } from "../catalog/files.js";
import { subjectsOf, tryTasks } from "../driver/check.js";
import { preflightOptionsOf, preflight } from "../driver/preflight.js";
import { environmentOf } from "../environments/index.js";
import type { RunRequest } from "../formats/request.js";
import { SCRIPTED } from "../harbor/driver/own-agents.js";
import { pairingOf } from "../plan/pairing.js";
import { previewPlan } from "../plan/preview.js";
import { select, type Selection } from "../plan/select.js";
import type { Matrix } from "../plan/matrix.js";
import { EXIT } from "../util/errors.js";
import { plural } from "../util/format.js";
import type { Host } from "../util/host.js";

/** One more try tells a passing outage from a task that never starts. */
const RETRIES = 1;
const LEAST_AT_ONCE = 2;
const NOT_RUN: Tried = { record: null, note: {}, picture: null };

export async function checkTasks(
  given: Host,
  benchmark: string,
  request: RunRequest,
): Promise<CheckReport> {
  const host = { ...given, log: { ...given.log, warn: onceEach(given.log.warn) } };
  const selection = await selectForCheck(host, benchmark, request);
  const subjects = await subjectsOf(host, selection);
  await preflight(host, selection, preflightOptionsOf(selection, previewPlan(selection)));

  host.log.info(`Doing nothing in ${plural(subjects.length, "task")}`);
  const idle = await tryTasks(host, selection, subjects, "untouched");
  const untouched = (id: string): Tried => idle.trials.get(id)![0]!;
  const solvable = subjects.filter(
    ({ id, hasSolution }) => hasSolution && !failedToStart(untouched(id)),
  );
  let solved: Map<string, Tried[]> | undefined;
  if (solvable.length > 0 && !idle.cancelled) {
    host.log.info(`Running ${plural(solvable.length, "solution")}, each twice`);
    solved = (await tryTasks(host, selection, solvable, "solution")).trials;
  }
  const tasks = subjects.map((subject) => {
    const owed = solvable.includes(subject) ? [NOT_RUN] : [];
    return resultOf(subject, untouched(subject.id), solved?.get(subject.id) ?? owed);
  });
  return { ok: tasks.every(({ ok }) => ok), tasks, skipped: selection.skipped };
}

export function exitCodeOfCheck({ ok, tasks }: CheckReport): number {
  if (tasks.some(({ faults }) => faults.length > 0)) return EXIT.gateFailed;
  return ok ? EXIT.done : EXIT.incomplete;
}

/** The benchmark's tasks under one arm with no model, as many at once as a run would have. */
async function selectForCheck(host: Host, name: string, request: RunRequest): Promise<Selection> {
  const catalog = openCatalog(host);
  const file = catalog.benchmark(name);
  const needed = environmentOf(pairingOf(file, request)).credentials;
  const missing = needed.find((key) => !key.optional && !host.env[key.name]?.trim());
  // Other people's tasks never leave their sandbox unasked.
  const { foreignTasks } = (await catalog.suite(file.suite, file.file)).plugin;
  const fallsBack = missing && !request.env && !request.browser && !foreignTasks;
  if (fallsBack) {
    host.log.warn(
      `${missing.name} is not set, so the tasks are checked on this machine, as with --env local. ` +
        "A live site may treat this browser differently.",
    );
  }
  const asked = {
    retries: RETRIES,
    concurrency: Math.max(LEAST_AT_ONCE, (file.concurrency ?? 1) * file.arms.length),
    ...request,
    ...(fallsBack && { env: "local" }),
    vary: {},
  };
  return select(host, name, asked, (arms) => playerOf(arms, !fallsBack));
}

/** It has the first arm's browser settings, and WebMCP if any arm has. A configurator may ask a model. */
function playerOf(arms: Matrix["arms"], keepsSettings: boolean): Matrix["arms"][number] {
  const { name, file, origin, browser } = arms[0]!;
  const { configurator, configurator_args, video, ...settings } = browser;
  const webmcp = arms.some((arm) => arm.browser.webmcp);
  const own = { ...(keepsSettings && settings), webmcp };
  return { name, file, origin, ...armFile.parse({ agent: SCRIPTED, browser: own }) };
}

/** Tasks are drafted several times over, and their suite warns each time. */
function onceEach(warn: (text: string) => void): (text: string) => void {
  const said = new Set<string>();
  return (text) => {
    if (!said.has(text)) warn(text);
    said.add(text);
  };
}
