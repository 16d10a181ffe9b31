import { chooseScore } from "../records/scores.js";
import { PublishError, publishRun } from "../report/braintrust/index.js";
import type { Host } from "../util/host.js";
import { openStoredRun } from "../results/open.js";

/** Gives the address in Braintrust, or null after a warning that says why there is none. */
export async function publishStoredRun(
  host: Host,
  name: string,
  score?: string,
): Promise<string | null> {
  const run = chooseScore(openStoredRun(host, name).run, score);
  const published = await publishRun(host, run).catch((error: unknown) => {
    if (!(error instanceof PublishError)) throw error;
    host.log.warn(error.message);
  });
  if (!published) return null;
  const { url, experiments } = published;
  if (experiments.length > 1)
    for (const one of experiments) host.log.info(`${one.arm}: ${one.url}`);
  for (const { source, reason } of run.problems) host.log.warn(`${source}: ${reason}`);
  const unscored = run.trials.filter((trial) => trial.status !== "graded").length;
  if (unscored > 0) {
    host.log.warn(
      `Published as incomplete: ${unscored} of ${run.trials.length} trials have no score.`,
    );
  }
  return url;
}
