/** The parts of a Harbor trial's result.json that we read. Harbor 0.6 to 0.26 all fit. */
import * as z from "zod";
import { millisOf } from "./time.js";

const text = z.string().nullish();
/** One odd figure must not cost the trial. */
const figure = z.number().nullish().catch(null);
const table = z.record(z.string(), z.unknown());

const timing = z.object({ started_at: text, finished_at: text }).nullish();
export type Timing = z.infer<typeof timing>;

const exception = z.object({
  exception_type: z.string(),
  exception_message: text,
  occurred_at: text,
});
export type HarborException = z.infer<typeof exception>;

const stage = z.object({
  agent_result: z
    .object({
      n_input_tokens: figure,
      n_cache_tokens: figure,
      n_output_tokens: figure,
      cost_usd: figure,
    })
    .nullish(),
  verifier_result: z.object({ rewards: table.nullish() }).nullish(),
  exception_info: exception.nullish(),
  agent_execution: timing,
  verifier: timing,
});
/** One run of the agent and its verifier: a step, or the whole of a single-step trial. */
export type Stage = z.infer<typeof stage>;

export const resultSchema = z.compile(
  stage.extend({
    id: text.catch(null),
    trial_name: text.catch(null),
    task_name: z.string(),
    task_checksum: text,
    config: z
      .object({
        agent: z.unknown().optional(),
        environment: z.unknown().optional(),
        verifier: z.unknown().optional(),
        timeout_multiplier: figure,
        agent_timeout_multiplier: figure,
      })
      .nullish(),
    agent_info: z
      .object({ name: text, version: text, model_info: z.object({ name: text }).nullish() })
      .nullish(),
    started_at: text,
    finished_at: text,
    environment_setup: timing,
    agent_setup: timing,
    step_results: z.array(stage.extend({ step_name: text })).nullish(),
  }),
);
export type HarborResult = z.infer<typeof resultSchema>;

export function stagesOf(result: HarborResult): Stage[] {
  return result.step_results ? [...result.step_results, result] : [result];
}

/** The trial's rewards, else its last step's. */
export function rewardsOf(result: HarborResult): Record<string, number> {
  for (const one of [result, result.step_results?.at(-1)]) {
    const all = one?.verifier_result?.rewards ?? {};
    const values = Object.values(all);
    if (values.length > 0 && values.every(Number.isFinite)) return all as Record<string, number>;
    const rewards = Object.entries(all).filter((entry): entry is [string, number] =>
      Number.isFinite(entry[1]),
    );
    if (rewards.length > 0) return Object.fromEntries(rewards);
  }
  return {};
}

/** In the order they happened: each step's, then the trial's own. */
export function exceptionsOf(result: HarborResult): HarborException[] {
  return stagesOf(result)
    .map((one) => one.exception_info)
    .filter((one) => one != null);
}

export function agentStartOf(result: HarborResult): string | null {
  const first = stagesOf(result).find((one) => one.agent_execution?.started_at);
  return first?.agent_execution?.started_at ?? null;
}

/** Summed over steps, to the millisecond. */
export function agentSecondsOf(result: HarborResult): number | null {
  const millis = sumKnown(
    stagesOf(result).map(({ agent_execution: span }) => {
      const [start, end] = [millisOf(span?.started_at), millisOf(span?.finished_at)];
      return start === null || end === null || end < start ? null : end - start;
    }),
  );
  return millis === null ? null : Math.round(millis) / 1000;
}

/** A figure of the agent's own: the trial's where it has them, else summed over its steps. */
export function usageOf(
  result: HarborResult,
  field: keyof NonNullable<Stage["agent_result"]>,
): number | null {
  const own = result.agent_result?.[field] ?? null;
  if (own !== null || !result.step_results) return own;
  return sumKnown(result.step_results.map((step) => step.agent_result?.[field]));
}

/** An agent with no price for its model reports a cost of 0, which is unknown and not free. */
export function costOf(result: HarborResult): number | null {
  const cost = usageOf(result, "cost_usd");
  if (cost === null || cost > 0) return cost;
  const counts = ["n_input_tokens", "n_cache_tokens", "n_output_tokens"] as const;
  return cost < 0 || counts.some((field) => usageOf(result, field)) ? null : 0;
}

function sumKnown(figures: (number | null | undefined)[]): number | null {
  return figures.reduce<number | null>((sum, one) => (one == null ? sum : (sum ?? 0) + one), null);
}
