/** Turns the text of a flag or an input into a checked value. */
import { InputError } from "../util/errors.js";
import { suggest } from "../util/suggest.js";

/** `source` names the flag or input, for the error. */
export type Parser<Value> = (text: string, source: string) => Value;

/** Names separated by commas, spaces or new lines, each kept once. */
export function parseList(text: string, source: string): string[] {
  const names = [...new Set(text.split(/[\s,]+/).filter(Boolean))];
  if (names.length === 0) throw new InputError(`${source}: names nothing. Write it as a,b.`);
  return names;
}

export function parseBoolean(text: string, source: string): boolean {
  return oneOf(["true", "false"])(text, source) === "true";
}

export function oneOf<const T extends string>(valid: T[]): Parser<T> {
  return (text, source) => {
    const choice = valid.find((name) => name === text.toLowerCase());
    if (choice) return choice;
    throw new InputError(`${source}: cannot be "${text}". ${suggest(text, valid)}`);
  };
}

export function wholeNumber(least: number, most: number): Parser<number> {
  return (text, source) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InputError(
      `${source}: must be a whole number from ${least} to ${most}, not "${text}".`,
    );
  };
}

export function amount(text: string, source: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`${source}: must be a number above 0, such as 12.5, not "${text}".`);
}

export function costCap(text: string, source: string): number | "none" {
  return text.toLowerCase() === "none" ? "none" : amount(text.replace(/^\$/, ""), source);
}

export function word(text: string, source: string): string {
  if (/^[^\s-]\S*$/.test(text)) return text;
  throw new InputError(`${source}: cannot hold spaces or start with a dash, as "${text}" does.`);
}

export function pairs(text: string, source: string): Record<string, string> {
  const lines = text.split("\n").filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const [, key, value = ""] = /^\s*([A-Za-z][\w.-]*)\s*=(.*)$/s.exec(line) ?? [];
      if (key) return [key, value.trim()];
      throw new InputError(`${source}: write KEY=VALUE, not "${line.trim()}".`);
    }),
  );
}

export function distinctPairs(text: string, source: string): Record<string, string> {
  const keys = text.split("\n").flatMap((line) => Object.keys(pairs(line, source)));
  const twice = keys.find((key, index) => keys.indexOf(key) !== index);
  if (twice)
    throw new InputError(`${source}: names ${twice} twice. Write it once, as ${twice}=A,B.`);
  return pairs(text, source);
}

/** Reads a number of percent, and gives a fraction. */
export function percentage(text: string, source: string): number {
  const [, number] = /^(\d+(?:\.\d+)?)\s*%?$/.exec(text) ?? [];
  if (number === undefined) {
    throw new InputError(`${source}: must be a percentage such as 10, not "${text}".`);
  }
  if (Number(number) > 0 && Number(number) < 1 && !text.includes("%")) {
    throw new InputError(
      `${source}: is in percent, so write 10 for a tenth, or ${number}% if that is meant.`,
    );
  }
  return Number(number) / 100;
}

/** Undefined stands for every task. */
export function taskList(text: string, source: string): string[] | undefined {
  const tasks = parseList(text, source);
  return tasks.length === 1 && tasks[0]?.toLowerCase() === "all" ? undefined : tasks;
}
