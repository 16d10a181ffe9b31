import { askModel, ModelError, type Tokens } from "../models/index.js";
import type { Env } from "../util/host.js";
import type { Prompt } from "./prompts.js";

/** Each failure has had its retries. After this many in a row, waiting on more is no use. */
const FAILURES_IN_A_ROW = 8;

export interface Asker {
  /** An outage is returned, not thrown: it costs one verdict and not the rest. */
  ask<Answer>(prompt: Prompt<Answer>): Promise<Answer | ModelError>;
  answered: number;
  lastFailure?: ModelError;
}

export function createAsker(
  model: string,
  env: Env,
  onReply: (tokens: Tokens | null) => void,
): Asker {
  let failures = 0;
  let gaveUp: ModelError | undefined;
  const asker: Asker = {
    answered: 0,
    async ask(prompt) {
      if (gaveUp) return gaveUp;
      try {
        const answer = await askModel({ ...prompt, model, env, onReply });
        asker.answered++;
        failures = 0;
        return answer;
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        if (error.refused || ++failures >= FAILURES_IN_A_ROW) gaveUp = error;
        return (asker.lastFailure = error);
      }
    },
  };
  return asker;
}
