import { join } from "node:path";
import { InputError, messageOf } from "../util/errors.js";
import { shown } from "../util/files.js";
import { isTable } from "../util/hash.js";
import type { Env } from "../util/host.js";
import { cacheDir } from "../util/paths.js";

/** What each kind of plugin is defined by, and the functions that it must have. */
const KINDS = {
  suite: { definer: "defineSuite", needs: ["tasks", "generate"] },
  toolset: { definer: "defineToolset", needs: ["apply"] },
};
export type PluginKind = keyof typeof KINDS;

/** Gives a plugin file's default export. */
type Load = (file: string, kind: PluginKind) => Promise<unknown>;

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
  return async (file, kind) => {
    const fault = (text: string, cause?: unknown): Error =>
      new InputError(`${shown(file)}: ${text}`, { cause });
    const plugin = await jiti.import(file, { default: true }).catch((error: unknown) => {
      throw fault(`cannot be loaded. ${messageOf(error)}`, error);
    });
    const { definer, needs } = KINDS[kind];
    const missing = needs.filter((name) => !isTable(plugin) || typeof plugin[name] !== "function");
    if (missing.length === 0) return plugin;
    const fix = `Write \`export default ${definer}({ ... })\`.`;
    throw fault(`its default export lacks ${missing.join(" and ")}. ${fix}`);
  };
}
