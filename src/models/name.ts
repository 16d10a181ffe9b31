/** Model names and their keys. Loads no SDK, so preflight and `--help` may use it. */
import type { Credential } from "../contracts/plugin.js";
import { InputError } from "../util/errors.js";

const KEYS = { anthropic: "ANTHROPIC_API_KEY", openai: "OPENAI_API_KEY" } as const;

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
