/** Turns flags and Action inputs, as typed, into checked options. */
import { BROWSER_NAMES, ENVIRONMENT_NAMES } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { InputError } from "../util/errors.js";
import { suggest } from "../util/suggest.js";

export const MAX_SHARDS = 256;

/** Gives a flag's text by its name in flags.ts; a repeated flag has one value per line. */
export type ReadFlag = (name: string) => string | undefined;

/** `label` spells a flag for errors: `--arms` in the CLI, `input arms` in the Action. */
export function parseRequest(
  read: ReadFlag,
  label = (name: string): string => `--${name}`,
): RunRequest {
  function flag<T>(name: string, parse: (text: string, source: string) => T): T | undefined {
    const text = read(name)?.trim();
    return text ? parse(text, label(name)) : undefined;
  }
  const tasks = flag("tasks", parseList);
  return {
    arms: flag("arms", parseList),
    tasks: tasks?.length === 1 && tasks[0]?.toLowerCase() === "all" ? undefined : tasks,
    sample: flag("sample", wholeNumber(1, 1_000_000)),
    failed: flag("failed", (text) => text),
    attempts: flag("attempts", wholeNumber(1, 10_000)),
    vary: flag("vary", distinctPairs),
    toolsetRef: flag("toolset-ref", word),
    suiteArgs: flag("suite-arg", pairs),
    toolsetArgs: flag("toolset-arg", pairs),
    env: flag("env", oneOf([...ENVIRONMENT_NAMES])),
    browser: flag("browser", oneOf([...BROWSER_NAMES])),
    baseImage: flag("base-image", word),
    screenshots: flag("screenshots", parseBoolean),
    score: flag("score", (text) => text),
    concurrency: flag("concurrency", wholeNumber(1, 1000)),
    maxBrowsers: flag("max-browsers", wholeNumber(1, 100_000)),
    deadlineMinutes: flag("deadline", amount),
    maxCostUsd: flag("max-cost", (text, source) => amount(text.replace(/^\$/, ""), source)),
    shards: flag("shards", wholeNumber(1, MAX_SHARDS)),
    durations: flag("durations", (text) => text),
    retries: flag("retries", wholeNumber(0, 10)),
    createsPerMinute: flag("creates-per-minute", amount),
    registry: flag("registry", word),
    allowLocalAgents: flag("allow-local-agents", parseBoolean),
  };
}

/** Names apart by commas, spaces or new lines, each kept once. */
export function parseList(text: string, source: string): string[] {
  const names = [...new Set(text.split(/[\s,]+/).filter(Boolean))];
  if (names.length === 0) throw new InputError(`${source}: names nothing. Write it as a,b.`);
  return names;
}

export function parseBoolean(text: string, source: string): boolean {
  return oneOf(["true", "false"])(text, source) === "true";
}

export function oneOf<const T extends string>(valid: T[]): (text: string, source: string) => T {
  return (text, source) => {
    const choice = valid.find((name) => name === text.toLowerCase());
    if (choice) return choice;
    throw new InputError(`${source}: cannot be "${text}". ${suggest(text, valid)}`);
  };
}

export function wholeNumber(least: number, most: number): (text: string, source: string) => number {
  return (text, source) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InputError(
      `${source}: must be a whole number from ${least} to ${most}, not "${text}".`,
    );
  };
}

function amount(text: string, source: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`${source}: must be a number above 0, such as 12.5, not "${text}".`);
}

function word(text: string, source: string): string {
  if (/^[^\s-]\S*$/.test(text)) return text;
  throw new InputError(`${source}: cannot hold spaces or start with a dash, as "${text}" does.`);
}

function pairs(text: string, source: string): Record<string, string> {
  const lines = text.split("\n").filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const [, key, value = ""] = /^\s*([A-Za-z][\w.-]*)\s*=(.*)$/s.exec(line) ?? [];
      if (key) return [key, value.trim()];
      throw new InputError(`${source}: write KEY=VALUE, not "${line.trim()}".`);
    }),
  );
}

function distinctPairs(text: string, source: string): Record<string, string> {
  const keys = text.split("\n").flatMap((line) => Object.keys(pairs(line, source)));
  const twice = keys.find((key, index) => keys.indexOf(key) !== index);
  if (twice)
    throw new InputError(`${source}: names ${twice} twice. Write it once, as ${twice}=A,B.`);
  return pairs(text, source);
}
