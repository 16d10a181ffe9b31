/**
 * The log of an agent's requests to its model, in the agent's folder. It holds no header. Programs
 * import only the types, so that they bundle no schema.
 */
import * as z from "zod";
import { textOf } from "./logs.js";

/** Agents and servers put other things where the API has text, which must not cost a line its figures. */
const text = z.unknown().transform(textOf);
const figure = z.number().min(0);
const settled = { id: z.string(), durationMs: figure.max(2 ** 31) };

/** A request is logged when it starts, so that one cut short by a kill is still there. */
const request = z.object({
  event: z.literal("request"),
  id: z.string(),
  at: z.iso.datetime(),
  /** False for other paid work, such as embeddings. */
  isTurn: z.boolean(),
  /** What it says after the model's last message. The rest has been logged before. */
  prompt: text,
  /** What the agent told the model of its calls. Only Anthropic's API says whether one failed. */
  outputs: z.array(z.object({ id: text, text, ok: z.boolean().nullable() })),
});
export type RequestLine = z.infer<typeof request>;
export type CallOutput = RequestLine["outputs"][number];

const reply = z.object({
  event: z.literal("reply"),
  ...settled,
  text,
  /** The tool calls that the model asked for. `arguments` is the model's own text. */
  calls: z.array(z.object({ id: text, name: text, arguments: text })),
  /** `input` includes `cached`. */
  tokens: z.object({ input: figure, cached: figure, output: figure }).nullable(),
  costUsd: figure.nullable(),
});
export type ReplyLine = z.infer<typeof reply>;
export type AskedCall = ReplyLine["calls"][number];

const failure = z.object({
  event: z.literal("failure"),
  ...settled,
  /** Null where the provider could not be reached, or failed in the middle of its reply. */
  status: figure.nullable(),
  message: text,
  /** The agent stopped waiting. The provider may have gone on, and billed it. */
  isAbandoned: z.boolean().optional(),
});
export type FailureLine = z.infer<typeof failure>;

/** There is a sign that some of the agent's requests went round the log. */
const bypass = z.object({ event: z.literal("bypass") });

export const modelLogLine = z.discriminatedUnion("event", [request, reply, failure, bypass]);
export type ModelLogLine = z.infer<typeof modelLogLine>;
