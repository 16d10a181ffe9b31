/** What `bench init --server` writes for an MCP server of the user's. */
import { split } from "shlex";
import { InputError, messageOf } from "../../util/errors.js";
import { manifestIn } from "./site.js";

const EXAMPLE = "Give one command with its arguments, as in --server 'node server.js'.";
/** What only a shell would understand. */
const SHELL_WORD = /^(?:&&?|\|\|?|;|[<>]+)$/;

/** The lines of an arm's `[toolset_args]`. `given` is the flag as typed. */
export function serverArgs(dir: string, given: string): string {
  const [command, ...args] = wordsOf(given);
  const build = needsBuild(dir)
    ? 'build = "npm install --no-audit --no-fund && npm run build --if-present"'
    : '# build = "npm ci && npm run build"';
  return `# The server runs in a copy of this folder, without node_modules and what git ignores.
# Name a smaller one if you can, as a run cannot be resumed after a file in it has changed.
folder = "."
${build}
command = ${JSON.stringify(command)}
args = [${args.map((arg) => JSON.stringify(arg)).join(", ")}]
# How the server finds the trial's browser. Rename the variable, or write \${CDP_URL} in args.
env = { CDP_URL = "\${CDP_URL}" }
`;
}

function wordsOf(given: string): string[] {
  let words: string[];
  try {
    words = split(given.trim());
  } catch (error) {
    throw new InputError(`--server: ${messageOf(error)}. ${EXAMPLE}`, { cause: error });
  }
  if (!words[0]) throw new InputError(`--server is empty. ${EXAMPLE}`);
  if (words[0].includes("=") || words.some((word) => SHELL_WORD.test(word))) {
    throw new InputError(
      `--server runs without a shell. ${EXAMPLE} The arm's file then takes env and build.`,
    );
  }
  return words;
}

function needsBuild(dir: string): boolean {
  const { dependencies, devDependencies, scripts } = manifestIn(dir);
  const packages = Object.keys({ ...dependencies, ...devDependencies });
  return packages.some((name) => name !== "kernel-benchmarks") || "build" in { ...scripts };
}
