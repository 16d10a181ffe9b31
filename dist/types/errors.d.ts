/** An error whose message is written for the user. Fronts print it without a stack trace. */
export declare class BenchError extends Error {
    constructor(message: string, options?: ErrorOptions);
}
/** A file, flag or input is wrong. The message names the file, the field and the fix. */
export declare class InputError extends BenchError {
}
/** A tool, credential or service that the run needs is missing. No trial has started. */
export declare class PreflightError extends BenchError {
}
export declare const EXIT: {
    readonly done: 0;
    readonly gateFailed: 1;
    readonly badInput: 2;
    readonly incomplete: 3;
};
/** Whether its message alone tells the user what to change. Node's names the path and the fault. */
export declare function isUserError(error: unknown): error is Error;
/** A fault of our own leaves the work incomplete; it must never read as a failed gate. */
export declare function exitCodeOf(error: unknown): number;
export declare function messageOf(error: unknown): string;
