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
import { join } from "node:path";
import { writeFile, type Put } from "./write.js";

/**
 * Writes each file into `store` once, and into tasks as a hard link. Two files of one task never
 * share a copy, since Docker and tar keep links: a program that wrote one would change the other.
 */
export function sharedFiles(store: string): Put {
  rmSync(store, { recursive: true, force: true });
  mkdirSync(store, { recursive: true });
  const stored = new Set<string>();
  return (target, file, path) => {
    const { source, executable } = file;
    const isCopy = typeof source === "object" && "copy" in source;
    const key = createHash("sha256")
      .update(JSON.stringify([path, executable, isCopy]))
      .update(isCopy ? source.copy : source)
      .digest("hex");
    if (!stored.has(key)) writeFile(join(store, key), file);
    stored.add(key);
    linkTree(join(store, key), target);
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
