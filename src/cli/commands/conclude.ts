import type { Command } from "commander";
import type { Register } from "../context.js";
import { extrasOf } from "../flags.js";

export const register: Register = (program, cli) => {
  program
    .command("conclude")
    .description("End a run as the Action's last job does: sweep, report, and add to the history")
    .argument("<run...>", "A run's id or folder; or several copies of it, which are merged")
    .action(async (names: string[], _: unknown, self: Command) => {
      const { concludeStoredRun } = await import("../../operations/conclude.js");
      const { showConclusion } = await import("../conclusion.js");
      process.exitCode = showConclusion(
        cli,
        await concludeStoredRun(cli.host, names, extrasOf(self)),
      );
    });
};
