/** Finds or installs uv and Python, and makes pinned virtual environments in the cache. */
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
const PYTHON = ">=3.12";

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
      UV_PYTHON_INSTALL_DIR: join(cacheDir(host.env), "pythons"),
    };
    const python = await ensurePython(host, uv, env);
    await runProgram(uv, ["venv", "--quiet", "--no-project", "--python", python, dir], { env });
    const install = ["pip", "install", "--quiet", "--no-config", "--compile-bytecode", "--no-deps"];
    await runProgram(uv, [...install, "--python", dir, "--requirement", lockFile], { env });
  };
  // A restored cache can outlive the interpreter that it links to.
  return ensureCached(host.env, venvName(name, lockFile), fill, "bin/python");
}

async function ensureUv(host: Host): Promise<string> {
  const installed = findOnPath(host.env, "uv");
  if (installed) return installed;
  const env = childEnv(host.env);
  const dir = await ensureCached(host.env, `uv-${UV_VERSION}`, (target) =>
    firstThatWorks("uv", "Install it, so that `uv` is on PATH.", [
      async () => {
        const pip = ["-m", "pip", "install", "--quiet", "--target", target, `uv==${UV_VERSION}`];
        await runProgram("python3", pip, { env });
      },
      async () => {
        const url = `https://astral.sh/uv/${UV_VERSION}/install.sh`;
        const input = await runProgram("curl", ["-fsSL", url], { env });
        await runProgram("sh", [], {
          input,
          env: { ...env, UV_UNMANAGED_INSTALL: `${target}/bin` },
        });
      },
    ]),
  );
  return join(dir, "bin/uv");
}

function ensurePython(host: Host, uv: string, env: Record<string, string>): Promise<string> {
  const find = (request: string, path = env.PATH): Promise<string> =>
    runProgram(uv, ["python", "find", "--no-project", "--system", request], {
      env: { ...env, PATH: path ?? "" },
    });
  if (host.env.BENCH_PYTHON) return find(host.env.BENCH_PYTHON);
  return firstThatWorks("Python 3.12 or newer", "Install it, or set BENCH_PYTHON to its path.", [
    () => find(PYTHON, [env.PATH, ...pyenvFolders(host.env)].join(":")),
    async () => {
      await runProgram(uv, ["python", "install", "--no-bin", "3.12"], { env });
      return find(PYTHON);
    },
    async () => {
      const dir = await ensureCached(host.env, "pythons/conda-3.12", async (target) => {
        const create = ["create", "-yq", "-p", `${target}/env`, "-c", "conda-forge", "python=3.12"];
        await runProgram("micromamba", create, { env });
      });
      return join(dir, "env/bin/python");
    },
  ]);
}

/** pyenv's shims hide every version but the selected one. */
function pyenvFolders(env: Env): string[] {
  const versions = join(env.PYENV_ROOT ?? join(env.HOME ?? "", ".pyenv"), "versions");
  if (!existsSync(versions)) return [];
  return readdirSync(versions).map((version) => join(versions, version, "bin"));
}

async function firstThatWorks<T>(
  what: string,
  fix: string,
  ways: (() => Promise<T>)[],
): Promise<T> {
  const failures: string[] = [];
  for (const way of ways) {
    try {
      return await way();
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  throw new PreflightError(`Cannot find or install ${what}. ${fix}\n${failures.join("\n")}`);
}
