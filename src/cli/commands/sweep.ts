import type { Register } from "../context.js";

export const register: Register = (program, cli) => {
  program
    .command("sweep")
    .description("Delete the browsers that a run left behind, and no others")
    .requiredOption("--run <id>", "the run's id")
    .action(async ({ run }: { run: string }) => {
      const { sweepBrowsers } = await import("../../kernel/sweep.js");
      const count = await sweepBrowsers(cli.host, { runId: run });
      cli.print(`Deleted ${count} browser${count === 1 ? "" : "s"} of run ${run}.`);
    });
};
