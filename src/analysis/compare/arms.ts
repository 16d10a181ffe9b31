/** Each arm's figures. */
import type { TrialSummary } from "../../formats/record.js";
import { isSuccess, lostTrials, triesOf, type Run, type Trial } from "../../records/run.js";
import { asRecorded } from "../../records/scores.js";
import { gradedByJudge, judgeableRecords } from "../../records/verdicts.js";
import { wilson } from "../../stats/proportions.js";
import { mean, sum } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";
import { claimsAndChecks, type Count } from "./named-scores.js";
import {
  agentRan,
  knownSum,
  medianOf,
  secondsBetween,
  tally,
  tokensOf,
  type Tally,
  type TaskSummary,
} from "./tally.js";
import { summariseTools, type ToolUse } from "./tools.js";

export interface Configuration {
  agent: string;
  version: string | null;
  model: string | null;
  hash: string;
}

export interface ArmSummary extends Tally, ToolUse {
  name: string;
  /** More than one when the arm's trials were not all set up alike; at most ten. */
  configurations: Configuration[];
  /** Over graded and undecided trials, so with any of those it is the least that it can be. */
  successRate: number | null;
  /** The least and the most that it can be. Null when no trial is undecided. */
  successRange: { low: number; high: number } | null;
  /** Wilson, 95%. Null when a task has several attempts, as those are not independent. */
  successInterval: { low: number; high: number } | null;
  /** The judge's verdicts on the trials that it was to grade. Null when the run was not judged. */
  judged: { success: number; failure: number; unjudged: number } | null;
  /** By reward key, for the rewards that the suite and toolsets show. */
  rewards: Record<string, Count>;
  /** Successes by `checked` and by `claimed`, where trials have them. */
  scores: Record<string, Count>;
  /** Trials that claimed success, and that their checks or the judge failed. Null when none could. */
  falseClaims: number | null;
  retries: number;
  retriesAfterAgentStart: number;
  medianDurationSeconds: number | null;
  /** The known agent cost, retried tries included. */
  costUsd: number | null;
  /** The mean over trials whose cost is known, with their retries, on tasks that every arm has. */
  costPerTrialUsd: number | null;
  /** The agent's cost over all tries, failed ones too, for each success. Null if any is unknown. */
  costPerSuccessUsd: number | null;
  /** The same for agent time. */
  secondsPerSuccess: number | null;
  /** Tries in which the agent ran and its cost is unknown. */
  unknownCostTries: number;
  browserCostUsd: number | null;
  unknownBrowserCostTries: number;
  /** Retried tries included. `input` includes `cached`. */
  tokens: TrialSummary["tokens"];
  /** Input plus output, per trial. */
  medianTokens: number | null;
}

export function summariseArms(run: Run, tasks: TaskSummary[]): ArmSummary[] {
  const byArm = groupBy(run.trials, (trial) => trial.arm);
  const owned = run.arms.map((name) => new Set(byArm.get(name)?.map((trial) => trial.task)));
  const shared = new Set(
    tasks.map(({ id }) => id).filter((id) => owned.every((own) => own.has(id))),
  );
  return run.arms.map((name, index) => {
    const trials = byArm.get(name) ?? [];
    const lacking = sum(tasks.map((task) => task.arms[index]!.trials)) - trials.length;
    // A trial that cannot be read has no known task, and may be one of those that the arm lacks.
    const lost = lostTrials(run.problems.filter((problem) => problem.arm === name));
    return summariseArm(run, name, trials, Math.max(lacking, lost), shared);
  });
}

