/** What a benchmark's earlier trials took and cost: the basis of a plan's estimates. */
import * as z from "zod";

export const DURATIONS = { format: "kernel-benchmarks/durations", version: 2 } as const;

/** What a user writes: task id to seconds. */
export const secondsByTask = z.record(
  z.string().trim(),
  z.number().positive("must be seconds above 0."),
);

const durations = z.object({
  /** One trial of each task, set-up included. */
  seconds: secondsByTask,
  /** The mean agent cost of a trial, by arm. */
  costUsd: z.record(z.string(), z.number()),
});
export type Durations = z.infer<typeof durations>;

export const keptDurationsSchema = z.object({
  format: z.literal(DURATIONS.format),
  version: z.literal(DURATIONS.version),
  /** By `<environment>/<browser>`: a trial takes seconds in one place, and minutes in another. */
  places: z.record(z.string(), durations),
  /** Figures of no known place. They stand in for those that a place lacks. */
  ...durations.shape,
});
export type KeptDurations = z.infer<typeof keptDurationsSchema>;
