import type { z } from "zod";
/**
 * Checks a value against a schema. The error has a line per fault, naming `source` (a file or a
 * flag), the field (below `within`) and the fix.
 */
export declare function validate<S extends z.ZodType>(schema: S, value: unknown, source: string, within?: string[]): z.output<S>;
