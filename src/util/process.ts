import { execa } from "execa";
import { PreflightError } from "./errors.js";
import type { Env } from "./host.js";
import { withoutStack } from "./text.js";

/** What a program needs to find its tools and reach the network. None of it is a credential. */
const SYSTEM_VARIABLES =
  /^(PATH|HOME|USER|LANG|LC_ALL|TZ|TMPDIR|XDG_CACHE_HOME|PYENV_ROOT|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|NODE_EXTRA_CA_CERTS|GIT_SSL_CAINFO|PIP_(CERT|INDEX_URL)|UV_(DEFAULT_INDEX|INDEX_URL|CACHE_DIR|NATIVE_TLS)|NPM_CONFIG_(REGISTRY|CACHE|CAFILE))$/i;

/** The environment for a child process: system settings, plus the variables named. */
export function childEnv(env: Env, names: readonly string[] = []): Record<string, string> {
  const allowed = (name: string): boolean => SYSTEM_VARIABLES.test(name) || names.includes(name);
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value && allowed(name) ? [[name, value]] : [])),
  );
}

export interface ProgramOptions {
  /** The child's whole environment; see `childEnv`. */
  env: Record<string, string>;
  cwd?: string;
  input?: string;
  /** Default 600. */
  timeoutSeconds?: number;
  /** How many of its last lines a failure quotes. Default 15. */
  quotedLines?: number;
  /** Abort it to end the program, and all that it started. */
  signal?: AbortSignal;
}

/** Runs a program to its end and returns its output. A failure quotes the end of what it said. */
export async function runProgram(
  file: string,
  args: readonly string[],
  { env, cwd, input = "", timeoutSeconds = 600, quotedLines = 15, signal }: ProgramOptions,
): Promise<string> {
  const timeout = timeoutSeconds * 1000;
  const child = execa(file, args, {
    env,
    extendEnv: false,
    cwd,
    input,
    timeout,
    cancelSignal: signal,
    detached: signal !== undefined,
    reject: false,
  });
  // Docker leaves a build to a plugin, which can outlive it and hold its output open.
  const endGroup = (): void => killGroup(child.pid);
  signal?.addEventListener("abort", endGroup);
  const result = await child.finally(() => signal?.removeEventListener("abort", endGroup));
  if (!result.failed) return result.stdout;
  const command = [file, ...args.slice(0, 2)].join(" ").split("\n")[0];
  if (result.code === "ENOENT") throw new PreflightError(`${file} was not found. Install it.`);
  const how = result.timedOut ? `took over ${timeoutSeconds} s` : "failed";
  const said = withoutStack(result.stderr || result.stdout || result.shortMessage || "").trim();
  throw new PreflightError(
    `${command} ${how}:\n${said.split("\n").slice(-quotedLines).join("\n")}`,
  );
}

/** Ends a child that was started `detached`, with all that it started. */
export function killGroup(pid: number | undefined): void {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch {
    // The process group has ended already.
  }
}
