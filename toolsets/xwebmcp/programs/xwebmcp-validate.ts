/**
 * Reads a JSON list of tool definitions, and prints for each why Kernel's runtime would refuse it,
 * or null. It asks the runtime's own two validators. Ajv turns a schema into code, and the schemas
 * may be a pull request's, so evaluate.ts confines this process.
 */
import { json } from "node:stream/consumers";
import { Script } from "node:vm";
import { ToolSchema } from "@modelcontextprotocol/core";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/server/validators/ajv";
import { runMain } from "../../../src/programs/lib/task.js";
import { messageOf } from "../../../src/util/errors.js";

interface Definition {
  kind: string;
  tool: { name: string; inputSchema: object; outputSchema?: object };
  /** The function's text. */
  execute: string;
}

/** Kernel registers a tool as `custom.<id of 27 characters>.<name>`, in at most 128. */
const MAX_NAME_LENGTH = 128 - "custom..".length - 27;

runMain(async () => {
  const definitions = (await json(process.stdin)) as Definition[];
  process.stdout.write(JSON.stringify(definitions.map(refusalOf)));
});

function refusalOf({ kind, tool, execute }: Definition): string | null {
  const [issue] = ToolSchema.safeParse(tool).error?.issues ?? [];
  if (issue) return `${["tool", ...issue.path].join(".")}: ${issue.message}`;
  if (tool.name.length > MAX_NAME_LENGTH) {
    return `tool.name: is over ${MAX_NAME_LENGTH} characters. Shorten it.`;
  }
  for (const field of ["inputSchema", "outputSchema"] as const) {
    try {
      if (tool[field]) new AjvJsonSchemaValidator().getValidator(tool[field]);
    } catch (error) {
      return `tool.${field}: does not compile as a JSON Schema: ${messageOf(error)}`;
    }
  }
  try {
    if (kind === "page") new Script(`(${execute})`);
    return null;
  } catch {
    return "execute: cannot be put in a page, as a method cannot. Write execute: async (input) => { ... }.";
  }
}
