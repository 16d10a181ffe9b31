import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("pull")
    .description("Download a GitHub workflow run's records (needs GITHUB_TOKEN or GH_TOKEN)")
    .argument("<url>", "The address of the workflow run, or of one of its jobs or artifacts")
    .option("--run <ID|BENCHMARK>", "Which to take, when the workflow run holds several")
    .option("--out <dir>", "The folder to write to (default: runs/<id>)")
    .action(async (url: string, flags: { run?: string; out?: string }) => {
      const { pullRun } = await import("../../operations/pull.js");
      const { plural } = await import("../../util/format.js");
      const { shown } = await import("../../util/files.js");
      const { dir, plan, run, whole } = await pullRun(host, { url, ...flags });
      const ran = run.trials.filter(({ record }) => record).length;
      host.log.info(
        `Pulled run ${plan.runId} of ${plan.benchmark.name}: records of ${ran} of ` +
          `${plural(run.trials.length, "trial")}. Next: bench report ${shown(dir)}`,
      );
      print(shown(dir));
      if (!whole) process.exitCode = EXIT.incomplete;
    });
};
