import type { z } from "zod";
import { SourceError } from "./errors.js";
export declare const MIB: number;
/** The largest file a person writes: an arm, a benchmark, a task file or a durations file. */
export declare const MAX_INPUT_BYTES: number;
/** A path as messages show it: relative when it lies below the working directory. */
export declare function shown(path: string): string;
/** An error of the form `<file>: <what> <fix>`. */
export declare function faultyFile(path: string, what: string, fix: string): SourceError;
/** Reads UTF-8, or UTF-16 with a byte-order mark, and makes every line end a line feed. */
export declare function readText(path: string, maxBytes?: number): string;
export declare function readToml<S extends z.ZodType>(path: string, schema: S): z.output<S>;
export declare function readJson(path: string, maxBytes?: number): unknown;
/** Few runs read YAML, so its parser loads on demand. */
export declare function readYaml(path: string): Promise<unknown>;
/** Writes a file whole or not at all, making its folder if need be. */
export declare function writeAtomic(path: string, text: string | Uint8Array): void;
export declare function writeJson(path: string, value: unknown): void;
/** The paths of what a folder holds, sorted by name. None if there is no such folder. */
export declare function pathsIn(dir: string): string[];
/** Gives `work` a folder that is removed afterwards. */
export declare function withTempDir<T>(name: string, work: (dir: string) => Promise<T>): Promise<T>;
