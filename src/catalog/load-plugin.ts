import { join } from "node:path";
import { InputError, messageOf } from "../util/errors.js";
import { shown } from "../util/files.js";
import { isTable } from "../util/hash.js";
import type { Env } from "../util/host.js";
import { cacheDir } from "../util/paths.js";

type Load = (file: string) => Promise<unknown>;

/** Loads TypeScript with no install step, lending it our own copies of the API and of zod. */
export async function createLoader(env: Env): Promise<Load> {
  const [{ createJiti }, api, zod] = await Promise.all([
    import("jiti/static"),
    import("../index.js"),
    import("zod"),
  ]);
  const jiti = createJiti(import.meta.url, {
    virtualModules: { "kernel-benchmarks": api, zod },
    fsCache: join(cacheDir(env), "plugins"),
  });
  return (file) => jiti.import(file, { default: true });
}

/** The default export of a plugin file, checked to have the functions that `kind` needs. */
export async function loadPlugin<T>(
  load: Load,
  file: string,
  kind: string,
  needs: string[],
): Promise<T> {
  let plugin: unknown;
  try {
    plugin = await load(file);
  } catch (error) {
    throw new InputError(`${shown(file)}: cannot be loaded. ${messageOf(error)}`, { cause: error });
  }
  const missing = needs.filter((name) => !isTable(plugin) || typeof plugin[name] !== "function");
  if (missing.length === 0) return plugin as T;
  throw new InputError(
    `${shown(file)}: its default export lacks ${missing.join(" and ")}. ` +
      `Write \`export default define${kind}({ ... })\`.`,
  );
}
