/** Writes docs/reference.md from the CLI's definitions, action.yml and the reusable workflows. */
import { readFileSync, writeFileSync } from "node:fs";
import type { Command } from "commander";
import { markdownTable } from "markdown-table";
import { parse } from "yaml";
import type { Cli } from "../src/cli/context.js";
import { createProgram } from "../src/cli/program.js";
import { LIMITS, SELECTION } from "../src/options/request.js";
import { optionsIn, type NamedOption as Flag } from "../src/options/table.js";

type Fields = Record<
  string,
  { description?: string; default?: unknown; required?: boolean } | null
>;
type Interface = Partial<Record<"inputs" | "secrets" | "outputs", Fields>>;

const SELECTION_FLAGS = optionsIn(["bench run"], SELECTION);
const LIMIT_FLAGS = optionsIn(["bench run"], LIMITS);
/** The flags that have a section of their own. */
const GROUPED = [...SELECTION_FLAGS, ...LIMIT_FLAGS];

function table(heading: string, rows: [name: string, meaning: string][]): string[] {
  const cell = (text: string): string => text.replace(/\s+/g, " ").trim().replaceAll("|", "\\|");
  const cells = rows.map(([name, meaning]) => [
    cell(`\`${name}\``),
    cell(meaning).replaceAll("<", "&lt;"),
  ]);
  return rows.length > 0
    ? [markdownTable([[heading, "Meaning"], ...cells], { alignDelimiters: false })]
    : [];
}

function flagTable(flags: Flag[]): string[] {
  return table(
    "Flag",
    flags.map(({ name, value, description, repeatable }) => [
      `--${name}${value ? ` ${value}` : ""}`,
      repeatable ? `${description}. Repeatable; in a workflow, one per line` : description,
    ]),
  );
}

function commandSection(command: Command): string[] {
  const takes = (flag: Flag): boolean =>
    command.options.some(({ long }) => long === `--${flag.name}`);
  const groups = [
    ...(SELECTION_FLAGS.every(takes)
      ? [{ flags: SELECTION_FLAGS, link: "[selection flags](#selection-flags)" }]
      : []),
    ...(LIMIT_FLAGS.every(takes) ? [{ flags: LIMIT_FLAGS, link: "[limits](#limits)" }] : []),
  ];
  const shared = groups.flatMap(({ flags }) => flags.map(({ name }) => `--${name}`));
  const rest = command.options.filter(({ long }) => !shared.includes(long ?? ""));
  const borrowed = rest.filter(({ description }) =>
    GROUPED.some((flag) => description.replace(/; repeatable$/, "") === flag.description),
  );
  const own = rest.filter((option) => !borrowed.includes(option));
  const also =
    groups.length > 0 ? ` It takes the ${groups.map(({ link }) => link).join(" and ")}.` : "";
  const help = command.createHelp();
  return [
    `### \`bench ${command.name()} ${command.usage().replace("[options]", "").trim()}`.trim() + "`",
    `${command.description()}.${also}`,
    ...table(
      "Flag",
      own.map((option) => [option.flags, help.optionDescription(option)]),
    ),
    ...(borrowed.length > 0
      ? [`It also takes ${inCode(borrowed.map(({ long }) => long ?? ""))}, as \`bench run\` does.`]
      : []),
  ];
}

const inCode = (names: string[]): string => names.map((name) => `\`${name}\``).join(", ");

const described = new Set<string>();

/** A table of the rows that no earlier section has, and the names of the others. */
function fresh(heading: string, rows: [name: string, meaning: string][]): string[] {
  const keyOf = (row: string[]): string => [heading, ...row].join(" ").toLowerCase();
  const known = rows.filter((row) => described.has(keyOf(row)));
  for (const row of rows) described.add(keyOf(row));
  const others = `These ${heading.toLowerCase()}s are as described above: ${inCode(known.map(([name]) => name))}.`;
  return [
    ...table(
      heading,
      rows.filter((row) => !known.includes(row)),
    ),
    ...(known.length > 0 ? [others] : []),
  ];
}

function interfaceSection(
  title: string,
  { inputs = {}, secrets = {}, outputs = {} }: Interface,
): string[] {
  const rows = (fields: Fields): [string, string][] =>
    Object.entries(fields).map(([name, field]) => {
      const fallback = field?.default ? ` Default: \`${String(field.default)}\`.` : "";
      const text = (field?.description ?? "").trim().replace(/(?<=[^.])$/, ".");
      return [name, `${text}${field?.required ? " Required." : ""}${fallback}`];
    });
  const shared = GROUPED.map(({ name }) => name).filter((name) => name in inputs);
  return [
    `## ${title}`,
    ...fresh(
      "Input",
      rows(inputs).filter(([name]) => !shared.includes(name)),
    ),
    `These inputs mean the same as the flags above: ${inCode(shared)}.`,
    ...fresh("Secret", rows(secrets)),
    ...fresh("Output", rows(outputs)),
  ];
}

const read = (path: string): unknown => parse(readFileSync(path, "utf8"));
const workflow = (name: string): string[] =>
  interfaceSection(
    `Workflow \`${name}\``,
    (read(`.github/workflows/${name}`) as { on: { workflow_call: Interface } }).on.workflow_call,
  );

const sections = [
  "# Reference",
  "This page lists every command, flag, input and output. `npm run docs` generates it from the source.",
  "## Commands",
  "A command exits with 0 when it is done, 1 when a gate failed, a run regressed or a task is faulty, 2 for bad input or a failed preflight check, and 3 for an incomplete run or an inconclusive gate.",
  // No command is run, so none needs a terminal.
  ...createProgram({} as Cli).commands.flatMap(commandSection),
  "## Selection flags",
  ...flagTable(SELECTION_FLAGS),
  "## Limits",
  ...flagTable(LIMIT_FLAGS),
  ...interfaceSection("The Action", read("action.yml") as Interface),
  ...workflow("_run.yml"),
  ...workflow("_gate.yml"),
];
writeFileSync("docs/reference.md", `${sections.join("\n\n")}\n`);