/** `shared` are the tasks that every arm has. */
function summariseArm(
  run: Run,
  name: string,
  trials: Trial[],
  lost: number,
  shared: Set<string>,
): ArmSummary {
  const counts = tally(trials);
  const recorded = asRecorded(run).trials.filter((trial) => trial.arm === name);
  const independent = trials.every((trial) => trial.attempt === 1);
  const retried = trials.flatMap((trial) => trial.retried);
  const records = trials.flatMap((trial) => trial.record ?? []);
  const tries = retried.concat(records);
  const costs = trials
    .filter((trial) => shared.has(trial.task))
    .map((trial) => knownSum(triesOf(trial).map((record) => record.costUsd)));
  const perSuccess = (figure: "costUsd" | "agentSeconds"): number | null => {
    const figures = tries.filter(agentRan).map((record) => record[figure]);
    const isKnown = counts.success > 0 && !figures.includes(null);
    return isKnown ? knownSum(figures)! / counts.success : null;
  };
  return {
    name,
    configurations: configurations(run, name, records),
    ...counts,
    trials: counts.trials + lost,
    notRun: counts.notRun + lost,
    ...successOf(counts, independent),
    judged: judged(run, name),
    rewards: rewardCounts(run, recorded),
    ...claimsAndChecks(run, name),
    ...summariseTools(run, trials),
    retries: retried.length,
    retriesAfterAgentStart: retried.filter(agentRan).length,
    medianDurationSeconds: medianOf(trials, (r) => secondsBetween(r.startedAt, r.finishedAt)),
    costUsd: knownSum(tries.map((record) => record.costUsd ?? record.partialCostUsd ?? null)),
    costPerSuccessUsd: perSuccess("costUsd"),
    secondsPerSuccess: perSuccess("agentSeconds"),
    unknownCostTries: tries.filter((record) => agentRan(record) && record.costUsd === null).length,
    browserCostUsd: knownSum(tries.map((record) => record.browser.costUsd)),
    unknownBrowserCostTries: tries.filter((r) => agentRan(r) && r.browser.costUsd === null).length,
    tokens: {
      input: knownSum(tries.map(({ tokens }) => tokens.input)),
      cached: knownSum(tries.map(({ tokens }) => tokens.cached)),
      output: knownSum(tries.map(({ tokens }) => tokens.output)),
    },
    medianTokens: medianOf(trials, tokensOf),
    costPerTrialUsd: mean(costs.filter((cost) => cost !== null)),
  };
}

const MAX_CONFIGURATIONS = 10;

function configurations(run: Run, name: string, records: TrialSummary[]): Configuration[] {
  // A try that failed in set-up never learned its agent's version, and must not read as a mix.
  const telling = records.some(agentRan) ? records.filter(agentRan) : records;
  const all = telling.map(({ agent: { name: agent, version, model }, configHash: hash }) => ({
    agent,
    version,
    model,
    hash,
  }));
  const found = [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
  const arm = run.plan?.arms.find((planned) => planned.name === name);
  if (found.length > 0 || !arm) return found.slice(0, MAX_CONFIGURATIONS);
  return [{ agent: arm.agent, version: arm.agentVersion, model: arm.model, hash: arm.configHash }];
}

function successOf(
  { success, graded, undecided }: Tally,
  independent: boolean,
): Pick<ArmSummary, "successRate" | "successRange" | "successInterval"> {
  const [most, total] = [success + undecided, graded + undecided];
  if (total === 0) return { successRate: null, successRange: null, successInterval: null };
  const interval = { low: wilson(success, total)!.low, high: wilson(most, total)!.high };
  return {
    successRate: success / total,
    successRange: undecided > 0 ? { low: success / total, high: most / total } : null,
    successInterval: independent ? interval : null,
  };
}

function judged(run: Run, arm: string): ArmSummary["judged"] {
  if (!run.judgements) return null;
  const isWanted = gradedByJudge(run);
  const counts = { success: 0, failure: 0, unjudged: 0 };
  for (const record of judgeableRecords(run).filter((one) => one.arm === arm)) {
    const verdict = run.judgements.verdicts[record.id]?.verdict;
    if (verdict ?? isWanted(record)) counts[verdict ?? "unjudged"] += 1;
  }
  return counts;
}

/** A toolset's check counts the trials that have it; any other reward, the graded trials. */
function rewardCounts({ scoring }: Run, trials: Trial[]): ArmSummary["rewards"] {
  const checks = new Set(scoring.checks.map((check) => check.reward));
  const columns = scoring.columns.flatMap((column) => ("reward" in column ? column.reward : []));
  const counts = [...new Set([...columns, ...checks])].map((key) => {
    const counted = trials.filter(({ status, record }) =>
      checks.has(key) ? status !== "infra" && record && key in record.rewards : status === "graded",
    );
    const values = counted.map(({ record }) =>
      key === scoring.primaryScore ? record?.score : record?.rewards[key],
    );
    // A reward that no trial has is unknown, not zero.
    const of = values.some((value) => value !== undefined) ? values.length : 0;
    return [key, { count: values.filter(isSuccess).length, of }] as const;
  });
  return Object.fromEntries(counts);
}
