/** Publishes a run as one Braintrust experiment. */
import { BenchError, InputError, messageOf, PreflightError } from "../../util/errors.js";
import type { Plan } from "../../formats/plan.js";
import { createRedactor, secretsIn } from "../../records/redact/index.js";
import type { Run } from "../../records/run.js";
import { hashOf } from "../../util/hash.js";
import type { Env, Host } from "../../util/host.js";
import { openExperiment, type Account } from "./experiment.js";
import { spansOf } from "./spans.js";

const SETTINGS = ["BRAINTRUST_API_KEY", "BRAINTRUST_PROJECT"] as const;
const STALL_SECONDS = 30;
const MAX_REASON_LENGTH = 300;

/** Braintrust refused, failed or stalled. Nothing of the run is lost. */
export class PublishError extends BenchError {}

/** Publishing a run again replaces its rows. A request with no answer ends after `stallSeconds`. */
export async function publishRun(
  host: Host,
  run: Run,
  stallSeconds = STALL_SECONDS,
): Promise<{ url: string }> {
  const { plan } = run;
  if (!plan) throw new InputError("Only a run with a plan can be published. Name its run id.");
  const account = accountIn(host.env);
  const isComplete = run.trials.every((trial) => trial.status === "graded");
  try {
    const about = descriptionOf(plan, run, isComplete);
    const experiment = await openExperiment(account, about, stallSeconds);
    for (const trial of run.trials) {
      const idOf = (key: string): string =>
        uuidOf([plan.runId, trial.arm, trial.task, trial.attempt, key]);
      await experiment.add(spansOf(run, trial, isComplete), idOf);
    }
    return { url: await experiment.finish() };
  } catch (error) {
    const redactor = createRedactor({ secrets: secretsIn(host.env, plan.secretNames) });
    const reason = redactor.text(messageOf(error)).replace(/\s+/g, " ").slice(0, MAX_REASON_LENGTH);
    throw new PublishError(
      `Could not publish to Braintrust (${reason.trim()}). The run's records are unharmed: ` +
        `publish them later with "bench publish ${plan.runId}", or name the run's folder.`,
    );
  }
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
    orgName: env.BRAINTRUST_ORG_NAME?.trim() || undefined,
  };
}

function descriptionOf(
  plan: Plan,
  run: Run,
  isComplete: boolean,
): { name: string; description: string; metadata: Record<string, unknown> } {
  const count = (status: string): number => run.trials.filter((t) => t.status === status).length;
  const statuses = ["graded", "infra", "ungraded", "not_run"];
  return {
    name: plan.runId.includes(plan.benchmark.name)
      ? plan.runId
      : `${plan.benchmark.name}-${plan.runId}`,
    description: plan.benchmark.description,
    metadata: {
      run_id: plan.runId,
      benchmark: plan.benchmark.name,
      suite: plan.benchmark.suite,
      date: plan.date,
      environment: plan.environment,
      complete: isComplete,
      trials: Object.fromEntries(statuses.map((status) => [status, count(status)])),
      primary_score: run.scoring.primaryScore,
      self_reported: run.scoring.selfReported,
      arms: plan.arms.map(({ name, agent, model, toolset, refs, configHash }) => ({
        ...{ name, agent, model, toolset, config_hash: configHash },
        commits: Object.fromEntries(refs.map((ref) => [ref.arg, ref.commit])),
      })),
    },
  };
}

/** A hash in the shape of a UUID (version 8, which is free-form). */
function uuidOf(parts: unknown[]): string {
  return hashOf(parts, 30).replace(/^(.{8})(.{4})(.{3})(.{3})/, "$1-$2-8$3-8$4-");
}
