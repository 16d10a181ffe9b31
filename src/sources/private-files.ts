/** The files that an agent must not find in its sandbox: secrets, and the answers to tasks. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { MIB } from "../util/files.js";

const SECRET_NAME =
  /^(\.env([._-].*|rc)?|.*\.env|\.dev\.vars.*|\.netrc|\.git-credentials|\.pypirc|\.ssh|\.aws)$/i;
const TEMPLATE_NAME = /[._-](example|sample|template)(\.env)?$/i;
/** A registry login that is written out, and not read from a variable. */
const NPM_LOGIN = /(_auth|_authToken|_password)\s*=\s*(?!"?\$\{)\S/;

/** By extension, what shows that a file lists tasks. An editor's copy, as `a.toml.bak`, counts too. */
const TASK_LISTS: [name: RegExp, ...marks: RegExp[]][] = [
  [/\.toml\b/i, /\[\[\s*tasks\s*\]\]/, /^\s*goal\s*=/m],
  [/\.jsonl?\b/i, /"(confirmed_task|ques|expectedCall)"\s*:/],
  [/\.jsonl?\b/i, /"goal"\s*:/, /"(expect|facts|solution)"\s*:/],
];
/** No larger file can be read as a list of tasks. */
const MAX_TASK_LIST_BYTES = 16 * MIB;

export function holdsSecrets(path: string): boolean {
  const name = basename(path);
  if (name === ".npmrc") return NPM_LOGIN.test(asciiOf(path));
  return SECRET_NAME.test(name) && !TEMPLATE_NAME.test(name);
}

export function isTaskList(path: string): boolean {
  const kinds = TASK_LISTS.filter(([name]) => name.test(basename(path)));
  const text = kinds.length > 0 ? asciiOf(path) : "";
  return kinds.some(([, ...marks]) => marks.every((mark) => mark.test(text)));
}

/** A task that `bench prepare` wrote, wherever it was told to. */
export function isPreparedTask(dir: string): boolean {
  return existsSync(join(dir, "environment/kernel-config.json"));
}

/** Only ASCII is looked for, so this serves any encoding, and a file that is no text at all. */
function asciiOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_TASK_LIST_BYTES) return "";
  return readFileSync(path, "latin1").replaceAll("\0", "");
}
