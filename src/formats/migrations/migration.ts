import type { z } from "zod";
import { validate } from "../../util/validate.js";

/** A stored file as parsed, before any schema has checked it. */
export type Stored = Record<string, unknown>;

/** Turns a file of one version into a file of its format's next version. */
export interface Migration {
  from: number;
  /** `source` names the file in the error for a damaged one. */
  apply(old: Stored, source: string): Stored;
}

/**
 * `schema` describes the fields that `change` reads, as version `from` wrote them. It must be made
 * of loose objects, so that other fields pass through, and must not use today's schemas, which
 * will change while old files do not.
 */
export function migration<S extends z.ZodType>(
  from: number,
  schema: S,
  change: (old: z.output<S>) => Stored,
): Migration {
  return { from, apply: (old, source) => change(validate(schema, old, source)) };
}
