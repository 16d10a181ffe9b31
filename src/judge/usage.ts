import { calcPrice } from "@pydantic/genai-prices";
import type { JudgeUsage } from "../formats/judgements.js";
import type { Tokens } from "../models/index.js";
import { parseModel } from "../models/name.js";

/** `total` and one more reply. Providers report tokens alone, so the price is the listed one. */
export function withReply(total: JudgeUsage, model: string, tokens: Tokens | null): JudgeUsage {
  if (!tokens) return { ...total, costUsd: null };
  const { provider: providerId, name } = parseModel(model);
  const { input, cached, output } = tokens;
  const usage = { input_tokens: input, cache_read_tokens: cached, output_tokens: output };
  const price = calcPrice(usage, name, { providerId })?.total_price;
  return {
    inputTokens: total.inputTokens + input,
    outputTokens: total.outputTokens + output,
    costUsd: total.costUsd === null || price === undefined ? null : total.costUsd + price,
  };
}
