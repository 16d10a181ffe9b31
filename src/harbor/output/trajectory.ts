/** Reads an agent's trajectory in ATIF, Harbor's interchange format, into turns. */
import * as z from "zod";
import { textOf } from "../../formats/logs.js";
import type { Turn } from "../../formats/merge-steps.js";
import { isTable } from "../../util/hash.js";
import { instantOf } from "./time.js";
import { readRaw } from "./trial-dir.js";

export const TRAJECTORY_FILE = "trajectory.json";

const figure = z.number().nullish().catch(null);
const id = z.string().nullish().catch(null);
const anything = z.unknown().optional();

const step = z.object({
  source: z.string().catch("agent"),
  timestamp: anything,
  is_copied_context: anything,
  message: anything,
  tool_calls: z
    .array(z.object({ tool_call_id: id, function_name: z.string().catch(""), arguments: anything }))
    .nullish(),
  observation: z
    .object({
      results: z
        .array(z.object({ source_call_id: id, content: anything, extra: anything }))
        .nullish(),
    })
    .nullish(),
  metrics: z
    .object({
      prompt_tokens: figure,
      cached_tokens: figure,
      completion_tokens: figure,
      cost_usd: figure,
    })
    .nullish(),
});
type Step = z.infer<typeof step>;

const trajectorySchema = z.object({ steps: z.array(step), continued_trajectory_ref: id });

/** `next` names the file in which it goes on. Such a file opens with copies of earlier steps. */
export function readTrajectory(path: string, isFirst: boolean): { turns: Turn[]; next?: string } {
  const { steps, continued_trajectory_ref: next } = readRaw(path, trajectorySchema);
  const own = isFirst ? steps : steps.filter((one) => one.is_copied_context !== true);
  return { turns: own.map(turnOf), ...(next && { next }) };
}

function turnOf(step: Step): Turn {
  const unclaimed = [...(step.observation?.results ?? [])];
  const toolCalls = (step.tool_calls ?? []).map((call) => {
    const own = unclaimed.findIndex((result) => result.source_call_id === call.tool_call_id);
    const index = own >= 0 ? own : unclaimed.findIndex((result) => !result.source_call_id);
    const [result] = index >= 0 ? unclaimed.splice(index, 1) : [];
    // Harbor keeps Claude Code's flag under this name, and the scripted agent writes the same.
    const isError = isTable(result?.extra) ? result.extra.tool_result_is_error : undefined;
    return {
      ...(typeof isError === "boolean" && { ok: !isError }),
      name: call.function_name,
      arguments: JSON.stringify(call.arguments ?? {}),
      result: result ? textOf(result.content) : null,
    };
  });
  const { metrics } = step;
  const observation = textOf(unclaimed.map(({ content }) => content));
  return {
    source: step.source,
    at: instantOf(step.timestamp),
    message: textOf(step.message),
    ...(observation && { observation }),
    toolCalls,
    tokens: {
      input: metrics?.prompt_tokens ?? null,
      cached: metrics?.cached_tokens ?? null,
      output: metrics?.completion_tokens ?? null,
    },
    costUsd: metrics?.cost_usd ?? null,
  };
}
