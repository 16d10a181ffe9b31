import { calcPrice } from "@pydantic/genai-prices";
import type { JudgeUsage } from "../formats/judgements.js";
import type { JudgeModel } from "../formats/scoring.js";
import type { Tokens } from "../models/index.js";
import { modelOf } from "../models/name.js";

/** Providers report tokens alone, so the price is the listed one. Null when none is listed. */
export function priceOf(judge: JudgeModel, tokens: Tokens): number | null {
  const { model, vendor: providerId } = modelOf(judge);
  if (!model || !providerId) return null;
  const usage = {
    input_tokens: tokens.input,
    cache_read_tokens: tokens.cached,
    cache_write_tokens: tokens.cacheWritten ?? 0,
    output_tokens: tokens.output,
  };
  try {
    return calcPrice(usage, model, { providerId })?.total_price ?? null;
  } catch {
    // Counts that do not add up leave the price unknown.
    return null;
  }
}

/** Of one reply. */
export function usageOf(judge: JudgeModel, tokens: Tokens | null): JudgeUsage {
  if (!tokens) return { inputTokens: 0, outputTokens: 0, costUsd: null };
  const { input: inputTokens, output: outputTokens } = tokens;
  return { inputTokens, outputTokens, costUsd: priceOf(judge, tokens) };
}
