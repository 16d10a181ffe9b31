/** Providers report tokens alone, so a reply costs their list price. */
import { calcPrice, findProvider, type Usage } from "@pydantic/genai-prices";
import type { JudgeModel } from "../formats/scoring.js";
import type { Tokens } from "./index.js";
import { modelOf } from "./name.js";

export interface Seller {
  url?: string;
  /** Counts where the address is not a known provider's, as with a gateway. */
  vendor?: string;
}

/** `models` are the names that the model goes by, the most exact first. Null when none is listed. */
export function listPrice(
  usage: Usage,
  models: (string | undefined)[],
  seller: Seller,
): number | null {
  const providerId = findProvider({ providerApiUrl: seller.url })?.id ?? seller.vendor;
  try {
    const prices = models.map((model) =>
      model && providerId ? calcPrice(usage, model, { providerId }) : null,
    );
    return prices.find(Boolean)?.total_price ?? null;
  } catch {
    // Counts that do not add up leave the price unknown.
    return null;
  }
}

export function priceOf(chosen: JudgeModel, tokens: Tokens): number | null {
  const { model, vendor } = modelOf(chosen);
  const usage = {
    input_tokens: tokens.input,
    cache_read_tokens: tokens.cached,
    cache_write_tokens: tokens.cacheWritten ?? 0,
    output_tokens: tokens.output,
  };
  // A reseller lists a model under its maker's prefix.
  return listPrice(usage, [model, chosen.model], { url: chosen.baseUrl, vendor });
}
