/** Starts a program that an arm names, such as its agent or its MCP server. */
import { cpSync, existsSync, mkdtempSync, realpathSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { PLACEHOLDER, type Program } from "../../formats/launch.js";
import { isFile } from "../../util/paths.js";
import { ROOT } from "./task.js";

/** Fills in each `${NAME}`. What is filled in is not looked at again. */
export function expand(text: string, values: NodeJS.ProcessEnv): string {
  return text.replace(PLACEHOLDER, (_whole, name: string) => {
    const value = values[name];
    if (!value) throw new Error(`${name} is not set in the task.`);
    return value;
  });
}

export function expandValues(
  table: Record<string, string>,
  values: NodeJS.ProcessEnv,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(table).map(([key, text]) => [key, expand(text, values)]),
  );
}

/** What `spawn` needs. `install` holds the program's source, if it has one. */
export function commandLine(
  { command, args, env, inWorkdir }: Program,
  install: string | undefined,
  inherited: NodeJS.ProcessEnv,
  values = inherited,
): { file: string; args: string[]; cwd: string | undefined; env: NodeJS.ProcessEnv } {
  const folder = install && (inWorkdir || !ROOT ? install : ownCopy(realpathSync(install)));
  // Node keeps compiled code by its path and content, so only a package's is found there again.
  const cache = install && inWorkdir && { NODE_COMPILE_CACHE: join(install, ".compile-cache") };
  const bin = folder ? [join(folder, "node_modules/.bin")] : [];
  const locate = (word: string): string =>
    folder && inWorkdir && isFile(join(folder, word)) ? join(folder, word) : word;
  return {
    file: locate(command),
    args: args.map((arg) => expand(locate(arg), values)),
    cwd: inWorkdir ? undefined : folder,
    env: {
      ...inherited,
      ...cache,
      PATH: [...bin, inherited.PATH].join(delimiter),
      ...expandValues(env, values),
    },
  };
}

/**
 * Outside a container all trials share one install, where a program's notes would reach the next
 * trial. So each gets a copy, but for the installed packages, which are too many to copy.
 */
function ownCopy(shared: string): string {
  const own = mkdtempSync(join(tmpdir(), "source-"));
  const filter = (from: string, to: string): boolean => {
    const isPackages = basename(from) === "node_modules" || existsSync(join(from, "pyvenv.cfg"));
    if (!isPackages || from === shared) return true;
    symlinkSync(from, to);
    return false;
  };
  cpSync(shared, own, { recursive: true, verbatimSymlinks: true, filter });
  return own;
}
