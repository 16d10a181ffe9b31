import type { Env } from "./host.js";
/** The cache folder of that name, if it has been filled and the file `needs` is still in it. */
export declare function cachedFolder(env: Env, name: string, needs?: string): string | undefined;
/**
 * A cache folder that `fill` sets up on first use. It is filled in place, since a virtual
 * environment cannot be moved; other processes wait, and a half-filled folder starts afresh.
 */
export declare function ensureCached(env: Env, name: string, fill: (dir: string) => Promise<void>, needs?: string): Promise<string>;
/** Gives a function that does each piece of work once, and then answers from memory by its key. */
export declare function createOnce(): <T>(key: string, work: () => T) => T;
export declare const ON_FIRST_USE = "is not installed yet; the first run that needs it installs it";
