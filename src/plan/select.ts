/** Reads a benchmark, its arms and the flags into one checked selection. It spends nothing. */
import { bindSuite, listTasks } from "../catalog/bind.js";
import { openCatalog } from "../catalog/catalog.js";
import type { Where } from "../contracts/environment.js";
import type { Images, Limits, Plan } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { DEFAULT_BASE_IMAGE } from "../options/request.js";
import { InputError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { selectArms, type SelectedArm } from "./arms.js";
import { chooseTasks, inSplits, type Choice } from "./choose.js";
import { checkSameArms, failuresIn } from "./failed.js";
import { skipBrokenTasks } from "./foreign-tasks.js";
import { chooseJudge, tasksForJudge, type SelectedJudge } from "./judge.js";
import { matrixOf, type Matrix } from "./matrix.js";
import { withOverrides } from "./overrides.js";
import { checkPairing, pairingOf } from "./pairing.js";
import { repeatRequest } from "./request.js";
import { capOf, scoreOf, screenshotsOf, startingLimits } from "./settings.js";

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
  const run = { host, ...where, date: new Date().toISOString().slice(0, 10) };
  const suiteArgs = withOverrides(file.suite_args, request.suiteArgs);
  const benchmark = { name, description: file.description, suite: file.suite, suiteArgs };
  const all = matrixOf(host, file, request);
  const matrix = standIn ? { ...all, arms: [standIn(all.arms)], comparisons: [] } : all;
  const arms = await selectArms(run, matrix.arms, request, given);
  const source = request.suiteArgs ? `${file.file} with --suite-arg` : file.file;
  const suite = await bindSuite(run, benchmark, source);
  const usualSplit = suite.plugin.split?.(suite.context.args);
  const listed = inSplits(await listTasks(suite), request.split, usualSplit);
  const tasks = await skipBrokenTasks(run, suite, arms, listed);
  const score = scoreOf(host, file, suite.plugin, request);
  const { concurrency } = file;
  const selection = {
    request,
    benchmark,
    ...where,
    date: run.date,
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
    concurrency,
    limits: startingLimits(host, { ...where, request, arms, concurrency }, capOf(file.max_cost)),
    shards: request.shards,
  };
  if (failures && !given.arms && !given.vary) checkSameArms(host, failures, arms, named);
  checkPairing(host, selection);
  return selection;
}
