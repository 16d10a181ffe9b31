/** Finds benchmarks, arms and plugins: in the user's folder first, then among the built-in ones. */
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { InputError } from "../util/errors.js";
import { readToml, shown } from "../util/files.js";
import type { Host } from "../util/host.js";
import { packageRoot } from "../util/paths.js";
import { suggest } from "../util/suggest.js";
import { resolveArm } from "./arm-layers.js";
import { benchmarkFile, NAME, NAME_RULE } from "./files.js";
import type { ArmFile, BenchmarkFile } from "./files.js";
import { createLoader, loadPlugin } from "./load-plugin.js";
import type { Suite, Toolset } from "../contracts/plugin.js";

export interface Loaded<Plugin> {
  name: string;
  dir: string;
  plugin: Plugin;
}

/** A TOML file's content. `file` is its path as messages show it. */
export type Named<Content> = Content & { name: string; file: string };

/** In each lookup, `source` is the file or flag that gave the name; an error begins with it. */
export interface Catalog {
  names(kind: Kind): string[];
  benchmark(name: string): Named<BenchmarkFile>;
  arm(name: string, source?: string): Named<ArmFile>;
  suite(name: string, source?: string): Promise<Loaded<Suite>>;
  toolset(name: string, source?: string): Promise<Loaded<Toolset>>;
  suites(): Promise<Loaded<Suite>[]>;
  toolsets(): Promise<Loaded<Toolset>[]>;
  /** The path of its executable. */
  configurator(name: string, source?: string): string;
}

/** What follows the name in the path of each kind, below its folder. */
const ENDINGS = {
  benchmark: ".toml",
  arm: ".toml",
  suite: "/suite.ts",
  toolset: "/toolset.ts",
  configurator: "/configure",
};
type Kind = keyof typeof ENDINGS;

const catalogs = new WeakMap<Host, Catalog>();

export function openCatalog(host: Host): Catalog {
  const catalog = catalogs.get(host) ?? createCatalog(host);
  catalogs.set(host, catalog);
  return catalog;
}

function createCatalog(host: Host): Catalog {
  const roots = [...new Set([host.cwd, packageRoot()])];
  let loader: ReturnType<typeof createLoader> | undefined;

  const pathsOf = (kind: Kind, name: string): string[] =>
    roots.map((root) => `${root}/${kind}s/${name}${ENDINGS[kind]}`).filter(existsSync);

  function names(kind: Kind): string[] {
    const entries = roots
      .map((root) => join(root, `${kind}s`))
      .flatMap((folder) => (existsSync(folder) ? readdirSync(folder) : []))
      .filter((entry) => !entry.startsWith("."))
      .map((entry) => entry.replace(/\.toml$/, ""));
    return [...new Set(entries)].filter((name) => pathsOf(kind, name).length > 0).sort();
  }

  function find(kind: Kind, name: string, source?: string): string {
    const valid = names(kind);
    const [path] = valid.includes(name) ? pathsOf(kind, name) : [];
    if (path === undefined) {
      const unknown = source ? `${source}: unknown` : "Unknown";
      const sought = `there is no ${kind}s/${name}${ENDINGS[kind]}`;
      throw new InputError(`${unknown} ${kind} "${name}" (${sought}). ${suggest(name, valid)}`);
    }
    if (!NAME.test(name)) throw new InputError(`${shown(path)}: rename it: ${NAME_RULE}.`);
    return path;
  }

  function readArm(
    name: string,
    source?: string,
  ): { file: string; table: Record<string, unknown> } {
    const path = find("arm", name, source);
    return { file: shown(path), table: readToml(path, z.record(z.string(), z.unknown())) };
  }

  async function plugin<T>(kind: Kind, name: string, source?: string): Promise<Loaded<T>> {
    const file = find(kind, name, source);
    const load = await (loader ??= createLoader(host.env));
    const loaded = await (kind === "suite"
      ? loadPlugin<T>(load, file, "Suite", ["tasks", "generate"])
      : loadPlugin<T>(load, file, "Toolset", ["apply"]));
    return { name, dir: dirname(file), plugin: loaded };
  }

  /** One at a time: plugins import each other, and jiti hands out a module that is still loading. */
  async function plugins<T>(kind: Kind): Promise<Loaded<T>[]> {
    const all: Loaded<T>[] = [];
    for (const name of names(kind)) all.push(await plugin<T>(kind, name));
    return all;
  }

  return {
    names,
    benchmark(name) {
      const path = find("benchmark", name);
      return { ...readToml(path, benchmarkFile), name, file: shown(path) };
    },
    arm(name, source) {
      const arm = resolveArm(readArm, name, source);
      return { ...arm, name, file: shown(find("arm", name, source)) };
    },
    suite: (name, source) => plugin("suite", name, source),
    toolset: (name, source) => plugin("toolset", name, source),
    suites: () => plugins("suite"),
    toolsets: () => plugins("toolset"),
    configurator: (name, source) => find("configurator", name, source),
  };
}
