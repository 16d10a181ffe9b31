/** What a row of the table of options says, and how the rows are read. */
import { parseBoolean, type Parser } from "./parse.js";

/**
 * Where an option is offered. `bench NAME` makes it a flag of that command. `mode NAME` makes it an
 * input of the Action and of each workflow with a step in that mode, which passes it on. A file's
 * name makes it an input of that file, and nothing passes it on.
 */
export type Place = `bench ${string}` | `mode ${string}` | "action.yml" | "_run.yml" | "_gate.yml";

export interface Option {
  /** The flag's and the input's name. Default: the row's key in kebab case. */
  name?: string;
  /** What its value looks like. An option without one is a switch. */
  value?: string;
  /** Default: the text as it is, or true or false for a switch. */
  parse?: Parser<unknown>;
  description: string;
  /** The flag may be given several times. The input then has one value per line. */
  repeatable?: boolean;
  where: readonly Place[];
  /** Only for what GitHub must fill in. Other defaults are in the code, as a form sends blanks. */
  default?: string;
  /** Whether a workflow's caller must give it, where it has no default. */
  required?: boolean;
  /** What is different in `bench gate` and `_gate.yml`. */
  gate?: Partial<Pick<Option, "description" | "default">>;
}

export type Options = Record<string, Option>;

/** The parsed values of these options. One that the user left out is undefined. */
export type Values<Rows extends Options> = {
  [Key in keyof Rows]?: Rows[Key] extends { parse: Parser<infer Value> }
    ? Value
    : Rows[Key] extends { value: string }
      ? string
      : boolean;
};

/** The flags of a command, or the inputs of a step. */
export interface Given {
  /** An option's text by its name. A repeated flag has one value per line. */
  read: (name: string) => string | undefined;
  /** An option's name as errors show it: `--arms` or `input arms`. */
  spell: (name: string) => string;
}

export function nameOf(key: string, { name }: Option): string {
  return name ?? key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function parseOptions<Rows extends Options>(rows: Rows, given: Given): Values<Rows> {
  const entries = Object.entries(rows).flatMap(([key, option]) => {
    const name = nameOf(key, option);
    const text = given.read(name)?.trim();
    if (!text) return [];
    const parse = option.parse ?? (option.value ? String : parseBoolean);
    return [[key, parse(text, given.spell(name))]];
  });
  return Object.fromEntries(entries) as Values<Rows>;
}
