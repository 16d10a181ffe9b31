import type { z } from "zod";
import { SourceError } from "./errors.js";
export declare const MIB: number;
/** The largest file a person writes: an arm, a benchmark, a task file or a durations file. */
export declare const MAX_INPUT_BYTES: number;
/** A path as messages show it: relative when it lies below the working directory. */
export declare function shown(path: string): string;
/** `what` and `fix` are a sentence each, and `what` reads on from the file's name. */
export declare function faultyFile(path: string, what: string, fix: string): SourceError;
/** Reads text as people save it: UTF-8 or UTF-16, with any byte-order mark and line ending. */
export declare function readText(path: string, maxBytes?: number): string;
export declare function readToml<S extends z.ZodType>(path: string, schema: S): z.output<S>;
export declare function readJson(path: string, maxBytes?: number): unknown;
/** Writes a file whole or not at all, making its folder if need be. */
export declare function writeAtomic(path: string, text: string): void;
export declare function writeJson(path: string, value: unknown): void;
