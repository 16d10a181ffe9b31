/** Keeps one copy of each file that a shard's tasks have in common. */
import { createHash } from "node:crypto";
import {
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { createOnce } from "../util/cache.js";
import { isCopy, type TaskFile } from "./builder.js";
import { writeFile } from "./write.js";

/** Takes a file as it is now, and gives a function that puts it at a target. */
type Keep = (file: TaskFile, path: string) => (target: string) => void;

/**
 * Writes each file into `store` once, and into tasks as a hard link. Two files of one task never
 * share a copy, since Docker and tar keep links: a program that wrote one would change the other.
 */
export function sharedFiles(store: string): Keep {
  rmSync(store, { recursive: true, force: true });
  const once = createOnce();
  return (file, path) => {
    const { source, executable } = file;
    const key = createHash("sha256")
      .update(JSON.stringify([path, executable, isCopy(source)]))
      .update(isCopy(source) ? source.copy : source)
      .digest("hex");
    const save = (): void => once(key, () => writeFile(join(store, key), file));
    // The user may edit their file while the run goes. Text can wait in memory.
    if (isCopy(source)) save();
    return (target) => {
      save();
      mkdirSync(dirname(target), { recursive: true });
      linkTree(join(store, key), target);
    };
  };
}

/** As with a copy, a folder is merged into what is there, and a file replaces it. */
function linkTree(from: string, to: string): void {
  const stats = lstatSync(from);
  if (stats.isDirectory()) {
    mkdirSync(to, { recursive: true });
    for (const name of readdirSync(from)) linkTree(join(from, name), join(to, name));
    return;
  }
  rmSync(to, { force: true });
  if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
  else linkSync(from, to);
}
