import { inert } from "../../util/text.js";
import type { Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("runs")
    .description("List the runs in runs/, newest first")
    .option("--json", "Print JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const { listRuns, renderRuns } = await import("../../operations/runs.js");
      const runs = listRuns(host);
      print(json ? JSON.stringify(runs, null, 2) : inert(renderRuns(runs)));
    });
};
