/** What `bench check` and its player agree on. */
import * as z from "zod";

/** In the agent's log folder, and then the verifier's. */
export const PLAYER_NOTE = "task-check.json";

export const playerNoteSchema = z.object({
  /** The start page, as a trial that does nothing finds it. */
  start: z
    .object({ url: z.string(), status: z.number().nullable(), title: z.string(), text: z.string() })
    .optional(),
  /** What the solution threw. */
  error: z.string().optional(),
});
export type PlayerNote = z.infer<typeof playerNoteSchema>;
