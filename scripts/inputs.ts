/** Writes the inputs of action.yml and of both workflows, and their passing on, from the table of options. */
import { readFileSync, writeFileSync } from "node:fs";
import { stringify } from "yaml";
import type { Place } from "../src/options/option.js";
import { optionsIn, type NamedOption } from "../src/options/table.js";

const WORKFLOWS = ["_run.yml", "_gate.yml"] as const;
const pathOf = (workflow: string): string => `.github/workflows/${workflow}`;

/** The key `inputs`, and all that is indented below it. */
const INPUTS = /^( *)inputs:\n(?:\1 .*\n)*/m;
/** A step's `mode`, and the lines after it that pass an input on under its own name. */
const STEP = /^( +)mode: (\S+)\n(?:\1([\w-]+): \$\{\{ inputs\.\3 \}\}\n)*/gm;

function modesIn(workflow: string): Place[] {
  return [...workflow.matchAll(STEP)].map(([, , mode]): Place => `mode ${mode}`);
}

function declare(
  text: string,
  options: NamedOption[],
  more: (option: NamedOption) => object,
): string {
  const inputs = options.map((option) => {
    const { name, description, repeatable, value } = option;
    const perLine = repeatable ? `; one ${value} per line` : "";
    return [name, { description: description + perLine, ...more(option), default: option.default }];
  });
  const yaml = stringify({ inputs: Object.fromEntries(inputs) as object }, { lineWidth: 0 });
  return text.replace(INPUTS, (_, indent: string) => yaml.replace(/^(?=.)/gm, indent));
}

function withInputs(name: Place, workflow: string): string {
  const declared = declare(workflow, optionsIn([name, ...modesIn(workflow)]), (option) => ({
    type: option.value ? "string" : "boolean",
    required: option.default ? undefined : option.required,
  }));
  return declared.replace(STEP, (_, indent: string, mode: string) => {
    const passed = optionsIn([`mode ${mode}`]).map(({ name }) => `${name}: \${{ inputs.${name} }}`);
    return [`mode: ${mode}`, ...passed].map((line) => `${indent}${line}\n`).join("");
  });
}

/** Each file's path, and the text that it should have. */
export function generatedFiles(read: (path: string) => string): [path: string, text: string][] {
  const modes = WORKFLOWS.flatMap((name) => modesIn(read(pathOf(name))));
  return [
    ["action.yml", declare(read("action.yml"), optionsIn(["action.yml", ...modes]), () => ({}))],
    ...WORKFLOWS.map((name): [string, string] => [
      pathOf(name),
      withInputs(name, read(pathOf(name))),
    ]),
  ];
}

if (process.argv[1] === import.meta.filename) {
  for (const [path, text] of generatedFiles((path) => readFileSync(path, "utf8")))
    writeFileSync(path, text);
}
