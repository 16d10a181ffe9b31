/** Learns what tool files define. Their code runs only in a confined child process. */
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { promisify } from "node:util";
import { InputError, validate, z } from "kernel-benchmarks";
import { composeSource } from "./batch.js";
import { readToolFile, type Entry } from "./registry.js";

export interface SiteTool {
  entry: Entry;
  source: string;
  readOnly: boolean;
}

const LIMITS = { timeout: 30_000, maxBuffer: 16 * 1024 * 1024, killSignal: "SIGKILL" } as const;
const SHOWN_CHARACTERS = 300;

/** No files, processes, workers or addons, and no `Function("...")` by which to leave the context. */
const CONFINEMENT = [
  process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission",
  "--disallow-code-generation-from-strings",
  "--max-old-space-size=256",
];

const outcomesSchema = z.array(
  z.union([z.object({ definitions: z.array(z.unknown()) }), z.object({ error: z.string() })]),
);
type Outcome = z.infer<typeof outcomesSchema>[number];

const urlPattern = z
  .string()
  .regex(/^(https?|\*):\/\/(\*|(\*\.)?[^/*]+)\//, "must have the form scheme://host/path.");

/** What Kernel demands of a definition, and that it is the tool the registry says it is. */
function definitionSchema(name: string) {
  return z.object({
    kind: z.enum(["page", "cdp"]),
    match: z.object({ url_patterns: z.array(urlPattern).min(1, "is empty. Add a pattern.") }),
    tool: z.object({
      name: z.literal(name),
      description: z.string(),
      inputSchema: z.object({ type: z.literal("object") }),
      outputSchema: z.object({}).optional(),
      annotations: z.object({ readOnlyHint: z.boolean().optional() }).optional(),
    }),
    execute: z.string().refine((type) => type === "function", "must be a function."),
  });
}

/** The entries whose files are sound, and a line for each fault in the others. */
export async function loadTools(
  root: string,
  entries: Entry[],
): Promise<{ tools: SiteTool[]; problems: string[] }> {
  const problems: string[] = [];
  function unlessFaulty<T>(work: () => T): T[] {
    try {
      return [work()];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.message.split("\n"));
      return [];
    }
  }
  const files = entries.flatMap((entry) =>
    unlessFaulty(() => ({ entry, source: readToolFile(root, entry) })),
  );
  const outcomes = await evaluate(files.map(({ source }) => composeSource([source])));
  const tools = files.flatMap((file, index) =>
    unlessFaulty(() => ({ ...file, readOnly: isReadOnly(file.entry, outcomes[index]!) })),
  );
  return { tools, problems };
}

function isReadOnly({ file, tool }: Entry, outcome: Outcome): boolean {
  if ("error" in outcome) {
    const why = outcome.error.replace(/\s+/g, " ").slice(0, SHOWN_CHARACTERS);
    throw new InputError(`${file}: does not evaluate to a list of tools: ${why}`);
  }
  const { definitions } = outcome;
  if (definitions.length !== 1) {
    throw new InputError(
      `${file}: defines ${definitions.length} tools. It must define exactly one.`,
    );
  }
  const definition = validate(definitionSchema(tool), definitions[0], file);
  return definition.tool.annotations?.readOnlyHint === true;
}

/** One process serves all the files. Should one of them bring it down, each is tried alone. */
async function evaluate(expressions: string[]): Promise<Outcome[]> {
  if (expressions.length === 0) return [];
  const program = readFileSync(new URL("sandbox.mjs", import.meta.url), "utf8");
  const args = [...CONFINEMENT, "--input-type=module", "--eval", program];
  const run = promisify(execFile)(process.execPath, args, { ...LIMITS, env: {}, cwd: tmpdir() });
  // A child that dies early closes the pipe, and its exit says more than the write error would.
  run.child.stdin!.on("error", () => {}).end(JSON.stringify(expressions));
  try {
    return outcomesSchema.length(expressions.length).parse(JSON.parse((await run).stdout));
  } catch {
    if (expressions.length === 1)
      return [{ error: "it went over the time, memory or output limit" }];
    const outcomes: Outcome[] = [];
    for (const expression of expressions) outcomes.push(...(await evaluate([expression])));
    return outcomes;
  }
}
