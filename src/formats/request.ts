/** What the user asked of a run, by flag or by input. */
import * as z from "zod";
import type { Values } from "../options/option.js";
import type { REQUEST } from "../options/request.js";

export type RunRequest = Values<typeof REQUEST>;

const value = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.array(z.string()),
  z.record(z.string(), z.string()),
]);

/** It names no option, so that a new one does not change the stored format. */
export const runRequestSchema = z.record(z.string(), value.optional()) as z.ZodType<RunRequest>;
