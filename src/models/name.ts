/** Model names and their keys. Loads no SDK, so preflight and `--help` may use it. */
import type { Credential } from "../contracts/plugin.js";
import type { JudgeModel } from "../formats/scoring.js";
import { InputError } from "../util/errors.js";

const KEYS = { anthropic: "ANTHROPIC_API_KEY", openai: "OPENAI_API_KEY" } as const;

/** SDKs demand a key, so an endpoint that takes none gets this. */
export const NO_KEY = "no-key-needed";

export type Provider = keyof typeof KEYS;

export function parseModel(model: string): { provider: Provider; name: string } {
  const [, provider, name] = /^(anthropic|openai)\/(\S+)$/.exec(model) ?? [];
  if (provider && name) return { provider: provider as Provider, name };
  throw new InputError(
    `Cannot use the model "${model}". Write it as anthropic/<name> or openai/<name>.`,
  );
}

/** The variable that holds the key for a `provider/name`. */
export function modelCredential(model: string): Credential {
  return { name: KEYS[parseModel(model).provider], purpose: `the model ${model}` };
}

/** At an endpoint of the user's own, what comes before a slash may be part of the model's name. */
export function modelOf({ model, baseUrl }: { model: string | null; baseUrl?: string }): {
  model?: string;
  provider?: string;
  vendor?: string;
} {
  const [, prefix, rest] = /^([\w-]+)\/(.+)$/.exec(model ?? "") ?? [];
  const vendor = prefix && (!baseUrl || Object.hasOwn(KEYS, prefix)) ? prefix : undefined;
  const provider = baseUrl && vendor !== "anthropic" ? "compatible" : vendor;
  return { model: vendor ? rest : (model ?? undefined), provider, vendor };
}

/** The variable that holds its key, if it needs one. A provider's key never goes to a `baseUrl`. */
export function credentialsFor({ model, baseUrl, apiKeyEnv }: JudgeModel): Credential[] {
  if (!baseUrl) return [modelCredential(model)];
  return apiKeyEnv ? [{ name: apiKeyEnv, purpose: `the model ${model}` }] : [];
}
