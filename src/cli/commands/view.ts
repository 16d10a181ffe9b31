import { once } from "node:events";
import { wholeNumber } from "../../options/parse.js";
import type { Register } from "../context.js";
import { JSON_OPTION } from "../flags.js";

export const view: Register = (program, cli) => {
  program
    .command("view")
    .description("Serve the viewer on this machine: all runs, live while one goes")
    .argument("[run]", "A run's id, latest, or a run's folder (default: the list of runs)")
    .option("--port <N>", "The port to listen on (default: a free one)")
    .option(...JSON_OPTION)
    .action(async (run: string | undefined, flags: { port?: string }) => {
      const port = flags.port ? wholeNumber(0, 65_535)(flags.port.trim(), "--port") : undefined;
      const { serveViewer } = await import("../../operations/view/index.js");
      const { url, close } = await serveViewer(cli.host, { run, port });
      const stopped = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
      cli.printResult({ url }, url);
      cli.host.log.info("Open that address in a browser. Press Ctrl-C to stop.");
      await stopped;
      close();
    });
};
