import { EXIT } from "../../util/errors.js";
import { collect, type Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("export")
    .description("Write redacted records: exactly what would be uploaded")
    .argument("[run]", "a run id, or a run's folder")
    .option("--arm <NAME=JOB_DIR>", "A Harbor job directory, as one arm (repeatable)", collect)
    .requiredOption("--out <dir>", "A new or empty folder to write to")
    .action(async (name: string | undefined, flags: { arm?: string[]; out: string }) => {
      const { exportRecords } = await import("../../operations/export.js");
      const { plural } = await import("../../util/format.js");
      const { arm: arms, out } = flags;
      const { written, whole } = await exportRecords(host, { run: name, arms, out });
      print(`Wrote ${plural(written, "record")} to ${out}.`);
      if (!whole) process.exitCode = EXIT.incomplete;
    });
};
