/** An error whose message is written for the user. Fronts print it without a stack trace. */
export class BenchError extends Error {
  constructor(message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = new.target.name;
  }
}

/** A file, flag or input is wrong. The message names the file, the field and the fix. */
export class InputError extends BenchError {}

/** A tool, credential or service that the run needs is missing. No trial has started. */
export class PreflightError extends BenchError {}

export const EXIT = { done: 0, gateFailed: 1, badInput: 2, incomplete: 3 } as const;

/** A fault of our own leaves the work incomplete; it must never read as a failed gate. */
export function exitCodeOf(error: unknown): number {
  return error instanceof BenchError ? EXIT.badInput : EXIT.incomplete;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
