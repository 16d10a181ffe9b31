/** The machine that an operation runs on: its variables, its folder and its log. */
import { InputError } from "./errors.js";

/** Where the core and plugins send messages. The CLI or the Action redacts and prints them. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
}

/** Environment variables. They are passed in: the core does not read `process.env`. */
export type Env = Readonly<Record<string, string | undefined>>;

/** What every core operation gets from the CLI or the Action. */
export interface Host {
  env: Env;
  log: Log;
  /** The user's folder: their catalog, and the base of relative paths. */
  cwd: string;
  /** Masks these variables' values in the log from now on, whatever their names look like. */
  maskVariables?(names: string[]): void;
}

/** The seconds that the variable `name` gives, or `fallback` when it is not set. */
export function secondsSetting(env: Env, name: string, fallback: number): number {
  const text = env[name]?.trim();
  if (!text) return fallback;
  if (Number(text) > 0) return Number(text);
  throw new InputError(`${name} must be a number of seconds above 0, not "${text}".`);
}

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** Whether the URL points at the machine that opens it. */
export function isLoopback(url: string): boolean {
  return LOOPBACK.test(URL.parse(url)?.hostname ?? "");
}
