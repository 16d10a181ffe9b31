/** Publishes a run to Braintrust: an experiment for each arm, so that no score blends arms. */
import { BenchError, InputError, messageOf } from "../../util/errors.js";
import { createRedactor, secretsIn } from "../../records/redact/index.js";
import type { Run } from "../../records/run.js";
import { plural } from "../../util/format.js";
import type { Host } from "../../util/host.js";
import { Attachments } from "./attachments.js";
import { logIn, requireBraintrust } from "./client.js";
import { publishExperiment } from "./experiment.js";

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
  requireBraintrust(host.env);
  const redactor = createRedactor({ secrets: secretsIn(host.env, plan.secretNames) });
  const reasonOf = (error: unknown): string =>
    redactor.text(messageOf(error)).replace(/\s+/g, " ").slice(0, MAX_REASON_LENGTH).trim();
  try {
    const client = await logIn(host.env, timeoutSeconds);
    const attachments = new Attachments(client, plan.runId);
    const experiments = new Map<string | undefined, { id: string; url: string } | null>();
    const publishArm = async (arm: string): Promise<void> => {
      if (experiments.has(arm)) return;
      // Marked first, so that two arms that are each other's baseline end the descent.
      experiments.set(arm, null);
      const baseline = run.comparisons.find(({ treatment }) => treatment === arm)?.baseline;
      if (baseline) await publishArm(baseline);
      const which = { run: { ...run, plan }, arm, baseId: experiments.get(baseline)?.id };
      experiments.set(arm, await publishExperiment(client, attachments, which));
    };
    for (const arm of run.arms) await publishArm(arm);
    if (attachments.failed.size > 0) {
      host.log.warn(
        `Braintrust has every row, but lacks ${plural(attachments.failed.size, "screenshot")} ` +
          `(${reasonOf(attachments.lastError)}). "bench publish ${plan.runId}" sends what is missing.`,
      );
    }
    return {
      url: experiments.get(run.comparisons[0]?.treatment ?? run.arms[0])!.url,
      experiments: run.arms.map((arm) => ({ arm, url: experiments.get(arm)!.url })),
    };
  } catch (error) {
    throw new PublishError(
      `Could not publish to Braintrust (${reasonOf(error)}). The run's records are unharmed: ` +
        `publish them later with "bench publish ${plan.runId}", or name the run's folder.`,
    );
  }
}
