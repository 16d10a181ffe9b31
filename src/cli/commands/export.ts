import { EXIT } from "../../util/errors.js";
import { collect, type Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("export")
    .description("Write redacted records: exactly what would be uploaded")
    .argument("[run]", "a run id, or a run's folder")
    .option("--arm <NAME=JOB_DIR>", "a Harbor job directory, as one arm (repeatable)", collect)
    .requiredOption("--out <dir>", "a new or empty folder to write to")
    .action(async (name: string | undefined, flags: { arm?: string[]; out: string }) => {
      const { openRun } = await import("../../operations/open-run.js");
      const { exportRun } = await import("../../records/export.js");
      const { plural } = await import("../../util/format.js");
      const run = await openRun(host, name, flags.arm, { showsText: true });
      const written = exportRun(host, run, flags.out);
      for (const { source, reason } of run.problems) host.log.warn(`${source}: ${reason}`);
      print(`Wrote ${plural(written, "record")} to ${flags.out}.`);
      if (run.problems.length > 0) process.exitCode = EXIT.incomplete;
    });
};
