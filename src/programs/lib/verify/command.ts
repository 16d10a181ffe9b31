/** `expect.command`: Bash that looks at the server's own state. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import type { Outcome } from "../../../tasks/checks/kinds.js";
import { SITE_FOLDER, siteAddress, tailOf } from "../site.js";
import { inTask } from "../task.js";

const LIMIT_SECONDS = 60;
/** Bash's own, for a command that it cannot find or start. */
const CANNOT_RUN = [126, 127];

export async function runCommand(command: string): Promise<Outcome> {
  // A file and not a pipe, which a child in the background would hold open.
  const path = inTask("/tests/command.log");
  const log = openSync(path, "w");
  const child = spawn("bash", ["-c", command], {
    cwd: existsSync(SITE_FOLDER) ? SITE_FOLDER : inTask("/tests"),
    env: { ...process.env, PORT: siteAddress()?.port.toString(), CHECKS: inTask("/tests/checks") },
    stdio: ["ignore", log, log],
    timeout: LIMIT_SECONDS * 1000,
    killSignal: "SIGKILL",
  });
  closeSync(log);
  const [code, signal] = (await once(child, "exit")) as [number | null, string | null];
  const saw = tailOf(path, 1) || `exit code ${code} and no output`;
  if (code === null) {
    const how = child.killed ? `gave no result in ${LIMIT_SECONDS} s` : `was ended by ${signal}`;
    return { ok: { unclear: `Its command ${how}.` }, saw };
  }
  if (code === 0) return { ok: true, saw };
  const isBroken = CANNOT_RUN.includes(code) || spawnSync("bash", ["-nc", command]).status !== 0;
  return { ok: false, saw, threw: isBroken || undefined };
}
