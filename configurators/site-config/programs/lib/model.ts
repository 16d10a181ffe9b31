/** Asks the model, and adds up what its replies cost. */
import { askModel, type Question } from "../../../../src/models/index.js";
import { priceOf } from "../../../../src/models/price.js";

/** `usd` is null once a reply's price is unknown. */
export const spent: { usd: number | null } = { usd: 0 };

export function ask<Answer>(question: Question<Answer>): Promise<Answer> {
  return askModel({
    ...question,
    onReply(tokens) {
      const usd = tokens && priceOf(question, tokens);
      spent.usd = usd === null || spent.usd === null ? null : spent.usd + usd;
    },
  });
}
