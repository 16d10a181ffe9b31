import { connection, jsonAt, taskFile } from "../../../../src/programs/lib/task.js";
import { BROWSER_VARIABLES, LAUNCH_FILE, type Launch } from "../../launch.js";

/** What the toolset left for this program, and the values of the placeholders in it. */
export function readLaunch<T extends Launch>(): { launch: T; values: NodeJS.ProcessEnv } {
  const browser = Object.entries(BROWSER_VARIABLES).map(
    ([name, field]) => [name, connection()[field]] as const,
  );
  return {
    launch: jsonAt<T>(taskFile(LAUNCH_FILE))!,
    values: { ...process.env, ...Object.fromEntries(browser) },
  };
}
