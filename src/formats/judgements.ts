/** The judge's verdicts on a run's records. A run has them in several files, which are merged. */
import * as z from "zod";
import { judgeModelSchema } from "./scoring.js";

export const JUDGEMENTS = { format: "kernel-benchmarks/judgements", version: 3 } as const;

/** The key of a question that got no reply. It matches no prompt, so it is asked again. */
export const NO_REPLY = "";

const usage = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** At list prices. Null when a model's price is unknown. */
  costUsd: z.number().nullable(),
});
export type JudgeUsage = z.infer<typeof usage>;

/** `assumedUsd` is what the cost cap counts for replies that are paid for at an unknown price. */
const charge = usage.extend({ assumedUsd: z.number().optional() });

export const judgementsSchema = z.object({
  format: z.literal(JUDGEMENTS.format),
  version: z.literal(JUDGEMENTS.version),
  ...judgeModelSchema.shape,
  /** The sum of `charges`: every question ever asked about the run, under any model. */
  usage: usage.optional(),
  /** By the process that asked, so that two copies of a file are not counted twice. */
  charges: z.record(z.string(), charge),
  /** By record id. */
  verdicts: z.record(
    z.string(),
    z.object({
      verdict: z.enum(["success", "failure", "unjudged"]),
      reason: z.string(),
      /** A hash of the text that the judge was shown: the verdict is reused while it holds. */
      key: z.string(),
    }),
  ),
  /** By pair of trials whose answers were compared. `reason` is null where both can be true. */
  contradictions: z.record(
    z.string(),
    z.object({
      task: z.string(),
      /** Two record ids. Version 1 compared a task's answers all at once, and has none. */
      trials: z.array(z.string()),
      reason: z.string().nullable(),
      /** One had no answer, or the judge would not say, so that nothing is known of the pair. */
      unknown: z.literal(true).optional(),
      key: z.string(),
    }),
  ),
});
export type Judgements = z.infer<typeof judgementsSchema>;
