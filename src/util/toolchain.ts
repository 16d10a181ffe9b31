/** Makes pinned virtual environments in the cache, with uv, which finds or downloads Python. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { messageOf, PreflightError } from "./errors.js";
import { cachedFolder, ensureCached } from "./cache.js";
import { hashOf } from "./hash.js";
import type { Env, Host } from "./host.js";
import { cacheDir } from "./paths.js";
import { childEnv, runProgram } from "./process.js";

const UV_VERSION = "0.13.15";
const PYTHON = ">=3.12,<3.14";

export function findOnPath(env: Env, ...names: string[]): string | undefined {
  const found = names.map((name) => which.sync(name, { nothrow: true, path: env.PATH ?? "" }));
  return found.find((path) => path !== null);
}

function venvName(name: string, lockFile: string): string {
  return `python/${name}-${hashOf(readFileSync(lockFile, "utf8"))}`;
}

/** The environment's folder, if it is installed and its interpreter is still there. */
export function findPythonEnv(env: Env, name: string, lockFile: string): string | undefined {
  return cachedFolder(env, venvName(name, lockFile), "bin/python");
}

/** A virtual environment with exactly the packages in `lockFile`, installed on first use. */
export function ensurePythonEnv(host: Host, name: string, lockFile: string): Promise<string> {
  const fill = async (dir: string): Promise<void> => {
    host.log.info(`Installing ${name} in ${dir} (first use only)`);
    const uv = await ensureUv(host);
    const env = {
      ...childEnv(host.env),
      PATH: [host.env.PATH, ...pyenvFolders(host.env)].join(":"),
      UV_PYTHON_INSTALL_DIR: join(cacheDir(host.env), "pythons"),
    };
    const venv = [
      "venv",
      "--quiet",
      "--no-project",
      "--python",
      host.env.BENCH_PYTHON || PYTHON,
      dir,
    ];
    await runProgram(uv, venv, { env }).catch(
      advise("Install Python 3.12 or 3.13, or set BENCH_PYTHON to its path."),
    );
    const install = ["pip", "install", "--quiet", "--no-config", "--compile-bytecode", "--no-deps"];
    await runProgram(uv, [...install, "--python", dir, "--requirement", lockFile], { env });
  };
  // A restored cache can outlive the interpreter that it links to.
  return ensureCached(host.env, venvName(name, lockFile), fill, "bin/python");
}

async function ensureUv(host: Host): Promise<string> {
  const installed = findOnPath(host.env, "uv");
  if (installed) return installed;
  const dir = await ensureCached(host.env, `uv-${UV_VERSION}`, async (target) => {
    const pip = ["-m", "pip", "install", "--quiet", "--target", target, `uv==${UV_VERSION}`];
    await runProgram("python3", pip, { env: childEnv(host.env) }).catch(
      advise("Install uv, so that it is on PATH: https://docs.astral.sh/uv/"),
    );
  });
  return join(dir, "bin/uv");
}

/** pyenv's shims hide every version but the selected one. */
function pyenvFolders(env: Env): string[] {
  const versions = join(env.PYENV_ROOT ?? join(env.HOME ?? "", ".pyenv"), "versions");
  if (!existsSync(versions)) return [];
  return readdirSync(versions).map((version) => join(versions, version, "bin"));
}

function advise(fix: string): (error: unknown) => never {
  return (error) => {
    throw new PreflightError(`${fix}\n${messageOf(error)}`);
  };
}
