import { z } from "zod";
import { BenchError, InputError, messageOf } from "../util/errors.js";
import { shown } from "../util/files.js";
import type { Host } from "../util/host.js";
import { validate } from "../util/validate.js";
import type { Loaded } from "./catalog.js";
import type { EnvironmentName, PluginContext, Suite, Toolset } from "../contracts/plugin.js";

/** A plugin with its checked args: ready to be called. */
export interface Bound<Plugin> extends Loaded<Plugin> {
  context: PluginContext<unknown>;
}

/** What all plugins of one run share. */
export interface Setting {
  host: Host;
  environment: EnvironmentName;
  date: string;
}

/** `source` and `key` say where the args were written, for errors. */
export function bind<Plugin extends Suite | Toolset>(
  loaded: Loaded<Plugin>,
  { host, environment, date }: Setting,
  given: { args: Record<string, unknown>; source: string; key: string },
): Bound<Plugin> {
  const schema = loaded.plugin.args ?? z.strictObject({});
  const args = validate(schema, given.args, given.source, [given.key]);
  const results = new Map<string, Promise<unknown>>();
  const once = <T>(key: string, work: () => Promise<T>): Promise<T> => {
    if (!results.has(key)) results.set(key, work());
    return results.get(key) as Promise<T>;
  };
  return { ...loaded, context: { ...host, args, dir: loaded.dir, environment, date, once } };
}

/** Calls into a plugin before any trial. Whatever it throws becomes an error that names it. */
export async function calling<T>(
  plugin: { dir: string },
  what: string,
  work: () => T | Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof BenchError) throw error;
    throw new InputError(`${shown(plugin.dir)}: ${what} failed: ${messageOf(error)}`, {
      cause: error,
    });
  }
}
