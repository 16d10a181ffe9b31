/** The project's files that make up an agent given as `module:Class`. */
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { holdsSecrets } from "../sources/private-files.js";
import { isFile } from "../util/paths.js";

const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|.*)/gm;
/** A quoted name of a file that may hold a prompt or settings. A log changes without harm. */
const FILE_NAME = /["']([\w./-]+\.(?:md|txt|j2|jinja2?|ya?ml|toml|json))["']/g;

/**
 * The module, all that it imports from the project, and the files that those name, by path from
 * `root`. A package counts whole. Python is not asked, as that would run the code.
 */
export function agentCode(root: string, agent: string): string[] {
  const [entry, className] = agent.split(":");
  if (!entry || !className) return [];
  const found = new Set<string>();
  const sources = new Set<string>();

  function addModule(from: string, name: string): void {
    let path = from;
    for (const part of name.split(".").filter(Boolean)) {
      path = join(path, part);
      addSource(join(path, "__init__.py"));
      addSource(`${path}.py`);
    }
  }

  function addSource(file: string): void {
    if (!isFile(file) || sources.has(file)) return;
    sources.add(file);
    found.add(file.endsWith("/__init__.py") && dirname(file) !== root ? dirname(file) : file);
    const text = readFileSync(file, "utf8");
    for (const [, parent = "", names = ""] of text.matchAll(IMPORT)) {
      const dots = /^\.*/.exec(parent)![0].length;
      const from = dots > 0 ? join(file, "../".repeat(dots)) : root;
      for (const name of names.replace(/#.*/g, "").match(/[\w.]+|\*/g) ?? []) {
        addModule(from, `${parent}.${name}`);
      }
    }
    for (const [, name = ""] of text.matchAll(FILE_NAME)) {
      for (const path of [join(dirname(file), name), join(root, name)].filter(isFile))
        found.add(path);
    }
  }

  addModule(root, entry);
  return [...found]
    .filter((path) => !holdsSecrets(path))
    .map((path) => relative(root, path))
    .sort();
}
