/**
 * Runs in a repository that an install has fetched, and removes all that a snapshot of it would
 * leave out. Its arguments are further paths to leave out.
 */
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { snapshotFolder } from "../sources/snapshot.js";

function keepOnly(paths: string[], dir: string): void {
  for (const path of readdirSync(dir).map((name) => join(dir, name))) {
    const below = paths.filter((one) => one.startsWith(`${path}/`));
    if (below.length > 0) keepOnly(below, path);
    else if (!paths.includes(path)) rmSync(path, { recursive: true });
  }
}

const log = { info: console.error, warn: console.error };
const host = { env: process.env, cwd: process.cwd(), log };
const options = { without: process.argv.slice(1), keepIgnored: true };
void snapshotFolder(host, ".", "repository", options).then((files) =>
  keepOnly(Object.keys(files), "."),
);
