/** An error whose message is written for the user. It is printed without a stack trace. */
export declare class BenchError extends Error {
    constructor(message: string, options?: ErrorOptions);
}
/** A file, flag or input is wrong. The message names the file, the field and the fix. */
export declare class InputError extends BenchError {
}
export interface Fault {
    /** What is wrong and how to fix it. It is printed after the name of the file or flag. */
    text: string;
    /** For a reader who cannot fix it: no advice, and no quoted value. Default: `text`. */
    brief?: string;
}
/** What is wrong with one file or flag, a line for each fault. */
export declare class SourceError extends InputError {
    readonly source: string;
    readonly faults: Fault[];
    constructor(source: string, faults: Fault[]);
}
/** A tool, credential or service that the run needs is missing. No trial has started. */
export declare class PreflightError extends BenchError {
}
/** The disk took only part of a file. No input is at fault, so the work counts as incomplete. */
export declare class WriteError extends BenchError {
}
export declare const EXIT: {
    readonly done: 0;
    readonly gateFailed: 1;
    readonly badInput: 2;
    readonly incomplete: 3;
};
/** Whether the message alone tells the user what to change, as Node's does for a bad path. */
export declare function isUserError(error: unknown): error is Error;
/** A fault of our own leaves the work incomplete; it must never read as a failed gate. */
export declare function exitCodeOf(error: unknown): number;
/** The first thing that is wrong, for a caller that names the source in its own way. */
export declare function faultOf(error: unknown, length?: "whole" | "brief"): string;
export declare function messageOf(error: unknown): string;
