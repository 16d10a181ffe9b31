import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import type { Env } from "./host.js";
import { cacheDir } from "./paths.js";

const READY = ".bench-ready";

/** The cache folder of that name, if it has been filled and the file `needs` is still in it. */
export function cachedFolder(env: Env, name: string, needs = READY): string | undefined {
  const dir = join(cacheDir(env), name);
  return existsSync(join(dir, READY)) && existsSync(join(dir, needs)) ? dir : undefined;
}

/**
 * A cache folder that `fill` sets up on first use. It is filled in place, since a virtual
 * environment cannot be moved; other processes wait, and a half-filled folder starts afresh.
 */
export async function ensureCached(
  env: Env,
  name: string,
  fill: (dir: string) => Promise<void>,
  needs?: string,
): Promise<string> {
  const dir = join(cacheDir(env), name);
  if (cachedFolder(env, name, needs)) return dir;
  mkdirSync(dirname(dir), { recursive: true });
  const retries = { retries: 3600, factor: 1, minTimeout: 500 };
  const release = await lock(dir, { realpath: false, stale: 60_000, retries });
  try {
    if (cachedFolder(env, name, needs)) return dir;
    rmSync(dir, { recursive: true, force: true });
    mkdirSync(dir);
    await fill(dir);
    writeFileSync(join(dir, READY), "");
    return dir;
  } finally {
    await release();
  }
}

/** Gives a function that does each piece of work once, and then answers from memory by its key. */
export function createOnce(): <T>(key: string, work: () => T) => T {
  const results = new Map<string, unknown>();
  return <T>(key: string, work: () => T): T => {
    if (!results.has(key)) results.set(key, work());
    return results.get(key) as T;
  };
}

export const ON_FIRST_USE = "is not installed yet; the first run that needs it installs it";
