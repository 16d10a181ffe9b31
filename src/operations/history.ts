/** `bench history`: the trends of benchmarks over their runs. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { buildTrend, oldestFirst, type Trend } from "../analysis/history/trend.js";
import { benchmarksWithHistory, localHistoryDir, readEntries } from "../records/history.js";
import { renderTrend, trendFields } from "../report/history.js";
import { acceptRun } from "../results/history.js";
import { InputError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { suggest } from "../util/suggest.js";

const TRENDS = { format: "kernel-benchmarks/trends", version: 2 } as const;

export interface HistoryRequest {
  /** Default: each that has entries. */
  benchmark?: string;
  /** Makes its last run the accepted level first. */
  accept?: boolean;
  dir?: string;
  format: "markdown" | "json" | "html";
  score?: string;
}

export async function reportHistory(host: Host, request: HistoryRequest): Promise<string> {
  const { benchmark, dir: given, format, score } = request;
  const where = given ?? "runs/history";
  const dir = given ? resolve(host.cwd, given) : localHistoryDir(host.cwd);
  if (given && !existsSync(dir)) {
    throw new InputError(`--dir ${given}: no such folder. Check the path.`);
  }
  const known = benchmarksWithHistory(dir);
  if (benchmark && known.length > 0 && !known.includes(benchmark)) {
    throw new InputError(`${where} has no history of "${benchmark}". ${suggest(benchmark, known)}`);
  }
  const names = known.filter((name) => !benchmark || name === benchmark);
  if (request.accept) {
    if (names.length > 1) {
      throw new InputError(`--accept: name the benchmark, which is one of ${names.join(", ")}.`);
    }
    const last = oldestFirst(names.flatMap((name) => readEntries(dir, name).entries)).at(-1);
    if (!last) throw new InputError(`--accept: ${where} has no run to accept.`);
    acceptRun(dir, last.benchmark, last.runId);
    host.log.info(`Run ${last.runId} is now the accepted level of ${last.benchmark}.`);
  }

  const trends = listTrends(dir, names, score);
  if (format === "html")
    return (await import("../report/html/history.js")).renderHistoryHtml(trends);
  if (format === "json")
    return JSON.stringify({ ...TRENDS, trends: trends.map(trendFields) }, null, 2);
  if (trends.length > 0) return trends.map(renderTrend).join("\n");
  return `No history in ${where}. Each run leaves an entry, as <benchmark>/<run id>.json.`;
}

export function listTrends(
  dir: string,
  names = benchmarksWithHistory(dir),
  score?: string,
): Trend[] {
  return names.map((name) => {
    const { entries, unreadable } = readEntries(dir, name);
    return buildTrend(name, entries, unreadable, score);
  });
}
