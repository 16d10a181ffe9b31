/** Sets a repository up with a benchmark of its own. */
import { appendFileSync, existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shlex";
import { SANDBOXES } from "../../environments/index.js";
import { InputError, messageOf } from "../../util/errors.js";
import { readText, writeAtomic } from "../../util/files.js";
import type { Env } from "../../util/host.js";
import { isOutputName } from "../../util/paths.js";
import { BENCHMARK, choose, type Choices, type InitFlags } from "./choices.js";
import { TASK_FILE, templates } from "./templates.js";
import { SWITCHES } from "./workflows.js";

const IGNORED = ["jobs", "runs"];

const UNCONFINED = `
     Nothing isolates the local environment: the agent and its tools run with your rights.`;

function nextSteps({ env, secrets, isUnconfined, pair: { change, arms } }: Choices): string {
  const { compose } = SANDBOXES[env]!.capabilities;
  const [flag, warning] = isUnconfined ? [" --allow-local-agents", UNCONFINED] : ["", ""];
  const keys =
    secrets.length > 1 ? "both keys as repository secrets" : "the key as a repository secret";
  return `Next:
  1. Put ${change ? `${change} in arms/${arms[1][0]}.toml, and ` : ""}your tasks in ${TASK_FILE}.
  2. See what would run, for free:  npx bench plan ${BENCHMARK}
  3. ${compose ? "Start Docker and set" : "Set"} ${secrets.join(" and ")}, then:
       npx bench doctor ${BENCHMARK}${flag}
       npx bench run ${BENCHMARK}${flag}${warning}
  4. To run it on GitHub, add ${keys} and start the Benchmark workflow.
     The gate and the weekly run stay off until the repository variable ${SWITCHES.gate} or ${SWITCHES.weekly} is true.`;
}

/** What `bench init --json` prints. Paths count from the project's folder. */
export interface Initialized {
  benchmark: string;
  wrote: string[];
  /** Those that were there already, and those of them that are not what it would have written. */
  kept: string[];
  differing: string[];
  /** The variables that a run needs. */
  secrets: string[];
}

/** Writes the files that `dir` lacks. `text` is what to tell the user. */
export function initProject(
  dir: string,
  flags: InitFlags = {},
  variables: Env = {},
): { fields: Initialized; text: string } {
  const choices = choose(dir, flags, variables);
  const files = templates(choices);
  const paths = Object.keys(files);
  try {
    const kept = paths.filter((path) => lstatSync(join(dir, path), { throwIfNoEntry: false }));
    const wrote = paths.filter((path) => !kept.includes(path));
    for (const path of wrote) writeAtomic(join(dir, path), files[path]!);
    const differing = kept.filter((path) => rawTextOf(join(dir, path)) !== files[path]);
    const lines = paths.map((path) =>
      kept.includes(path) ? `Kept     ${path} (already there)` : `Wrote    ${path}`,
    );
    const isUnheeded = differing.length > 0 && Object.values(flags).some(Boolean);
    const text = [
      [...lines, ignoreOutput(dir), ...allowGit(dir)].join("\n"),
      ...(isUnheeded ? [unheeded(choices, flags, differing)] : []),
      nextSteps(choices),
    ].join("\n\n");
    const { secrets } = choices;
    return { fields: { benchmark: BENCHMARK, wrote, kept, differing, secrets }, text };
  } catch (error) {
    throw new InputError(
      `Cannot set up ${dir}: ${messageOf(error)}. Clear the way, and run \`bench init\` again.`,
      { cause: error },
    );
  }
}

/** Flags cannot change a file that was kept, and the next steps assume that they did. */
function unheeded({ agent, env, site }: Choices, { server }: InitFlags, paths: string[]): string {
  const given = Object.entries({ agent, env, site: site?.folder, server })
    .flatMap(([name, value]) => (value ? `--${name} ${quote(value)}` : []))
    .join(" ");
  return `These are not what ${given} writes: ${paths.join(", ")}. To get that, delete them and run this again.`;
}

/** A folder with files of the user's stays in git's sight. Raw output there ignores itself. */
function isOurs(folder: string): boolean {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  return !stats || (stats.isDirectory() && readdirSync(folder).every(isOutputName));
}

function textOf(path: string): string {
  return existsSync(path) ? readText(path) : "";
}

/** With its own line ends. */
function rawTextOf(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

function appendLines(path: string, lines: string[]): void {
  const text = rawTextOf(path);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const start = text === "" || text.endsWith("\n") ? "" : newline;
  appendFileSync(path, start + lines.join(newline) + newline);
}

function ignoreOutput(dir: string): string {
  const path = join(dir, ".gitignore");
  const listed = textOf(path)
    .split("\n")
    .map((line) => line.trim().replace(/^\/|\/$/g, ""));
  // Anchored, or they would hide a source folder such as app/jobs/.
  const missing = IGNORED.filter((name) => !listed.includes(name) && isOurs(join(dir, name))).map(
    (name) => `/${name}/`,
  );
  if (missing.length === 0) return "Kept     .gitignore (nothing to add)";
  appendLines(path, missing);
  return `Added to .gitignore: ${missing.join(" ")}`;
}

const FROM_GIT = /"kernel-benchmarks"\s*:\s*"git(?:hub:|\+|:)/;

/** Without it, npm 12 refuses every later install in a project that has this package from git. */
function allowGit(dir: string): string[] {
  const path = join(dir, ".npmrc");
  const isFromGit = FROM_GIT.test(textOf(join(dir, "package.json")));
  if (!isFromGit || /^\s*allow-git\s*=/m.test(textOf(path))) return [];
  appendLines(path, ["allow-git=root"]);
  return ["Added to .npmrc: allow-git=root (npm 12 needs it to install this package again)"];
}
