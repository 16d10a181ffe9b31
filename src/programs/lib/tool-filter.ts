/** Applies an arm's `[tools]` to an MCP connection. A line that they do not touch passes as it is. */
import { Transform } from "node:stream";
import type { ToolRules } from "../../formats/plan.js";
import { descriptionOf, isOffered } from "../../formats/tool-rules.js";
import { isReply, lineOf, lines, type Message, messagesIn, toolsIn } from "./json-rpc.js";

const INVALID_PARAMS = -32602;

export interface ToolFilter {
  toServer: Transform;
  toClient: Transform;
  /** The names that the server has listed so far and the agent did not get. */
  hidden: Set<string>;
}

export function filterTools(rules: ToolRules): ToolFilter {
  const listings = new Set<string>();
  const hidden = new Set<string>();

  const toClient = rewriting((message) => {
    if (!isReply(message) || !listings.delete(String(message.id)) || !message.result)
      return message;
    const tools = toolsIn(message).flatMap((tool) => {
      if (isOffered(tool.name, rules))
        return { ...tool, description: descriptionOf(tool.name, rules) ?? tool.description };
      hidden.add(tool.name);
      return [];
    });
    return { ...message, result: { ...message.result, tools } };
  });

  const toServer = rewriting((message) => {
    const { id, method, params } = message;
    if (method === "tools/list") listings.add(String(id));
    const name = String(params?.name);
    if (method !== "tools/call" || isOffered(name, rules)) return message;
    // What MCP has a server say of a tool that it lacks.
    const error = { code: INVALID_PARAMS, message: `Unknown tool: ${name}` };
    if (id !== undefined && !toClient.writableEnded) toClient.push(lineOf({ id, error }));
    return undefined;
  });

  return { toServer, toClient, hidden };
}

/** `change` gives the same message to leave it alone, and none to drop it. */
function rewriting(change: (message: Message) => Message | undefined): Transform {
  const feed = lines((line) => {
    const messages = messagesIn(line);
    const changed = messages.map(change);
    if (changed.every((message, index) => message === messages[index])) stream.push(line);
    else for (const message of changed) if (message) stream.push(lineOf(message));
  });
  const stream = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      feed(chunk);
      done();
    },
  });
  return stream;
}
