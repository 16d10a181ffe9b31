/** Finds the task folders, and gives each an id. */
import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { hashOf, InputError } from "kernel-benchmarks";
import { namesIn } from "./source.js";

const LONGEST_ID = 120;
const SUFFIX = 6;

/** By id: the tasks directly in a folder, or the folder itself when it is one. */
export function findTasks(path: string): Map<string, string> {
  const has = (dir: string, name: string): boolean => existsSync(join(dir, name));
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const below = (isFolder ? namesIn(path) : []).map((name) => join(path, name));
  const dirs = has(path, "task.toml")
    ? [path]
    : below.filter((dir) => has(dir, "task.toml") || has(dir, "instruction.md"));
  if (dirs.length === 0) {
    throw new InputError(
      `${path}: ${isFolder ? "holds no Harbor task" : "no such folder"}. ` +
        "Set suite_args.path to a folder whose subfolders each have a task.toml.",
    );
  }
  return new Map(dirs.map((dir) => [idOf(basename(dir)), dir]));
}

/** A name that cannot be an id gets a hash, so that it meets no other whatever the folder holds. */
function idOf(name: string): string {
  const plain = name.replace(/[^\w.-]+/g, "-").replace(/^[_.-]+/, "");
  if (plain === name && name.length <= LONGEST_ID) return name;
  const stem = plain.slice(0, LONGEST_ID - SUFFIX - 1).replace(/-+$/, "");
  return `${stem || "task"}-${hashOf(name, SUFFIX)}`;
}
