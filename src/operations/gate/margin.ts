import { InputError } from "../../util/errors.js";

/** Reads a margin that is given in percent. */
export function parseMargin(text: string | undefined, source: string): number | undefined {
  if (text === undefined) return undefined;
  const [, number] = /^\s*(\d+(?:\.\d+)?)\s*%?\s*$/.exec(text) ?? [];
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
