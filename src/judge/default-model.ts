/** In a file of its own, so that `bench --help` can show it without loading the model SDKs. */
export const DEFAULT_JUDGE_MODEL = "anthropic/claude-sonnet-5-5";
