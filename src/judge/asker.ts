/** Asks one model many questions, and stops waiting for it while it is down. */
import { askModel, ModelError, type Question } from "../models/index.js";
import { PreflightError } from "../util/errors.js";
import type { Log } from "../util/host.js";
import type { Prompt } from "./prompts.js";

/** Each failure has had its retries. After this many in a row, waiting on more is no use. */
const FAILURES_IN_A_ROW = 4;
/** A shard runs for hours, in which an outage may end. */
const PAUSE_MS = 120_000;

export interface Asker {
  /** A failure is returned, not thrown: it costs one verdict and not the rest. */
  ask<Answer>(prompt: Prompt<Answer>): Promise<Answer | ModelError>;
  answered: number;
  lastFailure?: ModelError;
}

export interface AskerOptions extends Omit<Question<unknown>, keyof Prompt<unknown>> {
  log: Log;
  /** Why no further question may be paid for, once that is so. */
  reasonToStop: () => string | undefined;
}

/** The model has had its say, and asking again would only pay for the same. */
export function isFinal({ fault }: ModelError): boolean {
  return fault === "refusal" || fault === "unusable" || fault === "too_long";
}

export function createAsker({ log, reasonToStop, ...settings }: AskerOptions): Asker {
  let failures = 0;
  let pausedUntil = 0;
  let toldOfPictures = false;

  const askOnce = async <Answer>(prompt: Prompt<Answer>): Promise<Answer | ModelError> => {
    try {
      settings.signal?.throwIfAborted();
      const barred = reasonToStop();
      if (barred) return new ModelError(barred, "outage");
      return await askModel({ ...settings, ...prompt });
    } catch (error) {
      if (error instanceof ModelError) return error;
      if (error instanceof PreflightError) return new ModelError(error.message, "access");
      if (!settings.signal?.aborted) throw error;
      return new ModelError("The run was stopped before the judge answered.", "outage");
    }
  };

  /** Endpoints word their refusal of a picture in many ways, so any rejection may be one. */
  const askWithPictures = async <Answer>(prompt: Prompt<Answer>): Promise<Answer | ModelError> => {
    const reply = await askOnce(prompt);
    const isRejected = reply instanceof ModelError && reply.fault === "rejected";
    if (!isRejected || !prompt.pictures?.length) return reply;
    const second = await askOnce({ ...prompt, pictures: [] });
    if (!(second instanceof ModelError) && !toldOfPictures) {
      log.warn(
        `The judge ${settings.model} would not take pictures, so it goes by the text alone.`,
      );
      toldOfPictures = true;
    }
    return second;
  };

  const asker: Asker = {
    answered: 0,
    async ask(prompt) {
      if (Date.now() < pausedUntil) return asker.lastFailure!;
      const reply = await askWithPictures(prompt);
      if (!(reply instanceof ModelError) || isFinal(reply)) {
        asker.answered++;
        failures = 0;
        return reply;
      }
      const isDown = reply.fault === "outage" && ++failures >= FAILURES_IN_A_ROW;
      if (isDown || reply.fault === "access") pausedUntil = Date.now() + PAUSE_MS;
      return (asker.lastFailure = reply);
    },
  };
  return asker;
}
