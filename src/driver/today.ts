/** What a stored run's benchmark says today, for a command that pays for more after the run. */
import { openCatalog, type Named } from "../catalog/catalog.js";
import type { BenchmarkFile } from "../catalog/files.js";
import type { Plan } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { DEFAULT_MAX_COST_USD } from "../options/request.js";
import { capOf } from "../plan/settings.js";
import type { Host } from "../util/host.js";

/** Undefined when this folder has no such benchmark, as for a run from elsewhere. */
export function benchmarkOf(
  host: Host,
  { benchmark: { name } }: Pick<Plan, "benchmark">,
): Named<BenchmarkFile> | undefined {
  const catalog = openCatalog(host);
  return catalog.names("benchmark").includes(name) ? catalog.benchmark(name) : undefined;
}

/** What the command may spend, whatever the run itself has spent. */
export function budgetOf(host: Host, plan: Plan, { maxCostUsd }: RunRequest): number {
  return capOf(maxCostUsd ?? benchmarkOf(host, plan)?.max_cost ?? DEFAULT_MAX_COST_USD) ?? Infinity;
}
