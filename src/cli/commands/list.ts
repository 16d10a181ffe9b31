import type { Command } from "commander";
import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";
import { requestOf } from "../flags.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("list")
    .description("List benchmarks and arms, or one benchmark's arms and tasks")
    .argument("[benchmark]")
    .option("--json", "Print JSON")
    .action(async (benchmark: string | undefined, { json }: { json?: boolean }, self: Command) => {
      const { listBenchmark, listCatalog, renderListing } =
        await import("../../operations/list.js");
      const { listing, faults } = benchmark
        ? { listing: await listBenchmark(host, benchmark, requestOf(self)), faults: [] }
        : listCatalog(host);
      print(json ? JSON.stringify(listing, null, 2) : renderListing(listing));
      for (const fault of faults) host.log.warn(`Not listed: ${fault}`);
      if (faults.length > 0) process.exitCode = EXIT.badInput;
    });
};
