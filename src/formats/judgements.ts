/** An independent judge's verdicts on a run's records. They stand beside the scores. */
import { z } from "zod";

export const JUDGEMENTS = { format: "kernel-benchmarks/judgements", version: 1 } as const;

const usage = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** At list prices. Null when a model's price is unknown. */
  costUsd: z.number().nullable(),
});
export type JudgeUsage = z.infer<typeof usage>;

export const judgementsSchema = z.object({
  format: z.literal(JUDGEMENTS.format),
  version: z.literal(JUDGEMENTS.version),
  model: z.string(),
  /** Of every question ever asked about the run, under any model. Absent where none was counted. */
  usage: usage.optional(),
  /** By record id. */
  verdicts: z.record(
    z.string(),
    z.object({
      verdict: z.enum(["success", "failure", "unjudged"]),
      reason: z.string(),
      /** A hash of all the judge was shown: the verdict is reused while it holds. */
      key: z.string(),
    }),
  ),
  /** By task. `reason` is null where the arms' answers were compared and agree. */
  contradictions: z.record(
    z.string(),
    z.object({ reason: z.string().nullable(), key: z.string() }),
  ),
});
export type Judgements = z.infer<typeof judgementsSchema>;
