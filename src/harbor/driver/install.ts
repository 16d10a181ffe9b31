import { readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, PreflightError } from "../../util/errors.js";
import type { Env, Host } from "../../util/host.js";
import { pythonDir } from "../../util/paths.js";
import { ensurePythonEnv, findPythonEnv } from "../../util/toolchain.js";

/** Harbor's pin is in requirements.in, beside this file. */
export function harborLockFile(): string {
  return join(pythonDir(), "requirements.txt");
}

export function harborVersion(): string {
  return /^harbor==(\S+)/m.exec(readFileSync(harborLockFile(), "utf8"))?.[1] ?? "unknown";
}

/** The folder of the virtual environment with the pinned Harbor, installed on first use. */
export function ensureHarbor(host: Host): Promise<string> {
  return ensurePythonEnv(host, "harbor", harborLockFile()).catch((error: unknown) => {
    const said = messageOf(error);
    if (process.platform !== "darwin" || !said.includes("cryptography")) throw error;
    throw new PreflightError(
      "Harbor needs a release of cryptography that has no wheel for Intel Macs, so it is built " +
        'here. Run "brew install rust openssl@3 pkgconf", and try again. On Apple silicon, set ' +
        `BENCH_PYTHON to an arm64 Python.\n${said}`,
    );
  });
}

export function findHarbor(env: Env): string | undefined {
  return findPythonEnv(env, "harbor", harborLockFile());
}

/** Lets Harbor import our classes, keeps it off the network, and keeps the package read-only. */
export function harborEnv(): Record<string, string> {
  return {
    PYTHONPATH: pythonDir(),
    PYTHONDONTWRITEBYTECODE: "1",
    HARBOR_TELEMETRY: "off",
    LITELLM_LOCAL_MODEL_COST_MAP: "True",
  };
}
