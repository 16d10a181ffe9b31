import { wholeNumber } from "../../options/parse.js";
import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";
import { requestOf } from "../flags.js";

const MOST_CANDIDATES = 64;

type Flags = Partial<Record<"arm" | "propose" | "candidates" | "resume", string>> & {
  restart?: boolean;
};

export const tune: Register = (command, cli) =>
  command
    .description(
      "Look for a better version of an arm on the train split, and say whether it is better on test",
    )
    .argument("[benchmark]")
    .option("--arm <NAME>", "The arm to improve")
    .option(
      "--propose <COMMAND>",
      "Bash that makes one candidate: it reads $BENCH_DIGEST and edits a scratch checkout, on this machine and with your rights",
    )
    .option("--candidates <N>", "How many candidates to make (default: 8)")
    .option(
      "--attempts <N>",
      "Attempts per test task, and the most in any other round (default: up to 8)",
    )
    .option("--restart", "Starts afresh, where the same command left a search unfinished")
    .option(
      "--resume <ID>",
      "Goes on with this search, or the latest, even if the project has changed",
    )
    .action(async (benchmark: string | undefined, flags: Flags) => {
      const { runTune } = await import("../../operations/tune/index.js");
      const { tuneText } = await import("../../report/tune.js");
      const { repositoryRoot } = await import("../../util/git.js");
      const { showProgress } = await import("../display.js");
      const count = flags.candidates?.trim();
      const result = await runTune(cli.host, {
        benchmark,
        arm: flags.arm?.trim(),
        propose: flags.propose,
        candidates: count ? wholeNumber(1, MOST_CANDIDATES)(count, "--candidates") : undefined,
        resume: flags.resume?.trim(),
        restart: flags.restart,
        request: requestOf(command),
        reporter: showProgress(cli),
      });
      const top = repositoryRoot(cli.host.cwd);
      cli.printResult(result, tuneText(result, top === cli.host.cwd ? undefined : top));
      if (!result.complete) process.exitCode = EXIT.incomplete;
    });
