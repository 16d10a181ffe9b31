import { type Args, argsSchema, type Context } from "../../suites/clawbench/args.js";
import { REPO, scratch, testHost } from "./scratch.js";
import { capabilitiesOf } from "./capabilities.js";

/** What the core hands the suite. */
export function clawbenchContext(
  env: Record<string, string> = {},
  args: Partial<Args> = {},
  cwd = scratch(),
): Context {
  return {
    ...testHost(cwd, env),
    args: argsSchema.parse(args),
    dir: `${REPO}/suites/clawbench`,
    environment: "kernel",
    browser: "kernel",
    capabilities: capabilitiesOf("kernel"),
    date: "2026-01-05",
    once: (_key, work) => work(),
  };
}

/** A case of our own in ClawBench's format, as the text of its task.json. */
export function aCase(fields: object = {}) {
  return JSON.stringify({
    metadata: { sites_involved: ["https://www.Lamps.example/shop"] },
    instruction: "Order one green lamp.",
    eval_schema: { url_pattern: "/order$", method: "POST" },
    time_limit: 2,
    ...fields,
  });
}

/** The first arm's cells in a Markdown report, by column. */
export function rowOf(markdown: string) {
  const cellsOf = (line: string) => line.split("|").map((cell) => cell.trim());
  const rows = markdown.split("\n").map((line) => cellsOf(line).slice(1, -1));
  const head = rows.findIndex((cells) => cells[0] === "Arm");
  return Object.fromEntries(rows[head].map((title, index) => [title, rows[head + 2][index]]));
}
