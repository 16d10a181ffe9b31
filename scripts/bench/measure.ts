/** What the cases share. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { markdownTable } from "markdown-table";
import { median } from "../../src/stats/summary.js";
import { cacheDir, packageRoot } from "../../src/util/paths.js";
import { childEnv } from "../../src/util/process.js";

/** Timings are of the shipped bundle. */
export const DIST = join(packageRoot(), "dist");

/** An environment with the tools and their cache, and no credential. */
export function benchEnv(home: string): Record<string, string> {
  const tools = childEnv(process.env, ["BENCH_CHROMIUM", "BENCH_PYTHON"]);
  return { ...tools, HOME: home, BENCH_CACHE_DIR: cacheDir(process.env) };
}

export async function inScratch<T>(work: (dir: string) => Promise<T>): Promise<T> {
  const dir = mkdtempSync(join(tmpdir(), "bench-case-"));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

/** The median milliseconds of each piece of work. They take turns, so that drift hits all alike. */
export async function timeInTurns(
  rounds: number,
  works: (() => Promise<unknown>)[],
): Promise<number[]> {
  const times = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      await work();
      times[index]?.push(performance.now() - start);
    }
  }
  return times.map((values) => median(values) ?? NaN);
}

export function section(title: string, method: string, rows: string[][]): string {
  return `## ${title}\n\n${method}\n\n${markdownTable(rows)}`;
}
