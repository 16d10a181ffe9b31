import { InputError } from "./errors.js";
import type { Env } from "./host.js";

/** A length of time that a variable may change. */
export function secondsSetting(env: Env, name: string, fallback: number): number {
  const text = env[name]?.trim();
  if (!text) return fallback;
  if (Number(text) > 0) return Number(text);
  throw new InputError(`${name} must be a number of seconds above 0, not "${text}".`);
}
