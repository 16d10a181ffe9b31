import { readFileSync } from "node:fs";
import { connection, taskFile } from "../../../../src/programs/lib/task.js";
import { BROWSER_VARIABLES, LAUNCH_FILE, type Launch } from "../../launch.js";

/** What the toolset left for this program, and the values of the placeholders in it. */
export function readLaunch<T extends Launch>(): { launch: T; values: NodeJS.ProcessEnv } {
  const browser = Object.entries(BROWSER_VARIABLES).map(
    ([name, field]) => [name, connection()[field]] as const,
  );
  return {
    launch: JSON.parse(readFileSync(taskFile(LAUNCH_FILE), "utf8")) as T,
    values: { ...process.env, ...Object.fromEntries(browser) },
  };
}
