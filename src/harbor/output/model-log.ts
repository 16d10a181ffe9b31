/** Reads the model-call log of a `command` or `basic` agent. A task can write to it too. */
import * as z from "zod";
import { MODEL_LOG } from "../../formats/logs.js";
import type { RequestedCall, Turn } from "../../formats/merge-steps.js";
import { modelLogLine } from "../../formats/model-log.js";
import type { FailureLine, ReplyLine, RequestLine } from "../../formats/model-log.js";
import type { TrialSummary } from "../../formats/record.js";
import { sum } from "../../stats/summary.js";
import { parseJson } from "../../util/json.js";
import { kindOfFailure } from "./refusals.js";
import { readLog } from "./trial-dir.js";

const UNKNOWN = { input: null, cached: null, output: null };

export interface ModelLog {
  /** `picture` holds the id in the picture log. */
  turns: Turn[];
  figures: Pick<TrialSummary, "tokens" | "costUsd" | "partialCostUsd">;
  /** What the provider did to the agent's last request, where that is no fault of the agent's. */
  fault: TrialSummary["error"];
}

/** Null where no request came by: the agent may have gone round the log, so nothing is known. */
export function readModelLog(agentDirs: string[]): ModelLog | null {
  const logged = readLog(agentDirs, MODEL_LOG) ?? [];
  const lines = logged.flatMap((line) => modelLogLine.safeParse(line).data ?? []);
  const requests = lines.filter((line) => line.event === "request");
  const outcomes = lines.filter((line) => line.event === "reply" || line.event === "failure");
  // An SDK follows a redirect by itself.
  const wasRedirected = outcomes.some((line) => "status" in line && /^3/.test(String(line.status)));
  if (requests.length === 0 || wasRedirected) return null;
  const replies = outcomes.filter((line) => line.event === "reply");
  const turnIds = new Set(requests.filter(({ isTurn }) => isTurn).map(({ id }) => id));
  // An agent may try an address of the provider's only to learn whether it is there.
  const isTelling = (line: ReplyLine | FailureLine): boolean =>
    turnIds.has(line.id) || line.event === "reply" || line.status !== 404;
  const outcomeById = new Map(outcomes.map((line) => [line.id, line]));
  // A request that was cut off is billed all the same, for tokens that nobody reports.
  const isWhole =
    requests.every(({ id }) => outcomeById.has(id)) &&
    !lines.some(
      (line) => line.event === "bypass" || (line.event === "failure" && line.isAbandoned),
    );
  const totalOf = (figureOf: (reply: ReplyLine) => number | null | undefined): number | null => {
    const known = replies.flatMap((reply) => figureOf(reply) ?? []);
    return isWhole && known.length > 0 && known.length === replies.length ? sum(known) : null;
  };
  const costUsd = totalOf((reply) => reply.costUsd);
  const partialCostUsd = sum(replies.map((reply) => reply.costUsd ?? 0));
  return {
    turns: turnsOf(requests, outcomeById),
    figures: {
      tokens: {
        input: totalOf(({ tokens }) => tokens?.input),
        cached: totalOf(({ tokens }) => tokens?.cached),
        output: totalOf(({ tokens }) => tokens?.output),
      },
      costUsd,
      ...(costUsd === null && partialCostUsd > 0 && { partialCostUsd }),
    },
    fault: providerError(outcomes.findLast(isTelling), replies.length > 0),
  };
}

/** A turn's picture shows the page as it was when the model was asked. */
function turnsOf(requests: RequestLine[], outcomes: Map<string, ReplyLine | FailureLine>): Turn[] {
  const turns: Turn[] = [];
  const asked = new Map<string, RequestedCall>();
  const blank = { toolCalls: [], tokens: UNKNOWN, costUsd: null };
  let lastAnswered: Turn | undefined;
  for (const { id, at, isTurn, prompt, outputs } of requests) {
    if (!isTurn) continue;
    for (const { id: callId, text, ok } of outputs) {
      Object.assign(asked.get(callId) ?? {}, { result: text, ok: ok ?? undefined });
    }
    if (prompt && lastAnswered) lastAnswered.observation = prompt;
    else if (prompt && turns.length === 0)
      turns.push({ ...blank, source: "user", at, message: prompt });
    const outcome = outcomes.get(id);
    if (!outcome) continue;
    const end = new Date(Date.parse(at) + outcome.durationMs).toISOString();
    if (outcome.event === "failure") {
      turns.push({ ...blank, source: "system", at: end, message: describe(outcome) });
      continue;
    }
    const toolCalls = outcome.calls.map(({ id: callId, ...rest }) => {
      const call = { ...rest, result: null };
      asked.set(callId, call);
      return call;
    });
    const { text: message, tokens, costUsd } = outcome;
    lastAnswered = {
      source: "agent",
      at: end,
      message,
      toolCalls,
      tokens: tokens ?? UNKNOWN,
      costUsd,
      picture: id,
    };
    turns.push(lastAnswered);
  }
  return turns;
}

/** A failure that the agent got past, as by a retry, is none of the trial's. */
function providerError(
  last: ReplyLine | FailureLine | undefined,
  hadReply: boolean,
): ModelLog["fault"] {
  const type = "ModelRequestFailed";
  if (!last) return { type, message: "The model never replied.", kind: "provider" };
  if (last.event === "reply") return null;
  const kind = kindOfFailure(last, hadReply);
  return kind ? { type, message: describe(last), kind } : null;
}

const errorBody = z.object({ error: z.object({ message: z.string() }) });

function describe({ status, message }: FailureLine): string {
  const said = errorBody.safeParse(parseJson(message)).data?.error.message ?? message;
  return `The request to the model failed${status ? ` with HTTP ${status}` : ""}: ${said}`;
}
