/** An error whose message is written for the user. It is printed without a stack trace. */
export class BenchError extends Error {
  constructor(message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = new.target.name;
  }
}

/** A file, flag or input is wrong. The message names the file, the field and the fix. */
export class InputError extends BenchError {}

export interface Fault {
  /** What is wrong and how to fix it. It is printed after the name of the file or flag. */
  text: string;
  /** For a reader who cannot fix it: no advice, and no quoted value. Default: `text`. */
  brief?: string;
}

/** What is wrong with one file or flag, a line for each fault. */
export class SourceError extends InputError {
  constructor(
    readonly source: string,
    readonly faults: Fault[],
  ) {
    super(faults.map(({ text }) => `${source}: ${text}`).join("\n"));
  }
}

/** A tool, credential or service that the run needs is missing. No trial has started. */
export class PreflightError extends BenchError {}

/** The disk took only part of a file. No input is at fault, so the work counts as incomplete. */
export class WriteError extends BenchError {}

export const EXIT = { done: 0, gateFailed: 1, badInput: 2, incomplete: 3 } as const;

const BAD_PATH = ["ENOENT", "ENOTDIR", "EISDIR", "EEXIST", "EACCES", "EROFS", "ENAMETOOLONG"];

/** Whether the message alone tells the user what to change, as Node's does for a bad path. */
export function isUserError(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const { code = "", path } = error as NodeJS.ErrnoException;
  return error instanceof BenchError || (path !== undefined && BAD_PATH.includes(code));
}

/** A fault of our own leaves the work incomplete; it must never read as a failed gate. */
export function exitCodeOf(error: unknown): number {
  return isUserError(error) && !(error instanceof WriteError) ? EXIT.badInput : EXIT.incomplete;
}

/** The first thing that is wrong, for a caller that names the source in its own way. */
export function faultOf(error: unknown, length: "whole" | "brief" = "whole"): string {
  const fault = error instanceof SourceError ? error.faults[0] : undefined;
  if (!fault) return messageOf(error).split("\n", 1).join("");
  return (length === "brief" && fault.brief) || fault.text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
