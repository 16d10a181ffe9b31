/** Lays one arm's settings over another's, for `extends` and for `--vary`. */
import { isTable } from "../util/hash.js";

type Table = Record<string, unknown>;

/** Settings that mean something only beside the key's own value, and so go when that changes. */
const BELONGING: Record<string, string[] | undefined> = {
  agent: ["agent_version", "agent_kwargs"],
  toolset: ["toolset_args"],
  configurator: ["configurator_args"],
  base_url: ["api_key_env"],
};

/** Tables are merged key by key. Any other value, a list too, replaces the one below. */
export function layOver(below: Table, above: Table): Table {
  const dropped = Object.keys(above)
    .filter((key) => Object.hasOwn(BELONGING, key) && key in below && below[key] !== above[key])
    .flatMap((key) => BELONGING[key] ?? []);
  const kept = Object.entries(below).filter(([key]) => !dropped.includes(key));
  const laid = Object.entries(above).map(([key, value]) => {
    const lower = kept.find(([name]) => name === key)?.[1];
    return [key, isTable(value) && isTable(lower) ? layOver(lower, value) : value] as const;
  });
  return Object.fromEntries([...kept, ...laid]);
}
