/** The `webmcp` object of Kernel's REPL. Stock Chromium has no custom tools, so they are kept here. */
import { randomUUID } from "node:crypto";
import { ToolSchema } from "@modelcontextprotocol/core";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/server/validators/ajv";
import type { Page } from "playwright-core";

interface Definition {
  kind: string;
  match: { url_patterns: string[] };
  tool: { name: string; inputSchema: object; outputSchema?: object };
  execute: (input: unknown) => unknown;
}
type Registered = Definition & { id: string; namespace: string };

const validatorOf = (schema = {}) => new AjvJsonSchemaValidator().getValidator(schema);

function demand(schema: object | undefined, value: unknown, what: string) {
  const { valid, errorMessage } = validatorOf(schema)(value);
  if (!valid) throw new Error(`${what} failed validation: ${errorMessage}`);
}

function matches(url: string, pattern: string) {
  const escaped = pattern.replace(/[.?+^$()|[\]{}\\]/g, "\\$&");
  const source = escaped.replace("://*\\.", "://([^/]+\\.)?").replaceAll("*", ".*");
  return new RegExp(`^${source}$`).test(url.split("#")[0]!);
}

/** `documentId` changes with each navigation, which ends every tool reference. */
export function createWebMcp(page: Page, documentId: () => number) {
  let registered: Registered[] = [];
  const refOf = ({ id }: Registered) => `${id}@${documentId()}`;
  const onPage = () =>
    registered.filter(({ match }) => match.url_patterns.some((one) => matches(page.url(), one)));
  const summary = ({ execute, ...rest }: Registered) => rest;

  return Object.freeze({
    async addCustomTools(batch: {
      namespace: string;
      tools: Definition[];
      forceOverwriteNamespace?: boolean;
    }) {
      const { namespace, tools } = batch;
      if (!/^[\w.-]{1,128}$/.test(namespace)) throw new Error("namespace is not valid");
      if (!Array.isArray(tools) || tools.length === 0)
        throw new Error("tools must be a non-empty array");
      const next = registered.filter(
        (old) => !batch.forceOverwriteNamespace || old.namespace !== namespace,
      );
      for (const definition of tools) {
        const { kind, match, tool, execute } = definition;
        const sound =
          ["page", "cdp"].includes(kind) && match.url_patterns.length > 0 && tool.inputSchema;
        if (!sound || typeof execute !== "function") throw new Error("definition is not valid");
        ToolSchema.parse(structuredClone(tool));
        for (const schema of [tool.inputSchema, tool.outputSchema]) validatorOf(schema);
        if (kind === "page") new Function(`return (${execute})`);
        if (next.some((other) => other.namespace === namespace && other.tool.name === tool.name)) {
          throw new Error(`custom tool already exists: ${namespace}/${tool.name}`);
        }
        next.push({ ...definition, namespace, id: `ct_${randomUUID()}` });
      }
      registered = next;
      return next.slice(-tools.length).map(summary);
    },

    listCustomTools: () => registered.map(summary),

    listTools: async () =>
      onPage().map((entry) => ({
        tool_ref: refOf(entry),
        tool: entry.tool,
        source: { page_url: page.url(), custom: { id: entry.id, namespace: entry.namespace } },
      })),

    async invokeTool(ref: string, input: unknown = {}) {
      const entry = onPage().find((one) => refOf(one) === ref);
      if (!entry) throw new Error("WebMCP error: WebMCP tool is no longer available");
      const invocation_id = randomUUID();
      try {
        demand(entry.tool.inputSchema, input, "input");
        const inPage = () => page.evaluate(`(${entry.execute})(${JSON.stringify(input)})`);
        const output = await (entry.kind === "page" ? inPage() : entry.execute(input));
        demand(entry.tool.outputSchema, output, "output");
        return { invocation_id, status: "completed", output };
      } catch (error) {
        return { invocation_id, status: "error", error_text: (error as Error).message };
      }
    },
  });
}
