/** How one run of a shard ended. Stored beside its records, and uploaded with them. */
import * as z from "zod";

export const OUTCOME = { format: "kernel-benchmarks/shard-outcome", version: 1 } as const;

export const outcomeSchema = z.object({
  format: z.literal(OUTCOME.format),
  version: z.literal(OUTCOME.version),
  runId: z.string(),
  planId: z.string(),
  /** `<wave>-<index>-<attempt>`. */
  shard: z.string(),
  finishedAt: z.string(),
  /** A hash of the bundled programs that it ran with. The first release wrote none. */
  programs: z.string().optional(),
  /** Why it left blocks unstarted; null when it left none. */
  stopped: z
    .object({ reason: z.enum(["deadline", "budget", "cancelled", "infra"]), message: z.string() })
    .nullable(),
  /** Known cost of its agents, browsers and verdicts, retries included. */
  spentUsd: z.number(),
  /** How far trials in flight took the shard past its share of `--max-cost`. */
  overshootUsd: z.number(),
  /** Tries whose cost is unknown. With any, a cap cannot hold. */
  unknownCostTrials: z.number(),
});
export type ShardOutcome = z.infer<typeof outcomeSchema>;
