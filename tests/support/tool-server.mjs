/** A stdio MCP server whose list of tools has two pages, and grows when `unlock` is called. */
import { createInterface } from "node:readline";

const tool = (name) => ({ name, description: `Does ${name}.`, inputSchema: { type: "object" } });
const text = (said, isError = false) => ({ content: [{ type: "text", text: said }], isError });
const later = ["unlock", "finalize"];

const CALLS = {
  echo: (args) => text(`echo ${JSON.stringify(args)}`),
  "page.shot": () => ({
    content: [{ type: "image", mimeType: "image/png", data: "iVBORw0KGgo=" }],
  }),
  unlock: () => text(`${later.push("secret")} tools`),
  secret: () => text("The secret is out."),
  finalize: ({ evidence }) => text(evidence ? "Recorded." : "evidence is missing", !evidence),
};

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "tools", version: "1" },
    instructions: "Unlock first.",
  }),
  "tools/list": (params) =>
    params?.cursor
      ? { tools: later.map(tool) }
      : { tools: ["echo", "page.shot"].map(tool), nextCursor: "2" },
  "tools/call": ({ name, arguments: args }) => {
    console.error(`called ${name}`);
    return CALLS[name](args);
  },
};

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = METHODS[method]?.(params);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});
