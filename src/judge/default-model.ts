/** In a file of its own, so that `bench --help` can show them without loading the model SDKs. */
import { modelCredential } from "../models/name.js";
import type { Env } from "../util/host.js";

export const DEFAULT_JUDGE_MODELS = ["anthropic/claude-sonnet-5-5", "openai/gpt-6-sol"] as const;

/** The first whose key is set. With no key, the first, so that its key is asked for. */
export function defaultJudgeModel(env: Env): string {
  const hasKey = (model: string): boolean => Boolean(env[modelCredential(model).name]?.trim());
  return DEFAULT_JUDGE_MODELS.find(hasKey) ?? DEFAULT_JUDGE_MODELS[0];
}
