import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Env } from "./host.js";

/** Where the reusable workflows check this package out, inside the caller's repository. */
export const ACTION_CHECKOUT = ".kernel-benchmarks";

/** The folder of the running bundle: dist/ as shipped, .build/ when running from source. */
export function bundleDir(): string {
  const here = dirname(fileURLToPath(import.meta.url));
  if (basename(here) === "core") return dirname(here);
  const isBundle = existsSync([here, "bench.js"].join("/"));
  return isBundle ? here : [dirname(dirname(here)), ".build"].join("/");
}

/** The file of one of the programs that ship in the bundle. */
export function bundledProgram(name: string): string {
  return [bundleDir(), "programs", `${name}.cjs`].join("/");
}

/** Our Python package and its lock. */
export function pythonDir(): string {
  return [bundleDir(), "python"].join("/");
}

/** The folder that holds the built-in catalog. Nothing is ever written below it. */
export function packageRoot(): string {
  return dirname(bundleDir());
}

export function packageVersion(): string {
  const manifest = readFileSync([packageRoot(), "package.json"].join("/"), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Where installed tools live. Safe to delete. */
export function cacheDir(env: Env): string {
  if (env.BENCH_CACHE_DIR) return resolve(env.BENCH_CACHE_DIR);
  return join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), ".cache"), "kernel-benchmarks");
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Whether the path is the folder itself or lies below it. */
export function isInside(folder: string, path: string): boolean {
  return relative(folder, path).split("/")[0] !== "..";
}

const OUTPUT_NAME = /^(\.gitignore|(run-)?\d{8}-\d{6}-.*|history|durations|replays|checks)$/;

/** Whether an entry of `jobs/` or `runs/` is one of ours. A project may have its own files there. */
export function isOutputName(name: string): boolean {
  return OUTPUT_NAME.test(name);
}
