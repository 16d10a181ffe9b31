/** What a program that runs inside a task can count on. */
import { readFileSync } from "node:fs";
import { messageOf } from "../../util/errors.js";

/**
 * The folder that stands for `/`: empty in a container, a scratch folder under `local`. Agents
 * strip the environment of the servers they start, so it is also read off the program's own path.
 */
export const ROOT =
  process.env.BENCH_ROOT ?? /^(.*)\/usr\/local\/bin\/[^/]+$/.exec(process.argv[1] ?? "")?.[1] ?? "";

/** Where an absolute path of the task really is. */
export function inTask(path: string): string {
  return ROOT + path;
}

/** A file that a suite or toolset gave with `addTaskFile`. */
export function taskFile(name: string): string {
  return inTask(`/opt/bench/task/${name}`);
}

export interface Connection {
  session_id: string;
  cdp_ws_url: string;
}

/** The trial's browser. */
export function connection(): Connection {
  return JSON.parse(readFileSync(inTask("/harbor/kernel/connection.json"), "utf8")) as Connection;
}

/** Runs a program's body. An error becomes one line on stderr and exit code 1. */
export function runMain(main: () => void | Promise<void>): void {
  Promise.resolve()
    .then(main)
    .catch((error: unknown) => {
      console.error(messageOf(error));
      process.exit(1);
    });
}
