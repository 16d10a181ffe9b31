/** Finds benchmarks, arms and plugins: in the user's folder first, then among the built-in ones. */
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import pMap from "p-map";
import * as z from "zod";
import type { Suite, Toolset } from "../contracts/plugin.js";
import { InputError } from "../util/errors.js";
import { readToml, shown } from "../util/files.js";
import type { Host } from "../util/host.js";
import { packageRoot } from "../util/paths.js";
import { suggest } from "../util/suggest.js";
import { validate } from "../util/validate.js";
import { layOver } from "./arm-layers.js";
import {
  armFile,
  benchmarkFile,
  NAME,
  NAME_RULE,
  partialArmFile,
  type ArmFile,
  type BenchmarkFile,
} from "./files.js";
import { createLoader, type PluginKind } from "./load-plugin.js";

export interface Loaded<Plugin> {
  name: string;
  dir: string;
  plugin: Plugin;
}

/** A TOML file's content. `file` is its path as messages show it. */
export type Named<Content> = Content & { name: string; file: string };

/** What follows the name in the path of each kind, below its folder. */
const ENDINGS = {
  benchmark: ".toml",
  arm: ".toml",
  suite: "/suite.ts",
  toolset: "/toolset.ts",
  configurator: "/configure",
};
type Table = Record<string, unknown>;
type Kind = keyof typeof ENDINGS;

const catalogs = new WeakMap<Host, Catalog>();

export function openCatalog(host: Host): Catalog {
  const catalog = catalogs.get(host) ?? new Catalog(host);
  catalogs.set(host, catalog);
  return catalog;
}

/** In each lookup, `source` is the file or flag that gave the name; an error begins with it. */
class Catalog {
  private readonly roots: string[];
  private loader?: ReturnType<typeof createLoader>;

  constructor(private readonly host: Host) {
    this.roots = [...new Set([host.cwd, packageRoot()])];
  }

  names(kind: Kind): string[] {
    const entries = this.roots
      .map((root) => join(root, `${kind}s`))
      .flatMap((folder) => (existsSync(folder) ? readdirSync(folder) : []))
      .filter((entry) => !entry.startsWith("."))
      .map((entry) => entry.replace(/\.toml$/, ""));
    return [...new Set(entries)].filter((name) => this.pathOf(kind, name)).sort();
  }

  benchmark(name: string): Named<BenchmarkFile> {
    const path = this.find("benchmark", name);
    return { ...readToml(path, benchmarkFile), name, file: shown(path) };
  }

  /** With all that it inherits. */
  arm(name: string, source?: string): Named<ArmFile> {
    const { file, table } = this.armTable([name], source);
    return { ...validate(armFile, table, file), name, file };
  }

  armIfAny(name: string): Named<ArmFile> | undefined {
    return this.names("arm").includes(name) ? this.arm(name) : undefined;
  }

  suite(name: string, source?: string): Promise<Loaded<Suite>> {
    return this.plugin("suite", name, source);
  }

  toolset(name: string, source?: string): Promise<Loaded<Toolset>> {
    return this.plugin("toolset", name, source);
  }

  /** One at a time: plugins import each other, and jiti hands out a module that is still loading. */
  suites(): Promise<Loaded<Suite>[]> {
    return pMap(this.names("suite"), (name) => this.suite(name), { concurrency: 1 });
  }

  toolsets(): Promise<Loaded<Toolset>[]> {
    return pMap(this.names("toolset"), (name) => this.toolset(name), { concurrency: 1 });
  }

  /** The path of its executable. */
  configurator(name: string, source?: string): string {
    return this.find("configurator", name, source);
  }

  private pathOf(kind: Kind, name: string): string | undefined {
    return this.roots.map((root) => `${root}/${kind}s/${name}${ENDINGS[kind]}`).find(existsSync);
  }

  private find(kind: Kind, name: string, source?: string): string {
    const valid = this.names(kind);
    if (!valid.includes(name)) {
      const unknown = source ? `${source}: unknown` : "Unknown";
      const sought = `there is no ${kind}s/${name}${ENDINGS[kind]}`;
      throw new InputError(`${unknown} ${kind} "${name}" (${sought}). ${suggest(name, valid)}`);
    }
    const path = this.pathOf(kind, name)!;
    if (!NAME.test(name)) throw new InputError(`${shown(path)}: rename it: ${NAME_RULE}.`);
    return path;
  }

  /** The last arm of `chain`, in which each extends the next. One that is extended may lack an agent. */
  private armTable(chain: string[], source?: string): { file: string; table: Table } {
    const path = this.find("arm", chain.at(-1)!, source);
    const file = shown(path);
    const table = readToml(path, z.record(z.string(), z.unknown()));
    const parent = validate(partialArmFile.shape.extends, table.extends, file, ["extends"]);
    if (parent === undefined) return { file, table };
    if (chain.includes(parent)) {
      const circle = [...chain.slice(chain.indexOf(parent)), parent].join(" extends ");
      throw new InputError(`${file}: extends goes in a circle (${circle}). Remove one of them.`);
    }
    const base = this.armTable([...chain, parent], `${file}: extends`);
    validate(partialArmFile, base.table, base.file);
    const { description, ...inherited } = base.table;
    return { file, table: layOver(inherited, table) };
  }

  private async plugin<T>(kind: PluginKind, name: string, source?: string): Promise<Loaded<T>> {
    const file = this.find(kind, name, source);
    const load = await (this.loader ??= createLoader(this.host.env));
    return { name, dir: dirname(file), plugin: (await load(file, kind)) as T };
  }
}
