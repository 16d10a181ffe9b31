/** A preview in words and as JSON: what `bench plan` prints, and every run before it starts. */
import { environmentOf } from "../environments/index.js";
import { mayBeBilled } from "../records/unpriced.js";
import { plural } from "../util/format.js";
import { claimDecides, trialsToJudge } from "./judge.js";
import type { Preview } from "./preview.js";
import type { Commit } from "./refs.js";
import type { Selection } from "./select.js";

const dollars = (usd: number): string => `$${usd.toFixed(2)}`;

function estimate(usd: number | null, about = "about"): string {
  return usd === null ? "unknown" : `${about} ${dollars(usd)}`;
}

function span(seconds: number): string {
  if (seconds < 120) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function describePlan(
  selection: Selection,
  preview: Preview,
  commits: Commit[] = [],
): string {
  const { arms, tasks, attempts, limits } = selection;
  const unmeasured = tasks.length - preview.tasksWithDurations;
  const about = unmeasured > 0 ? "up to" : "about";
  const basis =
    unmeasured > 0
      ? `${plural(unmeasured, "task")} with no past duration, counted at the time limit plus set-up`
      : "from past durations";
  const { agentCostUsd, browserCostUsd, judgeCostUsd } = preview;
  const agents = agentCostUsd === null ? "unknown (no past run)" : estimate(agentCostUsd);
  const browsers = browserCostUsd === 0 ? "free" : estimate(browserCostUsd, about);
  const judge = trialsToJudge(selection) > 0 ? `; judge ${estimate(judgeCostUsd)}` : "";
  const cap = limits.maxCostUsd === null ? "; no cap" : `; cap ${dollars(limits.maxCostUsd)}`;
  const deadline = limits.deadlineMinutes === null ? "" : `, ${limits.deadlineMinutes} min each`;
  const isUsual = selection.browser === environmentOf(selection).sandbox.defaultBrowser;
  const browser = isUsual ? "" : `, with the ${selection.browser} browser`;
  const factors = [
    plural(tasks.length, "task"),
    plural(attempts, "attempt"),
    plural(arms.length, "arm"),
  ];
  const { failedIn, sampleOf } = selection.chosen;
  const how = [
    sampleOf !== null &&
      `a sample of ${tasks.length} from ${failedIn === null ? sampleOf : `the ${sampleOf}`}`,
    failedIn !== null && `${sampleOf === null ? "those " : ""}that failed in run ${failedIn}`,
  ].filter(Boolean);
  const late = preview.shards.filter(
    (shard) => shard.estimatedSeconds > (limits.deadlineMinutes ?? Infinity) * 60,
  );
  return [
    `Benchmark  ${selection.benchmark.name}, in the ${selection.environment} environment${browser}`,
    `Arms       ${arms.map((arm) => arm.name).join(", ")}`,
    ...describeCommits(commits),
    `Trials     ${preview.trials} (${factors.join(" × ")})`,
    how.length > 0 && `Tasks      ${how.join(" ")}`,
    `Shards     ${preview.shards.length}, ${preview.maxParallel} at a time, with up to ${plural(preview.slots, "browser")} each${deadline}`,
    `Time       ${about} ${span(preview.estimatedSeconds)} (${basis})`,
    `Cost       agents ${agents}; browsers ${browsers}${judge}${cap}`,
    capLine(selection, preview),
    ...judgeLines(selection),
    ...selection.skipped.map(({ id, reason }) => `Skipped    ${id}: ${reason}`),
    late.length > 0 &&
      `Warning    ${plural(late.length, "shard")} may not finish by the deadline. Raise --shards.`,
  ]
    .filter(Boolean)
    .join("\n");
}

function capLine({ limits, arms }: Selection, preview: Preview): string | undefined {
  const { trials, agentCostUsd, browserCostUsd, judgeCostUsd } = preview;
  const cap = limits.maxCostUsd;
  if (cap === null) return undefined;
  const expected = (agentCostUsd ?? 0) + (browserCostUsd ?? 0) + (judgeCostUsd ?? 0);
  const fix = "Raise it with max-cost, or the benchmark's max_cost.";
  if (expected > cap) {
    const reached = Math.ceil((trials * cap) / expected);
    return `Cap        The run expects to reach its ${dollars(cap)} cap, and stop, after about ${reached} of ${trials} trials. ${fix}`;
  }
  if (agentCostUsd !== null || !arms.some(mayBeBilled)) return undefined;
  const each = Number(((cap - expected) / trials).toPrecision(2));
  return `Cap        The run stops early if agents cost over $${each} a trial. ${fix}`;
}

function judgeLines(selection: Selection): string[] {
  const [judged, onClaims] = [trialsToJudge(selection), claimDecides(selection)];
  if (judged > 0) return [`Judge      ${selection.judge?.model}, for ${plural(judged, "trial")}`];
  if (onClaims === 0) return [];
  const fix = selection.score ? "" : " Name one in the benchmark's [judge].";
  const line = `Judge      none, so the agent's own claim decides ${plural(onClaims, "task")}.${fix}`;
  if (selection.arms.every(({ toolset }) => toolset)) return [line];
  const warning = "An arm with no toolset makes no claim, so what a claim decides stays ungraded.";
  return [line, `Warning    ${warning}`];
}

export function planJson(
  selection: Selection,
  preview: Preview,
  commits: Commit[] = [],
): Record<string, unknown> {
  return {
    format: "kernel-benchmarks/plan-preview",
    version: 1,
    benchmark: selection.benchmark.name,
    environment: selection.environment,
    browser: selection.browser,
    trials: preview.trials,
    arms: selection.arms.map((arm) => arm.name),
    commits,
    attempts: selection.attempts,
    tasks: preview.tasks,
    chosen: selection.chosen,
    skipped: selection.skipped,
    limits: selection.limits,
    estimatedSeconds: preview.estimatedSeconds,
    agentCostUsd: preview.agentCostUsd,
    browserCostUsd: preview.browserCostUsd,
    judge: trialsToJudge(selection) > 0 ? selection.judge?.model : null,
    judgeCostUsd: preview.judgeCostUsd,
    maxParallel: preview.maxParallel,
    shards: preview.shards,
  };
}

export function describeShards({ shards }: Preview): string {
  const lines = shards.map(({ index, blocks, estimatedSeconds }) => {
    const first = blocks.slice(0, 3).map(({ task, attempt }) => `${task} #${attempt}`);
    const rest = blocks.length > first.length ? ", ..." : "";
    const size = `${plural(blocks.length, "block")}, ${span(estimatedSeconds)}`;
    return `Shard ${index}: ${size}: ${first.join(", ")}${rest}`;
  });
  return lines.join("\n");
}

/** Says which commit of each repository is to run, so that no branch is tested in silence. */
export function describeCommits(commits: Commit[]): string[] {
  const lines = commits.map(({ repository, ref, commit }) => {
    const named = ref === commit ? "" : ` (${ref === "HEAD" ? "checked out" : ref})`;
    return `Commit     ${commit.slice(0, 12)}${named} of "${repository}"`;
  });
  return [...new Set(lines)];
}
