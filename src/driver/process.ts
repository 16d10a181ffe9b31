/** What the CLI and the Action do alike: mask their messages, meet stray errors, and stop on a signal. */
import { createRedactor, secretsIn, type Redactor } from "../records/redact/index.js";
import { isUserError, messageOf, WriteError } from "../util/errors.js";
import type { Env, Log } from "../util/host.js";
import { inert } from "../util/text.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Masking {
  redact(text: string): string;
  /** Redacted, and with nothing that a terminal or a runner would obey. */
  forLog(text: string): string;
  /** Masks these variables' values too, whatever their names look like. */
  maskVariables(names: string[]): void;
}

export function createMasking(env: Env): Masking {
  const names: string[] = [];
  let redactor: Redactor | undefined;
  const redact = (text: string): string =>
    (redactor ??= createRedactor({ secrets: secretsIn(env, names) })).text(text);
  return {
    redact,
    forLog: (text) => inert(redact(text)),
    maskVariables(more) {
      names.push(...more);
      redactor = undefined;
    },
  };
}

/** A user's slip is told by its message, and anything else by its stack. */
export function explain(error: unknown): string {
  if (isUserError(error)) return error.message;
  return (error instanceof Error && error.stack) || String(error);
}

/** Does `work` and ends the process. `fail` gets whatever stopped the work. */
export async function runToExit(
  log: Log,
  fail: (error: unknown) => void,
  work: () => Promise<void>,
): Promise<void> {
  // Node would print it unredacted, and exit as a failed gate does.
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit();
  });
  // A plugin's stray promise is no reason to drop trials in flight.
  process.on("unhandledRejection", (error) => log.warn(messageOf(error)));
  // Nor is a limit on file size, for which the write itself fails. The lock's library would exit.
  process.on("SIGXFSZ", () => {});
  // Nor is a stream that cannot be written to.
  let lost: NodeJS.ErrnoException | undefined;
  process.stdout.on("error", (error) => (lost ??= error));
  process.stderr.on("error", () => {});
  const flush = (stream: NodeJS.WriteStream): Promise<unknown> =>
    new Promise((flushed) => stream.write("", () => setImmediate(flushed)));

  await work().catch(fail);
  await flush(process.stdout);
  // A reader that has seen enough, such as `head`, closes the pipe.
  if (lost && lost.code !== "EPIPE") {
    fail(new WriteError(`The output could not be written whole: ${lost.message}`));
  }
  await Promise.all([flush(process.stdout), flush(process.stderr)]);
  // Work that was given up on must not hold the process open.
  process.exit();
}

/** While `work` runs, Ctrl-C or a cancelled job aborts its signal, and does not end the process. */
export async function untilSignal<T>(
  log: Log,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const cancel = new AbortController();
  const onSignal = (): void => {
    if (!cancel.signal.aborted) log.info("Stopping: saving records and releasing browsers.");
    cancel.abort();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await work(cancel.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
