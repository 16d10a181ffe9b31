/** Providers report tokens alone, so a reply costs their list price. */
import { calcPrice, findProvider } from "@pydantic/genai-prices";
import type { JudgeModel } from "../formats/scoring.js";
import type { Tokens } from "./index.js";
import { modelOf } from "./name.js";

/** Null when no price is listed for the model at its endpoint. */
export function priceOf(chosen: JudgeModel, tokens: Tokens): number | null {
  const { model, vendor } = modelOf(chosen);
  const seller = chosen.baseUrl ? findProvider({ providerApiUrl: chosen.baseUrl }) : undefined;
  const providerId = seller?.id ?? vendor;
  if (!model || !providerId) return null;
  const usage = {
    input_tokens: tokens.input,
    cache_read_tokens: tokens.cached,
    cache_write_tokens: tokens.cacheWritten ?? 0,
    output_tokens: tokens.output,
  };
  // A reseller lists a model under its maker's prefix.
  const listed = (name: string): number | undefined =>
    calcPrice(usage, name, { providerId })?.total_price;
  try {
    return listed(model) ?? listed(chosen.model) ?? null;
  } catch {
    // Counts that do not add up leave the price unknown.
    return null;
  }
}
