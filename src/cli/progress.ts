import { createLogUpdate } from "log-update";
import { ProgressBoard } from "../run/progress.js";
import type { Cli } from "./context.js";
import type { Reporter, WaveStart } from "../driver/wave.js";

/** A line per finished trial. On a terminal, a live bar per arm stays below those lines. */
export function showProgress(cli: Cli, { plan, only }: WaveStart): Reporter {
  const board = new ProgressBoard(plan, only && [only]);
  const live = process.stderr.isTTY
    ? createLogUpdate(process.stderr, { showCursor: true })
    : undefined;
  const draw = (): void => live?.(board.lines().join("\n"));
  cli.aroundMessages((write) => {
    live?.clear();
    write();
    draw();
  });
  draw();
  return {
    onProgress(progress) {
      const line = board.update(progress);
      if (line) cli.host.log.info(line);
      else draw();
    },
    onEnd() {
      cli.aroundMessages((write) => write());
      live?.done();
    },
  };
}
