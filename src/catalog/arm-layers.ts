/** Lays one arm's settings over another's, for `extends` and for `--vary`. */
import { InputError } from "../util/errors.js";
import { isTable } from "../util/hash.js";
import { validate } from "../util/validate.js";
import { armFile, partialArmFile, type ArmFile } from "./files.js";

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

/** Gives an arm's file as it is written. `source` is the file that named it. */
type ReadArm = (name: string, source?: string) => { file: string; table: Table };

/** The arm, with all that it inherits. One that is only extended may lack an agent. */
export function resolveArm(read: ReadArm, name: string, source?: string): ArmFile {
  const resolve = (chain: string[], namedBy?: string): { file: string; table: Table } => {
    const { file, table } = read(chain.at(-1)!, namedBy);
    const parent = validate(partialArmFile.shape.extends, table.extends, file, ["extends"]);
    if (parent === undefined) return { file, table };
    if (chain.includes(parent)) {
      const circle = [...chain.slice(chain.indexOf(parent)), parent].join(" extends ");
      throw new InputError(`${file}: extends goes in a circle (${circle}). Remove one of them.`);
    }
    const base = resolve([...chain, parent], `${file}: extends`);
    validate(partialArmFile, base.table, base.file);
    const { description, ...inherited } = base.table;
    return { file, table: layOver(inherited, table) };
  };
  const { file, table } = resolve([name], source);
  return validate(armFile, table, file);
}
