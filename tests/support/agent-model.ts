/** Model endpoints for the real Codex and Claude Code, which answer with a fixed series of MCP calls. */
import { serve, type Reply, type Request } from "./http.js";

export const MODEL_KEY = "dummy-model-key";

export interface McpCall {
  server: string;
  tool: string;
  args: object;
}

/** An item of a conversation, or a tool on offer. */
interface Item {
  type: string;
  name: string;
  content?: string | Item[];
}

export async function serveAgentModel(calls: McpCall[]) {
  const model = await serve((request) => {
    const { method, url, headers } = request;
    const answer = { "/v1/responses": responses, "/v1/messages": messages }[url.pathname];
    // Codex tries a WebSocket first, and takes this status as its cue to use HTTP.
    if (headers.upgrade) return { status: 426 };
    if (method !== "POST" || !answer)
      return { status: 404, json: { error: { message: "Not found" } } };
    if (headers.authorization !== `Bearer ${MODEL_KEY}` && headers["x-api-key"] !== MODEL_KEY) {
      const error = {
        type: "authentication_error",
        code: "invalid_api_key",
        message: "Invalid API key",
      };
      return {
        status: 401,
        headers: { "x-should-retry": "false" },
        json: { type: "error", error },
      };
    }
    return answer(request, calls);
  });
  const env = {
    OPENAI_BASE_URL: `${model.url}/v1`,
    OPENAI_API_KEY: MODEL_KEY,
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: MODEL_KEY,
  };
  /** The end of an arm's file, that keeps Codex from calling home. Harbor does the like for Claude Code. */
  const quietCodex = `[agent_kwargs.config]
  chatgpt_base_url = "${model.url}/"
  check_for_update_on_startup = false
  analytics = { enabled = false }
  features = { plugins = false, apps = false }`;
  return { ...model, env, quietCodex };
}

function stream(events: { type: string; [field: string]: unknown }[]): Reply {
  const body = events
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join("");
  return { headers: { "content-type": "text/event-stream" }, body };
}

/** OpenAI's Responses API. */
function responses({ json }: Request, calls: McpCall[]): Reply {
  const done = json.input.filter(({ type }: Item) => /_call_output$/.test(type)).length;
  const next = calls[done];
  const item = next
    ? { call_id: `call_${done}`, ...codexCall(next, json) }
    : { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] };
  const usage = { input_tokens: 1000, output_tokens: 50, total_tokens: 1050 };
  return stream([
    { type: "response.created", response: { id: `resp_${done}` } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id: `resp_${done}`, usage } },
  ]);
}

/** Recent Codex offers MCP tools only to JavaScript that the model gives its `exec` tool. */
function codexCall({ server, tool, args }: McpCall, request: { tools?: Item[] }) {
  const name = `mcp__${server}__${tool}`;
  if (request.tools?.some((offered) => offered.name === name)) {
    return { type: "function_call", name, arguments: JSON.stringify(args) };
  }
  const input = `// @exec: {"yield_time_ms": 120000}\ntext(await tools.${name}(${JSON.stringify(args)}));`;
  return { type: "custom_tool_call", name: "exec", input };
}

/** Anthropic's Messages API. */
function messages({ json }: Request, calls: McpCall[]): Reply {
  const blocks: Item[] = json.messages.flatMap(({ content }: Item) =>
    Array.isArray(content) ? content : [],
  );
  const used = blocks.filter(({ type }) => type === "tool_use");
  const next = calls[used.filter(({ name }) => name.startsWith("mcp__")).length];
  const offered = (name: string) => json.tools?.some((tool: Item) => tool.name === name);
  const wanted = next && { name: `mcp__${next.server}__${next.tool}`, input: next.args };
  // Claude Code may start before a server has connected, and a recent one loads tools on request.
  const detours =
    wanted && used.length < 10
      ? [
          { name: "WaitForMcpServers", input: {} },
          { name: "ToolSearch", input: { query: `select:${wanted.name}`, max_results: 1 } },
        ]
      : [];
  const call = [wanted, ...detours].find((candidate) => candidate && offered(candidate.name));
  const [content_block, delta] = call
    ? [
        { type: "tool_use", id: `toolu_${used.length}`, name: call.name, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: "text", text: "" },
        { type: "text_delta", text: "Done." },
      ];
  const usage = { input_tokens: 1000, output_tokens: 50 };
  const message = {
    id: `msg_${used.length}`,
    type: "message",
    role: "assistant",
    model: json.model,
    content: [],
    usage,
  };
  return stream([
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ]);
}
