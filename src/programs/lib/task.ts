/** What a program that runs inside a task can count on. */
import { existsSync, readFileSync } from "node:fs";
import { readJsonLines } from "../../formats/logs.js";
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

/** One of the task's own JSON files, or undefined if it is not there. */
export function jsonAt<T>(path: string): T | undefined {
  return existsSync(path) ? (JSON.parse(readFileSync(path, "utf8")) as T) : undefined;
}

/** The lines of a log in the agent's folder, which need not exist. */
export function agentLog<Line>(name: string): Line[] {
  const path = inTask(`/logs/agent/${name}`);
  return existsSync(path) ? readJsonLines(path) : [];
}

interface Connection {
  session_id: string;
  cdp_ws_url: string;
  /** Of the API on a Kernel browser's own machine. */
  base_url?: string | null;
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
