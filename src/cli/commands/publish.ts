import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";
import { SCORE_OPTION } from "../flags.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("publish")
    .description("Publish a run to Braintrust (needs BRAINTRUST_API_KEY and BRAINTRUST_PROJECT)")
    .argument("<run>", "a run id, or a run's folder")
    .option(...SCORE_OPTION)
    .action(async (name: string, { score }: { score?: string }) => {
      const { publishStoredRun } = await import("../../operations/publish.js");
      const url = await publishStoredRun(host, name, score);
      if (url) print(url);
      else process.exitCode = EXIT.incomplete;
    });
};
