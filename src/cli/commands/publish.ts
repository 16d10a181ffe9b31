import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("publish")
    .description("Publish a run to Braintrust (needs BRAINTRUST_API_KEY and BRAINTRUST_PROJECT)")
    .argument("<run>", "a run id, or a run's folder")
    .action(async (name: string) => {
      const { openRun } = await import("../../operations/open-run.js");
      const { PublishError, publishRun } = await import("../../report/braintrust/index.js");
      const run = await openRun(host, name);
      try {
        print((await publishRun(host, run)).url);
      } catch (error) {
        if (!(error instanceof PublishError)) throw error;
        host.log.warn(error.message);
        process.exitCode = EXIT.incomplete;
        return;
      }
      for (const { source, reason } of run.problems) host.log.warn(`${source}: ${reason}`);
      const unscored = run.trials.filter((trial) => trial.status !== "graded").length;
      if (unscored > 0) {
        host.log.warn(
          `Published as incomplete: ${unscored} of ${run.trials.length} trials have no score.`,
        );
      }
    });
};
