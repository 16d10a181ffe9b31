/** Sets a repository up to benchmark its own MCP server. */
import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "../../util/errors.js";
import { BENCHMARK, OWN_ARM_FILE, SECRETS, TASK_FILE, TEMPLATES } from "./templates.js";

/** jobs/ holds raw trials with their secrets, so it must never be committed. */
const IGNORED = ["jobs", "runs"];

const NEXT_STEPS = `Next:
  1. Put your MCP server in ${OWN_ARM_FILE}, and your tasks in ${TASK_FILE}.
  2. See what would run, for free:  bench plan ${BENCHMARK}
  3. Set ${SECRETS.join(" and ")}, then:
       bench doctor ${BENCHMARK}
       bench run ${BENCHMARK}
  4. To run it on GitHub, add both keys as repository secrets and start the Benchmark workflow.`;

/** Writes the files that `dir` lacks, and returns what to tell the user. */
export function initProject(dir: string): string {
  try {
    const files = Object.entries(TEMPLATES).map(([path, text]) => writeNew(dir, path, text));
    return `${[...files, ignoreOutput(dir)].join("\n")}\n\n${NEXT_STEPS}`;
  } catch (error) {
    throw new InputError(
      `Cannot set up ${dir}: ${messageOf(error)}. Clear the way, and run \`bench init\` again.`,
      { cause: error },
    );
  }
}

function writeNew(dir: string, name: string, text: string): string {
  const path = join(dir, name);
  if (lstatSync(path, { throwIfNoEntry: false })) return `Kept     ${name} (already there)`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  return `Wrote    ${name}`;
}

function ignoreOutput(dir: string): string {
  const path = join(dir, ".gitignore");
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  const listed = text.split("\n").map((line) => line.trim().replace(/^\/|\/$/g, ""));
  // Anchored, or they would hide a source folder such as app/jobs/.
  const missing = IGNORED.filter((name) => !listed.includes(name)).map((name) => `/${name}/`);
  if (missing.length === 0) return "Kept     .gitignore (already lists jobs/ and runs/)";
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const start = text === "" || text.endsWith("\n") ? "" : newline;
  appendFileSync(path, start + missing.join(newline) + newline);
  return `Added to .gitignore: ${missing.join(" ")}`;
}
