/** Publishes a run to Braintrust: an experiment for each arm, so that no score blends arms. */
import { BenchError, InputError, messageOf, PreflightError } from "../../util/errors.js";
import type { Plan } from "../../formats/plan.js";
import { decidingScore } from "../../records/scores.js";
import { createRedactor, secretsIn } from "../../records/redact/index.js";
import type { Run } from "../../records/run.js";
import { plural } from "../../util/format.js";
import type { Env, Host } from "../../util/host.js";
import { Attachments } from "./attachments.js";
import { logIn, uuidOf, type Account, type Client } from "./client.js";
import { openExperiment, type About } from "./experiment.js";
import { spansOf, wholeOf } from "./spans.js";

const SETTINGS = ["BRAINTRUST_API_KEY", "BRAINTRUST_PROJECT"] as const;
const MAX_REASON_LENGTH = 300;

/** Braintrust refused, failed or stalled. Nothing of the run is lost. */
export class PublishError extends BenchError {}

export interface Published {
  /** That of the first treatment, whose page compares it with its baseline. */
  url: string;
  experiments: { arm: string; url: string }[];
}

/** Publishing a run again replaces its rows. A try with no answer ends after `timeoutSeconds`. */
export async function publishRun(
  host: Host,
  run: Run,
  timeoutSeconds?: number,
): Promise<Published> {
  const { plan } = run;
  if (!plan) throw new InputError("Only a run with a plan can be published. Name its run id.");
  const account = accountIn(host.env);
  const redactor = createRedactor({ secrets: secretsIn(host.env, plan.secretNames) });
  const reasonOf = (error: unknown): string =>
    redactor.text(messageOf(error)).replace(/\s+/g, " ").slice(0, MAX_REASON_LENGTH).trim();
  try {
    const client = await logIn(host.env, account, timeoutSeconds);
    const attachments = new Attachments(client, plan.runId);
    const published = await publishArms(client, attachments, { ...run, plan });
    if (attachments.failed.size > 0) {
      host.log.warn(
        `Braintrust has every row, but lacks ${plural(attachments.failed.size, "screenshot")} ` +
          `(${reasonOf(attachments.lastError)}). "bench publish ${plan.runId}" sends what is missing.`,
      );
    }
    return published;
  } catch (error) {
    throw new PublishError(
      `Could not publish to Braintrust (${reasonOf(error)}). The run's records are unharmed: ` +
        `publish them later with "bench publish ${plan.runId}", or name the run's folder.`,
    );
  }
}

async function publishArms(
  client: Client,
  attachments: Attachments,
  run: Run & { plan: Plan },
): Promise<Published> {
  const { plan } = run;
  const whole = wholeOf(run);
  const baselineOf = (arm: string): string | undefined =>
    run.comparisons.find(({ treatment }) => treatment === arm)?.baseline;
  const ids = new Map<string | undefined, string>();
  const urls = new Map<string | undefined, string>();
  const publishArm = async (arm: string): Promise<void> => {
    if (ids.has(arm)) return;
    // Marked first, so that two arms that are each other's baseline end the descent.
    ids.set(arm, "");
    const baseline = baselineOf(arm);
    if (baseline) await publishArm(baseline);
    const baseExperimentId = ids.get(baseline) || undefined;
    const about = { ...descriptionOf(plan, run, arm, whole.isComplete), baseExperimentId };
    const experiment = await openExperiment(client, attachments, about);
    ids.set(arm, experiment.id);
    for (const trial of run.trials.filter((one) => one.arm === arm)) {
      const idOf = (key: string): string =>
        uuidOf([plan.runId, arm, trial.task, trial.attempt, key]);
      await experiment.add(spansOf(run, trial, whole), idOf);
    }
    urls.set(arm, await experiment.finish());
  };
  for (const arm of run.arms) await publishArm(arm);
  return {
    url: urls.get(run.comparisons[0]?.treatment ?? run.arms[0])!,
    experiments: run.arms.map((arm) => ({ arm, url: urls.get(arm)! })),
  };
}

export function accountIn(env: Env): Account {
  const missing = SETTINGS.filter((name) => !env[name]?.trim());
  if (missing.length > 0) {
    throw new PreflightError(`Set ${missing.join(" and ")} to publish to Braintrust.`);
  }
  return {
    apiKey: env.BRAINTRUST_API_KEY!.trim(),
    project: env.BRAINTRUST_PROJECT!.trim(),
    appUrl: env.BRAINTRUST_APP_URL?.trim() || undefined,
    apiUrl: env.BRAINTRUST_API_URL?.trim() || undefined,
    orgName: env.BRAINTRUST_ORG_NAME?.trim() || undefined,
  };
}

function descriptionOf(plan: Plan, run: Run, arm: string, isComplete: boolean): About {
  const count = (status: string): number =>
    run.trials.filter((trial) => trial.arm === arm && trial.status === status).length;
  const { runId, benchmark } = plan;
  const name = runId.includes(benchmark.name) ? runId : `${benchmark.name}-${runId}`;
  const statuses = ["graded", "infra", "ungraded", "not_run"];
  const score = decidingScore(run);
  return {
    name: run.arms.length > 1 ? `${name}-${arm}` : name,
    description: plan.benchmark.description,
    metadata: {
      run_id: plan.runId,
      arm,
      benchmark: plan.benchmark.name,
      suite: plan.benchmark.suite,
      date: plan.date,
      planned_at: plan.createdAt,
      environment: plan.environment,
      complete: isComplete,
      trials: Object.fromEntries(statuses.map((status) => [status, count(status)])),
      primary_score: run.scoring.chosen ?? run.scoring.primaryScore,
      score: score.name,
      self_reported: score.selfReported,
      arms: plan.arms.map(({ name, agent, model, toolset, refs, configHash }) => ({
        ...{ name, agent, model, toolset, config_hash: configHash },
        commits: Object.fromEntries(refs.map((ref) => [ref.arg, ref.commit])),
      })),
    },
  };
}
