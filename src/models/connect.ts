/** Makes an AI SDK model from a provider, an address and a key: for the judge and the `basic` agent. */
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { APICallError, type LanguageModel, RetryError } from "ai";
import { InputError } from "../util/errors.js";
import type { Env } from "../util/host.js";
import type { Provider } from "./name.js";

// The SDK prints its warnings with `console`, and a configurator's stdout must be JSON alone.
globalThis.AI_SDK_LOG_WARNINGS = false;

export interface ModelAddress {
  /** `compatible` is any endpoint with OpenAI's Chat Completions. `openai` uses Responses. */
  provider: Provider | "compatible";
  /** Without the provider. */
  name: string;
  /** As the vendors' own SDKs take it: OpenAI's holds /v1, Anthropic's need not. */
  baseUrl?: string;
  apiKey: string;
}

/** For every request: no provider is to keep the conversation. */
export const PROVIDER_OPTIONS = { openai: { store: false } };

/** From the variables that the provider's own SDK reads. `compatible` has those of OpenAI. */
export function addressIn(env: Env, model: Pick<ModelAddress, "provider" | "name">): ModelAddress {
  const prefix = model.provider === "anthropic" ? "ANTHROPIC" : "OPENAI";
  const baseUrl = env[`${prefix}_BASE_URL`]?.trim() || undefined;
  return { ...model, baseUrl, apiKey: env[`${prefix}_API_KEY`]?.trim() ?? "" };
}

export function connect(
  { provider, name, baseUrl, apiKey }: ModelAddress,
  fetch?: typeof globalThis.fetch,
): LanguageModel {
  if (provider === "openai") {
    return createOpenAI({ apiKey, fetch, baseURL: baseUrl ?? "https://api.openai.com/v1" })(name);
  }
  if (provider === "anthropic") {
    const root = (baseUrl ?? "https://api.anthropic.com").replace(/(?:\/v1)?\/*$/, "");
    return createAnthropic({ apiKey, fetch, baseURL: `${root}/v1` })(name);
  }
  if (!baseUrl) throw new InputError(`The model "${name}" needs a base_url.`);
  // Gemini wants each call's thought signature back, and the SDK sends it only under this name.
  const settings = { name: "google", baseURL: baseUrl, supportsStructuredOutputs: true };
  return createOpenAICompatible({ ...settings, apiKey, fetch })(name);
}

/** The provider works and knows the key, and will not take this request. */
export const REJECTED = [400, 413, 422];
/** Some providers send these faults of the account with status 400. */
export const ACCOUNT_FAULT = /credit balance|billing|usage limits|quota|API.key/i;

/** What a request failed with at its last try, and the HTTP status if it got one. */
export function failureOf(error: unknown): { cause: unknown; status?: number } {
  const cause = RetryError.isInstance(error) ? error.lastError : error;
  return { cause, status: APICallError.isInstance(cause) ? cause.statusCode : undefined };
}
