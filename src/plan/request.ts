/** The request that a plan stores: what a resume must agree with, and what `--failed` repeats. */
import type { Plan } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { nameOf, type Option } from "../options/option.js";
import { REQUEST, SELECTION } from "../options/request.js";
import { InputError } from "../util/errors.js";
import { canonicalJson, isTable } from "../util/hash.js";
import { clip } from "../util/format.js";

type Key = keyof RunRequest;

/** What is settled when a run is planned. Its limits and attempts may change later. */
const FIXED = [...Object.keys(SELECTION), "score", "registry"].filter(
  (key) => key !== "attempts",
) as Key[];

/** The stored request, with the values that the run took for what it left out. */
function requestOf(plan: Plan): RunRequest {
  return {
    arms: [...new Set(plan.arms.map(({ origin }) => origin.arm))],
    tasks: [...plan.tasks, ...plan.skipped].map(({ id }) => id),
    sample: plan.tasks.length,
    env: plan.environment,
    browser: plan.browser,
    screenshots: plan.screenshots !== "off",
    baseImage: plan.images.base,
    score: plan.scoring.chosen,
    registry: plan.images.registry ?? undefined,
    ...plan.request,
  };
}

/** The first command may be repeated with `--resume`, whole or in part, and may not be changed. */
export function checkSameRequest(plan: Plan, request: RunRequest, benchmark?: string): void {
  const refusal = (what: string, was: unknown): Error => {
    const why =
      was !== undefined
        ? `differs from run ${plan.runId}, which has ${typed(was)}`
        : plan.request
          ? `differs from run ${plan.runId}, which was started without it`
          : `cannot be compared with run ${plan.runId}, as an earlier release stored no flags`;
    return new InputError(
      `${what} ${why}. A resume follows the stored plan: leave it out, or start a new run.`,
    );
  };
  if (benchmark && benchmark !== plan.benchmark.name) {
    throw refusal("BENCHMARK", plan.benchmark.name);
  }
  const stored = requestOf(plan);
  // The order of arms chooses the baseline, while that of tasks means nothing.
  const sorted = (one: RunRequest): RunRequest => ({ ...one, tasks: one.tasks?.toSorted() });
  const [given, kept] = [sorted(request), sorted(stored)];
  const key = FIXED.find((key) => given[key] !== undefined && !agrees(given[key], kept[key]));
  if (key) throw refusal(`--${nameOf(key, REQUEST[key] as Option)}`, stored[key]);
}

function agrees(given: unknown, kept: unknown): boolean {
  if (!isTable(given) || !isTable(kept))
    return canonicalJson(given) === canonicalJson(kept ?? null);
  return Object.entries(given).every(([key, value]) => kept[key] === value);
}

function typed(value: unknown): string {
  const pairs = isTable(value) && Object.entries(value).map((pair) => pair.join("="));
  return clip(pairs ? pairs.join(" ") : String(value), 200);
}

/** A run of the failed tasks chooses them itself, and pushes no image unasked. */
const NOT_REPEATED = ["tasks", "sample", "failed", "registry"];

/** A request that sets up arms and tasks as `earlier` did, except where `given` says otherwise. */
export function repeatRequest(earlier: RunRequest, given: RunRequest): RunRequest {
  // Another environment may not have that browser.
  const dropped = [...NOT_REPEATED, ...(given.env ? ["browser"] : [])];
  const kept = FIXED.filter((key) => !dropped.includes(key)).map((key) => [key, earlier[key]]);
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const merged = (key: "suiteArgs" | "toolsetArgs"): RunRequest[typeof key] =>
    (earlier[key] ?? given[key]) && { ...earlier[key], ...given[key] };
  return {
    ...(Object.fromEntries([...kept, ...stated]) as RunRequest),
    suiteArgs: merged("suiteArgs"),
    toolsetArgs: merged("toolsetArgs"),
  };
}
