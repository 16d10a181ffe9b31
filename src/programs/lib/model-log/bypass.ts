/** Signs that an agent makes requests which do not pass through the log. */
import { findProvider } from "@pydantic/genai-prices";
import type { Env } from "../../../util/host.js";

/** The id of a call, as OpenAI and Anthropic make it. One that an agent makes up looks otherwise. */
export const PROVIDERS_CALL_ID = /^(call|toolu)_[A-Za-z0-9]{20,}$/;

/** Whether it holds the key of a model provider that the log does not stand in for. */
export function hasOtherModelKey(env: Env): boolean {
  const logged = [env.OPENAI_API_KEY, env.ANTHROPIC_API_KEY];
  return Object.entries(env).some(([name, value]) => {
    const providerId = /^([A-Z]+)(_OPENAI|_GENERATIVE_AI)?_API_KEY$/.exec(name)?.[1]?.toLowerCase();
    return providerId && value && !logged.includes(value) && findProvider({ providerId });
  });
}
