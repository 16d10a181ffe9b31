import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("sweep")
    .description("Delete the browsers that a run left behind, and no others")
    .requiredOption("--run <RUN>", "The run: an id, latest or a folder")
    .action(async ({ run }: { run: string }) => {
      const { sweepById } = await import("../../operations/sweep.js");
      const { plural } = await import("../../util/format.js");
      const { runId, browsers, failures } = await sweepById(host, run.trim());
      if (failures.length > 0) process.exitCode = EXIT.incomplete;
      else print(`Deleted ${plural(browsers, "browser")} of run ${runId}.`);
    });
};
