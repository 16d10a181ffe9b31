/** Sets a repository up with a benchmark of its own. */
import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { InputError, messageOf } from "../../util/errors.js";
import { DEFAULT_SANDBOX, SANDBOXES } from "../../environments/index.js";
import { oneOf } from "../../options/parse.js";
import { repositoryRoot } from "../../util/git.js";
import type { Env } from "../../util/host.js";
import { type Agent, AGENTS, BASIC, COMMAND, pairOf, sitePairOf } from "./arms.js";
import { readSite } from "./site.js";
import {
  BENCHMARK,
  isUnconfined,
  secretsOf,
  TASK_FILE,
  templates,
  type Choices,
} from "./templates.js";
import { isOutputName } from "../../util/paths.js";
import { SWITCHES } from "./workflows.js";

const IGNORED = ["jobs", "runs"];

const UNCONFINED = `
     Nothing isolates the local environment: the agent can run any command as you.`;

function nextSteps(choices: Choices): string {
  const secrets = secretsOf(choices);
  const { compose } = SANDBOXES[choices.env]!.capabilities;
  const [flag, warning] = isUnconfined(choices) ? [" --allow-local-agents", UNCONFINED] : ["", ""];
  const { change, arms } = choices.pair;
  const keys =
    secrets.length > 1 ? "both keys as repository secrets" : "the key as a repository secret";
  return `Next:
  1. Put ${change ? `${change} in arms/${arms[1][0]}.toml, and ` : ""}your tasks in ${TASK_FILE}.
  2. See what would run, for free:  bench plan ${BENCHMARK}
  3. ${compose ? "Start Docker and set" : "Set"} ${secrets.join(" and ")}, then:
       bench doctor ${BENCHMARK}${flag}
       bench run ${BENCHMARK}${flag}${warning}
  4. To run it on GitHub, add ${keys} and start the Benchmark workflow.
     The gate and the weekly run stay off until the repository variable ${SWITCHES.gate} or ${SWITCHES.weekly} is true.`;
}

/** Writes the files that `dir` lacks, and returns what to tell the user. `flags` are as typed. */
export function initProject(
  dir: string,
  flags: { agent?: string; env?: string; site?: string } = {},
  variables: Env = {},
): string {
  const agents = [BASIC, COMMAND, ...Object.keys(AGENTS)] as Agent[];
  const site = flags.site === undefined ? undefined : readSite(dir, flags.site);
  const agent = oneOf(agents)(flags.agent?.trim() ?? (site ? BASIC : "claude-code"), "--agent");
  // Kernel's browsers have no switch for WebMCP.
  const isolated = site ? "docker" : DEFAULT_SANDBOX;
  const { env = agent in AGENTS ? isolated : "local" } = flags;
  const choices: Choices = {
    agent,
    pair: (site ? sitePairOf : pairOf)(agent, variables),
    site,
    env: oneOf(Object.keys(SANDBOXES))(env.trim(), "--env"),
    folder: relative(repositoryRoot(dir) ?? dir, dir),
  };
  try {
    const lines = Object.entries(templates(choices)).map(([path, text]) =>
      writeNew(dir, path, text),
    );
    const unheeded = (flags.agent || flags.env || site) && differing(dir, choices);
    return [[...lines, ignoreOutput(dir)].join("\n"), unheeded, nextSteps(choices)]
      .filter(Boolean)
      .join("\n\n");
  } catch (error) {
    throw new InputError(
      `Cannot set up ${dir}: ${messageOf(error)}. Clear the way, and run \`bench init\` again.`,
      { cause: error },
    );
  }
}

/** Flags cannot change a file that was kept, and the next steps assume that they did. */
function differing(dir: string, choices: Choices): string | undefined {
  const kept = Object.entries(templates(choices))
    .filter(([path, text]) => readFileSync(join(dir, path), "utf8") !== text)
    .map(([path]) => path);
  if (kept.length === 0) return undefined;
  return (
    `These are not what --agent ${choices.agent} --env ${choices.env}${choices.site ? ` --site ${choices.site.folder}` : ""} writes: ${kept.join(", ")}. ` +
    "To get that, delete them and run this again."
  );
}

function writeNew(dir: string, name: string, text: string): string {
  const path = join(dir, name);
  if (lstatSync(path, { throwIfNoEntry: false })) return `Kept     ${name} (already there)`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  return `Wrote    ${name}`;
}

/** A folder with files of the user's stays in git's sight. Raw output there ignores itself. */
function isOurs(folder: string): boolean {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  return !stats || (stats.isDirectory() && readdirSync(folder).every(isOutputName));
}

function ignoreOutput(dir: string): string {
  const path = join(dir, ".gitignore");
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  const listed = text.split("\n").map((line) => line.trim().replace(/^\/|\/$/g, ""));
  // Anchored, or they would hide a source folder such as app/jobs/.
  const missing = IGNORED.filter((name) => !listed.includes(name) && isOurs(join(dir, name))).map(
    (name) => `/${name}/`,
  );
  if (missing.length === 0) return "Kept     .gitignore (nothing to add)";
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const start = text === "" || text.endsWith("\n") ? "" : newline;
  appendFileSync(path, start + missing.join(newline) + newline);
  return `Added to .gitignore: ${missing.join(" ")}`;
}
