/** `run-setup SCRIPT [ORIGIN]` runs a task's `setup`: in the served copy, if there is an ORIGIN. */
import { spawnSync } from "node:child_process";
import { openSync, rmSync } from "node:fs";
import { lastLines, SITE_FOLDER } from "./lib/site.js";
import { runMain, taskFile } from "./lib/task.js";

const LIMIT_SECONDS = 180;

runMain(() => {
  const [script = "", origin] = process.argv.slice(2);
  // A file, since a pipe would stay open in whatever the script leaves running.
  const path = taskFile("setup.log");
  const log = openSync(path, "w");
  const { status, signal, error } = spawnSync("bash", ["-eo", "pipefail", "-c", script], {
    ...(origin && { cwd: SITE_FOLDER, env: { ...process.env, PORT: new URL(origin).port } }),
    stdio: ["ignore", log, log],
    timeout: LIMIT_SECONDS * 1000,
    killSignal: "SIGKILL",
  });
  if (status === 0) return rmSync(path);
  const isLate = (error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT";
  const ending = isLate
    ? `did not end within ${LIMIT_SECONDS} s`
    : `failed (${error?.message ?? signal ?? `exit code ${status}`})`;
  throw new Error(`The task's setup ${ending}. ${lastLines(path)}`);
});
