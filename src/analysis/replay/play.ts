/** Reads plays out of records. */
import * as z from "zod";
import type { Call } from "../../formats/calls.js";
import { playSchema, type Answer, type Play, type PlayedCall } from "../../formats/play.js";
import type { TrialRecord } from "../../formats/record.js";
import { REPLAY_NOTE, type ReplayNote } from "../../formats/replay-files.js";
import { knownCostOf, triesOf, type Trial } from "../../records/run.js";
import { sum } from "../../stats/summary.js";
import { errorText } from "../../util/format.js";
import { exchangesOf } from "./script.js";

const noteSchema = z.object({
  steps: z.array(
    z.union([
      z.object({ skipped: z.string() }),
      z.object({ sentAt: z.string(), error: z.string().optional() }),
    ]),
  ),
  tools: playSchema.shape.tools,
}) satisfies z.ZodType<ReplayNote>;

/** The stored trial itself, to compare a replay with. */
export function storedPlay(record: TrialRecord): Play {
  const { task, arm, id, startedAt, finishedAt } = record;
  const calls = exchangesOf(record.detail).map((exchange): PlayedCall => {
    const [{ name, arguments: given }] = exchange;
    return { name, arguments: given, skipped: null, answers: exchange.map((one) => answerOf(one)) };
  });
  return {
    task,
    arm,
    source: id,
    fault: null,
    startedAt,
    finishedAt,
    costUsd: 0,
    calls,
    tools: [],
  };
}

/** `trial` played the calls of `source`, and `record` is its try that counts. */
export function replayedPlay(source: TrialRecord, trial: Trial, record: TrialRecord | null): Play {
  const note = noteSchema.safeParse(record?.detail.notes[REPLAY_NOTE]).data;
  const logged = record ? exchangesOf(record.detail) : [];
  const sentTimes = note?.steps.flatMap((step) => ("sentAt" in step ? step.sentAt : [])) ?? [];
  const stored = storedPlay(source);
  const calls = stored.calls.map((call, index): PlayedCall => {
    const step = note?.steps[index] ?? { skipped: "The play ended before it." };
    if ("skipped" in step) return { ...call, skipped: step.skipped, answers: [] };
    // A call to a server that has died never reaches the call log, so calls are matched by time, not position.
    const next = sentTimes.find((at) => at > step.sentAt);
    const exchange = logged.find(
      ([{ startedAt }]) =>
        startedAt !== null && startedAt >= step.sentAt && (!next || startedAt < next),
    );
    const answers = exchange?.map((one) => answerOf(one, step.error));
    return {
      ...call,
      answers: answers ?? [{ name: call.name, ok: false, result: step.error ?? "" }],
    };
  });
  // The suite's ruling is about rewards, which a replay has none of.
  const isInfra = record?.status === "infra" && record.error?.kind !== "suite";
  return {
    ...stored,
    arm: trial.arm,
    fault: note && !isInfra ? null : (errorText(record) ?? "It was not run."),
    startedAt: record?.startedAt ?? null,
    finishedAt: record?.finishedAt ?? null,
    costUsd: sum(triesOf(trial).map(knownCostOf)),
    calls,
    tools: note?.tools ?? [],
  };
}

function answerOf(
  { name, arguments: given, ok, result }: Call,
  error = "No answer before the trial ended.",
): Answer {
  return { name, arguments: given, ok: ok === true, result: result ?? error };
}
