/** Providers report tokens alone, so the cost is the listed price of the model that answered. */
import { calcPrice, extractUsage, findProvider } from "@pydantic/genai-prices";
import type { ReplyLine } from "../../../formats/model-log.js";
import type { Api } from "./api.js";

export interface Seller {
  url: string;
  /** Counts where the address is not a known provider's, as with a gateway. */
  vendor?: string;
}

/** `models` are the names that the model goes by, the most exact first. */
export function usageOf(
  { provider, flavor }: Api["usage"],
  reported: object | null | undefined,
  models: (string | undefined)[],
  { url, vendor }: Seller,
): Pick<ReplyLine, "tokens" | "costUsd"> {
  const figures: Pick<ReplyLine, "tokens" | "costUsd"> = { tokens: null, costUsd: null };
  try {
    const reader = findProvider({ providerId: provider })!;
    const { usage } = extractUsage(reader, { model: "", usage: reported }, flavor);
    const { input_tokens: input, cache_read_tokens: cached = 0, output_tokens: output = 0 } = usage;
    // No request is empty: a server that does not count writes zeros.
    if (!input) return figures;
    figures.tokens = { input, cached, output };
    const providerId = findProvider({ providerApiUrl: url })?.id ?? vendor;
    for (const model of models) {
      if (model && providerId)
        figures.costUsd ??= calcPrice(usage, model, { providerId })?.total_price ?? null;
    }
  } catch {
    // Counts that are missing, or that do not add up, leave the figure unknown.
  }
  return figures;
}
