import type { z } from "zod";
export declare const MIB: number;
/** The largest file a person writes: an arm, a benchmark, a task file or a durations file. */
export declare const MAX_INPUT_BYTES: number;
/** A path as messages show it: relative when it lies below the working directory. */
export declare function shown(path: string): string;
/** Reads text as people save it: UTF-8 or UTF-16, with any byte-order mark and line ending. */
export declare function readText(path: string, maxBytes?: number): string;
export declare function readToml<S extends z.ZodType>(path: string, schema: S): z.output<S>;
export declare function readJson(path: string, maxBytes?: number): unknown;
/** Reads a file that we stored. One from a later release is refused by name, never half read. */
export declare function readStored<S extends z.ZodType>(path: string, schema: S, expected: {
    format: string;
    version: number;
}): z.output<S>;
/** Writes a file whole or not at all, making its folder if need be. */
export declare function writeAtomic(path: string, text: string): void;
export declare function writeJson(path: string, value: unknown): void;
