/** A run's score, screenshots and limits: the request over the benchmark's file, checked before any cost. */
import { availableParallelism, totalmem } from "node:os";
import { distance } from "fastest-levenshtein";
import type { Named } from "../catalog/catalog.js";
import type { BenchmarkFile } from "../catalog/files.js";
import { scoringOf } from "../catalog/bind.js";
import type { Where } from "../contracts/environment.js";
import type { Suite } from "../contracts/plugin.js";
import { environmentOf } from "../environments/index.js";
import { SCORES } from "../formats/checks.js";
import type { Limits, Plan, PlannedArm } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { DEFAULT_CREATES_PER_MINUTE, DEFAULT_RETRIES } from "../options/request.js";
import { InputError } from "../util/errors.js";
import { isLoopback, numberSetting, type Env, type Host } from "../util/host.js";
import { suggest } from "../util/suggest.js";

/** A name this few letters from a known one is a slip, and not another reward. */
const SLIP = 2;

/** Undefined when each task keeps its default. */
export function scoreOf(
  host: Host,
  benchmark: Named<BenchmarkFile>,
  suite: Suite,
  request: Pick<RunRequest, "score">,
): string | undefined {
  const name = request.score ?? benchmark.score;
  if (name === undefined) return undefined;
  const source = request.score ? `--score ${name}` : `${benchmark.file}: score "${name}"`;
  if (name === SCORES.judge && !suite.answer) {
    throw new InputError(
      `${source}: the suite ${benchmark.suite} keeps no answer for a judge to check. Choose another score.`,
    );
  }
  const { primaryScore, columns } = scoringOf(suite, []);
  const shown = columns.flatMap((column) => ("reward" in column ? column.reward : []));
  const known = [...new Set([...Object.values(SCORES), primaryScore, ...shown])];
  if (known.includes(name)) return name;
  if (
    known.some(
      (other) => distance(other, name.toLowerCase()) <= SLIP && !name.startsWith(`${other}_`),
    )
  ) {
    throw new InputError(`${source}: there is no such score. ${suggest(name, known)}`);
  }
  // Only the verifier knows all of its rewards.
  host.log.warn(
    `${source}: the suite ${benchmark.suite} declares no such reward. ` +
      "A trial whose verifier does not write it will be ungraded.",
  );
  return name;
}

/** Whether a run takes screenshots, and whether they may leave the machine. */
export function screenshotsOf(
  benchmark: Named<BenchmarkFile>,
  suite: Pick<Suite, "redaction">,
  request: Pick<RunRequest, "screenshots">,
): Plan["screenshots"] {
  if (benchmark.share_screenshots && suite.redaction === "strict") {
    throw new InputError(
      `${benchmark.file}: share_screenshots: the suite "${benchmark.suite}" needs strict redaction, ` +
        "and a picture cannot be redacted. Remove share_screenshots.",
    );
  }
  if (!(request.screenshots ?? benchmark.screenshots)) return "off";
  return benchmark.share_screenshots ? "shared" : "private";
}

/** The flags, over `earlier` (the benchmark's default, or a resumed run's limits), over our own. */
export function limitsOf(
  request: RunRequest,
  arms: number,
  earlier: Partial<Limits> & Pick<Limits, "concurrency">,
): Limits {
  const concurrency = request.concurrency ?? earlier.concurrency;
  // A bound that someone chose stays; the default follows the concurrency.
  const chosen =
    earlier.maxBrowsers === earlier.concurrency * arms ? undefined : earlier.maxBrowsers;
  const maxBrowsers = request.maxBrowsers ?? chosen ?? concurrency * arms;
  if (maxBrowsers < arms) {
    throw new InputError(
      `--max-browsers: ${maxBrowsers} is below the number of arms, which must run side by side. ` +
        `Raise it to ${arms} or more, or select fewer arms.`,
    );
  }
  return {
    concurrency,
    maxBrowsers,
    deadlineMinutes: request.deadlineMinutes ?? earlier.deadlineMinutes ?? null,
    maxCostUsd: capOf(request.maxCostUsd ?? earlier.maxCostUsd),
    retries: request.retries ?? earlier.retries ?? DEFAULT_RETRIES,
    createsPerMinute:
      request.createsPerMinute ?? earlier.createsPerMinute ?? DEFAULT_CREATES_PER_MINUTE,
  };
}

/** A cap as a plan stores it. */
export function capOf(given: RunRequest["maxCostUsd"] | null): number | null {
  return given === "none" ? null : (given ?? null);
}

/** With less, a trial's browser and server wait for those of another, and its time is skewed. */
const CORES_PER_TRIAL = 2;
const BYTES_PER_TRIAL = 2 * 1024 ** 3;
/** Beyond this, a model provider's rate limit is more likely the bound than the machine is. */
const MOST_TRIALS = 8;

/** The limits of a new run. `concurrency` and `maxCostUsd` are its benchmark's. */
export function startingLimits(
  { env }: Host,
  run: Where & { request: RunRequest; arms: Pick<PlannedArm, "baseUrl">[]; concurrency?: number },
  maxCostUsd?: number | null,
): Limits {
  const concurrency = run.concurrency ?? defaultConcurrency(env, run, run.arms);
  return limitsOf(run.request, run.arms.length, { concurrency, maxCostUsd });
}

/** Trials at once per arm. A browser elsewhere has limits of its own, and a model here needs the cores. */
export function defaultConcurrency(
  env: Env,
  where: Where,
  arms: Pick<PlannedArm, "baseUrl">[],
  bytes = totalmem(),
): number {
  const hasLocalModel = arms.some(({ baseUrl }) => baseUrl && isLoopback(baseUrl));
  if (environmentOf(where).browser.runsOn !== "sandbox" || hasLocalModel) return 1;
  const cores = numberSetting(env, "BENCH_CORES", availableParallelism(), "cores");
  const trials = Math.min(cores / CORES_PER_TRIAL, bytes / BYTES_PER_TRIAL, MOST_TRIALS);
  return Math.max(1, Math.floor(trials / arms.length));
}
