/** A model for the `basic` agent that gives a series of turns, in all three of its APIs, unstreamed. */
import { serve, type Request } from "./http.js";

/** A call's arguments are sent as they are when they are text. */
export type Turn =
  | { text?: string; calls?: [name: string, args: unknown][]; cutOff?: boolean; usage?: object }
  | { status: number; message: string };

type Said = Exclude<Turn, { status: number }>;

const asText = (args: unknown) => (typeof args === "string" ? args : JSON.stringify(args));
const usage = { input_tokens: 100, output_tokens: 10 };

const APIS = {
  "/v1/chat/completions": ({ text = "", calls = [], cutOff, usage }: Said, id: string) => {
    const tool_calls = calls.map(([name, args], index) => ({
      id: `call_${id}_${index}`,
      type: "function",
      function: { name, arguments: asText(args) },
      extra_content: { google: { thought_signature: "signed" } },
    }));
    const finish_reason = cutOff ? "length" : calls.length > 0 ? "tool_calls" : "stop";
    const message = { role: "assistant", content: text, tool_calls };
    return {
      choices: [{ index: 0, message, finish_reason }],
      usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110, ...usage },
    };
  },
  "/v1/responses": ({ text, calls = [] }: Said, id: string) => {
    const content = [{ type: "output_text", text, annotations: [] }];
    const output = calls.map(([name, args], index) => ({
      type: "function_call",
      id: `fc_${id}_${index}`,
      call_id: `call_${id}_${index}`,
      name,
      arguments: asText(args),
    }));
    const said = text ? [{ type: "message", id: `msg_${id}`, role: "assistant", content }] : [];
    return { id: `resp_${id}`, created_at: 1, output: [...said, ...output], usage };
  },
  "/v1/messages": ({ text, calls = [] }: Said, id: string) => {
    const uses = calls.map(([name, input], index) => {
      return { type: "tool_use", id: `toolu_${id}_${index}`, name, input };
    });
    const content = [...(text ? [{ type: "text", text }] : []), ...uses];
    const stop_reason = calls.length > 0 ? "tool_use" : "end_turn";
    return { id: `msg_${id}`, type: "message", role: "assistant", content, stop_reason, usage };
  },
};

/** The last turn of a list is given again and again. */
export async function serveTurns(turns: Turn[] | ((request: Request) => Turn)) {
  let count = 0;
  return serve((request) => {
    const turn = Array.isArray(turns) ? (turns[count] ?? turns.at(-1)) : turns(request);
    count++;
    if (!("status" in turn)) return { json: APIS[request.url.pathname](turn, String(count)) };
    const json = { type: "error", error: { type: "api_error", message: turn.message } };
    return { status: turn.status, json, headers: { "retry-after-ms": "1" } };
  });
}
