/** A play: what one pass over a stored trial's tool calls gave. All of it is redacted. */
import * as z from "zod";

const answer = z.object({
  /** As calls.ts names it. */
  name: z.string(),
  /** JSON text, where it is known. */
  arguments: z.string().optional(),
  /** False too for a call that was never answered. */
  ok: z.boolean(),
  result: z.string(),
});
export type Answer = z.infer<typeof answer>;

const playedCall = z.object({
  name: z.string(),
  /** JSON text, as stored. */
  arguments: z.string(),
  /** Why it was not played. */
  skipped: z.string().nullable(),
  /** Its own answer, then those of the nested calls that it made. Empty if it was not played. */
  answers: z.array(answer),
});
export type PlayedCall = z.infer<typeof playedCall>;

export const playSchema = z.object({
  task: z.string(),
  /** The arm whose toolset answered. */
  arm: z.string(),
  /** The id of the record whose calls these are. */
  source: z.string(),
  /** Why the play shows nothing about the toolset, such as a browser that never started. */
  fault: z.string().nullable(),
  startedAt: z.string().nullable(),
  finishedAt: z.string().nullable(),
  /** The browser's cost over all tries. */
  costUsd: z.number(),
  /** One for each direct call of the stored trial. */
  calls: z.array(playedCall),
  /** The tools on offer, where known. */
  tools: z.array(z.object({ name: z.string(), inputSchema: z.string() })),
});
export type Play = z.infer<typeof playSchema>;
