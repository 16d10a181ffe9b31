/**
 * A prompt that a model's context cannot hold. Providers refuse it. Ollama and other local servers
 * cut it and report no error, so only the reply's count of input tokens shows it.
 */
import type { LanguageModelUsage } from "ai";

/** No server's default is smaller. A lower count may come from one that does not count in earnest. */
const SMALLEST_CONTEXT = 2048;

const FULL = /context.(?:window|length|size|limit)|too (?:long|large)|token count.*exceeds/i;

/** For a request that was turned down with this status and these words. */
export function isContextFull(status: number | null, said: string): boolean {
  return status === 413 || FULL.test(said);
}

/** Too low for any tokenizer, as none joins two words. Pictures only add to it. */
export function leastTokens(text: string): number {
  const words = text.match(/\p{L}+|\p{N}+/gu)?.length ?? 0;
  return Math.min(0.9 * words, text.length / 4);
}

/** Some servers leave cached tokens out of their count. */
function mostTokens({ inputTokens = 0, inputTokenDetails }: LanguageModelUsage): number {
  return inputTokens + (inputTokenDetails.cacheReadTokens ?? 0);
}

/** A message that is too long is cut to exactly the context's size, which is mostly such a number. */
export function isContextSize({ inputTokens = 0 }: LanguageModelUsage): boolean {
  return inputTokens >= SMALLEST_CONTEXT && Number.isInteger(Math.log2(inputTokens));
}

/** Whether the server filled a context with fewer tokens than `text` has. */
export function wasCut(text: string, usage: LanguageModelUsage): boolean {
  const counted = mostTokens(usage);
  return counted >= SMALLEST_CONTEXT && counted < leastTokens(text);
}

/** Whether a conversation grew by less than the text `added`, as when its oldest messages are dropped. */
export function lostMessages(
  before: LanguageModelUsage,
  added: string,
  usage: LanguageModelUsage,
): boolean {
  if (!before.inputTokens || !usage.inputTokens) return false;
  if (usage.inputTokens === before.inputTokens) return isContextSize(usage);
  const least = before.inputTokens + leastTokens(added);
  return least > SMALLEST_CONTEXT && mostTokens(usage) < least;
}

export function describeCut({ inputTokens }: LanguageModelUsage): string {
  return `the server cut the prompt to ${inputTokens} tokens. Give it a larger context, as with Ollama's num_ctx.`;
}
