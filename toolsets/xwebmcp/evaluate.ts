/** Learns what tool files define. Their code runs only in a confined child process. */
import { readFileSync, realpathSync } from "node:fs";
import { bundledProgram, InputError, validate, z } from "kernel-benchmarks";
import { composeSource } from "./batch.js";
import { askConfined, OVER_THE_LIMITS } from "./confined.js";
import { readToolFile, type Entry } from "./registry.js";

export interface SiteTool {
  entry: Entry;
  source: string;
  readOnly: boolean;
}

const SHOWN_CHARACTERS = 300;

const outcomeSchema = z.union([
  z.object({ definitions: z.array(z.unknown()) }),
  z.object({ error: z.string() }),
]);
type Outcome = z.infer<typeof outcomeSchema>;
type Definition = z.infer<ReturnType<typeof definitionSchema>>;

const urlPattern = z
  .string()
  .regex(/^(https?|\*):\/\/(\*|(\*\.)?[^/*]+)\//, "must have the form scheme://host/path.");

/** A definition's outline, and that it is the tool the registry says it is. */
function definitionSchema(name: string) {
  return z.object({
    kind: z.enum(["page", "cdp"]),
    match: z.object({ url_patterns: z.array(urlPattern).min(1, "is empty. Add a pattern.") }),
    tool: z.looseObject({
      name: z.literal(name),
      description: z.string(),
      inputSchema: z.looseObject({ type: z.literal("object") }),
      outputSchema: z.looseObject({}).optional(),
      annotations: z.looseObject({ readOnlyHint: z.boolean().optional() }).optional(),
    }),
    execute: z.unknown().refine((text) => typeof text === "string", "must be a function."),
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
  const defined = files.flatMap((file, index) =>
    unlessFaulty(() => ({ ...file, definition: definitionIn(file.entry, outcomes[index]!) })),
  );
  const refusals = await refusalsOf(defined.map(({ definition }) => definition));
  const tools = defined.flatMap(({ definition, ...file }, index) => {
    const refusal = refusals[index];
    if (!refusal) return { ...file, readOnly: definition.tool.annotations?.readOnlyHint === true };
    problems.push(`${file.entry.file}: Kernel would refuse it. ${brief(refusal)}`);
    return [];
  });
  return { tools, problems };
}

function brief(text: string): string {
  return text.replace(/\s+/g, " ").slice(0, SHOWN_CHARACTERS);
}

function definitionIn({ file, tool }: Entry, outcome: Outcome): Definition {
  if ("error" in outcome) {
    throw new InputError(`${file}: does not evaluate to a list of tools: ${brief(outcome.error)}`);
  }
  const { definitions } = outcome;
  if (definitions.length !== 1) {
    throw new InputError(
      `${file}: defines ${definitions.length} tools. It must define exactly one.`,
    );
  }
  return validate(definitionSchema(tool), definitions[0], file);
}

function evaluate(expressions: string[]): Promise<Outcome[]> {
  const program = readFileSync(new URL("sandbox.mjs", import.meta.url), "utf8");
  // With no `Function("...")`, a file cannot leave its context.
  const args = [
    "--disallow-code-generation-from-strings",
    "--input-type=module",
    "--eval",
    program,
  ];
  return askConfined(args, expressions, {
    schema: outcomeSchema,
    failed: { error: OVER_THE_LIMITS },
  });
}

function refusalsOf(definitions: Definition[]): Promise<(string | null)[]> {
  const program = realpathSync(bundledProgram("xwebmcp-validate"));
  const answer = { schema: z.string().nullable(), failed: `When checked, ${OVER_THE_LIMITS}.` };
  return askConfined([`--allow-fs-read=${program}`, program], definitions, answer);
}
