import { parseOptions } from "../../src/options/option.js";
import { REQUEST } from "../../src/options/request.js";

/** The request that these flags make, given by name and as typed. */
export function requestFrom(flags: Record<string, string | undefined>) {
  return parseOptions(REQUEST, { read: (name) => flags[name], spell: (name) => `--${name}` });
}
