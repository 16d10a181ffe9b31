/** `bench history`: the trends of benchmarks over their runs. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { buildTrend, oldestFirst, type Trend } from "../analysis/history/trend.js";
import { benchmarksWithHistory, localHistoryDir, readEntries } from "../records/history.js";
import { acceptRun } from "../results/history.js";
import { InputError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { suggest } from "../util/suggest.js";

/** The trend of one benchmark, or of each that has entries in `folder`. Default: runs/history. */
export function listTrends(
  host: Host,
  benchmark?: string,
  folder?: string,
  score?: string,
): Trend[] {
  const { dir, names } = historiesIn(host, benchmark, folder);
  return names.map((name) => readTrend(dir, name, score));
}

/** Makes a benchmark's last run the accepted level. */
export function acceptLastRun(host: Host, benchmark?: string, folder?: string): void {
  const { dir, names } = historiesIn(host, benchmark, folder);
  if (names.length > 1) {
    throw new InputError(`--accept: name the benchmark, which is one of ${names.join(", ")}.`);
  }
  const last = oldestFirst(names.flatMap((name) => readEntries(dir, name).entries)).at(-1);
  if (!last) throw new InputError(`--accept: ${folder ?? "runs/history"} has no run to accept.`);
  acceptRun(dir, last.benchmark, last.runId);
  host.log.info(`Run ${last.runId} is now the accepted level of ${last.benchmark}.`);
}

function historiesIn(
  host: Host,
  benchmark?: string,
  folder?: string,
): { dir: string; names: string[] } {
  const dir = folder ? resolve(host.cwd, folder) : localHistoryDir(host.cwd);
  if (folder && !existsSync(dir)) {
    throw new InputError(`--dir ${folder}: no such folder. Check the path.`);
  }
  const known = benchmarksWithHistory(dir);
  if (benchmark && known.length > 0 && !known.includes(benchmark)) {
    throw new InputError(
      `${folder ?? "runs/history"} has no history of "${benchmark}". ${suggest(benchmark, known)}`,
    );
  }
  return { dir, names: known.filter((name) => !benchmark || name === benchmark) };
}

export function readTrend(dir: string, benchmark: string, score?: string): Trend {
  const { entries, unreadable } = readEntries(dir, benchmark);
  return buildTrend(benchmark, entries, unreadable, score);
}

/** The page's renderer loads only when it is asked for. */
export async function historyPage(trends: Trend[]): Promise<string> {
  return (await import("../report/html/history.js")).renderHistoryHtml(trends);
}
