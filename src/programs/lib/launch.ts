/** Starts a program that an arm names, such as its agent or its MCP server. */
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { PLACEHOLDER, type Program } from "../../formats/launch.js";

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

/** What `spawn` needs. `folder` holds the program's source, if it has one. */
export function commandLine(
  { command, args, env, inWorkdir }: Program,
  folder: string | undefined,
  inherited: NodeJS.ProcessEnv,
  values = inherited,
): { file: string; args: string[]; cwd: string | undefined; env: NodeJS.ProcessEnv } {
  const bin = folder ? [join(folder, "node_modules/.bin")] : [];
  const locate = (word: string): string =>
    folder && inWorkdir && isFile(join(folder, word)) ? join(folder, word) : word;
  return {
    file: locate(command),
    args: args.map((arg) => expand(locate(arg), values)),
    cwd: inWorkdir ? undefined : folder,
    env: {
      ...inherited,
      PATH: [...bin, inherited.PATH].join(delimiter),
      ...expandValues(env, values),
    },
  };
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
