/** The log of an agent's requests to its model, in the agent's folder. It holds no header. */

export const MODEL_LOG = "model-calls.jsonl";

/** A tool call that the model asked for. `arguments` is the model's own text. */
export interface AskedCall {
  id: string;
  name: string;
  arguments: string;
}

/** What the agent told the model of such a call. Only Anthropic's API says whether it failed. */
export interface CallOutput {
  id: string;
  text: string;
  ok: boolean | null;
}

/** `input` includes `cached`. */
export interface ModelTokens {
  input: number;
  cached: number;
  output: number;
}

export interface RequestLine {
  event: "request";
  id: string;
  at: string;
  /** False for other paid work, such as embeddings. */
  isTurn: boolean;
  /** What it says after the model's last message. The rest has been logged before. */
  prompt: string;
  outputs: CallOutput[];
}

export interface ReplyLine {
  event: "reply";
  id: string;
  durationMs: number;
  text: string;
  calls: AskedCall[];
  tokens: ModelTokens | null;
  costUsd: number | null;
}

export interface FailureLine {
  event: "failure";
  id: string;
  durationMs: number;
  /** Null where the provider could not be reached, or failed in the middle of its reply. */
  status: number | null;
  message: string;
  /** The agent stopped waiting. The provider may have gone on, and billed it. */
  isAbandoned?: boolean;
}

/** There is a sign that some of the agent's requests went round the log. */
export interface BypassLine {
  event: "bypass";
}

/** A request is logged when it starts, so that one cut short by a kill is still there. */
export type ModelLogLine = RequestLine | ReplyLine | FailureLine | BypassLine;

/** Whether the same request may well succeed later. */
export function isOutage(status: number | null): boolean {
  return status === null || status === 408 || status === 429 || status >= 500;
}
