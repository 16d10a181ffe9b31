/** What a run leaves behind for later runs to be compared with: a few kilobytes, and no secret. */
import { z } from "zod";
import { InputError } from "../../util/errors.js";
import type { PlannedArm } from "../../formats/plan.js";
import type { Run } from "../../records/run.js";
import type { Estimate } from "../../util/format.js";
import type { Report } from "../compare/model.js";
import { hashOf, order } from "../../util/hash.js";

export const ENTRY = { format: "kernel-benchmarks/history-entry", version: 1 } as const;

const figure = z.number().nullable();
const difference = z.object({ estimate: figure, low: figure, high: figure });
const positive = z.number().positive().nullable();
const ratio = z.object({ estimate: positive, low: positive, high: positive });

export const entrySchema = z.object({
  format: z.literal(ENTRY.format),
  version: z.literal(ENTRY.version),
  runId: z.string(),
  benchmark: z.string(),
  createdAt: z.iso.datetime(),
  /** Where the run can be seen, such as its workflow run. */
  url: z.string().nullable(),
  complete: z.boolean(),
  /** The hash covers the task ids, the suite and its arguments. */
  tasks: z.object({ count: z.number(), hash: z.string() }),
  arms: z.array(
    z.object({
      name: z.string(),
      /** Name and version. */
      agent: z.string(),
      model: z.string().nullable(),
      /** Commit ids, by toolset argument. */
      refs: z.record(z.string(), z.string()),
      /** Covers the arm's other settings. */
      settingsHash: z.string(),
      graded: z.number(),
      success: z.number(),
      medianAgentSeconds: figure,
      costUsd: figure,
    }),
  ),
  comparisons: z.array(
    z.object({
      baseline: z.string(),
      treatment: z.string(),
      pairedTasks: z.number(),
      successDiff: difference,
      speedup: ratio,
      timeToSuccess: ratio,
    }),
  ),
  /** Tasks that every arm failed. */
  allFailed: z.array(z.string()),
});
export type HistoryEntry = z.infer<typeof entrySchema>;

export function historyEntry({ plan }: Run, report: Report, url?: string): HistoryEntry {
  if (!plan) throw new InputError("Job directories have no benchmark, so they have no history.");
  const { name: benchmark, suite, suiteArgs } = plan.benchmark;
  const ids = plan.tasks.map((task) => task.id).sort(order);
  return {
    ...ENTRY,
    runId: plan.runId,
    benchmark,
    createdAt: plan.createdAt,
    url: url ?? null,
    complete: report.complete,
    tasks: { count: ids.length, hash: hashOf([suite, suiteArgs, ids]) },
    arms: plan.arms.flatMap((planned) => {
      const arm = report.arms.find(({ name }) => name === planned.name);
      if (!arm) return [];
      const { name, graded, success, medianAgentSeconds, costUsd } = arm;
      // An arm that pins no version runs whichever is newest, and only its trials say which.
      const version = planned.agentVersion ?? arm.configurations[0]?.version;
      return {
        name,
        agent: version ? `${planned.agent} ${version}` : planned.agent,
        model: planned.model,
        refs: Object.fromEntries(planned.refs.map((ref) => [ref.arg, ref.commit])),
        settingsHash: settingsHash(planned),
        graded,
        success,
        medianAgentSeconds,
        costUsd,
      };
    }),
    comparisons: report.comparisons.map((pair) => ({
      baseline: pair.baseline,
      treatment: pair.treatment,
      pairedTasks: pair.pairedTasks,
      successDiff: figures(pair.successDiff),
      speedup: figures(pair.speedup),
      timeToSuccess: figures(pair.timeToSuccess),
    })),
    allFailed: report.tasks.filter((task) => task.allFailed).map((task) => task.id),
  };
}

function figures({ estimate, low, high }: Estimate): Estimate {
  return { estimate, low, high };
}

/** Not the config hash: that covers instructions, whose relative dates change with every run. */
function settingsHash(arm: PlannedArm): string {
  const isRef = (key: string): boolean => arm.refs.some((ref) => ref.arg === key);
  const toolsetArgs = Object.entries(arm.toolsetArgs).filter(([key]) => !isRef(key));
  return hashOf([
    [arm.agentKwargs, arm.disableWebSearch],
    [arm.toolset, Object.fromEntries(toolsetArgs)],
    [arm.browser, arm.configurator, arm.configuratorArgs],
  ]);
}
