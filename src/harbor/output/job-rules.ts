/** Works out how to score and redact job directories that come with no plan. */
import type { Suite, Toolset } from "../../contracts/plugin.js";
import { scoringOf } from "../../catalog/bind.js";
import { messageOf } from "../../util/errors.js";
import { DEFAULT_SCORING } from "../../formats/scoring.js";
import type { Host } from "../../util/host.js";
import type { ReadOptions } from "./read-trial.js";
import { rewardsOf } from "./result.js";
import type { TrialDir } from "./trial-dir.js";

export type JobRules = Omit<ReadOptions, "arm" | "secrets">;

export async function rulesFor(
  host: Host,
  trials: TrialDir[],
  showsText: boolean,
): Promise<JobRules> {
  const rewards = new Set<string>();
  let quotesText = showsText;
  for (const { result, entries } of trials) {
    const own = result ? rewardsOf(result) : {};
    for (const key in own) rewards.add(key);
    // A report quotes the agent in a failed trial, and a tool's errors in any.
    quotesText ||= entries.includes("agent") || entries.includes("steps");
  }
  const named = trials.find((trial) => trial.sidecar)?.sidecar?.suite;
  const isPlain = rewards.size === 1 && rewards.has(DEFAULT_SCORING.primaryScore);
  // Loading plugins takes longer than the rest of a report.
  if (isPlain && !named && !quotesText) return { scoring: DEFAULT_SCORING, strict: false };

  const { suites, toolsets } = await loadPlugins(host, named);
  const suite =
    suites.get(named ?? "") ??
    [...suites.values()].find((one) => one.signatureReward && rewards.has(one.signatureReward));
  const isUnknown = named !== undefined && !suites.has(named);
  if (isUnknown) {
    host.log.warn(
      `These trials are of the suite "${named}", which cannot be loaded here, so its own scoring ` +
        "is not used and redaction is strict. Run from the folder that holds the suite.",
    );
  }
  const scoring = scoringOf(suite, toolsets);
  // Trials that no suite recognises may be any suite's.
  const candidates = suite ? [suite] : [...suites.values()];
  const strictOnes = candidates.filter((one) => one.redaction === "strict");
  const checks = scoring.checks.filter((check) => rewards.has(check.reward));
  const [only, ...others] = [...rewards].filter((key) => !checks.some((c) => c.reward === key));
  const primaryScore = !suite && only && others.length === 0 ? only : scoring.primaryScore;
  return {
    scoring: { ...scoring, primaryScore, checks },
    strict: isUnknown || suite?.redaction === "strict",
    strictSigns: {
      paths: strictOnes.flatMap((one) => one.privatePaths ?? []),
      notes: strictOnes.flatMap((one) => one.notes ?? []),
    },
    privatePaths: candidates.flatMap((one) => one.privatePaths ?? []),
    notes: [...new Set([...candidates, ...toolsets].flatMap((one) => one.notes ?? []))],
    classify: suite?.classify?.bind(suite),
  };
}

/** A plugin that fails to load is named, and does not stand in the way of finished trials. */
async function loadPlugins(
  host: Host,
  suiteName: string | undefined,
): Promise<{ suites: Map<string, Suite>; toolsets: Toolset[] }> {
  const { openCatalog } = await import("../../catalog/catalog.js");
  const catalog = openCatalog(host);
  const skip = (error: unknown): void => host.log.warn(messageOf(error));
  const known = catalog.names("suite");
  const suites = new Map<string, Suite>();
  for (const name of suiteName && known.includes(suiteName) ? [suiteName] : known) {
    await catalog.suite(name).then(({ plugin }) => void suites.set(name, plugin), skip);
  }
  const toolsets: Toolset[] = [];
  for (const name of catalog.names("toolset")) {
    await catalog.toolset(name).then(({ plugin }) => void toolsets.push(plugin), skip);
  }
  return { suites, toolsets };
}
